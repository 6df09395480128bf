"""Write the tables of card facts from the reference data, leaving out all printed text.

    python scripts/generate_facts.py ../shared/mark-f/cards ../shared/cards

The sets that the reference data lacks are in `card_sources`, beside this script, as facts alone.
Without folders, those are read again and the other cards stay as they are in the tables.
A card that is already in the tables keeps its number; new cards take the next ones.
"""

import argparse
import json
import re
import sys
from collections import Counter, defaultdict
from pathlib import Path
from typing import Any

Row = dict[str, Any]

TABLES = Path(__file__).resolve().parents[1] / "src" / "dresseur" / "cards" / "tables"
OUR_SOURCES = Path(__file__).resolve().parent / "card_sources"
ENERGY_AND_PROMOS = ("SVE", "MEE", "SWP", "SVP", "MEP")
RULE_BOX_TAGS = ("V", "VMAX", "VSTAR", "Radiant")
SET_FIELDS = ("code", "code_fr", "name", "name_fr", "released", "tcgdex_id")
COPIED_FIELDS = (
    "name", "name_fr", "prints", "marks", "kind", "stage", "evolves_from",
    "hp", "type", "weakness", "resistance", "retreat", "tags",
)  # fmt: skip
ENERGY_TYPES = {
    "Grass": "G", "Fire": "R", "Water": "W", "Lightning": "L",
    "Psychic": "P", "Fighting": "F", "Darkness": "D", "Metal": "M",
}  # fmt: skip

# Fields that the source has wrong or lacks, by the card's first print.
CORRECTIONS: dict[str, Row] = {
    # Inferred: every other Pikachu, SVP 101 with the same attack included, is weak to Fighting.
    "SVP 190": {"weakness": "F"},
    # MEP 46 is another card: see SEPARATE_PRINTS.
    "MEG 8": {"prints": ["MEG 8", "MEP 69"]},
    # Promos with no French print. The species' names are official; the hat is our translation.
    "SVP 85": {"name_fr": "Pikachu au Chapeau de Feutre Gris"},
    "SVP 102": {"name_fr": "Mystherbe"},
    "SVP 213": {"name_fr": "Aligatueur"},
    "SVP 214": {"name_fr": "Pikachu"},
    "SVP 215": {"name_fr": "Salarsen-ex"},
    "SWP 303": {"name_fr": "Bulbizarre"},
    "SWP 304": {"name_fr": "Arcanin"},
    "SWP 305": {"name_fr": "Amphinobi"},
}

# Printed damage that the source lacks, by first print and attack.
DAMAGE = {
    ("CRZ 58", "Powerful Storm"): "20×",  # as its text implies
    ("CRZ 106", "Adrena-Tackle"): "180",  # see docs/cards.md
}

# Prints that the source files under a card they differ from: (that card, the differences).
SEPARATE_PRINTS: dict[str, tuple[str, Row]] = {
    # As TCGdex has it.
    "MEP 46": (
        "MEG 8",
        {"marks": ["J"], "attacks": [{"name": "Razor Leaf", "cost": "GC", "damage": "30"}]},
    ),
}

# Misspelt names of attacks, and their spelling in TCGdex.
RENAMED = {"Stumming Thunder": "Strumming Thunder"}

# French names of attacks and Abilities that the source lacks. The first two are the video games'
# names for those moves; the others are our translations.
FRENCH_NAMES = {
    "Razor Leaf": "Tranch'Herbe",
    "Grass Knot": "Nœud Herbe",
    "Deep Submergence": "Immersion Profonde",
    "Dopey Face": "Air Ahuri",
    "Pika-Portrait": "Pika-Portrait",
    "Strumming Thunder": "Accords Foudroyants",
    "Unwind": "Détente",
    "Coordinated Shuriken": "Shuriken Coordonné",
    "Shake and Gather": "Secousse et Récolte",
    "Sun-Drenched Tackle": "Charge Ensoleillée",
    "Conversion Star": "Conversion Star",
    "Hazard Star": "Danger Star",
    "Ivy Star": "Lierre Star",
    "Legacy Star": "Héritage Star",
    "Moisture Star": "Humidité Star",
    "Moon Cleave Star": "Tranche-Lune Star",
    "Phantom Star": "Fantôme Star",
    "Shield Star": "Bouclier Star",
    "Star Abyss": "Abysse Star",
    "Star Alchemy": "Alchimie Star",
    "Star Bloom": "Floraison Star",
    "Star Gravity": "Gravité Star",
    "Star Guardian": "Gardien Star",
    "Star of Fortune": "Fortune Star",
    "Star Order": "Ordre Star",
    "Star Perfume": "Parfum Star",
    "Star Portal": "Portail Star",
    "Starbirth": "Naissance Star",
    "Summoning Star": "Invocation Star",
}


