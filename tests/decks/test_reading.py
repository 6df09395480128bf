"""How single lines and whole files are understood. These lists are written for the tests."""

import io
import pickle
import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dresseur.api.card import Card
from dresseur.cards.facts import all_facts
from dresseur.decks.deck import Deck
from dresseur.decks.problems import DeckError
from dresseur.decks.reading import read_list

SAMPLE = """Pokémon: 2
4 Dreepy TWM 128
1 Flabébé SVI 91

Trainer: 2
2 Boss's Orders MEG 114
3 Pokégear 3.0 SVI 186

Energy: 1
9 Basic {P} Energy SVE 5

Total Cards: 19
"""
CODE_PAGES = ("cp1252", "mac_roman", "cp850")
SAMPLE_CARDS = [
    Card.find(print_id)
    for print_id, n in {"TWM 128": 4, "SVI 91": 1, "MEG 114": 2, "SVI 186": 3, "SVE 5": 9}.items()
    for _ in range(n)
]


def read_line(text):
    [line] = read_list(text).lines
    return line


@pytest.mark.parametrize(
    ("text", "print_id"),
    [
        ("2 WO-CHIEN SSP 15", "SSP 15"),  # P17
        ("2 wo chien ssp 015", "SSP 15"),
        ("2 Billy &amp; O&#39;Nare", "JTG 142"),  # P17
        ("2 Boss’s Orders PAL 172 PH", "PAL 172"),
        ("2 Boss's Orders (Ghetsis) PAL 172", "PAL 172"),
        ("2 Ordres du Boss", "PAL 172"),
        ("2 Lanssorien-ex MCR 130", "TWM 130"),
        ("2 Dragapult ex (TWM 130)", "TWM 130"),
        ("2 Dragapult ex TWM-130", "TWM 130"),
        ("2 Dragapult ex TWM130", "TWM 130"),
        ("2 Dragapult ex TWM 130/167", "TWM 130"),
        ("2 Dragapult ex sv06-130", "TWM 130"),
        ("2 Charmander 151 4", "MEW 4"),
        ("2 TWM 130", "TWM 130"),
        ("2\tDragapult ex\tTWM\t130", "TWM 130"),
        ('2;"Dragapult ex";TWM;130', "TWM 130"),
        ("* 2x Dragapult ex TWM 130 # my favourite", "TWM 130"),
        ("2 Dragapult ex TWM 130 #was 3", "TWM 130"),
        ("2 Dragapult ex TWM 130// was 3", "TWM 130"),
        ("2 Dragapult ex TWM #130", "TWM 130"),
        ("2 Dunsparce #tef 128", "TEF 128"),
        ("Dreepy #twm-128 x2", "TWM 128"),
        ("2 Iron Bundle #PR-SV 66", "SVP 66"),
        ("2 Dreepy TWM 128#was 3", "TWM 128"),
        ("2 Prime Catcher #ACE SPEC", "TEF 157"),
        ("2 Giratina VSTAR ORP 131", "LOR 131"),
        ("2 Ectoplasma ORP 50", "POR 50"),
        ("2 Boss's Orders (Ghetsis)", "PAL 172"),
        ("Dragapult ex TWM 130 - X 2", "TWM 130"),
        ("2.0 Dragapult ex TWM 130", "TWM 130"),
        ("2 Dragapult ex (TWM-130) $1.50 €0.90", "TWM 130"),
        ("2 Dragapult ex TWM 130 - 1,50 €", "TWM 130"),
        ("2 Dragapult ex TWM 130 (£12)", "TWM 130"),
        ("2 Dragapult ex TWM 130 12.50", "TWM 130"),
        ("2 Pok?gear 3.0", "SVI 186"),
        ("2 PokŽgear 3.0 SVI 186", "SVI 186"),
        ("2 Iron Bundle PR-SV 66", "SVP 66"),
        ("2 Dragonair ASC ", "ASC 151"),
        ("2 Pokegear 3.0", "SVI 186"),
        ("2 PokÃ©gear 3.0", "SVI 186"),
        ("2 Technical Machine: Evolution", "PAR 178"),
        ("2 Prime Catcher - ACESPEC TEF 157", "TEF 157"),
        ("2 Nidoran ♂ MEW 32", "MEW 32"),
        ("2 Basic {R} Energy Energy 10", "SVE 2"),
        ("2 Fire Energy BRS R", "SVE 2"),
        ("2 Fire Energy - Basic CRZ 153", "SVE 2"),
        ("2 Water Energy  12", "SVE 3"),
        ("2 Basic {F} Energy MEE 14", "SVE 6"),
        ("2 Énergie Électrique", "SVE 4"),
        ("2 energie {D} de base", "SVE 7"),
        ("2 Telepathic {P} Energy", "POR 88"),
        ("2 Énergie {P} Télépathique", "POR 88"),
    ],
)
def test_a_line_that_leaves_no_doubt_is_read_without_remark(text, print_id):
    line = read_line(text)
    assert (line.copies, line.card, line.problem) == (2, Card.find(print_id), None)


