"""Live's own slips do not keep a true game from being verified."""

import pytest

from live_import.logs import (
    ADAS_TURN,
    BOB_PASSES,
    BOBS_TURN,
    ENGLISH,
    changed,
    game,
    line_of,
    problems,
)

LAST_LINE = "Knocked Out with no Benched Pokémon. Ada wins."
SLIPS = {
    "a breakdown that lacks a row": ("   • (Item) Premium Power Pro: 30 damage\n", ""),
    "no line for an Ability": ("Ada's Drakloak used Recon Directive.\n", ""),
    "no line for a Prize card's name": ("Dreepy was added to Ada's hand.\n", ""),
    "no cards discarded with a Pokémon": (
        "Basic Fighting Energy was discarded from Bob's Riolu.\nBob's D",
        "Bob's D",
    ),
    "no new Active Pokémon": ("Bob's Riolu is now in the Active Spot.\n", ""),
    "an option in the card's words": (
        "Bob's Riolu used Acc",
        "- Bob chose Do this. Then, do that.\nBob's Riolu used Acc",
    ),
    "cards that move after the end": (LAST_LINE, f"{LAST_LINE}\n- Ada drew 2 cards."),
}


@pytest.mark.parametrize("slip", SLIPS)
def test_a_slip_is_no_fault(slip):
    assert problems(changed(ENGLISH, *SLIPS[slip])) == []


@pytest.mark.parametrize(
    "first_lost",
    [
        "Judge was added",
        "Ada took 2",
        "Bob's Riolu was Kn",
        "- Ada put 6",
        "Ada's Dragapult ex used",
    ],
)
def test_the_last_move_may_be_cut_short_anywhere(first_lost):
    assert problems(ENGLISH[: ENGLISH.index(first_lost)] + LAST_LINE) == []


@pytest.mark.parametrize(
    ("bob", "moves"),
    [
        ("Riolu", ["Bob played Nest Ball."]),
        ("Teal Mask Ogerpon ex", ["Bob's Teal Mask Ogerpon ex used Teal Dance."]),
        (
            "Mankey",
            [
                "Bob evolved Mankey to Primeape in the Active Spot.",
                "Bob attached Basic Fighting Energy to Primeape in the Active Spot.",
                "Bob's Primeape used Drag Off on Ada's Budew for 30 damage.",
            ],
        ),
    ],
)
def test_a_player_may_concede_in_the_middle_of_a_move(bob, moves):
    assert problems(game("Judge", *BOBS_TURN, *moves, ada="Dreepy, Budew", bob=bob)) == []


def test_the_first_draw_tells_who_starts_if_nothing_else_does():
    log = changed(ENGLISH, "Bob decided to go first.\n", "")
    assert problems(changed(log, "Turn # 1 - Bob's Turn", "[playerName]'s Turn")) == []


def test_a_player_who_takes_another_turn_draws_again():
    dialga = "Origin Forme Dialga"
    attach = f"Ada attached Basic Metal Energy to {dialga} V in the Active Spot."
    log = game(
        ", ".join([f"{dialga} VSTAR", *["Basic Metal Energy"] * 5]),
        *[attach, *BOB_PASSES] * 4,
        attach,
        f"Ada evolved {dialga} V to {dialga} VSTAR in the Active Spot.",
        f"Ada's {dialga} VSTAR used Star Chronos on Bob's Mega Kangaskhan ex for 220 damage.",
        *ADAS_TURN,
        *BOB_PASSES,
        ada=f"{dialga} V",
        bob="Mega Kangaskhan ex",
    )
    assert problems(log) == []


def test_no_more_than_one_move_is_supposed_at_the_end():
    log = ENGLISH[: ENGLISH.index("Ada evolved Drakloak")] + LAST_LINE
    assert problems(log) == [
        (line_of(log, LAST_LINE), "By the rules, the game does not end this way.")
    ]


def test_a_line_told_after_the_end_is_still_checked():
    counters = "- Ada put 6 damage counters on Ada's Dunsparce.\n"
    late = changed(ENGLISH, counters, "") + counters
    assert problems(late) == []
    assert problems(changed(late, "put 6", "put 7")) != []


