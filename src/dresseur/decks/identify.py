"""Decides which card a line means, or says why that cannot be known. It never guesses silently."""

from __future__ import annotations

import re
from collections.abc import Iterable
from typing import Final, NamedTuple

from dresseur.api.card import Card
from dresseur.cards.facts import Facts, by_print
from dresseur.decks import names
from dresseur.decks.left_out import is_classic
from dresseur.decks.problems import Kind, Problem, named, with_print
from dresseur.decks.set_codes import (
    LIVE_ALTERNATE_ART,
    NAMED_AFTER_THEIR_SERIES,
    PARTLY_OLDER,
    SHARED_CODE,
    SHARING_SETS,
    code_of_set_named,
    is_older_set,
    our_code,
)
from dresseur.decks.syntax import SUBTITLE, Mention, mentions
from dresseur.i18n.messages import Domain, Text

_ = Domain("decks")

_MISSPELLING: Final = 85  # from this likeness up, a word is a name misspelt
_BEFORE_SUFFIX: Final = re.compile(r"(?=[ -]ex$)|$", re.I)
_MOST_WORDS: Final = 12  # in a name with its print
_ANOTHER_COUNT: Final = re.compile(r"(?:^| )[xX×]?\d+[xX×]?(?: |$)")  # two cards on one line


class Identity(NamedTuple):
    """What a line stands for: a card, with at most a note; or no card, and the reason."""

    card: Card | None
    print_id: str = ""  # the print asked for, if the catalogue has it
    problem: Problem | None = None
    foreign: bool = False  # the name seems to be in neither English nor French


def identify(words: str, *, translated: bool = False) -> Identity:
    """The card meant by a line without its count, such as "Dreepy TWM 128".

    In a list that is `translated` into a language whose names we lack, the print is what counts.
    """
    if SHARED_CODE.search(words):
        return _in_either_set(words, translated)
    cuts = list(mentions(words))
    # The usual line settles itself, with no need for the index of all names.
    if settled := _settled(cuts):
        return settled
    subtitles = SUBTITLE.findall(words)
    if not subtitles:
        return _unsettled(words, cuts, translated)
    for subtitle in subtitles:
        cuts = [_with_subtitle(cut, subtitle) for cut in cuts]
    found = _settled(cuts) or _unsettled(words, cuts, translated)
    # A Supporter's brackets only say who is in its picture.
    if found.card is None or found.problem or found.card.facts.kind == "Supporter":
        return found
    return _with_note(words, found)


def _with_note(words: str, found: Identity) -> Identity:
    assert found.card is not None
    note = _("“{words}” was read as {card}.", words=words, card=with_print(found.card))
    return found._replace(problem=Problem("note", note))


def _in_either_set(words: str, translated: bool) -> Identity:
    found = [identify(SHARED_CODE.sub(code, words), translated=translated) for code in SHARING_SETS]
    sure = [one for one in found if one.card and not one.problem]
    if len({one.card for one in sure}) > 1:
        return _with_note(words, sure[0])
    return (sure or found)[0]


def _with_subtitle(mention: Mention, subtitle: str) -> Mention:
    """Words in brackets may be the card's set, or the rest of its name."""
    wholes = (
        f"{subtitle} {mention.name}",
        f"{mention.name} {subtitle}",
        _BEFORE_SUFFIX.sub(lambda _end: f" {subtitle} ", mention.name, 1),
    )
    name = next(filter(names.cards_named, wholes), mention.name)
    code = code_of_set_named(subtitle) or ""
    in_set = (one.split()[0] == code for card in names.cards_named(name) for one in card.prints)
    if code in NAMED_AFTER_THEIR_SERIES and not any(in_set):
        code = ""
    return Mention(name, mention.code or code, mention.number)


