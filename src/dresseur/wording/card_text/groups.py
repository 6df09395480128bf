"""Groups of Pokémon in play as noun phrases."""

from __future__ import annotations

from dresseur.effects import filters as f
from dresseur.effects import groups as g
from dresseur.effects.amounts import LAST_COUNT, CountPokemon, Number, Outcome, Sum
from dresseur.engine import terms as t
from dresseur.engine.nodes import Filter, Group
from dresseur.wording.card_text import descriptions
from dresseur.wording.card_text.grammar import (
    Actor,
    Described,
    Phrase,
    UnsayableError,
    Voice,
    words,
)

SPOTS = {
    g.ACTIVE_SLOT: ("Active", "Actif*"),
    t.BENCH_SLOTS: ("Benched", "de Banc"),
    g.ANY_SLOT: ("", ""),
}
BOTH_SIDES = ("on both sides", "des deux joueurs")


def split(group: Group) -> tuple[Group, list[Filter]]:
    """A group without its filters, and those filters."""
    if isinstance(group, g.Where):
        base, filters = split(group.group)
        return base, filters + descriptions.conjuncts(group.fitting)
    return group, []


def joined(filters: list[Filter]) -> Filter:
    return filters[0] if len(filters) == 1 else f.And(filters[0], joined(filters[1:]))


def is_single(group: Group) -> bool:
    base, _ = split(group)
    if isinstance(base, g.Area):
        return base.slots == g.ACTIVE_SLOT and base.player != t.BOTH
    if isinstance(base, (g.Ref, g.Choice)):
        return isinstance(base, g.Ref)
    raise UnsayableError(group)


def owner(group: Group, v: Voice) -> int:
    """ME, THEM, or BOTH if the tree does not tell."""
    match split(group)[0]:
        case g.Area(player):
            return player
        case g.Choice(among):
            return owner(among, v)
        case g.Ref(g.THIS_POKEMON):
            return t.ME if v.actor is Actor.YOU else t.THEM
        case g.Ref(g.THAT_POKEMON) if v.actor is Actor.YOU:
            return v.memory.owner_of_it or t.BOTH
        case g.Ref(g.THE_DEFENDING_POKEMON):
            return t.THEM
        case g.Ref():
            return t.BOTH
    raise UnsayableError(group)


def remember(group: Group, v: Voice, *, plural: bool | None = None) -> None:
    """The group becomes "that Pokémon"."""
    base, _ = split(group)
    v.memory.owner_of_it = owner(group, v) if v.actor is Actor.YOU else t.BOTH
    if isinstance(base, g.Ref) and base.which == g.THAT_POKEMON:
        return
    if isinstance(base, g.Ref):
        v.memory.it = pokemon(base, v)
        return
    if plural is None:
        plural = not is_single(group) and not _is_one_chosen(group)
    v.memory.it = that_pokemon(v, plural)


def that_pokemon(v: Voice, plural: bool = False) -> Phrase:
    if plural:
        return Phrase(v("those Pokémon", "ces Pokémon-là"), plural=True)
    return Phrase(v("that Pokémon", "ce Pokémon-là"))


def _is_one_chosen(group: Group) -> bool:
    return (
        isinstance(group, g.Choice) and isinstance(group.count, Number) and group.count.number == 1
    )


def pokemon(group: Group, v: Voice) -> Phrase:
    """The whole group: "your Benched Pokémon"."""
    base, filters = split(group)
    match base:
        case g.Ref(which):
            named = _pointed_at(which, v)
            if not filters:
                return named
            if named.plural and any(map(is_active, filters)):
                that_one = Phrase("")
                said = v.nested.predicate(joined(filters), that_one, v)
                return Phrase(v(f"whichever of {named} {said}", f"celui de {named} qui {said}"))
            if named.plural:
                relative = v.nested.relative(filters, named, v, Described.IN_PLAY)
                return named.as_in(v(f"any of {named} {relative}", f"ceux de {named} {relative}"))
            it = named.as_in(v("it", "il"))
            said = v.nested.predicate(joined(filters), it, v)
            return named.as_in(f"{named} ({v('if', 'si')} {it} {said})")
        case g.Area():
            return _area(base, filters, v)
        case g.Choice() if not filters:
            return _chosen(base, v)
    raise UnsayableError(group)


