"""Shows one card."""

from rich.panel import Panel

from dresseur.api.card import Card
from dresseur.cards.facts import Facts
from dresseur.cli.output import Output
from dresseur.decks.legality import is_standard
from dresseur.decks.names import nearest
from dresseur.decks.search import LONGEST_QUERY
from dresseur.i18n.messages import Domain, Listed, Text
from dresseur.i18n.values import AnyOf
from dresseur.wording.viewpoint import card_name

_ = Domain("cli")


def show_card(out: Output, facts: Facts) -> None:
    card = Card(facts)
    body = out.styled(card.text(out.lang))
    body.stylize("bold", 0, len(body.plain.partition("\n")[0]))
    legality = _("Standard") if is_standard(card) else _("not in Standard")
    footer = out.styled(Listed([card.id, legality], " · "))
    out.console.print(
        Panel(body, subtitle=footer, subtitle_align="right", width=min(80, out.console.width))
    )


def no_such_card(query: str) -> Text:
    query = query[:LONGEST_QUERY]
    message = _("No card matches “{query}”.", query=query)
    near = dict.fromkeys(card_name(facts) for facts in nearest(query))
    return (
        Listed([message, _("Did you mean {names}?", names=AnyOf(near))], " ") if near else message
    )
