"""The bot that tries its options on re-dealt copies of the game."""

from __future__ import annotations

from math import isqrt
from typing import Final

from mypy_extensions import i64, mypyc_attr

from dresseur.bots.heuristics.candidates import candidates
from dresseur.bots.heuristics.evaluation import Evaluation, shipped
from dresseur.bots.heuristics.finishing import Finisher, is_within_reach
from dresseur.bots.heuristics.greedy import best_option
from dresseur.bots.heuristics.picks import LONG_TURN
from dresseur.bots.heuristics.playouts import Intention, Playout
from dresseur.bots.seat import Seat, state_behind
from dresseur.engine.redeal import redeal
from dresseur.engine.state import State

BUDGET: Final = 300
FEWEST_DEALS: Final = 3
MOST_DEALS: Final = 32
FINISHING: Final = 6  # times the budget, to look for a win when one is within reach
WINS_TO_BE_SURE: Final = 8
LEAST_LEAD: Final = 15  # in the evaluation's thousandths: for less, greedy's choice stands
END_OF_TURN: Final = 3  # with so few decisions left, the opponent's reply is played out too


@mypyc_attr(allow_interpreted_subclasses=True)
class ExpertBot:
    """A bot that plays its likeliest moves out on re-dealt copies.

    `budget` is the positions searched for a decision. It has no memory.
    """

    def __init__(self, seed: int = 0, budget: int = BUDGET) -> None:
        self._seed = seed
        self._budget = budget

    def choose(self, seat: Seat) -> int:
        return best_planned(state_behind(seat), shipped(), self._seed, self._budget)


def sure_win(state: State, seed: int, favoured: int) -> int | None:
    """The option that begins a win in this turn on every deal, if any; `favoured` first."""
    if not is_within_reach(state):
        return None
    contest = Elimination(state, shipped(), seed)
    if contest.always_wins(Intention([state.options[favoured]])):
        return favoured
    finish = Finisher(contest.deal(0), FINISHING * BUDGET).search()
    if len(finish) > 0 and contest.always_wins(Intention(finish)):
        return state.options.index(finish[0])
    return None


def best_planned(state: State, evaluation: Evaluation, seed: int, budget: int) -> int:
    if len(state.options) == 1 or state.turn == 0 or state.decisions > LONG_TURN:
        return best_option(state)
    contest = Elimination(state, evaluation, seed)
    lines = candidates(state)
    if is_within_reach(state):
        if contest.always_wins(lines[0]):
            return state.options.index(lines[0].codes[0])
        finish = Finisher(contest.deal(0), FINISHING * budget).search()
        if len(finish) > 0:
            if contest.always_wins(Intention(finish)):
                return state.options.index(finish[0])
            lines.append(Intention(finish))
    return state.options.index(contest.winner(lines, budget).codes[0])


class Contender:
    """A line, and how much better than greedy's it did on each deal."""

    def __init__(self, line: Intention) -> None:
        self.line = line
        self.deals: i64 = 0
        self.total: i64 = 0
        self.squares: i64 = 0

    def add(self, lead: i64) -> None:
        self.deals += 1
        self.total += lead
        self.squares += lead * lead

    def mean(self) -> i64:
        return self.total // self.deals

    def error(self) -> i64:
        """The standard error of the mean."""
        spread = self.squares - self.total * self.total // self.deals
        return isqrt(spread // (self.deals * max(1, self.deals - 1)))


class Elimination:
    """Lines are played on the same deals, and dropped as they fall behind."""

    def __init__(self, state: State, evaluation: Evaluation, seed: int) -> None:
        self.state = state
        self.seat = state.chooser
        self.evaluation = evaluation
        turn: int = state.turn  # a seed may not fit in 64 bits
        self.seed = (seed * 1000 + turn) * 1000
        self.positions: i64 = 0
        self.replies = False

    def deal(self, number: int) -> State:
        return redeal(self.state, self.seat, self.seed + number)

    def always_wins(self, line: Intention) -> bool:
        for number in range(1, WINS_TO_BE_SURE + 1):
            playout = Playout(self.deal(number))
            playout.follow(line)
            end = playout.state
            if not end.over or end.winner != self.seat or end.turn > self.state.turn:
                return False
        return True

    def winner(self, lines: list[Intention], budget: i64) -> Intention:
        rivals = [Contender(line) for line in lines[1:]]
        deals = 0
        while len(rivals) > 0 and deals < MOST_DEALS:
            deals += 1
            deal = self.deal(deals)
            standard = self._value(deal, lines[0])
            for rival in rivals:
                rival.add(self._value(deal, rival.line) - standard)
            rivals = _still_in(rivals, deals)
            if deals >= FEWEST_DEALS and (self.positions >= budget or _is_settled(rivals)):
                break
        chosen = lines[0]
        best: i64 = LEAST_LEAD
        for rival in rivals:
            lead = rival.mean() - rival.error() // 2
            if lead > best:
                best = lead
                chosen = rival.line
        return chosen

    def _value(self, deal: State, line: Intention) -> i64:
        playout = Playout(deal)
        playout.follow(line)
        value = self.evaluation.value(playout.state, self.seat)
        if self.positions == 0:
            self.replies = playout.positions <= END_OF_TURN
        if self.replies and not playout.state.over:
            playout.reply()
            value = (value + self.evaluation.value(playout.state, self.seat)) // 2
        self.positions += playout.positions + 1
        return value


def _still_in(rivals: list[Contender], deals: int) -> list[Contender]:
    if deals < 2:
        return rivals
    bar: i64 = LEAST_LEAD
    for rival in rivals:
        bar = max(bar, rival.mean() - rival.error())
    return [rival for rival in rivals if rival.mean() + rival.error() >= bar]


def _is_settled(rivals: list[Contender]) -> bool:
    return len(rivals) == 1 and rivals[0].mean() > 3 * rivals[0].error()
