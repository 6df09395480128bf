"""Holds the engine's events against a move's facts. Within a move, their order does not count."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Final

from dresseur.engine import terms as t
from dresseur.engine.bits import has
from dresseur.engine.cards import CardDef
from dresseur.engine.ids import is_active
from dresseur.engine.state import Event
from dresseur.i18n.messages import Domain, Text
from dresseur.live_import.log import Fact, Log, LoggedCard, LogProblem, name_of

_ = Domain("live")

KIND_OF_ZONE: Final = {
    t.HAND: "hand",
    t.DISCARD: "discard",
    t.PRIZES: "to_prizes",
    t.LOST_ZONE: "lost",
    **dict.fromkeys((t.DECK, t.TOP, t.BOTTOM, t.BOTTOM_SHUFFLED), "deck"),
}
_ABOUT_A_POKEMON: Final = {
    "damage": "damage",
    "counters": "counters",
    "suffer": "counters",
    "counters_off": "counters_off",
    "heal": "heal",
    "condition": "condition",
    "knock_out": "knock_out",
    "devolve": "devolve",
    "switch": "active",
    "retreat": "active",
    "promote": "active",
}
# On other lines, Live may credit whoever's turn it is, or a Stadium's owner, with another's cards.
_RIGHTLY_CREDITED: Final = ("damage", "knock_out", "active", "prize", "prizes_taken", "turn")
_WITH_AMOUNT: Final = ("damage", "counters", "counters_off", "heal")
NOT_IN_THE_ENGINE: Final = _("By the rules, this does not happen here.")


def is_blank(card: CardDef) -> bool:
    return card.number < 0


def fits(mention: LoggedCard | None, card: CardDef) -> bool:
    return mention is not None and card.number in mention.numbers


def this_turn(facts: Sequence[Fact]) -> list[Fact]:
    """The facts that must come about before the next turn starts."""
    end = next((n for n, fact in enumerate(facts) if fact.kind == "turn"), len(facts))
    return list(facts[:end])


def owed(facts: Sequence[Fact]) -> list[Fact]:
    """The facts that the engine has to bear out."""
    return [fact for fact in facts if not fact.optional]


def told_with(fact: Fact, facts: Sequence[Fact]) -> int:
    """How many of the facts come from its sentence."""
    return sum(other.sentence == fact.sentence for other in facts)


class Matcher:
    """Strikes facts off as events bear them out.

    `facts` are those of the move that are still open. `named` collects the blank cards that a
    fact gives a name, and `left_out` the events of a kind that Live may fail to tell.
    """

    def __init__(self, log: Log, move: int, facts: Sequence[Fact]) -> None:
        self.move = log.moves[move]
        self.facts = list(facts)
        self.line = (self.move.head or self.move.facts[0]).line  # to blame when no fact is
        self.is_last = log.is_last(move)
        self.problems: list[LogProblem] = []
        self.left_out: list[LogProblem] = []
        self.named: list[tuple[int, CardDef, Fact]] = []
        self.guessed_coin = False

    def see(self, event: Event) -> None:
        kind = event.kind
        if kind == "coin":
            self._flip(event)
        elif kind == "prize":
            self._take_prize(event)
        elif self.is_last and self._is_past_the_end(event):
            return
        elif kind == "turn":
            self._begin_turn(event)
        elif kind in _ABOUT_A_POKEMON:
            self._befall(event, _ABOUT_A_POKEMON[kind])
        elif kind in ("bench", "attach", "evolve"):
            self._move(event, kind, event.cards)
        elif kind == "swap":
            self._swap(event)
        elif kind == "reveal":
            self._move(event, kind, event.cards, logged=False)
        elif kind in ("draw", "move", "leave") and event.destination in KIND_OF_ZONE:
            if event.origin != t.ASIDE or event.destination != t.DISCARD:  # a played Trainer
                self._move(event, KIND_OF_ZONE[event.destination], event.cards)

    def _is_past_the_end(self, event: Event) -> bool:
        """Live tells an attack's damage first, so a log may end before what came earlier."""
        left, head = owed(self.facts), self.move.head
        if head is None or head.kind != "use" or event.kind == "damage":
            return not left
        return told_with(head, left) == len(left)

    def _open(self, kind: str) -> list[Fact]:
        return [fact for fact in this_turn(self.facts) if fact.kind == kind]

    def _strike(self, fact: Fact) -> None:
        self.facts.remove(fact)

    def _differ(self, rivals: list[Fact], message: Text) -> None:
        self.problems.append(LogProblem(rivals[0].line if rivals else self.line, message))
        if rivals:
            self._strike(rivals[0])

    def _begin_turn(self, event: Event) -> None:
        left = this_turn(self.facts)
        if late := owed(left):
            self.problems.append(LogProblem(late[0].line, NOT_IN_THE_ENGINE))
        del self.facts[: len(left)]
        if self.facts and self.facts[0].seat in (None, event.seat):
            del self.facts[0]
        else:
            self._differ(self.facts[:1], _("By the rules, the turn passes to the other player."))

    def _flip(self, event: Event) -> None:
        """A flip that Live does not tell is known by what follows it."""
        flips = self._open("coin")
        if not flips:
            self.guessed_coin = True
        elif flips[0].name == event.detail:
            self._strike(flips[0])
        else:
            self._differ(flips, NOT_IN_THE_ENGINE)

    def _befall(self, event: Event, kind: str) -> None:
        pokemon = event.pokemon
        assert pokemon is not None
        rivals = self._open(kind)
        same = [
            fact
            for fact in rivals
            if (fact.pokemon is None or fits(fact.pokemon, pokemon.card))
            and (kind not in _RIGHTLY_CREDITED or fact.seat == event.seat)
        ]
        for fact in same:
            if kind in _WITH_AMOUNT and fact.amount != event.amount:
                continue
            if _has_its_parts(fact, event) and (kind != "condition" or fact.name == event.detail):
                self._strike(fact)
                if kind == "devolve" and event.destination == t.HAND:
                    self._move(event, "hand", event.cards, logged=False)
                return
        if kind == "damage" and not event.amount:
            return
        instead = _instead(kind, name_of(pokemon.card.number), event.amount)
        if kind == "damage" and same and same[0].amount == event.amount:
            instead = _("By the rules, Weakness and Resistance do not apply as this line says.")
        if not (same if kind == "condition" else rivals) and self._may_be_left_out(event):
            self.left_out.append(LogProblem(self.line, instead))
        else:
            self._differ(same or rivals, instead)

    def _may_be_left_out(self, event: Event) -> bool:
        """Live writes "played", with no figure, for the attack of a Pokémon that leaves play."""
        head = self.move.head
        if event.kind == "damage":
            return head is not None and head.kind == "use" and not head.name
        return event.kind in ("promote", "condition")

    def _swap(self, event: Event) -> None:
        assert event.pokemon is not None
        self._move(event, "bench", event.cards, logged=False)
        if event.destination in KIND_OF_ZONE:
            self._move(event, KIND_OF_ZONE[event.destination], [event.pokemon.card], logged=False)

    def _take_prize(self, event: Event) -> None:
        taken = [fact for fact in self._open("prizes_taken") if fact.seat == event.seat]
        told = any(f.kind == "prizes_taken" and f.seat == event.seat for f in self.move.facts)
        if taken:
            self._strike(taken[0])
        elif told or not self.is_last:
            self._differ([], _("By the rules, one more Prize card is taken here."))
        self._move(event, "prize", event.cards, logged=False)

    def _move(self, event: Event, kind: str, cards: list[CardDef], logged: bool = True) -> None:
        """Live names the cards that the exporter saw, and that tells whose cards a line means."""
        if event.kind == "leave" and kind == "discard":
            # A Pokémon that is Knocked Out is not listed among its own discarded cards.
            own = [
                fact for fact in self._open(kind) if fits(fact.card, cards[0]) and not fact.pokemon
            ]
            cards = cards if own else cards[1:]
        logged &= kind != "deck" or event.origin != t.DECK
        rivals = [fact for fact in self._open(kind) if _may_tell(fact, event)]
        by_rule = event.kind == "leave" or event.origin == t.STADIUM_SPOT
        if cards and logged and not rivals and kind == "discard" and by_rule:
            self.left_out.append(LogProblem(self.line, _other_cards(cards[0])))
            return
        alike = [fact for fact in rivals if (fact.card is not None) == has(event.seen, 0)]
        rivals = sorted(alike or rivals, key=lambda fact: fact.seat != event.seat)
        if len({fact.seat for fact in rivals}) > 1 or len(rivals) > len(cards):
            rivals.sort(key=lambda fact: told_with(fact, alike) != len(cards))
        unmatched = []
        for card in sorted(cards, key=is_blank):
            found = (f for f in rivals if is_blank(card) or f.card is None or fits(f.card, card))
            if (fact := next(found, None)) is None:
                unmatched.append(card)
                continue
            rivals.remove(fact)
            self._strike(fact)
            if is_blank(card) and fact.card is not None:
                self.named.append((event.seat, card, fact))
        if unmatched and logged:
            self._differ(rivals or self._open(kind), _other_cards(unmatched[0]))


