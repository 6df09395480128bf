"""dresseur cards"""

from typing import Annotated

from dresseur.api.card import Card
from dresseur.cards.facts import Facts
from dresseur.cli.card_face import no_such_card, show_card
from dresseur.cli.output import FAILED, CommandError, Output, print_json
from dresseur.cli.usage import Json, Lang, argument
from dresseur.decks.legality import is_standard
from dresseur.decks.search import search_cards
from dresseur.i18n.messages import Domain
from dresseur.wording.viewpoint import card_name

_ = Domain("cli")

MOST_IN_FULL = 12


def run(
    words: Annotated[
        list[str],
        argument(
            _("QUERY"),
            _(
                "Part of the name of a card, attack or Ability, in English or French; or a "
                "print, such as TWM 130."
            ),
        ),
    ],
    json: Json = False,
    lang: Lang = "en",
) -> int:
    query = " ".join(words)
    found = search_cards(query)
    if json:
        print_json([_as_json(facts, lang) for facts in found])
        return 0 if found else FAILED
    if not found:
        raise CommandError(no_such_card(query), FAILED)
    out = Output(lang)
    if len(found) <= MOST_IN_FULL:
        for facts in found:
            show_card(out, facts)
    else:
        out.table([[facts.prints[0], card_name(facts)] for facts in found])
        out.say(
            _(
                "{count} cards. To read one: dresseur cards {example}",
                count=len(found),
                example=found[0].prints[0],
            )
        )
    return 0


def _as_json(facts: Facts, lang: str) -> dict[str, object]:
    card = Card(facts)
    return {
        "id": card.id,
        "name": facts.name,
        "name_fr": facts.name_fr,
        "prints": facts.prints,
        "kind": facts.kind,
        "hp": facts.hp or None,
        "type": facts.type or None,
        "standard": is_standard(card),
        "playable": card.playable,
        "text": card.text(lang),
    }