@pytest.mark.parametrize(
    ("text", "print_id"),
    [
        ("1 Boss's Orders RCL 189", "MEG 114"),  # R7
        ("1 Boss's Orders LOR-TG 24", "MEG 114"),  # R7
        ("1 Previous Trolley SSP 185", "SSP 185"),
        ("1 Grolldra TWM 128", "TWM 128"),
        ("1 Latias ex SVALT 221", "SSP 76"),
        ("1 gimmighoul 097/191", "SSP 97"),
        ("1 Ultra Ball MEG 999", "MEG 131"),
        ("1 Ultra Ball SVI 181", "MEG 131"),
        ("1 Mist Energy TEF 16", "TEF 161"),
        ("1 Basic {R} Energy SVE 5", "SVE 2"),
        ("1 Poffin TEF 144", "TEF 144"),
        ("1 Ursaluna ex (Bloodmoon)", "TWM 141"),
        ("1 Psychic Energy (Telepathic)", "POR 88"),
        ("1 Dunsparce (Journey Together)", "JTG 120"),
        ("1 Kyurem (Black)", "SFA 47"),
        ("1 Zoroark-ex (de N)", "JTG 98"),
        ("1 Ursaking-ex (Lune Vermeille)", "TWM 141"),
        ("1 Dunsparce (Reverse Holo) (Journey Together)", "JTG 120"),
        ("1 Mega Lopunny ex (Mega Evolution)", "PFL 84"),  # the series, not its first set
        ("1 Ectoplasma ORP", "POR 50"),
        ("1 Ultra Ball SVOD 10", "MEG 131"),
        ("1 Ultra Ball SV 11B 80", "MEG 131"),
        ("1 Ultra Ball M-P 7", "MEG 131"),
        ("1 Mega Kangaskhan ex M1S 51", "MEG 104"),
        ("1 Mega Kangaskhan ex M 1S 51", "MEG 104"),
    ],
)
def test_a_line_that_needs_interpreting_says_how_it_was_read(text, print_id):
    deck = Deck.parse(text)
    [note] = deck.notes
    assert list(deck) == [Card.find(print_id)]
    assert note.line == 1
    assert Card.find(print_id).name in note.text("en")


@pytest.mark.parametrize(
    ("text", "verdict", "suggested"),
    [
        ("1 Pikachu", "ambiguous", "MEW 25"),
        ("1 Nidoran♂ MEW 29", "ambiguous", "MEW 29"),  # that print is of Nidoran♀
        ("1 Nidoran♀ MEW 32", "ambiguous", "MEW 32"),
        ("1 Charmander MEW 5", "ambiguous", "MEW 5"),
        ("1 Frigibax PAL", "ambiguous", "PAL 58"),
        ("1 Miraidon SVALT 123", "ambiguous", "TEF 121"),
        ("1 Switch SVI 173", "ambiguous", "SVI 173"),  # Energy Switch, perhaps cut short
        ("1 Psychic Energy POR 88", "ambiguous", "POR 88"),  # the Telepathic one, likewise
        ("1 Dragapult (Twilight Masquerade)", "unknown", "SIT 89"),
        ("1 Ultra Bal SVI 181", "ambiguous", "SVI 196"),
        ("1 Combat Cage PFL 87", "ambiguous", "PFL 85"),
        ("1 Comfey GRI 93", "unknown", "SCR 63"),  # that one is older
        ("1 Comfey S 11 49", "unknown", "SCR 63"),
        ("1 Pikachu SV 2a 25", "unknown", "MEW 25"),
        ("1 Zapdos VIV 48", "unknown", "TWM 65"),  # R7: a shared name is not enough
        ("1 Mew-EX LTR 139", "unknown", "MEW 151"),
        ("1 Dreepy TWM 999", "unknown", "TWM 128"),
        ("1 Switch Raft DRM 62", "unknown", "SVI 194"),
        ("1 SWITCH RAFT", "unknown", "SVI 194"),
        ("1 Telepath Psychic Energy", "unknown", "POR 88"),
        ("1 Hyper Bal", "unknown", "SVI 196"),
    ],
)
def test_a_doubtful_line_is_refused_with_the_nearest_cards(text, verdict, suggested):
    line = read_line(text)
    assert (line.verdict, line.card, line.copies) == (verdict, None, 1)
    assert Card.find(suggested) in line.problem.suggestions


