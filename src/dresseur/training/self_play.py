"""Plays training games. It needs NumPy alone, so any worker of the lab can do it.

At many decisions, copies of the game take other options and are played to the end of the turn. All
these lines have the same hidden cards and draws, so what they are worth owes little to luck.
"""

from __future__ import annotations

from typing import Literal, NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from dresseur.api.card import Card
from dresseur.api.game import Game, state_of
from dresseur.bots.heuristics.greedy import best_option
from dresseur.bots.network.appraisal import APPRAISAL
from dresseur.bots.network.instinct import Thought, best_options, think
from dresseur.bots.network.network import CERTAIN, CHANCE, WORTH, Floats, Network
from dresseur.bots.network.outlook import expert_outlooks, final_outlook
from dresseur.bots.network.weights import Weights
from dresseur.encoding.observations import Indices, Rows, cards_in, observe_boards
from dresseur.encoding.option_rows import OPTION
from dresseur.engine.redeal import redeal
from dresseur.engine.state import State
from dresseur.training.experience import MOST_TRIED, Experience, hindsight, pooled
from dresseur.training.imitation import expert_worths
from dresseur.training.lines import Line, is_finished

Cards = tuple[Card, ...]
Opponent = Weights | Literal["greedy"]

LONG_TURN = 70  # in decisions: past it a turn is likely a loop, and trying rivals would cost dear
WHIM = 0.4
WIDEST_GAP = 3  # a rival is never drawn more rarely than one this far behind
RIVALS_HEAT = 2  # rivals are drawn more evenly than the scores would have it
BRANCHING = 0.28  # of the decisions where a draw by the scores differs from the choice
PUPIL_SHARE = 0.8  # of the comparisons, for seat 0 when both seats learn: it needs them most
LEAST_STAKE = 0.3
ALWAYS_COMPARED = ("promote", "switch")  # few decisions, but much of what search gains
OWN_RIVALS = 2  # the network's lines cost more than greedy's, so it tries fewer


class Method(NamedTuple):
    """`guidance` is the share that expert's judgement of positions has beside the network's.

    With `imitation`, options are tried as expert tries them, which is several times quicker but
    can teach no more than expert knows.
    """

    guidance: float = 0.35
    imitation: bool = False


class Session(NamedTuple):
    """Games for the network to learn from.

    It plays seat 0 against `opponent`, or both seats if there is none. `on_curve` says that its
    score is a point of the learning curve.
    """

    weights: Weights
    pairs: list[tuple[Cards, Cards]]
    seed: int
    opponent: Opponent | None = None
    on_curve: bool = False
    method: Method = Method()


class Played(NamedTuple):
    experience: Experience
    scores: Floats  # of seat 0, a game each
    decisions: int


class Snapshots(NamedTuple):
    """One observation in each of several games. A player is twice the game, plus the seat."""

    players: Indices
    outlooks: Floats
    kept: Indices  # those in `experience`, whose outlooks are yet to be seen in hindsight
    experience: Experience


def play(session: Session) -> Played:
    return _Games(session).play()


def dealt(pair: tuple[Cards, Cards], seed: int) -> State:
    """A new game with its decks in random order, since a line's shuffles keep the order."""
    state = state_of(Game(*pair, seed))
    return redeal(state, state.chooser, seed + 1)


