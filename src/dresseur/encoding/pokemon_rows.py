"""A row for each Pokémon in play."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from dresseur.encoding.preview import damage_on_its_way
from dresseur.encoding.reach import Reach, as_active
from dresseur.encoding.rows import Layout, flag, put, put_at_most, put_bits, put_card, put_rank
from dresseur.engine import options as o
from dresseur.engine import questions as q
from dresseur.engine import terms as t
from dresseur.engine.bits import larger, lowest, without_lowest
from dresseur.engine.energy import units
from dresseur.engine.ids import is_active, place_seat, place_slot
from dresseur.engine.knowledge import maybe_in_deck
from dresseur.engine.modifiers import holds
from dresseur.engine.state import Pokemon, Side, State
from dresseur.engine.stats import retreat_cost

SLOTS_A_SEAT: Final = 9
HP_STEPS: Final = [0, 10, 20, 30, 40, 60, 70, 100, 130, 200, 260]
MARGINS: Final = [10, 20, 30, 40, 60, 100]  # of HP, that a bonus or some counters may make up
WHENS: Final = ["now", "soon", "by_any_attacker"]

POKEMON: Final = Layout(["card", "tool", "special_energy"])
SLOT: Final[i64] = POKEMON.figure("slot", 16)
MINE: Final[i64] = POKEMON.figure("mine")
ACTIVE: Final[i64] = POKEMON.figure("active")
HP_LEFT: Final[i64] = POKEMON.figure("hp_left", 16)
DAMAGE: Final[i64] = POKEMON.figure("damage", 8)
DAMAGED: Final[i64] = POKEMON.figure("damaged")
PICKED: Final[i64] = POKEMON.figure("times_picked", 2)
HP_AT_MOST: Final[i64] = POKEMON.figures("hp_at_most", [str(hp) for hp in HP_STEPS])
EXTRA_PRIZES: Final[i64] = POKEMON.figure("extra_prizes")
LAST_PRIZES: Final[i64] = POKEMON.figure("gives_last_prizes")
CONDITIONS: Final[i64] = POKEMON.figures("is", list(t.CONDITION_NAMES))
DEEDS: Final[i64] = POKEMON.figures("just", ["entered", "evolved", "moved_up"])
ABILITY_USED: Final[i64] = POKEMON.figure("ability_used")
EFFECTS: Final[i64] = POKEMON.figure("lasting_effects")
CANT_ATTACK: Final[i64] = POKEMON.figure("attack_forbidden")
ENERGY: Final[i64] = POKEMON.figure("energy", 2)
BASIC_ENERGY: Final[i64] = POKEMON.figures("basic_energy", list(t.TYPE_LETTERS[:8]), 2)
RETREAT_COST: Final[i64] = POKEMON.figure("retreat_cost", 2)
PAYS_RETREAT: Final[i64] = POKEMON.figure("pays_retreat")
FIRST_MISSING: Final[i64] = POKEMON.numbered("first_attack_lacks", 3)
LAST_MISSING: Final[i64] = POKEMON.numbered("last_attack_lacks", 4)
DEALS: Final[i64] = POKEMON.figures("deals", ["now", "soon", "ever"], 16)
KNOCKS_OUT: Final[i64] = POKEMON.figures("knocks_out", ["now", "soon", "ever"])
TAKES: Final[i64] = POKEMON.figures("takes", ["now", "soon"], 16)
FALLS: Final[i64] = POKEMON.figures("falls", WHENS)
SHELTERED: Final[i64] = POKEMON.figure("sheltered_from_damage")
PROTECTED: Final[i64] = POKEMON.figure("protected_from_effects")
EVOLUTION: Final[i64] = POKEMON.figures("evolution_in", ["hand", "deck"])
FALLS_SHORT: Final[i64] = POKEMON.figures("falls_short_by_at_most", [str(n) for n in MARGINS])
SURVIVES: Final[i64] = POKEMON.figures("survives_by_at_most", [str(n) for n in MARGINS])
BENCH_PRIZES: Final[i64] = POKEMON.figures("prizes_from_bench", ["now", "soon"])


def slot_of(place: i64, seat: i64) -> i64:
    """1 to 9 for the seat's own Pokémon, Active first; 10 to 18 for the opponent's; 0 for none."""
    if place == t.NOWHERE:
        return 0
    return 1 + SLOTS_A_SEAT * (place_seat(place) ^ seat) + place_slot(place)


def pokemon_row(state: State, seat: i64, reach: Reach, rivals: list[Reach]) -> bytearray:
    """`rivals` are the other side's Pokémon, the Active one first."""
    pokemon = reach.pokemon
    side = state.side(pokemon.seat)
    row = POKEMON.new_row()
    put_card(row, 0, pokemon.card)
    row[SLOT] = slot_of(pokemon.place, seat)
    flag(row, MINE, pokemon.seat == seat)
    flag(row, ACTIVE, is_active(pokemon.place))
    hp = reach.hp
    _health(row, state, pokemon, hp)
    _energy(row, state, side, pokemon)
    put_rank(row, FIRST_MISSING, reach.first_missing, 3)
    put_rank(row, LAST_MISSING, reach.last_missing, 4)
    if len(rivals) > 0 and state.has_active(pokemon.seat ^ 1):
        _offence(row, state, reach, rivals[0])
        _defence(row, state, pokemon, hp, rivals)
    if pokemon.seat == seat:
        evolutions = side.roster.evolving_from(pokemon.card.name)
        flag(row, EVOLUTION, evolutions & side.hand != 0)
        flag(row, EVOLUTION + 1, evolutions & maybe_in_deck(side) != 0)
    return row


