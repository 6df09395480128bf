"""Notes what becomes of each seat's cards during one game. A card is its catalogue number."""

from __future__ import annotations

from functools import cache
from typing import Final, NamedTuple

from dresseur.api.game import Game, state_of
from dresseur.cards.catalogue import definition
from dresseur.effects.placing import Evolve
from dresseur.engine import options as o
from dresseur.engine import questions as q
from dresseur.engine import terms as t
from dresseur.engine.bits import members, single
from dresseur.engine.frames import Context
from dresseur.engine.ids import card_ids
from dresseur.engine.nodes import walk
from dresseur.engine.state import Event

_FROM_HAND: Final = (o.PLAY, o.ATTACH, o.EVOLVE)
_INTO_PLAY: Final = frozenset(("play", "attach", "evolve", "bench", "turn_up", "swap"))
_FROM_SOURCE: Final = frozenset(("attack", "copy", "use"))

Attack = tuple[int, str]  # the card that it is printed on, and its name


class Sightings(NamedTuple):
    """One seat's game. `held` and `dead` name a card once for each turn."""

    opening: frozenset[int]
    prized: frozenset[int]
    drawn: frozenset[int]  # it was in hand on one of the seat's turns, or it was played
    played: frozenset[int]  # from anywhere; or its attack or Ability was used
    held: tuple[int, ...]  # in hand when the turn began
    dead: tuple[int, ...]  # and there to its end, without ever being playable
    attacks: tuple[tuple[Attack, int], ...]  # with the seat's own turn when it was first used


@cache
def _evolution_step(card: int) -> Evolve | None:
    """That of a Trainer which evolves from the hand, as Rare Candy does."""
    play = definition(card).play
    steps = [] if play is None else walk(play.node)
    return next((s for s in steps if isinstance(s, Evolve) and s.cards.pile.reads_own_hand()), None)


@cache
def _is_half(card: int) -> bool:
    return definition(card).has_rule(q.HALF_OF_A_STADIUM)


class Watcher:
    """An observer of what happens in one game.

    Made before a game's first choice, and told to `look` before each.
    """

    def __init__(self, game: Game) -> None:
        self._state = state = state_of(game)
        # The game's own events would cost a replay.
        self._log: list[Event] = []
        state.log = self._log
        self._cards = [[card.number for card in state.side(seat).roster.cards] for seat in (0, 1)]
        self._opening = [0, 0]
        self._prized = [0, 0]
        self._drawn = [0, 0]
        self._held: list[list[int]] = [[], []]
        self._dead: list[list[int]] = [[], []]
        self._played: list[set[int]] = [set(), set()]
        self._attacks: list[dict[Attack, int]] = [{}, {}]
        self._turn = self._seat = self._kept = 0
        self._offered: set[int] = set()
        self._evolvable: set[int] = set()
        self._evolvers = [
            sum(single(index) for index, card in enumerate(cards) if _evolution_step(card))
            for cards in self._cards
        ]

    def look(self) -> None:
        state = self._state
        if state.purpose == "main":
            if state.turn != self._turn:
                self._begin_turn()
            hand = state.side(self._seat).hand
            self._kept &= hand
            self._drawn[self._seat] |= hand
            self._offered.update(state.options)
            if hand & self._evolvers[self._seat]:
                self._note_evolutions_by_trainer()
        elif state.purpose == "start_active":
            self._opening[state.chooser] = state.side(state.chooser).hand

    def sightings(self) -> tuple[Sightings, ...]:
        """Of each seat, once the game is over."""
        self._end_turn()
        played = [self._with_other_halves(seat, self._played[seat]) for seat in (0, 1)]
        return tuple(
            Sightings(
                self._among(seat, self._opening[seat]),
                self._among(seat, self._prized[seat]),
                self._among(seat, self._drawn[seat] | self._opening[seat]) | played[seat],
                frozenset(played[seat]),
                tuple(self._held[seat]),
                tuple(self._dead[seat]),
                tuple(self._attacks[seat].items()),
            )
            for seat in (0, 1)
        )

    def _note_evolutions_by_trainer(self) -> None:
        state, seat = self._state, self._seat
        for card in (o.card_of(code) for code in state.options if o.verb_of(code) == o.PLAY):
            source = state.card(card)
            if step := _evolution_step(source.number):
                context = Context(seat, source, card, t.NOWHERE, t.BY_ITEM)
                self._evolvable |= self._among(seat, step.placeable(state, context))

    def _with_other_halves(self, seat: int, cards: set[int]) -> set[int]:
        """Events name one half of a Stadium for both (R22)."""
        names = {definition(card).name for card in filter(_is_half, cards)}
        if not names:
            return cards
        return cards | {card for card in self._cards[seat] if definition(card).name in names}

    def _begin_turn(self) -> None:
        state = self._state
        if self._turn:
            self._end_turn()
        else:
            self._prized = [state.side(seat).prizes for seat in (0, 1)]
        self._turn, self._seat = state.turn, state.chooser
        self._kept = state.side(self._seat).hand
        self._held[self._seat] += self._among(self._seat, self._kept)

    def _end_turn(self) -> None:
        kept = card_ids(self._kept, self._seat)
        playable = {
            self._state.card(o.card_of(code)).number
            for code in self._offered
            if o.verb_of(code) in _FROM_HAND or o.card_of(code) in kept
        }
        playable |= self._evolvable
        self._dead[self._seat] += self._among(self._seat, self._kept) - playable
        self._kept = 0
        self._offered.clear()
        self._evolvable.clear()
        self._read_log()

    def _read_log(self) -> None:
        """And empties it: many games are played at once, and their events would fill the cache."""
        uses: list[Event] = []
        for event in self._log:
            if event.kind in _INTO_PLAY:
                self._played[event.seat].add(event.cards[0].number)
            elif event.kind == "attack_failed":  # R44
                uses.pop()
            elif event.kind in _FROM_SOURCE and not event.source.traits & t.IS_STADIUM:
                uses.append(event)  # a Stadium in use may be the opponent's
        for event in uses:
            self._played[event.seat].add(event.source.number)
            if event.kind != "use" and event.detail:
                attack = event.source.number, event.detail
                self._attacks[event.seat].setdefault(attack, (event.turn + 1) // 2)
        self._log.clear()

    def _among(self, seat: int, mask: int) -> frozenset[int]:
        return frozenset(map(self._cards[seat].__getitem__, members(mask, 0)))
