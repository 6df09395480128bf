"""Looks, likeliest first, for a line that wins this turn with the cards that the seat can see."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from dresseur.bots.heuristics.greedy import best_option, option_values
from dresseur.bots.heuristics.roles import roles_of
from dresseur.engine import options as o
from dresseur.engine import terms as t
from dresseur.engine.bits import larger, single, size, smaller
from dresseur.engine.ids import card_bit, card_seat, is_active
from dresseur.engine.machine import answer
from dresseur.engine.state import State
from dresseur.engine.stats import hp_left

LONGEST_ODDS: Final = 24  # the odds against a line double with each point
NEVER: Final = LONGEST_ODDS
KEY_MASK: Final = single(40) - 1


def is_within_reach(state: State) -> bool:
    """Whether the last Prize cards, or the last Pokémon, might fall in this turn."""
    seat = state.chooser
    if state.seat != seat or state.in_checkup or state.turn <= 1:
        return False
    side = state.side(seat)
    opposing = state.in_play(state.places_of(seat ^ 1))
    largest: i64 = 0
    frail: i64 = 0
    for pokemon in opposing:
        prizes = pokemon.card.prizes
        largest = larger(largest, prizes)
        if hp_left(state, pokemon) <= (130 if pokemon.damage else 70):
            frail += prizes
    at_hand = ~(side.deck | side.prizes | side.discard)
    extra = smaller(3, frail) if roles_of(side.roster).snipers & at_hand else 0
    return len(opposing) <= (2 if extra else 1) or size(side.prizes) <= largest + extra


class Branch:
    """A point in the search for a sure win.

    `drawn` are the cards that came by chance, which a line may not count on. `focus` is the serial
    of the Pokémon that the line has been building up, or 0.
    """

    def __init__(self, state: State, codes: list[int], drawn: i64, focus: i64) -> None:
        self.state = state
        self.codes = codes
        self.drawn = drawn
        self.focus = focus


class Finisher:
    def __init__(self, deal: State, budget: i64) -> None:
        self.seat = deal.chooser
        self.turn = deal.turn
        self.budget = budget
        self.roles = roles_of(deal.side(self.seat).roster)
        self.by_odds: list[list[tuple[Branch, int]]] = [[] for _ in range(LONGEST_ODDS)]
        self.seen: set[int] = set()
        self._offer(Branch(deal, [], 0, 0), 0)

    def search(self) -> list[int]:
        """The options to play, or none. A line may rest on a coin: try it on other deals."""
        for odds in range(LONGEST_ODDS):
            waiting = self.by_odds[odds]
            while len(waiting) > 0 and self.budget > 0:
                branch, index = waiting.pop()
                following = self._after(branch, index)
                state = following.state
                if state.is_won_by(self.seat):
                    return following.codes
                if self._goes_on(state) and self._is_new(state):
                    self._offer(following, odds)
        return []

    def _after(self, branch: Branch, index: int) -> Branch:
        before = branch.state
        state = before.clone()
        self._answer(state, index)
        while self._goes_on(state) and self._is_left_to_greedy(state):
            self._answer(state, best_option(state))
        drawn = branch.drawn
        if not _is_search(before):
            drawn |= state.side(self.seat).hand & before.side(self.seat).deck
        code = before.options[index]
        focus = branch.focus
        if not focus and (o.verb_of(code) == o.ATTACH or o.verb_of(code) == o.EVOLVE):
            place = o.place_of(code)
            focus = before.board[place].serial if not is_active(place) else 0
        return Branch(state, [*branch.codes, code], drawn, focus)

    def _answer(self, state: State, index: i64) -> None:
        self.budget -= 1
        answer(state, index)

    def _goes_on(self, state: State) -> bool:
        return not state.over and state.turn == self.turn

    def _is_left_to_greedy(self, state: State) -> bool:
        if state.chooser != self.seat or state.purpose == "prize":
            return True
        return state.purpose == "spread_counters" or state.purpose == "spread_damage"

    def _is_new(self, state: State) -> bool:
        if state.purpose != "main":
            return True
        count = len(self.seen)
        self.seen.add(_key(state, self.seat))
        return len(self.seen) > count

    def _offer(self, branch: Branch, odds: i64) -> None:
        state = branch.state
        if state.purpose == "main":
            more = [self._against_move(branch, code) for code in state.options]
        elif o.verb_of(state.options[0]) == o.ATTACK:
            more = [0] * len(state.options)
        elif o.verb_of(state.options[0]) == o.NUMBER:
            more = [0 if code == state.options[-1] else 4 for code in state.options]
        elif o.verb_of(state.options[0]) == o.CARD:
            more = _against_cards(state)
        else:
            more = [self._against_pokemon(branch, code) for code in state.options]
        for index in range(len(more)):
            total: i64 = odds + more[index]
            if total < LONGEST_ODDS:
                self.by_odds[total].append((branch, index))

    def _against_move(self, branch: Branch, code: i64) -> int:
        verb = o.verb_of(code)
        if verb == o.ATTACK or verb == o.RETREAT:
            return 0 if verb == o.ATTACK else 1
        if verb == o.END:
            return 6
        card = o.card_of(code)
        bit: i64 = card_bit(card) if card_seat(card) == self.seat else 0
        roles = self.roles
        traits = branch.state.card(card).traits
        if bit & (branch.drawn | roles.refresh):
            return NEVER
        if verb == o.ATTACH or verb == o.EVOLVE:
            return (3 if traits & t.IS_TOOL else 1) + self._against_pokemon(branch, code)
        if verb == o.PLAY and traits & (t.IS_POKEMON | t.IS_STADIUM):
            return 3 if bit & roles.snipers else 4
        if bit & (roles.gust | roles.switch | roles.shortcuts):
            return 1
        if bit & roles.draw and not bit & roles.acceleration:
            return 6
        return 3 if bit & roles.search else 2

    def _against_pokemon(self, branch: Branch, code: i64) -> int:
        place = o.place_of(code)
        if place == t.NOWHERE or is_active(place):
            return 0
        pokemon = branch.state.board[place]
        if pokemon.seat != self.seat or not branch.focus:
            return 1
        return 0 if pokemon.serial == branch.focus else 4


def _against_cards(state: State) -> list[int]:
    """By greedy's order of preference. Which card pays a cost hardly ever matters."""
    values = option_values(state)
    side = state.side(state.chooser)
    against = [NEVER] * len(values)
    for rank, (_, index) in enumerate(sorted([(-value, i) for i, value in enumerate(values)])):
        if side.window or state.purpose == "discard":
            against[index] = 4 * rank
        else:
            against[index] = rank.bit_length()
    return against


def _is_search(state: State) -> bool:
    side = state.side(state.chooser)
    return state.purpose != "main" and state.shown == side.deck and not side.window


def _key(state: State, seat: i64) -> i64:
    """Equal for the same moves made in another order."""
    side = state.side(seat)
    key = _mixed(_mixed(state.spent, side.hand), side.discard)
    for pokemon in state.in_play(state.present):
        own = _mixed(
            _mixed(1 if not is_active(pokemon.place) else 2, pokemon.top), pokemon.attached
        )
        key += _mixed(_mixed(own, pokemon.damage * 32 + pokemon.conditions), pokemon.used)
    return key


def _mixed(key: i64, figure: i64) -> i64:
    key = ((key & KEY_MASK) * 1_000_003 + (figure & KEY_MASK) + (figure >> 40) * 8191) & KEY_MASK
    return ((key ^ (key >> 19)) * 2_654_435) & KEY_MASK
