"""Conditions as clauses, to follow "if"."""

from __future__ import annotations

from dresseur.effects import amounts as a
from dresseur.effects import conditions as c
from dresseur.effects import filters as f
from dresseur.effects.groups import ACTIVE_SLOT, Area, Where
from dresseur.effects.piles import Zone
from dresseur.engine import terms as t
from dresseur.engine.nodes import Amount, Condition, Filter, Group
from dresseur.wording.card_text import amounts, descriptions, groups, names, piles, predicates
from dresseur.wording.card_text.grammar import (
    Actor,
    Described,
    Phrase,
    UnsayableError,
    Voice,
    words,
)

# Each moment, then its negation.
MOMENTS = {
    c.IT_IS_MY_TURN: (
        ("it is your turn", "c'est votre tour"),
        ("it is not your turn", "ce n'est pas votre tour"),
    ),
    c.IT_IS_THEIR_TURN: (
        ("it is your opponent's turn", "c'est le tour de votre adversaire"),
        ("it is not your opponent's turn", "ce n'est pas le tour de votre adversaire"),
    ),
    c.IT_IS_MY_FIRST_TURN: (
        ("it is your first turn", "c'est votre premier tour"),
        ("it is not your first turn", "ce n'est pas votre premier tour"),
    ),
    c.I_WENT_FIRST: (
        ("you went first", "vous avez joué en premier"),
        ("you went second", "vous avez joué en second"),
    ),
}


# Each relation between two amounts, then its negation.
COMPARISONS = {
    c.AT_LEAST: (("at least as many", "au moins autant de"), ("fewer", "moins de")),
    c.AT_MOST: (("at most as many", "au plus autant de"), ("more", "plus de")),
    c.EXACTLY: (("exactly as many", "exactement autant de"),) * 2,
    c.MORE_THAN: (("more", "plus de"), ("at most as many", "au plus autant de")),
}


def if_(condition: Condition, v: Voice, negated: bool = False) -> str:
    return v("if ", "si ") + clause(condition, v.stating(), negated)


def clause(condition: Condition, v: Voice, negated: bool = False) -> str:
    match condition:
        case c.Unless(inner):
            return clause(inner, v, not negated)
        case c.BothHold() | c.EitherHolds():
            return _compound(condition, v, negated)
        case c.Has(group, fitting, every):
            return has(group, fitting, every, v, negated)
        case c.Compare(left, relation, a.Number(number)):
            return _against_number(left, relation, number, v, negated)
        case c.Compare(left, relation, right):
            return _against_amount(left, relation, right, v, negated)
        case c.Happened():
            return (
                v.memory.outcome
                or v(("you did", "you did not"), ("vous l'avez fait", "vous ne l'avez pas fait"))
            )[negated]
        case c.Moment(kind) if v.actor is Actor.YOU:
            return v(*MOMENTS[kind][negated])
    if v.actor is not Actor.YOU:
        raise UnsayableError(condition)
    return _past(condition, v, negated)


def _compound(condition: c.BothHold | c.EitherHolds, v: Voice, negated: bool) -> str:
    parts = _operands(condition)
    both = isinstance(condition, c.BothHold)
    idiom = _have_several(parts, v, negated) if both else _one_of_several_numbers(parts, v, negated)
    if idiom:
        return idiom
    said = [
        f"({clause(part, v, negated)})"
        if isinstance(part, (c.BothHold, c.EitherHolds))
        else clause(part, v, negated)
        for part in parts
    ]
    return (v(" and ", " et si ") if both != negated else v(" or ", " ou si ")).join(said)


def has(group: Group, fitting: Filter | None, every: bool, v: Voice, negated: bool) -> str:
    base, filters = groups.split(group)
    if every and fitting is not None and not groups.is_single(group):
        whole = groups.pokemon(group, v)
        if negated:
            whole = groups.one(group, v)
        said = predicates.predicate(fitting, whole, v, negated)
        return f"{whole} {said}" if negated else v(f"all {whole} {said}", f"tous {whole} {said}")
    filters += descriptions.conjuncts(fitting)
    if (
        not groups.is_single(base)
        and [type(one) for one in filters] == [f.StruckDown]
        and not negated
    ):
        whom = groups.one(base, v)
        return v(f"this damage Knocks Out {whom}", f"ces dégâts mettent K.O. {whom}")
    if groups.is_single(base) and filters:
        subject = groups.pokemon(base, v)
        return f"{subject} {predicates.predicate(groups.joined(filters), subject, v, negated)}"
    narrowed = group if fitting is None else Where(group, fitting)
    return _against_number(a.CountPokemon(narrowed), c.AT_LEAST, 1, v, negated)


