"""A refusal says what is wrong, from what the player knows."""

import random
from dataclasses import dataclass
from functools import cache, partial

import pytest

from dresseur import Game
from dresseur.api.game import state_of
from dresseur.api.move_text import refusals
from dresseur.cards import catalogue
from dresseur.effects.flow import Sequence
from dresseur.effects.lasting import During
from dresseur.effects.picking import Cards
from dresseur.engine.build import is_compiled
from dresseur.engine.nodes import Step, children
from dresseur.i18n.messages import LANGUAGES
from dresseur.wording.card_text import denials
from dresseur.wording.card_text.grammar import UnsayableError
from dresseur.wording.phrases import phrase
from dresseur.wording.refusals import steps
from dresseur.wording.refusals.moves import STOCK_LINES
from dresseur.wording.refusals.scene import Scene
from fuzz import generator
from story import DREEPY, LAPRAS, SNORLAX, board, mon

DRAGAPULT = "Dragapult ex TWM 130"
DRAKLOAK = "Drakloak TWM 129"
CASES = [
    (
        "play Ultra Ball",
        {"hand": ["Ultra Ball", "R"]},
        "You need 2 other cards in your hand to discard.",
        "Il vous faut dans votre main 2 autres cartes à défausser.",
    ),
    (
        "play Earthen Vessel",
        {"hand": ["Earthen Vessel"]},
        "You need another card in your hand to discard.",
        "Il vous faut dans votre main une autre carte à défausser.",
    ),
    (
        "play Unfair Stamp",
        {"hand": ["Unfair Stamp"]},
        "None of your Pokémon was Knocked Out during your opponent's last turn.",
        "Aucun de vos Pokémon n'a été mis K.O. pendant le dernier tour adverse.",
    ),
    (
        "play Nest Ball",
        {"hand": ["Nest Ball"], "bench": 5 * [DREEPY]},
        "Your Bench is full.",
        "Votre Banc est plein.",
    ),
    (
        "play Nest Ball",
        {"hand": ["Nest Ball"], "deck": []},
        "Your deck is empty.",
        "Votre deck est vide.",
    ),
    (
        "play Pokémon Catcher",
        {"hand": ["Pokémon Catcher"]},
        "Your opponent has no Pokémon on their Bench.",
        "Votre adversaire n'a aucun Pokémon sur son Banc.",
    ),
    (
        "play Potion",
        {"hand": ["Potion"]},
        "None of your Pokémon has damage counters.",
        "Aucun de vos Pokémon n'a de marqueurs de dégâts.",
    ),
    (
        "play Xerosic's Machinations",
        {"hand": ["Xerosic's Machinations"], "their_hand": "RRR"},
        "Your opponent's hand is already down to 3 cards or fewer.",
        "Votre adversaire a déjà 3 cartes ou moins dans sa main.",
    ),
    (
        "play Rare Candy",
        {"hand": ["Rare Candy", DRAGAPULT], "active": mon(DREEPY, this_turn=["entered"])},
        "Dreepy came into play this turn, so it cannot evolve this way.",
        "Fantyrm est entré en jeu pendant ce tour\xa0: il ne peut donc pas évoluer ainsi.",
    ),
    (
        "play Rare Candy",
        {"hand": ["Rare Candy", DRAGAPULT], "bench": [DRAKLOAK]},
        "There is no Stage 2 Pokémon in your hand that can evolve your Basic Pokémon.",
        (
            "Il n'y a dans votre main aucun Pokémon de Niveau 2 qui puisse faire évoluer"
            " vos Pokémon de base."
        ),
    ),
    (
        "play Rare Candy",
        {"hand": ["Rare Candy", DRAGAPULT], "active": DREEPY, "turn": 1},
        "You cannot do this during your first turn.",
        "Vous ne pouvez pas faire cela pendant votre premier tour.",
    ),
    (
        "play Love Ball",
        {"hand": ["Love Ball"], "their_active": LAPRAS, "discard": 4 * [LAPRAS]},
        "There is nothing left to find: every Lapras card is already face up on the table.",
        (
            "Il n'y a plus rien à trouver\xa0: toutes les cartes Lokhlass sont déjà visibles sur"
            " la table."
        ),
    ),
    (
        "play Salvatore",
        {"hand": ["Salvatore"], "active": LAPRAS, "bench": [DREEPY], "lost_zone": 4 * [DRAKLOAK]},
        "Lapras has no Evolution. Every Evolution of Dreepy is already face up on the table.",
        (
            "Lokhlass n'a pas d'Évolution. Toutes les cartes qui font évoluer Fantyrm sont déjà"
            " visibles sur la table."
        ),
    ),
    (
        "use Grand Tree",
        {"stadium": "Grand Tree", "active": "Arceus V BRS 122", "deck": ["Arceus VSTAR BRS 123"]},
        "Arceus V has no Stage 1 Evolution.",
        "Arceus V n'a pas d'Évolution de Niveau 1.",
    ),
    (
        "play Hand Trimmer",
        {"hand": ["Hand Trimmer", *"GGGGG"]},
        (
            "Besides this card, your hand is already down to 5 or fewer."
            " Your opponent's hand is already down to 5 cards or fewer."
        ),
        (
            "En plus de cette carte, vous en avez déjà 5 ou moins dans votre main."
            " Votre adversaire a déjà 5 cartes ou moins dans sa main."
        ),
    ),
    (
        "play Erika's Invitation",
        {"hand": ["Erika's Invitation"], "their_hand": "R", "their_bench": 5 * [DREEPY]},
        "Your opponent's Bench is full.",
        "Le Banc de votre adversaire est plein.",
    ),
    (
        "play Dark Bell",
        {"hand": ["Dark Bell"], "active": "Yveltal MEG 88", "their_active": "Yveltal MEG 88"},
        "Each Active Pokémon is a Darkness Pokémon.",
        "Chaque Pokémon Actif est un Pokémon Obscurité.",
    ),
    (
        "use Adrena-Brain",
        {"active": mon("Munkidori TWM 95", "P", damage=10)},
        "This Pokémon has no Darkness Energy attached.",
        "Ce Pokémon n'a aucune Énergie Obscurité attachée.",
    ),
    (
        "play Dangerous Laser",
        {
            "hand": ["Dangerous Laser"],
            "their_active": mon(LAPRAS, conditions=["burned", "confused"]),
        },
        "Your opponent's Active Pokémon is already Burned and Confused.",
        "Le Pokémon Actif adverse est déjà Brûlé et Confus.",
    ),
    (
        "attack Phantom Dive",
        {"active": mon(DRAGAPULT, "RR")},
        (
            "This Pokémon needs 1 more Energy for this attack."
            " The attack costs 1 Fire and 1 Psychic Energy."
        ),
        (
            "Il manque 1 Énergie à ce Pokémon pour cette attaque."
            " Elle coûte 1 Énergie Feu et 1 Énergie Psy."
        ),
    ),
    (
        "attack Jet Headbutt",
        {"active": DRAGAPULT},
        (
            "This Pokémon needs 1 more Energy for this attack."
            " The attack costs 1 Colorless Energy. Any Energy can pay for Colorless."
        ),
        (
            "Il manque 1 Énergie à ce Pokémon pour cette attaque."
            " Elle coûte 1 Énergie Incolore. N'importe quelle Énergie compte comme Incolore."
        ),
    ),
    (
        "retreat",
        {"active": mon(SNORLAX, "R"), "bench": [DREEPY]},
        "Retreating costs 3 Energy, and this Pokémon has only one.",
        "Battre en retraite coûte 3 Énergies, et ce Pokémon n'en a qu'une.",
    ),
]


