"""Trains the shipped network on a league of tournament lists. See docs/training.md.

    python scripts/train_network.py ../shared --from WEIGHTS --out FILE --minutes 60

The same command resumes a run that was stopped. It reads lists only, never results.
"""

import argparse
import json
import re
from collections import defaultdict
from contextlib import closing, suppress
from pathlib import Path

from dresseur import Deck
from dresseur.bots.network.weights import read_weights
from dresseur.decks.builtin import built_in_decks
from dresseur.decks.fields import Field
from dresseur.decks.problems import DeckError
from dresseur.lab.cluster import Cluster
from dresseur.lab.workers import Processes, all_cores
from dresseur.training.curricula import Friendlies, League
from dresseur.training.learner import Learner, Settings, share_cores
from dresseur.training.progress import Progress, saved_progress
from dresseur.training.rounds import train
from dresseur.training.self_play import Cards, Method

# decks/standard-more is for measuring, though many of its lists are also in results/lists.jsonl.
FOLDERS = {"decks/standard": 0.5, "decks/older": 0.05, "decks/starter": 0.05, "mark-f/lists": 0.05}
STRAY_SHARE = 0.05  # of a tournament list that is of no archetype
BUILT_IN_SHARE = 0.5  # of one outside the field
LEARNERS_DECKS = "learners' decks"

Archetypes = dict[str, tuple[list[Cards], float]]


def archetypes(reference: Path) -> Archetypes:
    """Lists by archetype, with its share of the games: more for those that are much played."""
    lists = defaultdict(list)
    for line in (reference / "results/lists.jsonl").read_text("utf-8").splitlines():
        row = json.loads(line)
        with suppress(DeckError):
            lists[row["archetype"]].append(Deck.parse(row["list"]))
    strays = lists.pop("unknown", [])
    found = {name: (decks, len(decks) ** 0.7 / 8) for name, decks in lists.items()}
    found |= {f"unknown/{n}": ([deck], STRAY_SHARE) for n, deck in enumerate(strays)}
    for folder, share in FOLDERS.items():
        for path in sorted((reference / folder).glob("*.txt")):
            with suppress(DeckError):
                found[f"{folder}/{path.stem}"] = [Deck.load(path)], share
    for member in Field.load("standard").members:
        found[f"field/{member.deck.name.lower()}"] = [member.deck], 1.1 * member.weight**0.5
    for name in built_in_decks():
        if f"field/{name}" not in found:
            found[f"built-in/{name}"] = [Deck.load(name)], BUILT_IN_SHARE
    playable = {
        name: ([tuple(deck) for deck in decks if len(deck) == 60], share)
        for name, (decks, share) in found.items()
    }
    return {name: entry for name, entry in playable.items() if entry[0]}


def weak_lists(found: Archetypes) -> dict[str, list[Cards]]:
    """By kind, those that are a fair match for each other."""
    kinds = {
        LEARNERS_DECKS: [
            f"built-in/{deck.name}" for deck in built_in_decks().values() if deck.for_learners
        ],
        "ex Battle Decks": [name for name in found if name.startswith("decks/starter/")],
    }
    return {
        kind: lists
        for kind, names in kinds.items()
        if (lists := [found[name][0][0] for name in names if name in found])
    }


def arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("reference", type=Path)
    parser.add_argument("--from", dest="start", type=Path, help="default: from nothing")
    parser.add_argument("--out", type=Path, required=True)
    parser.add_argument("--minutes", type=float, required=True)
    parser.add_argument("--without", default="$^", help="a pattern: archetypes to keep out")
    parser.add_argument("--favour", nargs="*", default=[], metavar="PATTERN=FACTOR")
    parser.add_argument("--friendlies", type=float, default=0.25, help="their share of the games")
    parser.add_argument("--jobs", type=int, default=all_cores())
    parser.add_argument(
        "--guidance", type=float, default=Method().guidance, help="see Method, from 0 to 1"
    )
    parser.add_argument("--imitation", action="store_true", help="see Method")
    parser.add_argument("--scheduler")
    parser.add_argument("--seed", type=int, default=0)
    for name, default in Settings._field_defaults.items():
        parser.add_argument(f"--{name.replace('_', '-')}", type=type(default), default=default)
    return parser.parse_args()


def curriculum(asked: argparse.Namespace) -> Friendlies:
    kept = {n: a for n, a in archetypes(asked.reference).items() if not re.search(asked.without, n)}
    shares = {name: share for name, (_lists, share) in kept.items()}
    for pattern, factor in (favour.split("=") for favour in asked.favour):
        shares |= {n: share * float(factor) for n, share in shares.items() if re.search(pattern, n)}
    league = League(
        [lists for lists, _share in kept.values()],
        [*shares.values()],
        Method(asked.guidance, asked.imitation),
    )
    kinds = [*weak_lists(kept).values()]
    donors = [lists[0] for lists, _share in kept.values()]
    return Friendlies(league, asked.friendlies, kinds, donors)


def main() -> None:
    asked = arguments()
    share_cores()
    resumed = saved_progress(asked.out)
    start = asked.out if resumed else asked.start
    progress = resumed or Progress()
    settings = Settings(*(getattr(asked, name) for name in Settings._fields))
    learner = Learner(read_weights(start) if start else None, settings, asked.seed)
    workers = Cluster(asked.scheduler) if asked.scheduler else Processes(asked.jobs)
    seconds = 60 * asked.minutes
    with closing(workers):
        for losses in train(
            learner, curriculum(asked), workers, asked.out, progress, seconds, asked.seed
        ):
            latest = [point.score for point in progress.curve[-6:]]
            print(
                f"{progress.seconds:.0f} s, {progress.games} games,",
                f"{progress.decisions} decisions:",
                *(f"{name} {value:.4f}" for name, value in losses._asdict().items()),
                f"against greedy {sum(latest) / max(1, len(latest)):.1%}",
                flush=True,
            )


if __name__ == "__main__":
    main()