def _has_its_parts(fact: Fact, event: Event) -> bool:
    parts = {step: abs(change) for step, change, _card in event.parts}
    told = {"weakness": fact.weakness, "resistance": fact.resistance}
    return all(amount in (None, parts.get(step, 0)) for step, amount in told.items())


def _may_tell(fact: Fact, event: Event) -> bool:
    if fact.kind in _RIGHTLY_CREDITED and fact.seat != event.seat:
        return False
    holder = event.pokemon
    if fact.pokemon is None:
        return True
    if holder is None:
        return False
    if not fits(fact.pokemon, holder.card):
        return fact.pooled and event.kind != "leave" and not is_active(holder.place)
    return fact.active is None or fact.active == (is_active(holder.place))


def _other_cards(card: CardDef) -> Text:
    if is_blank(card):
        return _("By the rules, more cards move here than the log says.")
    return _("By the rules, {card} moves here, unlike in the log.", card=name_of(card.number))


def _instead(kind: str, pokemon: Text, amount: int) -> Text:
    if kind == "damage":
        return _("By the rules, {pokemon} takes {n} damage.", pokemon=pokemon, n=amount)
    if kind == "counters":
        return _.plural(
            "By the rules, {pokemon} gets {n} damage counter.",
            "By the rules, {pokemon} gets {n} damage counters.",
            amount,
            pokemon=pokemon,
        )
    if kind == "knock_out":
        return _("By the rules, {pokemon} is Knocked Out.", pokemon=pokemon)
    return _("By the rules, something else happens to {pokemon}.", pokemon=pokemon)
