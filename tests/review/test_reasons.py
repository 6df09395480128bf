import re
from collections import Counter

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
        "Played this way, the turn avoids losing at once. The other way loses the game."
    )


def test_a_pick_in_the_opposing_hand_is_only_an_example(blank_network):
    """R102. The hand that Claw of Darkness looks at is dealt afresh for the line."""
    game = board(active=mon("Mega Absol ex MEG 86", "DDD"), their_hand="WW", their_deck=8 * "R")
    (line,) = lines_of(blank_network, game, "attack Claw of Darkness")
    (move,) = line.moves
    assert "→ for example: discard " in move.text("en")
    assert "→ par exemple\xa0: défausser " in move.text("fr")


def lines_of(network, game, *moves):
    dilemma = Dilemma(state_of(game.game), 0)
    return [
        typical_line(network, dilemma, (dilemma.move(game.options.index(move)),)) for move in moves
    ]


def test_a_rival_that_hangs_on_a_coin_is_told_with_its_odds(blank_network):
    """Rising Lunge does 30, or 60 on heads, which is Skiddo's HP."""
    game = board(active=mon("Gogoat SVI 12", "GG"), their_active=SKIDDO, their_bench=[SKIDDO])
    passed, lunged = lines_of(blank_network, game, "end", "attack Rising Lunge")
    passed = passed._replace(growth=passed.growth | {"draw": 9}, shown_growth=Counter(draw=1))
    assert "Prize card (about 5 times in 10)" in reason_for(passed, lunged).text("en")


def test_a_last_chance_is_not_told_as_a_better_position(blank_network):
    """Poison ends the game at this Checkup, unless two heads have won it."""
    last = mon("TWM 41", "WW", damage=50, conditions=["poisoned"])
    game = board(active=last, their_active=mon(SKIDDO, damage=20))
    tried, passed = lines_of(blank_network, game, game.options[-2], "end")
    assert reason_for(tried, passed).text("en").startswith("This leaves a chance not to lose")
    assert reason_for(passed, None).text("en") == "No move was found that saves the game."


def test_a_turn_wins_when_the_opponent_cannot_draw_after_it(blank_network):
    """R75."""
    (passed,) = lines_of(blank_network, board(their_deck=[]), "end")
    assert (passed.outcome.wins, passed.share) == (True, 1)


def test_a_line_that_starts_within_an_attack_has_that_attack(blank_network):
    """Powerful Rage does nothing for a Pokémon with no damage."""
    game = board(active=mon("N's Zoroark ex JTG 98", "DD"), bench=["N's Reshiram JTG 116"])
    game.play("attack Night Joker")
    (copied,) = lines_of(blank_network, game, game.options[0])
    assert (copied.outcome.attack, copied.outcome.hit) == (("JTG 98", "Night Joker"), None)


def test_counters_from_the_opponents_own_ability_are_not_the_turns_doing(blank_network):
    game = board(their_active="Munkidori TWM 95", their_bench=["Froslass TWM 53"])
    (passed,) = lines_of(blank_network, game, "end")
    assert passed.outcome.hit is None
    assert game.play("end").them.active.damage == 10


def first_line(network, a, unseen=False):
    b = {"active": {"card": SKIDDO}, "deck": [DREEPY] * 8}
    state = state_of(Game.from_position({"turn": 5, "a": a, "b": b}))
    dilemma = Dilemma(state, 0, unseen=state.a.deck | state.a.prizes if unseen else 0)
    return typical_line(network, dilemma, (dilemma.move(0),)).moves[0]


def test_a_line_names_no_card_that_is_only_a_guess(blank_network):
    """Recon Directive must take one of the top two cards."""
    a = {"active": {"card": "TWM 129"}, "deck": [WATER] * 8}
    assert "Energy" in first_line(blank_network, a).text("en")
    assert first_line(blank_network, a, unseen=True).text("en") == "Use Recon Directive (Drakloak)"


def test_a_line_says_where_a_moved_energy_comes_from(blank_network):
    team = [{"card": card, "attached": [WATER]} for card in (DREEPY, MIRAIDON)]
    a = {"active": {"card": SKIDDO}, "bench": team, "hand": ["SVI 173"], "deck": [WATER] * 8}
    assert re.search("Energy from (Dreepy|Miraidon)", first_line(blank_network, a).text("en"))
