"""A log as people save it, and texts that are no log of ours."""

import re
import textwrap
import unicodedata

import pytest

from dresseur.live_import.log import LogError
from dresseur.live_import.parse.naming import mention
from dresseur.live_import.parse.reading import read_logs
from dresseur.live_import.parse.several import separate_logs
from live_import.logs import ENGLISH, FRENCH, changed, game, line_of, problems
from reference import shared_files

SAVED_AS = {
    "CRLF with a mark": lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
    "CR": lambda text: text.replace("\n", "\r"),
    "UTF-16": lambda text: text.encode("utf-16"),
    "Windows-1252": lambda text: text.encode("cp1252"),
    "Mac Roman": lambda text: text.encode("mac_roman"),
    "DOS": lambda text: text.replace("’", "'").replace("•", "-").encode("cp850"),
    "added to by another editor": lambda text: b"\n".join(
        line.encode("cp1252" if n > 20 else "utf-8") for n, line in enumerate(text.split("\n"))
    ),
    "UTF-8 opened as Windows-1252": lambda text: text.encode().decode("cp1252"),
    "quoted in a mail": lambda text: "> " + text.replace("\n", "\n> "),
    "quoted with no space": lambda text: ">" + text.replace("\n", "\n>"),
    "quoted three times": lambda text: "> >> " + text.replace("\n", "\n> >> "),
    "a remark after it": lambda text: text + "\nAda played well. Bob's Riolu used nothing!",
    "a code fence": lambda text: f"```{text}```",
    "decomposed accents": lambda text: unicodedata.normalize("NFD", text),
    "no-break spaces": lambda text: text.replace(" ", "\u00a0"),
    "curly apostrophes": lambda text: text.replace("'", "’"),
    "trailing blanks": lambda text: text.replace("\n", " \t\n"),
    "dashes for bullets": lambda text: text.replace("   •", "-"),
    "no full stops": lambda text: text.replace(".\n", "\n"),
}


def read_log(data):
    (log,) = read_logs(data)
    return log


def substance(log):
    return log.players, log.starter, log.openings, log.moves, log.ending, log.problems


@pytest.mark.parametrize("text", [ENGLISH, FRENCH], ids=["en", "fr"])
@pytest.mark.parametrize("saving", SAVED_AS)
def test_a_log_reads_the_same_however_it_was_saved(text, saving):
    assert substance(read_log(SAVED_AS[saving](text))) == substance(read_log(text))


@pytest.mark.parametrize("text", [ENGLISH, FRENCH], ids=["en", "fr"])
@pytest.mark.parametrize("joint", [" ", ""])
def test_a_log_whose_line_breaks_are_lost_is_the_same_game(text, joint):
    glued = text.replace("\n", joint)
    assert problems(glued) == []
    assert len(read_log(glued).moves) == len(read_log(text).moves)


def wrapped(text, width):
    return "\n".join(
        textwrap.fill(line, width, break_on_hyphens=False) for line in text.split("\n")
    )


@pytest.mark.parametrize("text", [ENGLISH, FRENCH], ids=["en", "fr"])
@pytest.mark.parametrize("width", [60, 72, 76, 80])
def test_a_log_that_a_mail_has_wrapped_is_the_same_game(text, width):
    mail = wrapped(text, width)
    assert mail.count("\n") > text.count("\n")
    assert problems(mail) == problems("> " + mail.replace("\n", "\n> ")) == []
    assert len(read_log(mail).moves) == len(read_log(text).moves)


@pytest.mark.parametrize("text", [ENGLISH, FRENCH], ids=["en", "fr"])
def test_long_lines_around_a_wrapped_log_make_no_difference(text):
    mail = f"Subject: {'my best game ' * 8}\n\n{wrapped(text, 60)}\n\n{'Sent from afar ' * 8}"
    assert problems(mail) == []
    assert len(read_log(mail).moves) == len(read_log(text).moves)


def test_a_wrapped_log_is_blamed_at_the_line_that_its_reader_sees():
    full = "Ada attached Basic Grass Energy to Dreepy in the Active Spot."
    mail = wrapped(game("Poké Pad", full, "Ada waved at somebody in the second row."), 61)
    assert problems(mail) == [(line_of(mail, "Ada waved"), "This line is not understood.")]


def test_a_title_and_a_fence_before_the_log_are_passed_over():
    assert problems(f"My best game. Ada played Really Well.\n\n```text\n{ENGLISH}\n```\ngg") == []


@pytest.mark.parametrize(
    "note",
    [
        "Round 3. Bob wins.",
        "Setup was bad.",
        "My opponent won the coin toss and decided to go first.",
    ],
)
def test_a_note_may_sound_like_a_log(note):
    assert problems(f"{note}\n{ENGLISH}") == problems(f"{ENGLISH}\n{note}") == []


