"""A file reads the same from the editors that people have."""

import pytest

from dresseur.decks.source import decode, decode_bytes

LINES = [
    'title = "Première leçon : l\'Énergie"\n',
    'goal = "Attache une Énergie à ton Pokémon, déclare une attaque et récupère une carte."\n',
    'hint = "Ton Pokémon déjà évolué peut être échangé, même très tôt dans la partie."\n',
]
TEXT = "".join(LINES)


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252", "mac_roman", "cp850"]
)
def test_french_prose_keeps_its_accents(encoding):
    assert decode_bytes(TEXT.encode(encoding)) == TEXT


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_a_short_list_keeps_its_accents(encoding):
    text = "# Deck d’Éloïse\r\n4 Évoli PRE 74\r\n"
    assert decode(text.encode(encoding)) == text


def test_a_file_that_two_editors_added_to_keeps_its_accents():
    assert decode_bytes("".join(LINES[:2]).encode() + LINES[2].encode("cp1252")) == TEXT
