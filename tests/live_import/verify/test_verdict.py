"""The check passes true logs, and names the first false line of the others."""

import re

import pytest

from dresseur.cards.facts import all_facts
from dresseur.live_import.log import LogError
from dresseur.live_import.parse.reading import read_logs
from dresseur.live_import.verify.verdict import verify
from live_import.logs import (
    ADAS_TURN,
    BOB_PASSES,
    BOBS_TURN,
    ENGLISH,
    FRENCH,
    changed,
    game,
    line_of,
    problems,
)
from reference import shared_files


@pytest.mark.parametrize("log", [ENGLISH, FRENCH], ids=["en", "fr"])
def test_our_own_logs_verify(log):
    assert problems(log) == []


@pytest.mark.parametrize("path", shared_files("logs/*.txt") + shared_files("faults/logs/*.txt"))
def test_real_logs_verify(shared, path):
    assert problems(path.read_bytes()) == []


@pytest.mark.parametrize(
    "path", shared_files("mark-f/logs/*.txt") + shared_files("logs/wording/en-*.txt")
)
def test_real_logs_with_cards_of_mark_f_verify(shared, path):
    if path.stem == "en-068":
        pytest.skip("Live discarded Double Turbo Energy before the damage, against R45")
    if "before-flip" in path.stem:
        with pytest.raises(LogError, match="no game to see"):
            problems(path.read_bytes())
    else:
        assert problems(path.read_bytes()) == []


WAY = "Knocked Out with no Benched Pokémon"
# What is replaced, by what, the words of the line to be named, and those of the cause.
LIES = {
    "damage": ("for 70", "for 80", "for 80", "Budew takes 70 damage"),
    "total": ("Total damage: 60", "Total damage: 50", "Total damage", "attack's 60 damage"),
    "counters": ("put 6 damage", "put 7 damage", "put 7", "gets 6 damage counters"),
    "second Supporter": (
        "Ada's Drakloak used Dragon",
        "Ada played Boss's Orders.\nAda's Drakloak used Dragon",
        "played Boss",
        "Supporter",
    ),
    "second Energy": (
        "Bob ended",
        "Bob attached Basic Water Energy to Budew in the Active Spot.\nBob ended",
        "Water",
        "Energy",
    ),
    "early evolution": (
        "Ada's Dreepy used Petty",
        "Ada evolved Dreepy to Drakloak on the Bench.\nAda's Dreepy used Petty",
        "Drakloak on the Bench",
        "first turn",
    ),
    "Item under Itchy Pollen": (
        "Ada's Drakloak used Dragon",
        "Ada played Nest Ball.\nAda's Drakloak used Dragon",
        "played Nest",
        "Budew stops you",
    ),
    "card not held": ("played Arven", "played Judge", "played Judge", "not in the player's hand"),
    "Knock Out left out": ("Bob's Budew was Knocked Out!", "", "Dragon Head", "is Knocked Out"),
    "Knock Out added": (
        "\nTurn # 4",
        "Ada's Dreepy was Knocked Out!\nTurn # 4",
        "Dreepy was Knocked",
        "does not happen",
    ),
    "Prize cards": ("took a Prize card", "took 2 Prize cards", "took 2", "does not happen"),
    "last Prize cards": ("took 2 Prize cards", "took a Prize card", "Phantom", "one more Prize"),
    "coin": ("landed on heads", "landed on tails", "was discarded", "does not happen"),
    "hand size": ("Ada's 4 cards", "Ada's 5 cards", "5 cards", "does not happen"),
    "other card": ("Boss's Orders, Switch\n", "Boss's Orders, Judge\n", "s, Judge", "Switch"),
    "wrong search": ("Rare Candy, Air", "Judge, Air", "Judge, Air", "does not happen"),
    "winner": ("Ada wins", "Bob wins", "Bob wins", "does not end this way"),
    "won by Prize cards": (WAY, "All Prize cards taken", "Ada wins", "does not end this way"),
    "won by an empty deck": (WAY, "Opponent's deck ran out of cards", "Ada wins", "does not end"),
    "the winner concedes": (WAY, "You conceded", "Ada wins", "gives up"),
    "a move before the deal": (
        "Ada drew 7",
        "Bob played Judge.\nAda drew 7",
        "d Judge",
        "understood",
    ),
    "opening hand": ("Bob drew 7", "Bob drew 9", "drew 9", "has 7 cards"),
    "mulligans": ("took a mulligan", "took 3 mulligans", "3 mulligans", "number of mulligans"),
    "the other player draws": (
        "Bob drew a card.\nBob att",
        "Ada drew a card.\nBob att",
        "Ada drew a card",
        "other player's turn",
    ),
    "Resistance": (
        "for 70 damage.",
        "for 70 damage. Bob's Budew took -30 less damage because of Fire Resistance.",
        "for 70",
        "Resistance do not apply",
    ),
    "another Pokémon's Weakness": (
        "for 70 damage.",
        "for 70 damage. Bob's Riolu took 0 more damage because of Fire Weakness.",
        "for 70",
        "not the one",
    ),
    **{
        line: ("Bob ended", f"{line}\nBob ended", "Pikachu", "no Pikachu ex is in play")
        for line in (
            "Bob played Pikachu ex to the Active Spot.",
            "Bob's Pikachu ex used Resolute Heart.",
            "- Bob moved Bob's Pikachu ex to the Bench.",
            "- Bob's Riolu was switched with Bob's Pikachu ex.",
            "- Damage to Pikachu ex was prevented.",
            "Pikachu ex was activated.",
            "Bob's Pikachu ex is no longer Asleep.",
        )
    },
}


