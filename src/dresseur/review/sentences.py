"""Says how a line ends, and what it spares its player."""

from __future__ import annotations

from typing import Final

from dresseur.i18n.messages import Domain, Listed, Text
from dresseur.i18n.values import AllOf
from dresseur.review.lines import ShownLine, TurnOutcome
from dresseur.wording.viewpoint import Sentences, card_name, part_name

_ = Domain("review")

_CLEAR_DIFFERENCE: Final = 0.35  # in the share of the deals


def reason_for(
    line: ShownLine, other: ShownLine | None, *, rival: Text | None = None, is_close: bool = False
) -> Text:
    """Why `line` is good, and better than `other` if given. `rival` names that one's first move."""
    if line.outcome.wins and line.share == 1:
        if line.opens_with_attack:
            return _("This wins the game at once.")
        return _said(line, [deeds_of(line.outcome)])
    if line.outcome.loses:
        if line.share == 1:
            return _("No move was found that saves the game.")
        return _said(line, [_with_odds(_("leaves a chance not to lose"), 1 - line.share)])
    gains = [*_deeds(line, other), *(_spared(line, other) if other else [])]
    if not gains and other is not None:
        gains = _grows_more(line, other)
    if not gains and is_close:
        return _("It is a close call: other options are about as good.")
    if not gains:
        return _("The gain is not in this turn: it leaves a better position for the next ones.")
    said = _said(line, gains)
    if other is None or other.outcome.worth == line.outcome.worth:
        return Sentences([said])
    way = _("The other way") if rival is None else _("With “{move}”, the turn", move=rival)
    deeds = _with_odds(deeds_of(other.outcome), other.share)
    if other.outcome.worth > line.outcome.worth:
        return Sentences([said, _("{way} {deeds}, but does worse later on.", way=way, deeds=deeds)])
    return Sentences([said, _("{way} {deeds}.", way=way, deeds=deeds)])


def _said(line: ShownLine, gains: list[Text]) -> Text:
    """A reader of the first move alone must not think that it does the whole turn's damage."""
    if line.opens_with_attack:
        return _("This {gains}.", gains=AllOf(gains))
    return _("Played this way, the turn {gains}.", gains=AllOf(gains))


def deeds_of(outcome: TurnOutcome) -> Text:
    """What a turn does, to follow its subject."""
    if outcome.wins:
        return _("wins the game")
    if outcome.loses:
        return _("loses the game")
    if outcome.knocked_out:
        names = AllOf(map(card_name, outcome.knocked_out))
        if not outcome.prizes:
            return _("Knocks Out {pokemon}", pokemon=names)
        return _.plural(
            "Knocks Out {pokemon} for {n} Prize card",
            "Knocks Out {pokemon} for {n} Prize cards",
            outcome.prizes,
            pokemon=names,
        )
    if outcome.hit:
        card, damage = outcome.hit
        return _("does {damage} damage to {pokemon}", damage=damage, pokemon=card_name(card))
    if outcome.attack:
        card, name = outcome.attack
        return _("attacks with {attack}", attack=part_name(name, card))
    return _("makes no attack")


def _deeds(line: ShownLine, other: ShownLine | None) -> list[Text]:
    outcome = line.outcome
    if outcome.gist is None:
        return []
    deeds = deeds_of(outcome)
    if other is not None and other.outcome.gist == outcome.gist:
        if line.share - other.share < _CLEAR_DIFFERENCE:
            return []
        return [_("more often {deeds}", deeds=deeds)]
    return [_with_odds(deeds, line.share)]


def _with_odds(deeds: Text, share: float) -> Text:
    odds = _("(about {n} times in 10)", n=min(9, max(1, round(10 * share))))
    return deeds if share == 1 else Listed([deeds, odds], " ")


def _grows_more(line: ShownLine, other: ShownLine) -> list[Text]:
    """The mean lead over the deals, but never more than the reader sees on the one shown."""
    leads = {kind: int(mean - other.growth[kind] + 0.25) for kind, mean in line.growth.items()}
    more = {kind: min(lead, line.shown_growth[kind]) for kind, lead in leads.items()}
    phrases = {
        "draw": _.plural("draws one more card", "draws {n} more cards", more["draw"]),
        "bench": _.plural("benches one more Pokémon", "benches {n} more Pokémon", more["bench"]),
        "evolve": _.plural("evolves one more Pokémon", "evolves {n} more Pokémon", more["evolve"]),
        "energy": _.plural(
            "attaches one more Energy card", "attaches {n} more Energy cards", more["energy"]
        ),
        "tool": _.plural(
            "attaches one more Pokémon Tool", "attaches {n} more Pokémon Tools", more["tool"]
        ),
    }
    return [phrase for kind, phrase in phrases.items() if more[kind] > 0]


def _spared(line: ShownLine, other: ShownLine) -> list[Text]:
    reply, worse = line.reply, other.reply
    if line.outcome.wins:
        return []
    if other.outcome.loses:
        return [_("avoids losing at once")]
    if worse.wins - reply.wins >= _CLEAR_DIFFERENCE:
        return [_("makes it harder for the opponent to win on their next turn")]
    if worse.attacks >= _CLEAR_DIFFERENCE and not reply.attacks:
        return [_("makes an attack in reply unlikely")]
    if worse.prizes - reply.prizes < _CLEAR_DIFFERENCE:
        return []
    safer = [
        card_name(card)
        for card, share in worse.knock_outs.items()
        if share - reply.knock_outs.get(card, 0) >= _CLEAR_DIFFERENCE
    ]
    if safer:
        return [_("keeps {pokemon} safer from the next attack", pokemon=AllOf(safer))]
    return [_("gives up fewer Prize cards on the next turn")]
