"""The whole text of an attack, an Ability, a Trainer or an Energy."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby
from typing import cast

from dresseur.effects import groups as g
from dresseur.effects.groups import Ref
from dresseur.effects.pokemon_steps import Leave
from dresseur.engine import terms as t
from dresseur.engine.nodes import Action, AttackText, Node
from dresseur.wording.card_text import conditions, names, passives, steps, triggers
from dresseur.wording.card_text.grammar import Antecedents, UnsayableError, Voice, words

VSTAR_POWER = (
    "VSTAR Power (you get only one in a game)",
    "Puissance VSTAR (vous n'en avez qu'une par partie)",
)


def attack(text: AttackText, v: Voice) -> list[str]:
    said = [v(*VSTAR_POWER)] if text.vstar_power else []
    if text.only_if is not None:
        said.append(v("usable only ", "utilisable seulement ") + conditions.if_(text.only_if, v))
    if text.first_turn:
        said.append(_first_turn(v("usable", "utilisable"), v))
    if text.from_bench:
        said.append(v("usable even from the Bench", "utilisable même depuis le Banc"))
    if text.cost_when is not None:
        cost = v("this attack costs no Energy", "cette attaque ne coûte aucune Énergie")
        if text.cost:
            cost = v("this attack costs just ", "cette attaque coûte seulement ")
            cost += names.cost(text.cost, v)
        said.append(f"{conditions.if_(text.cost_when, v)}, {cost}")
    elif text.cost:
        raise UnsayableError("an attack's other cost, with no condition")
    return said + steps.sentences(text.effect, replace(v, attacking=True))


def powers(nodes: Sequence[Node], v: Voice) -> list[str]:
    said: list[str] = []
    for is_action, run in groupby(nodes, lambda node: isinstance(node, Action)):
        if is_action:
            said += [
                one
                for node in run
                for one in _action(cast("Action", node), replace(v, memory=Antecedents()))
            ]
        else:
            said += passives.say_all(list(run), v)
    return said


def _first_turn(usable: str, v: Voice) -> str:
    return v(
        f"{usable} during your first turn even if you went first",
        f"{usable} pendant votre premier tour même si vous jouez en premier",
    )


def _action(action: Action, v: Voice) -> list[str]:
    in_hand = replace(v, in_hand=action.zone in (t.HAND, t.ASIDE))
    test = "" if action.when is None else conditions.if_(action.when, in_hand)
    usable = v("usable", "utilisable")
    if _only_leaves_play(action):
        return [v("during your turn, ", "pendant votre tour, ") + steps.may(action.effect, v)]
    if action.zone == t.ASIDE and not action.limit:
        usable = v("playable", "jouable")
        said = [words(usable, v("only", "seulement"), test)] if test else []
    else:
        where = {
            t.IN_PLAY: "",
            t.HAND: v("from your hand", "depuis votre main"),
            t.DISCARD: v("from your discard pile", "depuis votre pile de défausse"),
        }[action.zone]
        how_often = v("as often as you like during your turn", "à volonté pendant votre tour")
        if action.limit == t.VSTAR_POWER:
            how_often = v("during your turn", "pendant votre tour")
        elif action.limit:
            how_often = v("once during your turn", "une fois pendant votre tour")
        said = [words(v("you may use this", usable), where, how_often) + (test and f", {test}")]
    if action.limit == t.VSTAR_POWER:
        said.insert(0, v(*VSTAR_POWER))
    if action.first_turn:
        said.append(_first_turn(usable, v))
    if action.cost is not None:
        said.append(
            v("cost", "coût") + v.colon + steps.clause(action.cost, replace(v, paying=True))
        )
    said += steps.sentences(action.effect, v)
    return [*said, triggers.shared_use("", v)] if action.limit == t.ONE_BY_NAME else said


def _only_leaves_play(action: Action) -> bool:
    match action:
        case Action(
            Leave(Ref(g.THIS_POKEMON)), None, None, t.AS_OFTEN_AS_YOU_LIKE, t.IN_PLAY, False
        ):
            return True
    return False
