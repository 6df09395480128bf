"""The log of a game: one plain sentence for each event that is worth one."""

from collections.abc import Mapping
from typing import Any

from dresseur.cards.facts import by_name
from dresseur.engine import terms as t
from dresseur.i18n.messages import Domain, Listed, Message, Text
from dresseur.wording.viewpoint import (
    CONDITIONS,
    Sentences,
    Viewpoint,
    asker,
    card_name,
    counted,
    filled,
    part_name,
)

_ = Domain("events")

Event = Mapping[str, Any]

# What a player does: as they read it, then as the others do.
DEEDS = {
    "toss": (_("You win the toss."), _("{player} wins the toss.")),
    "starter": (_("You go first."), _("{player} goes first.")),
    "turn": (_("Turn {turn}: your turn."), _("Turn {turn}: {player}'s turn.")),
    "pass": (_("You end your turn."), _("{player} ends their turn.")),
    "draw": (_("You draw {cards}."), _("{player} draws {cards}.")),
    "no_basic": (
        _("You have no Basic Pokémon to start with."),
        _("{player} has no Basic Pokémon to start with."),
    ),
    "mulligan": (
        _("You show your hand ({cards}) and take a new one."),
        _("{player} shows their hand ({cards}) and takes a new one."),
    ),
    "face_down": (
        _("You put {cards} in play, face down."),
        _("{player} puts {cards} in play, face down."),
    ),
    "prizes_set": (
        _("You set aside {amount} Prize cards."),
        _("{player} sets aside {amount} Prize cards."),
    ),
    "play": (_("You play {cards}."), _("{player} plays {cards}.")),
    "use": (_("You use {source}."), _("{player} uses {source}.")),
    "search": (_("You search the deck."), _("{player} searches the deck.")),
    "shuffle": (_("Your deck is shuffled."), _("{player}'s deck is shuffled.")),
    "coin": (_("You flip a coin: {side}."), _("{player} flips a coin: {side}.")),
    "retreat": (
        _("You retreat: {name} is now your Active Pokémon."),
        _("{player} retreats: {name} is now their Active Pokémon."),
    ),
    "promote": (
        _("You send {name} to the Active Spot."),
        _("{player} sends {name} to the Active Spot."),
    ),
    "vstar_power": (
        _("That was your VSTAR Power for this game."),
        _("That was {player}'s VSTAR Power for this game."),
    ),
    "another_turn": (_("You will take another turn."), _("{player} will take another turn.")),
    "rock_paper_scissors": (
        _("You win at rock-paper-scissors."),
        _("{player} wins at rock-paper-scissors."),
    ),
    "shuffle_prizes": (
        _("Your face-down Prize cards are shuffled."),
        _("{player}'s face-down Prize cards are shuffled."),
    ),
    "name_card": (_("You name {name}."), _("{player} names {name}.")),
    "guess": (_("You guess {amount} HP."), _("{player} guesses {amount} HP.")),
    "prize": (_("You take a Prize card."), _("{player} takes a Prize card.")),
}
KNOWN_PRIZE = (_("You take a Prize card: {cards}."), _("{player} takes a Prize card: {cards}."))
LOST_PRIZE = (
    _("You take a Prize card, which goes to the Lost Zone: {cards}."),
    _("{player} takes a Prize card, which goes to the Lost Zone: {cards}."),
)
COIN_SIDES = {"heads": _("heads"), "tails": _("tails")}

HAPPENINGS = {
    "switch": _("{pokemon} comes to the Active Spot."),
    "attach": _("{cards} is attached to {pokemon}."),
    "detach": _("{pokemon} gives up {cards}."),
    "evolve": _("{pokemon} evolves into {cards}."),
    "devolve": _("{pokemon} devolves: its top card goes to {destination}."),
    "swap": _("{cards} takes the place of {pokemon}."),
    "leave": _("{pokemon} leaves play for {destination}."),
    "attack": _("{pokemon} attacks with {part}."),
    "copy": _("{pokemon} copies {source}."),
    "trigger": _("{source} takes effect."),
    "survive": _("{pokemon} holds on, thanks to {source}."),
    "prevented": _("{pokemon} is protected by {source}."),
    "retreat_failed": _("{pokemon} fails to retreat, because of {source}."),
    "heal": _("{pokemon} is healed of {amount} damage."),
    "condition": _("{pokemon} is now {condition}."),
    "recover": _("{pokemon} is no longer {condition}."),
    "reveal": _("Shown from {origin}: {cards}."),
    "look": _("Looked at in {origin}: {cards}."),
}

