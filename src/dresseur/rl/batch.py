# mypyc: skip
"""Many games stepped in one call."""

from collections.abc import Iterable, Sequence
from random import Random

import numpy as np
from numpy.typing import ArrayLike, NDArray

from dresseur import Game, IllegalMoveError
from dresseur.api.game import state_of
from dresseur.bots import Bot
from dresseur.encoding.observations import observe_deciders
from dresseur.engine.state import State
from dresseur.rl import layout, stepping, version_1
from dresseur.rl.encoding import OPTION_COUNT, option_index, write_all
from dresseur.rl.observing import DeckLike, Sheet, cards_of
from dresseur.rl.opponents import BotLike, bot_for, reply
from dresseur.rl.versions import version_numbered

MASKS = np.tri(layout.MAX_OPTIONS + 1, layout.MAX_OPTIONS, -1, np.bool_)  # by number of options


class Batch:
    """Many games stepped together.

    `size` games between decks drawn from `decks`. A game that ends gives way to a new one.

    The arrays are allocated once and overwritten by each step. Row i holds the `observations` and
    `masks` of the seat `seats[i]`, which is to decide. If `dones[i]`, the last step ended a game,
    `rewards[i]` has a reward for each of its seats, and the row already shows the next game.

    With `pairings`, row i always has the decks whose indices `pairings[i % len(pairings)]` gives.
    With `opponents`, seat 1 of row i is played by `opponents[i % len(opponents)]`.
    """

    def __init__(
        self,
        decks: Sequence[DeckLike],
        size: int,
        seed: int | None = None,
        *,
        rules: str = "full",
        full_information: bool = False,
        version: int = 0,
        pairings: Iterable[tuple[int, int]] = (),
        opponents: Iterable[BotLike] = (),
    ) -> None:
        self._decks = [cards_of(deck) for deck in decks]
        self._pairings = list(pairings)
        if any(number not in range(len(decks)) for pair in self._pairings for number in pair):
            raise ValueError(f"a pairing is two indices of the {len(decks)} decks")
        if isinstance(opponents, str):
            raise TypeError("opponents is a list of bots, not one name")
        self._opponents = list(opponents)
        self._version = version
        width = version_numbered(version).size
        self._rules = rules
        self._random = Random(int(seed) if isinstance(seed, np.integer) else seed)
        self._known = Sheet(size, width)
        self._full = Sheet(size, width) if full_information else None
        self.observations = self._known.lines
        self.full_observations = None if self._full is None else self._full.lines
        self.masks = np.zeros((size, layout.MAX_OPTIONS), np.bool_)
        self.seats = np.zeros(size, np.int8)
        self.rewards = np.zeros((size, 2), np.float32)
        self.dones = np.zeros(size, np.bool_)
        self._games: dict[int, Game] = {}
        self._bots: dict[int, Bot] = {}
        self._states = [self._next_game(row) for row in range(size)]
        self._observe()

    def step(self, actions: ArrayLike) -> None:
        """One action a game. If any is masked, this raises and no game moves."""
        array = np.asarray(actions)
        if array.shape != self.dones.shape or array.dtype.kind not in "iu":
            raise ValueError(f"expected {len(self.dones)} integers, one a game")
        chosen = array.tolist()
        if (index := stepping.first_illegal(self._states, chosen)) >= 0:
            raise IllegalMoveError(f"action {chosen[index]} is masked in game {index}")
        self.rewards.fill(0)
        self.dones.fill(False)
        for index, winner in self._play(chosen):
            self.dones[index] = True
            if winner >= 0:
                self.rewards[index] = (-1, 1) if winner else (1, -1)
        self._observe()

    def _play(self, actions: list[int]) -> list[tuple[int, int]]:
        """The row and the winner of each game that ends."""
        if not self._opponents:
            return stepping.step_all(self._states, actions, self._next_game)
        for row, action in enumerate(actions):
            self._games[row].choose(option_index(self._states[row], action))
        reply([*self._games.values()], [*self._bots.values()])
        ended = [(row, state.winner) for row, state in enumerate(self._states) if state.over]
        for row, _winner in ended:
            self._states[row] = self._next_game(row)
        return ended

    def _next_game(self, row: int) -> State:
        if self._pairings:
            deck, other = (self._decks[n] for n in self._pairings[row % len(self._pairings)])
        else:
            deck, other = self._random.choices(self._decks, k=2)
        game = Game(deck, other, self._random.getrandbits(64), rules=self._rules)
        if self._opponents:
            opponent = self._opponents[row % len(self._opponents)]
            self._games[row] = game
            self._bots[row] = bot_for(opponent, self._random.getrandbits(32))
            reply([game], [self._bots[row]])
        return self._next_game(row) if game.over else state_of(game)

    def _observe(self) -> None:
        self.seats[:] = seats = [state.chooser for state in self._states]
        MASKS.take(self._fill(self._known, seats, False), axis=0, out=self.masks, mode="clip")
        if self._full is not None:
            self._fill(self._full, seats, True)

    def _fill(self, sheet: Sheet, seats: list[int], full: bool) -> NDArray[np.integer]:
        """Returns the number of options in each game."""
        sheet.lines.fill(0)
        if self._version == 0:
            write_all(sheet.data, self._states, seats, full)
            return sheet.lines[:, OPTION_COUNT]
        observations = observe_deciders(self._states, hidden=full)
        version_1.fill(sheet.lines, observations)
        return observations.options.counts
