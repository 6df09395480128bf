"""Why a step cannot be paid for, or would do nothing.

Each kind of step that a Trainer or an Ability uses is in REASONS_OF or in NEVER_TO_BLAME, which
tests/wording/test_refusals.py checks. A function there is called only for a step that is not
`possible`. It returns the reasons that it finds to be true, and none if an earlier step is the
cause.
"""

from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Any

from dresseur.effects import (
    damage_steps,
    flow,
    game_steps,
    hand_games,
    looking,
    pokemon_steps,
    prize_steps,
)
from dresseur.effects import filters as f
from dresseur.effects.conditions import AT_LEAST
from dresseur.effects.groups import Area, Where, is_that_pokemon, seat_of
from dresseur.effects.lasting import During
from dresseur.effects.moving import MoveCards, Reveal
from dresseur.effects.placing import Attach, Evolve, Swap
from dresseur.engine import questions as q
from dresseur.engine import terms as t
from dresseur.engine.nodes import Filter, Group, Modifier, Step, Trigger
from dresseur.engine.programs import depends_on_hand
from dresseur.i18n.messages import Domain, Text
from dresseur.wording.card_text import groups, names
from dresseur.wording.card_text.grammar import Phrase, UnsayableError
from dresseur.wording.prompts import facts_of
from dresseur.wording.refusals import cards
from dresseur.wording.refusals.conditions import nobody, none_fits, unmet, zero
from dresseur.wording.refusals.scene import Scene
from dresseur.wording.viewpoint import card_name

_ = Domain("refusals")

BANS = (q.CANT_MOVE_CARDS, q.CANT_PLAY, q.CANT_RECEIVE, q.HEALING)
DAMAGED = f.Measures(f.COUNTERS, AT_LEAST, 1)


def why_impossible(step: Step, scene: Scene) -> list[Text]:
    """Bans are lifted one by one: if that frees the step, the last of them is to blame."""
    state = scene.state
    for ban in [ongoing for ongoing in state.modifiers if ongoing.question in BANS]:
        state.modifiers = [ongoing for ongoing in state.modifiers if ongoing is not ban]
        if step.possible(state, scene.context):
            return [_("An effect of {card} prevents this.", card=card_name(facts_of(ban.source)))]
    return _reasons([step], scene)


def _reasons(steps: Iterable[Step | None], scene: Scene) -> list[Text]:
    found: list[Text] = []
    for step in steps:
        if step is None or type(step) in NEVER_TO_BLAME:
            continue
        if type(step) not in REASONS_OF:
            raise UnsayableError(step)
        if not step.possible(scene.state, scene.context):
            found += REASONS_OF[type(step)](step, scene)
    return list(dict.fromkeys(found))


def _when(step: flow.When, scene: Scene) -> list[Text]:
    if step.follows:
        return []
    if step.by_coins:
        return _reasons([step.then, step.otherwise], scene)
    if step.condition.holds(scene.state, scene.context):
        return _reasons([step.then], scene)
    if step.otherwise is not None:
        return _reasons([step.otherwise], scene)
    return [unmet(step.condition, scene)]


def _sequence(step: flow.Sequence, scene: Scene) -> list[Text]:
    """A later "if" only adds to what the steps before it do, so their reasons are enough."""
    found: list[Text] = []
    for index, part in enumerate(step.steps):
        if part.is_price(scene.context) and step.bought_by(index) is None:
            continue
        if not (found and isinstance(part, flow.When) and part.otherwise is None):
            found += _reasons([part], scene)
    return found


def _repeat(step: flow.Repeat, scene: Scene) -> list[Text]:
    if step.times is not None and step.times.value(scene.state, scene.context) <= 0:
        return zero(step.times, scene)
    return _reasons([step.step], scene)


def _for_each(step: flow.ForEach, scene: Scene) -> list[Text]:
    scene.context.it = scene.places(step.group)
    inside = replace(scene, each=scene.spelled_out(step.group))
    return nobody(step.group, scene) or _reasons([step.step], inside)


def _as_opponent(step: flow.AsOpponent | flow.EachPlayer, scene: Scene) -> list[Text]:
    scene.context.seat ^= 1
    found = _reasons([step.step], scene)
    scene.context.seat ^= 1
    return found


def _no_deck(player: int, scene: Scene) -> list[Text]:
    deck = scene.state.side(seat_of(scene.context, player)).deck
    return [] if deck else [cards.empty(player, t.DECK, scene)]


def _draw(step: looking.Draw, scene: Scene) -> list[Text]:
    if found := _no_deck(t.ME, scene):
        return found
    if not step.until and depends_on_hand(step.count):
        return []  # that hand may be a secret, and the step that shows it has its own reason
    count = step.count.value(scene.state, scene.context)
    if count <= 0:
        return zero(step.count, scene)
    if not scene.is_mine(scene.context.seat):
        return [_("Your opponent already has enough cards in their hand.")]
    return [
        _.plural(
            "This draws until you have {n} card in your hand, and you already have enough.",
            "This draws until you have {n} cards in your hand, and you already have enough.",
            count,
        )
    ]


