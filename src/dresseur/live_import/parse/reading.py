"""Reads a log's sentences into games, and those into moves with the facts that followed each."""

from __future__ import annotations

from typing import Final

from dresseur.engine.rules import FULL_RULES, SUDDEN_DEATH_RULES
from dresseur.i18n.messages import Domain, Text
from dresseur.live_import.log import Fact, Log, LogError, LoggedEnd, LoggedMove, LogProblem
from dresseur.live_import.parse import habits, naming
from dresseur.live_import.parse.games import (
    ALWAYS_MOVES,
    ENDINGS,
    MOVES_UNLESS_INDENTED,
    SEVERAL_GAMES,
    exporter_of,
    games_of,
)
from dresseur.live_import.parse.gaps import gaps_of
from dresseur.live_import.parse.phrases import Language
from dresseur.live_import.parse.sentences import Cutter, Sentence, count_of, is_unnamed
from dresseur.live_import.parse.source import lines_of
from dresseur.live_import.parse.starts import language_and_players, log_starts
from dresseur.records.record import Blame

_ = Domain("live")

_SET_UP: Final = ("set_up", "first", "second", "deal", "opening", "mulligan", "mulligans")
# What these tell may be left unchecked, but the Pokémon that they name must be there.
_ONLY_CITED: Final = ("use", "strike", "prevented", "placed", "lead", "swapped")
_CONDITIONS: Final = ("asleep", "burned", "confused", "paralyzed", "poisoned")
# Live goes on moving cards once the game is over, which the rules do not.
_MOVES_CARDS: Final = ("attach", "bench", "deck", "discard", "hand", "lost", "prize", "active")


def read_logs(data: bytes | str) -> list[Log]:
    """A game, then its tie-breaks. Raises LogError; lesser faults are in each one's `problems`."""
    lines = lines_of(data)
    if len({start.word for start in log_starts(lines)} - {""}) > 1:
        raise LogError(SEVERAL_GAMES)
    language, (one, other) = language_and_players(lines)
    first, *tiebreaks = games_of(Cutter(language, (one, other)).sentences(lines))
    exporter = exporter_of(first)
    players = (other, one) if exporter == other else (one, other)
    played = [game for game in tiebreaks if any(sentence.kind == "turn" for sentence in game)]
    games = [(first, FULL_RULES), *((game, SUDDEN_DEATH_RULES) for game in played)]
    return [
        _Reader(Log(players, lines, rules), language, exporter is not None).read(game)
        for game, rules in games
    ]


