"""dresseur train"""

from __future__ import annotations

from contextlib import closing
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, Annotated
from zlib import crc32

from dresseur.bots.loading import BOT_NAMES, LEARNED
from dresseur.bots.network.weights import SHIPPED, Weights, WeightsError, read_weights
from dresseur.cli import studying
from dresseur.cli.inputs import DECK_SOURCE
from dresseur.cli.output import FAILED, INTERRUPTED, CommandError, Output, print_json, progress
from dresseur.cli.studying import Jobs, Scheduler
from dresseur.cli.usage import NUMBER, Json, Lang, argument, option
from dresseur.decks.builtin import built_in_decks
from dresseur.decks.fields import BUILT_IN_FIELDS
from dresseur.i18n.file_errors import cannot_write
from dresseur.i18n.messages import Domain, Text
from dresseur.i18n.values import Number
from dresseur.lab.games import derived_seed
from dresseur.lab.reports.document import figures, percent, points, span
from dresseur.lab.workers import StoppedError, Workers
from dresseur.training.curricula import Practice
from dresseur.training.gain import Gain, GainTrial, measure_gain
from dresseur.training.progress import Progress, learning_curve, progress_file, save, saved_progress

if TYPE_CHECKING:
    from dresseur.training.curricula import Curriculum

_ = Domain("training")

MOST_MINUTES = 100_000
BAR_WIDTH = 40


def run(
    decks: Annotated[list[str], argument(_("DECK"), DECK_SOURCE)],
    out: Annotated[Path, option("--out", _("Where to write the new weights."), _("FILE"))],
    against: Annotated[
        list[str] | None,
        option("--against", _("By default, the decks of the field standard."), _("DECK...")),
    ] = None,
    minutes: Annotated[
        float,
        option(
            "--minutes", _("How long to train. By default 10."), NUMBER, min=0.01, max=MOST_MINUTES
        ),
    ] = 10,
    start: Annotated[
        Path | None,
        option("--from", _("Weights to start from. By default, those of instinct."), _("FILE")),
    ] = None,
    games: Annotated[
        int,
        option(
            "--games",
            _("How many games measure the gain. By default 2000."),
            NUMBER,
            min=2,
            max=studying.MOST_GAMES,
        ),
    ] = 2000,
    seed: Annotated[
        int | None, option("--seed", _("Seeds the games. Trainings still differ."), NUMBER)
    ] = None,
    jobs: Jobs = None,
    scheduler: Scheduler = None,
    json: Json = False,
    lang: Lang = "en",
) -> int:
    if find_spec("torch") is None:
        raise CommandError(_('Training needs PyTorch: pip install "dresseur[train]"'), FAILED)
    field = None if against else "standard"
    lists, opponents = studying.lists_and_field(decks, field, against, "open", lang)
    own = [entrant.cards for entrant in lists]
    others = [(entrant.cards, float(weight)) for entrant, weight in opponents]
    old = _weights(SHIPPED if start is None or str(start) in LEARNED else start)
    task = derived_seed(own, others, crc32(old.to_bytes()))
    seed = studying.seed_or_new(seed)
    try:
        state = _progress_at(out, task, start, lang)
        if state.rounds == 0:
            save(out, old, state)
        with closing(studying.open_workers(jobs, scheduler)) as workers:
            _train(Practice(own, others, old), workers, out, state, 60 * minutes, seed)
            gain = measure_gain(
                GainTrial(old, _weights(out), own, others, seed, range(games)), workers
            )
        progress_file(out).unlink()
    except KeyboardInterrupt:
        Output(lang, errors=True).say(_("Interrupted. The same command resumes."), "yellow")
        return INTERRUPTED
    except StoppedError as error:
        raise CommandError(error.message, FAILED) from None
    except OSError as error:
        raise CommandError(cannot_write(out, error), FAILED) from None
    if json:
        _report_as_json(state, gain)
    else:
        _report(state, gain, games, out, Output(lang))
    return 0


def _weights(path: Path) -> Weights:
    try:
        return read_weights(path)
    except WeightsError as error:
        raise CommandError(error.message) from None


def _progress_at(out: Path, task: int, start: Path | None, lang: str) -> Progress:
    if out.is_dir():
        raise CommandError(_("{file} is a folder: give --out the name of a new file.", file=out))
    state = saved_progress(out)
    if state is not None and state.task == task:
        resuming = _("Resuming after {minutes} min.", minutes=Number(state.seconds / 60, 1))
        Output(lang, errors=True).say(resuming)
        return state
    if str(out) in BOT_NAMES:
        raise CommandError(_("A built-in bot is called {name}: choose another name.", name=out))
    if str(out).lower() in (*built_in_decks(), *BUILT_IN_FIELDS):  # which the file would hide
        raise CommandError(
            _("A built-in deck or field is called {name}: choose another name.", name=out)
        )
    if state is not None:
        raise CommandError(
            _(
                "{file} holds an unfinished training, with other decks or another --from. "
                "Resume it with the same ones, or give --out another file.",
                file=out,
            )
        )
    if out.exists():
        raise CommandError(_refusal_to_replace(out, start))
    return Progress(task=task)


def _refusal_to_replace(out: Path, start: Path | None) -> Text:
    if start is not None and out.resolve() == start.resolve():
        return _("Give --out another file than --from, so that the gain can be measured.")
    try:
        read_weights(out)
    except WeightsError:
        return _("{file} already exists: give --out the name of a new file.", file=out)
    return _("{file} already exists. To train it further, give it to --from.", file=out)


def _train(
    curriculum: Curriculum, workers: Workers, out: Path, state: Progress, seconds: float, seed: int
) -> None:
    from dresseur.training.learner import PRACTICE, Learner, share_cores
    from dresseur.training.rounds import train

    share_cores()
    learner = Learner(_weights(out), PRACTICE, seed)
    shown = 0
    with progress(round(seconds)) as advance:
        for _losses in train(learner, curriculum, workers, out, state, seconds, seed):
            while shown < min(state.seconds, round(seconds)):
                shown += 1
                advance()


def _report(state: Progress, gain: Gain, games: int, out: Path, output: Output) -> None:
    output.say(_("Score in training games, where it also tries unlikely moves:"), "bold")
    output.table(
        [
            [
                "{} min {:02} s".format(*divmod(round(point.seconds), 60)),
                percent(point.score),
                "#" * round(BAR_WIDTH * point.score),
            ]
            for point in learning_curve(state)
        ]
    )
    assert gain.before and gain.after and gain.difference  # noqa: PT018 (there are games)
    output.say()
    output.say(
        _(
            "It trained on {trained} games. Over {games} others, it scored {before} before "
            "training and {after} after. Gain in points: {gain} (95% interval: {interval}).",
            trained=Number(state.games),
            games=Number(games),
            before=percent(gain.before.value),
            after=percent(gain.after.value),
            gain=points(gain.difference.value),
            interval=span(points(gain.difference.low), points(gain.difference.high)),
        )
    )
    if gain.difference.low <= 0:
        output.say(_("These games show no sure gain. A longer training may give one."), "yellow")
    output.say(_("{file} is now a bot's name, for --bots or --players.", file=out))


def _report_as_json(state: Progress, gain: Gain) -> None:
    curve = [
        {"seconds": point.seconds, "games": point.games, "score": round(point.score, 4)}
        for point in learning_curve(state)
    ]
    print_json(
        {
            "games": state.games,
            "curve": curve,
            "before": figures(gain.before),
            "after": figures(gain.after),
            "gain": figures(gain.difference, "gain", -1),
        }
    )
