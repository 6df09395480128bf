"""Seeded streams of chance, equal on every machine and build."""

from __future__ import annotations

from hashlib import blake2b
from struct import Struct
from typing import Final, cast

from mypy_extensions import i64, mypyc_attr

WORD: Final = 0xFFFFFFFF
SIX_WORDS: Final = Struct("<6I")
EMPTY_HASH: Final = blake2b(digest_size=SIX_WORDS.size)


@mypyc_attr(acyclic=True)
class Stream:
    """A xoroshiro generator on two 32-bit words. No product overflows 63 bits."""

    def __init__(self, low: i64, high: i64) -> None:
        self.low = low
        self.high = high

    def clone(self) -> Stream:
        return Stream(self.low, self.high)

    def __reduce__(self) -> tuple[object, tuple[int, int]]:
        return Stream, (self.low, self.high)

    def below(self, bound: i64) -> i64:
        low = self.low
        mixed = (low * 0x5851F42D) & WORD
        mixed = ((((mixed << 5) | (mixed >> 27)) & WORD) * 5) & WORD
        high = self.high ^ low
        self.low = (((low << 26) | (low >> 6)) ^ high ^ (high << 9)) & WORD
        self.high = ((high << 13) | (high >> 19)) & WORD
        return (mixed * bound) >> 32

    def shuffle(self, cards: list[int]) -> None:
        items = cast("list[object]", cards)  # so that compiled code moves them without unboxing
        last: i64 = len(items) - 1
        while last > 0:
            other = self.below(last + 1)
            items[last], items[other] = items[other], items[last]
            last -= 1


def streams(seed: int) -> tuple[Stream, Stream, Stream]:
    """The coins, and each seat's shuffles. A hash keeps one stream from betraying another."""
    hashed = EMPTY_HASH.copy()
    hashed.update(hex(seed).encode())
    words: tuple[int, ...] = SIX_WORDS.unpack(hashed.digest())
    return (
        Stream(words[0] | 1, words[1]),
        Stream(words[2] | 1, words[3]),
        Stream(words[4] | 1, words[5]),
    )
