"""Reads through a card's program without running it, and adds up what each step would bring.

It works on a copy of the frame, follows both sides of a coin and the best side of a choice, and
reads of the state only what the seat knows. The game is never changed.
"""

from __future__ import annotations

from typing import Final

from dresseur.bots.heuristics import guesses
from dresseur.bots.heuristics.card_flow import CardFlow
from dresseur.bots.heuristics.needs import Needs
from dresseur.bots.heuristics.worth import PRIZE, WIN, condition_value, harm, investment
from dresseur.effects.copying import ChooseAttack, UseSupporter
from dresseur.effects.damage_steps import Adjust, Damage, Hit, MoveCounters, Spread
from dresseur.effects.flow import (
    AskWhether,
    AskWhich,
    ChangeHands,
    ForEach,
    Jump,
    JumpUnless,
    Repeat,
    Require,
)
from dresseur.effects.game_steps import ChooseNumber, EndTurn, Flip, TakePrizeCards, Win
from dresseur.effects.groups import Choice
from dresseur.effects.lasting import THIS_TURN, During
from dresseur.effects.looking import Draw, Look
from dresseur.effects.moving import MoveCards, Reveal
from dresseur.effects.placing import Place
from dresseur.effects.pokemon_steps import (
    Devolve,
    Heal,
    Inflict,
    KnockOut,
    Leave,
    OnPokemon,
    PutCounters,
    Recover,
    SwitchIn,
    SwitchOut,
)
from dresseur.engine import questions as q
from dresseur.engine import terms as t
from dresseur.engine.bits import single, size
from dresseur.engine.cards import Attack, CardDef
from dresseur.engine.damage import Blow, printed_damage, work_out
from dresseur.engine.energy import missing_energy
from dresseur.engine.frames import Frame
from dresseur.engine.ids import active_place, card_bit, card_seat, is_active
from dresseur.engine.legality import attack_refusal, retreat_refusal
from dresseur.engine.modifier_kinds import Ban
from dresseur.engine.modifiers import is_protected
from dresseur.engine.nodes import Amount, Group, Step
from dresseur.engine.state import NOBODY, Pokemon
from dresseur.engine.stats import hp_left, max_hp, retreat_cost

MOST_STEPS: Final = 400
HANDICAPS: Final = (q.CANT_ATTACK, q.CANT_RETREAT)


