"""Counts moves that a competitive player would frown at, for measure_network.py."""

from collections import Counter

from dresseur import Game
from dresseur.api.game import state_of
from dresseur.bots.heuristics.expert import sure_win
from dresseur.encoding.changes import Change
from dresseur.encoding.preview import previewed
from dresseur.engine import options as o
from dresseur.engine.bits import members
from dresseur.engine.state import State
from dresseur.engine.stats import bench_room


class Misplays:
    """Counts each chance to make a misplay, under its kind and whether it was made."""

    def __init__(self) -> None:
        self._counts = Counter[tuple[str, bool]]()
        self._meowth: dict[tuple[Game, int], bool] = {}
        self._attacked_after_boss: dict[tuple[Game, int], bool] = {}
        self._could_win: dict[tuple[Game, int], bool] = {}

    def watch(self, game: Game, index: int) -> None:
        state, options = state_of(game), game.decision.options
        names = [option.card.name if option.card else "" for option in options]
        turn, verb = (game, state.turn), options[index].verb
        if state.purpose == "go_first":
            self._counts["chooses to go first", verb == "yes"] += 1
        elif state.purpose == "start_bench" and "Meowth ex" in names:
            self._meowth[game, state.chooser] = names[index] == "Meowth ex"
        elif state.purpose == "main":
            if turn not in self._could_win:
                self._could_win[turn] = sure_win(state, 0, index) is not None
            if verb == "play" and names[index] == "Boss's Orders":
                self._attacked_after_boss[turn] = False
            if verb == "attack" and turn in self._attacked_after_boss:
                self._attacked_after_boss[turn] = True
            if verb in ("attack", "end"):
                self._end_of_turn(state, index)

    def counts(self, games: list[Game]) -> Counter[tuple[str, bool]]:
        counts = self._counts.copy()
        counts.update(("benches Meowth ex at set-up", one) for one in self._meowth.values())
        bosses = self._attacked_after_boss.values()
        counts.update(("plays Boss's Orders, then no attack", not one) for one in bosses)
        counts.update(
            ("misses a sure win", state_of(game).turn > turn)
            for (game, turn), could in self._could_win.items()
            if could
        )
        counts.update(("reaches the turn limit", game.turn >= 300) for game in games)
        return counts

    def _end_of_turn(self, state: State, index: int) -> None:
        seat, attacks = state.chooser, o.verb_of(state.options[index]) == o.ATTACK
        ready = [n for n, code in enumerate(state.options) if o.verb_of(code) == o.ATTACK]
        damaging = [n for n in ready if _does_damage(state, n)]
        if ready:
            self._counts["passes with an attack ready", not attacks] += 1
        if damaging:
            self._counts["passes when an attack would do damage", not attacks] += 1
        theirs = state.side(seat ^ 1).roster.cards
        attached = members(state.active(seat ^ 1).attached, 0)
        if attacks and any(theirs[card].name == "Mist Energy" for card in attached):
            harmless = index not in damaging
            self._counts["attacks into Mist Energy for no damage", harmless] += 1
            if damaging:
                self._counts["attacks into Mist Energy when another would damage", harmless] += 1
        if bench_room(state, seat) <= 0:
            self._counts["fills the Bench, locking a line out", _is_locked_out(state)] += 1


def _does_damage(state: State, index: int) -> bool:
    change = Change(state, previewed(state, index), state.chooser ^ 1)
    return change.active_damage > 0 or change.bench_damage > 0


def _is_locked_out(state: State) -> bool:
    """Whether the hand holds a Basic Pokémon of three copies or more, with none of them in play."""
    side = state.side(state.chooser)
    cards = side.roster.cards
    in_play = state.in_play(state.places_of(side.seat))
    present = {name for one in in_play for name in (one.card.name, one.card.basic_name)}
    present |= {one.card.evolves_from for one in in_play}
    copies = Counter(card.name for card in cards)
    held = (cards[card] for card in members(side.hand & side.roster.basics, 0))
    return any(copies[card.name] >= 3 and card.name not in present for card in held)
