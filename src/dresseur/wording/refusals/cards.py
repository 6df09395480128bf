"""Why a step finds no card to take, or no Pokémon to put one on."""

from dataclasses import replace

from dresseur.cards.facts import by_name
from dresseur.effects import amounts as a
from dresseur.effects import filters as f
from dresseur.effects.groups import Where, seat_of
from dresseur.effects.moving import MoveCards
from dresseur.effects.picking import EXACT, Cards
from dresseur.effects.piles import Attached, DeckEnd, FaceDownPrizes, Seen, Those, Zone, owner_of
from dresseur.effects.placing import Attach, Evolve, Place
from dresseur.engine import terms as t
from dresseur.engine.ids import card_ids
from dresseur.engine.nodes import Filter
from dresseur.engine.state import Pokemon
from dresseur.engine.stats import bench_room
from dresseur.i18n.messages import Domain, Listed, Text
from dresseur.wording.card_text import denials, descriptions, groups, names, piles, predicates
from dresseur.wording.card_text.grammar import Phrase, UnsayableError, Voice
from dresseur.wording.prompts import facts_of
from dresseur.wording.refusals.conditions import nobody, zero
from dresseur.wording.refusals.scene import Scene
from dresseur.wording.viewpoint import card_name

_ = Domain("refusals")


def empty(player: int, zone: int, scene: Scene) -> Text:
    return _("{zone} is empty.", zone=scene.say(lambda v: piles.zone(player, zone, v)))


def comes_later(cards: Cards) -> bool:
    """Whether the cards are those that an earlier step would have provided."""
    pile = cards.pile
    return isinstance(pile, (Seen, Those)) or (isinstance(pile, Zone) and pile.place == t.ASIDE)


def missing(cards: Cards, scene: Scene, to: int = t.NOWHERE) -> list[Text]:
    """Why the pile cannot provide these cards, if it cannot. `to` is where they would go."""
    state, context, pile = scene.state, scene.context, cards.pile
    if comes_later(cards):
        return []
    if isinstance(pile, Attached) and (absent := nobody(pile.group, scene)):
        return absent
    wanted = cards.wanted(state, context)
    if cards.count is not None and cards.count.reads_coins():
        return [_there_is_none(cards, scene)] if not _in_sight(cards, scene) else []
    if cards.count is not None and wanted <= 0:
        return _none_wanted(cards, scene)
    if cards.is_unseen(state, context):
        # What such a pile holds is a secret: only that it is empty may be said.
        assert isinstance(pile, (Zone, DeckEnd))
        if isinstance(pile, FaceDownPrizes):
            return [_("Those Prize cards are all face up already.")]
        if not pile.everything(state, context, seat_of(context, pile.player)):
            return [empty(pile.player, pile.zone(state, context), scene)]
        return [] if cards.might_hold_any(state, context) else [_all_in_view(cards, scene)]
    if cards.suffices(state, context, *(cards.candidates(state, context, seat) for seat in (0, 1))):
        return []
    if cards.strict and cards.mode == EXACT:
        return [_needed(cards, wanted, to, scene)]
    return [_there_is_none(cards, scene)]


def _all_in_view(cards: Cards, scene: Scene) -> Text:
    assert cards.fitting is not None
    sought = dict.fromkeys(cards.fitting.names(scene.state, scene.context))
    return _(
        "There is nothing left to find: every {card} card is already face up on the table.",
        card=Listed([card_name(by_name(name)[0]) for name in sought], " / "),
    )


def _none_wanted(cards: Cards, scene: Scene) -> list[Text]:
    match cards.count:
        case a.Sum(a.CountCards(Zone(player, t.HAND), None), a.Number(kept), True):
            mine = scene.is_mine(seat_of(scene.context, player))
            if mine and scene.in_hand:
                return [_("Besides this card, your hand is already down to {n} or fewer.", n=kept)]
            if mine:
                return [_("Your hand is already down to {n} cards or fewer.", n=kept)]
            return [_("Your opponent's hand is already down to {n} cards or fewer.", n=kept)]
    assert cards.count is not None
    return zero(cards.count, scene)


def _where(cards: Cards, scene: Scene) -> Text:
    pile = cards.pile
    if isinstance(pile, Attached):
        holders = scene.spelled_out(pile.group)
        return _("on {pokemon}", pokemon=scene.say(lambda v: denials.anyone(holders, v)))
    return _("in {zone}", zone=scene.say(lambda v: piles.name(pile, v)))


def _needed(cards: Cards, count: int, to: int, scene: Scene) -> Text:
    what, where = scene.say(lambda v: denials.so_many(cards, count, v)), _where(cards, scene)
    if to == t.DISCARD:
        return _("You need {cards} {where} to discard.", cards=what, where=where)
    return _("You need {cards} {where}.", cards=what, where=where)


