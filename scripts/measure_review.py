"""Measures game review, for the figures of docs/review.md.

    python scripts/measure_review.py LISTS --plants PLANTS --logs LOGS --out results.jsonl

LISTS is a folder of deck lists, PLANTS one that plant_mistakes.py has filled, and LOGS one of Live
logs. Each result is added to the file as it comes, so a run can be stopped and taken up again, with
more games or only some `--parts`.
"""

from __future__ import annotations

import argparse
import json
import statistics
import time
import tomllib
from collections.abc import Callable, Iterator
from contextlib import closing
from pathlib import Path
from typing import Any, NamedTuple

from plant_mistakes import COSTLY, Pairing, planted_numbers

from dresseur import Game
from dresseur.bots.network.instinct import load_network
from dresseur.lab.workers import Processes, Workers
from dresseur.live_import.importing import import_log
from dresseur.records.files import read_record
from dresseur.records.record import Player, Record, Start
from dresseur.records.recording import Recording
from dresseur.review import analyse, review_game
from dresseur.review.luck import luck_by_step
from dresseur.review.timeline import Timeline, script_of

Result = dict[str, Any]

BOTS = ("gentle", "greedy", "expert", "master")
POSITIONS = Path(__file__).parents[1] / "tests" / "bots" / "positions"


class Task(NamedTuple):
    part: str
    name: str  # a game's number, or a file
    lists: list[Path]
    plants: Path

    def played_by(self, bot: str) -> Record:
        pairing = Pairing(int(self.name), self.lists)
        return pairing.play_on(pairing.new_game(), bot)

    def stored(self, kind: str) -> bytes:
        return (self.plants / f"{self.name}.{kind}.json").read_bytes()


def summary(record: Record) -> Result:
    review = review_game(record)
    return {
        "errors": [play.error for play in review.players],
        "mistakes": [[one.step, one.seat, one.turn, one.loss] for one in review.mistakes],
    }


def untouched(task: Task) -> Result:
    return summary(read_record(task.stored("untouched")))


def planted(task: Task) -> Result:
    plant: Result = json.loads(task.stored("plant"))
    return plant | summary(read_record(task.stored("planted")))


def luck(task: Task) -> Result:
    timeline = Timeline(script_of(task.played_by("greedy")))
    return {"luck": [sum(luck_by_step(load_network(), timeline, seat)) for seat in (0, 1)]}


def missed_win(task: Task) -> Result:
    position = tomllib.loads(Path(task.name).read_text("utf-8"))
    del position["solution"]
    recording = Recording(Start("1", position=position))
    recording.choose([str(option) for option in recording.game.decision.options].index("end"))
    mistakes = review_game(recording.record((Player(), Player()))).mistakes
    game = Game.from_position(position)
    turn = game.turn
    while not game.over and game.turn == turn:
        game.choose(analyse(game, 0).best)
    return {
        "told": any(one.missed_win and one.step == 1 for one in mistakes),
        "won": game.result is not None and game.result.winner == 0 and game.turn == turn,
    }


def real_log(task: Task) -> Result:
    start, times = time.process_time(), []
    record = import_log(Path(task.name).read_bytes())[0]
    review = review_game(record, watch=lambda _: times.append(time.process_time() - start))
    return {"graph": times[0], "review": review.as_json() | {"chances": None, "turns": None}}


def measure(task: Task) -> Result:
    parts: dict[str, Callable[[Task], Result]] = {
        "master": untouched,
        "planted": planted,
        "luck": luck,
        "wins": missed_win,
        "logs": real_log,
    }
    start = time.process_time()
    if task.part in parts:
        result = parts[task.part](task)
    else:
        result = summary(task.played_by(task.part))
    return {"part": task.part, "name": task.name, "seconds": time.process_time() - start} | result


def interval(values: list[float], scale: int = 1) -> str:
    error = 1.96 * statistics.stdev(values) / len(values) ** 0.5 if len(values) > 1 else 0
    return f"{scale * statistics.mean(values):.2f} ± {scale * error:.2f} (n = {len(values)})"


def is_among_worst(plant: Result) -> bool:
    own = sorted((m for m in plant["mistakes"] if m[1] == plant["seat"]), key=lambda m: -m[3])
    return plant["step"] in [step for step, *_rest in own[:3]]


def lines(results: list[Result]) -> Iterator[str]:
    def of(part: str) -> list[Result]:
        return [result for result in results if result["part"] == part]

    if plants := of("planted"):
        yield f"Planted, among the three worst: {sum(map(is_among_worst, plants))} of {len(plants)}"
        lasting = [plant for plant in plants if plant["cost_as_played"] >= COSTLY]
        yield f"The same, if not repaired: {sum(map(is_among_worst, lasting))} of {len(lasting)}"
    for bot in filter(of, BOTS):
        yield f"{bot}: error a player {interval([sum(g['errors']) / 2 for g in of(bot)], 100)}"
        yield f"{bot}: mistakes a player {interval([len(g['mistakes']) / 2 for g in of(bot)])}"
    for seat in (0, 1) if of("luck") else ():
        yield f"Luck of seat {seat}: {interval([game['luck'][seat] for game in of('luck')], 100)}"
    for key in ("told", "won") if of("wins") else ():
        yield f"Wins {key}: {sum(position[key] for position in of('wins'))} of {len(of('wins'))}"
    for key in ("graph", "seconds") if of("logs") else ():
        times = [log[key] for log in of("logs")]
        yield f"Logs, {key}: median {statistics.median(times):.1f}, at most {max(times):.1f} CPU s"
    yield f"In all, {sum(result['seconds'] for result in results) / 60:.1f} CPU-minutes"


def main() -> None:
    every = [*BOTS, "planted", "luck", "wins", "logs"]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("lists", type=Path)
    parser.add_argument("--plants", type=Path, required=True)
    parser.add_argument("--logs", type=Path)
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--parts", nargs="*", choices=every, default=every)
    parser.add_argument("--jobs", type=int, default=1)
    parser.add_argument("--out", type=Path, required=True)
    asked = parser.parse_args()
    names = {
        "wins": sorted(POSITIONS.glob("*.toml")),
        "logs": sorted(asked.logs.glob("*.txt")) if asked.logs else [],
    }
    numbers = planted_numbers(asked.plants)[: asked.games]
    lists = sorted(asked.lists.glob("*.txt"))
    asked.out.touch()
    results = [json.loads(line) for line in asked.out.read_text("utf-8").splitlines()]
    done = {(result["part"], result["name"]) for result in results}
    tasks = [
        Task(part, name, lists, asked.plants)
        for part in asked.parts
        for name in map(str, names.get(part, numbers))
        if (part, name) not in done
    ]
    with closing(Processes(asked.jobs) if asked.jobs > 1 else Workers()) as workers:
        for result in workers.map(measure, tasks):
            results.append(result)
            with asked.out.open("a", encoding="utf-8") as file:
                print(json.dumps(result), file=file)
    print(*lines(results), sep="\n")


if __name__ == "__main__":
    main()
