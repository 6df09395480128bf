"""Typer's groups and commands, made to load on demand and to speak the user's language.

That language is the context's `obj`.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from importlib import import_module
from typing import Any

import typer
from typer.core import TyperCommand, TyperGroup
from typer.main import get_command

from dresseur.cli.help import explained, list_commands, show_help
from dresseur.cli.output import CommandError
from dresseur.cli.usage import kept, text_of
from dresseur.i18n.messages import Domain, Listed, Text
from dresseur.i18n.values import AllOf

_ = Domain("cli")

# Where a module cannot have the name of its command.
MODULES = {"import": "import_log"}


class CommandGroup(TyperGroup):
    """The commands whose names start with the group's words: all of them, or those of "deck"."""

    summaries: Mapping[str, Text]

    def get_command(self, ctx: Any, cmd_name: str) -> Any:
        words = [*_words(ctx), cmd_name]
        name = " ".join(words)
        if name in self.summaries:
            return _loaded(name, self.summaries[name])
        if not self._starting_with(words):
            message = _(
                "There is no command “{name}”. The commands are: {names}.",
                name=name,
                names=AllOf(self.summaries),
            )
            raise CommandError(message)
        group = CommandGroup(name=cmd_name)
        group.summaries = self.summaries
        return group

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        with _errors_explained(ctx):
            return super().parse_args(ctx, args or ([] if self.callback else ["--help"]))

    def format_help(self, ctx: Any, formatter: Any) -> None:
        list_commands(self._starting_with(_words(ctx)), ctx.obj)

    def _starting_with(self, words: list[str]) -> dict[str, Text]:
        return {
            name: summary
            for name, summary in self.summaries.items()
            if name.split()[: len(words)] == words
        }


class WordedCommand(TyperCommand):
    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        for parameter in self.params:
            if parameter.multiple:
                args = _repeated(parameter.opts[0], args)
        with _errors_explained(ctx):
            return super().parse_args(ctx, ["--lang", ctx.obj, *args])

    def format_help(self, ctx: Any, formatter: Any) -> None:
        show_help(self.params, " ".join(_words(ctx)), text_of(self.help), ctx.obj)


def _loaded(name: str, summary: Text) -> Any:
    module = import_module(f"dresseur.cli.{MODULES.get(name, name).replace(' ', '_')}")
    app = typer.Typer(add_completion=False)
    app.command(name, cls=WordedCommand, help=kept(summary))(module.run)
    return get_command(app)


def _words(ctx: Any) -> list[str]:
    """Those typed after "dresseur" to reach this group or command."""
    return [*_words(ctx.parent), ctx.info_name] if ctx.parent else []


@contextmanager
def _errors_explained(ctx: Any) -> Iterator[None]:
    try:
        yield
    except typer.TyperException as error:
        hint = _("See: {command} --help", command=" ".join(["dresseur", *_words(ctx)]))
        raise CommandError(Listed([explained(error), hint], "\n")) from None


def _repeated(flag: str, words: list[str]) -> list[str]:
    """Typer reads `--flag a --flag b`, where people write `--flag a b`."""
    spelled: list[str] = []
    listing = False
    for word in words:
        if word.startswith("-") and word[:2] not in ("-", "-="):
            listing = word.partition("=")[0] == flag
        elif listing and spelled[-1] != flag:
            spelled.append(flag)
        spelled.append(word)
    return spelled
