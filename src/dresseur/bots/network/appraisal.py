"""What greedy makes of each option. It reads effect trees, so it speaks for any card."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from dresseur.bots.heuristics import greedy
from dresseur.bots.heuristics.worth import WIN
from dresseur.encoding.rows import Layout, flag, put
from dresseur.engine import options as o
from dresseur.engine.state import State

STAGE: Final = 10_000  # between most of the stages of greedy's turn

APPRAISAL: Final = Layout([])
ADVISED: Final[i64] = APPRAISAL.figure("advised")
BEST_OF_VERB: Final[i64] = APPRAISAL.figure("best_of_its_verb")
BEST_OF_CARD: Final[i64] = APPRAISAL.figure("best_of_its_card")
RANK: Final[i64] = APPRAISAL.figures("among_the_best", ["two", "three"])
REJECTED: Final[i64] = APPRAISAL.figure("rejected")
STAGES_LEFT: Final[i64] = APPRAISAL.figures("stages_left", ["after_it", "after_the_advice"], 4)
ADVICE_IS_LAST: Final[i64] = APPRAISAL.figure("advice_is_to_finish")
GAIN: Final[i64] = APPRAISAL.figure("gain", 4)
LOSS: Final[i64] = APPRAISAL.figure("loss", 4)
BEHIND_VERB: Final[i64] = APPRAISAL.figure("behind_its_verb", 4)
PRIZE_GAIN: Final[i64] = APPRAISAL.figure("gain_in_tens", 16)


def appraise(states: list[State]) -> bytearray:
    """A row for each option of each pending decision, end to end."""
    rows: list[bytearray] = []
    for state in states:
        values = greedy.option_values(state)
        advice: i64 = values.index(max(values))
        for index in range(len(values)):
            rows.append(_row(state, values, index, advice))
    return bytearray().join(rows)


def _row(state: State, values: list[int], index: i64, advice: i64) -> bytearray:
    row = APPRAISAL.new_row()
    value: i64 = values[index]
    best: i64 = values[advice]
    flag(row, ADVISED, index == advice)
    _standing(row, state, values, index)
    if state.purpose == "main":
        flag(row, ADVICE_IS_LAST, best < STAGE)
        put(row, STAGES_LEFT, value // STAGE)
        put(row, STAGES_LEFT + 1, best // STAGE)
        if value == greedy.NOT_WORTH_IT:
            row[REJECTED] = 1
            return row
        value = _without_stage(value)
    else:
        flag(row, ADVICE_IS_LAST, state.options[advice] == o.DONE)
    put(row, GAIN, _doublings(value))
    put(row, LOSS, _doublings(-value))
    put(row, PRIZE_GAIN, value // 10)
    return row


def _standing(row: bytearray, state: State, values: list[int], index: i64) -> None:
    code: i64 = state.options[index]
    value: i64 = values[index]
    ahead: i64 = 0
    verb_lead: i64 = 0
    best_of_card = True
    for other in range(len(values)):
        lead: i64 = values[other]
        lead -= value
        if lead > 0:
            ahead += 1
            rival: i64 = state.options[other]
            if o.verb_of(rival) == o.verb_of(code):
                verb_lead = lead if lead > verb_lead else verb_lead
                best_of_card = best_of_card and o.card_of(rival) != o.card_of(code)
    flag(row, BEST_OF_VERB, verb_lead == 0)
    flag(row, BEST_OF_CARD, best_of_card)
    flag(row, RANK, ahead < 2)
    flag(row, RANK + 1, ahead < 3)
    put(row, BEHIND_VERB, _doublings(verb_lead))


def _without_stage(value: i64) -> i64:
    if greedy.ATTACHING_LATE < value <= greedy.ATTACHING_LATE + WIN:
        return value - greedy.ATTACHING_LATE
    return value if value < STAGE else value % STAGE


def _doublings(points: i64) -> i64:
    """On a scale of logarithms, up to about a win's worth."""
    count: i64 = 0
    while points > 0 and count < 12:
        points //= 2
        count += 1
    return count
