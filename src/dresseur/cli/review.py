"""dresseur review"""

from __future__ import annotations

from collections.abc import Callable
from contextlib import ExitStack, closing
from pathlib import Path
from typing import Annotated, Final

from dresseur.cli.inputs import file_or_input, playable_deck
from dresseur.cli.output import FAILED, CommandError, Output, print_json, progress
from dresseur.cli.reporting import Html, check_destination
from dresseur.cli.studying import Jobs
from dresseur.cli.usage import NUMBER, Json, Lang, argument, option
from dresseur.i18n.file_errors import cannot_write
from dresseur.i18n.messages import Domain, Listed
from dresseur.lab.workers import Processes, Workers, all_cores
from dresseur.live_import.importing import import_log
from dresseur.live_import.log import LogError
from dresseur.live_import.parse.several import separate_logs
from dresseur.records import files
from dresseur.records.record import Record, RecordError
from dresseur.review import report
from dresseur.review.findings import Review
from dresseur.review.reviewing import ReviewProgress, review_game
from dresseur.wording.viewpoint import filled

_ = Domain("review")

DECK: Final = _("DECK")
_BAR: Final = 20
_FIRST_LOOK: Final = _("A mistake may cost more than the graph shows, which is only a first look.")


def run(
    source: Annotated[
        str,
        argument(_("FILE"), _("A saved game, a log of Pokémon TCG Live, or - for standard input.")),
    ],
    deck: Annotated[
        str | None, option("--deck", _("For a log, the list of the player who exported it."), DECK)
    ] = None,
    opponent: Annotated[
        str | None, option("--opponent", _("For a log, the opponent's list."), DECK)
    ] = None,
    seed: Annotated[
        int, option("--seed", _("Another seed judges on other deals. By default 0."), NUMBER)
    ] = 0,
    jobs: Jobs = None,
    json: Json = False,
    html: Html = None,
    lang: Lang = "en",
) -> None:
    page = None if html is None else Path(html)
    if page is not None:
        check_destination(page)
    out = Output(lang)
    try:
        record = _record(file_or_input(source, RecordError, files.MAX_BYTES), deck, opponent, lang)
        names = [
            player.name or player.bot or _("Player {number}", number=seat + 1).text(lang)
            for seat, player in enumerate(record.players)
        ]
        if names[0] == names[1]:
            names = [f"{name} {seat + 1}" for seat, name in enumerate(names)]
        graph = (lambda first: None) if json else (lambda first: _show_graph(out, first, names))
        review = _reviewed(record, seed, jobs or all_cores(), graph)
    except (LogError, RecordError) as error:
        raise CommandError(error.message) from None
    try:
        if json:
            print_json(review.as_json(lang))
        else:
            _show(out, review, names)
    finally:
        if page is not None:
            _save(page, review, names, lang)


def _record(data: bytes, deck: str | None, opponent: str | None, lang: str) -> Record:
    if not files.is_record(data):
        if len(separate_logs(data)) > 1:
            raise CommandError(_("This text holds several games. Review them one at a time."))
        lists = [one and playable_deck(one, "open", lang) for one in (deck, opponent)]
        return import_log(data, [one or None for one in lists])[0]
    if deck or opponent:
        raise CommandError(_("A saved game holds its lists: --deck and --opponent are for a log."))
    return files.read_record(data)


def _reviewed(
    record: Record, seed: int, jobs: int, graph: Callable[[ReviewProgress], None]
) -> Review:
    with ExitStack() as stack:
        workers = stack.enter_context(closing(Processes(min(jobs, 8)) if jobs > 1 else Workers()))
        bars: list[Callable[[], None]] = []

        def watch(state: ReviewProgress) -> None:
            if state.done:
                bars[0]()
            else:
                graph(state)
                bars.append(stack.enter_context(progress(state.total)))

        return review_game(record, seed, workers, watch)


def _show_graph(out: Output, graph: ReviewProgress, names: list[str]) -> None:
    out.say(_("{first} against {second}", first=names[0], second=names[1]), "bold")
    out.say()
    out.say(filled(report.CHANCE, name=names[0]), "bold cyan")
    # A turn's last move already shows the next turn, so this is the chance as each one starts.
    starts = dict(reversed(list(zip(graph.turns, graph.chances, strict=True))))
    rows = [(_("Turn {turn}", turn=turn), starts[turn]) for turn in sorted(starts) if turn]
    block = "█" if out.console.encoding.startswith("utf") else "#"
    out.table(
        [
            [
                when,
                report.percent(chance),
                out.styled((block * round(_BAR * chance)).ljust(_BAR, "."), "green"),
            ]
            for when, chance in [*rows, (_("End"), graph.chances[-1])]
        ],
        figures=True,
    )


def _show(out: Output, review: Review, names: list[str]) -> None:
    if review.turning_points:
        out.say()
        out.say(report.TURNING_POINTS, "bold cyan")
    for point in review.turning_points:
        out.say(report.turning_heading(point, names[point.seat]), "bold")
        out.say(Listed(["  ", point.story.words], ""))
    out.say()
    out.say(report.MISTAKES, "bold cyan")
    for mistake in review.mistakes:
        out.say(report.mistake_heading(mistake, names[mistake.seat]), "bold red")
        moves = Listed([move.words for move in mistake.line], "\n")
        out.table(
            [
                [report.PLAYED, mistake.played_label.words],
                [report.BETTER, moves],
                ["", mistake.reason.words],
            ]
        )
    if review.mistakes:
        out.say(_FIRST_LOOK, "dim")
    else:
        out.say(report.NO_MISTAKE)
    out.say()
    rows: list[list[object]] = [
        [name, report.points(play.error), report.points(play.luck, signed=True)]
        for name, play in zip(names, review.players, strict=True)
    ]
    out.table([[report.UNIT, report.ERROR, report.LUCK], *rows], heading=True, figures=True)
    out.say()
    for note in (report.ABOUT, *(note.words for note in review.notes)):
        out.say(note, "dim")


def _save(path: Path, review: Review, names: list[str], lang: str) -> None:
    from dresseur.review.html import as_page

    try:
        path.write_text(as_page(review, names, lang), "utf-8", errors="replace")
    except OSError as error:
        raise CommandError(cannot_write(path, error), FAILED) from None
    Output(lang, errors=True).say(_("The review is in {path}.", path=path))
