"""What a Pokémon could deal once the hand has evolved it and given it an Energy card."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64, mypyc_attr

from dresseur.encoding.preview import before_attack
from dresseur.encoding.reach import Reach
from dresseur.encoding.rows import Layout, flag, put
from dresseur.engine import options as o
from dresseur.engine import terms as t
from dresseur.engine.bits import larger, lowest, smaller, without_lowest
from dresseur.engine.board import evolve
from dresseur.engine.energy import missing_energy
from dresseur.engine.ids import card_bit, card_id, card_index, card_seat, is_active, place_seat
from dresseur.engine.legality import evolve_refusal, may_hold
from dresseur.engine.state import Pokemon, State
from dresseur.engine.stats import hp_left

TO_THE_FRONT: Final = frozenset(["promote", "retreat", "switch"])
HAND_CHANGES: Final = frozenset(["to_hand", "discard", "to_deck", "to_bottom", "to_top"])


@mypyc_attr(acyclic=True)
class Readiness:
    """The deciding seat's blows to the opposing Active Pokémon, by its next attack.

    The state is changed for a moment, so it must be a copy that nothing else reads.
    """

    def __init__(self, state: State) -> None:
        self.state = state
        self.seat = state.chooser
        side = state.side(self.seat)
        self.roster = side.roster
        self.hand = side.hand
        self.is_this_turn = before_attack(state) and not state.in_checkup and not state.turn_ends
        self.may_attach = not (self.is_this_turn and state.spent & t.SPENT_ENERGY)
        self._with_hand: dict[int, int] = {}

    def with_hand(self, pokemon: Pokemon) -> i64:
        if pokemon.place not in self._with_hand:
            self._with_hand[pokemon.place] = self.with_cards(pokemon, self.hand)
        return self._with_hand[pokemon.place]

    def with_cards(self, pokemon: Pokemon, hand: i64) -> i64:
        most = self.fed(self.state, pokemon, hand)
        evolutions = hand & self.roster.evolving_from(pokemon.card.name)
        while evolutions:
            index = lowest(evolutions)
            evolutions &= ~self.roster.copies_at[index].mask
            if self._may_evolve(pokemon, card_id(self.seat, index)):
                most = larger(most, self.evolved(pokemon, card_id(self.seat, index), hand))
        return most

    def holding(self, pokemon: Pokemon, energy: i64, hand: i64) -> i64:
        attached = pokemon.attached
        pokemon.attached |= card_bit(energy)
        blow = self.with_cards(pokemon, hand & ~card_bit(energy))
        pokemon.attached = attached
        return blow

    def evolved(self, pokemon: Pokemon, card: i64, hand: i64) -> i64:
        trial = self.state.clone()
        grown = trial.board[pokemon.place]
        evolve(trial, card, grown, t.NOWHERE)
        return self.fed(trial, grown, hand)

    def fed(self, state: State, pokemon: Pokemon, hand: i64) -> i64:
        most = _blow(state, pokemon)
        attached = pokemon.attached
        energy: i64 = hand & self.roster.energy if self.may_attach else 0
        while energy:
            card = card_id(self.seat, lowest(energy))
            energy &= ~self.roster.copies_at[lowest(energy)].mask
            if not self.roster.restricted & card_bit(card) or may_hold(state, card, pokemon):
                pokemon.attached = attached | card_bit(card)
                most = larger(most, _blow(state, pokemon))
                pokemon.attached = attached
        return most

    def _may_evolve(self, pokemon: Pokemon, card: i64) -> bool:
        if self.is_this_turn:
            return evolve_refusal(self.state, card, pokemon) is None
        return self.state.card(card).evolves_from == pokemon.card.name


def _blow(state: State, pokemon: Pokemon) -> i64:
    for attack in pokemon.card.attacks:
        if missing_energy(state, pokemon, attack) == 0:
            reach = Reach(state, pokemon)
            return reach.against(state, state.active(pokemon.seat ^ 1), reach.now)
    return 0


class ReadinessColumns:
    def __init__(self, layout: Layout) -> None:
        self.damage = layout.figure("ready_damage", 16)
        self.prizes = layout.figure("ready_prizes")
        self.win = layout.figure("ready_to_win")
        self.gained_damage = layout.figure("readies_damage", 16)
        self.gained_prizes = layout.figure("readies_prizes")
        self.gained_win = layout.figure("readies_a_win")
        self.active = layout.figure("readies_active")

    def fill(self, rows: list[bytearray], state: State) -> None:
        seat = state.chooser
        if state.turn <= 1 or not state.has_active(seat ^ 1):
            return
        ready = Readiness(state)
        for index, code in enumerate(state.options):
            verb = o.verb_of(code)
            if verb == o.ATTACH or verb == o.EVOLVE:
                self._played(rows[index], ready, o.card_of(code), state.board[o.place_of(code)])
            elif verb == o.POKEMON and place_seat(o.place_of(code)) == seat:
                self._chosen(rows[index], ready, state.board[o.place_of(code)])
            elif verb == o.CARD and state.purpose in HAND_CHANGES:
                self._held(rows[index], ready, o.card_of(code))

    def _played(self, row: bytearray, ready: Readiness, card: i64, pokemon: Pokemon) -> None:
        state = ready.state
        if ready.roster.energy & card_bit(card):
            rest = ready.hand & ~ready.roster.energy
            blow = ready.holding(pokemon, card, rest)
            self._put(row, state, pokemon, blow, ready.with_cards(pokemon, rest) if blow else 0)
        elif ready.roster.evolutions & card_bit(card):
            blow = ready.evolved(pokemon, card, ready.hand)
            self._put(row, state, pokemon, blow, ready.fed(state, pokemon, ready.hand))

    def _chosen(self, row: bytearray, ready: Readiness, pokemon: Pokemon) -> None:
        state = ready.state
        card = state.stack[-1].placing
        if state.purpose in TO_THE_FRONT:
            blow = ready.with_hand(pokemon)
            self._put(row, state, pokemon, blow, blow)
        elif card != t.NOWHERE and card_seat(card) == ready.seat:
            if ready.roster.energy & card_bit(card):
                blow = ready.holding(pokemon, card, ready.hand)
                self._put(row, state, pokemon, blow, ready.with_hand(pokemon))

    def _held(self, row: bytearray, ready: Readiness, card: i64) -> None:
        """What having a card in the hand brings to the Pokémon that it serves most."""
        state = ready.state
        bit = card_bit(card)
        roster = ready.roster
        if card_seat(card) != ready.seat or not bit & (roster.energy | roster.evolutions):
            return
        hand = (ready.hand ^ o.picked_cards(state.stack[-1], ready.seat)) & ~bit
        is_lost = ready.hand & bit != 0
        if is_lost == (state.purpose == "to_hand") or hand & roster.twins[card_index(card)]:
            return
        hp = hp_left(state, state.active(ready.seat ^ 1))
        most: i64 = 0
        places = state.places_of(ready.seat)
        while places:
            pokemon = state.first_of(places)
            places = without_lowest(places)
            if bit & (roster.energy | roster.evolving_from(pokemon.card.name)):
                blow = smaller(hp, ready.with_cards(pokemon, hand | bit))
                if blow > most:
                    without = ready.with_cards(pokemon, hand)
                    if blow > without:
                        most = blow
                        self._put(row, state, pokemon, blow, without)

    def _put(self, row: bytearray, state: State, pokemon: Pokemon, blow: i64, without: i64) -> None:
        if blow == 0:
            return
        rival = state.active(pokemon.seat ^ 1)
        hp = hp_left(state, rival)
        prizes: i64 = rival.card.prizes if blow >= hp else 0
        is_alone = state.bench_of(rival.seat) == 0
        wins = prizes > 0 and (is_alone or prizes >= len(state.side(pokemon.seat).prize_order))
        gain = smaller(blow, hp) - smaller(without, hp)
        put(row, self.damage, smaller(blow, hp) // 10)
        put(row, self.prizes, prizes)
        flag(row, self.win, wins)
        if gain > 0:
            put(row, self.gained_damage, gain // 10)
            put(row, self.gained_prizes, prizes)
            flag(row, self.gained_win, wins)
            flag(row, self.active, is_active(pokemon.place))