def test_every_card_is_found_by_either_name_with_its_print_and_by_its_live_line():
    for facts in all_facts():
        card = Card(facts)
        lines = f"1 {facts.name_fr} {facts.prints[-1]}\n{Deck([card]).to_live()}"
        reading = read_list(lines.replace("Total Cards: 1", ""))
        assert [line.card for line in reading.lines if line.card] == [card, card], lines
        assert not reading.notes, lines


def test_p18_prints_of_one_card_are_one_card():
    assert list(Deck.parse("1 Iono PAL 254\n1 Iono PAL 185 PH")) == [Card.find("PAL 185")] * 2


def test_an_error_names_every_bad_line_in_both_languages():
    with pytest.raises(DeckError) as caught:
        Deck.parse("4 Dreepy TWM 128\n\n2 Ultra Bal\nNest Ball SVI 181\n0 Iono PAL 185\n1 Iono")
    error = pickle.loads(pickle.dumps(caught.value))
    assert isinstance(error, ValueError)
    assert [problem.line for problem in error.problems] == [3, 4, 5]
    assert str(error).startswith("Line 3: “Ultra Bal” is not in the catalogue. Did you mean Ultra")
    assert error.text("fr").startswith("Ligne 3")
    assert "Hyper Ball SVI 196" in error.text("fr")


@pytest.mark.parametrize("title", ["My deck", "Dragapult ex", "2026 Worlds", "1 place", "Top 8"])
def test_a_title_and_closing_words_are_passed_over_aloud(title):
    deck = Deck.parse(f"{title}\n{SAMPLE}2 wins so far\n")
    assert list(deck) == SAMPLE_CARDS
    assert [note.line for note in deck.notes] == [1, 14]


@pytest.mark.parametrize(
    "text",
    [
        "4 Dreepy TWM 128\nsomething\n1 Iono",
        "4 Dreepy TWM 128\nIono",
        "4 Dreepy TWM 128\n1 Ionno",
        "1 Ionno\n4 Dreepy TWM 128",
        "Drakloak TWM 129\n4 Dreepy TWM 128",
        "4 Dreepy TWM 128\n12 Energy",
        "4 Dreepy TWM 128\n100 Fire Energy",
        "4 Dreepy TWM 128\n-1 Iono",
        "4 Dreepy TWM 128 Drakloak TWM 129",
        "2 Budew PRE 4 Drakloak TWM 129",
        "4 Dreepy TWM 128 x2",
        "4 Dreepy TWM 128 1x Ionno",
    ],
)
def test_what_may_be_a_card_is_never_passed_over(text):
    with pytest.raises(DeckError):
        Deck.parse(text)


def test_words_after_a_card_are_passed_over_aloud():
    deck = Deck.parse("2 Dreepy TWM 128 lent by Zoé")
    assert list(deck) == [Card.find("TWM 128")] * 2
    assert "“lent by Zoé”" in deck.notes[0].text("en")


