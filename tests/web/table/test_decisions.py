"""What the table remembers of wording is what the engine would say afresh."""

import random

import pytest

from dresseur import Card, Deck, Game
from dresseur.api.game import state_of
from dresseur.api.move_text import refusals
from dresseur.api.narration import narrate
from dresseur.records.record import Player, Step
from dresseur.web.table.decisions import decision_data
from dresseur.web.table.telling import Teller

PAIRS = [("dragapult", "zoroark"), ("zoroark", "dragapult"), ("alakazam", "dragapult")]


@pytest.mark.parametrize(("seed", "decks"), list(enumerate(PAIRS)))
def test_remembered_words_are_those_of_the_moment(seed, decks):
    game, chance = Game(*map(Deck.load, decks), seed), random.Random(seed)
    while not game.over:
        lang, decision = chance.choice(("en", "fr")), game.decision
        data = decision_data(game, lang)
        assert data["prompt"] == decision.prompt(lang)
        assert [option["label"] for option in data["options"]] == decision.labels(lang)
        places = [(option.verb, option.seat, option.slot) for option in decision.options]
        assert [(one["verb"], one["seat"], one["slot"]) for one in data["options"]] == places
        refused = refusals(state_of(game)) if decision.kind == "main" else []
        for told, one in zip(data["refused"], refused, strict=True):
            assert (told["reason"], told["slot"]) == (one.reason, one.move.slot)
            assert told["text"] is None or told["text"] == one.text(lang)
        game.choose(chance.randrange(len(decision.options)))
    for viewer in (0, 1, None):
        teller, events = Teller((Player("Ada"), Player("Bob")), viewer, "fr"), game.events(viewer)
        told = [event["text"] for event in teller.events(Step(events=events), 0)]
        assert told == [narrate(event, viewer, "fr", ("Ada", "Bob")) or "" for event in events]


def test_an_answer_that_two_questions_share_is_worded_for_each():
    """Cinderace may start in place of a Basic Pokémon, and `done` then takes a mulligan."""
    cards = ["MEG 28"] * 4 + ["TWM 128"] * 4 + ["SVE 2"] * 52
    labels = set()
    for seed in range(10):
        game = Game(*[list(map(Card.find, cards))] * 2, seed)
        while not game.turn:
            labels |= {option["label"] for option in decision_data(game, "en")["options"]}
            game.choose(0)
    assert {"Done", "Take a mulligan (draw a new hand)", "1 card"} <= labels
