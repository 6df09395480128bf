"""Steps that put cards on Pokémon: attaching, evolving and swapping."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Final

from mypy_extensions import i64

from dresseur.effects.filters import Is
from dresseur.effects.groups import is_that_pokemon, refuse_choice
from dresseur.effects.picking import NO_LIMIT, Cards
from dresseur.effects.piles import Zone
from dresseur.engine import questions as q
from dresseur.engine import terms as t
from dresseur.engine.bits import has, lowest, only_lowest, single, size, without_lowest
from dresseur.engine.board import attach, enter, evolve, leave, replace_top
from dresseur.engine.events import record_cards
from dresseur.engine.frames import START, Context, Frame
from dresseur.engine.ids import card_id, card_seat, has_card
from dresseur.engine.legality import banned_cards, receive_refusal
from dresseur.engine.modifier_kinds import Lock
from dresseur.engine.modifiers import is_protected, protector
from dresseur.engine.nodes import Group, Step
from dresseur.engine.options import ASKED, pick_pokemon
from dresseur.engine.state import NOBODY, Pokemon, State
from dresseur.engine.stats import has_room_for_tool
from dresseur.engine.zones import all_in_view, holder_of, lift, move, put, schedule_shuffle, zone_of

TO_ONE: Final = 0
IN_ANY_WAY: Final = 1
ONE_TO_EACH: Final = 2

PLACING: Final = 1


@dataclass(eq=False, repr=False)
class Place(Step):
    """The player picks cards, then a Pokémon of `target` for each. It becomes "that Pokémon"."""

    cards: Cards
    target: Group
    spread: i64 = TO_ONE

    def purpose(self) -> str:
        raise NotImplementedError

    def accepts(self, state: State, card: i64, pokemon: Pokemon) -> bool:
        raise NotImplementedError

    def put_on(self, state: State, frame: Frame, card: i64, pokemon: Pokemon, origin: i64) -> bool:
        raise NotImplementedError

    def prepare(self) -> None:
        refuse_choice(self.target)

    def fills_board(self) -> bool:
        return True

    def promising(self, state: State, places: i64) -> i64:
        """Those of the Pokémon that a search could find a card for, by what is public."""
        return places

    def tries_despite_ban(self, context: Context) -> bool:
        return False

    def _targets(self, state: State, context: Context) -> i64:
        places = self.target.places(state, context)
        return places if not self.cards.is_search() or self.promising(state, places) else 0

    def _hosts(self, state: State, context: Context, card: i64, places: i64, origin: i64) -> i64:
        heeds_bans = origin == t.HAND and not self.tries_despite_ban(context)
        places &= state.places_of(card_seat(card))
        hosts: i64 = 0
        while places:
            pokemon = state.board[lowest(places)]
            if self.accepts(state, card, pokemon):
                if not heeds_bans or receive_refusal(state, card, pokemon) is None:
                    hosts |= only_lowest(places)
            places = without_lowest(places)
        return hosts

    def _candidates(self, state: State, context: Context, seat: i64, places: i64) -> i64:
        if not places & state.places_of(seat):
            return 0
        cards = self.cards.candidates(state, context, seat)
        origin = self.cards.pile.zone(state, context)
        if origin == t.HAND:
            cards &= ~banned_cards(state, seat, cards)
        twins = state.side(seat).roster.twins
        unjudged = cards
        while unjudged:
            index = lowest(unjudged)
            copies: i64 = single(index) if origin == t.IN_PLAY else twins[index]
            unjudged &= ~copies
            card = card_id(seat, index)
            ban = state.card(card).rule(q.CANT_BE_PLAYED)
            if (isinstance(ban, Lock) and ban.but != context.name) or not self._hosts(
                state, context, card, places, origin
            ):
                cards &= ~copies
        return cards

    def placeable(self, state: State, context: Context) -> i64:
        """The player's own cards that could go on some Pokémon."""
        return self._candidates(state, context, context.seat, self._targets(state, context))

    def possible(self, state: State, context: Context) -> bool:
        places = self._targets(state, context)
        if not places:
            return False
        if self.cards.is_unseen(state, context):
            return self.cards.might_hold_any(state, context)
        a = self._candidates(state, context, 0, places)
        return self.cards.suffices(state, context, a, self._candidates(state, context, 1, places))

    def run(self, state: State, frame: Frame) -> None:
        if frame.phase == START and not self._pick(state, frame):
            return
        pile = self.cards.pile
        while frame.placing != t.NOWHERE:
            card = frame.placing
            origin = frame.origin
            places = self.target.places(state, frame)
            if self.spread == ONE_TO_EACH:
                places &= ~frame.receivers
            elif self.spread == TO_ONE and frame.receivers:
                places = frame.receivers
            hosts = self._hosts(state, frame, card, places, origin)
            place = pick_pokemon(state, frame, frame.seat, self.purpose() + "_to", hosts, 1, 1)
            if place == ASKED:
                return
            frame.receivers |= place
            if place and self.put_on(state, frame, card, state.first_of(place), origin):
                frame.count += 1
            elif zone_of(state, card) == t.ASIDE and origin != t.ASIDE:
                put(state, card, origin, lift(state, card, t.EVERYONE))
                if origin == t.DECK and not isinstance(pile, Zone):
                    schedule_shuffle(state.side(card_seat(card)))
            following = frame.cards.index(card) + 1
            frame.placing = frame.cards[following] if following < len(frame.cards) else t.NOWHERE
            frame.enter(PLACING)
        if not is_that_pokemon(self.target):
            frame.it = frame.receivers if frame.count else 0
        frame.finish(frame.count > 0)

    def _pick(self, state: State, frame: Frame) -> bool:
        places = self._targets(state, frame)
        limit: i64 = size(places) if self.spread == ONE_TO_EACH or not places else NO_LIMIT
        self.cards.open(state, frame)
        origin = self.cards.pile.zone(state, frame)
        a = self._candidates(state, frame, 0, places)
        b = self._candidates(state, frame, 1, places)
        if not self.cards.pick(state, frame, self.purpose(), a, b, limit, False):
            return False
        if origin == t.HAND or origin == t.DECK:
            # Laid face up while their Pokémon are chosen.
            for card in frame.cards:
                put(state, card, t.ASIDE, lift(state, card, t.EVERYONE))
        frame.origin = origin
        frame.receivers = 0
        frame.exposed = _unprotected(state, frame)
        frame.count = 0
        frame.placing = frame.cards[0] if len(frame.cards) > 0 else t.NOWHERE
        frame.enter(PLACING)
        return True


