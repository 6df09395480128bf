"""The most that an attack could do to the opposing Active Pokémon, read without running it."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64, mypyc_attr

from dresseur.effects.copying import ChooseAttack
from dresseur.effects.damage_steps import Adjust, Damage, Hit, Spread
from dresseur.effects.flow import AskWhether, Jump, JumpUnless, Require
from dresseur.effects.game_steps import Flip
from dresseur.effects.moving import MoveCards, Reveal
from dresseur.effects.picking import Cards
from dresseur.effects.piles import DeckEnd
from dresseur.effects.pokemon_steps import PutCounters
from dresseur.engine import options as o
from dresseur.engine import questions as q
from dresseur.engine import terms as t
from dresseur.engine.bits import larger, single
from dresseur.engine.cards import Attack, CardDef
from dresseur.engine.damage import printed_damage
from dresseur.engine.frames import Frame
from dresseur.engine.ids import active_place, card_ids, is_active
from dresseur.engine.nodes import Amount, Group, Step
from dresseur.engine.state import Pokemon, State


@mypyc_attr(acyclic=True)
class Strike:
    """An attack's amount before Weakness, which comes as damage or `as_counters`."""

    def __init__(self, attack: Attack | None, amount: i64, as_counters: bool) -> None:
        self.attack = attack
        self.name = "" if attack is None else attack.name
        self.ignores: i64 = 0 if attack is None else attack.ignores
        self.amount = amount
        self.as_counters = as_counters
        self.lesser: Strike | None = None  # one that may yet do more to some targets


NO_STRIKE: Final = Strike(None, 0, False)
_PRINTED: Final[dict[Attack, Strike | None]] = {}  # None where the amount varies


def stronger(best: Strike, strike: Strike, attacker: Pokemon) -> Strike:
    """The larger one. It keeps the other if a shield, or a bonus to one attack, may favour that."""
    larger_one, other = (strike, best) if strike.amount > best.amount else (best, strike)
    alike = strike.ignores == best.ignores and strike.as_counters == best.as_counters
    alone = best.lesser is None and strike.lesser is None
    if other.amount == 0 or (alike and alone and len(attacker.lasting) == 0):
        return larger_one
    both = Strike(larger_one.attack, larger_one.amount, larger_one.as_counters)
    both.lesser = (
        other if larger_one.lesser is None else stronger(larger_one.lesser, other, attacker)
    )
    return both


def strike_of(state: State, attacker: Pokemon, attack: Attack) -> Strike:
    """If coins come up heads, every cost is paid, and a Benched attacker has just moved up.

    The state is changed for a moment, so it must be a copy that nothing else reads.
    """
    printed = _PRINTED.get(attack)
    if printed is None and attack not in _PRINTED:
        printed = None if _varies(attack) else Strike(attack, attack.damage, False)
        _PRINTED[attack] = printed
    if printed is not None and not state.may_answer(q.BASE_DAMAGE):
        return printed
    declared = state.attack
    deeds = attacker.deeds
    state.attack = attack.name
    if not is_active(attacker.place):
        attacker.deeds |= t.MOVED_UP
    strike = _read(state, attacker, attacker.card, attack, True)
    state.attack = declared
    attacker.deeds = deeds
    return strike


def _varies(attack: Attack) -> bool:
    code = attack.program.code
    if any(isinstance(step, (Adjust, Require, ChooseAttack)) for step in code):
        return True
    return attack.damage == 0 and any(isinstance(s, (Damage, PutCounters, Spread)) for s in code)


def _read(
    state: State, attacker: Pokemon, source: CardDef, attack: Attack, may_copy: bool
) -> Strike:
    frame = Frame(attack.program, attacker.seat, source, t.NOWHERE, attacker.place, t.BY_ATTACK)
    frame.base_damage = printed_damage(state, attacker, attack.name, attack.damage)
    code = attack.program.code
    while frame.position < len(code):
        position = frame.position
        step = code[position]
        if isinstance(step, Hit):
            break
        if isinstance(step, (Adjust, JumpUnless)) or type(step) is Jump:
            step.run(state, frame)
        elif isinstance(step, Flip):
            frame.heads = 1 if step.count is None else step.count.value(state, frame)
        elif isinstance(step, AskWhether):
            frame.happened = True
        elif isinstance(step, (MoveCards, Reveal)):
            _pick_most(state, frame, step.cards)
        elif isinstance(step, Require) and not step.condition.holds(state, frame):
            return NO_STRIKE
        elif isinstance(step, ChooseAttack) and step.use and may_copy:
            return _best_copied(state, attacker, step, frame)
        elif attack.damage == 0:
            aimed = _aimed(state, frame, step, attack)
            if aimed.amount > 0:
                return aimed
        frame.position = larger(frame.position, position + 1)
    return Strike(attack, frame.base_damage, False)


def _pick_most(state: State, frame: Frame, cards: Cards) -> None:
    picked: list[int] = []
    for seat in range(2):
        offered = cards.candidates(state, frame, seat)
        if isinstance(cards.pile, DeckEnd):
            offered &= state.side(seat).placed_own  # any other is a mere guess
        if offered:
            picked += card_ids(offered, seat)
    frame.cards = picked[: cards.wanted(state, frame)]
    frame.count = len(frame.cards)
    frame.happened = frame.count > 0


def _aimed(state: State, frame: Frame, step: Step, attack: Attack) -> Strike:
    """Of a step that names its targets, if it is all aimed at the Active Pokémon."""
    if isinstance(step, Damage):
        return Strike(attack, _on_active(state, frame, step.target, step.amount), False)
    if isinstance(step, PutCounters):
        return Strike(attack, 10 * _on_active(state, frame, step.target, step.count), True)
    if isinstance(step, Spread):
        times = _on_active(state, frame, step.target, step.times)
        return Strike(attack, times * (step.damage or 10), step.damage == 0)
    return NO_STRIKE


def _on_active(state: State, frame: Frame, targets: Group, amount: Amount) -> i64:
    active = single(active_place(frame.seat ^ 1))
    if not targets.places(state, frame) & active:
        return 0
    frame.it = active
    return amount.value(state, frame)


def _best_copied(state: State, attacker: Pokemon, step: ChooseAttack, frame: Frame) -> Strike:
    best = NO_STRIKE
    for code in step.options(state, frame):
        lender = state.card(o.card_of(code))
        strike = _read(state, attacker, lender, lender.attacks[o.index_of(code)], False)
        best = stronger(best, strike, attacker)
    return best