@pytest.mark.parametrize("joint", ["\n", " ", ""])
@pytest.mark.parametrize(
    "logs",
    [(ENGLISH, ENGLISH), (ENGLISH, FRENCH), (FRENCH, ENGLISH.replace("Bob", "Cy"), ENGLISH)],
    ids=["same", "two languages", "three"],
)
def test_no_log_is_lost_among_several(logs, joint):
    separate = separate_logs(joint.join(log.strip() for log in logs))
    assert [read_log(one).players for one in separate] == [read_log(one).players for one in logs]
    assert not any(map(problems, separate))


def test_a_log_in_another_language_is_refused_among_others():
    read, refused = separate_logs(f"{ENGLISH}Vorbereitung\nAda hat etwas getan.")
    assert problems(read) == []
    with pytest.raises(LogError, match="is in German"):
        read_log(refused)


def test_a_handle_may_start_like_a_log():
    log = ENGLISH.replace("Bob", "SetupKing")
    assert [problems(one) for one in separate_logs(log + log)] == [[], []]


def test_a_first_log_without_its_heading_is_kept():
    other = ENGLISH.replace("Ada", "Cy").replace("Bob", "Di")
    separate = separate_logs(ENGLISH.removeprefix("Setup") + other)
    assert [read_log(one).players for one in separate] == [("Ada", "Bob"), ("Cy", "Di")]


@pytest.mark.parametrize("joint", ["\n", " "])
@pytest.mark.parametrize("heading", ["Game 2: Setup", "2 - Setup", ""])
@pytest.mark.parametrize("first", [ENGLISH, FRENCH], ids=["en", "fr"])
def test_a_later_log_is_kept_whatever_became_of_its_heading(first, heading, joint):
    other = ENGLISH.replace("Ada", "Cy").replace("Bob", "Di").replace("Setup", heading)
    separate = separate_logs(f"{first}\n{other}".replace("\n", joint))
    assert [read_log(one).players for one in separate] == [read_log(first).players, ("Cy", "Di")]
    assert not any(map(problems, separate))


@pytest.mark.parametrize(
    "note",
    [
        "I drew 7 cards for the opening hand and had no Energy.",
        "He won the coin toss, my opening hand was bad.",
        "Bad opening hand, I never know who wins.",
    ],
)
@pytest.mark.parametrize("before", ["Setup", "Turn # 3", "$"])
def test_a_note_about_an_opening_hand_is_no_log(note, before):
    assert len(separate_logs(re.sub(f"(?={before})", f"\n{note}\n", ENGLISH, count=1))) == 1


@pytest.mark.parametrize(("inside", "between"), [("\n", ""), (" ", "\n")])
def test_a_later_log_without_a_heading_takes_nothing_from_the_first(inside, between):
    logs = (log.strip().replace("\n", inside) for log in (ENGLISH, ENGLISH.removeprefix("Setup")))
    assert [problems(one) for one in separate_logs(between.join(logs))] == [[], []]


def test_a_note_after_the_end_may_go_on_like_a_move():
    assert problems(f"{ENGLISH}\nNotes:\nBob played Iono.") == []


@pytest.mark.parametrize("name", ["SetupKing", "Préparation1", "-Ash-", "*x", "J.R.", "Ash!"])
@pytest.mark.parametrize("log", [re.sub(r"Turn # \d - ", "", ENGLISH), FRENCH], ids=["en", "fr"])
def test_a_handle_may_look_like_a_heading_a_bullet_or_a_stop(log, name):
    for player in read_log(log).players:
        renamed = log.replace(player, name)
        assert name in read_log(renamed).players
        assert problems(renamed) == []


@pytest.mark.parametrize("log", [ENGLISH, FRENCH], ids=["en", "fr"])
def test_an_encoding_may_lack_the_curly_apostrophe_and_the_bullet(log):
    assert problems(log.encode("latin-1", "replace")) == problems(log.replace("•", "◦")) == []


@pytest.mark.parametrize(
    "last_words", ["Bob played Premium Pow", "• Rare Candy, Air Bal", "Drakloak in the Acti"]
)
def test_a_log_cut_within_a_name_is_only_unfinished(last_words):
    log = ENGLISH[: ENGLISH.rindex(last_words) + len(last_words)]
    assert [said for _line, said in problems(log)] == ["The log stops before the game's end."]


def test_a_tiebreak_that_is_conceded_at_once_is_no_second_log():
    tie = ENGLISH[: ENGLISH.rindex("Knocked Out with")] + "Entering Sudden Death.\n"
    conceded = f"{tie}Setup\nOpponent conceded. Ada wins.\n"
    assert len(separate_logs(conceded)) == 1
    assert problems(separate_logs(conceded + ENGLISH)[1]) == []


