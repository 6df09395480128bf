"""Phrases that words agree with, and the voice that a text is said in."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from typing import NamedTuple, TypeVar

from dresseur.cards.facts import Facts
from dresseur.effects.lasting import During
from dresseur.engine import terms as t
from dresseur.engine.nodes import Amount, Filter
from dresseur.i18n.messages import is_singular
from dresseur.i18n.values import joined
from dresseur.wording.card_text import english, french

T = TypeVar("T")


class UnsayableError(NotImplementedError):
    """A node, or a combination of nodes, has no wording."""

    def __init__(self, what: object) -> None:
        super().__init__(f"no wording for {what}")


@dataclass(frozen=True)
class Phrase:
    """A noun phrase. In an f-string, a format spec is a word that agrees with it.

    `{x:is|are}` goes by number, `{x:le|les|la|les}` by gender too, and `{x:attaché}` is a regular
    French adjective. "You" counts as plural.
    """

    text: str
    plural: bool = False
    feminine: bool = False

    def __format__(self, spec: str) -> str:
        if not spec:
            return self.text
        forms = spec.split("|")
        if len(forms) == 1:
            return french.agree(spec, feminine=self.feminine, plural=self.plural)
        return forms[self.plural + 2 * (self.feminine and len(forms) == 4)]

    def as_in(self, text: str) -> Phrase:
        """A longer phrase with the same head."""
        return replace(self, text=text)


class Split(NamedTuple):
    """The two ends of "2 damage counters on it for each heads"."""

    number: int
    each: str = ""


class Described(Enum):
    """What is described, which settles the noun: "Energy card" in a pile, "Energy" attached."""

    IN_PILE = auto()
    IN_PLAY = auto()
    ATTACHED = auto()


class Actor(Enum):
    YOU = auto()
    OPPONENT = auto()
    EACH_PLAYER = auto()


class Mood(Enum):
    FULL = auto()  # "draw", "your opponent draws"
    CONTINUED = auto()  # "draw", "draws"
    INFINITIVE = auto()


@dataclass
class Antecedents:
    """What the steps said so far have left for later ones to point at."""

    it: Phrase | None = None
    owner_of_it: int = 0
    those: Phrase | None = None
    those_in_full: str = ""  # "the cards discarded this way"
    seen: Phrase | None = None
    owner_of_those: int = 0
    that_many: tuple[Phrase, Phrase] | None = None  # singular and plural
    outcome: tuple[str, str] | None = None  # what DID says, then its negation
    one_coin: bool = False
    provides: bool = False


@dataclass(frozen=True)
class Nested:
    """How to say a node that lies inside one of a simpler family.

    Trees nest both ways: an amount counts a group, and a group is so many Pokémon. A module imports
    only the simpler families, and reaches the others through these.
    """

    relative: Callable[[Sequence[Filter], Phrase, Voice, Described], str]
    predicate: Callable[[Filter, Phrase, Voice], str]
    split: Callable[[Amount | None, Voice], Split]
    during: Callable[[During, Voice], str]


@dataclass(frozen=True)
class Voice:
    """The language of a text, whose card it is on, and who carries it out.

    Calling it picks the English or the French. In an f-string, `{v:draw}` and `{v:piocher}` are
    that verb as the actor does it.
    """

    lang: str
    source: Facts
    nested: Nested
    held: bool = False  # "this Pokémon" is the one that holds the card
    let_go: bool = False  # it has just been named, and may no longer hold the card
    hits: bool = False  # the text is that of an attack with damage of its own
    chosen: str = ""  # the type letter or attack that a lasting effect names, once known
    in_hand: bool = False  # the card is in the hand, which does not count it
    attacking: bool = False
    paying: bool = False  # the step is a cost
    turn_end: str = ""  # which turn's end a lasting trigger waits for
    actor: Actor = Actor.YOU
    mood: Mood = Mood.FULL
    actor_named: bool = True  # so that "their" can point back at the actor
    singled_out: bool = False  # "each player" has been said, and is now "that player"
    memory: Antecedents = field(default_factory=Antecedents)

    def __call__(self, in_english: T, in_french: T) -> T:
        return in_french if self.lang == "fr" else in_english

    def __format__(self, verb: str) -> str:
        if self.mood is Mood.INFINITIVE:
            return verb
        if self.actor is Actor.YOU:
            return self(verb, french.conjugate(verb, third_person=False))
        form = self(english.third_person(verb), french.conjugate(verb, third_person=True))
        return form if self.mood is Mood.CONTINUED else f"{self.subject} {form}"

    def in_mood(self, mood: Mood) -> Voice:
        return replace(self, mood=mood)

    def stating(self) -> Voice:
        """For a clause whose subject is not the actor."""
        return replace(self, mood=Mood.FULL, actor_named=self.actor is Actor.EACH_PLAYER)

    @property
    def subject(self) -> Phrase:
        if self.actor is Actor.EACH_PLAYER and not self.singled_out:
            return Phrase(self("each player", "chaque joueur"))
        return self.player(t.ME)

    def is_reader(self, who: int) -> bool:
        return (self.actor, who) in ((Actor.YOU, t.ME), (Actor.OPPONENT, t.THEM))

    def player(self, who: int) -> Phrase:
        if who == t.BOTH:
            return Phrase(self("each player", "chaque joueur"))
        if self.is_reader(who):
            return Phrase(self("you", "vous"), plural=True)
        if self.actor is not Actor.EACH_PLAYER:
            return Phrase(self("your opponent", "votre adversaire"))
        if who == t.ME:
            return Phrase(self("that player", "ce joueur"))
        return Phrase(self("their opponent", "son adversaire"))

    def owned(self, who: int, thing: Phrase, *, again: bool = False) -> Phrase:
        """ "Your deck". With `again`, the owner has just been named."""
        if self.is_reader(who):
            return thing.as_in(self(f"your {thing}", f"{thing:votre|vos} {thing}"))
        if again or (who == t.ME and self.actor_named):
            return thing.as_in(self(f"their {thing}", f"{thing:son|ses|sa|ses} {thing}"))
        owner = self.player(who)
        return thing.as_in(self(f"{owner}'s {thing}", f"{thing:le|les|la|les} {thing} de {owner}"))

    def noun(self, in_english: str, in_french: str, plural: bool = False) -> Phrase:
        """`*` stands for the plural's s, and a French noun starts with `f:` if feminine."""
        text = self(in_english, in_french.removeprefix("f:")).replace("*", "s" if plural else "")
        return Phrase(text, plural, in_french.startswith("f:"))

    def is_plural(self, number: int) -> bool:
        return not is_singular(number, self.lang)

    def number_of(self, number: int, in_english: str, in_french: str) -> Phrase:
        noun = self.noun(in_english, in_french, self.is_plural(number))
        return noun.as_in(f"{number} {noun}")

    def a(self, noun: Phrase) -> str:
        return self(noun.text if noun.plural else f"a {noun}", f"{noun:un|des|une|des} {noun}")

    def no(self, noun: Phrase) -> str:
        return self(f"no {noun}", f"{noun:aucun} {noun}")

    def all_of(self, items: Sequence[str]) -> str:
        return joined(items, "standard", self.lang)

    def any_of(self, items: Sequence[str]) -> str:
        return joined(items, "or", self.lang)

    def none_of(self, items: Sequence[str]) -> str:
        """A list under a negation."""
        *first, last = items
        return self(self.any_of(items), f"{', '.join(first)} ni {last}" if first else last)

    def quoted(self, name: str) -> str:
        return self(f"“{name}”", f"« {name} »")

    @property
    def colon(self) -> str:
        return self(": ", " : ")

    @property
    def semicolon(self) -> str:
        return self("; ", " ; ")

    def finish(self, sentences: Sequence[str]) -> str:
        polished = [self(english.polish, french.polish)(one) for one in sentences]
        return " ".join(one[0].upper() + one[1:] + "." * (one[-1] != ".") for one in polished)


def words(*parts: str) -> str:
    return " ".join(part for part in parts if part)