def _holder(amount: Amount, v: Voice, plural: bool) -> tuple[Phrase | None, Phrase]:
    """Who has the things counted, if anyone does, and those things."""
    match amount:
        case a.CountPokemon(group, False):
            base, _ = groups.split(group)
            if isinstance(base, Area) and base.player != t.BOTH:
                return v.player(base.player), groups.located(group, v, plural, again=True)
        case a.CountCards(Zone(who, place), fitting, False) if who != t.BOTH:
            if place == t.PRIZES and fitting is None:
                left = v.noun("Prize card* left", "f:carte* Récompense restante*", plural)
                return v.player(who), left
            if place == t.STADIUM_SPOT and fitting is None:
                return v.player(who), v.noun("Stadium* in play", "Stade* en jeu", plural)
            if place in (t.HAND, t.DECK, t.DISCARD, t.LOST_ZONE):
                besides = v.in_hand and (who, place) == (t.ME, t.HAND)
                other = v.noun("other", "autre*", plural).text if besides else ""
                noun = descriptions.noun(fitting, v, plural=plural, before=other)
                pile = piles.zone(who, place, v, again=True)
                return v.player(who), noun.as_in(v(f"{noun} in {pile}", f"{noun} dans {pile}"))
    return None, amounts.counted(amount, v, plural)


def _there_is(
    holder: Phrase | None,
    what: str,
    plural: bool,
    v: Voice,
    none: bool = False,
    denied: bool = False,
) -> str:
    """With `none`, `what` starts with "no" or "aucun"; with `denied`, the verb is negated."""
    ne, pas = "ne " * (none or denied), "pas " * denied
    if holder is None:
        is_ = ("are " if plural else "is ") + "not " * denied
        return v(f"there {is_}{what}", ("il n'y a " if ne else "il y a ") + pas + what)
    has = f"{holder:does|do} not have" if denied else f"{holder:has|have}"
    return v(f"{holder} {has} {what}", f"{holder} {ne}{holder:a|avez} {pas}{what}")


def _against_number(left: Amount, relation: int, number: int, v: Voice, negated: bool) -> str:
    none = predicates.means_none(relation, number, negated)
    amount = predicates.compared(relation, number, v, negated)
    denied = predicates.denies(relation, negated)
    match left:
        case a.Outcome(a.HEADS_FLIPPED | a.TAILS_FLIPPED as slot):
            return _coins(slot == a.HEADS_FLIPPED, none, amount, denied, v)
        case a.CountCards(pile, Filter() as fitting, False) if (
            none is not None and piles.is_one_card(pile, v)
        ):
            card, kind = piles.name(pile, v), v.a(descriptions.noun(fitting, v))
            return f"{card} {predicates.being(kind, card, v, none).said}"
        case a.Total(figure, group) if groups.is_single(group):
            subject = groups.pokemon(group, v)
            said = predicates.measuring(figure, relation, number, subject, v, negated).said
            return f"{subject} {said}"
        case a.CountEnergy(group, fitting) if groups.is_single(group):
            subject = groups.pokemon(group, v)
            energy = groups.joined([f.Is(t.IS_ENERGY), *descriptions.conjuncts(fitting)])
            said = predicates.holding(energy, relation, number, subject, v, negated).said
            return f"{subject} {said}"
    plural = none is None and v.is_plural(number)
    if v.lang == "en" and none is None and not denied:
        match left:
            case a.CountEnergy(group, fitting):
                energy = groups.joined([f.Is(t.IS_ENERGY), *descriptions.conjuncts(fitting)])
                noun = descriptions.noun(energy, v, Described.ATTACHED)
                return f"{groups.pokemon(group, v)} have {amount} {noun} between them"
            case a.Outcome(a.LAST_COUNT):
                return f"that makes {amount} {amounts.counted(left, v, plural)}"
    holder, things = _holder(left, v, plural)
    if none is None:
        return _there_is(holder, f"{amount} {things}", plural, v, denied=denied)
    return _there_is(holder, v.no(things) if none else v.a(things), False, v, none)


def _coins(heads: bool, none: bool | None, amount: str, denied: bool, v: Voice) -> str:
    if v.memory.one_coin and none is not None:
        return v("it is heads", "c'est face") if heads != none else v("it is tails", "c'est pile")
    side = v("heads", "face") if heads else v("tails", "pile")
    if none:
        return v(f"no coin shows {side}", f"aucune pièce ne tombe sur {side}")
    who = v.player(t.ME)
    gets = v(f"{who:gets|get}", f"{who:obtient|obtenez}")
    if denied and none is None:
        gets = v(f"{who:does|do} not get", f"ne {gets} pas")
    return words(who.text, gets, amount, v("", "fois"), side)