@pytest.mark.parametrize(("move", "keys", "english", "french"), CASES, ids=[c[0] for c in CASES])
def test_a_refusal_names_what_is_wrong(move, keys, english, french):
    game = board(**keys).game
    assert (game.why_not(move), game.why_not(move, "fr")) == (english, french)


def test_an_ability_that_bans_healing_is_blamed():
    keys = {"active": mon(SNORLAX, damage=30), "hand": ["Potion"]}
    assert board(**keys).offers("play Potion")
    game = board(**keys, their_bench=["Yveltal 30C 100"]).game
    assert game.why_not("play Potion") == "An effect of Yveltal prevents this."


def test_an_effect_that_bans_a_step_is_blamed():
    keys = {
        "active": mon(SNORLAX),
        "bench": [DREEPY],
        "hand": ["Rare Candy", DRAGAPULT],
        "their_active": mon("Bronzong TEF 69", "P"),
    }
    assert board(**keys).offers("play Rare Candy")
    game = board(**keys).play("end", "attack Evolution Jammer").game
    assert game.why_not("play Rare Candy") == "An effect of Bronzong prevents this."


def test_a_refusal_still_reads_the_same_after_the_game_moves_on():
    game = board(hand=["Nest Ball", DREEPY], bench=4 * [DREEPY], deck=[]).game
    [refused] = [one for one in refusals(state_of(game)) if str(one.move) == "play Nest Ball"]
    game.choose("play Dreepy")
    assert refused.text("en") == "Your deck is empty."