class _Reader:
    def __init__(self, log: Log, language: Language, knows_exporter: bool) -> None:
        self.log = log
        self.language = language
        self.knows_exporter = knows_exporter
        self.unknown: dict[str, int] = {}  # names that no card has, with their first line
        self.last_seat = 0
        self.acting: int | None = None  # the player whose turn it is, until they attack or end it
        self.turns = 0
        self.decided = False  # whether a line said who starts
        self.counted: list[Fact] = []  # ends with hidden cards, which the next sentence may list
        self.count = 0
        self.mulligans: dict[int, Fact] = {}  # by seat, the last line that counts them

    def read(self, sentences: list[Sentence]) -> Log:
        for place, sentence in enumerate(sentences):
            count, self.count = self.count, 0
            may_be_cut = sentence is sentences[-1] and self.log.ending is None
            for name in sentence.names[: -1 if may_be_cut else None]:
                if not is_unnamed(name) and naming.mention(name) is None:
                    self.unknown.setdefault(name, sentence.line)
            if sentence.kind == "list":
                self._name_cards(sentence, count)
            elif sentence.kind == "unread":
                self._unread(sentence.line)
            elif sentence.kind != "unknown":
                self._note(self._fact(sentence)._replace(sentence=place), sentence)
        if self.unknown:
            raise LogError(naming.unknown_cards(self.unknown))
        for move in self.log.moves:
            habits.add_second_copy(move)
            habits.excuse_lower_stages(move)
        last_line = sentences[-1].line if sentences else 1
        self.log.problems += gaps_of(self.log, self.mulligans, last_line)
        return self.log

    def _problem(self, line: int, message: Text, blame: Blame = "text") -> None:
        self.log.problems.append(LogProblem(line, message, blame))

    def _unread(self, line: int) -> None:
        self._problem(line, _("This line is not understood."))

    def _name_cards(self, sentence: Sentence, count: int) -> None:
        if count and len(sentence.names) != count:
            self._problem(sentence.line, _("This line should list {n} cards.", n=count))
        for place, text in zip(range(-count, 0), sentence.names, strict=False):
            self.counted[place] = self.counted[place]._replace(
                card=naming.mention(text), line=sentence.line
            )

    def _fact(self, sentence: Sentence) -> Fact:
        holes = sentence.holes
        if "p" in holes:
            self.last_seat = self.log.players.index(holes["p"])
        number, name = holes.get("n", "0"), holes.get("name", "")
        card = naming.mention(holes.get("card") or holes.get("cards", ""))
        placed = sentence.kind in ("attach", "evolve") and {"active", "benched"} & holes.keys()
        return Fact(
            sentence.kind,
            sentence.line,
            self.last_seat if "p" in holes else None,
            card,
            naming.mention(holes.get("pokemon", "")),
            "active" in holes if placed else None,
            1 if number.isalpha() else int(number),
            "" if is_unnamed(name) or habits.lacks_french_name(card, name) else name,
            optional=self.log.ending is not None and sentence.kind in _MOVES_CARDS,
        )

    def _note(self, fact: Fact, sentence: Sentence) -> None:
        kind, log = fact.kind, self.log
        if kind in ENDINGS:
            log.ending = log.ending or self._ending(fact, sentence.holes.get("reason", ""))
        elif kind == "turn":
            self._begin_turn(fact)
        elif kind and not log.moves:
            self._note_set_up(fact, sentence)
        elif kind in _SET_UP:
            if log.ending is None:
                self._unread(fact.line)
        elif kind:
            self._note_play(fact, sentence)
        elif log.moves:
            self._cite(fact)

    def _ending(self, fact: Fact, reason: str) -> LoggedEnd:
        ways = frozenset(found.lastgroup or "" for found in self.language.ways.finditer(reason))
        quitter = self.language.quitter.search(reason)
        if quitter and self.knows_exporter and (fact.seat == 0) == bool(quitter["exporter"]):
            cause = _("The player who gives up cannot be the winner.")
            self._problem(fact.line, cause, "rules")
        return LoggedEnd(fact.line, fact.seat, fact.kind == "won" and not ways, ways)

    def _cite(self, fact: Fact) -> None:
        cards = (card for card in (fact.card, fact.pokemon) if card and habits.is_pokemon(card))
        self.log.moves[-1].cited += [fact._replace(card=card) for card in cards]

    def _begin_turn(self, fact: Fact) -> None:
        log = self.log
        if not log.moves:
            log.moves.append(LoggedMove(None))
            log.starter = log.starter if fact.seat is None or self.decided else fact.seat
        if log.ending is None:
            log.moves[-1].facts.append(fact)
            self.acting = log.starter ^ self.turns % 2
            self.turns += 1

    def _add_cards(self, facts: list[Fact], fact: Fact, sentence: Sentence) -> None:
        count = count_of(sentence)
        self.counted, self.count = facts, count or 0
        pooled = fact.pokemon is not None and self.count > 1
        facts += [fact._replace(pooled=pooled)] * (1 if count is None else count)

    def _note_set_up(self, fact: Fact, sentence: Sentence) -> None:
        opening = self.log.openings[self.last_seat]
        if fact.kind in ("deal", "opening") and fact.amount != FULL_RULES.opening_hand:
            cause = _("An opening hand has {n} cards.", n=FULL_RULES.opening_hand)
            self._problem(fact.line, cause, "rules")
        if fact.kind in ("first", "second"):
            self.log.starter, self.decided = self.last_seat ^ (fact.kind == "second"), True
        elif fact.kind == "opening" and not opening.hand:
            self._add_cards(opening.hand, fact, sentence)
        elif fact.kind == "mulligan":
            opening.mulligans.append([])
            self._add_cards(opening.mulligans[-1], fact, sentence)
        elif fact.kind == "hand":
            self._add_cards(opening.extra, fact, sentence)
        elif fact.kind == ("bench" if opening.pokemon else "lead") and fact.card:
            opening.pokemon.append(fact)
        elif fact.kind == "mulligans":
            self.mulligans[self.last_seat] = fact
        elif fact.kind not in ("set_up", "deal"):
            self._unread(fact.line)

    def _note_play(self, fact: Fact, sentence: Sentence) -> None:
        kind, moves = fact.kind, self.log.moves
        head = self._head(fact, sentence)
        if head is not None:
            moves.append(LoggedMove(head))
        elif kind == "hand" and moves[-1].facts and moves[-1].facts[-1].kind == "turn":
            self._note_first_draw(moves[-1].facts, fact)
        if kind in _ONLY_CITED:
            self._cite(fact)
        if kind in ("strike", "end"):
            self.acting = None
        if kind == "strike":
            target = self.log.players.index(sentence.holes["q"])
            moves[-1].facts.append(fact._replace(kind="damage", seat=target, card=None))
        elif kind == "chose":
            moves[-1].chosen += naming.english_names(fact.name)
        elif kind in ("total", "prevented"):
            moves[-1].asides.append(fact)
        elif kind not in ("use", *ALWAYS_MOVES):
            self._note_effect(moves[-1].facts, fact, sentence)

    def _note_first_draw(self, facts: list[Fact], draw: Fact) -> None:
        """Live credits a turn's draw rightly, even where the heading names nobody."""
        if facts[-1].seat not in (None, draw.seat):
            self._problem(draw.line, _("It is the other player's turn."), "rules")
            return
        facts[-1], self.acting = facts[-1]._replace(seat=draw.seat), draw.seat
        if not self.decided and self.turns == 1:
            self.log.starter = self.last_seat

    def _head(self, fact: Fact, sentence: Sentence) -> Fact | None:
        """The main decision that a sentence tells of, if it does."""
        kind = fact.kind
        if kind in ("retreat", "end"):
            return fact
        if fact.card is None or "card" not in sentence.holes:
            return None
        if kind in ("use", "strike") or (kind == "play" and not habits.is_from_hand(fact.card)):
            last = self.log.moves[-1].head
            if sentence.indented or habits.is_automatic(fact, last, self.acting):
                return None
            return fact._replace(kind="use", pokemon=None)
        if kind in ("play", "stadium"):
            return fact._replace(kind="play")
        return fact if kind in MOVES_UNLESS_INDENTED and not sentence.indented else None

    def _note_part(self, facts: list[Fact], part: Fact) -> None:
        hit = facts[-1] if facts else part
        if (hit.kind, hit.seat, hit.pokemon) != ("damage", part.seat, part.pokemon):
            cause = _("The Pokémon named here is not the one that has just taken damage.")
            self._problem(part.line, cause, "rules")
        elif part.kind == "weakness":
            facts[-1] = hit._replace(weakness=part.amount)
        else:
            facts[-1] = hit._replace(resistance=abs(part.amount))

    def _note_effect(self, facts: list[Fact], fact: Fact, sentence: Sentence) -> None:
        kind, holes = fact.kind, sentence.holes
        if kind in ("placed", "lead", "swapped"):
            put = fact._replace(kind="bench", pokemon=None, optional=True)
            self._add_cards(facts, put, sentence)
            facts += [put._replace(card=fact.pokemon)] * (kind == "swapped")
        elif "cards" in holes:
            self._add_cards(
                facts, fact._replace(optional=fact.optional or kind == "reveal"), sentence
            )
        elif kind in ("weakness", "resistance"):
            self._note_part(facts, fact)
        elif kind == "prizes_taken":
            facts += [fact] * min(fact.amount, FULL_RULES.deck_size)
        elif kind == "shift":
            facts.append(fact._replace(kind="counters_off", card=None, pokemon=fact.card))
            facts.append(fact._replace(kind="counters", card=None))
        elif kind == "coins":
            sides = ("heads", "tails") if "heads" in holes else ("tails", "heads")
            flips = range(min(fact.amount, FULL_RULES.deck_size))
            told = [sides[flip >= int(holes.get("landed", 1))] for flip in flips]
            facts += [fact._replace(kind="coin", amount=0, name=side) for side in sorted(told)]
        else:
            facts.append(fact._replace(name=next((c for c in _CONDITIONS if c in holes), "")))
