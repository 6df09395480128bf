# mypyc: skip
"""Builds the engine's state from a position."""

from collections.abc import Mapping
from itertools import count
from typing import Any

from dresseur.api.notation import MOVES, SEATS, lasting_nodes
from dresseur.api.positions.fields import PlacedValue
from dresseur.cards.catalogue import definition, roster_of
from dresseur.cards.facts import by_name
from dresseur.engine import questions as q
from dresseur.engine import terms as t
from dresseur.engine.bits import has, lowest, only_lowest, single, size
from dresseur.engine.cards import CardDef, Power, Roster
from dresseur.engine.chance import WORD, Stream, streams
from dresseur.engine.frames import Lasting
from dresseur.engine.health import ROTATING
from dresseur.engine.ids import card_id, is_active, place_at, place_slot
from dresseur.engine.index import reindex
from dresseur.engine.machine import stand_at_main_decision, stand_at_set_up
from dresseur.engine.rules import ALL_RULES, FULL_RULES, RULES_NAMES, Rules
from dresseur.engine.state import Pokemon, Side, State, blank_state
from dresseur.engine.zones import mask_of
from dresseur.i18n.messages import Domain

_ = Domain("positions")

FILLER = "SVE 1"
FILLER_DECK = 20
LARGEST_ID = 2**53 - 1  # the largest that JavaScript reads exactly
BEFORE_THE_GAME = -1  # in turn 1, the turn that was the starter's last
TOP_KEYS = "turn started rules stadium spent played decisions last_id coins seed chance a b"
SET_UP_KEYS = "deck shuffles at_random"
SIDE_KEYS = """active bench hand discard deck prizes face_up known_to_owner known_to_opponent
    effects used used_for_good lost lost_to_damage lost_extra_types last_attack
    prizes_taken_in_turn shuffles at_random lost_zone vstar_used"""
POKEMON_KEYS = """card id under attached damage conditions poison burn confusion sleep_coins
    this_turn used locking effects last_attack last_damage moves"""
KNOWLEDGE_KEYS = "hand deck prizes deck_places prize_places shuffled_under"
EFFECT_KEYS = "card name index cause owner first last chosen spared outranks"


def read(position: Mapping[str, Any]) -> State:
    root = PlacedValue(position).table(TOP_KEYS)
    turn = root["turn"].number(3, most=t.TURN_CAP)
    stadium = root["stadium"].table("card owner")
    owner = stadium["owner"].one_of(SEATS)
    rules = ALL_RULES[root["rules"].one_of(RULES_NAMES)]
    sides = [root[name].table(SIDE_KEYS if turn else SET_UP_KEYS) for name in SEATS]
    rosters = [
        _roster(side, turn, rules, _stadium(stadium) if owner == seat else [])
        for seat, side in enumerate(sides)
    ]
    state = blank_state(rosters[0], rosters[1], _chance(root), rules)
    state.turn = turn
    state.coin_script = root["coins"].text(most=None).upper()
    if state.coin_script.strip("HT"):
        raise root["coins"].error(_("expected only the letters H and T"))
    dealers = [Dealer(state, state.a), Dealer(state, state.b)]
    for dealer, side in zip(dealers, sides, strict=True):
        dealer.deal_deck(side)
    if turn == 0:
        stand_at_set_up(state, root["started"].one_of(SEATS, t.NOWHERE))
        return state
    state.starter = root["started"].one_of(SEATS)
    state.seat = state.player_of(turn)
    state.spent = root["spent"].flags(t.SPENT_NAMES)
    state.played = root["played"].cards(t.DECISIONS_A_TURN_CAP)
    state.decisions = root["decisions"].number()
    given = {one["id"].number(0, 1, LARGEST_ID) for side in sides for one in _team(side)}
    for dealer, side in zip(dealers, sides, strict=True):
        dealer.deal_rest(side, given)
    state.serials = max(state.serials, root["last_id"].number(most=LARGEST_ID))
    if stadium.given:
        state.stadium, *halves = map(dealers[owner].take, _stadium(stadium))
        state.stadium_half = halves[0] if halves else t.NOWHERE
    reindex(state)
    stand_at_main_decision(state)
    return state


def _chance(root: PlacedValue) -> tuple[Stream, Stream, Stream]:
    if not root["chance"].given:
        return streams(root["seed"].number(most=2**256))
    words = [word.number(most=WORD) for word in root["chance"].items()]
    if len(words) != 6:
        raise root["chance"].error(_("expected six numbers"))
    return Stream(*words[:2]), Stream(*words[2:4]), Stream(*words[4:])


def _fitting(field: PlacedValue, traits: int) -> CardDef:
    card = field.card()
    if not (card.traits | card.traits_in_play) & traits:
        raise field.error(_("{card} cannot be there", card=card.id))
    return card


