"""What limits a review, for its reader to know how far to trust it."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Final

from dresseur.api.card import Card
from dresseur.bots import untrained_cards
from dresseur.cards.facts import all_facts
from dresseur.i18n.messages import Domain, Text
from dresseur.i18n.values import AllOf
from dresseur.live_import.report import verdict
from dresseur.review.timeline import EXPORTER, MOST_STEPS, Timeline
from dresseur.wording.viewpoint import card_name

_ = Domain("review")

MANY_GUESSES: Final = 15


def notes_on(timeline: Timeline) -> Iterator[Text]:
    if timeline.last < len(timeline.record.steps) - 1:
        if timeline.last == MOST_STEPS:
            yield _("The review stops at move {step}, the limit.", step=timeline.last)
        else:
            yield _(
                "The review stops at move {step}: a card or a rule has been corrected since.",
                step=timeline.last,
            )
    if strangers := untrained_cards("instinct", _pokemon_played(timeline)):
        by_name = {card.name: card_name(card.facts) for card in strangers}
        yield _(
            "The judge has hardly trained with {cards}, so these chances may be far off.",
            cards=AllOf(by_name.values()),
        )
    if imported := timeline.imported:
        if imported.problems:
            yield verdict(imported)
        elif imported.tiebreak_follows:
            yield _("The game was a tie. To review its tie-break, import the log.")
        yield _(
            "The log hides some cards. No better line counts on a card that was only "
            "guessed. The opponent is judged on the cards that they are known to have held, and "
            "their luck counts only their coins."
        )
        if (guessed := len(imported.guesses[EXPORTER])) >= MANY_GUESSES:
            yield _(
                "{n} cards of your own deck are guesses. Give your list with the log, and the "
                "chances will be sounder.",
                n=guessed,
            )


def _pokemon_played(timeline: Timeline) -> list[Card]:
    numbers = dict.fromkeys(
        pokemon.card.number
        for state in timeline.states
        for pokemon in state.in_play(state.places_of(0) | state.places_of(1))
    )
    return [Card(all_facts()[number]) for number in numbers]