def _look(step: looking.Look, scene: Scene) -> list[Text]:
    scene.state.side(seat_of(scene.context, step.player)).window = 1  # as `Look.possible` does
    return _no_deck(step.player, scene) or _reasons([step.then], scene)


def _exchange(step: hand_games.Exchange, scene: Scene) -> list[Text]:
    return cards.missing(step.cards, scene) or _no_deck(t.ME, scene)


def _targets(group: Group, scene: Scene, needing: Filter | None = None) -> list[Text]:
    """There is no Pokémon to act on, or none that the step would change."""
    if is_that_pokemon(scene.spelled_out(group)):
        return []
    if (absent := nobody(group, scene)) or needing is None:
        return absent
    if scene.places(Where(scene.spelled_out(group), needing)):
        return []
    return [none_fits(group, needing, scene)]


def _inflict(step: pokemon_steps.Inflict, scene: Scene) -> list[Text]:
    if not scene.state.rules.special_conditions:
        return [_("The basic rules have no Special Conditions.")]
    targets = scene.state.in_play(scene.places(step.target))
    if not targets or any(step.conditions & ~pokemon.conditions for pokemon in targets):
        return _targets(step.target, scene)
    return [
        _(
            "{pokemon} is already {conditions}.",
            pokemon=scene.say(lambda v: groups.each(scene.spelled_out(step.target), v)),
            conditions=scene.say(
                lambda v: v.all_of(names.conditions(step.conditions, Phrase(""), v))
            ),
        )
    ]


def _switch_in(step: pokemon_steps.SwitchIn, scene: Scene) -> list[Text]:
    if scene.places(step.target):
        return [_("This Pokémon is already in the Active Spot.")]
    return _targets(step.target, scene)


def _move_counters(step: damage_steps.MoveCounters, scene: Scene) -> list[Text]:
    return (
        _targets(step.source, scene, DAMAGED)
        or _targets(step.target, scene)
        or [_("There are no damage counters that could move from one Pokémon to another.")]
    )


def _during(step: During, scene: Scene) -> list[Text]:
    subjects = [node.on for node in step.effects if isinstance(node, (Modifier, Trigger))]
    return [reason for on in subjects if on is not None for reason in _targets(on, scene)]


REASONS_OF: dict[type[Step], Callable[[Any, Scene], list[Text]]] = {
    flow.Sequence: _sequence,
    flow.When: _when,
    flow.May: lambda step, scene: _reasons([step.step], scene),
    flow.OneOf: lambda step, scene: _reasons(step.branches, scene),
    flow.OneOrMore: lambda step, scene: _reasons(step.branches, scene),
    flow.Repeat: _repeat,
    flow.ForEach: _for_each,
    flow.AsOpponent: _as_opponent,
    flow.EachPlayer: lambda step, scene: _reasons([step.step], scene) + _as_opponent(step, scene),
    MoveCards: cards.moving,
    Attach: cards.placing,
    Evolve: cards.placing,
    Swap: cards.placing,
    Reveal: lambda step, scene: cards.missing(step.cards, scene),
    hand_games.GuessHp: lambda step, scene: cards.missing(step.cards, scene),
    hand_games.Exchange: _exchange,
    looking.Draw: _draw,
    looking.Look: _look,
    looking.ShowPrizes: lambda _step, _scene: [_("Those Prize cards are all face up already.")],
    prize_steps.SwapWithPrize: lambda _step, _scene: [
        _("Those Prize cards are all face up already.")
    ],
    pokemon_steps.Heal: lambda step, scene: _targets(step.target, scene, DAMAGED),
    pokemon_steps.Recover: lambda step, scene: _targets(
        step.target, scene, f.Affected(t.EVERY_CONDITION)
    ),
    pokemon_steps.Devolve: lambda step, scene: _targets(step.target, scene, f.Evolved()),
    pokemon_steps.PutCounters: lambda step, scene: _targets(step.target, scene),
    pokemon_steps.KnockOut: lambda step, scene: _targets(step.target, scene),
    pokemon_steps.Leave: lambda step, scene: _targets(step.target, scene),
    pokemon_steps.Inflict: _inflict,
    pokemon_steps.SwitchIn: _switch_in,
    pokemon_steps.SwitchOut: lambda _step, scene: nobody(Area(t.THEM, t.BENCH_SLOTS), scene),
    damage_steps.MoveCounters: _move_counters,
    During: _during,
}
# Steps that are always possible, or are never the point of a card.
NEVER_TO_BLAME = (
    game_steps.Flip,
    game_steps.EndTurn,
    game_steps.TakePrizeCards,
    prize_steps.ShufflePrizes,
)