class Forecast:
    """An estimate of what running an effect would bring.

    `facing` is the Pokémon that an attack would hit. `depth` counts forecasts within others.
    """

    def __init__(self, needs: Needs, facing: Pokemon = NOBODY, depth: int = 0) -> None:
        self.needs = needs
        self.state = needs.state
        self.seat = needs.seat
        if facing is NOBODY and needs.state.has_active(needs.seat ^ 1):
            facing = needs.state.active(needs.seat ^ 1)
        self.facing = facing
        self.depth = depth
        self.steps_left = MOST_STEPS
        self.ends_turn = False
        self.switches = False
        self.empties_hand = False

    def rest_of(self, frame: Frame, position: int) -> int:
        """The worth of a program from `position` on. The frame is used up."""
        hand: int = self.needs.side.hand
        if card_seat(frame.card) == self.seat:
            hand &= ~card_bit(frame.card)
        self.steps_left = MOST_STEPS
        frame.position = position
        return self._run(frame, CardFlow(self.needs, hand))

    def attack(self, attacker: Pokemon, source: CardDef, attack: Attack, used_as: str = "") -> int:
        """`used_as` names the attack that copies this one (R58)."""
        frame = Frame(attack.program, self.seat, source, t.NOWHERE, attacker.place, t.BY_ATTACK)
        frame.name = attack.name
        name = used_as or attack.name
        frame.base_damage = printed_damage(self.state, attacker, name, attack.damage)
        frame.ignores = attack.ignores
        return Forecast(self.needs, self.facing, self.depth + 1).rest_of(frame, 0)

    def best_attack(self, attacker: Pokemon, spare: int = 0) -> int:
        """Were it Active, with `spare` more Energy."""
        best = 0
        active = is_active(attacker.place)
        for attack in attacker.card.attacks:
            if active and not spare:
                usable = attack_refusal(self.state, attacker, attack) is None
            else:
                usable = missing_energy(self.state, attacker, attack) <= spare
            if usable and self.state.turn > 1:
                best = max(best, self.attack(attacker, attacker.card, attack))
        return best

    def as_active(self, pokemon: Pokemon) -> int:
        """How well one of the seat's Pokémon would do in the Active Spot."""
        state = self.state
        value = self.best_attack(pokemon)
        if is_active(pokemon.place):
            value -= condition_value(pokemon.conditions) // 2
        elif state.seat != self.seat or not state.spent & t.SPENT_ENERGY:
            if self.needs.side.hand & self.needs.roster.energy or state.seat != self.seat:
                value = max(value, self.best_attack(pokemon, 1) * 2 // 3)
        exposure = harm(state, pokemon, 120)
        return value - min(exposure, 4 * PRIZE) // 8

    def _run(self, frame: Frame, flow: CardFlow) -> int:
        total = 0
        code = frame.program.code
        while frame.position < len(code) and self.steps_left > 0:
            self.steps_left -= 1
            step = code[frame.position]
            if isinstance(step, (Flip, AskWhether, AskWhich, ForEach)):
                return total + self._fork(frame, flow, step)
            if isinstance(step, JumpUnless):
                holds = guesses.holds(self.state, frame, self.seat, step.condition)
                frame.happened = frame.happened and holds
                frame.position = frame.position + 1 if holds else step.target
            elif isinstance(step, (Jump, ChangeHands)):
                step.run(self.state, frame)
            elif isinstance(step, Require):
                holds = guesses.holds(self.state, frame, self.seat, step.condition)
                frame.position = frame.position + 1 if holds else len(code)
            else:
                total += self._step(frame, flow, step)
                frame.position += 1
        return total + flow.deck_change()

    def _branch(self, frame: Frame, flow: CardFlow, position: int) -> int:
        copy = frame.clone()
        copy.position = position
        return self._run(copy, flow.clone())

    def _fork(self, frame: Frame, flow: CardFlow, step: Step) -> int:
        following: int = frame.position + 1
        values: list[int] = []
        if isinstance(step, Flip):
            coins = 0 if step.count is None else self._amount(frame, step.count)
            for heads in (0, 2) if step.count is None else ((coins - 1) // 2, coins // 2 + 1):
                frame.heads = max(0, heads)
                frame.tails = 1 if step.count is None else max(0, coins - heads)
                values.append(self._branch(frame, flow, following))
            return sum(values) // 2
        if isinstance(step, AskWhich):
            values = [self._branch(frame, flow, start) for start in step.starts]
        elif isinstance(step, AskWhether):
            if step.purpose == "may" or frame.repeats >= 0:
                frame.repeats = frame.repeats if step.purpose == "may" else -1
                values.append(self._branch(frame, flow, following))
            frame.happened = False
            frame.count = 0
            values.append(self._branch(frame, flow, step.target))
        elif isinstance(step, ForEach):
            for places in self._selections(frame, step.group):
                frame.remaining = places
                values.append(self._branch(frame, flow, following))
        return max(values) if frame.seat == self.seat else min(values)

    def _selections(self, frame: Frame, group: Group) -> list[int]:
        places: int = group.places(self.state, frame)
        if isinstance(group, Choice) and places and self._amount(frame, group.count) < size(places):
            return [single(pokemon.place) for pokemon in self.state.in_play(places)]
        return [places]

    def _amount(self, frame: Frame, node: Amount) -> int:
        return guesses.amount(self.state, frame, self.seat, node)

    def _step(self, frame: Frame, flow: CardFlow, step: Step) -> int:
        if isinstance(step, Hit):
            return self._hit(frame, self.facing, frame.base_damage)
        if isinstance(step, OnPokemon):
            return self._on_each(frame, flow, step)
        if isinstance(step, MoveCards):
            value = flow.move(frame, step)
            self.switches |= flow.stacks_attack  # nothing may be drawn afterwards
            self.empties_hand |= frame.count > 0 and step.cards.pile.reads_hand()
        elif isinstance(step, Draw):
            value = flow.draw(frame, step)
        elif isinstance(step, Place):
            value = flow.place(frame, step)
        else:
            return self._other_step(frame, flow, step)
        frame.happened = frame.count > 0
        return value

    def _other_step(self, frame: Frame, flow: CardFlow, step: Step) -> int:
        frame.happened = frame.happened or not isinstance(step, Repeat)
        if isinstance(step, Adjust):
            change = self._amount(frame, step.amount)
            frame.base_damage = frame.base_damage + step.sign * change if step.sign else change
        elif isinstance(step, Repeat):
            frame.repeats = 1 if step.times is None else min(6, self._amount(frame, step.times))
        elif isinstance(step, Look):
            flow.seen = min(flow.deck, self._amount(frame, step.count))
        elif isinstance(step, ChooseNumber):
            frame.count = step.most
        elif isinstance(step, Reveal):
            frame.count = 2
        elif isinstance(step, EndTurn):
            self.ends_turn = True
        elif isinstance(step, Spread):
            return self._spread(frame, step)
        elif isinstance(step, MoveCounters):
            return self._move_counters(frame, step)
        elif isinstance(step, During):
            return self._lasting(frame, step)
        elif isinstance(step, ChooseAttack):
            return self._copy(frame, step)
        elif isinstance(step, SwitchOut):
            return 0 if self.facing is NOBODY else 12 * size(self.facing.attached) - 10
        elif isinstance(step, TakePrizeCards):
            return PRIZE * step.count
        elif isinstance(step, (Win, UseSupporter)):
            return WIN if isinstance(step, Win) else 40
        return 0

    def _for_me(self, pokemon: Pokemon, value_to_its_opponent: int) -> int:
        return -value_to_its_opponent if pokemon.seat == self.seat else value_to_its_opponent

    def damage_to(self, frame: Frame, target: Pokemon, base: int) -> int:
        if target is NOBODY or frame.this == t.NOWHERE:
            return 0
        blow = Blow(self.state.board[frame.this], target, frame.name, False)
        return work_out(self.state, blow, base, frame.ignores)

    def _hit(self, frame: Frame, target: Pokemon, base: int) -> int:
        frame.damage_dealt = self.damage_to(frame, target, base)
        return self._for_me(target, harm(self.state, target, frame.damage_dealt))

    def _counters(self, frame: Frame, target: Pokemon, count: int) -> int:
        if is_protected(self.state, frame, target):
            return 0
        return self._for_me(target, harm(self.state, target, 10 * count))

    def _on_each(self, frame: Frame, flow: CardFlow, step: OnPokemon) -> int:
        state = self.state
        before = frame.it
        scored: list[tuple[int, int]] = []
        for pokemon in state.in_play(step.target.places(state, frame)):
            if step.would_change(state, frame, pokemon):
                target = self.facing if pokemon.place == self.facing.place else pokemon
                scored.append((self.on_pokemon(frame, step, target), pokemon.place))
        if isinstance(step.target, Choice):
            scored.sort(reverse=frame.seat == self.seat)
            scored = scored[: self._amount(frame, step.target.count)]
        frame.it = before if len(scored) == 0 else sum([single(place) for _, place in scored])
        frame.happened = len(scored) > 0
        if isinstance(step, Leave) and step.to == t.DECK:
            for pokemon in state.in_play(frame.it & state.places_of(self.seat)):
                flow.deck += 1 + size(pokemon.under | pokemon.attached)
        return sum([value for value, _ in scored])

    def on_pokemon(self, frame: Frame, step: OnPokemon, pokemon: Pokemon) -> int:
        state = self.state
        frame.it = single(pokemon.place)
        if isinstance(step, Damage):
            return self._hit(frame, pokemon, self._amount(frame, step.amount))
        if isinstance(step, PutCounters):
            return self._counters(frame, pokemon, self._amount(frame, step.count))
        if isinstance(step, SwitchIn):
            return self._switch(frame, pokemon)
        if is_protected(state, frame, pokemon):
            return 0
        against = 0
        if isinstance(step, Heal):
            healed = pokemon.damage if step.amount is None else self._amount(frame, step.amount)
            against = -min(healed, pokemon.damage) * (2 if not is_active(pokemon.place) else 3) // 5
        elif isinstance(step, KnockOut):
            against = harm(state, pokemon, max_hp(state, pokemon))
        elif isinstance(step, Inflict):
            against = condition_value(step.conditions & ~pokemon.conditions)
        elif isinstance(step, Recover):
            against = -condition_value(pokemon.conditions)
        elif isinstance(step, Devolve):
            against = 40
        elif isinstance(step, Leave):
            against = investment(state, pokemon) // 2 - pokemon.damage * pokemon.card.prizes // 4
            against += WIN if size(state.places_of(pokemon.seat)) == 1 else 0
        return self._for_me(pokemon, against)

    def _switch(self, frame: Frame, pokemon: Pokemon) -> int:
        state = self.state
        if self.depth > 0 or not state.has_active(self.seat):
            return 0
        self.switches = True
        active = state.active(self.seat)
        if pokemon.seat == self.seat:
            gain = self.as_active(pokemon) - self.as_active(active) - 15
            free = retreat_cost(state, active) == 0 and retreat_refusal(state, active) is None
            return min(gain, 0) if free and frame.cause == t.BY_ITEM else gain
        return self.as_target(pokemon) - self.best_attack(active) - 30

    def as_target(self, pokemon: Pokemon) -> int:
        """What the seat's Active Pokémon would get from facing this Benched one."""
        state = self.state
        if not state.has_active(self.seat):
            return 0
        facing = pokemon.clone()
        facing.place = active_place(pokemon.seat)
        return Forecast(self.needs, facing, self.depth).best_attack(state.active(self.seat))

    def spread_target(
        self, frame: Frame, step: Spread, pokemon: Pokemon, given: int, left: int
    ) -> int:
        """The worth of each pick, if a Pokémon that got `given` of them gets all it can take."""
        each = self.damage_to(frame, pokemon, step.damage) if step.damage else 10
        hp: int = hp_left(self.state, pokemon) - given * each
        if hp <= 0 or each <= 0 or (not step.damage and is_protected(self.state, frame, pokemon)):
            return 0
        picks = min(left, (hp + each - 1) // each)
        value = harm(self.state, pokemon, (given + picks) * each) - harm(
            self.state, pokemon, given * each
        )
        return self._for_me(pokemon, value // max(1, picks))

    def _spread(self, frame: Frame, step: Spread) -> int:
        times = self._amount(frame, step.times)
        targets = self.state.in_play(step.target.places(self.state, frame))
        best = 0
        for pokemon in targets:
            each = self.damage_to(frame, pokemon, step.damage) if step.damage else 10
            if self.spread_target(frame, step, pokemon, 0, times) > 0:
                best = max(best, harm(self.state, pokemon, times * each))
        return best

    def _move_counters(self, frame: Frame, step: MoveCounters) -> int:
        state = self.state
        count = 0
        relief = 0
        for pokemon in state.in_play(step.source.places(state, frame)):
            if pokemon.damage > 10 * count:
                count = pokemon.damage // 10
                relief = -self._for_me(pokemon, 3)
        if step.count is not None:
            count = min(count, self._amount(frame, step.count))
        targets = state.in_play(step.target.places(state, frame))
        values = [self._counters(frame, pokemon, count) for pokemon in targets]
        return relief * count + max(values) if len(values) > 0 else 0

    def _lasting(self, frame: Frame, step: During) -> int:
        state = self.state
        if step.time == THIS_TURN and self.depth == 0:
            self.switches = True  # like a switch, it is played once the attacker is ready
            armed = state.has_active(self.seat) and self.best_attack(state.active(self.seat))
            return 25 if 0 < armed < PRIZE else 0
        value = 0
        for node in step.effects:
            own = False
            if isinstance(node, Ban) and node.question in HANDICAPS and node.on is not None:
                own = node.on.places(state, frame) & state.places_of(self.seat) != 0
            value += -20 if own else 18
        return value

    def _copy(self, frame: Frame, step: ChooseAttack) -> int:
        if not step.use or self.depth > 1 or frame.this == t.NOWHERE:
            return 0
        best, attacker = 0, self.state.board[frame.this]
        if step.group is None:
            top = guesses.top_card(self.needs.side)
            if top == t.NOWHERE or not self.needs.profile(attacker).copies_top:
                return 80
            if self.needs.profiles[top].lends_from_top:
                source = self.needs.roster.cards[top]
                best = max(
                    [self.attack(attacker, source, one, frame.name) for one in source.attacks]
                )
            return best
        for pokemon in self.state.in_play(step.group.places(self.state, frame)):
            for attack in pokemon.card.attacks:
                best = max(best, self.attack(attacker, pokemon.card, attack, frame.name))
        return best