@pytest.mark.parametrize("second", [(), ("- Bob discarded Transformation Tome.",)])
def test_transformation_tome_is_played_in_pairs_whether_or_not_live_says_so(second):
    log = game(
        "Judge",
        *BOBS_TURN,
        "Bob played Ultra Ball.",
        "- Bob discarded 2 cards.",
        "   • Budew, Judge",
        "Bob played Transformation Tome.",
        *second,
        "- Bob moved Bob's Budew to the Active Spot.",
        "- Bob moved Bob's Riolu to the discard pile.",
        "Bob's Budew used Itchy Pollen on Ada's Dreepy for 10 damage.",
    )
    assert problems(log) == []


def test_cards_revealed_from_a_hidden_hand_count():
    def log(damage):
        return game(
            "Judge",
            *BOBS_TURN,
            "Bob evolved Honedge to Doublade in the Active Spot.",
            "Bob attached Ignition Energy to Doublade in the Active Spot.",
            f"Bob's Doublade used Weaponized Swords on Ada's Meowth ex for {damage} damage.",
            "- Bob revealed 2 cards.",
            "   • Honedge, Aegislash",
            ada="Meowth ex",
            bob="Honedge",
        )

    assert problems(log(120)) == []
    assert problems(log(180)) != []


def test_a_tie_goes_on_in_sudden_death_where_one_prize_card_wins():
    tie = game(
        "Rare Candy, Dusknoir",
        *BOB_PASSES,
        "Ada played Rare Candy.",
        "- Ada evolved Duskull to Dusknoir in the Active Spot.",
        "Ada's Dusknoir used Cursed Blast.",
        "- Ada put 13 damage counters on Ada's Riolu.",
        ada="Duskull",
    ).replace("Opponent conceded. Ada wins.", "Entering Sudden Death.\n")
    won = game(
        "Basic Fighting Energy",
        "Ada attached Basic Fighting Energy to Riolu in the Active Spot.",
        "Ada's Riolu used Accelerating Stab on Bob's Budew for 30 damage.",
        "Bob's Budew was Knocked Out!",
        "Ada took a Prize card.",
        ada="Riolu",
        bob="Budew, Dreepy",
    ).replace("Opponent conceded", "All Prize cards taken")
    assert problems(tie + won) == []
    assert problems(won) != []


def test_an_ability_that_a_tool_lends_is_credited_to_its_holder():
    log = game(
        "Forest Seal Stone",
        "Ada attached Forest Seal Stone to Lumineon V in the Active Spot.",
        "Ada's Lumineon V used Star Alchemy.",
        "- Ada drew Judge.",
        "Ada can no longer use VSTAR Powers.",
        ada="Lumineon V",
    )
    assert problems(log) == []


def test_cards_that_go_to_the_lost_zone_are_checked():
    log = game(
        "Artazon, Lost Vacuum, Judge",
        "Ada played Artazon to the Stadium spot.",
        "Ada played Lost Vacuum.",
        "- Ada moved Ada's Judge to the Lost Zone.",
        "- Ada moved Ada's Artazon to the Lost Zone.",
        "Ada ended their turn.",
        *BOBS_TURN,
    )
    assert problems(log) == []
    assert problems(changed(log, "Ada's Judge to", "Ada's Switch to")) != []


def test_shuffled_prize_cards_fall_as_the_log_shows():
    log = game(
        "Hisuian Heavy Ball, Basic Fighting Energy",
        "Ada played Hisuian Heavy Ball.",
        "- Ada moved Ada's Dreepy to their hand.",
        "- Ada moved Ada's Hisuian Heavy Ball to the Prize cards.",
        "Ada attached Basic Fighting Energy to Riolu in the Active Spot.",
        "Ada's Riolu used Accelerating Stab on Bob's Budew for 30 damage.",
        "Bob's Budew was Knocked Out!",
        "Ada took a Prize card.",
        "Hisuian Heavy Ball was added to Ada's hand.",
        ada="Riolu",
        bob="Budew, Dreepy",
    )
    assert problems(log) == []
