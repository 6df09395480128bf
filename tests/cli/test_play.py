import json
import re
import shlex
import tomllib
from random import Random

import pytest

from dresseur.cards.facts import all_facts
from dresseur.records.files import read_record

ENGLISH_WORDS = """the you your opponent player turn hand bench benched
active attack attacks energy damage
card cards prize prizes discard draw draws play plays end done yes choose retreat basic stage
weakness ability hp of to from with and is this not no none knocked heads tails wins help"""


def words(text):
    return set(re.findall(r"[^\W\d_]+", text.lower()))


@pytest.mark.parametrize(
    "arguments",
    [
        "--seed 1",
        "--seed 2 --rules basic",
        "dragapult zoroark --seed 3",
        "alakazam grimmsnarl --seed 4",
    ],
)
def test_a_whole_french_game_shows_no_english(dresseur, arguments):
    chance = Random(0)
    answers = [*"1112223456", "pourquoi", "carte 1", "défausse", "aide", "zut"]
    typed = "\n".join(chance.choice(answers) for _ in range(5000))
    ran = dresseur(f"play --lang fr {arguments}", typed=typed)
    assert (ran.code, ran.err) == (0, "")
    assert "gagné" in ran.out.split("╯")[-1]
    named = [one for facts in all_facts() for one in (facts, *facts.attacks, *facts.abilities)]
    french = {one.name_fr for one in named}
    assert not words(ran.out) & (set(ENGLISH_WORDS.split()))
    english = {one.name for one in named if len(one.name) > 5} - french
    shown = [
        name
        for name in english
        if name in ran.out and re.search(rf"\b{re.escape(name)}\b", ran.out)
    ]
    assert not [name for name in shown if not any(name in other for other in french)]


def after_set_up(dresseur, *answers):
    """Seed 3 deals Pinsir alone, with Gogoat and Grass Energy, to the player who goes second."""
    return dresseur("play grass water --seed 3", typed="\n".join(["1", *answers]))


def test_a_player_reads_a_card_and_asks_why_a_move_is_refused(dresseur):
    out = after_set_up(dresseur, "card gogoat", "attach Basic Grass Energy", "why").out
    assert "evolves from Skiddo" in out
    assert "You have already attached an Energy card this turn." in out
    assert "more Energy for this attack." in out


def test_giving_up_is_confirmed(dresseur):
    ran = after_set_up(dresseur, "quit", "no", "quit", "yes")
    assert ran.code == 0
    assert ran.out.count("Do you really give up?") == 2
    assert "Your opponent wins. You gave up." in ran.out


@pytest.mark.parametrize("answer", ["0", "99", "-1", "", "²", "[/x]", 5000 * "9"])
def test_a_wrong_answer_is_asked_again_until_the_input_ends(dresseur, answer):
    ran = after_set_up(dresseur, answer, "")
    assert "Type a number from 1 to" in ran.out
    assert (ran.code, ran.err) == (1, "The input ended before the game did.\n")


def test_two_people_see_only_their_own_cards(dresseur):
    out = dresseur("play grass water --players human --seed 3", typed=300 * "1\n").out
    sittings = re.findall(r"Pass the keyboard to Player (\d)(.*?)(?=Pass the|\Z)", out, re.DOTALL)
    assert len(sittings) > 4
    for player, seen in sittings:
        private = "".join(re.findall(r"You draw .*|Your hand.*\n(?: {9}.*\n)*", seen))
        assert ("Water" if player == "1" else "Grass") not in private
        assert not re.search(r"draws (?!a card|\d+ cards)", seen)


@pytest.mark.parametrize("level", ["gentle", "greedy", "expert"])
def test_a_hint_names_a_move_on_offer_and_plays_nothing(dresseur, level):
    ran = dresseur(f"play grass water --seed 3 --players human,{level}", typed="1\nhint\ni\n")
    first, second = re.findall(r"Hint: (\d+), (.*)", ran.out)
    assert first == second
    assert " ".join(first) in ran.out.partition("Hint:")[0]


ATTACH = "attach Basic Grass Energy"
POSITION = """[a]
active = { card = "PRE 3", attached = ["SVE 1"] }
hand = ["SVE 1"]
[b]
active = { card = "PAL 57" }
"""


def test_a_hint_says_that_its_move_wins(dresseur, tmp_path):
    (position := tmp_path / "position").write_text(POSITION)
    assert "the turn wins the game" in dresseur("play --from", position, typed="hint\n").out


def test_undo_gives_back_the_energy_and_the_turn(dresseur):
    out = after_set_up(dresseur, ATTACH, "end", "undo", "undo", ATTACH).out
    assert out.count("The last move is taken back.") == 2
    assert "Type a number from" not in out
    assert "There is no move" in dresseur("play grass water --seed 3", typed="undo").out