def read_lines(folder: Path) -> list[Row]:
    texts = [table.read_text(encoding="utf-8") for table in sorted(folder.glob("*.jsonl"))]
    return [json.loads(line) for text in texts for line in text.splitlines()]


def read_sets(*folders: Path) -> list[Row]:
    """The expansions in the order given, then Energy and promos. A gallery is part of its set."""
    entries = [row for folder in folders for row in json.loads((folder / "sets.json").read_bytes())]
    entries = [entry for entry in entries if not (entry["name"] or "").endswith(" Gallery")]
    return sorted(entries, key=lambda entry: entry["code"] in ENERGY_AND_PROMOS)


def with_reprints(cards: list[Row], reprints: list[Row]) -> list[Row]:
    """A reprint adds its prints and marks to the card that it is a `reprint_of`."""
    by_print = {print_id: card for card in cards for print_id in card["prints"]}
    for reprint in reprints:
        card = by_print.get(reprint["reprint_of"])
        if card is None:
            sys.exit(f"{reprint['prints'][0]}: a reprint of no known card")
        card["prints"] = list(dict.fromkeys(card["prints"] + reprint["prints"]))
        if marks := {*card.get("marks", []), *reprint.get("marks", [])}:
            card["marks"] = sorted(marks)
    return cards


def has_text(part: Row) -> bool:
    return bool(part.get("text") or part.get("has_text"))


def corrected(source: list[Row]) -> list[Row]:
    cards = {card["prints"][0]: card for card in source}
    for print_id, (sibling, differences) in SEPARATE_PRINTS.items():
        cards[print_id] = cards[sibling] | {"prints": [print_id]} | differences
    for print_id, fields in CORRECTIONS.items():
        cards[print_id] = cards[print_id] | fields
    for (print_id, name), damage in DAMAGE.items():
        next(one for one in cards[print_id]["attacks"] if one["name"] == name)["damage"] = damage
    return list(cards.values())


def names(part: Row) -> list[str]:
    name: str = RENAMED.get(part["name"]) or part["name"]
    return [name, part.get("name_fr") or FRENCH_NAMES.get(name, "")]


def attack_row(attack: Row) -> list[object]:
    damage = re.fullmatch(r"(\d*)([+×-]?)", attack["damage"])
    if damage is None:
        sys.exit(f"{attack['name']}: unreadable damage {attack['damage']!r}")
    amount, suffix = int(damage[1] or 0), damage[2]
    return [*names(attack), attack["cost"], amount, suffix, has_text(attack)]


def rule_box(card: Row) -> str:
    """The source has no field for it: it tags some, and tells Pokémon ex by their names."""
    if tagged := [tag for tag in card.get("tags", ()) if tag in RULE_BOX_TAGS]:
        return str(tagged[0])
    if card["kind"] != "Pokemon" or not card["name"].endswith(" ex"):
        return ""
    return "Mega ex" if card["name"].startswith("Mega ") else "ex"


def facts_row(card: Row) -> Row:
    row = {field: card.get(field) for field in COPIED_FIELDS}
    if card["kind"] == "Basic Energy":
        row["type"] = ENERGY_TYPES[card["name"].split()[1]]
        # The first print names the card: let it be the one that every player has, not a rare one.
        row["prints"] = sorted(card["prints"], key=lambda print_id: not print_id.startswith("SVE "))
    row["abilities"] = [names(ability) for ability in card.get("abilities", [])]
    row["attacks"] = [attack_row(attack) for attack in card.get("attacks", [])]
    row["has_text"] = has_text(card)
    row["rule_box"] = rule_box(card)
    row["tags"] = [tag for tag in card.get("tags", ()) if tag not in RULE_BOX_TAGS]
    return {field: value for field, value in row.items() if value}


def anomalies(rows: list[Row]) -> list[str]:
    """What cannot be right, and so needs a correction above."""
    known_names = {row["name"] for row in rows}
    times_printed = Counter(print_id for row in rows for print_id in row["prints"])
    found = [f"{print_id}: on two cards" for print_id, n in times_printed.items() if n > 1]
    for row in rows:
        parts = row.get("attacks", []) + row.get("abilities", [])
        pokemon = row["kind"] == "Pokemon"
        checks = {
            "a French name is missing": "name_fr" not in row or not all(p[1] for p in parts),
            "no regulation mark": "marks" not in row and row["kind"] != "Basic Energy",
            "no HP, type or text": pokemon and not ({"hp", "type"} <= row.keys() and parts),
            "no Weakness": pokemon and "weakness" not in row and row.get("type") != "N",
            "its stage and what it evolves from disagree": (
                ("stage" in row) != ("evolves_from" in row)
            ),
            "evolves from no known card": row.get("evolves_from", row["name"]) not in known_names,
        }
        found += [f"{row['prints'][0]}: {fault}" for fault, failed in checks.items() if failed]
    return found


