"""An attack, in the order of the rules (R43).

1. It is declared.
2. The coins that effects impose are flipped, then the one for Confusion.
3. Its text runs: what comes before damage, the damage, then its other effects.
4. `settle` does the rest: what those effects set off, the answers to the damage, a new Active
   Pokémon for one that the attack took away, survival, Knock Outs, Prize cards, promotion.
"""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from dresseur.engine import options as o
from dresseur.engine import questions as q
from dresseur.engine import terms as t
from dresseur.engine.bits import has
from dresseur.engine.cards import Attack, CardDef
from dresseur.engine.coins import all_heads, flip
from dresseur.engine.damage import printed_damage
from dresseur.engine.events import record
from dresseur.engine.frames import START, Frame
from dresseur.engine.health import suffer
from dresseur.engine.ids import active_place
from dresseur.engine.legality import attack_refusal
from dresseur.engine.modifiers import ban_of, gather, holds
from dresseur.engine.nodes import Program, Step
from dresseur.engine.settle import settle
from dresseur.engine.state import NOBODY, Pokemon, State
from dresseur.engine.triggers import spend_vstar_power

AFTER_FIRST: Final = 1
MAY_REPEAT: Final = 2
AFTER_SECOND: Final = 3


def declare(state: State, card: i64, place: i64, index: i64) -> None:
    frame = Frame(ATTACK, state.seat, state.card(card), card, place, t.BY_RULE)
    frame.attack_index = index
    frame.name = frame.source.attacks[index].name
    state.stack.append(frame)
    state.turn_ends = True


def carry_out(state: State, attacker: Pokemon, source: CardDef, attack: Attack) -> None:
    """Run an attack's text, be it the attacker's own or a copied one (R58)."""
    frame = Frame(attack.program, attacker.seat, source, t.NOWHERE, attacker.place, t.BY_ATTACK)
    frame.name = attack.name
    frame.base_damage = printed_damage(state, attacker, state.attack, attack.damage)
    frame.ignores = attack.ignores
    if attack.text.vstar_power:
        spend_vstar_power(state, attacker.seat)
    state.stack.append(frame)


class AttackProcedure(Step):
    def run(self, state: State, frame: Frame) -> None:
        attack = frame.source.attacks[frame.attack_index]
        if frame.phase == START:
            frame.enter(AFTER_FIRST if _attempt(state, frame, attack) else AFTER_SECOND)
        elif frame.phase == MAY_REPEAT:
            answer = o.choose(state, frame, frame.seat, "attack_again", o.YES_OR_NO)
            if answer != o.ASKED:
                frame.enter(AFTER_SECOND)
                if answer == o.YES:
                    _attempt(state, frame, attack)
        elif not settle(state):
            state.attacker = t.NOWHERE
            if frame.phase == AFTER_FIRST and _may_repeat(state, frame, attack):
                frame.enter(MAY_REPEAT)
            else:
                _remember(state, frame)
                frame.finish(True)


def _attempt(state: State, frame: Frame, attack: Attack) -> bool:
    attacker = state.board[frame.this]
    record(state, "attack", frame.seat, attacker, 0, attack.name, frame.source)
    for ongoing in gather(state, q.CANT_ATTACK, attacker, NOBODY):
        if not all_heads(state, frame.seat, ban_of(ongoing).coins):
            record(state, "attack_failed", frame.seat, attacker, 0, attack.name, ongoing.source)
            return False
    if attacker.conditions & t.CONFUSED and not flip(state, frame.seat):
        record(state, "attack_failed", frame.seat, attacker, 0, attack.name)
        suffer(state, attacker, state.side(frame.seat).confusion, "confused")
        return False
    state.attacker = attacker.place
    state.attack = attack.name
    frame.attacked_as = attacker.top
    carry_out(state, attacker, frame.source, attack)
    return True


def _remember(state: State, frame: Frame) -> None:
    """History is written last, as the attack itself may ask about the previous turn's (R44)."""
    state.attack = ""
    if frame.attacked_as == t.NOWHERE:
        return
    side = state.side(frame.seat)
    side.attacker = state.card(frame.attacked_as)
    side.attack = frame.name
    side.attack_turn = state.turn
    if frame.this != t.NOWHERE and has(state.present, frame.this):
        attacker = state.board[frame.this]
        attacker.attack = frame.name
        attacker.attack_turn = state.turn


def _may_repeat(state: State, frame: Frame, attack: Attack) -> bool:
    """R60. A lent attack is not one that the Pokémon has (R59)."""
    if not state.may_answer(q.ATTACK_TWICE) or frame.this != active_place(frame.seat):
        return False
    attacker = state.board[frame.this]
    if attacker.top != frame.card or not holds(state, q.ATTACK_TWICE, attacker):
        return False
    return attack_refusal(state, attacker, attack) is None


ATTACK: Final[Program] = Program([AttackProcedure()])
