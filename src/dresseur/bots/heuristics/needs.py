"""What a seat lacks: how much it wants each of its cards, from 0 to about 100."""

from __future__ import annotations

from typing import Final

from dresseur.bots.heuristics.profiles import Profile, profiles_of
from dresseur.bots.heuristics.roles import Roles, roles_of
from dresseur.engine import questions as q
from dresseur.engine import terms as t
from dresseur.engine.bits import has, lowest, members, single, size
from dresseur.engine.energy import missing_energy, provided, providing, units
from dresseur.engine.frames import Context
from dresseur.engine.ids import card_bit, card_id, card_index, is_active
from dresseur.engine.knowledge import maybe_in_deck
from dresseur.engine.legality import is_benched_when_played, may_hold
from dresseur.engine.state import Pokemon, State
from dresseur.engine.stats import bench_room, hp_left, retreat_cost

WORTH_COPYING: Final = 100


class Needs:
    """Cards are indexes in the seat's own roster. It is good for one decision."""

    def __init__(self, state: State, seat: int) -> None:
        self.state = state
        self.seat = seat
        self.side = state.side(seat)
        self.roster = self.side.roster
        self.profiles: list[Profile] = profiles_of(self.roster)
        self.roles: Roles = roles_of(self.roster)
        self.team = state.in_play(state.places_of(seat))
        self._best_homes: dict[int, int] = {}

    def profile(self, pokemon: Pokemon) -> Profile:
        return self.profiles[card_index(pokemon.top)]

    def can_evolve(self, pokemon: Pokemon, hand: int) -> bool:
        profile = self.profile(pokemon)
        if hand & profile.next_stage:
            return True
        return hand & profile.last_stage != 0 and hand & self.roles.shortcuts != 0

    def want(self, index: int, hand: int) -> int:
        """Of a card, beside the other cards of `hand`."""
        hand &= ~single(index)
        card = self.roster.cards[index]
        copies: int = size(hand & self.roster.twins[index])
        profile = self.profiles[index]
        if profile.lends_from_top >= WORTH_COPYING and not profile.evolves:
            return 14 if self._holds_top_lender(hand) else 68 if self.top_copier(1) else 30
        if is_benched_when_played(card):
            return max(4, self.bench_value(index, hand & self.roster.basics))
        if card.traits & t.IS_EVOLUTION:
            return self._want_evolution(index, hand, copies)
        if card.traits & t.IS_ENERGY:
            held: int = size(hand & self.roster.energy)
            return 8 + min(70, self.best_home(index) // 2) * 2 // (2 + held + 2 * copies)
        if card.traits & t.IS_SUPPORTER and profile.draws:
            usual = 28 if self._holds_draw_supporter(hand) else 75 if size(hand) < 6 else 50
            return usual * (6 + min(6, profile.draws)) // 12
        if profile.skips_stage:
            return (85 if self._stage_2_waits(hand) else 35) // (1 + copies)
        usual = 32 if card.traits & (t.IS_SUPPORTER | t.IS_ITEM) else 20
        if has(self.roles.search | self.roles.acceleration, index):
            usual += 10
        return (usual + (15 if card.traits & t.IS_ACE_SPEC else 0)) * 2 // (2 + copies)

    def _holds_top_lender(self, hand: int) -> bool:
        for index in members(hand, 0):
            profile = self.profiles[index]
            if profile.lends_from_top >= WORTH_COPYING and not profile.evolves:
                return True
        return False

    def top_copier(self, spare: int) -> bool:
        """Whether a Pokémon is ready to use an attack of the deck's top card."""
        for pokemon in self.team:
            if self.profile(pokemon).copies_top and self.ready_rating(pokemon, spare) > 0:
                return True
        return False

    def _holds_draw_supporter(self, hand: int) -> bool:
        for index in members(hand, 0):
            if self.profiles[index].draws and self.roster.cards[index].traits & t.IS_SUPPORTER:
                return True
        return False

    def _stage_2_waits(self, hand: int) -> bool:
        for index in members(hand & self.roster.evolutions, 0):
            if self._in_play(self.roster.cards[index].basic_name):
                return True
        return False

    def _in_play(self, name: str) -> int:
        count = 0
        for pokemon in self.team:
            if pokemon.card.name == name:
                count += 1
        return count

    def _want_evolution(self, index: int, hand: int, copies: int) -> int:
        card = self.roster.cards[index]
        worth = self.profiles[index].promise // 12
        hosts = self._in_play(card.evolves_from)
        if hosts > copies:
            return 70 + worth - 5 * copies
        basics = self._in_play(card.basic_name)
        shortcut = False
        in_hand = False
        for other in members(hand, 0):
            shortcut |= self.profiles[other].skips_stage
            in_hand |= self.roster.cards[other].name == card.evolves_from
        if hosts + basics > copies:
            return (72 if shortcut else 40 if in_hand else 25) + worth
        return (28 if in_hand else 16) // (1 + copies)

    def bench_value(self, index: int, coming: int) -> int:
        """Of benching a Basic Pokémon after those of `coming`. At 0 or less, better not."""
        profile = self.profiles[index]
        count = len(self.team) + len(self.side.face_down) + size(coming)
        room: int = bench_room(self.state, self.seat) - size(coming)
        kin: int = size(coming & self.roster.twins[index])
        for pokemon in self.team:
            if (pokemon.under | card_bit(pokemon.top)) & self.roster.twins[index]:
                kin += 1
        value = 10 + profile.promise // 7 + 5 * min(4, profile.copies)
        value += (12 if profile.evolves else 0) + (10 if profile.has_ability else 0)
        value -= kin * (12 if profile.evolves else 22)
        wanted = self._lender_gain(index, coming)
        if wanted > 0 and room > 0:
            return min(100, 40 + wanted // 4)
        if room == 1 and self._awaits_lender(coming):
            return 0
        if profile.lends_from_top >= WORTH_COPYING and not profile.evolves and count > 1:
            return 0
        if count < 3:
            return max(10, value) + (60 if count < 2 else 15)
        if room <= 0:
            return 0
        return value - (38 if room == 1 else 24 if room == 2 else 10)

    def _lender_gain(self, index: int, coming: int) -> int:
        """How much better an attack this Pokémon would lend than those in play do."""
        lends = self.profiles[index].lends
        if lends < WORTH_COPYING:
            return 0
        lent = [self.profile(pokemon).lends for pokemon in self.team]
        return lends - max([0, *lent, *[self.profiles[i].lends for i in members(coming, 0)]])

    def _awaits_lender(self, coming: int) -> bool:
        for index in members(self.roster.basics & (self.side.hand | maybe_in_deck(self.side)), 0):
            if self._lender_gain(index, coming) >= WORTH_COPYING:
                return True
        return False

    def best_home(self, index: int) -> int:
        """The most that an Energy card would bring to any Pokémon in play."""
        number: int = self.roster.cards[index].number
        best = self._best_homes.get(number, -1)
        if best < 0:
            best = 0
            for pokemon in self.team:
                best = max(best, self.attach_value(index, pokemon))
            self._best_homes[number] = best
        return best

    def attach_value(self, index: int, pokemon: Pokemon, more: int = 0) -> int:
        """Of a card on a Pokémon that holds it or not, and also holds the cards of `more`."""
        if not self.roster.cards[index].traits & t.IS_ENERGY:
            return self._tool_value(index, pokemon)
        if not may_hold(self.state, card_id(self.seat, index), pokemon):
            return 0
        without = pokemon.clone()
        without.attached = (pokemon.attached | more) & ~single(index)
        fed = without.clone()
        fed.attached |= single(index)
        return max(self._for_attacks(without, fed), self._for_the_rest(index, without, fed))

    def _for_attacks(self, without: Pokemon, fed: Pokemon) -> int:
        state = self.state
        active = is_active(fed.place)
        best = 0
        affordable = 0
        enabled = 0
        for goal in self.profile(fed).goals:
            before: int = missing_energy(state, without, goal.attack)
            if before == 0:
                if goal.steps == 0:
                    affordable = max(affordable, goal.rating)
                if goal.grows_with_energy:
                    best = max(best, 45 if active else 25)
                continue
            after: int = missing_energy(state, fed, goal.attack)
            if after < before:
                best = max(best, goal.rating * 100 // (100 + 40 * after + 25 * goal.steps))
                if after == 0 and goal.steps == 0:
                    enabled = max(enabled, goal.rating)
        if active and enabled > affordable:
            return best + 20 + (enabled - affordable)
        if active and hp_left(state, fed) < 100:
            return best * 3 // 4
        return best

    def _for_the_rest(self, index: int, without: Pokemon, fed: Pokemon) -> int:
        """Energy also wakes some Abilities, and pays for a retreat."""
        state = self.state
        types = self.profile(fed).ability_energy
        if types & provided(state, fed, index) and not providing(state, without, types):
            return 80
        if not is_active(fed.place):
            return 0
        cost = retreat_cost(state, fed)
        if units(state, without, without.attached) >= cost:
            return 0
        short: int = max(0, cost - units(state, fed, fed.attached))
        ready = 0
        for pokemon in self.team[1:]:
            ready = max(ready, self.ready_rating(pokemon))
        return max(5, (ready - self.ready_rating(fed)) * 3 // (2 + 2 * short))

    def ready_rating(self, pokemon: Pokemon, spare: int = 0) -> int:
        """The rating of its best attack that lacks no more than `spare` Energy."""
        best = 0
        for goal in self.profile(pokemon).goals:
            if goal.steps == 0 and goal.rating > best:
                if missing_energy(self.state, pokemon, goal.attack) <= spare:
                    best = goal.rating
        return best

    def _tool_value(self, index: int, pokemon: Pokemon) -> int:
        card = self.roster.cards[index]
        context = Context(self.seat, card, card_id(self.seat, index), pokemon.place, t.BY_TOOL)
        suits = False
        for power in card.passives:
            suits |= power.subject is None or power.subject.includes(self.state, context, pokemon)
        if not suits:
            return 0
        active = is_active(pokemon.place)
        if card.has_rule(q.RETREAT_COST):
            return 0 if pokemon.card.retreat == 0 else 60 if active else 15
        profile = self.profile(pokemon)
        energy: int = size(pokemon.attached)
        return 5 + (profile.promise + profile.strength) // 12 + 5 * energy + (8 if active else 0)

    def wants(self, cards: int, hand: int, count: int, most_wanted: bool) -> list[int]:
        """The wants of the `count` cards that would be taken into `hand`, or given up from it."""
        found: list[int] = []
        while cards and len(found) < count:
            chosen = -1
            best = 0
            left = cards
            while left:
                index: int = lowest(left)
                left &= ~self.roster.twins[index]
                want = self.want(index, hand)
                if chosen < 0 or (want > best if most_wanted else want < best):
                    chosen = index
                    best = want
            found.append(best)
            cards &= ~single(chosen)
            hand = hand | single(chosen) if most_wanted else hand & ~single(chosen)
        return found
