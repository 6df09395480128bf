"""The row about the turn, the decision and the two players."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from dresseur.effects.filters import Is
from dresseur.encoding.rows import Layout, flag, put, put_at_most, put_bits, put_rank
from dresseur.encoding.threats import ThreatColumns
from dresseur.engine import options as o
from dresseur.engine import rules
from dresseur.engine import terms as t
from dresseur.engine.bits import size
from dresseur.engine.ids import card_seat
from dresseur.engine.legality import banned_cards
from dresseur.engine.purposes import KINDS
from dresseur.engine.state import Side, State
from dresseur.engine.stats import bench_room

PURPOSE_PLACES: Final = 64  # more than there are, so that new cards may add some
PURPOSES: Final = {purpose: index for index, purpose in enumerate(KINDS)}
DECK_STEPS: Final = [0, 1, 3, 6, 10]
SUPPORTER: Final = Is(t.IS_SUPPORTER)

GAME: Final = Layout([])
PURPOSE: Final[i64] = GAME.numbered("purpose", PURPOSE_PLACES)
TURN: Final[i64] = GAME.figure("turn", 16)
EARLY_TURN: Final[i64] = GAME.numbered("turn", 8)
MY_TURN: Final[i64] = GAME.figure("my_turn")
I_STARTED: Final[i64] = GAME.figure("i_started")
BASIC_RULES: Final[i64] = GAME.figure("basic_rules")
SPENT: Final[i64] = GAME.figures("spent", list(t.SPENT_NAMES[:5]))
STADIUM: Final[i64] = GAME.figures("stadium", ["mine", "theirs"])
PICKS: Final[i64] = GAME.figures("picks", ["least", "most", "made", "left"], 4)
OFFERED: Final[i64] = GAME.figures("may", ["retreat", "play", "attach", "evolve", "use", "attack"])
HELD: Final[i64] = GAME.figures("hand", ["basics", "evolutions", "energy", "supporters"], 2)
ITEMS_BANNED: Final[i64] = GAME.figure("cards_banned", 2)


class PlayerColumns:
    def __init__(self, whose: str) -> None:
        self.hand = GAME.figure(f"{whose}_hand", 8)
        self.deck = GAME.figure(f"{whose}_deck", 32)
        self.low_deck = GAME.figures(f"{whose}_deck_at_most", [str(n) for n in DECK_STEPS])
        self.prizes = GAME.figure(f"{whose}_prizes", 4)
        self.prize_count = GAME.numbered(f"{whose}_prizes", 7)
        self.bench = GAME.figure(f"{whose}_bench", 4)
        self.alone = GAME.figure(f"{whose}_bench_empty")
        self.room = GAME.numbered(f"{whose}_bench_room", 3)
        self.lost = GAME.figure(f"{whose}_pokemon_just_lost")
        self.effects = GAME.figure(f"{whose}_lasting_effects")
        self.once_a_game = GAME.figure(f"{whose}_once_a_game_used")
        self.discarded_energy = GAME.figure(f"{whose}_discarded_energy", 4)
        self.lost_zone = GAME.figure(f"{whose}_lost_zone", 8)
        self.vstar = GAME.figure(f"{whose}_vstar_power_used")
        self.threats = ThreatColumns(GAME, whose)


MINE: Final = PlayerColumns("my")
THEIRS: Final = PlayerColumns("their")


def game_row(state: State, seat: i64, mine: list[bytearray], theirs: list[bytearray]) -> bytearray:
    """`mine` and `theirs` are the rows of each side's Pokémon."""
    row = GAME.new_row()
    side = state.side(seat)
    put(row, TURN, state.turn)
    put_rank(row, EARLY_TURN, state.turn, 8)
    flag(row, MY_TURN, state.turn > 0 and state.seat == seat)
    flag(row, I_STARTED, state.starter == seat and state.purpose != "go_first")
    flag(row, BASIC_RULES, state.rules is rules.BASIC_RULES)
    put_bits(row, SPENT, state.spent, 5)
    if state.stadium != t.NOWHERE:
        row[STADIUM + (card_seat(state.stadium) ^ seat)] = 1
    _hand(row, state, side)
    _player(row, state, side, MINE)
    _player(row, state, state.side(seat ^ 1), THEIRS)
    MINE.threats.fill(row, theirs)
    THEIRS.threats.fill(row, mine)
    if not state.over and state.chooser == seat:
        _decision(row, state)
    return row


def _hand(row: bytearray, state: State, side: Side) -> None:
    roster = side.roster
    put(row, HELD, size(side.hand & roster.basics))
    put(row, HELD + 1, size(side.hand & roster.evolutions))
    put(row, HELD + 2, size(side.hand & roster.energy))
    put(row, HELD + 3, size(side.hand & roster.fitting(SUPPORTER)))
    put(row, ITEMS_BANNED, size(banned_cards(state, side.seat, side.hand)))


def _player(row: bytearray, state: State, side: Side, columns: PlayerColumns) -> None:
    put(row, columns.hand, size(side.hand))
    put(row, columns.deck, len(side.order))
    put_at_most(row, columns.low_deck, len(side.order), DECK_STEPS)
    put(row, columns.prizes, len(side.prize_order))
    put_rank(row, columns.prize_count, len(side.prize_order), 7)
    bench = size(state.bench_of(side.seat)) + len(side.face_down)
    put(row, columns.bench, bench)
    flag(row, columns.alone, bench == 0)
    put_rank(row, columns.room, bench_room(state, side.seat), 3)
    put(row, columns.lost, len(side.lost))
    put(row, columns.effects, len(side.lasting))
    put(row, columns.once_a_game, len(side.used_for_good))
    put(row, columns.discarded_energy, size(side.discard & side.roster.energy))
    put(row, columns.lost_zone, size(side.lost_zone))
    flag(row, columns.vstar, side.vstar_used)


def _decision(row: bytearray, state: State) -> None:
    put_rank(row, PURPOSE, PURPOSES[state.purpose], PURPOSE_PLACES)
    if state.purpose == "main":
        for code in state.options:
            verb = o.verb_of(code)
            if o.RETREAT <= verb <= o.ATTACK:
                row[OFFERED + verb - o.RETREAT] = 1
    else:
        made: i64 = len(state.stack[-1].picks)
        put(row, PICKS, state.least)
        put(row, PICKS + 1, state.most)
        put(row, PICKS + 2, made)
        put(row, PICKS + 3, state.most - made)
