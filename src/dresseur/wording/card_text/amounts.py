"""Amounts: a number, and what it is "for each" of."""

from __future__ import annotations

from dresseur.effects import amounts as a
from dresseur.effects import filters as f
from dresseur.effects.piles import Attached, Those, Zone
from dresseur.engine import terms as t
from dresseur.engine.nodes import Amount
from dresseur.wording.card_text import descriptions, groups, names, piles, predicates
from dresseur.wording.card_text.grammar import (
    Actor,
    Described,
    Phrase,
    Split,
    UnsayableError,
    Voice,
    words,
)


def split(amount: Amount | None, v: Voice) -> Split:
    match amount:
        case None:
            raise UnsayableError("a missing amount")
        case a.Number(number):
            return Split(number)
        case a.Scaled(factor, inner):
            number, each = split(inner, v)
            return Split(factor * number, each)
        case a.Sum(first, a.Number(extra), False):
            number, each = split(first, v)
            return Split(extra, f"(plus {number} {each})")
        case a.Sum(a.Number(base), extra, minus):
            number, each = split(extra, v)
            sign = v("minus", "moins") if minus else "plus"
            return Split(base, f"({words(sign, str(number), each)})")
        case a.Capped(inner, most):
            number, each = split(inner, v)
            return Split(
                number, each + v(f" (at most {most} in all)", f" ({most} au plus en tout)")
            )
    return Split(1, v("for each ", "pour chaque ") + counted(amount, v, False).text)


def counted(amount: Amount, v: Voice, plural: bool) -> Phrase:
    """The thing that an amount counts, with no determiner."""
    match amount:
        case a.Outcome(slot):
            return _outcome(slot, v, plural)
        case a.CountPokemon(group, False):
            return groups.located(group, v, plural)
        case a.CountPokemon(group, True):
            return _types_among(groups.pokemon(group, v).text, v, plural)
        case a.CountCards(Zone(who, t.PRIZES), None, False):
            player = v.player(who)
            left = v.noun("Prize card*", "f:carte* Récompense", plural)
            if who == t.ME and v.actor is not Actor.YOU and v.actor_named:
                return left.as_in(v(f"{left} they have left", f"{left} qu'il lui reste"))
            to = "vous" if v.is_reader(who) else ""
            rest = words("qu'il", to, "reste", "" if to else f"à {player}")
            return left.as_in(v(f"{left} {player} {player:has|have} left", f"{left} {rest}"))
        case a.CountCards(pile, fitting, False):
            return piles.located(pile, fitting, v, plural)
        case a.CountCards(Attached(group), None, True):
            holder = groups.together(group, v)
            return v.noun(
                f"different type* of Basic Energy on {holder}",
                f"type* différent* d'Énergie de base sur {holder}",
                plural,
            )
        case a.CountCards(Those(), None, True) if v.memory.those_in_full:
            return _types_among(v.memory.those_in_full, v, plural)
        case a.CountCards(pile, fitting, True):
            cards = piles.located(pile, fitting, v, True)
            return _types_among(v(f"the {cards}", f"les {cards}"), v, plural)
        case a.CountEnergy(group, fitting):
            kind = [f.Is(t.IS_ENERGY), *descriptions.conjuncts(fitting)]
            noun = descriptions.noun(kind, v, Described.ATTACHED, plural=plural)
            holder = groups.together(group, v)
            return noun.as_in(v(f"{noun} on {holder}", f"{noun} sur {holder}"))
        case a.Total(figure, group):
            return _figure(figure, groups.together(group, v), v, plural)
        case a.PrizesTaken(who, last_turn):
            player = v.player(who)
            prize = v.noun("Prize card*", "f:carte* Récompense", plural)
            turn = v.owned(who, v.noun("last turn", "dernier tour"), again=True)
            took = f"took during {turn}" if last_turn else f"{player:has|have} taken"
            taken = words(f"{player:a|avez} {prize:récupéré}", f"pendant {turn}" * last_turn)
            return prize.as_in(v(f"{prize} {player} {took}", f"{prize} que {player} {taken}"))
        case a.SpareEnergy(types):
            typed = names.types(types, v)
            return v.noun(
                words(*typed, "Energy on this Pokémon beyond this attack's cost"),
                words("f:Énergie*", *typed, "sur ce Pokémon en plus du coût de cette attaque"),
                plural,
            )
        case a.Sum(first, second, False):
            one, other = counted(first, v, plural), counted(second, v, plural)
            link = v("and", "et de") if plural else v("and each", "et chaque")
            return one.as_in(f"{one} {link} {other}")
        case a.Sum(first, a.Number(number), True):
            one = counted(first, v, plural)
            return one.as_in(v(f"{one} beyond {number}", f"{one} au-delà de {number}"))
    raise UnsayableError(amount)


def _outcome(slot: int, v: Voice, plural: bool) -> Phrase:
    if slot == a.HEADS_FLIPPED:
        return v.noun("heads", "côté* face", plural)
    if slot == a.TAILS_FLIPPED:
        return v.noun("tails", "côté* pile", plural)
    if slot == a.DAMAGE_JUST_DEALT:
        return v.noun("point* of damage just dealt", "dégât* infligé* par cette attaque", plural)
    if v.memory.that_many is None:
        raise UnsayableError("THAT_MANY, where nothing has been counted")
    return v.memory.that_many[plural]


def _types_among(what: str, v: Voice, plural: bool) -> Phrase:
    return v.noun(f"different type* among {what}", f"type* différent* parmi {what}", plural)


def _figure(figure: int, of: Phrase, v: Voice, plural: bool) -> Phrase:
    if figure == f.RETREAT_COST:
        return v.noun(
            f"Energy in the Retreat Cost of {of}",
            f"f:Énergie* dans le Coût de Retraite de {of}",
            plural,
        )
    if figure == f.DAMAGE_LAST_TURN:
        return v.noun(
            f"point* of damage that {of} took from attacks last turn",
            f"dégât* d'attaque subi* par {of} au tour précédent",
            plural,
        )
    noun = predicates.figure_noun(figure, v, plural)
    return noun.as_in(v(f"{noun} on {of}", f"{noun} sur {of}"))


def damage(amount: Amount, v: Voice) -> tuple[str, str]:
    """ "30 damage", and what it is for each of."""
    number, each = split(amount, v)
    if number == 1 and each and not isinstance(amount, a.Sum):
        return v("damage", "autant de dégâts"), equal_to(amount, v)
    return v(f"{number} damage", f"{number} dégâts"), each


def remember(v: Voice, in_english: str, in_french: str) -> None:
    """What THAT_MANY now counts, written as for `Voice.noun`."""
    v.memory.that_many = v.noun(in_english, in_french), v.noun(in_english, in_french, True)


def equal_to(amount: Amount, v: Voice) -> str:
    things = counted(amount, v, True).text
    if things.startswith("points of "):
        return f"equal to the {things.removeprefix('points of ')}"
    return v(f"equal to the number of {things}", f"que de {things}")
