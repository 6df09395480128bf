"""Why a move is not on offer, from the reason that `engine/legality.py` gives."""

from dresseur.cards.facts import by_name
from dresseur.engine import options as o
from dresseur.engine import questions as q
from dresseur.engine import terms as t
from dresseur.engine.cards import Power
from dresseur.engine.costs import cost_letters
from dresseur.engine.energy import attack_cost, discount, missing_energy, units
from dresseur.engine.frames import Context
from dresseur.engine.modifier_kinds import OnlyOn
from dresseur.engine.offers import RefusedMove
from dresseur.engine.state import State
from dresseur.engine.stats import retreat_cost
from dresseur.i18n.messages import Domain, Text
from dresseur.wording.card_text import descriptions, names
from dresseur.wording.card_text.grammar import Described, UnsayableError
from dresseur.wording.phrases import Prose, phrase
from dresseur.wording.prompts import facts_of
from dresseur.wording.refusals.conditions import unmet
from dresseur.wording.refusals.scene import Scene
from dresseur.wording.refusals.steps import why_impossible
from dresseur.wording.viewpoint import card_name, part_name

_ = Domain("refusals")

REASONS = {
    "game_over": _("The game is over."),
    "other_decision": _("Another choice must be made first."),
    "unknown_move": _(
        "You have no such card, Ability or attack, or the move is not written this way."
    ),
    "energy_spent": _("You have already attached an Energy card this turn."),
    "supporter_spent": _("You have already played a Supporter this turn."),
    "stadium_spent": _("You have already played a Stadium this turn."),
    "retreat_spent": _("You have already retreated this turn."),
    "same_stadium": _("A Stadium with the same name is already in play."),
    "other_half": _("You need both halves of this Stadium in your hand."),
    "has_tool": _("This Pokémon has no room for another Tool."),
    "just_entered": _("A Pokémon cannot evolve in the turn it entered play or evolved."),
    "first_turn_evolution": _("You cannot evolve a Pokémon during your first turn."),
    "first_turn_supporter": _("The player who starts cannot play a Supporter in their first turn."),
    "first_turn_attack": _("The player who starts cannot attack in their first turn."),
    "only_by_effect": _("This card cannot be played in the usual way."),
    "bench_full": _("Your Bench is full."),
    "bench_empty": _("You have no Benched Pokémon to take its place."),
    "basic_rules": _("The basic rules have no Abilities."),
    "vstar_spent": _("You have already used your VSTAR Power in this game."),
    "not_lent": _("This Tool's Ability does not work on this Pokémon now."),
    "asleep": _("This Pokémon is Asleep."),
    "paralyzed": _("This Pokémon is Paralyzed."),
    "not_active": _("Only your Active Pokémon can attack."),
}
# Said only if the node at fault has no words, so that a game goes on. The tests allow none.
STOCK_LINES = {
    "condition": _("Its condition is not met."),
    "cost": _("You cannot pay its cost."),
    "no_effect": _("It would do nothing now."),
}


def refusal(state: State, move: RefusedMove) -> Text:
    """`state` stands at the main decision that refuses the move."""
    reason, code = move.reason, move.code
    if reason in STOCK_LINES:
        try:
            found = _in_the_text(state, code, reason)
        except UnsayableError:
            found = []
        return Prose(*found) if found else STOCK_LINES[reason]
    if reason in ("forbidden", "no_ability"):
        return _blame(move)
    return DETAILED[reason](state, code) if reason in DETAILED else REASONS[reason]


def _blame(move: RefusedMove) -> Text:
    card, verb = card_name(facts_of(move.culprit)), o.verb_of(move.code)
    if move.reason == "no_ability":
        return _("{card} takes this Ability away.", card=card)
    if verb == o.ATTACK:
        return _("An effect of {card} stops this Pokémon from using this attack.", card=card)
    if verb == o.RETREAT:
        return _("An effect of {card} stops this Pokémon from retreating.", card=card)
    return _("{card} stops you from playing this card.", card=card)