@pytest.mark.parametrize("seed", [3, -3])
def test_a_saved_game_goes_on_where_it_stood_against_the_same_bot(dresseur, tmp_path, seed):
    first, second = tmp_path / "a b.json", tmp_path / "second.json"
    line = f"play grass water --seed={seed} --players human,gentle"
    before = dresseur(line, typed=8 * "1\n" + f"save {first}\nboard\n").out
    after = dresseur("play --from", first, "--save", second, typed="board\n").out
    assert re.search(r"(?s).*(╭.*╭.*?)\n>", before)[1] in after
    again = read_record(second.read_bytes())
    assert [player.bot for player in again.players] == [None, "gentle"]
    assert again.steps == read_record(first.read_bytes()).steps


def test_a_game_against_ones_own_bot_says_who_takes_its_place(dresseur, tmp_path):
    path, bot = tmp_path / "game.json", "dresseur.bots:GreedyBot"
    dresseur(f"play grass water --seed 3 --players human,{bot} --save", path, typed="1\n")
    assert f"greedy plays in place of {bot}" in dresseur("play --from", path).out
    assert "in place of" not in dresseur("play --players human,greedy --from", path).out
    assert "come from the file" in dresseur("play --format standard --from", path).err


def test_saving_never_replaces_another_game(dresseur, tmp_path):
    path = tmp_path / "game.json"
    dresseur("play --players greedy --seed 1 --save", path)
    finished = path.read_bytes()
    assert "holds another game" in dresseur("play --save", path).err
    assert "holds another game" in after_set_up(dresseur, f"save {path}").out
    assert "holds another game" in dresseur("play --step 5 --from", path, "--save", path).err
    assert path.read_bytes() == finished


@pytest.mark.parametrize("typed", ["pause", "quit\npause"])
def test_a_paused_game_goes_on_by_the_command_that_is_shown(dresseur, tmp_path, typed):
    path = tmp_path / "Zoé's game.json"
    ran = dresseur("play grass water --seed 3 --save", path, typed=f"1\n{ATTACH}\n{typed}\n")
    assert ran.code == 0
    (command,) = re.findall(r"To go on with it: dresseur (.*)", ran.out)
    again = dresseur("", *shlex.split(command), "--save", path, typed=f"{ATTACH}\n")
    assert "You have already attached an Energy card this turn." in again.out


def test_a_game_outlives_its_folder(dresseur, tmp_path, monkeypatch):
    (folder := tmp_path / "stick").mkdir()

    def answers():
        folder.rename(tmp_path / "gone")
        yield from ("1", f"pause {tmp_path / 'rescue.json'}")

    monkeypatch.setattr("builtins.input", answers().__next__)
    ran = dresseur("play grass water --seed 3 --save", folder / "game.json")
    assert "There is no folder" in ran.out
    assert read_record((tmp_path / "rescue.json").read_bytes()).steps


def test_a_game_is_on_disk_while_a_question_waits(dresseur, tmp_path, monkeypatch):
    path, steps = tmp_path / "game.json", []

    def answer():
        steps.append(len(read_record(path.read_bytes()).steps))
        return "1" if len(steps) < 3 else "pause"

    monkeypatch.setattr("builtins.input", answer)
    dresseur("play grass water --seed 3 --save", path)
    assert steps[0] < steps[1] < steps[2] == len(read_record(path.read_bytes()).steps)


@pytest.mark.parametrize("typed", ["undo", "board", "hint", "quit", "save", "udno", "1"])
def test_a_request_while_the_keyboard_passes_shows_no_other_hand(
    dresseur, tmp_path, monkeypatch, typed
):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "position").write_text(POSITION + 'hand = ["SVI 11"]\n')
    line = "play --players human --from position"
    out = dresseur(line, typed=f"\nend\n{typed}\n", at_keyboard=True).out
    assert "Skiddo" not in out
    assert ("taken back" in out) == (typed == "undo")
    assert "Your hand" not in out.partition("Pass the keyboard to Player 2")[2]
    assert "This screen cannot be cleared" in out
    assert "Skiddo" in dresseur(line, typed="\nend\n\n", at_keyboard=True).out


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("why can I not attack", "more Energy for this attack."),
        ("card pikachuu", "Did you mean Pikachu"),
        ("grass energy", "Attach Basic Grass Energy"),
    ],
)
def test_a_near_miss_gets_the_answer_that_was_sought(dresseur, typed, said):
    assert said in after_set_up(dresseur, typed).out.split("\n>")[-2]


def test_a_narrow_terminal_shows_every_count(dresseur, monkeypatch):
    monkeypatch.setenv("COLUMNS", "36")
    assert after_set_up(dresseur).out.count("Discard") == 2


def test_saving_never_replaces_another_kind_of_file(dresseur, tmp_path):
    (deck := tmp_path / "deck.txt").write_text("4 Potion")
    assert "is not a saved game" in after_set_up(dresseur, f"save {deck}").out
    assert dresseur("play --save", deck).code == 2
    assert deck.read_text() == "4 Potion"