@pytest.mark.parametrize("lie", LIES)
def test_a_false_line_is_named(lie):
    old, new, where, why = LIES[lie]
    log = changed(ENGLISH, old, new)
    line, cause = problems(log)[0]
    assert line == line_of(log, where)
    assert why in cause


def test_resistance_that_applies_is_no_fault():
    """Yveltal, SFA 35, resists Fighting by 30."""
    log = game(
        "Basic Fighting Energy, Premium Power Pro",
        "Ada attached Basic Fighting Energy to Riolu in the Active Spot.",
        "Ada played Premium Power Pro.",
        "Ada's Riolu used Accelerating Stab on Bob's Yveltal for 30 damage. "
        "Bob's Yveltal took -30 less damage because of Fighting Resistance.",
        ada="Riolu",
        bob="Yveltal",
    )
    assert problems(log) == []


@pytest.mark.parametrize("name", ["en-12", "en-13", "en-2025-a", "fr-2026-a"])
def test_a_real_log_on_one_line_verifies(shared, name):
    text = (shared / "logs" / f"{name}.txt").read_text(encoding="utf-8")
    assert problems(" ".join(text.splitlines())) == []


@pytest.fixture
def real_log(shared):
    return (shared / "logs" / "en-15.txt").read_text(encoding="utf-8")


def test_a_real_log_with_one_damage_figure_changed(real_log):
    log = changed(real_log, "for 260 damage", "for 250 damage")
    assert problems(log)[0][0] == line_of(log, "for 250 damage")


def test_a_real_log_with_a_second_supporter(real_log):
    lines = real_log.split("\n")
    place = line_of(real_log, "Hyper Aroma.") - 1
    lines.insert(place, lines[place].replace("Hyper Aroma", "Arven"))
    assert problems("\n".join(lines))[0][0] == place + 1


def test_a_real_log_with_an_evolution_a_turn_early(real_log):
    evolution = re.search(r".*evolved Dreepy to Drakloak.*\n", real_log)[0]
    attack = re.search(r".*used Vigorous Tackle", real_log)[0]
    log = changed(changed(real_log, evolution, ""), attack, evolution + attack)
    assert problems(log)[0][0] == line_of(log, evolution)


def test_twins_are_told_apart_by_what_happens_later():
    for attacker_has_it in ("Fire", "Psychic"):
        log = game(
            "Basic Fire Energy, Basic Psychic Energy, Switch",
            "Ada attached Basic Fire Energy to Dreepy on the Bench.",
            *BOB_PASSES,
            "Ada attached Basic Psychic Energy to Dreepy on the Bench.",
            "Ada played Switch.",
            "Ada's Dreepy is now in the Active Spot.",
            "Ada retreated Dreepy to the Bench.",
            f"- Basic {attacker_has_it} Energy was discarded from Ada's Dreepy.",
            "Ada's Dreepy is now in the Active Spot.",
            ada="Budew, Dreepy, Dreepy",
        )
        assert problems(log) == []


