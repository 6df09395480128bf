"""Clauses that say what is missing: "none of your Benched Pokémon has damage counters"."""

from __future__ import annotations

import re
from dataclasses import replace

from dresseur.cards.catalogue import definition
from dresseur.effects import conditions as c
from dresseur.effects import filters as f
from dresseur.effects import groups as g
from dresseur.effects.groups import Area, Ref
from dresseur.effects.picking import Cards
from dresseur.effects.piles import Attached, Zone
from dresseur.engine import terms as t
from dresseur.engine.nodes import Filter, Group
from dresseur.wording.card_text import conditions, descriptions, groups, piles, predicates
from dresseur.wording.card_text.grammar import Described, Phrase, Voice


def none_fits(group: Group, fitting: Filter, v: Voice) -> str:
    """The group has Pokémon, and none of them fits."""
    if groups.is_single(group):
        return conditions.has(groups.split(group)[0], fitting, False, v, True)
    if _is_on_both_sides(group):
        pokemon = groups.located(group, v, False, again=True)
        if not isinstance(fitting, f.Not):
            return _none(v.no(pokemon), fitting, v)
        each = Phrase(v("every ", "chaque ") + pokemon.text)
        if isinstance(group, Area) and group.slots == t.ACTIVE_SLOT:
            each = Phrase(v("each Active Pokémon", "chaque Pokémon Actif"))
        return f"{each} {predicates.predicate(fitting.fitting, each, v)}"
    match fitting:
        case f.Not(f.Among(Ref(g.THIS_POKEMON))):
            others = v("other ", "autre ") + groups.located(group, v, False, again=True).text
            return v(f"you have no {others}", f"vous ne avez aucun {others}")
        case f.Not(inner) if descriptions.is_nominal(inner):
            return conditions.has(group, fitting, False, v, True)
        case f.Not() | f.Measures(relation=c.AT_MOST):
            return conditions.has(group, f.Not(fitting), True, v, False)
    return _none(v("none of ", "aucun de ") + groups.pokemon(group, v).text, fitting, v)


def _none(subject: str, fitting: Filter, v: Voice) -> str:
    said = predicates.predicate(fitting, Phrase(subject), v)
    return v(f"{subject} {said}", f"{subject} ne {re.sub('^a (des|une?) ', 'a de ', said)}")


def _is_on_both_sides(group: Group) -> bool:
    base, _ = groups.split(group)
    return isinstance(base, Area) and base.player == t.BOTH


def kind(cards: Cards, v: Voice, count: int = 1) -> Phrase:
    """The sort of card that is picked. A card being played is not among those of the hand."""
    plural = v.is_plural(count)
    if isinstance(cards.pile, Attached):
        return descriptions.noun(cards.fitting, v, Described.ATTACHED, plural=plural)
    own_hand = isinstance(cards.pile, Zone) and cards.pile.place == t.HAND
    besides = own_hand and v.in_hand and v.is_reader(piles.owner(cards.pile, v))
    alike = cards.fitting is None or cards.fitting.fits(definition(v.source.number))
    other = v.noun("other", "autre*", plural).text if besides and alike else ""
    return descriptions.noun(cards.fitting, v, plural=plural, before=other)


def so_many(cards: Cards, count: int, v: Voice) -> str:
    """ "An Item card", "2 other cards"."""
    kinds = _each_kind(cards, v)
    if count == 1 and len(kinds) > 1:
        return v.any_of([v.a(one) for one in kinds])
    noun = kind(cards, v, count)
    return v.a(noun).replace("a other ", "another ") if count == 1 else f"{count} {noun}"


def no_such(cards: Cards, v: Voice) -> str:
    """ "No Item card and no Pokémon Tool"."""
    said = [v.no(one) for one in _each_kind(cards, v)]
    return v(v.all_of(said), v.none_of(said)) if len(said) > 1 else said[0]


def _each_kind(cards: Cards, v: Voice) -> list[Phrase]:
    match descriptions.conjuncts(cards.fitting):
        case [f.Or() as either] if descriptions.is_nominal(either):
            sorts = descriptions.alternatives(either)
            return [kind(replace(cards, fitting=one), v) for one in sorts]
    return [kind(cards, v)]


def anyone(group: Group, v: Voice) -> str:
    """The group after "there is no Energy on"."""
    if _is_on_both_sides(group):
        return v("any ", "les ") + groups.located(group, v, v(False, True), again=True).text
    return groups.pokemon(group, v).text