def add_bench_prizes(rows: list[bytearray], reaches: list[Reach]) -> None:
    """To one side's rows, once the other side's are written."""
    for position, reach in enumerate(reaches):
        if reach.bench_prizes_soon:
            put(rows[position], BENCH_PRIZES, reach.bench_prizes_now)
            put(rows[position], BENCH_PRIZES + 1, reach.bench_prizes_soon)


def _health(row: bytearray, state: State, pokemon: Pokemon, hp: i64) -> None:
    put(row, HP_LEFT, hp // 10)
    put(row, DAMAGE, pokemon.damage // 10)
    flag(row, DAMAGED, pokemon.damage > 0)
    picked = o.times_picked(state.stack[-1], pokemon.place)
    put(row, PICKED, picked)
    if picked:
        hp -= damage_on_its_way(state, pokemon.place)
    put_at_most(row, HP_AT_MOST, hp, HP_STEPS)
    prizes = pokemon.card.prizes
    put(row, EXTRA_PRIZES, prizes - 1)
    flag(row, LAST_PRIZES, prizes >= len(state.side(pokemon.seat ^ 1).prize_order))
    put_bits(row, CONDITIONS, pokemon.conditions, 5)
    put_bits(row, DEEDS, pokemon.deeds, 3)
    flag(row, ABILITY_USED, pokemon.used != 0)
    put(row, EFFECTS, len(pokemon.lasting))
    flag(row, CANT_ATTACK, holds(state, q.CANT_ATTACK, pokemon))


def _energy(row: bytearray, state: State, side: Side, pokemon: Pokemon) -> None:
    attached = pokemon.attached
    while attached:
        card = side.roster.cards[lowest(attached)]
        attached = without_lowest(attached)
        if card.traits & t.IS_BASIC_ENERGY:
            row[BASIC_ENERGY + lowest(card.types)] += 1
        else:
            put_card(row, 2 if card.traits & t.IS_ENERGY else 1, card)
    energy = units(state, pokemon, pokemon.attached)
    cost = retreat_cost(state, pokemon)
    put(row, ENERGY, energy)
    put(row, RETREAT_COST, cost)
    flag(row, PAYS_RETREAT, energy >= cost)


def _offence(row: bytearray, state: State, reach: Reach, rival: Reach) -> None:
    target = rival.pokemon
    hp = rival.hp
    ever = reach.against(state, target, reach.ever)
    soon = ever if reach.soon is reach.ever else reach.against(state, target, reach.soon)
    now = soon if reach.now is reach.soon else reach.against(state, target, reach.now)
    put(row, DEALS, now // 10)
    put(row, DEALS + 1, soon // 10)
    put(row, DEALS + 2, ever // 10)
    flag(row, KNOCKS_OUT, now >= hp)
    flag(row, KNOCKS_OUT + 1, soon >= hp)
    flag(row, KNOCKS_OUT + 2, ever >= hp)
    _margin(row, FALLS_SHORT, hp, soon)


def _defence(row: bytearray, state: State, pokemon: Pokemon, hp: i64, rivals: list[Reach]) -> None:
    """What the Pokémon would suffer in the Active Spot, and what shields it where it stands."""
    facing = rivals[0]
    exposed = as_active(pokemon)
    soon = facing.against(state, exposed, facing.soon)
    now = soon if facing.now is facing.soon else facing.against(state, exposed, facing.now)
    put(row, TAKES, now // 10)
    put(row, TAKES + 1, soon // 10)
    flag(row, FALLS, now >= hp)
    flag(row, FALLS + 1, soon >= hp)
    _margin(row, SURVIVES, hp, soon)
    for rival in rivals:
        most = 2 * rival.attacks_a_turn * rival.soon.amount
        if most >= hp and rival.against(state, exposed, rival.soon) >= hp:
            row[FALLS + 2] = 1
            if exposed is pokemon:
                break
            prizes = pokemon.card.prizes
            rival.bench_prizes_soon = larger(rival.bench_prizes_soon, prizes)
            if rival.now is rival.soon or rival.against(state, exposed, rival.now) >= hp:
                rival.bench_prizes_now = larger(rival.bench_prizes_now, prizes)
    flag(row, SHELTERED, facing.cannot_damage(state, pokemon))
    if state.may_answer(q.PREVENTS_EFFECTS):
        flag(row, PROTECTED, facing.is_warded_off(state, pokemon, False))


def _margin(row: bytearray, at: i64, hp: i64, damage: i64) -> None:
    """For a blow that does damage, but no Knock Out."""
    if 0 < damage < hp:
        put_at_most(row, at, hp - damage, MARGINS)
