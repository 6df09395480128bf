"""Combined odds, against counting by hand, the odds of single cards, and shuffled decks."""

from fractions import Fraction
from math import comb, sqrt
from random import Random

import pytest

from dresseur import Deck
from dresseur.decks.combined_odds import combined_odds
from dresseur.decks.odds import deck_odds
from dresseur.decks.problems import DeckError
from dresseur.decks.questions import read_question

DRAGAPULT = list(Deck.load("dragapult"))


def odds(asked, deck=DRAGAPULT):
    return combined_odds(deck, read_question(asked, deck, 3).wish)


def test_with_one_basic_pokemon_the_other_59_cards_are_alike():
    deck = list(Deck.parse("1 Skiddo SVI 11\n4 Judge\n1 Switch\n54 Grass Energy"))
    no_judge = Fraction(comb(55, 8), comb(59, 8))
    assert odds("a Basic and a Supporter by turn 2", deck) == 1 - no_judge
    assert odds("Switch in the opening hand and 4 Judges prized", deck) == Fraction(6, 59) * (
        Fraction(comb(6, 4), comb(58, 4))
    )
    assert odds("Switch prized and Switch by turn 9", deck) == odds("a Stadium", deck) == 0


def test_neither_denies_both_cards():
    deck = list(Deck.parse("1 Skiddo SVI 11\n4 Judge\n1 Switch\n54 Grass Energy"))
    neither = Fraction(comb(54, 9), comb(59, 9))
    for asked in ("neither Judge nor Switch", "ni Juge ni Échange", "pas de Juge ni d'Échange"):
        assert odds(asked, deck) == neither
    no_switch = Fraction(comb(58, 9), comb(59, 9))
    assert odds("no Judge or a Switch", deck) == 1 - no_switch + neither


@pytest.mark.parametrize(
    "asked",
    [
        "neither Judge, Switch nor Potion",
        "neither a Judge, a Switch, nor a Potion",
        "ni un Juge, Échange ni une Potion",
        "without any Judge, without a Switch and no Potion",
        "a Skiddo and neither Judge, Switch nor Potion",
    ],
)
def test_a_denial_holds_for_a_whole_list_and_may_take_articles(asked):
    deck = list(Deck.parse("1 Skiddo SVI 11\n4 Judge\n1 Switch\n2 Potion\n52 Grass Energy"))
    assert odds(asked, deck) == Fraction(comb(52, 9), comb(59, 9))


@pytest.mark.parametrize(
    ("asked", "said"),
    [
        ("no Dreepy, Budew and a Supporter", "two meanings"),
        ("sans Dreepy et Budew", "two meanings"),
        ("without a Dreepy or a Budew", "two meanings"),
        ("neither Dreepy, 2 Budew nor a Supporter", "two meanings"),
        ("neither Dreepy by turn 1, a Budew nor a Supporter", "two meanings"),
        ("(Dreepy by turn 1) prized", "not understood from “prized”"),
        ("(Dreepy by turn 1 or Budew by turn 2) prized", "not understood from “prized”"),
    ],
)
def test_no_word_of_a_question_is_guessed_or_dropped(asked, said):
    with pytest.raises(DeckError, match=said):
        read_question(asked, DRAGAPULT, 3)


@pytest.mark.parametrize(
    "asked",
    [
        "(no Budew) and Dreepy and no Tool and no Item",
        "0 Budew and Dreepy, neither Tool nor Item",
        "sans Budew avec Dreepy, ni Outil ni Objet",
        "pas de Budew, un Dreepy, ni Outil ni Objet",
        "no Budew and (Dreepy by turn 3) and no Tool and (no Item by turn 3) by turn 3",
    ],
)
def test_a_denial_reaches_no_further_than_its_words(asked):
    assert odds(asked) == odds("0 Budew and 1 Dreepy and 0 Tool and 0 Item") > 0


