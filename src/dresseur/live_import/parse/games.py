"""Which of a log's sentences make each game, and who exported it."""

from __future__ import annotations

from itertools import pairwise
from typing import Final

from dresseur.i18n.messages import Domain
from dresseur.live_import.log import LogError
from dresseur.live_import.parse.sentences import Sentence, count_of

_ = Domain("live")

SEVERAL_GAMES: Final = _("This text holds several games. Import them one at a time.")
ENDINGS: Final = ("won", "tie", "tiebreak")
ALWAYS_MOVES: Final = ("play", "stadium", "retreat", "end")
MOVES_UNLESS_INDENTED: Final = ("bench", "attach", "evolve")
_MOST_GAMES: Final = 3
# Live may finish a move after the winner's line, but a new one belongs to a remark.
_MOVES: Final = (*ALWAYS_MOVES, *MOVES_UNLESS_INDENTED, "strike")


def games_of(sentences: list[Sentence]) -> list[list[Sentence]]:
    """A game, then its tie-breaks, without what the player wrote before and after."""
    deals = [place for place, sentence in enumerate(sentences) if sentence.kind == "deal"] or [0]
    headings = [place for place in range(deals[0]) if sentences[place].kind == "set_up"]
    start = max(headings, default=deals[0])
    games: list[list[Sentence]] = [[]]
    begun, ending = False, ""
    has_remark = is_past = False
    for place, sentence in enumerate(sentences):
        kind = sentence.kind
        if place < start and kind not in ("first", "second"):
            continue
        if begun and (kind == "deal" or (kind == "set_up" and ending and place < deals[-1])):
            if ending != "tie" or len(games) == _MOST_GAMES:
                raise LogError(SEVERAL_GAMES)
            games.append([])
            begun, ending = False, ""
        has_remark |= ending == "won" and kind == "unread"
        is_past |= has_remark and kind in _MOVES and not sentence.indented
        if not is_past and (kind not in ("unread", "unknown") or (games[-1] and not ending)):
            games[-1].append(sentence)
        begun |= kind == "turn"
        if kind in ENDINGS:
            ending = "won" if kind == "won" else "tie"
    return games


def exporter_of(game: list[Sentence]) -> str | None:
    """The first player whose hidden cards the log names."""
    dealt = None
    for before, sentence in pairwise(game):
        dealt = before.holes["p"] if before.kind == "deal" else dealt
        if before.kind == "opening" and sentence.kind == "list":
            return dealt
        if before.kind == "turn" and sentence.kind == "hand" and count_of(sentence) is None:
            return sentence.holes["p"]
    return None
