"""Looks, depth first, for choices that make the engine tell the same story as the log."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import chain
from typing import Final, NamedTuple

from dresseur.engine import options as o
from dresseur.engine import terms as t
from dresseur.engine.state import State
from dresseur.i18n.messages import Domain
from dresseur.live_import.log import Fact, Log, LoggedEnd, LoggedMove, LogProblem
from dresseur.live_import.solve import answers, running
from dresseur.live_import.solve.attempt import Attempt
from dresseur.live_import.solve.matching import (
    NOT_IN_THE_ENGINE,
    Matcher,
    owed,
    this_turn,
    told_with,
)
from dresseur.live_import.solve.opening import openings
from dresseur.live_import.solve.prints import Key, Prints

_ = Domain("live")

# Effort is counted in instructions of the engine, so a log gets the same verdict on any machine.
_EFFORT: Final = 150_000
_EFFORT_AFTER_A_PROBLEM: Final = 30_000
# How long to go on without getting further: with another print, at first, and as a last resort.
_TRIAL: Final = 1_500
_FIRST: Final = 6_000
_LAST: Final = 30_000
_MOST_PROBLEMS: Final = 10
_UNTOLD_FLIPS: Final = 8

OTHER_RESULT: Final = _("By the rules, the game does not end this way.")


class Furthest(NamedTuple):
    """How far a search got. With a problem, the attempt stands just past it."""

    attempt: Attempt
    problem: LogProblem | None
    progress: tuple[int, int]


def ends_as_told(state: State, ending: LoggedEnd) -> bool:
    if not state.over:
        return ending.conceded
    if ending.winner is None:
        return state.winner == t.NOWHERE
    loser = ending.winner ^ 1
    holds = {
        "prizes": not state.side(ending.winner).prize_order,
        "no_pokemon": not state.places_of(loser),
        "deck_out": not state.side(loser).order,
    }
    return state.winner == ending.winner and (ending.conceded or any(map(holds.get, ending.ways)))


def follow(log: Log, prints: Prints) -> tuple[Attempt, list[LogProblem]]:
    """After a problem it goes on as the rules have it, so that the rest can still be watched."""
    search = _Search(log, prints)
    outcome = search.furthest_run(_FIRST, _LAST)
    search.effort = _EFFORT_AFTER_A_PROBLEM
    while outcome.problem is not None and len(search.excused) < _MOST_PROBLEMS:
        search.excused.append(outcome.problem)
        if outcome.attempt.state.over or search.effort <= 0:
            break
        further = search.furthest_run(_TRIAL, 0)
        if further.progress < outcome.progress or further.problem in search.excused:
            break
        outcome = further
    return outcome.attempt, search.excused


class _Search:
    def __init__(self, log: Log, prints: Prints) -> None:
        self.log = log
        self.prints = prints
        self.effort = _EFFORT
        self.excused: list[LogProblem] = []
        self.best: Furthest | None = None
        self.idle = 0
        self.furthest = -1
        self.met: set[tuple[object, ...]] = set()
        self.untold_flips: set[int] = set()  # the moves that have some
        self.may_lack_a_line: set[int] = set()  # the moves where that would have helped
        self.lacks_a_line: set[int] = set()

    def furthest_run(self, first: int, last: int) -> Furthest:
        prints = self.prints
        best = self.run(openings(self.log, prints), first)
        while best.problem is not None and best.problem.blame == "rules" and self.effort > 0:
            better = self._with_a_line_left_out(best)
            better = better or self._with_other_prints(best, keep=max(last, _FIRST))
            if better is None and not last:
                break
            if better is None:
                better = self.run(openings(self.log, prints), last)
                if better.progress <= best.progress:
                    break
            best = better
        return best

    def _with_a_line_left_out(self, stuck: Furthest) -> Furthest | None:
        """Supposed only where the search is stuck, since silence also tells twins apart."""
        move = stuck.attempt.move
        if move not in self.may_lack_a_line - self.lacks_a_line:
            return None
        self.lacks_a_line.add(move)
        outcome = self.run(openings(self.log, self.prints), _FIRST)
        return outcome if outcome.progress > stuck.progress else None

    def _with_other_prints(self, stuck: Furthest, keep: int) -> Furthest | None:
        prints, kept = self.prints, self.prints.settled
        for key in self._suspects(stuck.attempt):
            for reading in prints.readings(key):
                if reading != (kept.get(key) or prints.asked[key]) and self.effort > keep:
                    prints.settled = {**kept, key: reading}
                    outcome = self.run(openings(self.log, prints), _TRIAL)
                    if outcome.progress > stuck.progress:
                        return outcome
        prints.settled = kept
        return None

    def _suspects(self, attempt: Attempt) -> list[Key]:
        """The names of the move that failed, then those of the other Pokémon in play."""
        move, state = self.log.moves[attempt.move], attempt.state
        facts = [move.head, *move.facts] if move.head else move.facts
        cited = {mention for fact in facts for mention in (fact.pokemon, fact.card)}
        in_play = {(pokemon.seat, pokemon.card.name) for pokemon in state.in_play(state.present)}
        keys = [key for key in self.prints.asked if len(key[1].numbers) > 1]
        near = [key for key in keys if key[1] in cited]
        return near + [key for key in keys if key not in near and (key[0], key[1].name) in in_play]

    def run(self, starts: Iterator[Attempt], patience: int) -> Furthest:
        self.best, self.idle, self.furthest = None, 0, -1
        self.met = set()
        stack = [starts]
        while stack and (self.best is None or (self.idle < patience and self.effort > 0)):
            attempt = next(stack[-1], None)
            if attempt is None:
                stack.pop()
            elif self._is_done(attempt):
                return Furthest(attempt, None, (len(self.log.moves), 0))
            else:
                stack.append(self._next(attempt))
        assert self.best is not None
        return self.best

    def _is_done(self, attempt: Attempt) -> bool:
        log, state = self.log, attempt.state
        at_rest = state.waiting or state.over
        if not (at_rest and log.is_last(attempt.move)) or owed(attempt.facts):
            return False
        return log.ending is None or ends_as_told(state, log.ending)

    def _fail(self, attempt: Attempt, problem: LogProblem, unmet: int) -> Iterator[Attempt]:
        """The attempt, which stands past the problem, goes on only if that is already known."""
        if problem in self.excused and not attempt.state.over:
            return iter([attempt])
        progress = (attempt.move, -unmet)
        if self.best is None or progress > self.best.progress:
            self.best = Furthest(attempt, problem, progress)
        return iter(())

    def _next(self, attempt: Attempt) -> Iterator[Attempt]:
        state = attempt.state
        self.effort -= 1
        self.idle += 1
        if attempt.move < 0:
            return self._with_coins(attempt, 0)
        if state.over:
            return self._fail(attempt, self._after_the_end(attempt), len(attempt.facts))
        if not state.waiting:
            return self._run_on(attempt)
        if state.purpose != "main":
            return self._answer(attempt)
        return self._main(attempt)

    def _after_the_end(self, attempt: Attempt) -> LogProblem:
        later = [move.head for move in self.log.moves[attempt.move + 1 :] if move.head]
        if left := owed(attempt.facts) or later:
            return LogProblem(left[0].line, _("By the rules, the game is already over."))
        assert self.log.ending is not None
        return LogProblem(self.log.ending.line, OTHER_RESULT)

    def _answer(self, attempt: Attempt) -> Iterator[Attempt]:
        stuck = True
        for fork in answers.answers(attempt, self.log, self.prints):
            stuck = False
            yield fork
        if stuck:
            problem = LogProblem(attempt.line, _("The rules do not allow the choice made here."))
            yield from self._fail(
                answers.choose(attempt, attempt.state.options[0]), problem, len(attempt.facts)
            )

    def _main(self, attempt: Attempt) -> Iterator[Attempt]:
        left = owed(attempt.facts)
        if this_turn(left) and self._is_new(attempt):
            yield from self._explain(attempt, this_turn(left))
        if left and this_turn(left) == left:
            past = attempt.fork()
            past.facts = []
            yield from self._fail(past, LogProblem(left[0].line, NOT_IN_THE_ENGINE), len(left))
        elif left:  # Live does not always say that a player ended their turn
            yield answers.choose(attempt, o.END)
        elif self.log.is_last(attempt.move):
            yield from self._finish(attempt)
        else:
            attempt.facts = []
            answers.end_trials(attempt)
            if self._is_new(attempt):
                yield from self._start_move(attempt, attempt.move + 1)

    def _explain(self, attempt: Attempt, left: list[Fact]) -> Iterator[Attempt]:
        """Lines that the move does not account for may come from a use that Live left out."""
        move = self.log.moves[attempt.move]
        repeats = answers.repeats(attempt, move.head)
        for code in repeats:
            yield answers.choose(attempt, code)
        whole = told_with(left[0], left) == told_with(left[0], move.facts)
        if not whole or attempt.untold == len(attempt.facts):
            return
        self.may_lack_a_line.add(attempt.move)
        if attempt.move in self.lacks_a_line:
            for ready in answers.hands_for(attempt, LoggedMove(Fact("use", 0), left), self.prints):
                for code in answers.untold_moves(ready, (o.USE,)):
                    if code not in repeats:
                        fork = answers.choose(ready, code)
                        fork.untold = len(attempt.facts)
                        yield fork

    def _finish(self, attempt: Attempt) -> Iterator[Attempt]:
        """The move that ended the game may be missing from the log."""
        assert self.log.ending is not None
        if attempt.untold == 0:
            return
        for code in answers.untold_moves(attempt, (o.ATTACK, o.USE, o.END)):
            fork = answers.choose(attempt, code)
            fork.untold = 0
            yield fork
        past = attempt.fork()
        past.state.over = True
        yield from self._fail(past, LogProblem(self.log.ending.line, OTHER_RESULT), -1)

    def _is_new(self, attempt: Attempt) -> bool:
        count = len(self.met)
        self.met.add(attempt.likeness())
        return len(self.met) > count

    def _start_move(self, attempt: Attempt, number: int) -> Iterator[Attempt]:
        move = self.log.moves[number]
        assert move.head is not None
        if number > self.furthest:
            self.furthest, self.idle = number, 0
        for side in (attempt.state.a, attempt.state.b):  # any unseen card may be the one played
            attempt.mix(side.seat, side.hand & ~attempt.named[side.seat])
        hands = answers.hands_for(attempt, move, self.prints)
        if self.log.is_last(number) and move.head.kind == "use" and not move.facts:
            hands = chain(hands, answers.hands_with_energy(attempt, move.head, self.prints))
        for ready in hands:
            codes = answers.main_options(ready, move.head)
            for code in codes:
                yield from self._with_coins(answers.choose(ready, code, number), number)
            if not codes:
                past = attempt.fork()
                past.move, past.line = number, move.head.line
                past.facts = move.facts[len(this_turn(move.facts)) :]
                problem = answers.why_refused(ready, move.head)
                yield from self._fail(past, problem, len(move.facts) + _MOST_PROBLEMS)

    def _with_coins(self, attempt: Attempt, number: int) -> Iterator[Attempt]:
        move = self.log.moves[number]
        attempt.move, attempt.facts, attempt.untold = number, move.facts, -1
        attempt.line = (move.head or move.facts[0]).line
        told = "".join(fact.name[0].upper() for fact in move.facts if fact.kind == "coin")
        for side in "HT":
            if side == "H" or number in self.untold_flips:
                fork = attempt.fork()
                fork.state.coin_script = told + side * _UNTOLD_FLIPS
                yield fork

    def _run_on(self, attempt: Attempt) -> Iterator[Attempt]:
        if running.picks_at_random(attempt.state):
            for fork in running.with_other_luck(attempt):
                yield from self._run_one(fork)
        else:
            yield from self._run_one(attempt)

    def _run_one(self, attempt: Attempt) -> Iterator[Attempt]:
        matcher = Matcher(self.log, attempt.move, attempt.facts)
        forks = running.run_one(attempt, matcher, self.prints)
        if matcher.guessed_coin:
            self.untold_flips.add(attempt.move)
        if matcher.left_out and attempt.move not in self.lacks_a_line:
            self.may_lack_a_line.add(attempt.move)
            matcher.problems += matcher.left_out
        if matcher.problems:
            yield from self._fail(
                attempt, matcher.problems[0], len(attempt.facts) + len(matcher.problems)
            )
        else:
            yield from forks