def test_two_prints_of_one_name_may_share_a_list():
    log = game(
        "Basic Fighting Energy, Basic Fighting Energy, Switch",
        "Ada attached Basic Fighting Energy to Riolu in the Active Spot.",
        "Ada's Riolu used Jab on Bob's Dreepy for 10 damage.",
        *BOB_PASSES,
        "Ada attached Basic Fighting Energy to Riolu on the Bench.",
        "Ada played Switch.",
        "Ada's Riolu is now in the Active Spot.",
        "Ada's Riolu used Accelerating Stab on Bob's Dreepy for 30 damage.",
        ada="Riolu, Riolu",
        bob="Dreepy",
    )
    assert problems(log) == []


def test_a_stadium_is_used_with_played_and_may_be_credited_to_its_owner():
    log = game(
        "Artazon",
        "Ada played Artazon to the Stadium spot.",
        *BOBS_TURN,
        "Bob played Artazon.",
        "- Ada drew Budew and played it to the Bench.",
        "Bob retreated Dunsparce to the Bench.",
        "Bob's Budew is now in the Active Spot.",
        bob="Dunsparce",
    )
    assert problems(log) == []


def test_a_card_picked_at_random_is_the_one_that_the_log_shows():
    log = game(
        "Judge",
        *BOBS_TURN,
        "Bob attached Basic Water Energy to Snorunt in the Active Spot.",
        *ADAS_TURN,
        *BOBS_TURN,
        "Bob attached Basic Water Energy to Snorunt in the Active Spot.",
        "Bob's Snorunt used Astonish on Ada's Dreepy for 20 damage.",
        "- Bob shuffled Judge into their deck.",
        *ADAS_TURN,
        bob="Snorunt",
    )
    assert problems(log) == []


def test_a_deck_cannot_show_more_than_60_cards():
    """Each card that goes back may come out again, but these are all different."""
    names = iter(sorted({card.name for card in all_facts() if card.kind == "Item"}))
    lines, hand = [], ["Basic Grass Energy"] * 6
    for _turn in range(10):
        drawn = [next(names) for _card in range(8)]
        lines += [
            "Ada played Lillie's Determination.",
            f"- Ada shuffled {len(hand)} cards into their deck.",
            "   • " + ", ".join(hand),
            "- Ada drew 8 cards.",
            "   • " + ", ".join(drawn),
            *BOB_PASSES[:-1],
            "Ada drew Lillie's Determination.",
        ]
        hand = drawn
    assert "No deck of 60 cards" in problems(game("Lillie's Determination", *lines))[0][1]


def first_blame(log):
    return verify(read_logs(log)[0]).problems[0].blame


def test_the_rules_are_not_blamed_for_the_lines_that_a_cut_log_lacks():
    """Make It Rain does 50 damage for each Energy card that it discards, which Live tells next."""
    log = game(
        "Basic Metal Energy, Gholdengo ex",
        "Ada attached Basic Metal Energy to Gimmighoul in the Active Spot.",
        *BOB_PASSES,
        "Ada evolved Gimmighoul to Gholdengo ex in the Active Spot.",
        "Ada's Gholdengo ex used Make It Rain on Bob's Riolu for 50 damage.",
        "- Damage breakdown:",
        ada="Gimmighoul",
    )
    assert first_blame(log.rpartition("\n")[0]) == "text"


def test_a_cut_excuses_no_illegal_move_and_no_move_before_the_last():
    start = ENGLISH[: ENGLISH.index("Turn # 4")]
    wrong = changed(start, "for 10 damage", "for 20 damage")
    assert first_blame(wrong + "Turn # 4 - Ada's Turn\nAda drew Dragapult ex.") == "rules"
    twice = "Bob attached Basic Fighting Energy to Riolu on the Bench.\n"
    assert first_blame(start[: start.rindex(twice)] + twice * 2 + "- Bob drew a card.") == "rules"