def one(group: Group, v: Voice) -> Phrase:
    """Any one of the group: "1 of your Benched Pokémon"."""
    base, filters = split(group)
    if isinstance(base, g.Area) and base.player == t.BOTH:
        noun = _noun(base, filters, v, False, v("on either side", "de l'un ou l'autre joueur"))
        return noun.as_in(f"1 {noun}")
    whole = _area(base, filters, v, False) if isinstance(base, g.Area) else pokemon(group, v)
    if not whole.plural or isinstance(group, g.Choice):
        return whole
    return Phrase(v(f"1 of {whole}", f"l'un de {whole}"))


def each(group: Group, v: Voice) -> Phrase:
    """The group as the target of a step, which acts on every one of it."""
    base, filters = split(group)
    if isinstance(base, g.Area) and base.player == t.BOTH:
        noun = _noun(base, filters, v, False, v(*BOTH_SIDES))
        return noun.as_in(v(f"each {noun}", f"chaque {noun}"))
    whole = pokemon(group, v)
    if not whole.plural:
        return whole
    if isinstance(group, g.Choice):
        return whole.as_in(whole.text + v(" (the same for each)", " (autant pour chacun)"))
    return Phrase(v(f"each of {whole}", f"chacun de {whole}"))


def located(group: Group, v: Voice, plural: bool, *, again: bool = False) -> Phrase:
    """With no determiner, to be counted: "Fire Pokémon on your Bench".

    With `again`, the player whose they are is the subject of the sentence.
    """
    base, filters = split(group)
    if not isinstance(base, g.Area):
        raise UnsayableError(group)
    who = base.player
    if base.slots == t.BENCH_SLOTS:
        bench = v.owned(who, v.noun("Bench", "Banc"), again=again)
        either = v("on both Benches", "sur les deux Bancs")
        where = either if who == t.BOTH else v(f"on {bench}", f"sur {bench}")
    elif base.slots == g.ACTIVE_SLOT:
        spot = v.owned(who, v.noun("Active Spot", "Poste Actif"), again=again)
        either = v("in either Active Spot", "sur l'un des deux Postes Actifs")
        where = either if who == t.BOTH else v(f"in {spot}", f"sur {spot}")
    elif again:
        where = v("in play", "en jeu")
    elif who == t.BOTH:
        where = v("in play on both sides", "en jeu dans les deux camps")
    else:
        side = v.owned(who, v.noun("side", "camp"))
        where = v(f"in play on {side}", f"en jeu dans {side}")
    noun = descriptions.noun(filters, v, Described.IN_PLAY, plural=plural)
    return noun.as_in(f"{noun} {where}")


def _pointed_at(which: int, v: Voice) -> Phrase:
    if which == g.THAT_POKEMON:
        if v.memory.it is None:
            raise UnsayableError("IT, where no Pokémon has been named")
        return v.memory.it
    if which == g.THIS_POKEMON and v.let_go:
        return that_pokemon(v)
    if which == g.THIS_POKEMON and v.held:
        return v.noun("the Pokémon holding this card", "le Pokémon qui porte cette carte")
    said = {
        g.THIS_POKEMON: ("this Pokémon", "ce Pokémon"),
        g.THE_OTHER_POKEMON: ("the Pokémon sent to the Bench", "le Pokémon envoyé sur le Banc"),
        g.THE_DEFENDING_POKEMON: ("the Defending Pokémon", "le Pokémon Défenseur"),
        g.THE_ATTACKING_POKEMON: ("the Attacking Pokémon", "le Pokémon Attaquant"),
    }
    return v.noun(*said[which])