WINS = (_("You win!"), _("{player} wins."))
# Why a game was won, from the side of the player that the reason is about.
WINNER_REASONS = {
    "prizes": (_("You took all your Prize cards."), _("{player} took all their Prize cards.")),
    "prize_lead": (
        _("You have fewer Prize cards left."),
        _("{player} has fewer Prize cards left."),
    ),
    "card": (
        _("The effect of your card wins the game."),
        _("The effect of {player}'s card wins the game."),
    ),
}
LOSER_REASONS = {
    "no_pokemon": (
        _("You have no Pokémon left in play."),
        _("{player} has no Pokémon left in play."),
    ),
    "deck_out": (_("You have no card left to draw."), _("{player} has no card left to draw.")),
    "concession": (_("You gave up."), _("{player} gave up.")),
}
TIES = {
    "both_won": _("It is a tie: both players won at the same time."),
    "turn_cap": _("It is a tie: the game reached {cap} turns.", cap=t.TURN_CAP),
    "move_cap": _("It is a tie: one turn went past {cap} moves.", cap=t.DECISIONS_A_TURN_CAP),
}


def event_line(event: Event, viewpoint: Viewpoint) -> Text | None:
    kind, seat = event["kind"], event["seat"]
    if kind == "end":
        return ending(seat, event["detail"], viewpoint)
    values = _values(event, viewpoint)
    if kind == "prize" and "cards" in event:
        return _deed(
            LOST_PRIZE if event["to"] == "lost_zone" else KNOWN_PRIZE, seat, viewpoint, **values
        )
    if kind == "shuffle" and event["turn"] == 0:
        return None
    if kind in DEEDS:
        return _deed(DEEDS[kind], seat, viewpoint, **values)
    if kind in HAPPENINGS:
        return filled(HAPPENINGS[kind], **values)
    return COMPOSED[kind](event, values)


def ending(winner: int | None, reason: str, viewpoint: Viewpoint) -> Text:
    if winner is None:
        return TIES[reason]
    if reason in WINNER_REASONS:
        why = _deed(WINNER_REASONS[reason], winner, viewpoint)
    else:
        why = _deed(LOSER_REASONS[reason], 1 - winner, viewpoint)
    return Sentences([_deed(WINS, winner, viewpoint), why])


def _deed(
    forms: tuple[Message, Message], seat: int, viewpoint: Viewpoint, **values: object
) -> Text:
    return filled(forms[seat != viewpoint.viewer], player=viewpoint.player(seat), **values)


def _values(event: Event, viewpoint: Viewpoint) -> dict[str, object]:
    """All that a sentence about this event may name."""
    detail, source = event.get("detail", ""), event.get("source")
    values: dict[str, object] = {"turn": event["turn"], "amount": event.get("amount", 0)}
    if "count" in event:
        hidden = _.plural("a card", "{n} cards", event["count"])
        values["cards"] = counted(map(card_name, event["cards"])) if "cards" in event else hidden
        values["origin"] = viewpoint.zone(event["seat"], event["from"])
        values["destination"] = viewpoint.zone(event["seat"], event["to"])
    if pokemon := event.get("pokemon"):
        values["pokemon"] = viewpoint.pokemon(pokemon["seat"], pokemon["card"])
        values["name"] = card_name(pokemon["card"])
    if event["kind"] == "name_card":
        values["name"] = card_name(by_name(detail)[0])
    if source:
        values["source"] = asker(source, detail)
        values["part"] = part_name(detail, source)
    return values | {"condition": CONDITIONS.get(detail), "side": COIN_SIDES.get(detail)}


