"""Piles, the cards picked from them, and the places that cards go to."""

from __future__ import annotations

from dresseur.effects import picking
from dresseur.effects import piles as p
from dresseur.effects.amounts import CountCards, Number, Sum
from dresseur.effects.picking import Cards
from dresseur.engine import terms as t
from dresseur.engine.nodes import Filter
from dresseur.wording.card_text import descriptions, groups
from dresseur.wording.card_text.grammar import (
    Described,
    Phrase,
    Split,
    UnsayableError,
    Voice,
    words,
)

ZONES = {
    t.HAND: ("hand", "f:main"),
    t.DECK: ("deck", "deck"),
    t.DISCARD: ("discard pile", "f:pile de défausse"),
    t.PRIZES: ("Prize cards", "f:cartes Récompense"),
    t.BENCH: ("Bench", "Banc"),
    t.LOST_ZONE: ("Lost Zone", "f:Zone Perdue"),
}


def zone(who: int, place: int, v: Voice, *, again: bool = False) -> Phrase:
    """With `again`, the owner has just been named, or is whoever owns the card."""
    noun = v.noun(*ZONES[place], place == t.PRIZES)
    if who == t.BOTH and again:
        the = f"{noun:le|les|la|les}"
        return noun.as_in(v(f"the owner's {noun}", f"{the} {noun} de son propriétaire"))
    return v.owned(who, noun, again=again)


def face_down_prizes(who: int, v: Voice) -> Phrase:
    return v.owned(who, v.noun("face-down Prize cards", "f:cartes Récompense cachées", True))


def owner(pile: p.Pile, v: Voice) -> int:
    match pile:
        case p.Zone(player) | p.DeckEnd(player):
            return player
        case p.Attached(group) | p.PreviousStages(group):
            return groups.owner(group, v)
        case p.ThisCard():
            return t.ME
        case p.Seen() | p.Those():
            return v.memory.owner_of_those or t.BOTH
    raise UnsayableError(pile)


def destination(to: int, who: int, v: Voice, *, named: bool = False) -> str:
    """ "Into your hand". With `named`, the cards' owner has just been named."""
    again = named or who == t.BOTH
    if to == t.ASIDE:
        return v("aside, face up", "de côté, face découverte")
    if to == t.LOST_ZONE:  # as for the discard pile, that it is the owner's goes without saying
        return v("into the Lost Zone", "dans la Zone Perdue")
    if to in (t.TOP, t.BOTTOM, t.BOTTOM_SHUFFLED):
        deck = zone(who, t.DECK, v, again=again)
        if to == t.TOP:
            return v(f"on top of {deck}", f"sur le dessus de {deck}")
        return v(f"under {deck}", f"sous {deck}")
    place = zone(who, to, v, again=again)
    if to == t.BENCH:
        return v(f"onto {place}", f"sur {place}")
    if to == t.PRIZES:
        return v(f"face down among {place}", f"face cachée parmi {place}")
    return v(f"into {place}", f"dans {place}")


def name(pile: p.Pile, v: Voice) -> Phrase:
    match pile:
        case p.Zone(t.ME, t.ASIDE):
            return v.noun("the cards still set aside", "f:les cartes encore de côté", True)
        case p.Zone(t.BOTH, t.STADIUM_SPOT):
            return v.noun("the Stadium in play", "le Stade en jeu")
        case p.Zone(who, t.STADIUM_SPOT):
            return v.owned(who, v.noun("Stadium in play", "Stade en jeu"))
        case p.FaceDownPrizes(who, t.PRIZES):
            return face_down_prizes(who, v)
        case p.PreviousStages(group):
            evolved = groups.pokemon(group, v)
            return v.noun(
                f"the Pokémon that {evolved} evolved from",
                f"f:les pré-évolutions de {evolved}",
                True,
            )
        case p.Zone(who, place) if place in ZONES:
            return zone(who, place, v)
        case p.DeckEnd(who, count, bottom):
            return deck_end(who, v.nested.split(count, v), bottom, v)
        case p.Seen():
            return _remembered(v.memory.seen, pile)
        case p.Those():
            return _remembered(v.memory.those, pile)
        case p.ThisCard():
            return v.noun("this card", "f:cette carte")
    raise UnsayableError(pile)


def _remembered(cards: Phrase | None, pile: p.Pile) -> Phrase:
    if cards is None:
        raise UnsayableError(f"{pile}, where no cards have been named")
    return cards


def those(v: Voice, plural: bool) -> Phrase:
    if plural:
        return v.noun("those cards", "f:ces cartes", True)
    return v.noun("that card", "f:cette carte-là")


def deck_end(who: int, count: Split, bottom: bool, v: Voice) -> Phrase:
    deck = zone(who, t.DECK, v)
    end = v("bottom", "dessous") if bottom else v("top", "dessus")
    if count == Split(1):
        return v.noun(f"the {end} card of {deck}", f"f:la carte du {end} de {deck}")
    cards = v.number_of(count.number, "card*", "f:carte*")
    text = v(f"{cards} from the {end} of {deck}", f"{cards} du {end} de {deck}")
    return Phrase(words(text, count.each), plural=True, feminine=True)