def _against_amount(left: Amount, relation: int, right: Amount, v: Voice, negated: bool) -> str:
    as_many = v(*COMPARISONS[relation][negated])
    than = v("as" if as_many.endswith("as many") else "than", "que")
    denied = predicates.denies(relation, negated)
    match left, right:
        case a.CountEnergy(mine, None), a.CountEnergy(theirs, None) if groups.is_single(mine):
            subject, rival = groups.pokemon(mine, v), groups.together(theirs, v)
            much = as_many.replace("many", "much").replace("fewer", "less")
            what = f"{much} {v('Energy', 'Énergies')} {than} {rival}"
            return _there_is(subject, what, True, v, denied=denied)
    holder, things = _holder(left, v, True)
    player, _ = _holder(right, v, True)
    if holder is not None and player is not None and _mirrored(left, right):
        return _there_is(holder, f"{as_many} {things} {than} {player}", True, v, denied=denied)
    things, others = amounts.counted(left, v, True), amounts.counted(right, v, True)
    what = words(as_many, things.text, than, v("", "de"), others.text)
    return _there_is(None, what, True, v, denied=denied)


def _mirrored(left: Amount, right: Amount) -> bool:
    """Whether both count the same thing, each for one player."""
    match left, right:
        case a.CountCards(Zone(_, here), None, False), a.CountCards(Zone(_, there), None, False):
            return here == there
        case a.CountPokemon(Area(_, here), False), a.CountPokemon(Area(_, there), False):
            return here == there
    return False


def _past(condition: Condition, v: Voice, negated: bool) -> str:
    def one_of_mine(fitting: Filter | None, other: bool = False) -> str:
        before = v("other", "autres") if other else ""
        noun = descriptions.noun(fitting, v, Described.IN_PLAY, plural=True, before=before)
        start = v("none", "aucun") if negated else v("1", "l'un")
        return v(f"{start} of your {noun}", f"{start} de vos {noun}{' ne' * negated}")

    match condition:
        case c.Played(fitting):
            card = descriptions.noun(fitting, v)
            what = v.no(card) if negated else v.a(card)
            return v(
                f"you played {what} from your hand this turn",
                f"vous {'ne ' * negated}avez joué {what} depuis votre main pendant ce tour",
            )
        case c.UsedVstarPower(theirs):
            side = t.THEM if theirs else t.ME
            who = v.player(side)
            power = v.owned(side, v.noun("VSTAR Power", "f:Puissance VSTAR"), again=True)
            if negated:
                return v(
                    f"{who} {who:has|have} not used {power}",
                    f"{who} ne {who:a|avez} pas utilisé {power}",
                )
            return v(f"{who} {who:has|have} used {power}", f"{who} {who:a|avez} utilisé {power}")
        case c.Lost(fitting, by_damage):
            how = v("by an attack's damage", "par les dégâts d'une attaque") if by_damage else ""
            return words(
                one_of_mine(fitting),
                v("was Knocked Out", "a été mis K.O."),
                how,
                v("during your opponent's last turn", "pendant le dernier tour adverse"),
            )
        case c.Attacked(fitting, attack, other_than_this):
            did = v("attacked", "a attaqué")
            if attack:
                did = v("used ", "a utilisé ") + names.attack(attack, v)
            when = v("during your last turn", "pendant votre dernier tour")
            return words(one_of_mine(fitting, other_than_this), did, when)
    raise UnsayableError(condition)


def _operands(condition: c.BothHold | c.EitherHolds) -> list[Condition]:
    found: list[Condition] = []
    for part in (condition.first, condition.second):
        if isinstance(part, (c.BothHold, c.EitherHolds)) and type(part) is type(condition):
            found += _operands(part)
        else:
            found.append(part)
    return found


def _have_several(parts: list[Condition], v: Voice, negated: bool) -> str:
    """ "You have a Beldum and a Metang on your Bench", or "" if the parts are not of that shape."""
    places, nouns = set(), []
    for part in parts:
        match part:
            case c.Has(Area(t.ME, slots) as area, f.Named() as name, False) if slots != ACTIVE_SLOT:
                places.add(groups.located(area, v, False, again=True).text.removeprefix("Pokémon "))
                nouns.append(v.a(descriptions.noun(name, v, Described.IN_PLAY)))
            case _:
                return ""
    if len(places) > 1:
        return ""
    both = v("both ", "à la fois ") if negated and len(nouns) == 2 else ""
    what = f"{both}{v.all_of(nouns)} {places.pop()}"
    return _there_is(v.player(t.ME), what, True, v, denied=negated)


def _one_of_several_numbers(parts: list[Condition], v: Voice, negated: bool) -> str:
    """ "You have exactly 2 or 4 Prize cards left", or "" if the parts are not of that shape."""
    counted, numbers = set(), []
    for part in parts:
        match part:
            case c.Compare(a.CountCards() as left, c.EXACTLY, a.Number(number)):
                counted.add(_holder(left, v, True))
                numbers.append(str(number))
            case _:
                return ""
    if len(counted) > 1:
        return ""
    holder, things = counted.pop()
    what = f"{v('exactly', 'exactement')} {v.any_of(numbers)} {things}"
    return _there_is(holder, what, True, v, denied=negated)