def _stadium(field: PlacedValue) -> list[CardDef]:
    """Naming one half of a Stadium brings the other."""
    if not field.given:
        return []
    card = _fitting(field["card"], t.IS_STADIUM)
    if not card.has_rule(q.HALF_OF_A_STADIUM):
        return [card]
    return [card, *(definition(f.number) for f in by_name(card.name) if f.number != card.number)]


def _team(side: PlacedValue) -> list[PlacedValue]:
    bench = side["bench"].items()
    if not side["active"].given:
        raise side["active"].error(_("each player needs an Active Pokémon"))
    if len(bench) > t.BENCH_SLOTS.bit_count():
        raise side["bench"].error(_("too many Benched Pokémon"))
    return [pokemon.table(POKEMON_KEYS) for pokemon in [side["active"], *bench]]


def _deck(side: PlacedValue) -> list[CardDef]:
    return (
        side["deck"].cards() if side["deck"].given else [PlacedValue(FILLER).card()] * FILLER_DECK
    )


def _prizes(side: PlacedValue, rules: Rules) -> list[CardDef]:
    field = side["prizes"]
    if not isinstance(field.value, (list, tuple)):
        return [PlacedValue(FILLER).card()] * field.number(
            rules.prize_cards, 1, FULL_RULES.prize_cards
        )
    PlacedValue(len(field.value), field.place).number(least=1, most=FULL_RULES.prize_cards)
    return field.cards()


def _roster(side: PlacedValue, turn: int, rules: Rules, cards: list[CardDef]) -> Roster:
    cards = cards + _deck(side)
    if turn:
        cards += _prizes(side, rules) + side["hand"].cards() + side["discard"].cards()
        cards += side["lost_zone"].cards()
        for pokemon in _team(side):
            cards += [
                pokemon["card"].card(),
                *pokemon["under"].cards(),
                *pokemon["attached"].cards(),
            ]
    elif len(cards) <= FULL_RULES.opening_hand + FULL_RULES.prize_cards or not any(
        c.traits & t.IS_BASIC for c in cards
    ):
        raise side["deck"].error(_("set-up needs 14 cards or more, with a Basic Pokémon"))
    if len(cards) > FULL_RULES.deck_size:
        cause = _("a player has at most 60 cards, not {n}", n=len(cards))
        filled = _("{cause}: with no “deck”, the deck holds {n}", cause=cause, n=FILLER_DECK)
        raise side.error(cause if side["deck"].given else filled)
    return roster_of(card.number for card in cards)


def _effects(field: PlacedValue, turn: int) -> list[Lasting]:
    effects = []
    for entry in field.items():
        source = entry.table(EFFECT_KEYS)["card"].card()
        nodes = lasting_nodes(source)
        if not nodes:
            raise entry["card"].error(_("{card} leaves no lasting effect", card=source.id))
        node = nodes[entry["index"].number(most=len(nodes) - 1)]
        cause = single(entry["cause"].one_of(t.CAUSE_NAMES, t.CAUSE_NAMES.index("attack")))
        power = Power(node, entry["name"].text(), cause, t.NOWHERE)
        if power.question == q.WEAKNESS and entry["chosen"].text():
            entry["chosen"].one_of(list(t.TYPE_LETTERS))
        first, last = entry["first"].number(turn), entry["last"].number(turn)
        owner = entry["owner"].one_of(SEATS)
        effect = Lasting(power, source, owner, first, last, entry["chosen"].text())
        effect.spared = [item.number(0, 1, LARGEST_ID) for item in entry["spared"].items()]
        effect.outranks = [item.number(0, 1, LARGEST_ID) for item in entry["outranks"].items()]
        effects.append(effect)
    return effects