def located(pile: p.Pile, fitting: Filter | None, v: Voice, plural: bool) -> Phrase:
    """With no determiner, to be counted: "Item cards in your discard pile"."""
    if isinstance(pile, p.Zone) and pile.place == t.STADIUM_SPOT and fitting is None:
        player = v.player(pile.player)
        whose = "" if pile.player == t.BOTH else v(f"played by {player}", f"joué par {player}")
        return v.noun(words("Stadium* in play", whose), words("Stade* en jeu", whose), plural)
    noun = descriptions.noun(fitting, v, plural=plural)
    if isinstance(pile, p.Attached):
        holder = groups.together(pile.group, v)
        where = v(f"attached to {holder}", f"{noun:attaché} à {holder}")
    elif isinstance(pile, p.Zone) and pile.place in (t.HAND, t.DECK, t.DISCARD, t.LOST_ZONE):
        where = v("in ", "dans ") + name(pile, v).text
    elif isinstance(pile, p.Those) and v.memory.those_in_full:
        where = v("among ", "parmi ") + v.memory.those_in_full
    else:
        where = v("among ", "parmi ") + name(pile, v).text
    return noun.as_in(f"{noun} {where}")


def is_search(cards: Cards) -> bool:
    pile = cards.pile
    in_deck = isinstance(pile, p.Zone) and pile.place == t.DECK
    return in_deck and cards.mode not in (picking.EVERY_ONE, picking.AT_RANDOM)


def quantity(cards: Cards, v: Voice) -> tuple[Phrase, str]:
    """ "Up to 2 Item cards", and what that is for each of."""
    mode = cards.mode
    counts = mode not in (picking.ANY_NUMBER, picking.EVERY_ONE)
    number, each = v.nested.split(cards.count, v) if counts else (2, "")
    seen = Described.ATTACHED if isinstance(cards.pile, p.Attached) else Described.IN_PILE
    noun = descriptions.noun(
        cards.fitting, v, seen, plural=v.is_plural(number), inclusive=mode == picking.EVERY_ONE
    )
    if noun.plural and mode != picking.EVERY_ONE and descriptions.is_mixed(cards.fitting):
        kinds = descriptions.noun(cards.fitting, v, seen, plural=True, inclusive=True)
        noun = v.noun(f"cards (any mix of {kinds})", f"f:cartes (au choix : {kinds})", True)
    any_number = "any amount" if noun.text.endswith("Energy") else "any number"
    exactly = v("exactly", "exactement") if cards.strict and not v.paying else ""
    if exactly and mode in (picking.UP_TO, picking.ANY_NUMBER):
        raise UnsayableError(cards)
    text = {
        picking.EXACT: words(exactly, f"{number} {noun}"),
        picking.UP_TO: v(f"up to {number} {noun}", f"jusqu'à {number} {noun}"),
        picking.ANY_NUMBER: v(f"{any_number} of {noun}", f"le nombre voulu de {noun}"),
        picking.EVERY_ONE: v(f"all {noun}", f"{noun:tout|tous|toute|toutes} les {noun}"),
        picking.AT_RANDOM: words(exactly, f"{number} {noun}", v("at random", "au hasard")),
    }[mode]
    if cards.different_types:
        text += v(" of different types", " de types différents")
    return Phrase(text, noun.plural or bool(each), noun.feminine), each


def picked(cards: Cards, v: Voice) -> tuple[Phrase, str]:
    """ "2 cards from your hand", and what that is for each of."""
    pile = cards.pile
    whole = cards.mode == picking.EVERY_ONE
    just_one = cards.mode == picking.EXACT and v.nested.split(cards.count, v) == Split(1)
    if is_one_card(pile, v) and (whole or just_one):
        return if_it_fits(pile, cards.fitting, v), ""
    if (
        whole
        and cards.fitting is None
        and not cards.different_types
        and not isinstance(pile, p.Attached)
    ):
        return name(pile, v), ""
    if (kept := _all_but(cards, v)) is not None:
        source = name(pile, v)
        text = v(
            f"all but {kept} of the cards from {source}",
            f"toutes les cartes de {source} sauf {kept}",
        )
        by_chance = v(" (pick them at random)", " (tirez-les au hasard)") * (
            cards.mode == picking.AT_RANDOM
        )
        return Phrase(text + by_chance, plural=True, feminine=True), ""
    some, each = quantity(cards, v)
    if isinstance(pile, p.Attached):
        source = (groups.pokemon if some.plural else groups.one)(pile.group, v)
        several = "from all" if whole else "from among"
        link = v(several if source.plural else "from", "de")
    else:
        source = name(pile, v)
        among = not isinstance(pile, p.Zone) or pile.place in (t.PRIZES, t.ASIDE)
        link = v("from", "depuis" if descriptions.has_clause(cards.fitting) else "de")
        if among and source.plural:
            link = v("from among", "parmi")
    return some.as_in(f"{some} {link} {source}"), each


def is_one_card(pile: p.Pile, v: Voice) -> bool:
    if isinstance(pile, p.Zone):
        return pile.place == t.STADIUM_SPOT
    return not isinstance(pile, p.Attached) and not name(pile, v).plural


def if_it_fits(pile: p.Pile, fitting: Filter | None, v: Voice) -> Phrase:
    """A pile of one card."""
    card = name(pile, v)
    if fitting is None:
        return card
    kind = v.a(descriptions.noun(fitting, v))
    return card.as_in(v(f"{card} (if it is {kind})", f"{card} (si c'est {kind})"))


def _all_but(cards: Cards, v: Voice) -> int | None:
    """How many cards are left, if the count is that of the pile less a number."""
    match cards:
        case Cards(
            pile,
            None,
            picking.EXACT | picking.AT_RANDOM,
            Sum(CountCards(counted, None, False), Number(kept), True),
            False,
            False,
        ):
            if isinstance(pile, p.Zone) and name(pile, v) == name(counted, v):
                return kept
    return None
