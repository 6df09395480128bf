# mypyc: skip
"""Runs the network on observations: a score for each option, and a win chance."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cache, partial
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from threadpoolctl import ThreadpoolController

from dresseur.api.card import Card
from dresseur.bots.network import shape
from dresseur.bots.network.appraisal import ADVISED, APPRAISAL
from dresseur.bots.network.shape import CHOICE, HIGHEST, ONE, QUERY, WEIGHT_ONE
from dresseur.bots.network.weights import Weights
from dresseur.cards.facts import all_facts
from dresseur.encoding.card_features import features_of
from dresseur.encoding.card_rows import CARDS, KNOWN_ZONES
from dresseur.encoding.game_rows import GAME
from dresseur.encoding.observations import Bytes, Indices, Observations, Rows, cards_in
from dresseur.encoding.option_rows import OPTION
from dresseur.encoding.pokemon_rows import POKEMON
from dresseur.encoding.rows import Layout

Floats = NDArray[np.float32]

CERTAIN = 10_000
LOGIT_ONE = 512
LARGEST_LOGIT = 8 * LOGIT_ONE
_LOGITS = np.arange(-LARGEST_LOGIT, LARGEST_LOGIT + 1) / LOGIT_ONE
# A table, since exp() may differ in its last bit from one machine to another.
_CHANCES = np.rint(CERTAIN / (1 + np.exp(-_LOGITS))).astype(np.int64)
_gains = cache(shape.gains)
_TOP = slice(len(POKEMON.names), len(POKEMON.names) + shape.CARD)  # among a Pokémon's inputs
# The products are too small to share out: on a busy machine, threads make them many times slower.
_one_thread = partial(ThreadpoolController().limit, limits=1, user_api="blas")
# Having freed a block this large, glibc keeps the memory of one pass for the next.
np.empty(2**24, np.uint8)

CHANCE, WORTH = 0, 1  # the columns of an outlook
FEWEST_GAMES = 500  # with fewer, a card is still played by its features alone


class Reading(NamedTuple):
    """What the network makes of some observations, before it is asked anything."""

    observations: Observations
    slots: Floats
    context: Floats


class Network:
    """`untrained` says, by card index, whether it has hardly trained on a card."""

    def __init__(self, weights: Weights) -> None:
        self.weights = weights
        self._cards = _rounded(card_vectors(weights) * np.float32(ONE / WEIGHT_ONE), -HIGHEST)
        self._layers: dict[str, tuple[Any, Any]] = {
            name: (layer[:-1] / np.float32(WEIGHT_ONE), layer[-1] * np.float32(ONE / WEIGHT_ONE))
            for name, layer in weights.layers.items()
        }
        matrix, biases = self._layers["pokemon"]
        self._tops = self._cards @ matrix[_TOP] + biases  # what each card brings to that layer
        self.untrained = np.ones(len(self._cards), np.bool_)
        self.untrained[: len(weights.games)] = weights.games < FEWEST_GAMES
        self.untrained[0] = False  # no card

    def untrained_among(self, deck: Iterable[Card]) -> list[Card]:
        return [card for card in dict.fromkeys(deck) if self.untrained[card.facts.number + 1]]

    def read(self, observations: Observations) -> Reading:
        count = len(observations.game)
        with _one_thread():
            slots = self._slots(observations.pokemon)
            board = [
                _figures(observations.game, GAME),
                self._zones(observations.cards),
                _rounded(shape.POOLING @ slots).reshape(count, -1),
            ]
            trunk = _rounded(self._layer("board", np.concatenate(board, axis=1)))
            trunk = _rounded(trunk + self._layer("trunk", trunk))
            return Reading(observations, slots, _rounded(self._layer("context", trunk), -HIGHEST))

    def scores(self, reading: Reading, appraisals: Bytes) -> Floats:
        """A score for each option, in a line per observation that is padded with -inf.

        `appraisals` has a row for each row of options.
        """
        options = reading.observations.options
        owners = options.owners()
        inputs = [
            _figures(options.data, OPTION),
            self._cards[cards_in(options.data, OPTION)[:, 0]],
            reading.slots[owners, options.data[:, OPTION.start]],
            _figures(appraisals, APPRAISAL),
        ]
        context = reading.context[owners, : CHOICE + QUERY]
        with _one_thread():
            own = self._layer("option", np.concatenate(inputs, axis=1))
            own += context[:, :CHOICE]
            keys = _rounded(self._layer("key", _rounded(own)))
        products = np.einsum("ij,ij->i", keys, context[:, CHOICE:])
        learned = products / np.float32(ONE * ONE * shape.SCORE_DIVISOR)
        advised = appraisals[:, ADVISED].astype(np.float32)
        return options.padded(learned + shape.ADVICE_BONUS * advised, -np.inf)

    def outlooks(self, reading: Reading) -> NDArray[np.int64]:
        """A line per observation, where CERTAIN stands for 1.

        CHANCE is the observer's chance to win. WORTH also counts the margin in Prize cards, so it
        still tells moves apart when the game is as good as won or lost.
        """
        logits = self._layer("outlook", np.maximum(reading.context[:, CHOICE + QUERY :], 0))
        return chances_of(np.rint(logits * (LOGIT_ONE // ONE)).astype(np.intp))

    def _layer(self, name: str, inputs: Floats) -> Floats:
        matrix, biases = self._layers[name]
        outputs: Floats = np.matmul(inputs, matrix)
        outputs += biases
        return outputs

    def _slots(self, pokemon: Rows) -> Floats:
        """The layer of the Pokémon, summed by parts: few hold a Tool or a Special Energy."""
        matrix, _biases = self._layers["pokemon"]
        top, tool, energy = cards_in(pokemon.data, POKEMON).T
        units = _figures(pokemon.data, POKEMON) @ matrix[: _TOP.start]
        units += self._tops.take(top, axis=0)
        holders = np.flatnonzero(tool | energy)
        attached = self._cards[tool[holders]] + self._cards[energy[holders]]
        units[holders] += _rounded(attached, -HIGHEST) @ matrix[_TOP.stop :]
        slots = np.zeros((len(pokemon.counts), shape.SLOTS, shape.UNIT), np.float32)
        slots[pokemon.owners(), pokemon.data[:, POKEMON.start]] = _rounded(units)
        return slots

    def _zones(self, cards: Rows) -> Floats:
        """A small product for each observation: its zones' shares of each card, by the cards."""
        zones, copies = cards.data[:, CARDS.start :].T
        longest = cards.counts.max()
        shares = np.zeros((len(cards.counts), KNOWN_ZONES, longest), np.float32)
        cells = (cards.owners() * KNOWN_ZONES + zones) * longest + cards.positions()
        shares.ravel()[cells] = copies * shape.ZONE_SHARES.take(zones)
        # Past its own rows, an observation reads those of the next, at a share of zero.
        rows = cards.starts()[:, None] + np.arange(longest)
        vectors = self._cards.take(cards_in(cards.data, CARDS).take(rows, mode="clip"), axis=0)
        return _rounded(shares @ vectors, -HIGHEST).reshape(len(cards.counts), -1)


def chances_of(logits: Indices) -> NDArray[np.int64]:
    """From log-odds where LOGIT_ONE stands for 1."""
    return np.asarray(_CHANCES.take(logits + LARGEST_LOGIT, mode="clip"))


def card_vectors(weights: Weights) -> Floats:
    """A vector for each card of today's catalogue, at the scale of the weights."""
    columns = {name: column for column, name in enumerate(weights.feature_names)}
    later = [
        weights.features[[columns[name] for name in features_of(facts) if name in columns]].sum(0)
        for facts in all_facts()[len(weights.cards) - 1 :]
    ]
    return np.vstack([weights.cards, *later]).astype(np.float32)


def _figures(rows: Bytes, layout: Layout) -> Floats:
    figures = rows[:, layout.start :].astype(np.float32)
    figures *= _gains(layout)
    return figures.clip(np.float32(0), np.float32(HIGHEST), out=figures)


def _rounded(sums: Floats, lowest: int = 0) -> Floats:
    """Back to whole activations, in place."""
    sums.clip(np.float32(lowest), np.float32(HIGHEST), out=sums)
    return np.rint(sums, out=sums)
