"""Plays games of master, and plants a costly choice in each, for measure_review.py.

    python scripts/plant_mistakes.py LISTS --games 200 --out FOLDER

For each game, FOLDER gets its record, the record with the plant, and what was planted. A game in
which no costly choice is found is passed over. A run can be stopped and taken up again.

instinct plays the rollouts that price a choice, and master sometimes repairs what instinct does
not. So each plant is priced again, with the moves that master went on to make in both games.
"""

from __future__ import annotations

import argparse
import json
import random
from contextlib import closing
from itertools import count
from pathlib import Path
from typing import NamedTuple

from dresseur import Deck
from dresseur.api.game import state_of
from dresseur.bots import make_bot, move
from dresseur.bots.network.instinct import load_network
from dresseur.lab.workers import Processes, Workers
from dresseur.records.files import write_record
from dresseur.records.record import Player, Record, Start
from dresseur.records.recording import Recording
from dresseur.review.rollouts import Horizon, Trial, gap_between, tried
from dresseur.review.timeline import Timeline, script_of

COSTLY = 0.15
TO_THE_END = Horizon(1000, 1000)
# A choice to plant must stay costly through each batch. The last alone gives its cost.
ROLLOUTS = (range(10), range(10, 50), range(50, 200))
MOST_TRIES = 60
TRIES_AT_ONCE = 10


class Candidate(NamedTuple):
    step: int
    option: int
    cost: float = 0.0


class Pairing(NamedTuple):
    """The same number gives every bot the same two lists and the same deal."""

    number: int
    lists: list[Path]

    def new_game(self) -> Recording:
        paths = random.Random(str(self.number)).sample(self.lists, 2)
        deck, other = ([card.id for card in Deck.load(str(path))] for path in paths)
        return Recording(Start(f"{self.number + 1:x}", (deck, other)))

    def play_on(self, recording: Recording, bot: str) -> Record:
        bots = [make_bot(bot, self.number + seat) for seat in (0, 1)]
        while not recording.game.over:
            recording.choose(move(bots[recording.game.decision.seat], recording.game))
        return recording.record((Player(), Player()))


def still_costly(timeline: Timeline, candidates: list[Candidate], deals: range) -> list[Candidate]:
    trials = []
    for step, option, _cost in candidates:
        dilemma, played = timeline.dilemma(step), timeline.choices[step] or 0
        trials.append(Trial(dilemma, [(dilemma.move(played),), (dilemma.move(option),)], deals))
    costs = [gap_between(*table).mean for table in tried(load_network(), trials, TO_THE_END)]
    priced = (one._replace(cost=cost) for one, cost in zip(candidates, costs, strict=True))
    return [one for one in priced if one.cost >= COSTLY]


def costly_choice(record: Record, chance: random.Random) -> Candidate | None:
    """By whole games played out. Candidates are drawn at random, so that the review's own
    estimates have no say in which is planted.
    """
    timeline = Timeline(script_of(record), seed=1)
    others = {
        step: [index for index in range(len(state.options)) if index != timeline.choices[step]]
        for step, state in enumerate(timeline.states[:-1], start=1)
        if state.turn and len(state.options) > 1
    }
    steps = chance.sample(list(others), min(MOST_TRIES, len(others)))
    drawn = [Candidate(step, chance.choice(others[step])) for step in steps]
    *sieves, measure = ROLLOUTS
    for start in range(0, len(drawn), TRIES_AT_ONCE):
        candidates = drawn[start : start + TRIES_AT_ONCE]
        for deals in sieves:
            candidates = still_costly(timeline, candidates, deals)
        for candidate in candidates:
            if confirmed := still_costly(timeline, [candidate], measure):
                return confirmed[0]
    return None


def cost_as_played(untouched: Record, planted: Record, found: Candidate) -> float:
    timelines = [Timeline(script_of(record), seed=1) for record in (untouched, planted)]
    plans = [timeline.plan(found.step) for timeline in timelines]
    if all(len(plan) == 1 for plan in plans):
        return found.cost
    trial = Trial(timelines[0].dilemma(found.step), plans, ROLLOUTS[-1])
    return gap_between(*tried(load_network(), [trial], TO_THE_END)[0]).mean


def planted(pairing: Pairing) -> dict[str, bytes]:
    """Files by name, or none."""
    number, recording = pairing.number, pairing.new_game()
    untouched = pairing.play_on(recording, "master")
    found = costly_choice(untouched, random.Random(number))
    if found is None:
        return {}
    recording.rewind(found.step - 1)
    plant = {
        "step": found.step,
        "seat": state_of(recording.game).chooser,
        "move": str(recording.game.decision.options[found.option]),
        "cost": found.cost,
    }
    recording.choose(found.option)
    record = pairing.play_on(recording, "master")
    plant["cost_as_played"] = cost_as_played(untouched, record, found)
    return {
        f"{number}.untouched.json": write_record(untouched),
        f"{number}.planted.json": write_record(record),
        f"{number}.plant.json": json.dumps(plant).encode(),
    }


def planted_numbers(folder: Path) -> list[int]:
    return sorted(int(path.name.split(".")[0]) for path in folder.glob("*.plant.json"))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("lists", type=Path)
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--jobs", type=int, default=1)
    parser.add_argument("--out", type=Path, required=True)
    asked = parser.parse_args()
    asked.out.mkdir(exist_ok=True)
    lists = sorted(asked.lists.glob("*.txt"))
    first = max(planted_numbers(asked.out), default=-1) + 1
    with closing(Processes(asked.jobs) if asked.jobs > 1 else Workers()) as workers:
        games = workers.map(planted, (Pairing(number, lists) for number in count(first)))
        while len(planted_numbers(asked.out)) < asked.games:
            for name, data in next(games).items():
                (asked.out / name).write_bytes(data)


if __name__ == "__main__":
    main()