def numbered(rows: list[Row], previous: list[Row]) -> list[Row]:
    """Give each row the number that its card had, or else the next free one."""
    unclaimed = {row["prints"][0]: row["number"] for row in previous}
    next_number = len(previous)
    result = []
    for row in rows:
        kept = next((print_id for print_id in row["prints"] if print_id in unclaimed), None)
        if kept is None:
            number, next_number = next_number, next_number + 1
        else:
            number = unclaimed.pop(kept)
        result.append({"number": number} | row)
    if unclaimed:
        sys.exit(f"These cards would vanish and leave gaps in the numbers: {', '.join(unclaimed)}")
    return result


def encode(row: Row) -> str:
    return json.dumps(row, ensure_ascii=False, separators=(",", ":"))


def from_reference(sources: list[Path]) -> tuple[list[Row], list[Row]]:
    """The sets, and the rows of all cards."""
    lines = [line for folder in (*sources, OUR_SOURCES) for line in read_lines(folder)]
    cards = corrected([line for line in lines if "reprint_of" not in line])
    cards = with_reprints(cards, [line for line in lines if "reprint_of" in line])
    return read_sets(*sources, OUR_SOURCES), list(map(facts_row, cards))


def from_repository(tables: Path) -> tuple[list[Row], list[Row]]:
    """The same without the reference data: the tables stand in for it."""
    lines = read_lines(OUR_SOURCES)
    rows = {row["prints"][0]: row for row in read_lines(tables)}
    rows |= {line["prints"][0]: facts_row(line) for line in lines if "reprint_of" not in line}
    sets = {entry["code"]: entry for entry in read_sets(tables, OUR_SOURCES)}
    reprints = [line for line in lines if "reprint_of" in line]
    return list(sets.values()), with_reprints(list(rows.values()), reprints)


def index_of(rows: list[Row]) -> str:
    """What finds a card's line without decoding the others: see `_Index` in cards/facts.py."""
    tables, names = defaultdict(list), defaultdict(list)
    evolutions: dict[str, list[str]] = defaultdict(list)
    for row in rows:
        tables[row["prints"][0].split()[0]].append(row["number"])
    for row in sorted(rows, key=lambda row: row["number"]):
        names[row["name"]].append(row["number"])
        if row.get("stage") and row["name"] not in evolutions[row["evolves_from"]]:
            evolutions[row["evolves_from"]].append(row["name"])
    prints = {print_id: row["number"] for row in rows for print_id in row["prints"]}
    index = {"tables": tables, "prints": prints, "names": names, "evolutions": evolutions}
    return encode(index) + "\n"


def generate(sources: list[Path], tables: Path) -> None:
    sets, rows = from_reference(sources) if sources else from_repository(tables)
    codes = [entry["code"] for entry in sets]

    def place(row: Row) -> tuple[int, bool, int]:
        code, number = row["prints"][0].split()
        return codes.index(code), not number.isdigit(), int(number.lstrip("GT"))

    rows.sort(key=place)
    if faults := anomalies(rows):
        sys.exit("\n".join(faults))
    rows = numbered(rows, read_lines(tables))

    set_rows = [encode({field: entry[field] or "" for field in SET_FIELDS}) for entry in sets]
    files = {"sets.json": "[\n" + ",\n".join(set_rows) + "\n]\n"}
    files["index.json"] = index_of(rows)
    for row in rows:
        name = f"{row['prints'][0].split()[0]}.jsonl"
        files[name] = files.get(name, "") + encode(row) + "\n"
    tables.mkdir(parents=True, exist_ok=True)
    for name, text in files.items():
        (tables / name).write_text(text, encoding="utf-8", newline="\n")
    print(f"{len(rows)} cards of {len(sets)} sets written to {tables}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Write the tables of card facts.")
    parser.add_argument(
        "sources", type=Path, nargs="*", help="folders of sets.json and one .jsonl per set"
    )
    parser.add_argument("--tables", type=Path, default=TABLES, help="the folder to update")
    arguments = parser.parse_args()
    generate(arguments.sources, arguments.tables)
