"""The options of a decision that the log leaves possible, likeliest first."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from typing import Final

from dresseur.api.move_text import refusals
from dresseur.cards.facts import all_facts, by_name
from dresseur.engine import options as o
from dresseur.engine import terms as t
from dresseur.engine.ids import (
    card_id,
    card_ids,
    card_index,
    card_seat,
    has_card,
    is_active,
    place_seat,
)
from dresseur.engine.machine import advance
from dresseur.engine.state import State
from dresseur.i18n.messages import Domain, Listed, Text
from dresseur.live_import.log import Fact, Log, LoggedCard, LoggedMove, LogProblem, name_of
from dresseur.live_import.parse.naming import english_names, parts_of
from dresseur.live_import.solve.attempt import Attempt, Chosen, looks
from dresseur.live_import.solve.matching import fits, is_blank, owed, this_turn
from dresseur.live_import.solve.prints import Prints

_ = Domain("live")

_VERBS: Final = {
    "play": (o.PLAY,),
    "bench": (o.PLAY,),
    "attach": (o.ATTACH,),
    "evolve": (o.EVOLVE,),
    "use": (o.USE, o.ATTACK),
    "retreat": (o.RETREAT,),
    "end": (o.END,),
}
_MAY_BE_UNTOLD: Final = ("swap", "reveal")
_FROM_HAND: Final = ("play", "bench", "attach", "evolve")
_SPENT: Final = ("discard", "lost", "reveal")
# The kind of fact that tells which cards were picked for a purpose.
_TOLD_BY: Final = {
    "to_hand": "hand",
    "discard": "discard",
    "retreat_cost": "discard",
    "to_bench": "bench",
    "attach": "attach",
    "evolve": "evolve",
    "to_prizes": "to_prizes",
    "to_lost_zone": "lost",
    "to_deck": "deck",
    "to_top": "deck",
    "to_bottom": "deck",
    "swap": "bench",
    "reveal": "reveal",
}


def choose(attempt: Attempt, code: int, move: int | None = None) -> Attempt:
    """A fork that has answered, and has yet to run."""
    fork = attempt.fork()
    state = fork.state
    fork.note(Chosen(state.purpose, code, move))
    state.stack[-1].picks = [*state.stack[-1].picks, code]
    state.waiting = False
    return fork


def _ask_again(attempt: Attempt) -> None:
    attempt.state.waiting = False
    advance(attempt.state)


def end_trials(attempt: Attempt) -> None:
    """The options are asked for again, since a card on trial may have stood for its twins."""
    if any(attempt.tried):
        attempt.end_trials()
        _ask_again(attempt)


def hands_for(attempt: Attempt, move: LoggedMove, prints: Prints) -> Iterator[Attempt]:
    """The attempt with the cards in hand that a move needs, as far as its blanks allow."""
    head, seat = move.head, attempt.state.seat
    assert head is not None
    hand = attempt.state.side(seat).hand
    blanks = attempt.unnamed(seat, hand)
    held = [attempt.state.card(card) for card in card_ids(hand & attempt.named[seat], seat)]
    played = head.card if head.kind in _FROM_HAND else None
    lacking = []
    later = [fact for fact in this_turn(move.facts) if fact.sentence != head.sentence]
    for fact in [head] * bool(played) + later:
        spent = fact.kind in _FROM_HAND or (fact.kind in _SPENT and fact.pokemon is None)
        if fact.card is not None and spent:
            if card := next((card for card in held if fits(fact.card, card)), None):
                held.remove(card)
            else:
                lacking.append(fact)
    if not blanks or not lacking:
        yield attempt
        return
    choices = [prints.cards(seat, fact.card) for fact in lacking if fact.card is not None]
    for first in choices[0]:
        fork = attempt.fork()
        cards = [first, *(cards[0] for cards in choices[1:])]
        fork.try_as(seat, dict(zip(blanks, cards, strict=False)))
        _ask_again(fork)
        yield fork


def hands_with_energy(attempt: Attempt, head: Fact, prints: Prints) -> Iterator[Attempt]:
    """For an Ability that needs an Energy card in hand, where the log ends before it shows one."""
    seat = attempt.state.seat
    for blank in attempt.unnamed(seat, attempt.state.side(seat).hand)[:1]:
        for card in prints.basic_energy(seat):
            fork = attempt.fork()
            fork.name(seat, {blank: card}, head.line)
            _ask_again(fork)
            yield fork


def main_options(attempt: Attempt, head: Fact) -> list[int]:
    state = attempt.state
    if head.seat != state.seat:
        return []
    codes = [code for code in state.options if _is_move(state, code, head)]
    return _without_twins(attempt, codes)


def repeats(attempt: Attempt, head: Fact | None) -> list[int]:
    """Live puts several uses in a row under one line, for an Ability that has no limit."""
    if head is None or head.kind != "use":
        return []
    found = []
    for code in main_options(attempt, head):
        if o.verb_of(code) == o.USE:
            action = attempt.state.card(o.card_of(code)).powers[o.index_of(code)].action
            if action is not None and action.limit == t.AS_OFTEN_AS_YOU_LIKE:
                found.append(code)
    return found


def untold_moves(attempt: Attempt, verbs: tuple[int, ...]) -> list[int]:
    """The moves that Live may have left out."""
    codes = [code for code in attempt.state.options if o.verb_of(code) in verbs]
    return _without_twins(attempt, codes)


def _is_move(state: State, code: int, head: Fact) -> bool:
    verb, card, place = o.verb_of(code), o.card_of(code), o.place_of(code)
    if verb not in _VERBS[head.kind]:
        return False
    if verb == o.END:
        return True
    if head.pokemon is not None and not fits(head.pokemon, state.board[place].card):
        return False
    if head.active is not None and head.active != (is_active(place)):
        return False
    source = state.card(card)
    if verb == o.ATTACK:
        named = not head.name or source.attacks[o.index_of(code)].name in english_names(head.name)
        return named and fits(head.card, state.board[place].card)
    if verb == o.USE and head.name:
        if source.powers[o.index_of(code)].name not in english_names(head.name):
            return False
        if place != t.NOWHERE and fits(head.card, state.board[place].card):
            return True  # also where a Tool lends the Ability
    return verb == o.RETREAT or fits(head.card, source)


def why_refused(attempt: Attempt, head: Fact) -> LogProblem:
    if head.card is not None and head.name and not _has(head.card, head.name, attempt.state):
        message = _(
            "No {card} that Dresseur has can use “{name}”.", card=head.card.said(), name=head.name
        )
        return LogProblem(head.line, message, "text")
    return LogProblem(head.line, _refusal(attempt, head))


def _has(mention: LoggedCard, name: str, state: State) -> bool:
    """Whether a card of this name has this attack or Ability, or a Tool in play may lend it."""
    cards = list(by_name(mention.name))
    for pokemon in state.in_play(state.present):
        attached = map(state.card, card_ids(pokemon.attached, pokemon.seat))
        cards += [all_facts()[card.number] for card in attached if not is_blank(card)]
    return any(english_names(name) & parts_of(card) for card in cards)


def _refusal(attempt: Attempt, head: Fact) -> Text:
    state = attempt.state
    verdict = _("The rules do not allow this move.")
    if head.seat != state.seat:
        return Listed([verdict, _("It is the other player's turn.")], " ")
    state = state.clone()
    state.side(state.seat).hand &= attempt.named[state.seat] | attempt.tried[state.seat]
    for refused in refusals(state):
        move = refused.move
        mention = head.card or head.pokemon
        if move.card is None or mention is None or move.card.facts.number not in mention.numbers:
            continue
        if o.VERB_NAMES.index(move.verb) not in _VERBS[head.kind] or refused.reason == "wrong_name":
            continue
        if not head.name or move.name in english_names(head.name):
            return Listed([verdict, refused.message()], " ")
    hand = [state.card(card) for card in card_ids(state.side(state.seat).hand, state.seat)]
    if head.kind in _FROM_HAND and head.card and not any(fits(head.card, card) for card in hand):
        missing = _("{card} is not in the player's hand.", card=name_of(head.card.numbers[0]))
        return Listed([verdict, missing], " ")
    return verdict


def _without_twins(attempt: Attempt, codes: list[int]) -> list[int]:
    """Of Benched Pokémon that are alike in every way, one stands for all."""
    state = attempt.state
    kept: dict[tuple[int, ...], int] = {}
    for code in codes:
        place, card = o.place_of(code), o.card_of(code)
        if place == t.NOWHERE or is_active(place):
            kept[code,] = code
        else:
            what = (
                o.verb_of(code),
                o.index_of(code),
                place_seat(place),
                card >= 0 and state.card(card).number,
            )
            kept.setdefault((*what, *looks(state, state.board[place])), code)
    return list(kept.values())


def answers(attempt: Attempt, log: Log, prints: Prints) -> Iterator[Attempt]:
    """For any decision but a main one."""
    state, move = attempt.state, log.moves[attempt.move]
    past_the_log = log.is_last(attempt.move) and not owed(attempt.facts)
    verbs = set(map(o.verb_of, state.options))
    if state.shown or o.CARD in verbs:
        yield from _cards(attempt, prints, untold=past_the_log)
        return
    codes = state.options
    if state.purpose.startswith("spread_"):
        codes = _spread(attempt)
    elif o.POKEMON in verbs:
        named = [fact.pokemon for fact in this_turn(attempt.facts)]
        codes = sorted(
            _without_twins(attempt, codes),
            key=lambda code: (
                code == o.DONE
                or not any(fits(one, state.board[o.place_of(code)].card) for one in named)
            ),
        )
    elif o.ATTACK in verbs and move.chosen and not past_the_log:
        codes = [
            c for c in codes if state.card(o.card_of(c)).attacks[o.index_of(c)].name in move.chosen
        ]
    for code in codes:
        yield choose(attempt, code)


def _spread(attempt: Attempt) -> list[int]:
    """Each way to share them out is tried once. What is prevented does not show in the log."""
    state = attempt.state
    picks = state.stack[-1].picks
    kind = state.purpose.removeprefix("spread_")
    told = [fact for fact in this_turn(attempt.facts) if fact.kind == kind]
    strict = kind == "counters" and sum(fact.amount for fact in told) >= state.most
    given = Counter(state.board[o.place_of(code)].card.name for code in picks)

    def is_owed(code: int) -> bool:
        card = state.board[o.place_of(code)].card
        return given[card.name] < sum(fact.amount for fact in told if fits(fact.pokemon, card))

    codes = [code for code in state.options if code >= max(picks, default=0)]
    due = [code for code in codes if is_owed(code)]
    return due if strict else due + [code for code in codes if code not in due]


def _cards(attempt: Attempt, prints: Prints, untold: bool) -> Iterator[Attempt]:
    state = attempt.state
    kind = _TOLD_BY.get(state.purpose)
    kinds = _TOLD_BY.values() if state.purpose == "set_aside" else (kind,)
    told = [fact for fact in this_turn(attempt.facts) if fact.kind in kinds]
    wanted = _yet_to_pick(state, told)
    for fact in {(fact.card, fact.pokemon): fact for fact in wanted if fact.card}.values():
        yield from _pick_named(attempt, fact, prints)
    # Live does not tell of cards that stay in the deck, nor of those that are only shown.
    within_deck = kind == "deck" and state.shown & state.side(state.shown_seat).deck
    untold |= state.purpose in _MAY_BE_UNTOLD and not told
    if kind is None or untold or within_deck or any(fact.card is None for fact in wanted):
        cards = [code for code in state.options if o.verb_of(code) == o.CARD]
        blank = [code for code in cards if is_blank(state.card(o.card_of(code)))]
        for code in blank[:1] + [code for code in cards if code not in blank]:
            yield choose(attempt, code)
    for code in state.options:
        if o.verb_of(code) != o.CARD:
            yield choose(attempt, code)


def _yet_to_pick(state: State, told: list[Fact]) -> list[Fact]:
    """Cards are picked in the order of the log, so that each set of them is tried once."""
    in_order, in_any_order = told, told.copy()
    ordered = True
    for code in state.stack[-1].picks:
        card = state.card(o.card_of(code))
        same = [fact for fact in in_any_order if fits(fact.card, card)]
        same = same or [fact for fact in in_any_order if fact.card is None]
        if same:
            in_any_order.remove(same[0])
        later = [n for n, fact in enumerate(in_order) if fact in same]
        ordered &= bool(later)
        in_order = in_order[later[0] + 1 :] if later else in_order
    return in_order if ordered else in_any_order


def _pick_named(attempt: Attempt, fact: Fact, prints: Prints) -> Iterator[Attempt]:
    assert fact.card is not None
    state, seat = attempt.state, attempt.state.shown_seat
    offered = [
        code
        for code in state.options
        if o.verb_of(code) == o.CARD and fits(fact.card, state.card(o.card_of(code)))
    ]
    if fact.kind == "discard" and fact.pokemon is not None:
        holders = [code for code in offered if o.place_of(code) != t.NOWHERE]
        offered = [c for c in holders if fits(fact.pokemon, state.board[o.place_of(c)].card)]
        if fact.pooled:
            offered += [c for c in holders if c not in offered and not is_active(o.place_of(c))]
    for code in offered if state.stack[-1].picks else _without_twins(attempt, offered):
        yield _commit(choose(attempt, code), o.card_of(code), fact)
    if offered or (fact.kind == "discard" and fact.pokemon is not None):
        return
    for index in attempt.unnamed(seat, state.shown & ~o.picked_cards(state.stack[-1], seat))[:1]:
        for card in prints.cards(seat, fact.card):
            fork = attempt.fork()
            fork.name(seat, {index: card}, fact.line)
            _ask_again(fork)
            code = o.option(o.CARD, card_id(seat, index), t.NOWHERE, 0)
            if code in fork.state.options:
                yield choose(fork, code)


def _commit(attempt: Attempt, card: int, fact: Fact) -> Attempt:
    if has_card(attempt.tried[card_seat(card)], card):
        attempt.name(card_seat(card), {card_index(card): attempt.state.card(card)}, fact.line)
    return attempt
