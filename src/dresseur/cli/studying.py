"""What the lab's commands share: their options, and the running of a study."""

from __future__ import annotations

import os
import secrets
from collections.abc import Sequence
from contextlib import closing
from itertools import islice
from typing import Annotated, Final

from dresseur.bots import BOT_NAMES, UnknownBotError, make_bot
from dresseur.cli.inputs import Problems, pair, playable_decks, show_how_read
from dresseur.cli.output import FAILED, INTERRUPTED, CommandError, Output, progress
from dresseur.cli.usage import NUMBER, one_of, option
from dresseur.decks.fields import HEAVIEST, LIGHTEST, Field, weight_of
from dresseur.decks.problems import DeckError
from dresseur.i18n.file_errors import cannot_write
from dresseur.i18n.messages import Domain, Text
from dresseur.lab.games import MATCH_LENGTHS, Outcome, derived_seed, game_seed
from dresseur.lab.study import Contest, Entrant, Study
from dresseur.lab.tally import FAILURES_KEPT
from dresseur.lab.workers import MOST_JOBS, Processes, StoppedError, Workers, all_cores

_ = Domain("lab")

MOST_GAMES: Final = 100_000_000
MOST_DECKS: Final = 100

Seed = Annotated[int | None, option("--seed", _("The same seed gives the same games."), NUMBER)]
Jobs = Annotated[
    int | None,
    option(
        "--jobs",
        _("How many processes. By default, one for each core."),
        NUMBER,
        min=1,
        max=MOST_JOBS,
    ),
]
Scheduler = Annotated[
    str | None, option("--scheduler", _("Play on this Dask cluster instead."), _("ADDRESS"))
]
Format = Annotated[
    str,
    option(
        "--format", _("By default open, which admits every card."), "standard|standard-2024|open"
    ),
]
BestOf = Annotated[
    str, option("--best-of", _("Play matches of three games, or single games."), "1|3")
]
FieldSource = Annotated[
    str | None,
    option("--field", _("The decks to play against: a field's file, or standard."), _("FILE")),
]
Against = Annotated[
    list[str] | None,
    option("--against", _("Decks to play against. To weigh one: dragapult=19.5"), _("DECK...")),
]


def entrants(sources: Sequence[str], deck_format: str, lang: str) -> list[Entrant]:
    if len(sources) > MOST_DECKS:
        raise CommandError(_("There are too many decks: the limit is {n}.", n=MOST_DECKS))
    decks = playable_decks(sources, deck_format, lang)
    return list(map(Entrant.of_deck, decks))


def lists_and_field(
    sources: Sequence[str],
    field: str | None,
    against: Sequence[str] | None,
    deck_format: str,
    lang: str,
) -> tuple[list[Entrant], list[tuple[Entrant, float]]]:
    """The decks of `--against` join those of `--field`."""
    if field is None and not against:
        raise CommandError(_("The option --field FILE or --against DECK... is missing."))
    weighed = [_weighed(word) for word in against or ()]
    decks = entrants([*sources, *(source for source, _weight in weighed)], deck_format, lang)
    opponents = [] if field is None else _field(field, deck_format.lower(), lang)
    opponents += zip(decks[len(sources) :], (weight for _source, weight in weighed), strict=True)
    return decks[: len(sources)], opponents


def _field(source: str, deck_format: str, lang: str) -> list[tuple[Entrant, float]]:
    try:
        members = Field.load(source).members
    except DeckError as error:
        refusal = _("The field “{name}” cannot be read:", name=source[:200])
        raise CommandError(Problems(refusal, error.problems)) from None
    for deck, _weight in members:
        show_how_read(deck, deck.name, lang)
        if problems := deck.check(deck_format).problems:
            refusal = _("The deck “{name}” of the field cannot be played:", name=deck.name)
            raise CommandError(Problems(refusal, problems), FAILED)
    return [(Entrant.of_deck(deck), weight) for deck, weight in members]


