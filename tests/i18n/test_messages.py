import pickle
import plistlib
import subprocess
import sys

import pytest

from dresseur.i18n import messages
from dresseur.i18n.messages import Bilingual, Domain, Listed, default_language
from dresseur.i18n.values import AllOf, AnyOf, Number

PO = """
msgid "Play {card}"
msgstr "Jouer {card}"

msgid "{player}'s hand"
msgstr "la main de {player}"

msgid "{n} Prize card"
msgid_plural "{n} Prize cards"
msgstr[0] "{n} carte Récompense"
msgstr[1] "{n} cartes Récompense"
"""


@pytest.fixture
def sample(tmp_path, monkeypatch):
    (tmp_path / "fr").mkdir()
    (tmp_path / "fr" / "sample.po").write_text(PO, encoding="utf-8")
    monkeypatch.setattr(messages, "LOCALES", tmp_path)
    return Domain("sample")


@pytest.fixture
def no_locale(monkeypatch):
    for variable in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.delenv(variable, raising=False)


def test_values_follow_the_language_of_the_sentence(sample):
    message = sample("Play {card}", card=Listed([Bilingual("Switch", "Échange"), 2]))
    assert str(message) == "Play Switch, 2"
    assert message.text("fr") == "Jouer Échange, 2"
    assert pickle.loads(pickle.dumps(message)) == message


@pytest.mark.parametrize(
    "french", ["d'Évoli", "d'ada", "d'Yveltal", "de Léa", "de A", "de Yanma", "de Ouisticram"]
)
def test_french_elides_before_a_name_that_starts_with_a_vowel(sample, french):
    name = french.removeprefix("de ").removeprefix("d'")
    assert sample("{player}'s hand", player=name).text("fr") == f"la main {french}"


def test_values_may_come_later_and_stay_text(sample):
    assert sample("Play {card}").text("fr", card="{card.x}") == "Jouer {card.x}"


@pytest.mark.parametrize(
    ("n", "english", "french"),
    [
        (0, "0 Prize cards", "0 carte Récompense"),
        (1, "1 Prize card", "1 carte Récompense"),
        (2, "2 Prize cards", "2 cartes Récompense"),
        (10**6, "1000000 Prize cards", "1000000 cartes Récompense"),
    ],
)
def test_each_language_has_its_own_plural(sample, n, english, french):
    message = sample.plural("{n} Prize card", "{n} Prize cards", n)
    assert (message.text("en"), message.text("fr")) == (english, french)


@pytest.mark.parametrize(
    ("value", "english", "french"),
    [
        (Number(1234.56, 1), "1,234.6", "1\xa0234,6"),
        (Number(-0.01, 1, signed=True), "0.0", "0,0"),
        (Number(3, signed=True), "+3", "+3"),
        (AllOf([1, 2, Bilingual("Switch", "Échange")]), "1, 2 and Switch", "1, 2 et Échange"),
        (AnyOf(["{0}", 2]), "{0} or 2", "{0} ou 2"),
        (AnyOf([1]), "1", "1"),
    ],
)
def test_numbers_and_lists_follow_the_language(value, english, french):
    assert (value.text("en"), value.text("fr")) == (english, french)


def test_english_help_is_given_without_loading_babel():
    code = "import sys; from dresseur.cli.main import main; main(['-h', '--lang=en']); "
    code += "sys.exit('babel' in sys.modules)"
    assert (
        subprocess.run([sys.executable, "-c", code], capture_output=True, check=False).returncode
        == 0
    )


def test_an_unknown_language_is_refused(sample):
    with pytest.raises(ValueError, match="en, fr"):
        sample("Play {card}", card="x").text("de")


@pytest.mark.parametrize(
    ("variables", "expected"),
    [
        ({"LANG": "fr_CA.UTF-8"}, "fr"),
        ({"LANG": "fr_FR.UTF-8", "LC_ALL": "C"}, "en"),
        ({"LANG": "de_CH.UTF-8", "LANGUAGE": "de:fr:en"}, "fr"),
        ({"LANG": "fry_NL"}, "en"),
    ],
)
def test_the_default_language_follows_the_locale(no_locale, monkeypatch, variables, expected):
    for variable, value in variables.items():
        monkeypatch.setenv(variable, value)
    assert default_language() == expected


def test_macos_settings_are_read_when_the_locale_is_silent(no_locale, monkeypatch, tmp_path):
    settings = tmp_path / "Library" / "Preferences" / ".GlobalPreferences.plist"
    settings.parent.mkdir(parents=True)
    settings.write_bytes(plistlib.dumps({"AppleLanguages": ["fr-BE", "en"]}))
    monkeypatch.setattr(messages.Path, "home", lambda: tmp_path)
    monkeypatch.setattr(sys, "platform", "darwin")
    assert default_language() == "fr"
