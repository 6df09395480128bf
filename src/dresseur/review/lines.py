"""A plan played to the end of the turn on a typical deal: its moves, and what comes of them."""

from __future__ import annotations

from collections import Counter
from typing import Final, NamedTuple

from dresseur.api.view import event_for, view_for
from dresseur.bots.network.network import Network
from dresseur.cards.facts import by_print
from dresseur.engine import options as o
from dresseur.engine import terms as t
from dresseur.engine.attack import ATTACK
from dresseur.engine.state import Event, State
from dresseur.i18n.messages import Text
from dresseur.records.patches import diff
from dresseur.records.record import Json, Step
from dresseur.review.dilemma import Deal, Dilemma, Move, Plan, is_barred
from dresseur.review.labels import MadeChoice, told
from dresseur.review.rollouts import Run, play

DEALS: Final = range(800, 816)
DEALS_FOR_ODDS: Final = range(816, 864)
COUNTER: Final = 10
GROWTH_EVENTS: Final = ("draw", "bench", "evolve")
GROWTHS: Final = (*GROWTH_EVENTS, "energy", "tool")
CHANCE_EVENTS: Final = frozenset(("coin", "draw", "look"))


class TurnOutcome(NamedTuple):
    """What a turn achieves. Cards are named by their prints."""

    wins: bool
    knocked_out: tuple[str, ...]
    prizes: int
    attack: tuple[str, str] | None  # the attacker, and the attack's name
    hit: tuple[str, int] | None  # the opposing Pokémon that took most damage, and how much
    loses: bool

    @property
    def gist(self) -> object:
        """All that a sentence tells of it."""
        if self.wins or self.loses:
            return self.wins, self.loses
        return (self.knocked_out, self.prizes) if self.knocked_out else self.hit or self.attack

    @property
    def worth(self) -> tuple[int, int, int, bool]:
        return (
            self.wins - self.loses,
            self.prizes,
            self.hit[1] if self.hit else 0,
            bool(self.attack),
        )


class Reply(NamedTuple):
    """How the opponent's next turn goes, as shares of the deals."""

    attacks: float
    wins: float
    knock_outs: dict[str, float]
    prizes: float  # their mean number


class ShownLine(NamedTuple):
    """`share` of the deals end in `outcome`. `steps` begin with the position, as a record's do."""

    moves: list[Text]
    plan: Plan
    opens_with_attack: bool
    outcome: TurnOutcome
    share: float
    growth: dict[str, float]  # the mean of each of GROWTHS
    shown_growth: Counter[str]  # on the deal of `steps`
    reply: Reply
    steps: list[Step]


class _Watched(Run):
    """A run that keeps each position of the seat's turn, and all events."""

    def __init__(self, deal: Deal, plan: Plan) -> None:
        super().__init__(deal, plan)
        self.log: list[Event] = []
        self.state.log = self.log
        self.last_turn = self.turn + (self.state.seat != self.seat or not self.turn)
        self.stills: list[tuple[State, int, int]] = []  # a position, its choice, the events so far
        self.end: tuple[State, int] | None = None
        stack = self.state.stack if self.state.chooser_is_attacking() else []
        declared = ((frame.source.id, frame.name) for frame in stack if frame.program is ATTACK)
        self.attack_under_way = next(declared, None)

    def answer(self, index: int) -> None:
        if self.end is None:
            self.stills.append((self.state.clone(), index, len(self.log)))
        super().answer(index)
        if self.end is None and (self.state.over or self.state.turn > self.last_turn):
            self.end = (self.state.clone(), len(self.log))

    def events(self, turn: int) -> list[Json]:
        return [
            event_for(event, self.seat) | {"serial": event.pokemon and event.pokemon.serial}
            for event in self.log
            if event.turn == turn
        ]

    def outcome(self) -> TurnOutcome:
        state = self.state
        last_to_win = self.last_turn + (state.reason == "deck_out")  # as the next one begins
        wins = state.is_won_by(self.seat) and state.turn <= last_to_win
        loses = state.is_won_by(self.seat ^ 1) and state.turn <= self.last_turn
        outcome = outcome_of(self.events(self.last_turn), self.seat, wins, loses)
        return outcome._replace(attack=outcome.attack or self.attack_under_way)

    def growth(self) -> Counter[str]:
        events = self.events(self.last_turn)
        growth = growth_of(events, self.seat)
        for event in events:
            if event["kind"] == "attach" and _is_gain(event, self.seat):
                growth["tool" if by_print(event["cards"][0]).kind == "Tool" else "energy"] += 1
        return growth


