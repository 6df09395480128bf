"""Help and usage errors in either language. Typer writes its own in English only."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

from dresseur.cli.output import Output
from dresseur.cli.usage import NUMBER, text_of
from dresseur.i18n.messages import Domain, Listed, Text
from dresseur.i18n.values import AnyOf

_ = Domain("cli")


def _is_argument(parameter: Any) -> bool:
    return bool(parameter.param_type_name == "argument")


def _title(parameter: Any) -> Text:
    value = text_of(parameter.metavar)
    if _is_argument(parameter):
        return Listed([value, "..." if parameter.nargs == -1 else ""], "")
    return Listed(filter(None, [parameter.opts[0], value]), " ")


def show_help(parameters: Sequence[Any], name: str, summary: Text | str, lang: str) -> None:
    out = Output(lang)
    arguments = [
        _title(one) if one.required else Listed(["[", _title(one), "]"], "")
        for one in filter(_is_argument, parameters)
    ]
    _show_usage(out, Listed([name, *arguments], " "), summary)
    ordered = sorted(parameters, key=lambda one: not _is_argument(one))
    out.table([[out.styled(_title(one), "cyan"), text_of(one.help)] for one in ordered])


def _show_usage(out: Output, line: Text, summary: Text | str) -> None:
    out.say(_("Usage: dresseur {line} [OPTIONS]", line=line), "bold")
    out.say(Listed(["", summary, ""], "\n"))


def list_commands(commands: Mapping[str, Text], lang: str) -> None:
    out = Output(lang)
    _show_usage(
        out, _("COMMAND"), _("The Pokémon Trading Card Game with every rule enforced (unofficial).")
    )
    flags = {
        "--lang en|fr": _("The language. By default, that of your system."),
        "--version": _("Show the version, and whether it is compiled."),
        "--help": _("Show this help, or that of a command."),
    }
    out.table([[out.styled(name, "cyan"), text] for name, text in {**commands, **flags}.items()])


def explained(error: Any) -> Text:
    # Typer does not export the classes of its usage errors.
    kind = type(error).__name__
    if kind == "NoSuchOption":
        unknown = _("There is no option {flag}.", flag=error.option_name)
        near = _("Did you mean {names}?", names=AnyOf(error.possibilities or ()))
        return Listed([unknown, near], " ") if error.possibilities else unknown
    if kind == "BadOptionUsage":
        if "does not take" in error.message:
            return _("The option {flag} takes no value.", flag=error.option_name)
        return _("The option {flag} needs a value.", flag=error.option_name)
    parameter = getattr(error, "param", None)
    if parameter is None:
        return _("There are too many arguments.")
    if kind == "MissingParameter":
        return _("{name} is missing.", name=_title(parameter))
    flag = parameter.opts[0]
    least, most = getattr(parameter, "min", None), getattr(parameter, "max", None)
    if isinstance(least, float):
        return _(
            "The option {flag} takes a number from {least} to {most}, with a point before any "
            "decimals.",
            flag=flag,
            least=least,
            most=most,
        )
    if least is not None and most is not None:
        return _(
            "The option {flag} takes a whole number from {least} to {most}.",
            flag=flag,
            least=least,
            most=most,
        )
    if parameter.metavar == str(NUMBER):
        return _("The option {flag} takes a whole number.", flag=flag)
    return _("The value of {flag} is not valid.", flag=flag)