@pytest.mark.parametrize(
    "retype",
    [
        str.upper,
        str.lower,
        lambda text: text.replace(" ", "\u00a0"),
        lambda text: text.replace(" ", " \t "),
        lambda text: text.replace("\n", "\0\u200b \n\n  "),
        lambda text: text.replace("é", "e\u0301").replace("'", "´"),
        lambda text: text.encode().decode("cp1252"),
        lambda text: "".join(f"\x1b[32m{line}\x1b[0m\n" for line in text.splitlines()),
        lambda text: "".join(f"> {line}\n" for line in text.splitlines()),
        lambda text: f"```\n{text}```",
    ],
    ids=range(10),
)
def test_a_list_reads_the_same_however_it_was_pasted(retype):
    deck = Deck.parse(retype(SAMPLE))
    assert (list(deck), deck.notes) == (SAMPLE_CARDS, ())


def test_a_total_that_disagrees_is_pointed_out():
    [note] = Deck.parse(SAMPLE.replace(": 19", ": 60")).notes
    assert note.text("en") == "Line 12: The total says 60, but the lines add up to 19."


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "encoding",
    [*(f"utf-{form}" for form in ("8", "8-sig", "16", "16-le", "16-be", "32")), *CODE_PAGES],
)
def test_a_file_reads_the_same_however_it_was_saved(tmp_path, encoding, line_end):
    path = tmp_path / "mine.txt"
    path.write_bytes(SAMPLE.replace("\n", line_end).encode(encoding))
    deck = Deck.load(path)
    assert (list(deck), deck.notes, deck.name) == (SAMPLE_CARDS, (), "mine")


@pytest.mark.parametrize("encoding", CODE_PAGES)
def test_french_names_survive_a_code_page_that_a_few_lines_cannot_betray(encoding):
    text = "Énergie : 1\n4 Énergie Électrique\n1 Évoli SSP 143\n2 Détermination de Lilie\n"
    assert Deck.parse(text.encode(encoding)) == Deck.parse(text)


def test_a_file_that_was_added_to_in_another_encoding_is_read():
    assert len(Deck.parse("3 Pokégear 3.0\n".encode() + "4 Poké Pad".encode("cp1252"))) == 7


@pytest.mark.parametrize("name", ["Combat Cage", "Sparring Arena", "Käfig", "Quick Ball"])
def test_in_an_english_list_a_print_does_not_override_a_name_that_is_nothing_like_it(name):
    *_, line = read_list(f"4 Dreepy TWM 128\n2 {name} SVI 181").lines
    assert (line.verdict, line.card) == ("ambiguous", None)
    assert Card.find("SVI 181") in line.problem.suggestions


def test_in_a_list_in_another_language_the_prints_count():
    names = {"Nestkugel": "SVI 181", "Sonderbonbon": "SVI 191", "Befehl vom Boss": "PAL 172"}
    foreign = "".join(f"1 {name} {print_id}\n" for name, print_id in names.items())
    assert set(Deck.parse(f"{foreign}1 Dreepy TWM 128")) == set(
        map(Card.find, [*names.values(), "TWM 128"])
    )
    with pytest.raises(DeckError):
        Deck.parse(f"{foreign}1 Iono\n1 Arven\n1 Switch\n1 Ultra Ball")


def test_the_most_played_card_is_suggested_first():
    assert read_line("1 Dunsparce").problem.suggestions[0].id in ("JTG 120", "TEF 128")
    assert read_line("1 Slowking").problem.suggestions[0] == Card.find("SCR 58")


def test_a_dash_reads_standard_input(monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(SAMPLE.encode("cp1252"))))
    assert list(Deck.load("-")) == SAMPLE_CARDS


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (SAMPLE.encode().ljust(100_001), "100 kB"),
        ("é" * 50_001, "100 kB"),
        ("1 Iono\n" * 501, "500 lines"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\1\0", "plain text"),
        (b"{\\rtf1 4 Iono}", "plain text"),
        ("", "No card"),
        ("Dear diary", "No card"),
    ],
    ids=range(7),
)
def test_what_is_no_list_is_refused_whole(data, cause):
    with pytest.raises(DeckError, match=cause):
        read_list(data)


def test_a_list_of_exactly_100_kb_is_read():
    assert len(Deck.parse(SAMPLE.encode().ljust(100_000))) == 19