def _there_is_none(cards: Cards, scene: Scene) -> Text:
    if isinstance(cards.pile, Zone) and cards.pile.place == t.STADIUM_SPOT:
        if scene.state.stadium != t.NOWHERE:
            return _("This does not work on the Stadium in play.")
        return _("There is no Stadium in play.")
    match cards.fitting:
        case f.And(fitting, f.Not(f.JustMoved())):  # no card has moved yet
            cards = replace(cards, fitting=fitting)
    none = scene.say(lambda v: denials.no_such(cards, v))
    return _("There is {no_card} {where}.", no_card=none, where=_where(cards, scene))


def _in_sight(cards: Cards, scene: Scene) -> list[int]:
    if cards.is_unseen(scene.state, scene.context):
        return []
    masks = [cards.candidates(scene.state, scene.context, seat) for seat in (0, 1)]
    return card_ids(masks[0], 0) + card_ids(masks[1], 1)


def _stays_put(card: int, scene: Scene) -> Text:
    name = card_name(facts_of(scene.state.card(card)))
    return _("The text of {card} does not let it go there.", card=name)


def moving(step: MoveCards, scene: Scene) -> list[Text]:
    if step.only_puts_trainer_away():
        return []
    owner = owner_of(scene.state, scene.context, step.cards.pile)
    if step.to == t.BENCH and bench_room(scene.state, owner) <= 0:
        mine = scene.is_mine(owner)
        return [_("Your Bench is full.") if mine else _("Your opponent's Bench is full.")]
    return missing(step.cards, scene, step.to) or [
        _stays_put(card, scene) for card in _in_sight(step.cards, scene)[:1]
    ]


def placing(step: Place, scene: Scene) -> list[Text]:
    if absent := missing(step.cards, scene):
        return absent
    cards = _in_sight(step.cards, scene)
    if isinstance(step, Evolve) and cards:
        return [_evolving(step, cards, scene)]
    if absent := nobody(step.target, scene):
        return absent
    if not cards:
        return _nothing_evolves(step, scene) if isinstance(step, Evolve) else []
    if not isinstance(step, Attach):
        return [_stays_put(cards[0], scene)]
    if scene.state.card(cards[0]).traits & t.IS_TOOL:
        return [_("No Pokémon that could take this Tool has room for it.")]
    if isinstance(step.cards.pile, Attached):
        return [_("There is no Energy that could move from one Pokémon to another.")]
    raise UnsayableError(step)


def _nothing_evolves(step: Evolve, scene: Scene) -> list[Text]:
    places = scene.places(step.target)
    if not step.cards.is_search() or step.promising(scene.state, places):
        return []
    found: list[Text] = []
    for pokemon in scene.state.in_play(places):
        name = card_name(facts_of(pokemon.card))
        if pokemon.card.evolutions and step.is_wrong_stage(pokemon):
            found.append(_("{pokemon} has no Stage 1 Evolution.", pokemon=name))
        elif pokemon.card.evolutions:
            found.append(
                _("Every Evolution of {pokemon} is already face up on the table.", pokemon=name)
            )
        else:
            found.append(_("{pokemon} has no Evolution.", pokemon=name))
    return found


def _evolving(step: Evolve, cards: list[int], scene: Scene) -> Text:
    """A Pokémon that is of the right name, but is ruled out, says more than the others."""
    state = scene.state
    area, filters = groups.split(scene.spelled_out(step.target))
    for pokemon in state.in_play(scene.places(area)):
        for card in cards:
            if step.accepts(state, card, pokemon):
                for fitting in filters:
                    if not fitting.fits_pokemon(state, scene.context, pokemon):
                        return _ruled_out(pokemon, fitting, scene)
                return _stays_put(card, scene)
    for fitting in filter(descriptions.is_nominal, filters):
        area = Where(area, fitting)
    if absent := nobody(area, scene):
        return absent[0]
    return _(
        "There is {no_card} {where} that can evolve {pokemon}.",
        no_card=scene.say(lambda v: denials.no_such(step.cards, v)),
        where=_where(step.cards, scene),
        pokemon=scene.say(lambda v: groups.pokemon(area, v)),
    )


def _ruled_out(pokemon: Pokemon, fitting: Filter, scene: Scene) -> Text:
    def fact(v: Voice) -> str:
        name = Phrase(names.own(facts_of(pokemon.card), v.lang))
        return f"{name} {predicates.predicate(fitting, name, v, negated=True)}"

    return _("{fact}, so it cannot evolve this way.", fact=scene.say(fact))