def test_a_search_in_several_steps_says_what_each_one_is_for():
    game = board(hand=["Dawn"], deck=[DREEPY, DRAGAPULT, "R"]).play("play Dawn")
    prompts = []
    for pick in ("Dreepy", "done", "Dragapult ex"):
        prompts.append((game.decision.prompt(), game.decision.prompt("fr")))
        game.play(pick)
    assert [english for english, _ in prompts] == [
        "Dawn: choose from your deck a Basic Pokémon to put into your hand.",
        "Dawn: there is no Stage 1 Pokémon that you can choose.",
        "Dawn: choose from your deck a Stage 2 Pokémon to put into your hand.",
    ]
    assert "dans votre deck un Pokémon de Niveau 2 à mettre" in prompts[2][1]


def test_the_mulligan_that_an_optional_starter_allows_is_named():
    starter, other = "MEG 28", "TWM 128"  # Cinderace may start, though it is no Basic Pokémon
    hands = {"a": [starter, *6 * ["SVE 1"]], "b": [other, *6 * ["SVE 1"]]}
    sides = {
        seat: {"deck": [*hand, other, *12 * ["SVE 1"]], "shuffles": [hand]}
        for seat, hand in hands.items()
    }
    decision = Game.from_position({"turn": 0, "started": "a", **sides}).decision
    assert decision.labels() == ["Cinderace", "Take a mulligan (draw a new hand)"]
    assert decision.prompt("fr").endswith("vous pouvez aussi déclarer une misère.")


def test_a_search_for_either_of_two_kinds_names_both():
    game = board(hand=["Night Stretcher"], discard=[DREEPY, "R"]).play("play Night Stretcher").game
    assert "a Pokémon or a Basic Energy card" in game.decision.prompt()
    assert "un Pokémon ou une carte Énergie de base" in game.decision.prompt("fr")


def test_every_pick_of_the_catalogue_can_be_named():
    """A prompt has no stock line to fall back on."""
    named = set()
    for facts in generator.playable():
        for step in catalogue.definition(facts.number).nodes():
            cards = getattr(step, "cards", None)
            if isinstance(step, Step) and isinstance(cards, Cards) and cards.fitting is not None:
                named.add(phrase(partial(denials.so_many, cards, 1), facts).text("fr"))
                named.add(phrase(partial(denials.no_such, cards), facts).text("fr"))
    assert {"un Pokémon de base", "aucune carte Supporter"} <= named


@cache
def refusable_cards():
    found = {}
    for facts in generator.playable():
        card = catalogue.definition(facts.number)
        actions = [power.action for power in card.powers if power.action]
        if actions or any(attack.text.only_if for attack in card.attacks):
            found[facts] = actions
    return found


def steps_of(node):
    """What a lasting effect will do later has no bearing on playing it."""
    below = [] if isinstance(node, During) else children(node)
    return [part for one in below for part in steps_of(one)] + [node] * isinstance(node, Step)


def test_every_kind_of_step_of_a_trainer_or_an_ability_has_its_reasons():
    actions = [action for actions in refusable_cards().values() for action in actions]
    used = {type(step) for action in actions for step in steps_of(action)}
    assert used == {*steps.REASONS_OF, *steps.NEVER_TO_BLAME}


@pytest.mark.skipif(is_compiled(), reason="a compiled class cannot be subclassed")
def test_a_new_kind_of_step_is_not_passed_over():
    @dataclass(eq=False)
    class New(Step):
        def possible(self, state, context):
            return False

    state = state_of(board().game)
    with pytest.raises(UnsayableError):
        steps.why_impossible(Sequence((New(),)), Scene(state, state.stack[-1]))


def bare_position(facts, rng):
    """A board with the card, from which things are taken away until it is often refused."""
    position = generator.position([facts], [rng.choice(generator.basics())], rng)
    for side, hand in ((position["a"], [facts.prints[0]]), (position["b"], [])):
        for zone, left in (("deck", []), ("discard", []), ("bench", []), ("hand", hand)):
            if rng.random() < 0.4:
                side[zone] = left
    return position


def said(game):
    found = [one for one in refusals(state_of(game)) if one.reason in STOCK_LINES]
    return {(str(one.move), lang): one.text(lang) for one in found for lang in LANGUAGES}


def test_no_card_gets_a_stock_line_or_betrays_a_hidden_card():
    stock = {line.text(lang) for line in STOCK_LINES.values() for lang in LANGUAGES}
    rng = random.Random(0)
    sentences = set()
    for facts in 2 * list(refusable_cards()):
        game = Game.from_position(bare_position(facts, rng))
        if not game.over and game.decision.kind == "main":
            texts = said(game)
            assert {move for move, text in texts.items() if text in stock} == set()
            assert said(game.redeal(0, rng.getrandbits(32))) == texts
            sentences.update(texts.values())
    assert len(sentences) > 200