def _power(state: State, code: int) -> Power:
    source = state.card(o.card_of(code))
    power = source.play if o.verb_of(code) == o.PLAY else source.powers[o.index_of(code)]
    assert power is not None
    return power


def _in_the_text(state: State, code: int, reason: str) -> list[Text]:
    card, place = o.card_of(code), o.place_of(code)
    if o.verb_of(code) == o.ATTACK:
        pokemon = state.board[place]
        only_if = state.card(card).attacks[o.index_of(code)].text.only_if
        assert only_if is not None
        context = Context(pokemon.seat, pokemon.card, pokemon.top, place, t.BY_ATTACK)
        return [unmet(only_if, Scene(state.clone(), context))]
    power = _power(state, code)
    action = power.action
    assert action is not None
    context = Context(state.seat, state.card(card), card, place, power.cause)
    scene = Scene(state.clone(), context, in_hand=action.zone in (t.HAND, t.ASIDE))
    if reason == "condition" and action.when is not None:
        return [unmet(action.when, scene)]
    if action.cost is not None:
        if reason == "cost":
            return why_impossible(action.cost, scene)
        context.paid = action.cost.cards_from_hand()
    return why_impossible(action.effect, scene)


def _wrong_name(state: State, code: int) -> Text:
    below = by_name(state.card(o.card_of(code)).evolves_from)[0]
    return _("This card evolves from {name}.", name=card_name(below))


def _wrong_holder(state: State, code: int) -> Text:
    card = state.card(o.card_of(code))
    rule = card.rule(q.ONLY_ON)
    assert isinstance(rule, OnlyOn)
    holder = phrase(
        lambda v: v.a(descriptions.noun(rule.holder, v, Described.IN_PLAY)), facts_of(card)
    )
    return _("This card can be attached only to {pokemon}.", pokemon=holder)


def _already_used(state: State, code: int) -> Text:
    power = _power(state, code)
    if power.cause == t.BY_STADIUM:
        return _("You have already used this Stadium this turn.")
    if not power.name:
        return _("It has already been used this turn.")
    ability = part_name(power.name, facts_of(state.card(o.card_of(code))))
    if power.action is not None and power.action.limit == t.ONE_BY_NAME:
        return _("You can use only one “{name}” a turn, and you already have.", name=ability)
    return _("This Pokémon has already used “{name}” this turn.", name=ability)


def _retreat_energy(state: State, code: int) -> Text:
    pokemon = state.board[o.place_of(code)]
    cost, held = retreat_cost(state, pokemon), units(state, pokemon, pokemon.attached)
    if not held:
        return _.plural(
            "Retreating costs {n} Energy, and this Pokémon has none.",
            "Retreating costs {n} Energy, and this Pokémon has none.",
            cost,
        )
    return _.plural(
        "Retreating costs {cost} Energy, and this Pokémon has only one.",
        "Retreating costs {cost} Energy, and this Pokémon has only {n}.",
        held,
        cost=cost,
    )


def _attack_energy(state: State, code: int) -> Text:
    pokemon = state.board[o.place_of(code)]
    attack = state.card(o.card_of(code)).attacks[o.index_of(code)]
    lack = _.plural(
        "This Pokémon needs {n} more Energy for this attack.",
        "This Pokémon needs {n} more Energy for this attack.",
        missing_energy(state, pokemon, attack),
    )
    if discount(state, pokemon):  # the player chooses which symbols it takes off
        return lack
    letters = cost_letters(attack_cost(state, pokemon, attack))
    cost = phrase(lambda v: names.cost(letters, v), facts_of(pokemon.card))
    sentences = [lack, _("The attack costs {cost}.", cost=cost)]
    if "C" in letters:
        sentences.append(_("Any Energy can pay for Colorless."))
    return Prose(*sentences)


DETAILED = {
    "wrong_name": _wrong_name,
    "wrong_holder": _wrong_holder,
    "already_used": _already_used,
    "retreat_energy": _retreat_energy,
    "attack_energy": _attack_energy,
}
