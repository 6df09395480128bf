"""What varies from one kind of game to another: the rules of play, and the formats of decks."""

from dataclasses import dataclass
from typing import Final

from mypy_extensions import i64

MOST_COPIES: Final = 4  # R2


@dataclass(eq=False, repr=False)
class Rules:
    """The figures of a game, and the parts of the full rules that it has. Nothing changes one."""

    name: str
    deck_size: i64 = 60  # R1. A zone is a mask in 63 bits, so there can be no more than 62.
    opening_hand: i64 = 7  # R10
    prize_cards: i64 = 6  # R10
    bench_places: i64 = 5  # Q4
    weakness_factor: i64 = 2  # R48
    resistance: i64 = 30  # R48
    # Mulligans, a starting Bench and cards that start by their own text (Q28-Q31, R15).
    full_set_up: bool = True
    first_turn_limits: bool = True  # Q32-Q34
    abilities: bool = True  # Q35
    special_conditions: bool = True  # and so Pokémon Checkup (Q37, Q39)
    prize_lead_wins: bool = False  # R78


FULL_RULES: Final = Rules("full")
BASIC_RULES: Final = Rules(
    "basic", full_set_up=False, first_turn_limits=False, abilities=False, special_conditions=False
)
TIEBREAK_RULES: Final = Rules("tiebreak", prize_lead_wins=True)
SUDDEN_DEATH_RULES: Final = Rules("sudden_death", prize_cards=1)  # how Live settles a tie

# Observations hold a place in this list, so new rules go at the end.
ALL_RULES: Final = [FULL_RULES, BASIC_RULES, TIEBREAK_RULES, SUDDEN_DEATH_RULES]
RULES_NAMES: Final = [rules.name for rules in ALL_RULES]


@dataclass(eq=False, repr=False)
class Format:
    """Which decks may be brought to a game (R1-R7). Nothing changes one.

    A mark or a date that is empty sets no bound. `last_promo` bounds a set that ran on past that
    date. `limits` gives the most cards that a deck may hold, in
    all, with a tag or a Rule Box of the cards' facts.
    """

    name: str
    oldest_mark: str = ""
    newest_mark: str = ""
    most_copies: i64 = MOST_COPIES
    limits: tuple[tuple[str, int], ...] = (("ACE SPEC", 1), ("Radiant", 1))
    rules: Rules = FULL_RULES
    last_release: str = ""
    last_promo: tuple[str, int] = ("", 0)

    def admits(self, mark: str) -> bool:
        return self.oldest_mark <= mark and (self.newest_mark == "" or mark <= self.newest_mark)


STANDARD: Final = Format("standard", oldest_mark="H")
STANDARD_2024: Final = Format(
    "standard-2024", "F", "H", last_release="2024-12-31", last_promo=("SVP", 165)
)
OPEN: Final = Format("open")
FORMATS: Final = {deck_format.name: deck_format for deck_format in (STANDARD, STANDARD_2024, OPEN)}
