"""Joins a card's printed facts to its behaviour. A set's module is loaded when first needed."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache, lru_cache
from importlib import import_module
from importlib.util import find_spec
from threading import Lock

from dresseur.cards.facts import Facts, by_name, evolutions_of, facts_of
from dresseur.effects.attacks import build_attack
from dresseur.effects.flow import Sequence as InOrder
from dresseur.effects.words import Behaviour, Part
from dresseur.effects.words.rules import TEXT, play
from dresseur.effects.words.verbs import sequence
from dresseur.engine import questions as q
from dresseur.engine import terms as t
from dresseur.engine.cards import CardDef, Roster, type_bits
from dresseur.engine.modifier_kinds import AsPokemon
from dresseur.engine.nodes import AttackText, Node, Step
from dresseur.engine.programs import prepare

KINDS = {
    "Pokemon": (t.IS_POKEMON, t.BY_RULE),
    "Item": (t.IS_TRAINER | t.IS_ITEM, t.BY_ITEM),
    "Supporter": (t.IS_TRAINER | t.IS_SUPPORTER, t.BY_SUPPORTER),
    "Tool": (t.IS_TRAINER | t.IS_TOOL, t.BY_TOOL),
    "Stadium": (t.IS_TRAINER | t.IS_STADIUM, t.BY_STADIUM),
    "Basic Energy": (t.IS_ENERGY | t.IS_BASIC_ENERGY, t.BY_ENERGY),
    "Special Energy": (t.IS_ENERGY | t.IS_SPECIAL_ENERGY, t.BY_ENERGY),
}
TAGS = {
    "Tera": t.IS_TERA,
    "Ancient": t.IS_ANCIENT,
    "Future": t.IS_FUTURE,
    "ACE SPEC": t.IS_ACE_SPEC,
    "Single Strike": t.IS_SINGLE_STRIKE,
    "Rapid Strike": t.IS_RAPID_STRIKE,
    "Fusion Strike": t.IS_FUSION_STRIKE,
}
RULE_BOXES = {
    "ex": t.IS_EX,
    "Mega ex": t.IS_EX | t.IS_MEGA,
    "V": t.IS_V,
    "VMAX": t.IS_V | t.IS_VMAX,
    "VSTAR": t.IS_V | t.IS_VSTAR,
    "Radiant": t.IS_RADIANT,
}
STAGES = (t.IS_BASIC, t.IS_STAGE_1 | t.IS_EVOLUTION, t.IS_STAGE_2 | t.IS_EVOLUTION)

_DEFINITIONS: dict[int, CardDef] = {}
_BUILDING = Lock()


class NotPlayableError(ValueError):
    """Some cards have text with no behaviour yet."""

    def __init__(self, cards: Sequence[Facts]) -> None:
        names = ", ".join(f"{card.name} ({card.prints[0]})" for card in cards)
        super().__init__(f"not playable yet: {names}")
        self.cards = tuple(cards)

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), (self.cards,), vars(self)


@cache
def behaviour_of_set(code: str) -> Behaviour:
    name = f"dresseur.cards.sets.{module_name(code)}"
    behaviour: Behaviour = import_module(name).BEHAVIOUR if find_spec(name) else {}
    return behaviour


def module_name(code: str) -> str:
    return code.lower() if code[0].isalpha() else f"set_{code.lower()}"


def keys_of(facts: Facts) -> tuple[str, ...]:
    """A card is keyed by its name and number; one that is not a Pokémon may omit the number."""
    numbered = f"{facts.name} {facts.prints[0].split()[1]}"
    return (numbered,) if facts.kind == "Pokemon" else (numbered, facts.name)


def parts_due(facts: Facts) -> set[str]:
    due = {attack.name for attack in facts.attacks if attack.has_text}
    return (
        due | {ability.name for ability in facts.abilities} | ({TEXT} if facts.has_text else set())
    )


def written_parts(facts: Facts) -> Mapping[str, Part]:
    if parts_due(facts):
        behaviour = behaviour_of_set(facts.prints[0].split()[0])
        for key in keys_of(facts):
            if key in behaviour:
                found = behaviour[key]
                return found if isinstance(found, Mapping) else {TEXT: found}
    return {}


def is_playable(facts: Facts) -> bool:
    return parts_due(facts) <= written_parts(facts).keys()


def definition(number: int) -> CardDef:
    """The engine's form of a card. It is never made for a card that would play as a blank."""
    if number not in _DEFINITIONS:
        # The engine compares cards by identity, so two threads must not each build one.
        with _BUILDING:
            if number not in _DEFINITIONS:
                _DEFINITIONS[number] = _build(facts_of(number))
    return _DEFINITIONS[number]


