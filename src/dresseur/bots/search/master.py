# mypyc: skip
"""The bot that tries the network's likeliest options before it chooses."""

from math import isqrt

import numpy as np
from numpy.typing import NDArray

from dresseur.bots.heuristics.expert import sure_win
from dresseur.bots.network.instinct import is_open, load_network, think, way_out
from dresseur.bots.network.network import WORTH, Floats, Network
from dresseur.bots.search.lookahead import Trial, outlooks_after
from dresseur.bots.search.situations import Situation
from dresseur.bots.seat import Seat, state_behind
from dresseur.engine import options as o
from dresseur.engine.state import State

Leads = NDArray[np.int64]

MOST_CANDIDATES = 5
WIDEST_GAP = 7  # in logits: an option this far behind the likeliest is not tried
DEALS = (3, 7, 14)  # rivals that fall behind are dropped between these batches
# What a rival must gain to be played, in ten-thousandths: a base, and more for each logit behind.
LEAST_LEAD = 20
LEAD_A_LOGIT = 15
MOST_GAMES = 8  # searched at once: more gain no speed, and each holds up to 70 copies


class MasterBot:
    """Searches with the shipped network, or with `network`. It has no memory."""

    def __init__(self, seed: int = 0, network: Network | None = None) -> None:
        self.seed = seed
        self.network = network or load_network()

    def choose(self, seat: Seat) -> int:
        return searched_options(self.network, [state_behind(seat)], [self.seed])[0]


def searched_options(network: Network, states: list[State], seeds: list[int]) -> list[int]:
    """The choice of the master of each seed in each game. They share the network's passes."""
    parts = (slice(start, start + MOST_GAMES) for start in range(0, len(states), MOST_GAMES))
    return [index for part in parts for index in _searched(network, states[part], seeds[part])]


def _searched(network: Network, states: list[State], seeds: list[int]) -> list[int]:
    choices = [way_out(state) for state in states]
    asked = [number for number, state in enumerate(states) if is_open(state)]
    if not asked:
        return choices
    scores = think(network, [states[number] for number in asked]).scores
    contests = [_Contest(states[n], seeds[n], line) for n, line in zip(asked, scores, strict=True)]
    for deals in DEALS:
        if undecided := [contest for contest in contests if contest.leads]:
            found = outlooks_after(network, [contest.trial(deals) for contest in undecided])
            for contest, outlooks in zip(undecided, found, strict=True):
                contest.weigh(outlooks[..., WORTH])
    for number, contest in zip(asked, contests, strict=True):
        choices[number] = contest.winner()
    return choices


class _Contest:
    """Between the favourite option and its rivals, on the same deals. A sure win has no rival."""

    def __init__(self, state: State, seed: int, scores: Floats) -> None:
        self._state = state
        self._next_deal = (seed * 1000 + state.turn) * 1000
        self._settled: dict[Situation, int] = {}
        likeliest = int(scores.argmax())
        winning = sure_win(state, seed, likeliest)
        self._favourite = likeliest if winning is None else winning
        self._bars = _bars(scores) if winning is None and state.turn > 0 else {}
        self.leads: dict[int, Leads] = {rival: np.zeros(0, np.int64) for rival in self._bars}

    def trial(self, deals: int) -> Trial:
        seeds = range(self._next_deal, self._next_deal + deals)
        self._next_deal = seeds.stop
        reply = o.verb_of(self._state.options[self._favourite]) in (o.ATTACK, o.END)
        return Trial(self._state, [self._favourite, *self.leads], seeds, reply, self._settled)

    def weigh(self, worths: Leads) -> None:
        standard, *rivals = worths
        for rival, its_worths in zip(list(self.leads), rivals, strict=True):
            leads = np.append(self.leads[rival], its_worths - standard - self._bars[rival])
            self.leads[rival] = leads
            if _mean(leads) + _error(leads) <= 0:
                del self.leads[rival]

    def winner(self) -> int:
        """The rival that most clears its bar, if any does."""
        sure = {rival: _mean(lead) - _error(lead) // 2 for rival, lead in self.leads.items()}
        return max([self._favourite, *sure], key=lambda index: sure.get(index, 0))


def _bars(scores: Floats) -> dict[int, int]:
    gaps = scores.max() - scores
    ranked = np.argsort(gaps, kind="stable")[1:MOST_CANDIDATES].tolist()
    return {
        index: LEAST_LEAD + int(LEAD_A_LOGIT * float(gaps[index]))
        for index in ranked
        if gaps[index] < WIDEST_GAP
    }


def _mean(leads: Leads) -> int:
    return int(leads.sum()) // len(leads)


def _error(leads: Leads) -> int:
    """The standard error of the mean, in whole numbers so that every machine agrees."""
    count = len(leads)
    spread = int((leads * leads).sum()) - int(leads.sum()) ** 2 // count
    return isqrt(spread // (count * (count - 1)))
