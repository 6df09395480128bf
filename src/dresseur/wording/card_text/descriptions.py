"""Filters as nouns: "Basic Fire Pokémon with no Ability"."""

from __future__ import annotations

from collections.abc import Sequence

from dresseur.cards.facts import by_name
from dresseur.effects import filters as f
from dresseur.engine import terms as t
from dresseur.engine.nodes import Filter
from dresseur.wording.card_text import names
from dresseur.wording.card_text.grammar import Described, Phrase, UnsayableError, Voice, words

# Of the traits that a filter names, the first here gives the noun.
HEADS = {
    t.IS_MEGA: ("Mega Evolution Pokémon ex", "Pokémon-ex Méga-Évolution"),
    t.IS_EX: ("Pokémon ex", "Pokémon-ex"),
    t.IS_VMAX: ("Pokémon VMAX", "Pokémon-VMAX"),
    t.IS_VSTAR: ("Pokémon VSTAR", "Pokémon-VSTAR"),
    t.IS_V: ("Pokémon V", "Pokémon-V"),
    t.IS_POKEMON: ("Pokémon", "Pokémon"),
    t.IS_ITEM: ("Item card*", "f:carte* Objet"),
    t.IS_SUPPORTER: ("Supporter card*", "f:carte* Supporter"),
    t.IS_STADIUM: ("Stadium card*", "f:carte* Stade"),
    t.IS_TOOL: ("Pokémon Tool*", "Outil* Pokémon"),
    t.IS_TRAINER: ("Trainer card*", "f:carte* Dresseur"),
}
ENERGY = (t.IS_ENERGY, t.IS_BASIC_ENERGY, t.IS_SPECIAL_ENERGY)
ADJECTIVES = {
    t.IS_BASIC: ("Basic", "de base"),
    t.IS_STAGE_1: ("Stage 1", "de Niveau 1"),
    t.IS_STAGE_2: ("Stage 2", "de Niveau 2"),
    t.IS_EVOLUTION: ("Evolution", "Évolutif*"),
    t.IS_BASIC_ENERGY: ("Basic", "de base"),
    t.IS_SPECIAL_ENERGY: ("Special", "spéciale*"),
    t.IS_TERA: ("Tera", "Téracristal"),
    t.IS_ANCIENT: ("Ancient", "Temps passé"),
    t.IS_FUTURE: ("Future", "Temps futur"),
    t.IS_ACE_SPEC: ("ACE SPEC", "HIGH-TECH"),
    t.IS_RADIANT: ("Radiant", "Radieux"),
    t.IS_SINGLE_STRIKE: ("Single Strike", "Poing Final"),
    t.IS_RAPID_STRIKE: ("Rapid Strike", "Mille Poings"),
    t.IS_FUSION_STRIKE: ("Fusion Strike", "Poing de Fusion"),
}
OF_POKEMON = (
    t.IS_BASIC | t.IS_STAGE_1 | t.IS_STAGE_2 | t.IS_EVOLUTION | t.IS_TERA | t.IS_POKEMON
) | (t.IS_EX | t.IS_MEGA | t.IS_V | t.IS_VMAX | t.IS_VSTAR | t.IS_RADIANT)
ONLY_OF_POKEMON = (f.Measures, f.Like, f.Resists, f.EvolvesFromItem)
# The filters that are always said after the noun.
CLAUSES = (
    *(f.Not, f.HasAbility, f.HasAttack, f.Resists, f.Measures, f.Holds, f.Affected, f.Among),
    *(f.DidThisTurn, f.UsedLastTurn, f.StruckDown, f.LeastHpLeft, f.Like),
    *(f.IsThisCard, f.JustMoved, f.NamesakeIn, f.EvolvesFromItem, f.MovedLastTurn),
)


def conjuncts(fitting: Filter | None) -> list[Filter]:
    match fitting:
        case None:
            return []
        case f.And(first, second):
            return conjuncts(first) + conjuncts(second)
        case f.Not(f.Not(inner)):
            return conjuncts(inner)
    return [fitting]


def alternatives(fitting: Filter) -> list[Filter]:
    if isinstance(fitting, f.Or):
        return alternatives(fitting.first) + alternatives(fitting.second)
    return [fitting]


def is_nominal(fitting: Filter) -> bool:
    """Whether it goes into the noun itself, rather than into a clause after it."""
    match fitting:
        case f.Is(trait):
            return trait != t.HAS_RULE_BOX
        case f.Named(_, part):
            return part != f.IN_NAME
        case f.Evolved(this_turn_from):
            return not this_turn_from
        case f.And(first, second) | f.Or(first, second):
            return is_nominal(first) or is_nominal(second)
        case f.OfType() | f.Provides():
            return True
    if isinstance(fitting, CLAUSES):
        return False
    raise UnsayableError(fitting)


