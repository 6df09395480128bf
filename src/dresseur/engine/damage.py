"""The damage of an attack to one target (R46-R53)."""

from __future__ import annotations

from typing import cast

from mypy_extensions import i64, mypyc_attr

from dresseur.engine import questions as q
from dresseur.engine import terms as t
from dresseur.engine.bits import larger
from dresseur.engine.cards import NO_CARD, CardDef
from dresseur.engine.coins import flip
from dresseur.engine.events import record
from dresseur.engine.frames import Frame, Ongoing
from dresseur.engine.ids import is_active
from dresseur.engine.modifier_kinds import DamageChange, DamageShield
from dresseur.engine.modifiers import amount_of, gather, modifier_of
from dresseur.engine.state import NOBODY, Pokemon, State
from dresseur.engine.stats import max_hp, types_of, weakness_factor, weakness_of
from dresseur.engine.triggers import fire
from dresseur.engine.zones import move, zone_of


@mypyc_attr(acyclic=True, free_list_len=1)
class Blow:
    """A damage sum in progress. Only a `real` one flips coins and uses cards up."""

    def __init__(self, attacker: Pokemon, target: Pokemon, name: str, real: bool) -> None:
        self.attacker = attacker
        self.target = target
        self.name = name
        self.real = real
        self.amount: i64 = 0
        self.parts: list[tuple[str, int, CardDef]] | None = None

    def add(self, step: str, change: i64, source: CardDef) -> None:
        self.amount += change
        if self.parts is not None and change:
            self.parts.append((step, change, source))


def work_out(state: State, blow: Blow, base: i64, ignores: i64) -> i64:
    attacker = blow.attacker
    target = blow.target
    if base <= 0:
        return 0
    blow.add("base", base, NO_CARD)
    for ongoing in gather(state, q.DAMAGE_DEALT, attacker, target):
        change = cast("DamageChange", modifier_of(ongoing))
        if change.attack == "" or change.attack == blow.name:
            blow.add("attacker", amount_of(state, ongoing), ongoing.source)
            if change.ignores_effects and target.seat != attacker.seat and is_active(target.place):
                ignores |= t.EFFECTS
    if blow.amount > 0 and (is_active(target.place) or ignores & t.BENCH_SHELTER):  # R49
        _weakness_and_resistance(state, blow, ignores)
    if blow.amount > 0 and not ignores & t.EFFECTS:  # R52
        _defend(state, blow)
    elif blow.amount > 0 and blow.real:
        _defend_in_vain(state, blow)
    return larger(0, blow.amount)


def _weakness_and_resistance(state: State, blow: Blow, ignores: i64) -> None:
    types = types_of(state, blow.attacker)
    if not ignores & t.WEAKNESS and types & weakness_of(state, blow.target):
        factor = weakness_factor(state, blow.target, blow.attacker)
        blow.add("weakness", blow.amount * (factor - 1), NO_CARD)
    if not ignores & t.RESISTANCE and types & blow.target.card.resistance:
        blow.add("resistance", -state.rules.resistance, NO_CARD)


def _defend(state: State, blow: Blow) -> None:
    target = blow.target
    if not is_active(target.place) and target.card.traits & t.IS_TERA:  # R82
        blow.add("prevented", -blow.amount, target.card)
        return
    for ongoing in gather(state, q.DAMAGE_TAKEN, target, blow.attacker):
        blow.add("target", amount_of(state, ongoing), ongoing.source)
        if blow.real and cast("DamageChange", modifier_of(ongoing)).discards_itself:
            _use_up(state, ongoing)
    if blow.amount <= 0:
        return
    shields = gather(state, q.PREVENTS_DAMAGE, target, blow.attacker)
    for ongoing in shields:
        shield = _shield_of(ongoing)
        if not shield.on_heads and blow.amount >= shield.at_least:
            if not shield.at_most or blow.amount <= shield.at_most:
                blow.add("prevented", -blow.amount, ongoing.source)
                return
    for ongoing in shields:
        if blow.real and _shield_of(ongoing).on_heads and flip(state, ongoing.seat):
            blow.add("prevented", -blow.amount, ongoing.source)
            return


def _defend_in_vain(state: State, blow: Blow) -> None:
    """Only the damage ignores effects: a Berry is still used up, and a coin still flipped."""
    for ongoing in gather(state, q.DAMAGE_TAKEN, blow.target, blow.attacker):
        if cast("DamageChange", modifier_of(ongoing)).discards_itself:
            _use_up(state, ongoing)
    for ongoing in gather(state, q.PREVENTS_DAMAGE, blow.target, blow.attacker):
        if _shield_of(ongoing).on_heads:
            flip(state, ongoing.seat)


def _shield_of(ongoing: Ongoing) -> DamageShield:
    return cast("DamageShield", modifier_of(ongoing))


def _use_up(state: State, ongoing: Ongoing) -> None:
    if zone_of(state, ongoing.card) == t.IN_PLAY:
        move(state, [ongoing.card], t.DISCARD, t.EVERYONE)


def deal(state: State, frame: Frame, target: Pokemon, base: i64) -> i64:
    """Deal an attack's damage, and return how much was dealt."""
    if base <= 0 or frame.this == t.NOWHERE:
        return 0
    attacker = state.board[frame.this]
    blow = Blow(attacker, target, state.attack, True)
    if state.log is not None:
        blow.parts = []
    amount = work_out(state, blow, base, frame.ignores)
    hp = max_hp(state, target)
    target.damage += amount
    event = record(state, "damage", target.seat, target, amount, state.attack, attacker.card)
    if event is not None and blow.parts is not None:
        event.parts = blow.parts
    if amount == 0:
        return 0
    if target.damage_turn != state.turn:
        target.damage_taken = 0
    target.damage_taken += amount
    target.damage_turn = state.turn
    fire(state, q.ON_DAMAGED, target, attacker, amount)
    if target.damage >= hp and not target.struck_down:
        target.struck_down = True
        target.place_when_hit = target.place
        target.damage_before_hit = target.damage - amount
        target.past_saving = False
    return amount


def printed_damage(state: State, attacker: Pokemon, name: str, printed: i64) -> i64:
    for ongoing in gather(state, q.BASE_DAMAGE, attacker, NOBODY):
        if cast("DamageChange", modifier_of(ongoing)).attack == name:
            return amount_of(state, ongoing)
    return printed
