"""What all studies share: which games to play, and what they have shown so far."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING, Final, NamedTuple

from dresseur.api.card import Card
from dresseur.bots.loading import BOT_NAMES, network_of
from dresseur.decks.builtin import built_in_decks
from dresseur.decks.deck import Deck
from dresseur.decks.live import section
from dresseur.i18n.messages import Domain, Listed, Text
from dresseur.lab.bot_names import carry_weights
from dresseur.lab.games import MATCH_LENGTHS, Matchup, Outcome, derived_seed
from dresseur.lab.running import Series, outcomes
from dresseur.lab.tally import Tally
from dresseur.lab.usage import Usage
from dresseur.lab.workers import Workers

if TYPE_CHECKING:
    from dresseur.bots.network.network import Network

_ = Domain("lab")

_PASTED: Final = _("pasted list")


class Entrant(NamedTuple):
    name: str  # for JSON and CSV
    title: Text
    cards: tuple[Card, ...]

    @staticmethod
    def of(name: str, title: Text, cards: Iterable[Card]) -> Entrant:
        """Sorted, so that the order of a list's lines changes no game."""
        return Entrant(
            name, title, tuple(sorted(cards, key=lambda card: (section(card), card.name, card.id)))
        )

    @staticmethod
    def of_deck(deck: Deck) -> Entrant:
        """With the title of the built-in deck that it is, or else its own name."""
        built_in = built_in_decks().get(deck.name)
        if built_in is not None and deck == Deck.parse(built_in.text()):
            return Entrant.of(deck.name, built_in.title, deck)
        return Entrant.of(deck.name or "-", Listed([deck.name]) if deck.name else _PASTED, deck)


class Pilot(NamedTuple):
    """A list in the hands of a bot."""

    entrant: Entrant
    bot: str
    in_field: bool = False


class Contest(NamedTuple):
    """One matchup of a study."""

    entrants: tuple[Entrant, Entrant]
    matchup: Matchup
    tally: Tally
    usages: tuple[Usage, ...] = ()  # by seat, if it is watched


class Study:
    """Games to play, in rounds that may each depend on those before, and their results.

    In best of three, its counts of games are counts of matches.
    """

    def __init__(self, bots: Sequence[str], seed: int, best_of: int = 1) -> None:
        if best_of not in MATCH_LENGTHS:
            raise ValueError(f"best_of is one of {MATCH_LENGTHS}, not {best_of!r}")
        self.bots = tuple(bots)
        self.seed = seed
        self.best_of = best_of
        self.series: list[Series] = []  # those of the round under way
        self.groups: list[list[Contest]] = []  # one for each series
        self.contests: list[Contest] = []  # of every round
        self.usage: dict[Pilot, Usage] = {}
        self.games = 0
        self.planned = 0  # it falls when games turn out to be needless
        self._networks: dict[str, Network] = {}

    def play(self, workers: Workers) -> Iterator[int]:
        """Yields the number of games played so far. A report can be made wherever it stops."""
        self._networks = carry_weights(self.bots, workers)
        for series in self.rounds():
            for index, together in outcomes(series, workers):
                self.add(index, together)
                yield self.games

    def untrained(self, bot: str, cards: Iterable[Card]) -> list[Card]:
        """Those that the bot's network, as it played, had hardly trained on."""
        network = network_of(bot) if bot in BOT_NAMES else self._networks.get(bot)
        return [] if network is None else network.untrained_among(cards)

    def rounds(self) -> Iterator[list[Series]]:
        """The next is asked for once all the outcomes of a round have been added."""
        yield self.series

    def add(self, index: int, together: tuple[Outcome, ...]) -> None:
        for contest, outcome in zip(self.groups[index], together, strict=True):
            self.games += 1
            contest.tally.add(outcome)
            for game in outcome.games:
                for seat, seen in enumerate(game.sightings):
                    contest.usages[seat].add(seen, abs(seat - game.score))

    @property
    def errors(self) -> int:
        return sum(contest.tally.errors for contest in self.contests)

    def failures(self) -> Iterator[tuple[Contest, Outcome]]:
        return ((contest, one) for contest in self.contests for one in contest.tally.failures)

    def samples(self) -> list[tuple[Contest, Outcome]]:
        """Games to replay: each matchup's first win, loss, tie and failure."""
        return [
            (contest, outcome)
            for contest in self.contests
            if contest.matchup.watched and not contest.matchup.in_place
            for outcome in (
                *filter(None, map(contest.tally.samples.get, (0, 1, None))),
                *contest.tally.failures[:1],
            )
        ]

    def _contest(
        self,
        a: Pilot,
        b: Pilot,
        key: Sequence[object],
        *,
        watched: bool = True,
        in_place: bool = False,
    ) -> Contest:
        """Contests with one `key` share their seeds; any others are independent."""
        seed = derived_seed(self.seed, *key)
        decks = a.entrant.cards, b.entrant.cards
        matchup = Matchup(decks, (a.bot, b.bot), seed, self.best_of, watched, in_place)
        usages = tuple(self.usage.setdefault(one, Usage()) for one in (a, b) if watched)
        self.contests.append(Contest((a.entrant, b.entrant), matchup, Tally(), usages))
        return self.contests[-1]

    def _plan(self, group: list[Contest], games: int, start: int = 0) -> None:
        self.groups.append(group)
        self.series.append(Series(tuple(contest.matchup for contest in group), games, start))


def shares(games: int, weights: Sequence[float]) -> list[int]:
    """Games by weight, two at a time so that each side starts as often, and two at least."""
    twos = (games + 1) // 2
    given = [max(1, int((twos - len(weights)) * weight)) for weight in weights]
    for _left in range(twos - sum(given)):
        given[max(range(len(given)), key=lambda n: twos * weights[n] - given[n])] += 1
    return [2 * share for share in given]


def told_apart(entrants: Sequence[Entrant]) -> list[Entrant]:
    """Namesakes are given their rank."""
    names = Counter(one.name for one in entrants)
    return [
        one._replace(name=f"{one.name} ({n})", title=Listed([one.title, f"({n})"], " "))
        if names[one.name] > 1
        else one
        for n, one in enumerate(entrants, start=1)
    ]