def _unsettled(words: str, cuts: list[Mention], translated: bool) -> Identity:
    if any(map(is_classic, cuts)):
        message = _(
            "“{words}” reprints a card from before regulation mark G: it is not in the catalogue.",
            words=words,
        )
        return _refused("unknown", message, ())
    for mention in cuts:
        if namesakes := names.cards_named(mention.name):
            if printed := _printed(mention):
                return _name_against_print(words, mention, printed, namesakes, translated)
            return _by_name(words, mention, namesakes)
    tokens = words.split()
    for end in range(min(len(tokens) - 1, _MOST_WORDS), 2, -1):
        if settled := _settled(mentions(" ".join(tokens[:end]))):
            return _with_extra_words(words, settled, " ".join(tokens[end:]))
    mention = next((cut for cut in cuts if cut.code and cut.number), cuts[-1])
    if (printed := _printed(mention)) and not _ANOTHER_COUNT.search(mention.name):
        return _by_print_alone(words, mention, printed, translated)
    return _unknown(words, mention, names.nearest(mention.name))


def has_print(words: str) -> bool:
    """Whether the words end with a set and a number, known or not."""
    return any(cut.code and cut.number for cut in mentions(words))


def _print_id(mention: Mention) -> str:
    return f"{mention.code} {mention.number}"


def _printed(mention: Mention) -> Facts | None:
    try:
        return by_print(_print_id(mention))
    except LookupError:
        return None


def _settled(cuts: Iterable[Mention]) -> Identity | None:
    """The card whose print is given, if the name is its own or is left out."""
    for mention in cuts:
        printed = _printed(mention)
        if printed and (not mention.name or names.bears(printed, mention.name)):
            return Identity(Card(printed), _print_id(mention))
    return None


def _with_extra_words(words: str, settled: Identity, extra: str) -> Identity:
    if any(char.isdigit() for char in extra):
        message = _(
            "In “{words}”, “{extra}” may be another card or count. Write one card a line.",
            words=words,
            extra=extra,
        )
        return _refused("ambiguous", message, [by_print(settled.print_id)])
    note = _("“{words}” was not read as a card.", words=extra)
    return settled._replace(problem=Problem("note", note))


def _name_against_print(
    words: str, mention: Mention, printed: Facts, namesakes: tuple[Facts, ...], translated: bool
) -> Identity:
    """Judge a name whose print is another card's: only a Trainer's or Energy's outranks it."""
    facts = namesakes[0]
    # "Switch" with the number of Energy Switch may well be that card, cut short.
    doubtful = names.overlaps(mention.name, printed)
    if facts.kind == "Basic Energy":
        doubtful &= printed.kind == "Special Energy"
    else:
        doubtful |= translated or len(namesakes) > 1
    if facts.kind == "Pokemon" or doubtful:
        return _conflict(words, mention, printed, namesakes)
    note = _(
        "“{words}” was read as {card}, from its name: {print_id} is {other}.",
        words=words,
        card=with_print(Card(facts)),
        print_id=_print_id(mention),
        other=named(Card(printed)),
    )
    return Identity(Card(facts), "", Problem("note", note))


def _by_print_alone(words: str, mention: Mention, printed: Facts, translated: bool) -> Identity:
    """Judge a known print whose name is misspelt, shortened, foreign or another card's."""
    rivals = names.nearest(mention.name)
    own = names.likeness(mention.name, printed)
    best = names.likeness(mention.name, rivals[0]) if rivals else 0
    if best > max(_MISSPELLING, own):
        return _conflict(words, mention, printed, rivals)
    shortened = names.overlaps(mention.name, printed)
    alike = shortened or 0 < best <= own
    foreign = not shortened and own < _MISSPELLING and names.sounds_foreign(mention.name)
    if not (alike or translated):
        return _conflict(words, mention, printed, rivals)._replace(foreign=foreign)
    card = Card(printed)
    note = _(
        "“{words}” was read as {card}, from its set and number.", words=words, card=named(card)
    )
    return Identity(card, _print_id(mention), Problem("note", note), foreign)


