import pytest

from dresseur import Game
from dresseur.api.game import state_of
from dresseur.review.dilemma import Dilemma
from dresseur.review.lines import typical_line
from dresseur.review.sentences import reason_for
from reviewed import DREEPY, MIRAIDON, SKIDDO, WATER
from story import board, mon

BRAVERY_CHARM = "PAL 173"


@pytest.mark.parametrize(
    ("card", "english", "french"),
    [
        (WATER, "attaches one more Energy card", "attache une carte Énergie de plus"),
        (BRAVERY_CHARM, "attaches one more Pokémon Tool", "attache un Outil Pokémon de plus"),
        (DREEPY, "benches one more Pokémon", "place un Pokémon de plus sur le Banc"),
    ],
)
def test_a_turn_with_no_attack_is_told_by_what_it_puts_in_play(
    blank_network, card, english, french
):
    """Miraidon ex needs three Energy to attack, and Skiddo has none to reply with."""
    a = {"active": {"card": MIRAIDON}, "hand": [card], "deck": [WATER] * 8}
    b = {"active": {"card": SKIDDO}, "deck": [DREEPY] * 8}
    game = Game.from_position({"turn": 5, "a": a, "b": b})
    verbs = [option.verb for option in game.decision.options]
    dilemma = Dilemma(state_of(game), 0)
    played = next(index for index, verb in enumerate(verbs) if verb in ("play", "attach"))
    line, passed = (
        typical_line(blank_network, dilemma, (dilemma.move(index),))
        for index in (played, verbs.index("end"))
    )
    reason = reason_for(line, passed)
    assert reason.text("en") == f"Played this way, the turn {english}."
    assert french in reason.text("fr")


def test_a_move_that_loses_on_the_spot_is_told_as_such(blank_network):
    """Run Away Draw takes Dudunsparce out of play, and a player with no Pokémon loses (R75)."""
    a = {"active": {"card": "TEF 129"}, "deck": [WATER] * 8}
    b = {"active": {"card": SKIDDO}, "deck": [DREEPY] * 8}
    game = Game.from_position({"turn": 5, "a": a, "b": b})
    verbs = [option.verb for option in game.decision.options]
    dilemma = Dilemma(state_of(game), 0)
    passed, fled = (
        typical_line(blank_network, dilemma, (dilemma.move(verbs.index(verb)),))
        for verb in ("end", "use")
    )
    assert reason_for(passed, fled).text("en") == (
        "Played this way, the turn keeps the game going. The other way loses the game."
    )


def test_a_pick_in_the_opposing_hand_is_only_an_example(blank_network):
    """R102. The hand that Claw of Darkness looks at is dealt afresh for the line."""
    game = board(active=mon("Mega Absol ex MEG 86", "DDD"), their_hand="WW", their_deck=8 * "R")
    dilemma = Dilemma(state_of(game.game), 0)
    plan = (dilemma.move(game.options.index("attack Claw of Darkness")),)
    (move,) = typical_line(blank_network, dilemma, plan).moves
    assert "→ for example: discard " in move.text("en")
    assert "→ par exemple\xa0: défausser " in move.text("fr")
