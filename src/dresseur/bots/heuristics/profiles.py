"""What a card is good for, read once from its trees, and how the cards of a list fit together."""

from __future__ import annotations

from dresseur.effects.amounts import CountCards, CountEnergy, Number, Outcome, PrizesTaken, Scaled
from dresseur.effects.copying import ChooseAttack
from dresseur.effects.damage_steps import LESS, SET_TO, Adjust, Damage, Spread
from dresseur.effects.filters import Provides
from dresseur.effects.groups import Area, Choice, Where
from dresseur.effects.looking import Draw
from dresseur.effects.moving import MoveCards
from dresseur.effects.piles import Those
from dresseur.effects.placing import Evolve
from dresseur.effects.pokemon_steps import KnockOut, PutCounters
from dresseur.engine import questions as q
from dresseur.engine import terms as t
from dresseur.engine.bits import single
from dresseur.engine.cards import Attack, CardDef, Roster
from dresseur.engine.costs import symbols_of
from dresseur.engine.modifier_kinds import Supply
from dresseur.engine.nodes import Amount, Group, Node, walk


class Goal:
    """An attack that a Pokémon could be powered for, `steps` evolutions from now."""

    def __init__(self, form: CardDef, attack: Attack, steps: int, roster: Roster) -> None:
        self.attack = attack
        self.steps = steps
        rating = max([_rating(attack), *[_copied(attack, card) for card in roster.cards]])
        if form.traits & t.IS_MEGA and form.traits & t.IS_BASIC:  # three Prize cards at stake
            rating = rating * 3 // 4
        # A list's main attackers are those that it holds several of.
        self.rating = rating if roster.cards.count(form) > 1 else rating * 3 // 4
        self.grows_with_energy = any(isinstance(node, CountEnergy) for node in walk(attack.text))


class Profile:
    """One card of a list. `strength` is its own best attack, `promise` that of its whole line."""

    def __init__(self, card: CardDef, roster: Roster, types: int) -> None:
        self.card = card
        self.goals = [
            Goal(form, attack, _stage(form) - _stage(card), roster)
            for form in _line(card, roster)
            for attack in form.attacks
            if not _types_needed(attack) & ~types
        ]
        self.strength = max([0, *[goal.rating for goal in self.goals if goal.steps == 0]])
        self.promise = max([0, *[goal.rating for goal in self.goals]])
        self.evolves = len(_line(card, roster)) > 1
        self.has_ability = any(len(form.abilities) > 0 for form in _line(card, roster))
        self.copies = roster.cards.count(card)
        attacks = [attack for other in set(roster.cards) for attack in other.attacks]
        self.lends = max([0, *[_copied(attack, card, False) for attack in attacks]])
        self.lends_from_top = max([0, *[_copied(attack, card, True) for attack in attacks]])
        self.copies_top = any(copies_top_card(attack) for attack in card.attacks)
        self.next_stage = 0
        self.last_stage = 0
        for index, other in enumerate(roster.cards):
            if other.evolves_from == card.name:
                self.next_stage |= single(index)
            elif other.basic_name == card.name:
                self.last_stage |= single(index)
        self.draws = 0
        self.skips_stage = False
        self.acts_on_arrival = False
        self.ability_energy = 0
        for power in card.powers:
            self.acts_on_arrival |= power.event & q.ON_BENCHED_FROM_HAND != 0
            for node in walk(power.node):
                if isinstance(node, Draw):
                    self.draws = max(self.draws, _typical(node.count))
                self.skips_stage |= isinstance(node, Evolve) and node.skip_stage
            if power.action is not None and power.action.when is not None:
                for node in walk(power.action.when):
                    if isinstance(node, Provides):
                        self.ability_energy |= node.types


def profiles_of(roster: Roster) -> list[Profile]:
    """By index in the roster."""
    return roster.studied(_profiles)


def _profiles(roster: Roster) -> list[Profile]:
    types = 0
    for card in roster.cards:
        if card.traits & t.IS_BASIC_ENERGY:
            types |= card.types
        for power in card.powers:
            if isinstance(power.modifier, Supply):
                types |= power.modifier.types
    found = {card: Profile(card, roster, types) for card in set(roster.cards)}
    return [found[card] for card in roster.cards]


def _stage(card: CardDef) -> int:
    return 2 if card.traits & t.IS_STAGE_2 else 1 if card.traits & t.IS_STAGE_1 else 0


def _line(card: CardDef, roster: Roster) -> list[CardDef]:
    """The card and those of the list that it can become."""
    line = [card]
    for other in roster.cards:
        if other not in line and card.name in (other.evolves_from, other.basic_name):
            line.append(other)
    return line


def _copied(attack: Attack, card: CardDef, from_top: bool | None = None) -> int:
    """The rating of the card's best attack, if this attack can use it from the Bench or deck."""
    if attack in card.attacks or len(card.attacks) == 0:
        return 0
    for step in attack.program.code:
        if isinstance(step, ChooseAttack) and step.use:
            if step.group is not None:
                fits = from_top is not True and _describes_own(step.group, card)
            else:
                fits = from_top is not False and copies_top_card(attack)
                fits = fits and (step.fitting is None or step.fitting.fits(card))
            if fits:
                return max([_rating(own) for own in card.attacks])
    return 0


def copies_top_card(attack: Attack) -> bool:
    uncovers = False
    for step in attack.program.code:
        if isinstance(step, MoveCards) and step.takes_own_top_cards():
            uncovers = True
        elif isinstance(step, ChooseAttack) and step.use and isinstance(step.pile, Those):
            return uncovers
    return False


def _describes_own(group: Group, card: CardDef) -> bool:
    if isinstance(group, Where):
        return group.fitting.fits(card) and _describes_own(group.group, card)
    return isinstance(group, Area) and group.player == t.ME


def _types_needed(attack: Attack) -> int:
    return sum([single(index) for index in range(9) if symbols_of(attack.cost, index)])


def _typical(amount: Amount) -> int:
    if isinstance(amount, Number):
        return amount.number
    if isinstance(amount, Scaled):
        return amount.factor * _typical(amount.amount)
    if isinstance(amount, CountCards) and amount.fitting is None and amount.pile.reads_hand():
        return 10
    return 2 if isinstance(amount, (Outcome, PrizesTaken)) else 3


def _rating(attack: Attack) -> int:
    """Roughly the damage of an attack on a usual board."""
    damage: int = attack.damage
    extra = 0
    for node in walk(attack.text):
        if isinstance(node, Adjust) and node.sign == SET_TO:
            damage = max(damage, _typical(node.amount))
        else:
            extra += _extra_damage(node)
    rating = min(300, max(10, damage + extra))
    return rating if attack.text.only_if is None else rating * 2 // 3


def _extra_damage(node: Node) -> int:
    if isinstance(node, Adjust):
        return _typical(node.amount) * (-1 if node.sign == LESS else 1) // 2
    if isinstance(node, Damage):
        return _typical(node.amount) * 2 // 3 * _targets(node.target)
    if isinstance(node, Spread):
        return _typical(node.times) * (node.damage if node.damage else 10)
    if isinstance(node, PutCounters):
        return _typical(node.count) * 10
    if isinstance(node, KnockOut):
        return 100
    return 100 if isinstance(node, ChooseAttack) and node.use else 0


def _targets(group: Group) -> int:
    return min(3, _typical(group.count)) if isinstance(group, Choice) else 1
