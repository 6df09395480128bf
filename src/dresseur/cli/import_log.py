"""dresseur import"""

from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from dresseur.cli.inputs import file_or_input, playable_deck
from dresseur.cli.output import BAD_INPUT, FAILED, CommandError, Output, print_json
from dresseur.cli.usage import Json, Lang, argument, option
from dresseur.decks.deck import Deck
from dresseur.i18n.messages import Domain, Text

if TYPE_CHECKING:
    from dresseur.live_import.importing import ImportedGame

_ = Domain("live")

DECK = _("DECK")


def run(
    sources: Annotated[
        list[str],
        argument(_("LOG"), _("A log exported by Pokémon TCG Live, or - for standard input.")),
    ],
    deck: Annotated[
        str | None, option("--deck", _("The list of the player who exported the log."), DECK)
    ] = None,
    opponent: Annotated[str | None, option("--opponent", _("The opponent's list."), DECK)] = None,
    data: Annotated[
        Path | None, option("--data", _("Where decks and games are saved."), _("FOLDER"))
    ] = None,
    json: Json = False,
    lang: Lang = "en",
) -> int:
    """Of several logs, one that is refused does not stop the others. The worst gives the code."""
    from dresseur.live_import import report

    decks = [None if one is None else playable_deck(one, "open", lang) for one in (deck, opponent)]
    outcomes = [(source, one) for source in sources for one in _imported(source, decks)]
    games = [game for _source, one in outcomes if isinstance(one, list) for game in one]
    if games:
        _save(games, data)
    out, documents = Output(lang), []
    for source, outcome in outcomes:
        if isinstance(outcome, list):
            documents.append(report.as_json([game.imported for game in outcome], lang))
            for game in () if json else outcome:
                _report(game, out, lang)
        elif json:
            documents.append(report.refusal_as_json(outcome, lang))
        else:
            named = _("{folder}: {cause}", folder=source[:200], cause=outcome)
            Output(lang, errors=True).say(named if len(outcomes) > 1 else outcome, "red")
    if json:
        print_json(documents if len(documents) > 1 else documents[0])
    elif len(games) > 1:
        out.say(
            _("{n} games are saved. To watch them, run dresseur and open My games.", n=len(games))
        )
    elif games:
        out.say(_("The game is saved. To watch it, run dresseur and open My games."))
    if not all(isinstance(outcome, list) for _source, outcome in outcomes):
        return BAD_INPUT
    return FAILED if any(game.imported.problems for game in games) else 0


def _imported(source: str, decks: list[Deck | None]) -> "Iterator[list[ImportedGame] | Text]":
    """For each log of a file, its games or why it is refused."""
    from dresseur.live_import.importing import import_games
    from dresseur.live_import.log import LogError
    from dresseur.live_import.parse.several import separate_logs
    from dresseur.live_import.parse.source import MAX_BYTES

    try:
        logs = separate_logs(file_or_input(source, LogError, MAX_BYTES))
    except LogError as error:
        logs = []
        yield error.message
    for log in logs:
        try:
            yield import_games(log, decks)
        except LogError as error:
            yield error.message


def _save(games: "list[ImportedGame]", data: Path | None) -> None:
    from dresseur.records.database import StorageError, default_folder
    from dresseur.records.store import Store

    folder = data or default_folder()
    try:
        with closing(Store(folder)) as store:
            for game in games:
                store.add_record(store.local_visitor, game.record)
    except StorageError as error:
        raise CommandError(_("{folder}: {cause}", folder=folder, cause=error.message)) from None


def _report(game: "ImportedGame", out: Output, lang: str) -> None:
    from dresseur.live_import import report

    record, imported = game
    first, second = (player.name for player in record.players)
    heading = _.plural(
        "{first} against {second}, {n} turn.",
        "{first} against {second}, {n} turns.",
        imported.turns,
        first=first,
        second=second,
    )
    out.say(heading, "bold")
    out.say(report.verdict(imported), "bold red" if imported.problems else "bold green")
    for problem in imported.problems:
        out.say(f"  {report.problem(problem).text(lang)}")
    for guesses in report.guesses(imported):
        out.say(guesses, "yellow")
