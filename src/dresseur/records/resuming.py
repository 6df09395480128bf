"""Playing on from a record, as far as its moves still fit the rules."""

import logging
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from typing import Any, Final

from msgspec.structs import replace

from dresseur import Game
from dresseur.api.game import state_of
from dresseur.api.history import DECLINED
from dresseur.cards.facts import by_print
from dresseur.i18n.messages import Domain
from dresseur.records.playback import frames, last_view
from dresseur.records.record import CONCEDE, Json, Record, RecordedMove, RecordError, Step
from dresseur.records.recording import UNASKED, Mark, Recording, make, mark_of

_ = Domain("records")
logger = logging.getLogger(__name__)

OUTDATED: Final = _("A card or a rule has been corrected since this game was played.")


def resume(record: Record, step: int | None = None) -> Recording:
    """The game as it stood at `step`, by default the last. Raises RecordError if it cannot."""
    steps = record.steps if step is None else record.steps[: step + 1]
    walked = list(_walk(replace(record, steps=steps)))
    if record.start is None or len(walked) < len(steps):
        raise RecordError(OUTDATED)
    game = walked[-1][0]
    if not all(_alike(game.view(seat), last_view(steps, seat)) for seat in record.seats):
        raise RecordError(OUTDATED)
    recording = Recording(record.start)
    recording.adopt(game, steps, [mark for _game, mark in walked])
    return recording


def playable_until(record: Record) -> int | None:
    """The last step up to which today's engine makes the same game, or None."""
    last = None
    shown = zip(*(frames(record.steps, seat) for seat in (None, *record.seats)), strict=True)
    # Mulligans now come at other moments, so the two games only meet once the hands are kept.
    kept = max((n for n, step in enumerate(record.steps) if _judges_hand(step)), default=0)
    try:
        for (game, _mark), (public, *private) in zip(_walk(record), shown, strict=False):
            seen = zip(record.seats, private, strict=True)
            if all(_alike(game.view(seat), frame.view) for seat, frame in seen):
                last = public.step
            elif public.step >= kept:
                return last
    except Exception:  # a fault of the engine must not keep a game from being watched
        logger.exception("The engine failed after step %s of a record", last)
    return last


def _walk(record: Record) -> Iterator[tuple[Game, Mark]]:
    """One game, after each step in turn, until a move is not on offer."""
    game = None
    with suppress(LookupError, ValueError):
        game = record.start.game() if record.start else None
    if game is None:
        return
    yield game, mark_of(record.steps[0], 0, game)
    given_up = _hands_given_up(record.steps[0].events)
    for step in record.steps[1:]:
        if not game.turn:
            given_up += _hands_given_up(step.events)
        if _judges_hand(step):
            choice: int | None = _mulligan_if_due(game, step.seat, given_up[step.seat])
        else:
            choice = _choice(game, step)
        if choice is None or step.move is None:
            return
        make(game, step.seat, step.move.purpose, choice)
        yield game, mark_of(step, choice, game)


def _judges_hand(step: Step) -> bool:
    """Release 0.1.0 asked about each opening hand of a list that can start with no Basic."""
    return step.move is not None and step.move.purpose == "keep_hand"


def _mulligan_if_due(game: Game, seat: int | None, recorded: int) -> int:
    """`done`, which now gives up a hand, if the seat has given up fewer than were recorded."""
    if game.over or (game.decision.seat, game.decision.purpose) != (seat, "start_active"):
        return UNASKED
    made = _hands_given_up(game.events(None))[seat]
    options = game.decision.options
    return len(options) - 1 if made < recorded and options[-1].verb == "done" else UNASKED


def _hands_given_up(events: list[Json]) -> Counter[int | None]:
    return Counter(event["seat"] for event in events if event["kind"] == "no_basic")


def _choice(game: Game, step: Step) -> int | None:
    move = step.move
    if game.over or move is None or step.seat is None:
        return None
    if move.purpose == CONCEDE:
        return 0
    decision = game.decision
    if decision.seat != step.seat:
        return None
    if move.verb == "done" and decision.purpose == "main":
        return UNASKED
    move = replace(move, card=move.card and _today(move.card))
    offered = [RecordedMove.of(decision.purpose, option) for option in decision.options]
    if move not in offered and move.verb == "trigger":  # whose number is only a place in a queue
        offered = [replace(option, number=move.number) for option in offered]
    if move in offered:
        return offered.index(move)
    return DECLINED if move.verb == "done" and _picks_in_secret(game) else None


def _picks_in_secret(game: Game) -> bool:
    """Release 0.1.0 let more such picks find nothing. Each card copes, as it may find none."""
    return state_of(game).shown != 0 and game.decision.options[0].verb == "card"


def _today(card_id: str) -> str:
    """The print that names a card now. A record may name it by any other."""
    try:
        return by_print(card_id).prints[0]
    except LookupError:
        return card_id


def _cards(ids: list[str]) -> list[str]:
    return sorted(map(_today, ids))


def _alike(view: Json, recorded: Json) -> bool:
    return _substance(view) == _substance(recorded)


def _substance(view: Json) -> list[Any]:
    """Where the cards are. A release may show more, or otherwise, and the game is the same."""
    facts = [view["turn"], view["stadium"] and _today(view["stadium"]["card"])]
    facts += [view["decision"] and view["decision"]["seat"]]
    facts += [view["result"] and [view["result"]["winner"]]]
    for side in view["players"]:
        facts += [side["hand_count"], side["deck_count"], len(side["prizes"])]
        facts += [_cards(side["discard"]), _cards(side.get("lost_zone", []))]
        facts += [_cards(side["hand"])] if side is view["players"][view["seat"]] else []
        facts += [
            p and (_today(p["card"]), p["damage"], _cards(p["attached"]), sorted(p["conditions"]))
            for p in (side["active"], *side["bench"])
        ]
    return facts
