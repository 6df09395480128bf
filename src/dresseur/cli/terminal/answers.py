"""Answers what a person asks about the game. Nothing here changes it."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import Any

from dresseur.api.game import Game, state_of
from dresseur.api.move_text import refusals
from dresseur.api.narration import move_labels
from dresseur.bots import hint
from dresseur.cards.facts import Facts, by_print
from dresseur.cli.card_face import no_such_card, show_card
from dresseur.cli.terminal.board import cards_named
from dresseur.cli.terminal.screen import Screen
from dresseur.decks.names import name_key
from dresseur.decks.search import search_cards
from dresseur.i18n.messages import Domain, Listed

_ = Domain("terminal")

MOST_CARDS_SHOWN = 3


class Answers:
    """Each method takes what was typed after its word."""

    def __init__(self, screen: Screen) -> None:
        self.screen = screen
        self.out = screen.out

    @property
    def game(self) -> Game:
        return self.screen.game

    def hint(self, _rest: str) -> None:
        from dresseur.review.analysis import reason_to_choose  # NumPy is slow to import

        index = hint(self.game)
        label = self.game.decision.labels(self.out.lang)[index]
        self.out.say(_("Hint: {number}, {move}", number=index + 1, move=label), "green")
        self.out.say(reason_to_choose(self.game, index))

    def read_card(self, query: str) -> None:
        found = self._cards_meant(query)
        if not found and query and not query.isdecimal():
            self.out.say(no_such_card(query), "yellow")
        elif not found:
            self.out.say(
                _("Add the name of a card, or the number of a move that has one."), "yellow"
            )
        for facts in found[:MOST_CARDS_SHOWN]:
            show_card(self.out, facts)

    def _cards_meant(self, query: str) -> list[Facts]:
        """Of namesakes, those in sight."""
        decision = self.game.decision
        cards = [option.card for option in decision.options]
        numbered = {str(number): card for number, card in enumerate(cards, start=1)}
        if query in numbered:
            card = numbered[query]
            return [] if card is None else [card.facts]
        in_sight = {by_print(card) for card in _cards_in(self.game.view(decision.seat))}
        in_sight |= {card.facts for card in (*cards, *decision.shown) if card is not None}
        found = search_cards(query)
        return [facts for facts in found if facts in in_sight] or found

    def why(self, query: str) -> None:
        state, lang = state_of(self.game), self.out.lang
        if state.purpose != "main":
            self.out.say(self.game.why_not("end", lang), "yellow")
            return
        refused = refusals(state)
        # An evolution is listed for the Pokémon it evolves from, or else once.
        hosted = {one.move.card for one in refused if one.reason != "wrong_name"}
        hosted |= {option.card for option in self.game.decision.options}
        lines: dict[str, list[str]] = {}
        told = set()
        for one, label in zip(
            refused, move_labels(state, [r.move for r in refused], lang), strict=True
        ):
            subject = (one.move.verb, one.move.card, one.move.name, one.reason)
            idle = one.reason == "not_active" or (
                one.reason == "wrong_name" and one.move.card in hosted
            )
            if subject not in told and has_words(label, query) and (query or not idle):
                told.add(subject)
                lines.setdefault(one.text(lang), []).append(label)
        if not lines and query:
            self.out.say(_("No refused move is called “{words}”.", words=query[:80]))
            self.why("")
        elif not lines:
            self.out.say(_("No move is refused."))
        for reason, labels in lines.items():
            self.out.say(reason, "yellow")
            self.out.say(Listed([f"  × {label}" for label in labels], "\n"))

    def discard_piles(self, _rest: str) -> None:
        for seat, side in enumerate(self.game.view(self.screen.viewer)["players"]):
            self.out.say(
                _(
                    "{player}: {cards}",
                    player=self.screen.title(seat),
                    cards=cards_named(side["discard"]),
                )
            )
            if lost := side.get("lost_zone"):
                self.out.say(_("  Lost Zone: {cards}", cards=cards_named(lost)))


def has_words(label: str, typed: str) -> bool:
    key = name_key(label)
    return all(name_key(word) in key for word in typed.split())


def _cards_in(view: Mapping[str, Any]) -> Iterator[str]:
    if view["stadium"]:
        yield view["stadium"]["card"]
    for side in view["players"]:
        yield from (*side["hand"], *side["discard"], *side["aside"], *side.get("lost_zone", ()))
        for pokemon in filter(None, (side["active"], *side["bench"])):
            yield from (pokemon["card"], *pokemon["under"], *pokemon["attached"])
