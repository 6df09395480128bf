"""What each Pokémon could do by attacking, with the Energy that it has or may get."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64, mypyc_attr

from dresseur.encoding.strikes import NO_STRIKE, Strike, strike_of, stronger
from dresseur.engine import questions as q
from dresseur.engine import terms as t
from dresseur.engine.bits import larger
from dresseur.engine.damage import Blow, work_out
from dresseur.engine.energy import missing_energy
from dresseur.engine.frames import Context
from dresseur.engine.ids import active_place, is_active
from dresseur.engine.legality import lenders
from dresseur.engine.modifiers import holds, protector
from dresseur.engine.state import Pokemon, State
from dresseur.engine.stats import hp_left

NO_ATTACK: Final = 9  # as the Energy missing
BENCH_PROBE: Final = 100  # any amount shows whether the Bench is sheltered from damage


@mypyc_attr(acyclic=True)
class Reach:
    """A Pokémon's best strike: with its Energy, with one more, and with any."""

    def __init__(self, state: State, pokemon: Pokemon) -> None:
        self.pokemon = pokemon
        self.hp = hp_left(state, pokemon)
        self.attacks_a_turn: i64 = 2 if holds(state, q.ATTACK_TWICE, pokemon) else 1
        self.now = NO_STRIKE
        self.soon = NO_STRIKE
        self.ever = NO_STRIKE
        self.bench_prizes_now: i64 = 0  # these two are found with the rows of its targets
        self.bench_prizes_soon: i64 = 0
        self.first_missing: i64 = NO_ATTACK
        self.last_missing: i64 = NO_ATTACK
        for attack in pokemon.card.attacks:
            missing = missing_energy(state, pokemon, attack)
            if self.first_missing == NO_ATTACK:
                self.first_missing = missing
            self.last_missing = missing
            self._add(strike_of(state, pokemon, attack), missing)
        if state.may_answer(q.EXTRA_ATTACKS):
            for card in lenders(state, pokemon):
                for attack in state.card(card).attacks:
                    missing = missing_energy(state, pokemon, attack)
                    self._add(strike_of(state, pokemon, attack), missing)

    def _add(self, strike: Strike, missing: i64) -> None:
        self.ever = stronger(self.ever, strike, self.pokemon)
        if missing <= 1:
            self.soon = stronger(self.soon, strike, self.pokemon)
        if missing == 0:
            self.now = stronger(self.now, strike, self.pokemon)

    def against(self, state: State, target: Pokemon, strike: Strike) -> i64:
        """What a turn of that strike comes to, after Weakness, bonuses and prevention."""
        amount = strike.amount
        if amount == 0:
            return 0
        if not strike.as_counters:
            blow = Blow(self.pokemon, target, strike.name, False)
            amount = work_out(state, blow, amount, strike.ignores)
        elif self.is_warded_off(state, target, True):
            amount = 0
        amount *= self.attacks_a_turn
        lesser = strike.lesser
        return amount if lesser is None else larger(amount, self.against(state, target, lesser))

    def cannot_damage(self, state: State, target: Pokemon) -> bool:
        blow = Blow(self.pokemon, target, "", False)
        return work_out(state, blow, BENCH_PROBE, self.soon.ignores) == 0

    def is_warded_off(self, state: State, target: Pokemon, counters: bool) -> bool:
        """Whether the effects of its attacks, or else their counters, are kept off a target."""
        attacker = self.pokemon
        attack = Context(attacker.seat, attacker.card, t.NOWHERE, attacker.place, t.BY_ATTACK)
        return protector(state, attack, target, counters) is not None


def as_active(pokemon: Pokemon) -> Pokemon:
    """The Pokémon, or a copy of it that stands in the Active Spot."""
    if is_active(pokemon.place):
        return pokemon
    copy = pokemon.clone()
    copy.place = active_place(pokemon.seat)
    return copy
