"""The win chance of each option of one decision."""

from __future__ import annotations

import operator
import secrets
from dataclasses import dataclass
from typing import Final, SupportsIndex

import numpy as np

from dresseur.api.game import Game, GameOverError, state_of
from dresseur.bots.network.instinct import load_network, think
from dresseur.bots.network.network import Network
from dresseur.i18n.messages import Domain, Text
from dresseur.review.dilemma import Dilemma, Plan
from dresseur.review.labels import MadeChoice, label
from dresseur.review.lines import ShownLine, typical_line
from dresseur.review.rollouts import NEAR, Trial, gap_between, tried
from dresseur.review.sentences import reason_for
from dresseur.review.wins import sure_win, winning_options

_ = Domain("review")

FIRST_DEALS: Final = range(8)
MORE_DEALS: Final = range(8, 40)
FINALISTS: Final = 4
LEAST_LEAD: Final = 0.005
_HAIR: Final = 0.0001
_CLOSE: Final = 0.02
_ONLY_OPTION: Final = _("There is no other option.")


@dataclass(frozen=True)
class Analysis:
    """For the seat to decide: `chances` has one for each option, and `best` is the highest.

    `line` is how the turn goes on from `best`, and `reason` how it ends.
    """

    chances: list[float]
    best: int
    line: list[Text]
    reason: Text

    def why(self, lang: str = "en") -> str:
        return self.reason.text(lang)


def analyse(game: Game, seed: SupportsIndex | None = None) -> Analysis:
    """Weighs each option on what the deciding seat knows. The game is left as it is."""
    if game.over:
        raise GameOverError("the game is over")
    number = secrets.randbits(64) if seed is None else operator.index(seed)
    return analysis_of(load_network(), Dilemma(state_of(game), number))


def reason_to_choose(game: Game, index: int) -> Text:
    """What that option leads to, on what the deciding seat knows."""
    if len(game.decision.options) == 1:
        return _ONLY_OPTION
    dilemma = Dilemma(state_of(game), 0)
    plan: Plan = (dilemma.move(index),)
    win = sure_win(dilemma, plan)
    win = win and winning_options(dilemma, win, [index]).get(index)
    return reason_for(_line(load_network(), dilemma, win or plan, is_sure=bool(win)), None)


def _line(network: Network, dilemma: Dilemma, plan: Plan, *, is_sure: bool) -> ShownLine:
    """After a draw the network plays a line on, and may miss the win that the search found."""
    line = typical_line(network, dilemma, plan)
    return line._replace(share=1) if is_sure and line.outcome.wins else line


def _length(plan: Plan) -> tuple[int, int]:
    return sum(move.purpose == "main" for move in plan), len(plan)


def analysis_of(network: Network, dilemma: Dilemma) -> Analysis:
    """An option that rests on a guessed card is left at a chance of 0."""
    state = dilemma.state
    every = range(len(state.options))
    known = [index for index in every if not dilemma.rests_on_a_guess(index)] or list(every)
    scores = think(network, [state]).scores[0]
    favourite = max(known, key=lambda index: scores[index])
    chances = dict.fromkeys(every, 0.0) | _weighed(network, dilemma, known, favourite)
    best = max(known, key=chances.__getitem__)
    plan: Plan = (dilemma.move(best),)
    if win := sure_win(dilemma, plan):
        wins = winning_options(dilemma, win, known)
        best, plan = min(wins.items(), key=lambda found: _length(found[1]))
        chances = {i: 1 if i in wins else min(chance, 1 - _HAIR) for i, chance in chances.items()}
    line = _line(network, dilemma, plan, is_sure=bool(win))
    rivals = [index for index in known if chances[index] < chances[best] - LEAST_LEAD]
    other: ShownLine | None = None
    rival: Text | None = None
    if rivals and not win:
        runner_up = max(rivals, key=chances.__getitem__)
        other = typical_line(network, dilemma, (dilemma.move(runner_up),))
        rival = label(MadeChoice(state, runner_up))
    rounded = [round(float(chances[index]), 4) for index in every]
    is_close = sum(chance > rounded[best] - _CLOSE for chance in rounded) > 1
    reason = reason_for(line, other, rival=rival, is_close=is_close)
    return Analysis(rounded, best, line.moves, reason if len(every) > 1 else _ONLY_OPTION)


def _weighed(
    network: Network, dilemma: Dilemma, options: list[int], favourite: int
) -> dict[int, float]:
    """Each option is measured from the network's favourite, which only a clear lead passes."""

    def trial(indices: list[int], deals: range) -> dict[int, np.ndarray]:
        plans = [(dilemma.move(index),) for index in indices]
        (table,) = tried(network, [Trial(dilemma, plans, deals)], NEAR)
        return dict(zip(indices, table, strict=True))

    found = trial(options, FIRST_DEALS)
    leaders = sorted(options, key=lambda index: (index != favourite, -found[index].mean()))
    for index, more in trial(leaders[:FINALISTS], MORE_DEALS).items():
        found[index] = np.append(found[index], more)
    standard = found.pop(favourite)
    base = max(float(standard.mean()), _HAIR)
    chances = {favourite: base}
    for index, own in found.items():
        lead, error = gap_between(own, standard[: len(own)])
        if lead < error + LEAST_LEAD or len(own) < len(standard):
            lead = min(lead, -_HAIR)
        chances[index] = min(max(base + lead, 0), 1)
    return chances
