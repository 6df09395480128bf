"""What Live means where its log says something else, or nothing."""

from __future__ import annotations

from itertools import pairwise
from typing import Final

from dresseur.cards.catalogue import definition
from dresseur.cards.facts import all_facts
from dresseur.engine import terms as t
from dresseur.i18n.messages import Domain
from dresseur.live_import.log import Fact, LoggedCard, LoggedMove, LogProblem
from dresseur.live_import.parse.naming import english_names

_ = Domain("live")

_PLAYED_IN_PAIRS: Final = ("Transformation Tome",)


def is_pokemon(card: LoggedCard) -> bool:
    return bool(definition(card.numbers[0]).traits & t.IS_POKEMON)


def is_from_hand(card: LoggedCard) -> bool:
    """Live also says "played" for using a Stadium, or a Pokémon that leaves play as it acts."""
    return not definition(card.numbers[0]).traits & (t.IS_STADIUM | t.IS_POKEMON)


def is_automatic(use: Fact, last_move: Fact | None, acting: int | None) -> bool:
    """Live says "used" also of an Ability that is always on, or that another move sets off.

    `acting` is the player who may still make a move.
    """
    assert use.card is not None
    cards = [definition(number) for number in use.card.numbers]
    if use.name:
        names = english_names(use.name)
        chosen = {power.name for card in cards for power in card.actions}
        chosen |= {attack.name for card in cards for attack in card.attacks}
        return not names & chosen and any(names.intersection(card.abilities) for card in cards)
    if not is_pokemon(use.card) or use.kind == "strike":
        return False
    just_played = last_move is not None and last_move.kind != "use" and last_move.card == use.card
    return use.seat != acting or (just_played and not any(card.actions for card in cards))


def lacks_french_name(card: LoggedCard | None, name: str) -> bool:
    """Whether this may be one of the few attacks and Abilities whose French name we lack."""
    if card is None or not name or english_names(name):
        return False
    cards = [all_facts()[number] for number in card.numbers]
    parts = (part for one in cards for kind in (one.attacks, one.abilities) for part in kind)
    return any(not part.name_fr for part in parts)


def add_second_copy(move: LoggedMove) -> None:
    """Of two cards that are played at once, Live often tells of only one."""
    head = move.head
    if head and head.kind == "play" and head.card and head.card.name in _PLAYED_IN_PAIRS:
        told = (fact.card.name for fact in move.facts if fact.kind == "discard" and fact.card)
        if head.card.name not in told:
            move.facts.insert(0, head._replace(kind="discard", sentence=None))


def excuse_lower_stages(move: LoggedMove) -> None:
    """Once a Pokémon is in the Lost Zone, Live says that the stage under it is Knocked Out too."""
    for place, (lost, fact) in enumerate(pairwise(move.facts), 1):
        if (lost.kind, fact.kind) == ("lost", "knock_out") and lost.card and fact.pokemon:
            top, under = all_facts()[lost.card.numbers[0]], all_facts()[fact.pokemon.numbers[0]]
            if top.evolves_from == under.name or top.stage == under.stage + 2:
                move.facts[place] = fact._replace(optional=True)


def wrong_totals(move: LoggedMove) -> list[LogProblem]:
    """A breakdown often lacks rows, and may come before its attack. Only its total is sure."""
    amounts = {fact.amount for fact in move.facts if fact.kind == "damage"}
    if not amounts or 0 in amounts or any(aside.kind == "prevented" for aside in move.asides):
        return []
    return [
        LogProblem(total.line, _("This total is not the attack's {n} damage.", n=max(amounts)))
        for total in move.asides
        if total.amount not in amounts
    ]