def _weighed(word: str) -> tuple[str, float]:
    source, equals, number = word.rpartition("=")
    # os.path answers False where pathlib raises, as for a name that is too long.
    if not equals or os.path.exists(word):  # noqa: PTH110
        return word, 1
    weight = weight_of(number)
    if weight is None:
        raise CommandError(
            _(
                "“{word}” is not a file, nor a deck with a weight from {least} to {most}.",
                word=word[:200],
                least=LIGHTEST,
                most=HEAVIEST,
            )
        )
    return source, weight


def match_length(value: str) -> int:
    return int(one_of("--best-of", value, [str(length) for length in MATCH_LENGTHS]))


def checked_bots(value: str) -> tuple[str, str]:
    names = pair("--bots", value)
    check_bots(names)
    return names


def check_bots(names: Sequence[str]) -> None:
    """In another process, since a user's bot may print, hang or crash as it loads."""
    with closing(Processes(1)) as workers:
        for name in dict.fromkeys(name for name in names if name not in BOT_NAMES):
            (refusal,) = workers.map(_refusal, [name], _crash)
            if refusal is not None:
                raise CommandError(refusal)


def _refusal(bot: str) -> Text | None:
    try:
        make_bot(bot, 0)
    except UnknownBotError as error:
        return error.message
    return None


def _crash(bot: str) -> Text:
    return _("The bot {name} ends its process as it loads.", name=bot)


def seed_or_new(seed: int | None) -> int:
    return secrets.randbelow(10**9) if seed is None else seed


def play(study: Study, jobs: int | None, scheduler: str | None, lang: str) -> int:
    """The exit code. However it ends, the study holds the games played so far."""
    errors = Output(lang, errors=True)
    workers = open_workers(jobs, scheduler, study.planned)
    code, total, done = 0, study.planned, 0
    try:
        with progress(total) as advance, closing(workers):
            for games in study.play(workers):
                while done < total - (study.planned - games):  # games spared count as done
                    done += 1
                    advance()
    except KeyboardInterrupt:
        errors.say(_("Interrupted. These are the results so far."), "yellow")
        code = INTERRUPTED
    except StoppedError as error:
        errors.say(error.message, "red")
        code = FAILED
    if study.errors:
        _save_failures(study, errors)
    return code or (FAILED if study.errors else 0)


def open_workers(jobs: int | None, scheduler: str | None, most: int = MOST_JOBS) -> Workers:
    """Even one job has its own process: this one must answer Ctrl-C, and keep its output clean."""
    if scheduler is None:
        return Processes(min(jobs or all_cores(), most))
    if jobs is not None:
        raise CommandError(_("Choose between --jobs and --scheduler."))
    from dresseur.lab.cluster import Cluster

    try:
        return Cluster(scheduler)
    except StoppedError as error:
        raise CommandError(error.message, FAILED) from None


def _save_failures(study: Study, errors: Output) -> None:
    from dresseur.records.database import default_folder
    from dresseur.records.files import write_record
    from dresseur.records.from_lab import record_of

    folder = (
        default_folder()
        / "failed-games"
        / f"{derived_seed([contest.matchup for contest in study.contests]):016x}"
    )
    try:
        folder.mkdir(parents=True, exist_ok=True)
        for contest, outcome in islice(study.failures(), FAILURES_KEPT):
            file = folder / f"{study.contests.index(contest) + 1}-game-{outcome.number}"
            file.with_suffix(".txt").write_text(_account(contest, outcome), "utf-8", "replace")
            if contest.matchup.in_place:
                continue
            try:
                saved = write_record(record_of(contest, outcome))
            except Exception:  # noqa: BLE001 (it failed before its first move, or is too long)
                continue
            file.with_suffix(".json").write_bytes(saved)
    except OSError as error:
        errors.say(cannot_write(folder, error), "red")
    else:
        errors.say(_("Failed games are saved in {path}.", path=folder), "yellow")


def _account(contest: Contest, outcome: Outcome) -> str:
    """For a programmer. If the engine failed, it was on the last choice."""
    a, b = (entrant.name for entrant in contest.entrants)
    seed = game_seed(contest.matchup, outcome.number, outcome.leg)
    return (
        f"Game({a}, {b}, seed={seed}, first={outcome.first})\n"
        f"bots = {contest.matchup.bots}\nchoices = {outcome.choices}\n\n"
        f"{outcome.trace or outcome.error}\n"
    )
