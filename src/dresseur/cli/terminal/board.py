"""Draws a view: the opponent above, the viewer below, their Active Pokémon face to face."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import Any

from rich.console import Group, RenderableType
from rich.panel import Panel
from rich.table import Table
from rich.text import Text as Styled

from dresseur.api.narration import effect_text
from dresseur.cards.facts import by_print
from dresseur.cli.output import Output
from dresseur.i18n.messages import Domain, Listed, Text
from dresseur.wording.viewpoint import CONDITIONS, TYPES, card_name, counted, part_name

_ = Domain("terminal")

_FRAME = 6  # columns around a panel's title

Json = Mapping[str, Any]

COLOURS = {
    "G": "green", "R": "red", "W": "dodger_blue1", "L": "yellow", "P": "magenta",
    "F": "dark_orange3", "D": "cyan", "M": "grey58", "N": "gold3",
}  # fmt: skip
POKEMON = _("Pokémon")
TRAINERS = _("Trainers")
ENERGY = _("Energy")


def cards_named(ids: Iterable[str]) -> Text:
    ids = list(ids)
    return counted(map(card_name, ids)) if ids else _("no card")


def board(out: Output, view: Json, titles: tuple[str, str]) -> RenderableType:
    near = view["seat"] or 0
    parts: list[RenderableType] = [_side(out, view, 1 - near, titles[1 - near])]
    if view["stadium"]:
        parts.append(
            out.styled(_("  Stadium: {card}", card=card_name(view["stadium"]["card"])), "yellow")
        )
    parts.append(_side(out, view, near, titles[near]))
    if view["seat"] is not None:
        parts.append(hand(out, view))
    return Group(*parts)


def hand(out: Output, view: Json) -> Table:
    """A line for each kind of card."""
    by_kind: dict[Text, list[str]] = {kind: [] for kind in (POKEMON, TRAINERS, ENERGY)}
    for card in view["players"][view["seat"]]["hand"]:
        kind = by_print(card).kind
        by_kind[POKEMON if kind == "Pokemon" else ENERGY if "Energy" in kind else TRAINERS].append(
            card
        )
    rows = [(kind, cards_named(cards)) for kind, cards in by_kind.items() if cards]
    table = Table.grid(padding=(0, 2))
    for number, (heading, names) in enumerate(rows or [(Listed([]), cards_named([]))]):
        title = "" if number else _("Your hand")
        table.add_row(
            out.styled(title, "bold cyan"), out.styled(heading, "dim"), out.styled(names, "cyan")
        )
    return table


def _side(out: Output, view: Json, seat: int, title: str) -> Panel:
    side, reader = view["players"][seat], view["seat"]
    near = seat == (reader or 0)
    table = Table.grid(padding=(0, 2))
    for _column in range(4):
        table.add_column(overflow="fold")
    active = _rows(out, side["active"]) if side["active"] else []
    bench = [row for pokemon in side["bench"] for row in _rows(out, pokemon)]
    for row in active + bench if near else bench + active:
        table.add_row(*row)
    team = [pokemon for pokemon in (side["active"], *side["bench"]) if pokemon]
    effects = [
        out.styled(effect_text(entry, out.lang, reader), "yellow") for entry in side["effects"]
    ]
    effects += [
        out.styled(
            f"{card_name(pokemon['card']).text(out.lang)} ← {effect_text(entry, out.lang, reader)}",
            "yellow",
        )
        for pokemon in team
        for entry in pokemon["effects"]
    ]
    if side["face_down"]:
        effects.append(out.styled(_("Face down: {count}", count=len(side["face_down"]))))
    if known := [card for card in side["prizes"] if card]:
        effects.append(out.styled(_("Known Prize cards: {cards}", cards=cards_named(known))))
    if "lost_zone" in side:
        effects.append(out.styled(_("Lost Zone: {count}", count=len(side["lost_zone"])), "magenta"))
    if "vstar_used" in side:
        marker = _("VSTAR Power: used") if side["vstar_used"] else _("VSTAR Power: not used yet")
        effects.append(out.styled(marker, "dim" if side["vstar_used"] else "magenta"))
    counts = _(
        "Prizes {prizes} · Hand {hand} · Deck {deck} · Discard {discard}",
        prizes=len(side["prizes"]),
        hand=side["hand_count"],
        deck=side["deck_count"],
        discard=len(side["discard"]),
    )
    heading = Styled.assemble(out.styled(title, "bold"), " · ", out.styled(counts))
    width = min(100, out.console.width)
    if heading.cell_len + _FRAME > width:
        heading, effects = out.styled(title, "bold"), [out.styled(counts), *effects]
    return Panel(
        Group(table, *effects),
        title=heading,
        title_align="left",
        border_style="blue" if near else "red",
        width=width,
    )


def _rows(out: Output, pokemon: Json) -> list[list[Styled]]:
    slot = pokemon["slot"]
    left = max(0, pokemon["hp"] - pokemon["damage"])
    health = (
        "green" if left * 2 > pokemon["hp"] else "yellow" if left * 4 > pokemon["hp"] else "red"
    )
    extras = [_energy(out, pokemon["energy"])] if pokemon["energy"] else []
    extras += [
        out.styled(card_name(card))
        for card in pokemon["attached"]
        if by_print(card).kind != "Basic Energy"
    ]
    extras += [out.styled(_condition(pokemon, name), "bold red") for name in pokemon["conditions"]]
    rows = [
        [
            out.styled(
                _("Bench {slot}", slot=slot) if slot else _("Active"), "" if slot else "bold"
            ),
            out.styled(card_name(pokemon["card"]), f"bold {COLOURS.get(pokemon['types'], '')}"),
            out.styled(_("{left}/{hp} HP", left=left, hp=pokemon["hp"]), health),
            Styled(", ").join(extras),
        ]
    ]
    return rows if slot else rows + [_attack(out, attack) for attack in pokemon["attacks"]]


def _condition(pokemon: Json, name: str) -> Text:
    condition, n = CONDITIONS[name], pokemon.get("severity", {}).get(name)
    if n is None:
        return condition
    if name == "asleep":
        return _("{condition} (coins: {n})", condition=condition, n=n)
    return _("{condition} (counters: {n})", condition=condition, n=n)


def _attack(out: Output, attack: Json) -> list[Styled]:
    printed = next(one for one in by_print(attack["card"]).attacks if one.name == attack["name"])
    # A bonus or a Resistance counts once, not for each unit.
    figure = printed.damage if printed.suffix == "×" else attack["damage"]
    damage = _("{damage} damage", damage=f"{figure}{printed.suffix}") if printed.damage else ""
    cost = _energy(out, attack["cost"]) if attack["cost"] else _("nothing")
    price = Styled.assemble(out.styled(_("costs ")), out.styled(cost))
    row = [
        Styled(),
        out.styled(Listed(["› ", part_name(attack["name"], attack["card"])], "")),
        out.styled(damage),
        price,
    ]
    for cell in row if attack["missing"] else ():
        cell.stylize("dim")
    return row


def _energy(out: Output, units: Iterable[str]) -> Styled:
    """A unit is the letters of the types that it may be."""
    parts = []
    for letters, count in Counter(units).items():
        every = len(letters) == len(TYPES)
        name = _("any type") if every else Listed(map(TYPES.get, letters), "/")
        parts.append(out.styled(Listed([count, name], " "), COLOURS.get(letters, "")))
    return Styled(" + ").join(parts)