def _by_name(words: str, mention: Mention, namesakes: tuple[Facts, ...]) -> Identity:
    """Judge a known name whose print is absent, partial or not in the catalogue."""
    if not (mention.code or mention.number) or namesakes[0].kind == "Basic Energy":
        return _by_name_alone(words, namesakes)
    fitting = {
        facts: print_id
        for facts in namesakes
        for print_id in reversed(facts.prints)
        if mention.code == print_id.split()[0] and not mention.number
    }
    if fitting:
        found = _only(words, tuple(fitting))
        return found._replace(print_id=fitting[found.card.facts]) if found.card else found
    # A set that the catalogue lacks is older or newer than it: never one of mark F.
    likely = (_after_mark_f(namesakes) or namesakes) if mention.code else namesakes
    candidates = tuple(facts for facts in likely if _may_be(facts, mention, len(likely)))
    if not mention.code:
        candidates = _after_mark_f(candidates) or candidates
    if not candidates:
        return _unknown(words, mention, namesakes)
    if len(candidates) > 1 and mention.code in LIVE_ALTERNATE_ART:
        message = _(
            "“{words}” is another picture of one of {count} cards, and Dresseur lacks Live's "
            "numbers for them: give its usual set and number.",
            words=words,
            count=len(candidates),
        )
        return _refused("ambiguous", message, candidates)
    found = _only(words, candidates)
    if found.card is None:
        return found
    whole_set = our_code(mention.code) and mention.code not in PARTLY_OLDER
    if mention.code and not whole_set and mention.code not in LIVE_ALTERNATE_ART:
        note = _(
            "“{words}” was read as {card}. Another print stands for it if it does the same thing.",
            words=words,
            card=with_print(found.card),
        )
        return found._replace(problem=Problem("note", note))
    return _with_note(words, found)


def _after_mark_f(cards: tuple[Facts, ...]) -> tuple[Facts, ...]:
    return tuple(facts for facts in cards if facts.marks != ("F",))


def _by_name_alone(words: str, namesakes: tuple[Facts, ...]) -> Identity:
    """A name that only one card bears from mark G on means that card, as in lists already saved."""
    later = _after_mark_f(namesakes)
    if len(later) != 1 or len(namesakes) == 1:
        return _only(words, namesakes)
    note = _(
        "“{words}” was read as {card}. For an older card of that name, give its set and number.",
        words=words,
        card=with_print(Card(later[0])),
    )
    return Identity(Card(later[0]), "", Problem("note", note))


def _may_be(facts: Facts, mention: Mention, namesakes: int) -> bool:
    """Whether a card of the right name may be the one whose print the catalogue lacks."""
    # Pokémon share names without being the same card (R7); Trainers and Energy seldom do.
    if facts.kind != "Pokemon" or mention.code in LIVE_ALTERNATE_ART:
        return True
    if not mention.code:
        return any(print_id.split()[1] == mention.number for print_id in facts.prints)
    return namesakes == 1 and not our_code(mention.code) and not is_older_set(mention.code)


def _only(words: str, candidates: tuple[Facts, ...]) -> Identity:
    if len(candidates) == 1:
        return Identity(Card(candidates[0]))
    message = _(
        "“{words}” fits {count} different cards: give its set and number.",
        words=words,
        count=len(candidates),
    )
    return _refused("ambiguous", message, candidates)


def _conflict(words: str, mention: Mention, printed: Facts, rivals: tuple[Facts, ...]) -> Identity:
    message = _(
        "In “{words}”, the name and the number disagree: {print_id} is {card}.",
        words=words,
        print_id=_print_id(mention),
        card=named(Card(printed)),
    )
    return _refused("ambiguous", message, dict.fromkeys((*rivals, printed)))


def _unknown(words: str, mention: Mention, nearest: tuple[Facts, ...]) -> Identity:
    if mention.code and mention.number and not our_code(mention.code):
        message = _(
            "“{words}” is not in the catalogue, which has no set {code}: "
            "it starts at regulation mark F and may lack the newest sets.",
            words=words,
            code=mention.code,
        )
    elif mention.number and mention.code in PARTLY_OLDER:
        message = _(
            "“{words}” is not in the catalogue, which has only the cards of {code} that bear "
            "regulation mark F.",
            words=words,
            code=mention.code,
        )
    else:
        message = _("“{words}” is not in the catalogue.", words=words)
    return _refused("unknown", message, nearest)


def _refused(kind: Kind, message: Text, suggestions: Iterable[Facts]) -> Identity:
    return Identity(None, "", Problem(kind, message, suggestions=tuple(map(Card, suggestions))))
