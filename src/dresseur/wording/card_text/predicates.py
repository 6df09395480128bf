"""Filters as what is said of a Pokémon or a card: "is Poisoned", "has no Ability"."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from dresseur.effects import filters as f
from dresseur.effects.conditions import AT_LEAST, AT_MOST, EXACTLY, MORE_THAN
from dresseur.effects.groups import ACTIVE_SLOT, Area, Ref
from dresseur.engine import terms as t
from dresseur.engine.nodes import Filter
from dresseur.wording.card_text import descriptions, groups, names, piles
from dresseur.wording.card_text.grammar import Described, Phrase, UnsayableError, Voice, words

# Each relation, then its negation.
RELATIONS = {
    AT_LEAST: (("at least", "au moins"), ("fewer than", "moins de")),
    AT_MOST: (("at most", "au plus"), ("more than", "plus de")),
    EXACTLY: (("exactly", "exactement"), ("exactly", "exactement")),
    MORE_THAN: (("more than", "plus de"), ("at most", "au plus")),
}
FIGURES = {
    f.MAX_HP: ("HP", "PV"),
    f.HP_LEFT: ("HP left", "PV restant*"),
    f.COUNTERS: ("damage counter*", "marqueur* de dégâts"),
    f.CONDITIONS: ("Special Condition*", "État* Spécial"),
}


class Predicate(NamedTuple):
    """What is said of a card or a Pokémon.

    `said` follows a subject; `attached` follows a noun, if "that" + `said` will not do.
    """

    said: str
    attached: str = ""


def compared(relation: int, number: int, v: Voice, negated: bool = False) -> str:
    """ "At least 2". EXACTLY has no opposite: there, the verb takes the negation (`denies`)."""
    return f"{v(*RELATIONS[relation][negated])} {number}"


def means_none(relation: int, number: int, negated: bool) -> bool | None:
    """True for "none", False for "some", and None for any other comparison."""
    if (relation, number) in ((AT_LEAST, 1), (MORE_THAN, 0)):
        return negated
    return not negated if (relation, number) in ((AT_MOST, 0), (EXACTLY, 0)) else None


def figure_noun(figure: int, v: Voice, plural: bool) -> Phrase:
    noun = v.noun(*FIGURES[figure], plural)
    return noun.as_in(noun.text.replace("États Spécial", "États Spéciaux"))


def relative(parts: Sequence[Filter], of: Phrase, v: Voice, seen: Described) -> str:
    """What follows a noun to narrow it."""
    excepted = [_excepted(part, v, seen) for part in parts]
    found = [
        _predicate(part, of, v, False, seen)
        for part, but in zip(parts, excepted, strict=True)
        if not but
    ]
    short = [one.attached for one in found if one.attached]
    long = [v("that ", "qui ") + one.said for one in found if not one.attached]
    said = [v.all_of(clauses) for clauses in (short, long) if clauses]
    if any(excepted):
        said.append(f"({v('except', 'sauf')} {v.all_of([but for but in excepted if but])})")
    return words(*said)


def predicate(fitting: Filter, of: Phrase, v: Voice, negated: bool = False) -> str:
    """What is said of Pokémon in play."""
    return _predicate(fitting, of, v, negated, Described.IN_PLAY).said


def _predicate(fitting: Filter, of: Phrase, v: Voice, negated: bool, seen: Described) -> Predicate:
    parts = descriptions.conjuncts(fitting)
    nominal = [descriptions.is_nominal(part) for part in parts]
    if all(nominal) or (any(nominal) and not negated):
        return being(v.a(descriptions.noun(parts, v, seen, plural=of.plural)), of, v, negated)
    match parts:
        case [f.Not(inner)]:
            return _predicate(inner, of, v, not negated, seen)
        case [f.Or() as either]:
            parts, every = descriptions.alternatives(either), negated
        case [single]:
            return _state(single, of, v, negated) or _history(single, of, v, negated)
        case _:
            every = not negated
    found = [_predicate(part, of, v, negated, seen) for part in parts]
    listed = v.all_of if every else v.any_of
    attached = [one.attached for one in found]
    return Predicate(listed([one.said for one in found]), listed(attached) if all(attached) else "")


def being(what: str, of: Phrase, v: Voice, negated: bool) -> Predicate:
    if negated:
        return Predicate(v(f"{of:is|are} not {what}", f"ne {of:est|sont} pas {what}"))
    return Predicate(v(f"{of:is|are} {what}", f"{of:est|sont} {what}"))


def having(what: str, of: Phrase, v: Voice, none: bool = False) -> Predicate:
    """With `none`, `what` starts with "no" or "aucun"."""
    return Predicate(
        v(f"{of:has|have} {what}", f"{'ne ' * none}{of:a|ont} {what}"),
        v(f"with {what}", f"sans {what.partition(' ')[2]}" if none else f"ayant {what}"),
    )


def _having_one(noun: Phrase, of: Phrase, v: Voice, negated: bool) -> Predicate:
    return having(v.no(noun) if negated else v.a(noun), of, v, negated)


def _having_the(what: str, of: Phrase, v: Voice, negated: bool) -> Predicate:
    if not negated:
        return having(what, of, v)
    said = v(f"{of:does|do} not have {what}", f"ne {of:a|ont} pas {what}")
    return Predicate(said, v(f"without {what}", f"sans {what}"))


def _state(fitting: Filter, of: Phrase, v: Voice, negated: bool) -> Predicate | None:
    match fitting:
        case f.Is(t.HAS_RULE_BOX):
            return _having_one(v.noun("Rule Box", "encadré Règle"), of, v, negated)
        case f.HasAbility(""):
            return _having_one(v.noun("Ability", "talent"), of, v, negated)
        case f.HasAbility(name):
            what = v("the Ability ", "le talent ") + names.ability(name, v)
            return _having_the(what, of, v, negated)
        case f.HasAttack(name):
            what = v("the attack ", "l'attaque ") + names.attack(name, v)
            return _having_the(what, of, v, negated)
        case f.Named(name, f.IN_NAME):
            where = v(f"in {of:its|their} name", f"dans {of:son|leur} nom")
            return _having_the(f"{names.fragment(name, v)} {where}", of, v, negated)
        case f.NamesakeIn(pile):
            cards = piles.name(pile, v)
            what = v(f"the same name as a card in {cards}", f"le même nom qu'une carte de {cards}")
            return _having_the(what, of, v, negated)
        case f.EvolvesFromItem(name) if not negated:
            part = names.fragment(name, v)
            return Predicate(
                v(
                    f"{of:evolves|evolve} from an Item card with {part} in its name",
                    f"{of:évolue|évoluent} d'une carte Objet ayant {part} dans son nom",
                )
            )
        case f.Resists(types):
            listed = v.any_of(names.types(types, v))
            resistance = v.noun(f"{listed} Resistance", f"f:Résistance {listed}")
            return _having_one(resistance, of, v, negated)
        case f.Affected(t.EVERY_CONDITION):
            return _having_one(figure_noun(f.CONDITIONS, v, False), of, v, negated)
        case f.Affected(conditions):
            return being(v.any_of(names.conditions(conditions, of, v)), of, v, negated)
        case f.Measures(figure, relation, number):
            return measuring(figure, relation, number, of, v, negated)
        case f.Holds(cards, relation, number):
            return holding(cards, relation, number, of, v, negated)
        case f.Among():
            return _among(fitting, of, v, negated)
        case f.LeastHpLeft(group):
            rivals = groups.pokemon(group, v)
            what = v(f"the least HP left among {rivals}", f"le moins de PV restants parmi {rivals}")
            return _having_the(what, of, v, negated)
        case f.Like():
            return _having_the(_likeness(fitting, v), of, v, negated)
        case f.IsThisCard():
            return _other_than(v("this card", "cette carte"), of, v, negated)
        case f.JustMoved():
            what = v("those just moved", "celles qui viennent d'être déplacées")
            return _other_than(what, of, v, negated)
    return None


def measuring(
    figure: int, relation: int, number: int, of: Phrase, v: Voice, negated: bool
) -> Predicate:
    none = means_none(relation, number, negated)
    amount = compared(relation, number, v, negated)
    denied = denies(relation, negated)
    if figure == f.DAMAGE_LAST_TURN:
        if denied and none is None:
            raise UnsayableError("damage taken that is not exactly so much")
        took = v(f"took {amount} damage", f"{of:a|ont} subi {amount} dégâts")
        if none is not None:
            took = v(
                f"took {'no ' * none}damage",
                f"ne {of:a|ont} subi aucun dégât" if none else f"{of:a|ont} subi des dégâts",
            )
        return Predicate(took + v(" from attacks last turn", " d'attaque au tour précédent"))
    if figure == f.RETREAT_COST:
        cost = v.noun("Retreat Cost", "Coût de Retraite")
        if none is not None:
            return _having_one(cost, of, v, none)
        return _having_the(f"{v.a(cost)} {v('of', 'de')} {amount}", of, v, denied)
    if figure == f.MAX_HP and relation == EXACTLY:
        what = v(f"a maximum HP of {amount}", f"un maximum de PV de {amount}")
        return _having_the(what, of, v, denied)
    if none:
        return having(v.no(figure_noun(figure, v, v(True, False))), of, v, True)
    if none is False:
        return having(v.a(figure_noun(figure, v, True)), of, v)
    return _having_the(f"{amount} {figure_noun(figure, v, v.is_plural(number))}", of, v, denied)


def holding(
    cards: Filter, relation: int, number: int, of: Phrase, v: Voice, negated: bool
) -> Predicate:
    none = means_none(relation, number, negated)
    plural = none is None and v.is_plural(number)
    noun = descriptions.noun(cards, v, Described.ATTACHED, plural=plural)
    noun = noun.as_in(v(f"{noun} attached", f"{noun} {noun:attaché}"))
    if none is None:
        what = f"{compared(relation, number, v, negated)} {noun}"
        return _having_the(what, of, v, denies(relation, negated))
    if none:
        return having(v.no(noun), of, v, True)
    return having(noun.text if noun.text.endswith("Energy attached") else v.a(noun), of, v)


def _among(fitting: f.Among, of: Phrase, v: Voice, negated: bool) -> Predicate:
    match fitting.group:
        case Area(t.BOTH, slots) if slots == ACTIVE_SLOT:
            return being(v("in the Active Spot", "sur le Poste Actif"), of, v, negated)
        case Area(t.BOTH, t.BENCH_SLOTS):
            return being(v("on the Bench", "sur le Banc"), of, v, negated)
        case Ref():
            return _other_than(groups.pokemon(fitting.group, v).text, of, v, negated)
    return being(groups.one(fitting.group, v).text, of, v, negated)


def _other_than(what: str, of: Phrase, v: Voice, negated: bool) -> Predicate:
    attached = v(f"other than {what}", f"{of:autre} que {what}") if negated else ""
    return Predicate(being(what, of, v, negated).said, attached)


def _likeness(like: f.Like, v: Voice) -> str:
    model = groups.one(like.group, v)
    return {
        f.SAME_NAME: v(f"the same name as {model}", f"le même nom que {model}"),
        f.SAME_TYPE: v(f"the same type as {model}", f"le même type que {model}"),
        f.TYPE_OF_BASIC_ENERGY: v(
            f"the type of a Basic Energy attached to {model}",
            f"le type d'une Énergie de base attachée à {model}",
        ),
        f.WEAK_TO_TYPE: v(
            f"a Weakness to the type of {model}", f"pour Faiblesse le type de {model}"
        ),
    }[like.likeness]


def _history(fitting: Filter, of: Phrase, v: Voice, negated: bool) -> Predicate:
    this_turn = v("this turn", "pendant ce tour")

    def did(past: str, bare: str, auxiliary: str, participle: str, time: str) -> Predicate:
        in_english = f"did not {bare}" if negated else past
        in_french = f"ne {auxiliary} pas {participle}" if negated else f"{auxiliary} {participle}"
        return Predicate(words(v(in_english, in_french), time))

    has, is_ = f"{of:a|ont}", f"{of:est|sont}"
    match fitting:
        case f.DidThisTurn(t.ENTERED):
            return did("came into play", "come into play", is_, f"{of:entré} en jeu", this_turn)
        case f.DidThisTurn(t.EVOLVED):
            return did("evolved", "evolve", has, "évolué", this_turn)
        case f.DidThisTurn(t.MOVED_UP):
            way = v("from the Bench to the Active Spot", "du Banc au Poste Actif")
            return did(f"went {way}", f"go {way}", is_, f"{of:passé} {way}", this_turn)
        case f.MovedLastTurn(retreated):
            time = v("during your opponent's last turn", "pendant le dernier tour adverse")
            if retreated:
                return did("retreated", "retreat", has, "battu en retraite", time)
            way = v("from the Bench to the Active Spot", "du Banc au Poste Actif")
            return did(f"went {way}", f"go {way}", is_, f"{of:passé} {way}", time)
        case f.DidThisTurn(t.HEALED):
            return did("got healed", "get healed", has, f"été {of:soigné}", this_turn)
        case f.DidThisTurn(t.GOT_TOOL):
            tool = v("a Pokémon Tool from the hand", "un Outil Pokémon depuis la main")
            return did(f"got {tool}", f"get {tool}", has, f"reçu {tool}", this_turn)
        case f.Evolved(name):
            name = names.card(name, v)
            return did(
                f"evolved from {name}", f"evolve from {name}", has, f"évolué de {name}", this_turn
            )
        case f.UsedLastTurn(attack):
            name = names.attack(attack, v)
            time = v("during your last turn", "pendant votre dernier tour")
            return did(f"used {name}", f"use {name}", has, f"utilisé {name}", time)
        case f.StruckDown():
            what = v("Knocked Out by this damage", "mis K.O. par ces dégâts")
            return being(what, of, v, negated)
    raise UnsayableError(fitting)


def denies(relation: int, negated: bool) -> bool:
    return negated and relation == EXACTLY


def _excepted(fitting: Filter, v: Voice, seen: Described) -> str:
    """What a negated noun leaves out, or "" for any other filter."""
    match fitting:
        case f.Not(f.JustMoved()):
            return v("those just moved", "celles qui viennent d'être déplacées")
        case f.Not(f.Named(name, f.WHOLE_NAME)):
            return names.card(name, v)
        case f.Not(inner) if descriptions.is_nominal(inner):
            noun = descriptions.noun(inner, v, seen, plural=True, inclusive=True)
            return v(noun.text, f"les {noun}")
    return ""