def _move(event: Event, values: dict[str, object]) -> Text | None:
    if event["turn"] == 0 or (event["from"], event["to"]) == ("aside", "discard"):
        return None  # the mulligan, or the card that was played, has its line already
    origin = values.get("pokemon", values["origin"])
    return _.plural(
        "{cards} goes from {origin} to {destination}.",
        "{cards} go from {origin} to {destination}.",
        event["count"],
        cards=values["cards"],
        origin=origin,
        destination=values["destination"],
    )


def _arrival(event: Event, values: dict[str, object]) -> Text:
    if event["pokemon"]["slot"] == 0:
        return filled(HAPPENINGS["switch"], **values)
    return _("{pokemon} comes to the Bench.", **values)


def _damage(event: Event, values: dict[str, object]) -> Text:
    parts = event.get("parts", [])
    if event["amount"]:
        outcome = _("{pokemon} takes {amount} damage", **values)
    else:
        outcome = _("{pokemon} takes no damage", **values)
    if len(parts) < 2:
        return Listed([outcome, "."], "")
    terms = Listed([_term(part, values["part"]) for part in parts], " ")
    return _("{outcome}: {terms}.", outcome=outcome, terms=terms)


def _term(part: Event, attack: object) -> Text:
    step, change = part["step"], part["change"]
    cause = card_name(part["source"]) if part["source"] else attack
    if step == "weakness":
        cause = _("Weakness")
    elif step == "resistance":
        cause = _("Resistance")
    elif step == "prevented":
        cause = _("prevented by {card}", card=cause)
    sign = "" if step == "base" else "+ " if change > 0 else "− "
    return Listed([sign, abs(change), " (", cause, ")"], "")


def _counters(event: Event) -> Text:
    return _.plural("{n} damage counter", "{n} damage counters", event.get("amount", 0))


def _counters_on(event: Event, values: dict[str, object]) -> Text:
    return _("{source} puts {counters} on {pokemon}.", counters=_counters(event), **values)


def _counters_off(event: Event, values: dict[str, object]) -> Text:
    return _("{source} takes {counters} off {pokemon}.", counters=_counters(event), **values)


def _suffer(event: Event, values: dict[str, object]) -> Text:
    return _("{pokemon} is {condition}: it gets {counters}.", counters=_counters(event), **values)


def _attack_failed(event: Event, values: dict[str, object]) -> Text:
    if "source" not in event:
        return _("The attack fails, because {pokemon} is Confused.", **values)
    return _("The attack fails, because of {card}.", card=card_name(event["source"]))


def _effect(event: Event, values: dict[str, object]) -> Text:
    if "pokemon" in event:
        return _("{source} leaves an effect on {pokemon}.", **values)
    return _("{source} leaves an effect in play.", **values)


def _knock_out(event: Event, values: dict[str, object]) -> Text:
    if not event["amount"]:
        return _("{pokemon} is Knocked Out! It gives no Prize card.", **values)
    return _.plural(
        "{pokemon} is Knocked Out! It gives {n} Prize card.",
        "{pokemon} is Knocked Out! It gives {n} Prize cards.",
        event["amount"],
        **values,
    )


COMPOSED = {
    "move": _move,
    "bench": _arrival,
    "turn_up": _arrival,
    "damage": _damage,
    "counters": _counters_on,
    "counters_off": _counters_off,
    "suffer": _suffer,
    "attack_failed": _attack_failed,
    "effect": _effect,
    "knock_out": _knock_out,
}


def lasting_line(
    source: str, name: str, what: Text, first: int, last: int | None, *, gained: bool = False
) -> Text:
    """An effect in force from turn `first` to turn `last`, or for as long as it is Active.

    An Ability that was `gained` lasts on the Bench too.
    """
    if last is None:
        when = _("while it stays in play") if gained else _("while it stays Active")
    elif first == last:
        when = _("during turn {turn}", turn=last)
    else:
        when = _("until the end of turn {turn}", turn=last)
    return _("{source}, {when}: “{what}”", source=asker(source, name), when=when, what=what)
