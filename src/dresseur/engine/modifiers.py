"""Asks the continuous effects in force. A question that no card answers costs one test."""

from __future__ import annotations

from typing import cast

from mypy_extensions import i64

from dresseur.engine import questions as q
from dresseur.engine import terms as t
from dresseur.engine.bits import has, single
from dresseur.engine.cards import Power
from dresseur.engine.events import record
from dresseur.engine.frames import Context, Ongoing
from dresseur.engine.modifier_kinds import Ban, ConditionRule, Diversion, EffectShield, Lock
from dresseur.engine.nodes import Condition, Group, Modifier
from dresseur.engine.state import NO_ONGOING, NOBODY, Pokemon, State


def modifier_of(ongoing: Ongoing) -> Modifier:
    modifier = ongoing.power.modifier
    assert modifier is not None
    return modifier


def amount_of(state: State, ongoing: Ongoing) -> i64:
    amount = modifier_of(ongoing).amount
    if amount is None:
        return 0
    return amount.value(state, ongoing)


def reaches(
    state: State,
    ongoing: Ongoing,
    on: Group | None,
    against: Group | None,
    when: Condition | None,
    subject: Pokemon,
    other: Pokemon,
) -> bool:
    return concerns(state, ongoing, on, against, when, subject, other) and is_working(
        state, ongoing
    )


def concerns(
    state: State,
    ongoing: Ongoing,
    on: Group | None,
    against: Group | None,
    when: Condition | None,
    subject: Pokemon,
    other: Pokemon,
) -> bool:
    """Whether a modifier or trigger is about `subject`, facing `other`, be it locked or not."""
    if len(ongoing.spared) > 0 and subject.serial in ongoing.spared:
        return False
    if ongoing.bound:
        if subject is not NOBODY and subject.place != ongoing.this:
            return False
    elif on is not None and not on.includes(state, ongoing, subject):
        return False
    if against is not None and (other is NOBODY or not against.includes(state, ongoing, other)):
        return False
    return when is None or when.holds(state, ongoing)


def applies(state: State, ongoing: Ongoing, subject: Pokemon, other: Pokemon) -> bool:
    modifier = modifier_of(ongoing)
    if not reaches(state, ongoing, modifier.on, modifier.other, modifier.when, subject, other):
        return False
    if ongoing.question == q.PRIZES_GIVEN:  # done to a player (R57)
        return True
    return not _may_be_kept_off(state, ongoing, subject) or (
        protector(state, ongoing, subject, False) is None
    )


def _may_be_kept_off(state: State, ongoing: Ongoing, subject: Pokemon) -> bool:
    if not state.may_answer(q.PREVENTS_EFFECTS) or ongoing.lasting or subject is NOBODY:
        return False
    return ongoing.cause == t.BY_STADIUM or (
        ongoing.cause == t.BY_ABILITY and ongoing.seat != subject.seat
    )


def first(state: State, question: i64, subject: Pokemon, other: Pokemon) -> Ongoing | None:
    if state.may_answer(question):
        for ongoing in state.modifiers:
            if ongoing.question == question and applies(state, ongoing, subject, other):
                return ongoing
    return None


def holds(state: State, question: i64, subject: Pokemon) -> bool:
    return state.may_answer(question) and first(state, question, subject, NOBODY) is not None


def gather(state: State, question: i64, subject: Pokemon, other: Pokemon) -> list[Ongoing]:
    """Every answer in force, counting once those that do not stack (R94)."""
    return _answers(state, question, subject, other) if state.may_answer(question) else NO_ONGOING


def _answers(state: State, question: i64, subject: Pokemon, other: Pokemon) -> list[Ongoing]:
    found = NO_ONGOING
    for ongoing in state.modifiers:
        if ongoing.question == question and applies(state, ongoing, subject, other):
            if len(found) == 0:
                found = [ongoing]
            elif modifier_of(ongoing).stacks or not has_namesake(found, ongoing):
                found.append(ongoing)
    return found


def has_namesake(earlier_ones: list[Ongoing], ongoing: Ongoing) -> bool:
    for earlier in earlier_ones:
        if earlier.name == ongoing.name and earlier.seat == ongoing.seat:
            if ongoing.name != "" or earlier.source is ongoing.source:
                return True
    return False


def total(state: State, question: i64, subject: Pokemon) -> i64:
    result: i64 = 0
    if state.may_answer(question):
        for ongoing in gather(state, question, subject, NOBODY):
            result += amount_of(state, ongoing)
    return result


def concerns_player(state: State, ongoing: Ongoing, seat: i64) -> bool:
    modifier = modifier_of(ongoing)
    if not modifier.player & (t.ME if seat == ongoing.seat else t.THEM):
        return False
    return reaches(state, ongoing, None, None, modifier.when, NOBODY, NOBODY)


def first_for_player(state: State, question: i64, seat: i64) -> Ongoing | None:
    if state.may_answer(question):
        for ongoing in state.modifiers:
            if ongoing.question == question and concerns_player(state, ongoing, seat):
                return ongoing
    return None


def special_energy_is_plain(state: State, seat: i64) -> bool:
    """Whether a seat's attached Special Energy gives one Colorless and does nothing else."""
    return first_for_player(state, q.PLAIN_ENERGY, seat) is not None


def diverted(diversion: Ongoing | None, usual: i64) -> i64:
    """The zone that cards go to."""
    return usual if diversion is None else cast("Diversion", modifier_of(diversion)).zone


