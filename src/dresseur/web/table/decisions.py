"""A decision as the table receives it.

Wording an option costs far more than playing it, and the same ones come up in every game. So each
is worded once, under a key that holds all that its words depend on.
"""

from typing import Final

from dresseur import Card, Game, Option
from dresseur.api.game import state_of
from dresseur.api.move_text import refusals
from dresseur.api.narration import move_labels
from dresseur.api.option import card_from, outline
from dresseur.engine import options as o
from dresseur.engine.offers import RefusedMove, refused_moves
from dresseur.engine.state import State
from dresseur.engine.stats import hp_left, retreat_cost
from dresseur.engine.terms import NOWHERE
from dresseur.records.record import Json
from dresseur.web.table.memory import Memory
from dresseur.wording.refusals.moves import REASONS

_OF_THE_MOMENT: Final = (o.BRANCH, o.TRIGGER)  # these are worded from the effect under way
_options: Final = Memory[Json](20_000)
_main_prompts: Final[dict[str, str]] = {}


def decision_data(game: Game, lang: str) -> Json:
    """Its options are shared with other games: change none."""
    decision, state = game.decision, state_of(game)
    data = {
        "seat": decision.seat,
        "kind": decision.kind,
        "purpose": decision.purpose,
        "source": _id(decision.source),
        "name": decision.name,
        "minimum": decision.minimum,
        "maximum": decision.maximum,
        "shown": [card.id for card in decision.shown],
        "placing": _id(decision.placing),
        "options": _labelled(game, lang),
    }
    if decision.kind != "main":
        picked = [_plain(outline(state, code)) for code in state.stack[-1].picks]
        return data | {"prompt": decision.prompt(lang), "picked": picked, "refused": []}
    if lang not in _main_prompts:
        _main_prompts[lang] = decision.prompt(lang)
    refused = [_refused(state, move, lang) for move in refused_moves(state)]
    return data | {"prompt": _main_prompts[lang], "picked": [], "refused": refused}


def _labelled(game: Game, lang: str) -> list[Json]:
    state = state_of(game)
    options = [_option(state, code, lang) for code in state.options]
    if len({option["label"] for option in options}) == len(options):
        return options
    distinct = game.decision.labels(lang)
    return [option | {"label": label} for option, label in zip(options, distinct, strict=True)]


def _meaning(state: State, code: int) -> tuple[int, int, int, int]:
    """An option by its card's number in the catalogue, since that in a deck differs by game."""
    card = o.card_of(code)
    number = NOWHERE if card == NOWHERE else state.card(card).number
    return o.verb_of(code), number, o.place_of(code), o.index_of(code)


def _option(state: State, code: int, lang: str) -> Json:
    meaning = _meaning(state, code)
    verb, _card, place, _index = meaning
    if verb in _OF_THE_MOMENT:
        return _worded(state, code, lang)
    host = figure = 0
    if place != NOWHERE:
        pokemon = state.board[place]
        host = pokemon.card.number
        if verb in (o.POKEMON, o.RETREAT):
            figure = hp_left(state, pokemon) if verb == o.POKEMON else retreat_cost(state, pokemon)
    key = (meaning, host, figure, state.chooser, state.purpose, lang)
    return _options.get(key) or _options.keep(key, _worded(state, code, lang))


def _worded(state: State, code: int, lang: str) -> Json:
    option = outline(state, code)
    return _plain(option) | {"label": move_labels(state, [option], lang)[0]}


def _refused(state: State, move: RefusedMove, lang: str) -> Json:
    key = (_meaning(state, move.code), move.reason, move.culprit.number, lang)
    if known := _options.get(key):
        return known
    plain = REASONS.get(move.reason)
    culprit = _id(card_from(move.culprit))
    why = {"reason": move.reason, "text": plain and plain.text(lang), "culprit": culprit}
    return _options.keep(key, _plain(outline(state, move.code)) | why)


def explanations(game: Game, lang: str) -> list[str]:
    """A sentence for each of `refused`. Some take long to work out, so a page asks when needed."""
    if game.decision.kind != "main":
        return []
    return [refusal.text(lang) for refusal in refusals(state_of(game))]


def _id(card: Card | None) -> str | None:
    return None if card is None else card.id


def _plain(option: Option) -> Json:
    return {
        "verb": option.verb,
        "card": _id(option.card),
        "seat": option.seat,
        "slot": option.slot,
        "name": option.name,
        "number": option.number,
    }
