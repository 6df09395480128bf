"""Lists the commands, has Typer run the one asked for, and turns any failure into a sentence.

A command is the function `run` of its module, with Typer's annotations and a parameter
`lang: Lang`. It returns an exit code, or None for 0, and raises CommandError to refuse.
"""

from __future__ import annotations

import io
import os
import sys
from collections.abc import Sequence
from contextlib import suppress
from typing import Annotated, cast

import typer
from typer.main import get_command

from dresseur.cli import usage
from dresseur.cli.dispatch import CommandGroup
from dresseur.cli.output import BAD_INPUT, BROKEN_PIPE, FAILED, INTERRUPTED, CommandError, Output
from dresseur.decks.problems import DeckError
from dresseur.i18n.messages import LANGUAGES, Domain, Text, default_language

_ = Domain("cli")

# The module of "deck check" is cli/deck_check.py.
COMMANDS: dict[str, Text] = {
    "serve": _("Start the table. With no command, dresseur also opens it in your browser."),
    "play": _("Play a game in the terminal."),
    "cards": _("Find and show cards."),
    "deck check": _("Say whether a deck list is legal."),
    "deck odds": _("Give the exact odds of opening hands and Prize cards."),
    "sim": _("Have bots play a matchup many times."),
    "compare": _("Say which of several lists does best against a field."),
    "tune": _("Find swaps of a card or two that help a list."),
    "arena": _("Rate bots against each other."),
    "train": _("Have the learned bot practise your lists."),
    "import": _("Check a log of Pokémon TCG Live against the rules, and save the game."),
    "review": _("Find the mistakes, the luck and the turning points of a game."),
    "bench": _("Measure the speed of the engine."),
}


def main(arguments: Sequence[str] | None = None) -> int:
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            with suppress(OSError):
                stream.reconfigure(errors="replace")
    words = list(sys.argv[1:] if arguments is None else arguments)
    lang = default_language()
    try:
        lang = _take_language(words, lang)
        code = _run(words, lang)
        sys.stdout.flush()
    except KeyboardInterrupt:
        Output(lang, errors=True).say(_("Interrupted."))
        return INTERRUPTED
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # Python flushes it at exit
        return BROKEN_PIPE
    except (CommandError, DeckError) as error:
        Output(lang, errors=True).say(error.text(lang), "red")
        return error.code if isinstance(error, CommandError) else BAD_INPUT
    except Exception as error:
        if os.environ.get("DRESSEUR_TRACEBACK"):
            raise
        message = _(
            "Dresseur had to stop. {cause}\nSet DRESSEUR_TRACEBACK=1 to see where.",
            cause=f"{type(error).__name__}: {error}",
        )
        Output(lang, errors=True).say(message, "red")
        return FAILED
    return code


def _take_language(words: list[str], lang: str) -> str:
    """It is read first, and anywhere, so that help and usage errors are in that language too."""
    position = 0
    while position < len(words) and words[position] != "--":
        flag, equals, value = words[position].partition("=")
        if flag != "--lang":
            position += 1
            continue
        del words[position]
        if not equals:
            value = words.pop(position) if position < len(words) else ""
        if value.lower() not in LANGUAGES:
            raise CommandError(usage.not_among("--lang", LANGUAGES))
        lang = value.lower()
    return lang


def _run(words: list[str], lang: str) -> int:
    """Not through Typer's `main`, which has its own answers to Ctrl-C and to a closed pipe."""
    app = typer.Typer(
        add_completion=False, context_settings={"help_option_names": ["--help", "-h"]}
    )
    app.callback(cls=CommandGroup, invoke_without_command=True)(_alone)
    group = cast("CommandGroup", get_command(app))
    group.summaries = COMMANDS
    try:
        with group.make_context("dresseur", words, obj=lang) as context:
            return group.invoke(context) or 0
    except typer.Exit as done:
        return done.exit_code


def _show_version(context: typer.Context, asked: bool) -> None:
    if not asked:
        return
    from importlib.metadata import version

    from dresseur.engine.build import is_compiled

    build = _("compiled") if is_compiled() else _("pure Python")
    Output(context.obj).say(
        _("Dresseur {version} ({build})", version=version("dresseur"), build=build)
    )
    raise typer.Exit


def _alone(
    context: typer.Context,
    version: Annotated[bool, typer.Option("--version", callback=_show_version)] = False,
) -> None:
    """With no command, `dresseur` starts the table and opens it in the browser."""
    if context.invoked_subcommand is None:
        from dresseur.cli.serve import open_table

        open_table(context.obj, browser=True)