def is_working(state: State, ongoing: Ongoing) -> bool:
    if ongoing.lasting or ongoing.this == t.NOWHERE:
        return True
    if ongoing.cause == t.BY_ABILITY:
        return ability_lock(state, state.board[ongoing.this], ongoing.name) is None
    if ongoing.cause == t.BY_TOOL:
        return not holds(state, q.NO_TOOL_EFFECTS, state.board[ongoing.this])
    return ongoing.cause != t.BY_ENERGY or not special_energy_is_plain(state, ongoing.seat)


def ability_lock(state: State, pokemon: Pokemon, name: str) -> Ongoing | None:
    """The lock that takes this Ability from a Pokémon in play (R97)."""
    # A lock's own description may ask about Abilities; those are then taken as printed.
    if not state.may_answer(q.NO_ABILITIES) or state.judging_locks:
        return None
    state.judging_locks = True
    found = _lock_on(state, pokemon, name, 0)
    state.judging_locks = False
    return found


def _lock_on(state: State, pokemon: Pokemon, name: str, asked: i64) -> Ongoing | None:
    for ongoing in state.modifiers:
        if ongoing.question == q.NO_ABILITIES:
            if (
                ongoing.cause != t.BY_ABILITY
                or ongoing.lasting
                or state.board[ongoing.this].locking
            ):
                if lock_reaches(state, ongoing, pokemon, name, asked):
                    return ongoing
    return None


def lock_reaches(state: State, lock: Ongoing, pokemon: Pokemon, name: str, asked: i64) -> bool:
    """An Ability keeps a lock off its holder (R99), and off others unless it is locked itself.

    `asked` has the places whose own locks wait for this answer.
    """
    rule = cast("Lock", modifier_of(lock))
    if rule.but == name or not reaches(
        state, lock, rule.on, rule.other, rule.when, pokemon, NOBODY
    ):
        return False
    if _may_be_kept_off(state, lock, pokemon):
        asked |= single(pokemon.place)
        for ongoing in state.modifiers:
            if ongoing.question == q.PREVENTS_EFFECTS:
                if _shields(state, ongoing, lock, pokemon, False):
                    if not _is_locked(state, ongoing, asked):
                        return False
    return True


def _is_locked(state: State, shield: Ongoing, asked: i64) -> bool:
    if shield.cause != t.BY_ABILITY or shield.lasting or shield.this == t.NOWHERE:
        return False
    if has(asked, shield.this):
        return False
    return _lock_on(state, state.board[shield.this], shield.name, asked) is not None


def power_lock(state: State, pokemon: Pokemon, power: Power) -> Ongoing | None:
    """The lock on an Ability that a player would use or that would trigger."""
    if power.cause != t.BY_ABILITY:
        return None
    lock = ability_lock(state, pokemon, power.name)
    if lock is None and power.knocks_out_user:
        return first(state, q.NO_SELF_KNOCK_OUT, pokemon, NOBODY)
    return lock


def has_ability(state: State, pokemon: Pokemon, name: str) -> bool:
    """Whether a Pokémon in play has the named Ability, or any if the name is empty."""
    if not state.rules.abilities:
        return False
    for power in pokemon.card.powers:
        if power.cause == t.BY_ABILITY and (name == "" or name == power.name):
            if power_lock(state, pokemon, power) is None:
                return True
    for lasting in pokemon.lasting:
        if lasting.is_gained_ability() and (name == "" or name == lasting.power.name):
            if power_lock(state, pokemon, lasting.power) is None:
                return True
    return False


def protector(state: State, context: Context, pokemon: Pokemon, counters: bool) -> Ongoing | None:
    """What keeps the opponent's effect, or a Stadium's, off a Pokémon (R54, R99).

    `counters` says that the effect is the placing of damage counters.
    """
    if not state.may_answer(q.PREVENTS_EFFECTS):
        return None
    if context.owner == pokemon.seat and context.cause != t.BY_STADIUM:
        return None
    if context.bound and context.this == pokemon.place:
        return None
    for ongoing in state.modifiers:
        if ongoing.question == q.PREVENTS_EFFECTS:
            if _shields(state, ongoing, context, pokemon, counters):
                return ongoing
    return None


def _shields(
    state: State, ongoing: Ongoing, context: Context, pokemon: Pokemon, counters: bool
) -> bool:
    shield = cast("EffectShield", modifier_of(ongoing))
    if not shield.causes & context.cause or (shield.counters_only and not counters):
        return False
    author = NOBODY if context.this == t.NOWHERE else state.board[context.this]
    if not reaches(state, ongoing, shield.on, shield.other, shield.when, pokemon, author):
        return False
    # A Stadium's protection is one of its effects, and can be kept off like the others.
    return ongoing.cause != t.BY_STADIUM or protector(state, ongoing, pokemon, False) is None


def prevented(state: State, context: Context, pokemon: Pokemon, counters: bool) -> bool:
    """Like `protector`, for an effect that is being carried out: the players are told."""
    shield = protector(state, context, pokemon, counters)
    if shield is None:
        return False
    record(state, "prevented", pokemon.seat, pokemon, 0, shield.name, shield.source)
    return True


def is_protected(state: State, context: Context, pokemon: Pokemon) -> bool:
    return prevented(state, context, pokemon, False)


def ban_of(ongoing: Ongoing) -> Ban:
    return cast("Ban", ongoing.power.modifier)


def conditions_of(ongoing: Ongoing) -> i64:
    return cast("ConditionRule", ongoing.power.modifier).conditions