class Dealer:
    """Hands out one player's copies of each card to the places that the position names."""

    def __init__(self, state: State, side: Side) -> None:
        self.state = state
        self.side = side
        self.free = side.roster.everything

    def take(self, card: CardDef) -> int:
        copies = self.side.roster.copies(card) & self.free
        self.free ^= only_lowest(copies)
        return card_id(self.side.seat, lowest(copies))

    def mask(self, cards: list[CardDef]) -> int:
        return mask_of([self.take(card) for card in cards], self.side.seat)

    def deal_deck(self, field: PlacedValue) -> None:
        side = self.side
        side.order = [self.take(card) for card in _deck(field)][::-1]
        side.deck = mask_of(side.order, side.seat)
        side.script = [top.cards() for top in field["shuffles"].items()]
        side.random_script = [first.cards() for first in field["at_random"].items()]

    def deal_rest(self, field: PlacedValue, given_ids: set[int]) -> None:
        side = self.side
        side.prize_order = [self.take(card) for card in _prizes(field, self.state.rules)]
        side.prizes = mask_of(side.prize_order, side.seat)
        side.hand = self.mask(field["hand"].cards())
        side.discard = self.mask(field["discard"].cards())
        side.lost_zone = self.mask(field["lost_zone"].cards())
        side.vstar_used = field["vstar_used"].boolean()
        for slot, pokemon in enumerate(_team(field)):
            self._deal_pokemon(pokemon, place_at(side.seat, slot), given_ids)
        side.face_up = self._at(field["face_up"], side.prize_order)
        side.known_own, side.placed_own, side.sunk = self._knowledge(field["known_to_owner"])
        side.known_own &= ~side.hand
        side.known_other, side.placed_other, _sunk = self._knowledge(field["known_to_opponent"])
        side.lasting = _effects(field["effects"], self.state.turn)
        side.used_names = [name.text() for name in field["used"].items()]
        side.used_for_good = [name.text() for name in field["used_for_good"].items()]
        side.lost_to_damage = field["lost_to_damage"].cards()
        side.lost = field["lost"].cards() or side.lost_to_damage
        side.lost_extra_types = field["lost_extra_types"].flags(list(t.TYPE_LETTERS))
        side.prizes_last_turn = field["prizes_taken_in_turn"].number()
        attack = field["last_attack"].table("card name turn")
        if attack.given:
            side.attacker = attack["card"].card()
            side.attack = attack["name"].text()
            side.attack_turn = attack["turn"].number(self._last_turn(), BEFORE_THE_GAME)

    def _last_turn(self) -> int:
        return self.state.turn - (2 if self.side.seat == self.state.seat else 1)

    def _at(self, field: PlacedValue, cards: list[int]) -> int:
        chosen = [cards[place.number(most=len(cards) - 1)] for place in field.items()]
        return mask_of(chosen, self.side.seat)

    def _knowledge(self, field: PlacedValue) -> tuple[int, int, int]:
        side = self.side
        field.table(KNOWLEDGE_KEYS)
        deck = side.order[::-1]
        placed = self._at(field["deck_places"], deck) | side.face_up
        placed |= self._at(field["prize_places"], side.prize_order)
        sunk = self._at(field["shuffled_under"], deck) & ~placed
        known = placed | sunk
        for name, zone in (("hand", side.hand), ("deck", side.deck), ("prizes", side.prizes)):
            for item in field[name].items():
                copies = side.roster.copies(item.card()) & zone & ~known
                if not copies:
                    raise item.error(_("{card} cannot be there", card=item.text()))
                known |= only_lowest(copies)
        return known, placed, sunk

    def _deal_pokemon(self, field: PlacedValue, place: int, given_ids: set[int]) -> None:
        state, side = self.state, self.side
        card = _fitting(field["card"], t.IS_POKEMON)
        free = next(serial for serial in count(state.serials + 1) if serial not in given_ids)
        serial = field["id"].number(free, 1, LARGEST_ID)
        pokemon = Pokemon(card, self.take(card), place, serial)
        state.serials = max(state.serials, pokemon.serial)
        state.board[place] = pokemon
        state.present |= single(place)
        pokemon.under = self.mask([_fitting(one, t.IS_POKEMON) for one in field["under"].items()])
        attachable = t.IS_ENERGY | t.IS_TOOL
        pokemon.attached = self.mask(
            [_fitting(one, attachable) for one in field["attached"].items()]
        )
        pokemon.damage = field["damage"].number()
        if pokemon.damage % 10:
            raise field["damage"].error(_("expected a multiple of 10"))
        pokemon.conditions = field["conditions"].flags(t.CONDITION_NAMES)
        if pokemon.conditions and (place_slot(place) or size(pokemon.conditions & ROTATING) > 1):
            raise field["conditions"].error(_("this Pokémon cannot have these Special Conditions"))
        if is_active(place):
            side.poison = field["poison"].number(1)
            side.burn = field["burn"].number(2)
            side.confusion = field["confusion"].number(3)
            side.sleep_coins = field["sleep_coins"].number(1, 1, 9)
        pokemon.deeds = field["this_turn"].flags(t.DEED_NAMES)
        if pokemon.deeds & t.EVOLVED:
            pokemon.deeds |= t.ENTERED
        if field["used"].items() and not card.abilities:
            raise field["used"].error(_("{card} has no Ability", card=card.id))
        used = {card.abilities[name.one_of(card.abilities)] for name in field["used"].items()}
        pokemon.used = sum(single(power.index) for power in card.powers if power.name in used)
        retreated, moved_up = (has(field["moves"].flags(MOVES), index) for index in range(2))
        side.retreated = sorted(side.retreated + [serial] * retreated)
        side.moved_up = sorted(side.moved_up + [serial] * moved_up)
        pokemon.locking = field["locking"].boolean()
        pokemon.lasting = _effects(field["effects"], state.turn)
        attack = field["last_attack"].table("name turn")
        pokemon.attack = attack["name"].text()
        last_turn = self._last_turn() if attack.given else 0
        pokemon.attack_turn = attack["turn"].number(last_turn, BEFORE_THE_GAME)
        damage = field["last_damage"].table("amount turn")
        pokemon.damage_taken = damage["amount"].number()
        pokemon.damage_turn = damage["turn"].number(state.turn - 1 if damage.given else 0)
