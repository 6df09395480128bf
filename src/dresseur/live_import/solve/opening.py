"""Deals the game that a log's set-up describes."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

from dresseur.engine import setup
from dresseur.engine.bits import has
from dresseur.engine.cards import CardDef, Roster
from dresseur.engine.chance import streams
from dresseur.engine.ids import card_id
from dresseur.engine.machine import stand_at_set_up
from dresseur.engine.rules import FULL_RULES, Rules
from dresseur.engine.state import blank_state
from dresseur.i18n.messages import Domain, Text
from dresseur.live_import.log import Fact, Log, LogError, Opening
from dresseur.live_import.solve.attempt import BLANKS, Attempt, Dealt, mask
from dresseur.live_import.solve.prints import Prints

_ = Domain("live")

_HAND = range(FULL_RULES.opening_hand)


class OpeningPlaces(NamedTuple):
    """The places, counted from the top of the deck, of what the log shows of a player's deal."""

    shown: dict[int, Fact]
    placed: list[int]  # the Pokémon that start, the Active one first


def impossible_set_up(line: int) -> Text:
    return _("By the rules, the game cannot be set up as line {line} says.", line=line)


def _prizes(rules: Rules) -> range:
    return range(rules.opening_hand, rules.opening_hand + rules.prize_cards)


def layout_of(opening: Opening, rules: Rules) -> OpeningPlaces:
    hand = [] if opening.mulligans else opening.hand
    extra = range(_prizes(rules).stop, _prizes(rules).stop + len(opening.extra))
    if extra.stop > FULL_RULES.deck_size:
        raise LogError(impossible_set_up(opening.extra[-1].line))
    dealt = [*zip(_HAND, hand, strict=False), *zip(extra, opening.extra, strict=True)]
    shown = {place: fact for place, fact in dealt if fact.card is not None}
    placed: list[int] = []
    for fact in opening.pokemon:
        free = [place for place in [*_HAND, *(extra if placed else ())] if place not in placed]
        fitting = [place for place in free if place in shown and shown[place].card == fact.card]
        fitting += [place for place in free if place not in shown]
        if not fitting or len(placed) > FULL_RULES.bench_places:
            raise LogError(impossible_set_up(fact.line))
        shown[fitting[0]] = fact
        placed.append(fitting[0])
    return OpeningPlaces(shown, sorted(placed, key=lambda place: place not in _HAND))


def openings(log: Log, prints: Prints) -> Iterator[Attempt]:
    """The game as its Pokémon are about to be turned up, once for each choice of prints."""
    layouts = [layout_of(opening, log.rules) for opening in log.openings]
    choices = [
        prints.cards(seat, fact.card)
        for seat, layout in enumerate(layouts)
        for fact in layout.shown.values()
        if fact.card is not None
    ]
    blank = Roster(BLANKS, keep_order=True)
    for cards in product(*choices):
        attempt = Attempt(blank_state(blank, blank, streams(0), log.rules))
        stand_at_set_up(attempt.state, log.starter)
        attempt.state.stack[-1].phase = setup.TURN_UP
        remaining = iter(cards)
        for seat, layout in enumerate(layouts):
            _take_mulligans(attempt, seat, log.openings[seat], prints)
            _deal(attempt, seat, layout, remaining, len(log.openings[seat].extra))
        yield attempt


def _take_mulligans(attempt: Attempt, seat: int, opening: Opening, prints: Prints) -> None:
    deck = [card_id(seat, index) for index in range(FULL_RULES.deck_size)]
    for hand in opening.mulligans:
        attempt.note(Dealt(seat, "shuffles", deck))
        for place, fact in enumerate(hand):
            if fact.card is not None:
                attempt.name(seat, {place: prints.cards(seat, fact.card)[0]}, fact.line)
        attempt.mix(seat, mask(deck))
    attempt.note(Dealt(seat, "shuffles", deck))


def _deal(
    attempt: Attempt, seat: int, layout: OpeningPlaces, cards: Iterator[CardDef], extra: int
) -> None:
    side, first = attempt.state.side(seat), card_id(seat, 0)
    for place, fact in layout.shown.items():
        attempt.name(seat, {place: next(cards)}, fact.line)
    for place in layout.placed:
        if not has(setup.starters(attempt.state, side), place):
            raise LogError(impossible_set_up(layout.shown[place].line))
    prizes = _prizes(attempt.state.rules)
    side.face_down = [first + place for place in layout.placed]
    side.prize_order = [first + place for place in prizes]
    side.order = [
        first + place for place in reversed(range(prizes.stop + extra, FULL_RULES.deck_size))
    ]
    side.prizes, side.deck = mask(side.prize_order), mask(side.order)
    side.hand = side.roster.everything & ~side.prizes & ~side.deck & ~mask(side.face_down)