def _area(area: g.Area, filters: list[Filter], v: Voice, inclusive: bool = True) -> Phrase:
    who = area.player
    plural = not is_single(area)
    if who == t.BOTH:
        noun = _noun(area, filters, v, plural, v(*BOTH_SIDES), inclusive)
        return noun.as_in(v(noun.text, f"les {noun}"))
    pointed_back = who == t.ME and v.actor_named
    if v.player(who).text == "votre adversaire" and not pointed_back:
        noun = _noun(area, filters, v, plural, v.noun("", "adverse*", plural).text, inclusive)
        return noun.as_in(f"{noun:le|les} {noun}")
    return v.owned(who, _noun(area, filters, v, plural, "", inclusive))


def _is_other_than_this(fitting: Filter) -> bool:
    match fitting:
        case f.Not(f.Among(g.Ref(g.THIS_POKEMON))):
            return True
    return False


def _chosen(choice: g.Choice, v: Voice) -> Phrase:
    whole = pokemon(choice.group, v)
    match choice.count:
        case Number(1) if not choice.up_to:
            return one(choice.group, v)
        case Sum(CountPokemon(counted, False), Number(kept), True) if not choice.up_to:
            if pokemon(counted, v) == whole:
                return whole.as_in(v(f"all but {kept} of {whole}", f"{whole} (tous sauf {kept})"))
        case Outcome(slot) if slot == LAST_COUNT and not choice.up_to:
            targets = f"ce même nombre de cibles différentes parmi {whole}"
            return whole.as_in(v(f"that many of {whole}", targets))
    number, each = v.nested.split(choice.count, v)
    most = v("up to", "jusqu'à") if choice.up_to else ""
    return Phrase(
        words(most, str(number), v("of", "de"), whole.text, each), number > 1 or bool(each)
    )


def together(group: Group, v: Voice) -> Phrase:
    """The group as what something is totalled over. English does not show Pokémon's plural."""
    whole = pokemon(group, v)
    return whole.as_in(v(f"all {whole}", whole.text)) if whole.plural else whole


def attackers(group: Group, v: Voice, *, just_one: bool = False) -> Phrase:
    """The group as the source of attacks, where "anyone's" goes without saying."""
    base, filters = split(group)
    if not isinstance(base, g.Area) or base.player != t.BOTH:
        return one(group, v) if just_one else pokemon(group, v)
    noun = _noun(base, filters, v, not just_one, "")
    return noun.as_in(v.a(noun) if just_one else v(noun.text, f"les {noun}"))


def _noun(
    area: g.Area, filters: list[Filter], v: Voice, plural: bool, side: str, inclusive: bool = True
) -> Phrase:
    spot = v.noun(*SPOTS[area.slots], plural).text
    others = [] if v.held else [one for one in filters if _is_other_than_this(one)]
    return descriptions.noun(
        [one for one in filters if one not in others],
        v,
        Described.IN_PLAY,
        plural=plural,
        before=words(v.noun("other", "autre*", plural).text if others else "", v(spot, "")),
        spot=v("", spot),
        after=side,
        inclusive=inclusive,
    )


def may_overlap(source: Group, target: Group, v: Voice) -> bool:
    """Whether what moves from one to the other needs telling that it goes to "another"."""
    here, there = split(unchosen(source))[0], split(unchosen(target))[0]
    if not isinstance(there, g.Area) or owner(here, v) != there.player:
        return False
    return there.slots == g.ANY_SLOT or (isinstance(here, g.Area) and here.slots == there.slots)


def unchosen(group: Group) -> Group:
    return group.group if isinstance(group, g.Choice) else group


def is_optional(group: Group) -> bool:
    return isinstance(group, g.Choice) and group.up_to


def is_active(fitting: Filter) -> bool:
    match fitting:
        case f.Among(g.Area(t.BOTH, g.ACTIVE_SLOT)):
            return True
    return False
