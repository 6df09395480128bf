"""dresseur bench"""

from collections.abc import Callable
from importlib.util import find_spec
from pathlib import Path
from typing import Annotated

from dresseur.cli.inputs import playable_deck
from dresseur.cli.output import CommandError, Output, print_json, progress
from dresseur.cli.usage import NUMBER, Json, Lang, argument, option
from dresseur.decks.builtin import competitive_decks
from dresseur.decks.deck import Deck
from dresseur.decks.source import lists_in
from dresseur.engine.build import is_compiled
from dresseur.i18n.messages import Domain
from dresseur.i18n.values import Number
from dresseur.lab.speed import ROUNDS, Speed, measure

_ = Domain("cli")

TIMED = {
    "decision": _("Random decision"),
    "clone": _("Clone in mid-game"),
    "redeal": _("Redeal in mid-game"),
    "batched_step": _("Batched step with its observation"),
}


def run(
    sources: Annotated[
        list[str] | None,
        argument(
            _("DECK"), _("Lists, or folders of lists. By default, the built-in competitive decks.")
        ),
    ] = None,
    games: Annotated[
        int,
        option(
            "--games", _("How many games in each round. By default 100."), NUMBER, min=1, max=10_000
        ),
    ] = 100,
    json: Json = False,
    lang: Lang = "en",
) -> None:
    competitive = [deck.name for deck in competitive_decks()]
    decks = [deck for source in sources or competitive for deck in _decks(source, lang)]
    with progress(ROUNDS) as advance:
        speed = measure(decks, games, advance, _batched(decks))
    lists = min(len(decks), games + 1)
    if json:
        print_json(_as_json(speed, lists))
    else:
        _report(Output(lang), speed, lists)


def _batched(decks: list[Deck]) -> Callable[[], int] | None:
    if find_spec("numpy") is None:
        return None
    from dresseur.rl.timing import random_steps

    return random_steps(decks)


def _decks(source: str, lang: str) -> list[Deck]:
    """In a folder, a list that cannot be played is named and passed over."""
    if not Path(source).is_dir():
        return [playable_deck(source, "open", lang)]
    decks = []
    for path in lists_in(Path(source)):
        try:
            decks.append(playable_deck(str(path), "open", lang))
        except CommandError as error:
            Output(lang, errors=True).say(error.text(lang), "yellow")
    if not decks:
        raise CommandError(
            _("The folder {path} holds no .txt list that can be played.", path=source)
        )
    return decks


def _as_json(speed: Speed, lists: int) -> dict[str, object]:
    step = speed.hearts_step
    times = {name: getattr(speed, name) for name in TIMED}
    return {
        "compiled": is_compiled(),
        "lists": lists,
        **{f"{name}_us": time and round(time * 1e6, 3) for name, time in times.items()},
        "hearts_step_us": step and round(step * 1e6, 3),
        **{
            f"{name}_steps": step and time and round(time / step, 2) for name, time in times.items()
        },
        "game_bytes": speed.game_bytes,
        "first_decision_s": round(speed.first_decision, 3),
    }


def _report(out: Output, speed: Speed, lists: int) -> None:
    build = _("compiled") if is_compiled() else _("pure Python")
    out.say(
        _(
            "Build: {build}. Lists: {lists}. Best of {rounds} rounds of {decisions} decisions.",
            build=build,
            lists=lists,
            rounds=ROUNDS,
            decisions=speed.decisions,
        ),
        "bold",
    )
    step = speed.hearts_step
    times = [(name, getattr(speed, key)) for key, name in TIMED.items() if getattr(speed, key)]
    if step:
        times.append((_("A step of OpenSpiel's hearts"), step))
    rows: list[list[object]] = [["", "µs", _("hearts steps") if step else ""]]
    rows += [
        [name, Number(time * 1e6, 2), Number(time / step, 1) if step else ""]
        for name, time in times
    ]
    out.table(rows, heading=True, figures=True)
    out.say(_("Memory of a game in mid-game: {size} kB.", size=Number(speed.game_bytes / 1000, 1)))
    out.say(
        _(
            "From the start of a process to its first decision: {time} s.",
            time=Number(speed.first_decision, 2),
        )
    )
    if not step:
        out.say(_("To compare with OpenSpiel: pip install open-spiel"), "dim")
