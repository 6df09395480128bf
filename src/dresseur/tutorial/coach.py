"""Notices the rules that come up in a game, from its events and from what is on offer."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any, Final

from dresseur import Card, Game
from dresseur.bots import make_bot, move
from dresseur.i18n.messages import Domain

_ = Domain("learn")

Json = Mapping[str, Any]

CONDITIONS: Final = {
    "asleep": _(
        "Asleep: no attack and no retreat. Flip a coin at each Checkup: on heads, it wakes up."
    ),
    "burned": _("Burned: 20 damage at each Checkup. Then flip a coin: on heads, it recovers."),
    "confused": _(
        "Confused: flip a coin to attack. On tails, the attack fails and it takes 30 damage."
    ),
    "paralyzed": _("Paralyzed: no attack and no retreat. It recovers after its owner's next turn."),
    "poisoned": _("Poisoned: 10 damage at each Checkup."),
}
NOTES: Final = {
    "basic": _("This game has the simple rules of the first lessons. The other rules come later."),
    "start": _(
        "A game starts with 7 cards drawn from a deck of 60. Touch a Basic Pokémon in your hand."
    ),
    "start_bench": _("You may put other Basic Pokémon on your Bench now."),
    "mulligan": _(
        "A hand with no Basic Pokémon is a mulligan: it is replaced, and the other player may "
        "draw a card."
    ),
    "turn": _(
        "Your turn! You have drawn a card. Touch a card with a yellow edge to play it, or end "
        "your turn."
    ),
    "help": _("Not sure? The light bulb suggests a move. The round arrow takes your move back."),
    "first_turn": _(
        "The player who goes first cannot attack or play a Supporter on their first turn."
    ),
    "bench": _(
        "Put your Basic Pokémon on your Bench. If you have no Pokémon left in play, you lose."
    ),
    "energy": _("Attach one Energy each turn: touch it, then touch a Pokémon. Attacks need it."),
    "evolve": _(
        "You can evolve! Touch the Evolution card, then its Pokémon. It keeps its Energy and "
        "damage."
    ),
    "Item": _("You can play an Item. Play as many as you like in a turn."),
    "Supporter": _("You can play a Supporter, but only one each turn."),
    "Tool": _("A Pokémon Tool stays on its Pokémon. Each Pokémon can hold one."),
    "Stadium": _("A Stadium works for both players, until another one replaces it."),
    "ability": _("You can use an Ability: touch its Pokémon. Most do not end your turn."),
    "attack": _(
        "You can attack: touch your Active Pokémon. Do it last, because it ends your turn."
    ),
    "retreat": _(
        "Your Active Pokémon can retreat to the Bench, once a turn. Discard Energy to pay its "
        "Retreat Cost."
    ),
    "weakness": _(
        "Weakness! That Pokémon fears the attacker's type, which normally doubles the damage."
    ),
    "resistance": _(
        "Resistance! That Pokémon resists the attacker's type, so it took 30 less damage."
    ),
    "knock_out": _(
        "At 0 HP, a Pokémon is Knocked Out. If a player loses one, the other takes a Prize card."
    ),
    "ex": _("A Pokémon ex gives 2 Prize cards when it is Knocked Out. A Mega Evolution gives 3."),
    "v": _("A Pokémon V or VSTAR gives 2 Prize cards when it is Knocked Out. A VMAX gives 3."),
    "pick": _("Cards are offered below. Touch one with a yellow edge to choose it."),
    "promote": _("Your Active Spot is empty. Touch a Benched Pokémon to send it there."),
    "last_prize": _("Only one Prize card left! One more Knock Out and you win."),
    "thin_deck": _(
        "Your deck is almost empty. If you cannot draw when your turn starts, you lose."
    ),
    **CONDITIONS,
}
_PURPOSES: Final = {"start_active": "start", "start_bench": "start_bench", "promote": "promote"}
_THIN_DECK: Final = 5


def happened(events: Iterable[Json]) -> list[str]:
    """The keys of NOTES that explain these events."""
    return list(dict.fromkeys(key for event in events for key in _in_event(event)))


def possible(decision: Json | None, view: Json, has_help: bool = False) -> list[str]:
    """The keys of NOTES that bear on a decision, as the table receives it."""
    return list(_in_decision(decision, view, has_help)) if decision else []


def hasty(decision: Json | None, game: Game) -> list[int]:
    """The attacks that would leave the turn's Energy unattached, but for those that win."""
    options = decision["options"] if decision and decision["kind"] == "main" else []
    if not any(_topic(option) == "energy" for option in options):
        return []
    attacks = (index for index, option in enumerate(options) if option["verb"] == "attack")
    return [index for index in attacks if not _wins(game, index)]


def _wins(game: Game, attack: int) -> bool:
    """Played out on a re-dealt copy, so that the coach's silence tells nothing that is hidden."""
    seat = game.decision.seat
    copy, bot = game.redeal(seat, 0), make_bot("greedy", 0)
    copy.choose(attack)
    while not copy.over and copy.turn == game.turn:
        copy.choose(move(bot, copy))
    return copy.result is not None and copy.result.winner == seat


def _in_event(event: Json) -> Iterator[str]:
    kind = event["kind"]
    if kind in ("mulligan", "knock_out"):
        yield kind
    if kind == "knock_out" and event["amount"] > 1:
        facts = Card.find(event["pokemon"]["card"]).facts
        if facts.prizes > 1:
            yield "v" if facts.rule_box.startswith("V") else "ex"
    if kind == "condition":
        yield event["detail"]
    if kind == "play" and Card.find(event["cards"][0]).facts.kind == "Stadium":
        yield "Stadium"
    yield from (
        p["step"] for p in event.get("parts", ()) if p["step"] in ("weakness", "resistance")
    )


def _in_decision(decision: Json, view: Json, has_help: bool) -> Iterator[str]:
    if view["rules"] == "basic":
        yield "basic"
    if decision["purpose"] == "start_bench" and len(decision["options"]) == 1:
        return  # "Done" alone: the hand has no other Basic Pokémon
    if decision["purpose"] in _PURPOSES:
        yield _PURPOSES[decision["purpose"]]
    elif any(option["verb"] == "card" for option in decision["options"]):
        yield "pick"
    if decision["kind"] != "main":
        return
    topics = {"turn", *map(_topic, decision["options"])}
    if any(refusal["reason"] == "first_turn_attack" for refusal in decision["refused"]):
        topics.add("first_turn")
    side = view["players"][decision["seat"]]
    if side["active"]["damage"] * 2 < side["active"]["hp"]:
        topics.discard("retreat")  # a beginner would take the note as advice
    if has_help:
        topics.add("help")
    if len(side["prizes"]) == 1:
        topics.add("last_prize")
    if side["deck_count"] <= _THIN_DECK:
        topics.add("thin_deck")
    yield from (key for key in NOTES if key in topics)


def _topic(option: Json) -> str:
    verb = option["verb"]
    if verb in ("play", "attach"):
        kind = Card.find(option["card"]).facts.kind
        return "bench" if kind == "Pokemon" else "energy" if kind.endswith("Energy") else kind
    return "ability" if verb == "use" and option["slot"] is not None else str(verb)