def test_a_single_card_has_the_odds_of_its_row():
    for one in deck_odds(DRAGAPULT, 3).cards[::4]:
        name = one.card.name
        assert odds(name) == one.seen
        assert odds(f"{name} {one.card.id} in the opening hand") == one.opening
        assert odds(f"no {name} prized") == 1 - one.prized


def test_the_odds_agree_with_shuffled_decks():
    asked = "2 Basics in the opening hand and (Ultra Ball or 3 Pokémon) by turn 1, no Tool prized"
    chance, kept, granted = Random(0), 0, 0
    for _deal in range(8000):
        cards = [card.facts for card in chance.sample(DRAGAPULT, 14)]
        basics = sum(f.kind == "Pokemon" and f.stage == 0 for f in cards[:7])
        kept += basics > 0
        ball = any(f.name == "Ultra Ball" for f in cards[:8])
        three = sum(f.kind == "Pokemon" for f in cards[:8]) >= 3
        granted += basics >= 2 and (ball or three) and all(f.kind != "Tool" for f in cards[8:])
    exact = odds(asked)
    assert abs(granted - kept * exact) < 3 * sqrt(kept * exact * (1 - exact))


@pytest.mark.parametrize(
    "asked",
    [
        "2 Basics and no Energy cards by turn 2?",
        "at least two basic pokemon, 0 energy on turn 2",
        "more than one Basic and no Energy by turn 2",
        "2 or more Basics and no Energy by turn 2",
        ">1 Basic and no Energy by turn 2",
        ">= 2 Basics and no Energy by turn 2",
        "2+ Basics and no Energy by turn 2",
        "plus d'un Pokémon de base et aucune Énergie au tour 2",
        "2 Basic Pokémon by turn 2 without Energy by turn 2",
        "deux Pokémon de base et pas d’Énergie d'ici le tour 2 ?",
        "au moins 2 pokemons de base sans carte energie au tour 2",
    ],
)
def test_a_question_is_understood_however_it_is_put(asked):
    understood = read_question(asked, DRAGAPULT, 3).understood
    assert str(understood) == "2+ Basic Pokémon by turn 2 and 0 Energy by turn 2"


@pytest.mark.parametrize(
    ("asked", "said"),
    [
        ("Dreepy and Dawn or Judge", "Use brackets"),
        ("<2 Dreepy", "at least so many"),
        ("exactement 2 Fantyrm", "at least so many"),
        ("1-2 Dreepy", "not understood from “1-2 Dreepy”"),
        ("Dreepy by turn 1-2", "not understood from “1-2”"),
        ("at least 0 Dreepy", "not understood from “at least 0 Dreepy”"),
        ("more than Dreepy", "not understood from “more than Dreepy”"),
        ("0+ Dreepy", "not understood from “0"),
        ("Dreepy and !Budew", "not understood from “!Budew”"),
        ("no Dreepy or Budew", "two meanings"),
        ("pas de Fantyrm, Rozbouton ou Juge", "two meanings"),
        ("Drepy by turn 2", "“Drepy” is not a card of the list.*Did you mean Dreepy"),
        ("a Basic and Iono", "The list has no Iono"),
        ("Dreepy by turn 48", "from 1 to 47"),
        ("Dreepy by turn x", "from 1 to 47"),
        ("Dreepy and", "not finished"),
        ("", "not finished"),
        ("(Dreepy", "not finished"),
        ("Dreepy tomorrow", "not understood from “tomorrow”"),
        (200 * "(", "not understood"),
        (400 * "a", "at most 300"),
        (" and ".join(9 * ["Dawn"]), "too many parts"),
        ("9 Items by turn 20 and 9 Pokémon by turn 40 and Dawn prized", "too many parts"),
    ],
    ids=lambda text: text[:20],
)
def test_what_is_not_understood_is_refused(asked, said):
    with pytest.raises(DeckError, match=said):
        read_question(asked, DRAGAPULT, 3)
