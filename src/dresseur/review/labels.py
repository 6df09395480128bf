"""Moves in words that stand alone, away from the prompt that they answered."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from itertools import dropwhile, groupby
from typing import Final, NamedTuple

from dresseur.api.narration import prompt_text
from dresseur.api.option import Option, describe
from dresseur.engine import options as o
from dresseur.engine.state import State
from dresseur.engine.terms import NOWHERE
from dresseur.i18n.messages import Bilingual, Domain, Listed, Text
from dresseur.wording import moves
from dresseur.wording.viewpoint import card_name, counted, filled, part_name, polished

_ = Domain("review")

_TO_ACTIVE: Final = _("Send {choice} to the Active Spot")
_ALONE: Final = {
    "start_active": _("Start with {choice}"),
    "start_bench": _("Put {choice} on the Bench"),
    "to_bench": _("Put {choice} on the Bench"),
    "to_hand": _("Take {choice}"),
    "discard": _("Discard {choice}"),
    "retreat_cost": _("Discard {choice}"),
    "promote": _TO_ACTIVE,
    "retreat": _TO_ACTIVE,
    "switch": _TO_ACTIVE,
    "attach_to": _("Attach to {choice}"),
    "spread_counters": _("Put a damage counter on {choice}"),
    "counters": _("Put the damage counters on {choice}"),
    "copy_attack": _("Copy {choice}"),
}
_MOVES_AFTER_CHANCE: Final = 3
_PICKS: Final = ("card", "pokemon", "attack")


class MadeChoice(NamedTuple):
    state: State
    chosen: int
    by_chance: bool = False  # what follows it hangs on a coin, or on cards that were hidden

    @property
    def code(self) -> int:
        return self.state.options[self.chosen]

    @property
    def option(self) -> Option:
        return describe(self.state, self.code)


def label(choice: MadeChoice) -> Text:
    state, option = choice.state, choice.option
    facts = None if option.card is None else option.card.facts
    place = o.place_of(choice.code)
    move = moves.MoveToLabel(option.verb, facts, place, option.name, option.number or 0)
    words = moves.label(state, move)
    if state.purpose == "main":
        return words
    if option.verb in _PICKS:
        gives = state.purpose == "to_hand" and option.seat != state.chooser
        phrase = None if gives else _ALONE.get(state.purpose)
        words = filled(phrase or _("Choose {choice}"), choice=words)
    elif option.verb == "done":
        words = _("Choose nothing more")
    else:
        prompt = Bilingual(prompt_text(state, "en"), prompt_text(state, "fr"))
        return Listed([prompt, words], " ")
    source = state.stack[-1].source
    if source.number < 0:
        return words
    return _("{source}: {move}", source=card_name(source.id), move=words)


def told(choices: Sequence[MadeChoice]) -> list[Text]:
    """A text for each main move, with what was picked for it. What follows a draw is cut short."""
    groups: list[list[MadeChoice]] = []
    for choice in choices:
        if choice.state.purpose == "main" or not groups:
            groups.append([])
        groups[-1].append(choice)
    lines: list[Text] = []
    sure = len(groups)
    for group in groups:
        lines.append(_with_its_picks(group))
        if any(one.by_chance for one in group):
            sure = min(sure, len(lines))
    if sure < len(lines):
        if len(lines) - sure > _MOVES_AFTER_CHANCE and groups[-1][0].option.verb == "end":
            lines[sure:] = [_("Then play what comes")]
        elif len(lines) - sure > _MOVES_AFTER_CHANCE:
            lines[sure:] = [_("Play what comes, then, for example: {move}", move=lines[-1])]
        else:
            lines[sure] = _("Then, for example: {move}", move=lines[sure])
    return [Bilingual(polished(line, "en"), polished(line, "fr")) for line in lines]


def _with_its_picks(group: list[MadeChoice]) -> Text:
    first, *rest = group
    picks = [one for one in rest if one.option.verb in _PICKS and one.option.card]
    picks = _once_each([first, *picks])[1:]
    guessed = list(dropwhile(lambda one: not one.by_chance, group))[1:]
    parts = _parts(one for one in picks if one not in guessed)
    if examples := _parts(one for one in picks if one in guessed):
        parts.append(_("for example: {move}", move=Listed(examples, " → ")))
    return Listed([label(first), *parts], " → ")


def _parts(picks: Iterable[MadeChoice]) -> list[Text]:
    return [_picked(list(alike)) for _key, alike in groupby(picks, _is_a_discard)]


def _once_each(picks: Iterable[MadeChoice]) -> list[MadeChoice]:
    """An effect may pick a card, then pick it again to say where it goes."""
    kept: dict[object, MadeChoice] = {}
    for number, pick in enumerate(picks):
        card = o.card_of(pick.code), _is_a_discard(pick)
        kept.setdefault(card if pick.option.verb == "card" else number, pick)
    return list(kept.values())


def _is_a_discard(choice: MadeChoice) -> bool:
    return choice.state.purpose in ("discard", "retreat_cost")


def _picked(choices: list[MadeChoice]) -> Text:
    names = counted(map(_name_of_pick, choices))
    return _("discard {cards}", cards=names) if _is_a_discard(choices[0]) else names


def _name_of_pick(choice: MadeChoice) -> Text:
    option, place = choice.option, o.place_of(choice.code)
    assert option.card is not None
    if option.name:
        return part_name(option.name, option.card.facts)
    name = card_name(option.card.facts)
    if option.verb == "card" and place != NOWHERE and choice.state.purpose != "retreat_cost":
        holder = card_name(choice.state.board[place].card.id)
        return _("{card} from {pokemon}", card=name, pokemon=holder)
    return name