def test_a_log_on_one_line_is_kept_after_a_game_conceded_at_set_up():
    conceded = ENGLISH[: ENGLISH.index("Turn # 1")] + "Opponent conceded. Ada wins.\n"
    assert problems(separate_logs((conceded + ENGLISH).replace("\n", " "))[1]) == []


@pytest.mark.parametrize("log", [ENGLISH, FRENCH], ids=["en", "fr"])
@pytest.mark.parametrize("lines", [1, 3])
@pytest.mark.parametrize("shape", ["{start}{log}", "{log}\n{start}"])
def test_a_false_start_is_no_log(log, lines, shape):
    start = "".join(log.lstrip().splitlines(keepends=True)[:lines])
    (kept,) = separate_logs(shape.format(start=start, log=log))
    assert problems(kept) == []


def test_a_note_about_turns_is_no_log():
    assert len(separate_logs(f"I misplayed on Bob's Turn 3 and Ada's Turn 4.\n{ENGLISH}")) == 1


def test_too_many_logs_are_refused():
    with pytest.raises(LogError, match="the limit is 50"):
        separate_logs(ENGLISH * 51)


def test_the_opponents_opening_hand_may_go_untold():
    log = changed(ENGLISH, "Bob drew 7 cards for the opening hand.\n- 7 drawn cards.\n", "")
    assert (read_log(log).players, problems(log)) == (("Ada", "Bob"), [])


def test_seat_0_is_the_player_whose_hand_is_listed():
    log = read_log(FRENCH)
    assert (log.players, log.starter, log.turns, log.ending.winner) == (("Zoé", "Léo"), 1, 5, 0)


@pytest.mark.parametrize("header", ["Bob's Turn", "[playerName]'s Turn"])
def test_turn_headers_come_in_several_forms(header):
    assert problems(changed(ENGLISH, "Turn # 3 - Bob's Turn", header)) == []


@pytest.mark.parametrize(
    "handle", ["Dreepy", "a.b*(c", "Ad", "x to y", "Big Ada", "Mr. Mime", ">Bob", ">_<", "Bob•X"]
)
def test_a_handle_may_be_any_text(handle):
    assert problems(ENGLISH.replace("Bob", handle)) == []


def test_a_print_tells_namesakes_apart_and_an_older_reprint_is_known_by_name():
    assert len(mention("Riolu").numbers) > 1
    assert len(mention("(me1_76_ph) Riolu").numbers) == 1
    assert mention("(swsh9_150) Hyper Ball") == mention("Ultra Ball")


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("", "not a log"),
        (b"\x89PNG\r\n\x1a\n\x00\x00", "not a log"),
        ("4 Ultra Ball SVI 196", "not a log"),
        ("Vorbereitung\nAda hat etwas getan.", "is in German"),
        ("Setup\nOpponent conceded. Ada wins.", "no game to see"),
        (ENGLISH[: ENGLISH.index("Turn # 1")], "before the first turn"),
        (ENGLISH + ENGLISH, "several games"),
        (FRENCH + ENGLISH, "several games"),
        (ENGLISH + " " * 1_000_000, "1 MB"),
        (ENGLISH + "Ada drew a card.\n" * 5_000, "5,000 lines"),
        (ENGLISH + "Ada drew a card. " * 5_000, "5,000 lines"),
        (changed(ENGLISH, "Nest Ball", "Tapu Lele-GX"), r"before .*: Tapu Lele-GX \(line 54\)"),
        (changed(ENGLISH, "Nest Ball", "(swsh1_179) Quick Ball"), r"before .*: Quick Ball \("),
        (changed(ENGLISH, "Nest Ball", "Next Year Ball"), r"^No card .*: Next Year Ball \(line 54"),
    ],
    ids=lambda value: str(value)[-20:],
)
def test_what_cannot_be_imported_is_refused_with_the_reason(text, words):
    with pytest.raises(LogError, match=words):
        read_log(text)


def test_a_line_that_is_not_understood_is_named():
    log = changed(ENGLISH, "Bob ended", "Bob did a little dance.\nBob ended")
    assert problems(log) == [(line_of(log, "dance"), "This line is not understood.")]


def test_a_log_cut_short_is_not_verified():
    log = ENGLISH[: ENGLISH.index("Turn # 4")]
    assert problems(log) == [(line_of(log, "Itchy"), "The log stops before the game's end.")]


@pytest.mark.parametrize(
    "path", shared_files("logs/wording/[dip]*.txt") + shared_files("logs/wording/es*")
)
def test_real_logs_in_other_languages_say_so(shared, path):
    languages = {"de": "German", "es": "Spanish", "it": "Italian", "pt": "Portuguese"}
    with pytest.raises(LogError, match=languages[path.name[:2]]):
        read_log(path.read_bytes())