@dataclass(eq=False, repr=False)
class Attach(Place):
    """Attach cards, or move attached ones to another Pokémon."""

    def purpose(self) -> str:
        return "attach"

    def tries_despite_ban(self, context: Context) -> bool:
        return context.cause == t.BY_ATTACK

    def accepts(self, state: State, card: i64, pokemon: Pokemon) -> bool:
        if has_card(pokemon.attached, card):
            return False
        traits = state.card(card).traits
        return traits & t.IS_ENERGY != 0 or (
            traits & t.IS_TOOL != 0 and has_room_for_tool(state, pokemon)
        )

    def put_on(self, state: State, frame: Frame, card: i64, pokemon: Pokemon, origin: i64) -> bool:
        holder = holder_of(state, card) if origin == t.IN_PLAY else NOBODY
        if holder is not NOBODY and _is_shielded(state, frame, holder):
            return False
        banned = origin == t.HAND and receive_refusal(state, card, pokemon) is not None
        if banned or _is_shielded(state, frame, pokemon):  # the card is on its way, and is lost
            if origin != t.DISCARD:
                move(state, [card], t.DISCARD, t.EVERYONE)
            return False
        if holder is not NOBODY:
            record_cards(state, "detach", [card], t.EVERYONE, origin, origin, holder)
        attach(state, card, pokemon, origin)
        return True


def _unprotected(state: State, frame: Frame) -> i64:
    places = state.present
    if state.may_answer(q.PREVENTS_EFFECTS):
        for pokemon in state.in_play(places):
            if protector(state, frame, pokemon, False) is not None:
                places &= ~single(pokemon.place)
    return places


def _is_shielded(state: State, frame: Frame, pokemon: Pokemon) -> bool:
    """The cards move together, so none of them shields a Pokémon from the others (R55)."""
    return not has(frame.exposed, pokemon.place) and is_protected(state, frame, pokemon)


@dataclass(eq=False, repr=False)
class Evolve(Place):
    """Evolve, whenever the Pokémon entered play (R37). `skip_stage` goes from Basic to Stage 2."""

    skip_stage: bool = False

    def purpose(self) -> str:
        return "evolve"

    def is_wrong_stage(self, pokemon: Pokemon) -> bool:
        """No Stage 1 Pokémon evolves from a Pokémon V (R104)."""
        fitting = self.cards.fitting
        for_stage_1 = isinstance(fitting, Is) and fitting.trait == t.IS_STAGE_1
        return for_stage_1 and pokemon.card.traits & t.IS_V != 0

    def promising(self, state: State, places: i64) -> i64:
        found: i64 = 0
        for pokemon in state.in_play(places):
            if self.is_wrong_stage(pokemon):
                continue
            names = pokemon.card.evolutions
            skipped = self.skip_stage and len(names) > 0  # the search names the card that counts
            if skipped or not all_in_view(state, pokemon.seat, names):
                found |= single(pokemon.place)
        return found

    def accepts(self, state: State, card: i64, pokemon: Pokemon) -> bool:
        source = state.card(card)
        if not source.traits & t.IS_EVOLUTION:
            return False
        name = pokemon.card.name
        if self.skip_stage and name in source.basic_names:
            return True
        # A Stage 1 may use its Basic Pokémon's attack, and search for the same card (R58).
        return name == source.evolves_from and (not self.skip_stage or self.cards.is_search())

    def put_on(self, state: State, frame: Frame, card: i64, pokemon: Pokemon, origin: i64) -> bool:
        evolve(state, card, pokemon, origin)
        return True


@dataclass(eq=False, repr=False)
class Swap(Place):
    """A card takes a Pokémon's place, and the old card goes to `old_to`.

    Everything stays on the new Pokémon (R41), unless it starts `afresh`.
    """

    old_to: i64 = t.DISCARD
    afresh: bool = False

    def purpose(self) -> str:
        return "swap"

    def accepts(self, state: State, card: i64, pokemon: Pokemon) -> bool:
        return True

    def put_on(self, state: State, frame: Frame, card: i64, pokemon: Pokemon, origin: i64) -> bool:
        if not self.afresh:
            replace_top(state, pokemon, card, origin, self.old_to)
            return True
        place = pokemon.place
        leave(state, pokemon, self.old_to, True)
        lift(state, card, t.EVERYONE)
        newcomer = enter(state, card, place)
        record_cards(state, "bench", [card], t.EVERYONE, origin, t.IN_PLAY, newcomer)
        return True