class _Games:
    def __init__(self, session: Session) -> None:
        self._chance = np.random.default_rng(session.seed)
        self._method = session.method
        self._network = Network(session.weights)
        opponent = session.opponent
        self._opponent = Network(opponent) if isinstance(opponent, Weights) else opponent
        self._learners = (0, 1) if opponent is None else (0,)
        efforts = (2 * PUPIL_SHARE, 2 - 2 * PUPIL_SHARE) if opponent is None else (1, 0)
        self._branching = BRANCHING * np.array(efforts, np.float32)
        self._whims = (WHIM * self._chance.standard_normal(2**16)).astype(np.float32)
        self._games = [
            Line(dealt(pair, int(self._chance.integers(2**62))), number)
            for number, pair in enumerate(session.pairs)
        ]
        self._steps: list[Snapshots] = []
        self._decisions = 0

    def play(self) -> Played:
        lines = list(self._games)
        while lines:
            self._judge([(line, state) for line in lines for state in line.advance()])
            lines = [line for line in lines if line.running]
            learning = [line for line in lines if line.state.chooser in self._learners]
            self._oppose([line for line in lines if line.state.chooser not in self._learners])
            if learning:
                lines += self._decide(learning)
        ends = _shares([final_outlook(game.state, seat) for game in self._games for seat in (0, 1)])
        return Played(self._experience(ends), ends[::2, CHANCE], self._decisions)

    def _judge(self, ended: list[tuple[Line, State]]) -> None:
        """A turn is judged at the start of the next, on what the seat that played it knows."""
        going = [(line, state) for line, state in ended if not is_finished(state)]
        if asked := [(line, state) for line, state in going if state.seat ^ 1 in self._learners]:
            self._foresee([line for line, _state in asked], [state for _line, state in asked])
        for line, state in ended:
            if is_finished(state):
                for seat in self._learners:
                    line.settle(seat, final_outlook(state, seat)[WORTH] / CERTAIN)

    def _foresee(self, lines: list[Line], states: list[State]) -> None:
        seats = [state.seat ^ 1 for state in states]
        observations = observe_boards(states, seats)
        outlooks = _shares(self._network.outlooks(self._network.read(observations)))
        if self._method.guidance:
            guided = _shares(expert_outlooks(states, seats))
            outlooks += self._method.guidance * (guided - outlooks)
        for line, seat, worth in zip(lines, seats, outlooks[:, WORTH].tolist(), strict=True):
            line.settle(seat, worth)
        real = _real(lines)
        players = np.array([2 * lines[n].game + seats[n] for n in real], np.intp)
        untried = np.zeros((len(real), MOST_TRIED), np.float32)
        appraisals = np.zeros((len(real), MOST_TRIED, APPRAISAL.width), np.uint8)
        experience = Experience(observations.take(real), appraisals, untried, outlooks[real])
        self._steps.append(Snapshots(players, outlooks[real], np.arange(len(real)), experience))

    def _oppose(self, lines: list[Line]) -> None:
        states = [line.state for line in lines]
        if isinstance(self._opponent, Network):
            choices = best_options(self._opponent, states)
        else:
            choices = [best_option(state) for state in states]
        for line, index in zip(lines, choices, strict=True):
            line.answer(index)

    def _decide(self, lines: list[Line]) -> list[Line]:
        """Makes a choice in each line, and returns the rival lines that begin."""
        thought = think(self._network, [line.state for line in lines], defers=False)
        choices = (thought.scores + self._whims_for(lines, thought)).argmax(axis=1)
        rivals = self._branch(lines, thought, choices)
        for line, index in zip(lines, choices.tolist(), strict=True):
            line.answer(index)
        return rivals

    def _whims_for(self, lines: list[Line], thought: Thought) -> Floats:
        """A liking for each card and place that lasts a turn, and that rival lines share.

        A card that is liked is both fetched and played, which is how combinations are found.
        """
        options = thought.reading.observations.options
        moods = np.array([line.game * 7919 + line.turn * 101 for line in lines])[options.owners()]
        cards, places = cards_in(options.data, OPTION)[:, 0], options.data[:, OPTION.start]
        whims = self._whims.take(moods + cards, mode="wrap")
        return options.padded(whims + self._whims.take(moods * 3 + places, mode="wrap") / 2, 0)

    def _branch(self, lines: list[Line], thought: Thought, choices: Indices) -> list[Line]:
        real = _real(lines)
        self._decisions += len(real)
        outlooks = _shares(self._network.outlooks(thought.reading))[real]
        players = np.array([2 * lines[n].game + lines[n].state.chooser for n in real], np.intp)
        shares = self._shares_to_branch([lines[n].state for n in real], outlooks[:, CHANCE])
        kept, tried = self._draw(thought.scores[real], choices[real], shares)
        short = np.array([lines[n].state.decisions < LONG_TURN for n in real[kept]], bool)
        kept, tried = kept[short], tried[short]
        branching = real[kept]
        observations = thought.reading.observations
        rows = observations.options.starts()[branching, None] + tried.clip(min=0)
        options = Rows(observations.options.data[rows[tried >= 0]], (tried >= 0).sum(axis=1))
        experience = Experience(
            observations.take(branching)._replace(options=options),
            thought.appraisals[rows],
            np.zeros(tried.shape, np.float32),
            outlooks[kept],
        )
        self._steps.append(Snapshots(players, outlooks, kept, experience))
        return [
            rival
            for number, indices, worths in zip(branching, tried, experience.worths, strict=True)
            for rival in self._try(lines[number], indices[indices >= 0].tolist(), worths)
        ]

    def _shares_to_branch(self, states: list[State], chances: Floats) -> Floats:
        """Less once a game is as good as decided: its lines then all end alike."""
        if self._method.imitation:
            return np.ones_like(chances)
        stakes = (10 * chances * (1 - chances)).clip(LEAST_STAKE, 1)
        shares = self._branching[[state.chooser for state in states]] * stakes
        return np.where([state.purpose in ALWAYS_COMPARED for state in states], 1, shares)

    def _draw(self, scores: Floats, choices: Indices, shares: Floats) -> tuple[Indices, Indices]:
        """The decisions to branch at; for each, the choice, then its rivals, then -1."""
        gaps = ((scores.max(axis=1, keepdims=True) - scores) / RIVALS_HEAT).clip(max=WIDEST_GAP)
        odds = np.where(np.isfinite(scores), self._chance.gumbel(size=scores.shape) - gaps, -np.inf)
        doubted = odds.argmax(axis=1) != choices
        kept = np.flatnonzero(doubted & (self._chance.random(len(odds)) < shares))
        odds[np.arange(len(odds)), choices] = np.inf
        odds = np.pad(odds[kept], ((0, 0), (0, MOST_TRIED)), constant_values=-np.inf)
        tried = np.argsort(-odds, axis=1)[:, :MOST_TRIED]
        tried[np.take_along_axis(odds, tried, axis=1) == -np.inf] = -1
        if not self._method.imitation:
            tried[:, 1 + OWN_RIVALS :] = -1
        return kept, tried

    def _try(self, line: Line, indices: list[int], worths: Floats) -> list[Line]:
        if self._method.imitation:
            worths[: len(indices)] = expert_worths(line.state, indices)
            return []
        seat = line.state.chooser
        rivals = [Line(line.state, line.game, line.turn, seat) for _index in indices[1:]]
        for rival, index in zip(rivals, indices[1:], strict=True):
            rival.answer(index)
        for column, one in enumerate([line, *rivals]):
            one.owe(seat, worths[column : column + 1])
        return rivals

    def _experience(self, ends: Floats) -> Experience:
        steps = self._steps
        later = hindsight([one.players for one in steps], [one.outlooks for one in steps], ends)
        experience = pooled([step.experience for step in steps])
        seen = np.concatenate([one[step.kept] for step, one in zip(steps, later, strict=True)])
        judged = ~experience.tried[:, :1]
        seen += judged * (self._method.guidance / 2) * (experience.outlooks - seen)
        # Rows whose lines all tie are kept: many are sure wins, which the win chance must count.
        return experience._replace(outlooks=seen.astype(np.float32))


def _real(lines: list[Line]) -> Indices:
    return np.flatnonzero([line.rival_of is None for line in lines])


def _shares(outlooks: ArrayLike) -> Floats:
    return np.asarray(np.divide(outlooks, CERTAIN), np.float32)
