"""Plays the moves that a lesson or a puzzle writes down."""

from typing import Final

from dresseur import AmbiguousMoveError, Game, IllegalMoveError
from dresseur.api.game import state_of
from dresseur.api.move_text import index_of, refusal_of
from dresseur.api.positions.fields import PlacedValue
from dresseur.i18n.messages import Domain, Listed, Text
from dresseur.tutorial.exercise import ScriptedMove

_ = Domain("learn")

MOST_MOVES: Final = 200


class Script:
    """`moves` are those played so far in `game`, and `inserted` the places of those put first."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self.moves: list[ScriptedMove] = []
        self.inserted: set[int] = set()
        self._postponed: PlacedValue | None = None

    def play(self, written: PlacedValue) -> None:
        for move in written.items():
            if self._postponed is None and _is_early_promotion(self._game, move.text()):
                self._postponed = move
                continue
            self._make(move)
            self._catch_up()

    def finish(self) -> None:
        """A script that ends on an early promotion gets the one that must come before it."""
        if self._postponed is not None:
            self._choose(0)
            self._catch_up()

    def _catch_up(self) -> None:
        if self._postponed is not None:
            self.inserted.add(len(self.moves) - 1)
            self._make(self._postponed)
            self._postponed = None

    def _make(self, move: PlacedValue) -> None:
        game = self._game
        if game.over:
            raise move.error(_("the game is already over"))
        if len(self.moves) == MOST_MOVES:
            raise move.error(_("a file has at most {n} moves", n=MOST_MOVES))
        choice = _choice_of(game, move.text())
        if choice is None:
            raise move.error(_why_not(game, move.text()))
        self._choose(choice)

    def _choose(self, choice: int) -> None:
        decision = self._game.decision
        self.moves.append(ScriptedMove(decision.seat, choice, decision.options[choice].verb))
        self._game.choose(choice)


def _choice_of(game: Game, move: str) -> int | None:
    try:
        return index_of(state_of(game), move)
    except (IllegalMoveError, AmbiguousMoveError):
        return None


def _is_early_promotion(game: Game, move: str) -> bool:
    """Release 0.1.0 did not follow R73's order, so its files may swap two promotions."""
    if not _awaits_promotion(game) or _choice_of(game, move) is not None:
        return False
    later = game.clone()
    later.choose(0)
    return _awaits_promotion(later) and _choice_of(later, move) is not None


def _awaits_promotion(game: Game) -> bool:
    return not game.over and state_of(game).purpose == "promote"


def _why_not(game: Game, move: str) -> Text:
    decision, refusal = game.decision, refusal_of(state_of(game), move)
    if refusal is None:
        cause = _("“{move}” fits several moves.", move=move[:80])
    elif refusal.move.verb:
        cause = _("the rules refuse “{move}”. {reason}", move=move[:80], reason=refusal.message())
    else:
        cause = _("“{move}” is not on offer.", move=move[:80])
    offer = _(
        "Player {player} is to play, and may: {moves}",
        player="ab"[decision.seat],
        moves=", ".join(map(str, decision.options)),
    )
    return Listed([cause, offer], " ")
