"""The label of each option of a decision."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from dresseur.cards.facts import Facts
from dresseur.effects.flow import AskWhich
from dresseur.engine import terms as t
from dresseur.engine.ids import place_seat, place_slot
from dresseur.engine.state import State
from dresseur.engine.stats import hp_left, retreat_cost
from dresseur.i18n.messages import Domain, Listed, Text
from dresseur.wording.prompts import StepText, facts_of, instruction
from dresseur.wording.viewpoint import CONDITIONS, TYPES, asker, card_name, part_name, polished

_ = Domain("moves")

PLAIN = {
    "end": _("End the turn"),
    "done": _("Done"),
    "yes": _("Yes"),
    "no": _("No"),
    "prize": _("A face-down Prize card"),
}


class MoveToLabel(NamedTuple):
    """An option, or a move that is refused. `place` is NOWHERE if no Pokémon is concerned."""

    verb: str
    card: Facts | None
    place: int
    name: str
    number: int


def labels(state: State, moves: Sequence[MoveToLabel], lang: str) -> list[str]:
    """Those that would read the same get their print, or their place, or failing that a number."""
    texts = [polished(label(state, move), lang) for move in moves]
    prints = [move.card.prints[0] if move.card else "" for move in moves]
    places = [spot(state, m.place).text(lang) if m.place != t.NOWHERE else "" for m in moves]
    for marks in (prints, places, [str(number + 1) for number in range(len(moves))]):
        variety = Counter(text for text, _mark in set(zip(texts, marks, strict=True)))
        texts = [
            f"{text} [{mark}]" if mark and variety[text] > 1 else text
            for text, mark in zip(texts, marks, strict=True)
        ]
    return texts


def label(state: State, move: MoveToLabel) -> Text:
    if move.verb == "done" and state.purpose == "start_active":
        return _("Take a mulligan (draw a new hand)")
    if move.verb in PLAIN:
        return PLAIN[move.verb]
    if move.card is not None:
        return _about_card(state, move, move.card)
    if move.verb == "type":
        return next(name for name in TYPES.values() if name.text("en") == move.name)
    if move.verb == "condition":
        return CONDITIONS[move.name]
    if move.verb == "trigger":
        return _("Special Conditions")
    if move.verb == "branch":
        frame = state.stack[-1]
        question = instruction(frame)
        assert isinstance(question, AskWhich)
        return StepText(question.choice.branches[move.number], state)
    return _amount(state.purpose, move.number)


def _amount(purpose: str, n: int) -> Text:
    """With its unit, or it would be taken for the option's own number in a list."""
    if purpose == "extra_cards":
        return _.plural("{n} card", "{n} cards", n)
    if purpose == "counters_to_move":
        return _.plural("{n} counter", "{n} counters", n)
    return _("{n} HP", n=n) if purpose == "guess_hp" else _("The number {n}", n=n)


def _about_card(state: State, move: MoveToLabel, facts: Facts) -> Text:
    verb, card = move.verb, card_name(facts)
    if verb == "play" and facts.kind == "Pokemon":
        return _("Put {card} on the Bench", card=card)
    if verb == "play":
        return _("Play {card}", card=card)
    if verb == "use":
        return _("Use {source}", source=asker(facts, move.name))
    if verb == "trigger":
        return asker(facts, move.name)
    if verb == "attack":
        return _attack(state, move, facts)
    if move.place == t.NOWHERE:
        return card
    pokemon = state.board[move.place]
    where = spot(state, move.place)
    if verb == "retreat":
        cost = retreat_cost(state, pokemon)
        if not cost:
            return _("Retreat (free)")
        return _.plural("Retreat (discard an Energy)", "Retreat (discard {n} Energy)", cost)
    if verb == "pokemon":
        return _(
            "{card} ({where}, {hp} HP left)",
            card=card,
            where=where,
            hp=max(0, hp_left(state, pokemon)),
        )
    host = Listed([card_name(facts_of(pokemon.card)), " (", where, ")"], "")
    if verb == "attach":
        return _("Attach {card} to {host}", card=card, host=host)
    if verb == "evolve":
        return _("Evolve {host} into {card}", card=card, host=host)
    return _("{card}, on {host}", card=card, host=host)


def _attack(state: State, move: MoveToLabel, facts: Facts) -> Text:
    attack = next(attack for attack in facts.attacks if attack.name == move.name)
    name = part_name(move.name, facts) if state.purpose == "main" else asker(facts, move.name)
    if attack.damage:
        name = _("{name}, {damage} damage", name=name, damage=f"{attack.damage}{attack.suffix}")
    return _("Attack: {name}", name=name) if state.purpose == "main" else name


def spot(state: State, place: int) -> Text:
    """A place on the board, as the seat that is choosing sees it."""
    slot = place_slot(place)
    if place_seat(place) == state.chooser:
        return _("Bench {slot}", slot=slot) if slot else _("Active")
    return _("opposing Bench {slot}", slot=slot) if slot else _("opposing Active")
