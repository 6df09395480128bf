"""The ways that lists write a set: ours, those from before the catalogue, and any other."""

from __future__ import annotations

import re
from functools import cache
from typing import Final

from dresseur.cards.facts import sets
from dresseur.decks.names import name_key

LIVE_ALTERNATE_ART: Final = ("SVALT", "MEALT")  # other pictures of cards that the catalogue has
# Two sets have this French code. Where both fit, it means the later one.
SHARED_CODE: Final = re.compile(r"\bORP(?![A-Z])", re.I)
SHARING_SETS: Final = ("POR", "LOR")
NAMED_AFTER_THEIR_SERIES: Final = ("SVI", "MEG")

# Sets that also hold cards from before regulation mark F, which the catalogue lacks.
PARTLY_OLDER: Final = ("BRS", "ASR", "LOR", "SIT", "CRZ", "SWP")
# The letters before the numbers of a set's Trainer Gallery or Galarian Gallery.
GALLERIES: Final = {"BRS": "TG", "ASR": "TG", "LOR": "TG", "SIT": "TG", "CRZ": "GG"}

_GALLERY_CODE: Final = re.compile(r"(?P<set>.+?)[-:]?(?P<gallery>TG|GG)")
_GALLERY_NUMBER: Final = re.compile(r"(?P<gallery>TG|GG)0*(?P<number>\d+)")
# Narrow enough that the last word of a longer name (Switch Cart) is not taken for a set.
_ANY_SET: Final = re.compile(
    r"[A-Z\d]{2,3}(?:-[A-Z]{2,3})?|[A-Z]{2,4}ALT|SWSH\d{0,2}|HGSS|ENERGY"
    # Japanese sets, which Limitless writes in two words: SVOM, SV11B, M 3, M-P.
    r"|SV[A-Z]{2}|(?:SV|SM|S|M)(?: ?\d{1,2} ?[A-Z]{0,2}|-P)"
)
_OLDER_SET: Final = re.compile(
    r"(?:BLW|EPO|NVI|NXD|DEX|DRX|DRV|BCR|PLS|PLF|PLB|LTR"
    r"|KSS|FLF|FFI|PHF|PRC|DCR|ROS|AOR|BKT|BKP|GEN|FCO|STS|EVO"
    r"|SUM|GRI|BUS|SLG|CIN|UPR|FLI|CES|DRM|LOT|TEU|DET|UNB|UNM|HIF|CEC"
    r"|SSH|RCL|DAA|CPA|VIV|SHF|BST|CRE|EVS|CEL|FST"
    r"|BS2|TRR|FRLG|HGSS|POP|MCD|DPP|HSP|BWP|XYP|SMP|SMA|PR)(?:-[A-Z]+)?"
    # Two characters were the rule until 2011; of today's sets, only Japan's M1, MC... have two.
    r"|[A-LN-Z][A-Z\d]|M[ADT]"
    r"|(?:SWSH|SM|XY|BW)(?:[ \d-].*|ALT)?|S[ \d-].*"
)


def our_code(spelling: str) -> str | None:
    """The code of the catalogue's set that is written so, in capitals."""
    return _spellings().get(spelling)


def code_of_set_named(name: str) -> str | None:
    return _codes_by_name().get(name_key(name))


@cache
def _codes_by_name() -> dict[str, str]:
    return {name_key(name): one.code for one in sets() for name in (one.name, one.name_fr)}


def our_print(code: str, number: str) -> tuple[str, str]:
    """A set and a number as the catalogue writes them: CRZ-GG 6 is CRZ GG06, SWSH250 SWP 250."""
    if number.startswith("SWSH") and (code in ("", "SWSH", "PR") or our_code(code) == "SWP"):
        code, number = "SWP", number.removeprefix("SWSH")
    if code == "SWSH" and number.isdigit():
        code = "SWP"
    if gallery := _gallery_of(code):
        code, number = gallery, GALLERIES[gallery] + number.removeprefix(GALLERIES[gallery])
    if in_gallery := _GALLERY_NUMBER.fullmatch(number):
        return our_code(code) or code, f"{in_gallery['gallery']}{in_gallery['number']:0>2}"
    return our_code(code) or code, number.removeprefix("SVP").lstrip("0") or "0"


def _gallery_of(spelling: str) -> str | None:
    """The set whose gallery is written so."""
    match = _GALLERY_CODE.fullmatch(spelling)
    code = our_code(match["set"]) if match else None
    return code if match and GALLERIES.get(code or "") == match["gallery"] else None


def may_be_set(spelling: str) -> bool:
    """Whether this, in capitals, has the shape of a set's code."""
    return (
        spelling in _spellings()
        or bool(_gallery_of(spelling))
        or bool(_ANY_SET.fullmatch(spelling))
    )


def is_older_set(code: str) -> bool:
    """Whether this is a set that came out before those of the catalogue."""
    return our_code(code) is None and bool(_OLDER_SET.fullmatch(code))


@cache
def _spellings() -> dict[str, str]:
    codes = {"PR-SV": "SVP", "PR-ME": "MEP", "PR-SW": "SWP", "SP": "SWP"}
    for entry in sets():
        spellings = (entry.code, entry.code_fr, entry.tcgdex_id.upper())
        codes |= {spelling: entry.code for spelling in spellings if spelling}
    return codes
