"""A card's text in English or French, rendered from the behaviour that the engine runs."""

from __future__ import annotations

from dataclasses import replace
from functools import lru_cache
from typing import Literal, NamedTuple

from dresseur.cards import catalogue
from dresseur.cards.facts import AttackFacts, Facts
from dresseur.effects.damage_steps import Adjust
from dresseur.engine.nodes import AttackText, Node, Step, walk
from dresseur.i18n.messages import Domain, Listed, Text, checked
from dresseur.wording.card_text import (
    amounts,
    french,
    groups,
    names,
    passives,
    piles,
    powers,
    predicates,
    steps,
)
from dresseur.wording.card_text.grammar import Actor, Nested, Voice, words
from dresseur.wording.viewpoint import TYPES

_ = Domain("cards")

NESTED = Nested(predicates.relative, predicates.predicate, amounts.split, passives.during)
KINDS = {
    "Item": _("Item"),
    "Supporter": _("Supporter"),
    "Tool": _("Pokémon Tool"),
    "Stadium": _("Stadium"),
    "Basic Energy": _("Basic Energy"),
    "Special Energy": _("Special Energy"),
}
TAGS = {
    "Tera": _("Tera"),
    "Ancient": _("Ancient"),
    "Future": _("Future"),
    "ACE SPEC": _("ACE SPEC"),
    "Single Strike": _("Single Strike"),
    "Rapid Strike": _("Rapid Strike"),
    "Fusion Strike": _("Fusion Strike"),
}
RULE_BOXES = {
    "ex": _("Pokémon ex"),
    "Mega ex": _("Mega Evolution Pokémon ex"),
    "V": _("Pokémon V"),
    "VMAX": _("Pokémon VMAX"),
    "VSTAR": _("Pokémon VSTAR"),
    "Radiant": _("Radiant Pokémon"),
}


class Part(NamedTuple):
    kind: Literal["rule", "text", "ability", "attack"]
    name: str
    cost: str  # type letters
    damage: str  # as printed: "30+"
    text: str


class CardsAtHand(NamedTuple):
    """How many cards a running effect has looked at and picked, and whose. 0 is not known."""

    seen: int = 0
    picked: int = 0
    owner: int = 0


ANY_CARDS = CardsAtHand()


def card_parts(facts: Facts, lang: str) -> list[Part]:
    """A card's own text, Abilities, attacks, and the rules of its kind, in that order."""
    return list(_parts(facts, checked(lang)))


def card_text(facts: Facts, lang: str) -> str:
    """The whole card as plain text, a line to each part."""
    v = _voice(facts, lang)
    lines = [f"{names.own(facts, lang)} ({_summary(facts, v).text(lang)})"]
    for part in card_parts(facts, lang):
        title = part.name
        if part.kind == "ability":
            title = _("Ability {name}", name=v.quoted(title)).text(lang)
        elif part.kind == "attack":
            cost = " ".join(TYPES[letter].text(lang) for letter in part.cost)
            title = words(f"[{cost or _('free').text(lang)}]", title, part.damage)
        lines.append(v.colon.join(said for said in (title, part.text) if said))
    if facts.kind == "Pokemon":
        lines.append(_footer(facts).text(lang))
    return "\n".join(lines)


def step_text(step: Step, source: Facts, lang: str, at_hand: CardsAtHand = ANY_CARDS) -> str:
    """One step of a card, out of its context: a branch to choose, or what "you may" do."""
    v = midway(source, lang, "")
    v.memory.seen = piles.those(v, at_hand.seen != 1)
    v.memory.those = piles.those(v, at_hand.picked != 1)
    v.memory.owner_of_those = at_hand.owner
    return v.finish(steps.sentences(step, v))


def lasting_text(
    source: Facts, node: Node, chosen: str, lang: str, *, to_opponent: bool = False
) -> str:
    """An effect that `source` left in force, without its duration, as its owner is told it."""
    v = midway(source, lang, chosen)
    if to_opponent:
        v = replace(v, actor=Actor.OPPONENT, actor_named=False)
    return v.finish([passives.say(node, v)])