def noun(
    fitting: Filter | Sequence[Filter] | None,
    v: Voice,
    seen: Described = Described.IN_PILE,
    *,
    plural: bool = False,
    before: str = "",
    spot: str = "",
    after: str = "",
    inclusive: bool = False,
) -> Phrase:
    """`before`, `spot` (French "de Banc") and `after` stand by the noun, inside any clause.

    Alternatives are joined by "or", or with `inclusive` by "and".
    """
    given = fitting if isinstance(fitting, Sequence) else [fitting]
    parts = [part for one in given for part in conjuncts(one)]
    choice = next((one for one in parts if isinstance(one, f.Or) and is_nominal(one)), None)
    if choice is None:
        nominal = [one for one in parts if is_nominal(one)]
        clauses = [one for one in parts if not is_nominal(one)]
        if not nominal and any(isinstance(one, ONLY_OF_POKEMON) for one in clauses):
            nominal = [f.Is(t.IS_POKEMON)]
        head = _head(nominal, v, seen, plural, spot)
        relative = v.nested.relative(clauses, head, v, seen)
        return head.as_in(words(before, head.text, after, relative))
    rest = [one for one in parts if one is not choice]
    nouns = [
        noun([one, *rest], v, seen, plural=plural)
        for one in sorted(alternatives(choice), key=has_clause)
    ]
    texts = [one.text for one in nouns]
    listed = v.all_of(texts) if inclusive and plural else v.any_of(texts)
    return nouns[0].as_in(words(before, listed, spot, after))


def _head(parts: list[Filter], v: Voice, seen: Described, plural: bool, spot: str) -> Phrase:
    traits = [one.trait for one in parts if isinstance(one, f.Is)]
    typed = [one.types for one in parts if isinstance(one, (f.OfType, f.Provides))]
    named = [one for one in parts if isinstance(one, f.Named)]
    whole = [one.name for one in named if one.part == f.WHOLE_NAME]
    owners = [names.owner(one.name, v) for one in named if one.part == f.OWNER]
    evolved = [v.noun("evolved", "évolué*", plural).text for p in parts if isinstance(p, f.Evolved)]
    is_energy = any(trait in ENERGY for trait in traits) or any(
        isinstance(one, f.Provides) for one in parts
    )
    is_pokemon = (
        seen is Described.IN_PLAY
        or any(trait & OF_POKEMON for trait in traits)
        or any(isinstance(one, (f.OfType, f.Evolved)) for one in parts)
        or bool(owners)
    )
    heads = [trait for trait in HEADS if trait in traits]
    kinds = [trait for trait in heads if not trait & OF_POKEMON]
    implied = {t.IS_POKEMON, t.IS_TRAINER} | ({t.IS_EX} if t.IS_MEGA in heads else set())
    clash = is_energy + is_pokemon + bool(kinds) > 1 or set(heads[1:]) - implied
    if clash or len(whole) > 1 or len(typed) > 1 or set(traits) - {*HEADS, *ENERGY, *ADJECTIVES}:
        raise UnsayableError(parts)
    if whole:
        if set(heads) - implied:
            raise UnsayableError(parts)
        head = _named(whole[0], v, seen, plural)
    elif is_energy and seen is Described.ATTACHED:
        head = v.noun("Energy", "f:Énergie*", plural)
    elif is_energy:
        head = v.noun("Energy card*", "f:carte* Énergie", plural)
    elif heads or is_pokemon:
        head = v.noun(*HEADS[heads[0] if heads else t.IS_POKEMON], plural)
    else:
        head = v.noun("card*", "f:carte*", plural)
    agreeing = plural and not (is_energy and seen is not Described.ATTACHED)
    adjectives = [v.noun(*ADJECTIVES[one], agreeing).text for one in ADJECTIVES if one in traits]
    types = [v.any_of(names.types(bits, v)) for bits in typed]
    in_english = words(*evolved, *adjectives, *types, *owners, head.text)
    if owners and spot:
        # "Pokémon de Banc de N" would name N's Bench.
        owners = [
            *owners,
            v("", "(sur le Poste Actif)" if spot.startswith("Actif") else "(sur le Banc)"),
        ]
        spot = ""
    order = (
        [spot, *adjectives, *evolved] if spot.startswith("Actif") else [*adjectives, *evolved, spot]
    )
    return head.as_in(v(in_english, words(head.text, *types, *order, *owners)))


def _named(name: str, v: Voice, seen: Described, plural: bool) -> Phrase:
    said = names.card(name, v)
    if seen is Described.IN_PLAY or all(facts.kind == "Pokemon" for facts in by_name(name)):
        return Phrase(said, plural)
    return v.noun(f"{v.quoted(said)} card*", f"f:carte* {v.quoted(said)}", plural)


def has_clause(fitting: Filter | None) -> bool:
    """Whether its noun ends in a clause, to which the next words could seem to belong."""
    return not all(map(is_nominal, conjuncts(fitting)))


def is_mixed(fitting: Filter | None) -> bool:
    return any(isinstance(one, f.Or) and is_nominal(one) for one in conjuncts(fitting))