def test_a_wrong_path_is_explained(tmp_path):
    with pytest.raises(DeckError, match="folder"):
        Deck.load(tmp_path)
    with pytest.raises(DeckError, match=r"no file or built-in deck.*grass"):
        Deck.load(str(tmp_path / "absent.txt"))
    with pytest.raises(DeckError, match="no file or built-in deck"):
        Deck.load(SAMPLE * 50)


def test_terminal_codes_in_a_list_are_not_echoed():
    assert "\x1b" not in read_line("1 \x1b[2JNothing").problem.text("en")


def test_live_format_is_written_as_live_writes_it():
    assert Deck.parse(SAMPLE).to_live() == SAMPLE
    live = Deck.parse("1 Énergie Feu\n2 Iron Bundle SVP 66\n1 Rocky Fighting Energy").to_live()
    assert "\n2 Iron Bundle PR-SV 66\n" in live
    assert "\n1 Basic {R} Energy SVE 2\n1 Rocky {F} Energy POR 87\n" in live


WORDS = st.sampled_from([*SAMPLE.split(), "\n", "\n4 ", "x", "-", "(", ")", "²", "٣", "9" * 30])


@settings(derandomize=True, max_examples=200, deadline=None, database=None)
@given(st.lists(WORDS | st.text(max_size=4)).map(" ".join) | st.binary())
def test_any_input_gets_a_verdict_or_a_clear_error(data):
    try:
        problems = read_list(data).problems
    except DeckError as error:
        problems = error.problems
    assert all(problem.text("en") != problem.text("fr") for problem in problems)


def test_loading_a_good_list_imports_no_heavy_library():
    code = (
        "import sys; from dresseur.decks.deck import Deck; Deck.load('-');"
        "print([name for name in ('babel', 'rapidfuzz') if name in sys.modules])"
    )
    listed = f"{SAMPLE}1 Iono\n1 Boss's Orders RCL 189".encode()
    run = subprocess.run(
        [sys.executable, "-c", code], input=listed, capture_output=True, check=True
    )
    assert run.stdout.strip() == b"[]"


@pytest.mark.parametrize("words", ["N 30C 101", "Pikachu 30C 58", "Zacian V 30C 138"])
def test_an_older_reprint_is_not_taken_for_the_card_that_shares_its_number(words):
    (line,) = read_list(f"1 {words}").lines
    assert (line.card, line.problem.kind) == (None, "unknown")
    assert "before regulation mark G" in line.problem.message.text("en")


@pytest.mark.parametrize(
    ("words", "print_id", "in_live"),
    [
        *[
            (f"Manaphy {one}", "CRZ GG06", "CRZ-GG 6")
            for one in ("CRZ GG06", "CRZ GG6", "CRZ-GG 6")
        ],
        ("Manaphy ZEN GG06/GG70", "CRZ GG06", "CRZ-GG 6"),
        *[(f"Gengar {one}", "LOR TG06", "LOR-TG 6") for one in ("LOR TG6", "LOR-TG 6 PH")],
        *[
            (f"Lumineon V {one}", "SWP 250", "PR-SW 250")
            for one in ("PR-SW 250", "SP 250", "SWSH250", "PR-SW SWSH250", "SWSH 250")
        ],
    ],
)
def test_gallery_and_promo_numbers_are_read_and_written_as_live_does(words, print_id, in_live):
    [line] = read_list(f"1 {words}").lines
    assert (line.print_id, line.problem) == (print_id, None)
    assert f"{line.card.name} {in_live}\n" in Deck.parse(f"1 {words}").to_live()


def test_a_name_that_mark_f_shares_still_means_the_later_card():
    [line] = read_list("1 Blissey").lines
    assert (line.card.id, line.problem.kind) == ("SVI 145", "note")


def test_an_older_card_of_a_set_of_mark_f_is_refused_by_name():
    [line] = read_list("1 Eiscue BRS 44").lines
    assert line.card is None
    assert "“Eiscue BRS 44” is not in the catalogue" in line.problem.text("en")


@pytest.mark.parametrize("title", ["", "Deck B\n"])
def test_a_second_list_is_pointed_out(title):
    one = "4 Dreepy TWM 128\n56 Fire Energy\n"
    reading = read_list(one + title + one)
    [remark] = reading.problems + reading.notes
    assert (remark.line, "A second list" in remark.text("en")) == (3, True)
