"""Finds a win in this turn that no hidden card and no coin can spoil."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import islice
from typing import Final

from dresseur.bots.heuristics.finishing import Finisher, is_within_reach
from dresseur.bots.heuristics.greedy import best_option
from dresseur.bots.heuristics.playouts import position_of
from dresseur.review.dilemma import Deal, Dilemma, Move, Plan, is_barred
from dresseur.review.rollouts import Run

POSITIONS: Final = 4000
DEALS_TO_BE_SURE: Final = range(900, 964)


def sure_win(dilemma: Dilemma, likely: Plan = ()) -> Plan | None:
    """Every move of the seat in such a win. The `likely` plan is tried before any search."""
    if not is_within_reach(dilemma.state):
        return None
    first = next(dilemma.fair_deals(DEALS_TO_BE_SURE))

    def if_sure(plan: Plan | None) -> Plan | None:
        return _if_sure(dilemma.fair_deals(DEALS_TO_BE_SURE), plan)

    return if_sure(_finished(first, likely)) or if_sure(_searched(first))


def winning_options(dilemma: Dilemma, win: Plan, options: Iterable[int]) -> dict[int, Plan]:
    """Those that win as surely as `win`: before its moves, or with greedy's after them."""
    deals = list(dilemma.fair_deals(DEALS_TO_BE_SURE))
    wins = {position_of(dilemma.state, win[0].code): win}
    for index in sorted(set(options) - wins.keys()):
        move = dilemma.move(index)
        plans = (_if_sure(deals, _finished(deals[0], start)) for start in [(move,), (move, *win)])
        if plan := next(filter(None, plans), None):
            wins[index] = plan
    return wins


def _if_sure(deals: Iterable[Deal], plan: Plan | None) -> Plan | None:
    """`plan` was found on the first deal."""
    return plan if plan and all(_finished(deal, plan) for deal in islice(deals, 1, None)) else None


def _searched(deal: Deal) -> Plan | None:
    codes = Finisher(deal.state.clone(), POSITIONS).search()
    if not codes:
        return None
    run = Run(deal, ())
    return _play_to_win(run, list(reversed(codes)))


def _finished(deal: Deal, plan: Plan) -> Plan | None:
    return _play_to_win(Run(deal, plan), [])


def _play_to_win(run: Run, codes: list[int]) -> Plan | None:
    """The seat's moves, if it wins by the run's plan or by `codes`, with greedy for the rest."""
    state = run.state
    moves: list[Move] = []
    while not state.over and state.turn == run.turn:
        index = run.wished()
        spreads = state.purpose.startswith("spread") and bool(moves)  # the search leaves them out
        if run.is_own_decision and codes and codes[-1] in state.options and not spreads:
            index = state.options.index(codes.pop())
        if index is None:
            index = best_option(state)
        if run.is_own_decision:
            if is_barred(state, state.options[index], run.barred):
                return None
            moves.append(Move(state.purpose, state.options[index]))
        run.answer(index)
    won = state.is_won_by(run.seat) and state.turn == run.turn
    return tuple(moves) if won else None