@pytest.mark.parametrize(
    "text",
    [POSITION, json.dumps(tomllib.loads(POSITION)), re.sub(r"(?m)^\[", "[position.", POSITION)],
    ids=["toml", "json", "lesson"],
)
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_position_is_won_saved_and_taken_up_before_its_end(dresseur, tmp_path, text, encoding):
    position, record = tmp_path / "position", tmp_path / "game.json"
    position.write_text(text, encoding)
    typed = f"{ATTACH}\nattack Slash\n"
    assert dresseur("play --from", position, "--save", record, typed=typed).code == 0
    assert "The game is over" in dresseur("play --from", record).err
    assert "You win" in dresseur("play --step 1 --from", record, typed="attack Slash\n").out


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (POSITION.replace("PAL 57", "PAL 999"), "Line 5 (b.active.card)"),
        (POSITION.replace('"]\n[b', '"\n[b'), "Line 3"),
        ('{"a":\n[}', "Line 2"),
        ('{"a":' * 9000, "not valid JSON"),
        ("#" * 60_000, "at most 50 kB"),
        ('{"format": "dresseur-record"}', "damaged"),
        ("\n", "empty"),
        ('// note\n{"a": {}}', "Line 1: this is not valid JSON"),
    ],
    ids=range(8),
)
def test_a_faulty_file_is_refused_with_its_line(dresseur, tmp_path, text, cause):
    (path := tmp_path / "file").write_text(text)
    ran = dresseur("play --from", path)
    assert ran.code == 2
    assert cause in ran.err


def test_the_lost_zone_and_the_vstar_marker_are_shown_only_where_they_matter(dresseur, tmp_path):
    (path := tmp_path / "position.toml").write_text(POSITION)
    assert "Lost Zone" not in dresseur("play --players human,greedy --from", path).out
    path.write_text(POSITION + 'lost_zone = ["SVI 11"]\nvstar_used = true\n')
    out = dresseur("play --from", path, typed="discard\n").out
    assert re.search(
        r"(?s)Your opponent.*Lost Zone: 1.*VSTAR Power: used.*You ·.*not used yet", out
    )
    assert "Lost Zone: Skiddo" in out


def test_a_face_up_prize_card_is_named_on_the_board(dresseur, tmp_path):
    (path := tmp_path / "position").write_text(
        POSITION + 'prizes = ["SVI 11", "SVE 2"]\nface_up = [0]'
    )
    assert re.findall("Known Prize cards: (.*?) *│", dresseur("play --from", path).out) == [
        "Skiddo"
    ]


@pytest.mark.parametrize(
    ("lang", "typed", "undoes"),
    [
        ("fr", "un", False),
        ("fr", "un Cabriolaine", False),
        ("fr", "an", True),
        ("en", "un", True),
        ("en", "an Energy", False),
    ],
)
def test_an_article_takes_no_move_back(dresseur, tmp_path, lang, typed, undoes):
    (path := tmp_path / "position").write_text(POSITION)
    out = dresseur(
        f"play --lang {lang} --from", path, typed=f"attach Basic Grass Energy\n{typed}\n"
    ).out
    assert ("taken back" in out or "est annulé" in out) == undoes


def test_saving_follows_a_link_and_spares_the_files_beside_it(dresseur, tmp_path):
    (beside := tmp_path / "link.part").write_text("mine")
    (link := tmp_path / "link").symlink_to(game := tmp_path / "game")
    after_set_up(dresseur, f"pause {link}")
    assert read_record(game.read_bytes()).start.decks
    assert (link.is_symlink(), beside.read_text()) == (True, "mine")


def test_the_board_tells_a_heavy_poison_and_multiplies_no_resistance(dresseur, tmp_path):
    """Do the Wave does 20 for each Benched Pokémon, and Duraludon's Resistance comes off once."""
    (path := tmp_path / "position").write_text(
        '[a]\nactive = { card = "TWM 18", conditions = ["poisoned", "burned"], poison = 8 }\n'
        '[b]\nactive = { card = "SCR 106" }'
    )
    out = dresseur("play --from", path).out
    assert re.search(r"Do the Wave +20× damage", out)
    assert "Burned, Poisoned (counters: 8)" in out


def test_a_failed_save_leaves_no_draft(dresseur, tmp_path, monkeypatch):
    def refuse(_draft, _path):
        raise PermissionError(13, "Permission denied")

    monkeypatch.setattr("pathlib.Path.replace", refuse)
    assert "The game is saved" not in after_set_up(dresseur, f"save {tmp_path}/game").out
    assert not list(tmp_path.iterdir())


def test_a_bot_that_exits_is_said_to_have_failed(dresseur, tmp_path, monkeypatch):
    (tmp_path / "leaving.py").write_text("class Bot:\n    def choose(self, seat): raise SystemExit")
    monkeypatch.syspath_prepend(tmp_path)
    ran = dresseur("play --players leaving:Bot --seed 1")
    assert (ran.code, "The bot failed. SystemExit" in ran.err) == (1, True)