def own_text(facts: Facts, nodes: list[Node], lang: str, ability: str = "") -> str:
    """The text of a Trainer or Energy, or of one Ability, given its behaviour."""
    v = _voice(facts, lang, held=facts.kind in ("Tool", "Special Energy"))
    said = powers.powers(nodes, v)
    if facts.kind == "Stadium" and not ability:
        said.insert(0, _("applies to each player alike").text(lang))
    return v.finish(said)


def attack_text(facts: Facts, text: AttackText, damage: int, lang: str) -> str:
    """The text of an attack, given its behaviour and its printed damage."""
    hits = damage > 0 or any(isinstance(node, Adjust) for node in walk(text))
    v = _voice(facts, lang, hits=hits)
    return v.finish(powers.attack(text, v))


def _voice(
    source: Facts, lang: str, *, held: bool = False, hits: bool = False, chosen: str = ""
) -> Voice:
    return Voice(checked(lang), source, NESTED, held=held, hits=hits, chosen=chosen)


def midway(source: Facts, lang: str, chosen: str) -> Voice:
    """A voice for which earlier steps have already named a Pokémon and some cards."""
    v = _voice(source, lang, held=source.kind in ("Tool", "Special Energy"), chosen=chosen)
    v.memory.it = groups.that_pokemon(v)
    v.memory.those = v.memory.seen = piles.those(v, True)
    amounts.remember(v, "card* just counted", "f:carte* comptée*")
    return v


@lru_cache(maxsize=1024)
def _parts(facts: Facts, lang: str) -> tuple[Part, ...]:
    card = catalogue.definition(facts.number) if catalogue.is_playable(facts) else None
    missing = _("This card cannot be played yet.").text(lang)

    def power(name: str) -> str:
        if card is None:
            return missing
        return own_text(facts, [one.node for one in card.powers if one.name == name], lang, name)

    parts = [Part("text", "", "", "", power(""))] if facts.has_text else []
    for ability in facts.abilities:
        parts.append(Part("ability", names.own(ability, lang), "", "", power(ability.name)))
    for index, attack in enumerate(facts.attacks):
        text = missing * attack.has_text
        if card is not None:
            text = attack_text(facts, card.attacks[index].written, attack.damage, lang)
        parts.append(Part("attack", names.own(attack, lang), attack.cost, _damage(attack), text))
    return (*parts, *_rules(facts, lang))


def _damage(attack: AttackFacts) -> str:
    return f"{attack.damage}{attack.suffix}" if attack.damage else ""


def _rules(facts: Facts, lang: str) -> list[Part]:
    rules: list[tuple[Text, Text]] = []
    if "Tera" in facts.tags:
        rules.append((TAGS["Tera"], _("On the Bench, this Pokémon takes no damage from attacks.")))
    if facts.rule_box == "Radiant":
        rules.append((RULE_BOXES["Radiant"], _("A deck may hold only one Radiant Pokémon.")))
    elif facts.rule_box:
        gives = _("Gives {prizes} Prize cards when Knocked Out.", prizes=facts.prizes)
        rules.append((RULE_BOXES[facts.rule_box], gives))
    return [Part("rule", name.text(lang), "", "", text.text(lang)) for name, text in rules]


def _summary(facts: Facts, v: Voice) -> Text:
    tags = [TAGS[tag] for tag in facts.tags]
    if facts.kind != "Pokemon":
        return Listed([KINDS[facts.kind], *tags])
    stage = _("Basic").text(v.lang)
    if facts.stage:
        below = names.card(facts.evolves_from, v)
        evolution = _("Stage {stage}, evolves from {below}", stage=facts.stage, below=below)
        if facts.rule_box in ("VMAX", "VSTAR"):
            evolution = _("{kind}, evolves from {below}", kind=facts.rule_box, below=below)
        stage = evolution.text(v.lang)
    polish = french.polish if v.lang == "fr" else str
    return Listed([TYPES[facts.type], _("{hp} HP", hp=facts.hp), polish(stage), *tags])


def _footer(facts: Facts) -> Text:
    said = [_("Weakness {type} ×2", type=TYPES[facts.weakness])] if facts.weakness else []
    if facts.resistance:
        said.append(_("Resistance {type} -30", type=TYPES[facts.resistance]))
    return Listed([*said, _("Retreat Cost {cost}", cost=facts.retreat)])
