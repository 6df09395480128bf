"""How far each player's own cards and coins moved the win chance."""

from __future__ import annotations

from typing import Final

from dresseur.api.history import replayed
from dresseur.bots.network.network import Network
from dresseur.engine.chance import streams
from dresseur.engine.machine import answer, new_game
from dresseur.engine.redeal import redeal
from dresseur.engine.state import State
from dresseur.engine.terms import NOWHERE
from dresseur.review.rollouts import chances_of
from dresseur.review.timeline import Timeline

DEALS: Final = 24


def luck_by_step(network: Network, timeline: Timeline, seat: int) -> list[float]:
    """The seat's chance after each step, less its mean over other deals of the same move.

    So it averages zero however well or badly the network judges.
    """
    others = {
        step: dealt
        for step in range(timeline.last + 1)
        if (dealt := _other_outcomes(timeline, step, seat))
    }
    real = chances_of(network, [timeline.states[step] for step in others], seat)
    usual = chances_of(network, [state for dealt in others.values() for state in dealt], seat)
    luck = dict(zip(others, (real - usual.reshape(-1, DEALS).mean(axis=1)).tolist(), strict=True))
    return [luck.get(step, 0.0) for step in range(timeline.last + 1)]


def _other_outcomes(timeline: Timeline, step: int, seat: int) -> list[State]:
    knows_cards = not (timeline.imported and seat == 1)
    first = (timeline.seed * 10_000 + step) * 1000 + 500
    seeds = range(first, first + DEALS)
    if step == 0:
        return _other_starts(timeline, seeds) if knows_cards else []
    before, choice = timeline.states[step - 1], timeline.choices[step]
    events = [event for event in timeline.record.steps[step].events if event["seat"] == seat]
    flips = any(event["kind"] in ("coin", "toss") for event in events)
    sees = any(
        event.get("from") in ("deck", "prizes") or event["kind"] == "search" for event in events
    )
    if choice is None or not (flips or (sees and knows_cards)):
        return []
    outcomes = []
    for seed in seeds:
        state = before.clone()
        if flips:
            state.coins, state.coin_script = streams(seed)[0], ""
        if knows_cards:
            _deal_again(state, seat, seed)
        answer(state, choice)
        outcomes.append(state)
    return outcomes


def _deal_again(state: State, seat: int, seed: int) -> None:
    """Only this seat's deck and Prize cards: both hands stay, and so does what each seat knows."""
    side, dealt = state.side(seat), redeal(state, seat, seed).side(seat)
    side.order, side.deck = dealt.order, dealt.deck
    side.prize_order, side.prizes = dealt.prize_order, dealt.prizes
    side.shuffles, side.script, side.random_script = dealt.shuffles, [], []


def _other_starts(timeline: Timeline, seeds: range) -> list[State]:
    """None for a game that starts from a position, which was not dealt."""
    start, first = timeline.record.start, timeline.states[0]
    assert start is not None
    if start.decks is None and not timeline.imported:
        return []
    starter = first.starter if timeline.imported or start.first is not None else NOWHERE
    starts = [new_game(first.a.roster, first.b.roster, s, first.rules, starter) for s in seeds]
    return [replayed(start, []) for start in starts]