def _build(facts: Facts) -> CardDef:
    if not is_playable(facts):
        raise NotPlayableError([facts])
    card = _printed(facts)
    parts = written_parts(facts)
    for ability in facts.abilities:
        for node in _nodes(parts[ability.name]):
            prepare(node)
            card.add(node, ability.name, t.BY_ABILITY)
    if facts.has_text:
        _add_own_text(card, _nodes(parts[TEXT]), KINDS[facts.kind][1])
    for attack in facts.attacks:
        text = _attack_text(parts[attack.name]) if attack.has_text else AttackText(InOrder(()))
        card.attacks.append(
            build_attack(attack.name, attack.cost, attack.damage, attack.suffix, text)
        )
    for node in card.nodes():
        card.mechanics |= node.mechanics()
    return card


def _printed(facts: Facts) -> CardDef:
    traits = KINDS[facts.kind][0] | sum(TAGS[tag] for tag in facts.tags)
    if facts.kind == "Pokemon":
        traits |= STAGES[facts.stage]
    if facts.rule_box:
        traits |= t.HAS_RULE_BOX | RULE_BOXES[facts.rule_box]
    if traits & t.IS_V:  # R104
        traits &= ~t.IS_STAGE_1
    card = CardDef(facts.number, facts.prints[0], facts.name, traits)
    card.types = type_bits(facts.type)
    card.hp = facts.hp
    card.weakness = type_bits(facts.weakness)
    card.resistance = type_bits(facts.resistance)
    card.retreat = facts.retreat
    card.prizes = facts.prizes
    card.evolves_from = facts.evolves_from
    card.evolutions = list(evolutions_of(facts.name))
    card.abilities = [ability.name for ability in facts.abilities]
    if facts.stage == 2:
        card.basic_names = [one.evolves_from for one in by_name(facts.evolves_from)]
        card.basic_name = next(iter(card.basic_names), "")
    return card


def _nodes(part: Part) -> list[Node]:
    return [part] if isinstance(part, Node) else list(part)


def _steps(nodes: list[Node]) -> list[Step]:
    return [node for node in nodes if isinstance(node, Step)]


def _attack_text(part: Part) -> AttackText:
    if isinstance(part, AttackText):
        return part
    nodes = _nodes(part)
    if len(_steps(nodes)) != len(nodes):
        raise TypeError("an attack is made of steps: a modifier goes inside during(...)")
    return AttackText(sequence(_steps(nodes)))


def _add_own_text(card: CardDef, nodes: list[Node], cause: int) -> None:
    if _steps(nodes):
        nodes = [play(_steps(nodes)), *(node for node in nodes if not isinstance(node, Step))]
    for node in nodes:
        prepare(node)
        card.add(node, "", cause)
    as_pokemon = card.rule(q.PLAYS_AS_POKEMON) or card.rule(q.MAY_START)
    if isinstance(as_pokemon, AsPokemon):
        card.traits_in_play = t.IS_POKEMON | t.IS_BASIC
        card.hp = as_pokemon.hp
        card.types = t.COLORLESS


def roster_of(numbers: Iterable[int]) -> Roster:
    """The same roster for the same cards in any order, so that what is cached on it is shared."""
    return _sorted_roster(tuple(sorted(numbers)))


@lru_cache(maxsize=256)
def _sorted_roster(numbers: tuple[int, ...]) -> Roster:
    missing = [facts_of(n) for n in sorted(set(numbers)) if not is_playable(facts_of(n))]
    if missing:
        raise NotPlayableError(missing)
    return Roster([definition(number) for number in numbers])