def outcome_of(events: list[Json], seat: int, wins: bool, loses: bool = False) -> TurnOutcome:
    fallen = [e for e in events if e["kind"] == "knock_out" and e["pokemon"]["seat"] != seat]
    attacks = [e for e in events if e["kind"] == "attack" and e["pokemon"]["seat"] == seat]
    if sum(event["kind"] == "attack_failed" for event in events) >= len(attacks):
        attacks = []  # each was stopped by a coin
    taken = sum(event["kind"] == "prize" and event["seat"] == seat for event in events)
    damage: Counter[tuple[str, int]] = Counter()
    author = seat
    for event in events:
        if event["kind"] in ("play", "use", "attack", "trigger"):
            author = event["seat"]
        elif event["kind"] in ("damage", "counters") and author == seat != event["pokemon"]["seat"]:
            unit = 1 if event["kind"] == "damage" else COUNTER
            # A record's events have no serial, and tell a Pokémon only by its place.
            target = event["pokemon"]["card"], event.get("serial", event["pokemon"]["slot"])
            damage[target] += unit * event.get("amount", 0)
    hits = [(card, amount) for (card, _slot), amount in (+damage).most_common(1)]
    return TurnOutcome(
        wins,
        tuple(sorted(event["pokemon"]["card"] for event in fallen)),
        min(taken, sum(event["amount"] for event in fallen)),  # a Trainer may have given others
        (attacks[0]["pokemon"]["card"], attacks[0]["detail"]) if attacks else None,
        hits[0] if hits and not fallen else None,
        loses,
    )


def growth_of(events: list[Json], seat: int) -> Counter[str]:
    """How many cards a seat draws, benches and evolves into, by the kind of event."""
    growth: Counter[str] = Counter()
    for event in events:
        if event["kind"] in GROWTH_EVENTS and _is_gain(event, seat):
            growth[event["kind"]] += event.get("count", 1)
    return growth


def _is_gain(event: Json, seat: int) -> bool:
    return bool(event["seat"] == seat and event.get("from") != "play")


def typical_line(network: Network, dilemma: Dilemma, plan: Plan) -> ShownLine:
    """On the first deal that ends as most do; of two ends as likely, the better."""
    runs = [_Watched(deal, plan) for deal in dilemma.fair_deals(DEALS)]
    reply_turn = runs[0].last_turn + 1
    play(network, runs, lambda run: run.state.turn <= reply_turn)
    outcomes = [run.outcome() for run in runs]
    counts = Counter(outcome.gist for outcome in outcomes)
    if len(counts) > 1:
        more = [_Watched(deal, plan) for deal in dilemma.fair_deals(DEALS_FOR_ODDS)]
        play(network, more, lambda run: run.state.turn < reply_turn)
        counts.update(run.outcome().gist for run in more)
    outcome = max(outcomes, key=lambda one: (counts[one.gist], one.worth))
    shown = outcomes.index(outcome)
    run = runs[shown]
    choices = _choices(run)
    played = tuple(Move(one.state.purpose, one.code) for one in choices)
    growths = [one.growth() for one in runs]
    growth = {kind: sum(one[kind] for one in growths) / len(runs) for kind in GROWTHS}
    share = counts[outcome.gist] / counts.total()
    attacks = dilemma.state.chooser_is_attacking() or o.verb_of(plan[0].code) == o.ATTACK
    reply, steps = _reply(runs), _steps(run)
    moves = told([one for one in choices if not _picks_a_guess(one, run)])
    return ShownLine(moves, played, attacks, outcome, share, growth, growths[shown], reply, steps)


def _choices(run: _Watched) -> list[MadeChoice]:
    """The seat's own. During set-up, only the first: the rest hangs on too much."""
    ends = [count for _state, _index, count in run.stills[1:]]
    choices = []
    for (state, index, start), end in zip(run.stills, [*ends, None], strict=True):
        if state.chooser == run.seat:
            events = (event for event in run.log[start:end] if event.turn == state.turn)
            choices.append(MadeChoice(state, index, any(_is_news(e, run.seat) for e in events)))
    return choices if run.turn else choices[:1]


def _picks_a_guess(choice: MadeChoice, run: Run) -> bool:
    """As it must where all the cards to pick from are guesses."""
    return o.verb_of(choice.code) == o.CARD and is_barred(choice.state, choice.code, run.barred)


def _is_news(event: Event, seat: int) -> bool:
    own_hand = event.seat == seat and event.origin == t.HAND
    return event.kind in CHANCE_EVENTS or (event.kind == "reveal" and not own_hand)


def _reply(runs: list[_Watched]) -> Reply:
    replies = []
    for run in runs:
        state, other = run.state, run.seat ^ 1
        lost = state.is_won_by(other)
        replies.append(outcome_of(run.events(run.last_turn + 1), other, lost))
    fallen = Counter(card for reply in replies for card in dict.fromkeys(reply.knocked_out))
    return Reply(
        sum(reply.attack is not None for reply in replies) / len(runs),
        sum(reply.wins for reply in replies) / len(runs),
        {card: count / len(runs) for card, count in fallen.most_common()},
        sum(reply.prizes for reply in replies) / len(runs),
    )


def _steps(run: _Watched) -> list[Step]:
    assert run.end is not None
    stills = [*((state, count) for state, _index, count in run.stills), run.end]
    steps: list[Step] = []
    shown: Json = {}
    mover, start = None, 0
    for state, count in stills:
        view = view_for(state, run.seat)
        events = [event_for(event, run.seat) for event in run.log[start:count]]
        steps.append(Step(mover, None, events, diff(shown, view)))
        shown, mover, start = view, state.chooser, count
    return steps
