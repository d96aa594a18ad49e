"""Seeded chance that is the same on every platform and in every release.

Saved games and shared seeds rest on these numbers, so they must never change.
"""

import os
import struct
from collections import Counter
from collections.abc import Iterable, Sequence
from hashlib import shake_128
from typing import Any, TypeVar

from .checks import tagged, whole

T = TypeVar("T")
Cards = tuple[int, ...]

_BLOCK = struct.Struct("<64I")


def checked_seed(seed: Any) -> int:
    """The seed given, or a fresh one short enough to copy from a whiteboard."""
    if seed is None:
        return int.from_bytes(os.urandom(8), "big") % 10**9
    try:
        return whole(seed, "seed", -(2**63), 2**64 - 1)
    except (TypeError, ValueError) as error:
        tagged("seed", error)
        raise


class Luck:
    """A stream of numbers fixed by a seed and a purpose: SHAKE-128 of "seed/purpose/block"."""

    __slots__ = ("_key", "_used", "_words")

    def __init__(self, seed: int, purpose: str) -> None:
        self._key = f"{seed}/{purpose}"
        self._words: list[int] = []
        self._used = 0

    def words(self, count: int) -> list[int]:
        """The stream's 32-bit words from its start: `count` of them or more."""
        words = self._words
        while len(words) < count:
            block = f"{self._key}/{len(words) // 64}".encode()
            words += _BLOCK.unpack(shake_128(block).digest(_BLOCK.size))
        return words

    def below(self, limit: int) -> int:
        """The next whole number from 0 to `limit` - 1, for a limit up to 2**32."""
        self._used += 1
        return self.words(self._used)[self._used - 1] * limit >> 32

    def fraction(self) -> float:
        """The next number from 0 up to 1."""
        return self.below(2**32) / 2**32

    def choice(self, options: Sequence[T]) -> T:
        return options[self.below(len(options))]


class Dealer:
    """Deals one deck: the prepared cards first, then by luck.

    Piles are kept sorted and a card is chosen as it is drawn, so no state holds an order to
    reveal. The nth card drawn always takes the nth number, so undoing never re-deals.
    """

    __slots__ = ("_luck", "_marks", "_prepared", "dealt", "deck")

    def __init__(self, seed: int, deck: str, prepared: Cards = ()) -> None:
        self._luck = Luck(seed, deck)
        self._prepared = prepared
        self._marks: list[int] = []
        self.deck = deck
        self.dealt: list[int] = []

    def mark(self) -> None:
        """Note a place to rewind to."""
        self._marks.append(len(self.dealt))

    def rewind(self) -> None:
        """Take back the cards drawn since the last mark, and forget it."""
        del self.dealt[self._marks.pop() :]

    def draw(self, count: int, pile: Cards, discards: Cards = ()) -> tuple[Cards, Cards, Cards]:
        """The cards drawn, and the pile and discards left. The discards renew an empty pile."""
        prepared, left, drawn = self._prepared, list(pile), []
        n = len(self.dealt)
        end = n + count
        words = self._luck.words(end)
        while n < end:
            if not left:
                if not discards:
                    break
                left, discards = list(discards), ()
            if n < len(prepared) and prepared[n] in left:
                drawn.append(left.pop(left.index(prepared[n])))
            else:
                drawn.append(left.pop(words[n] * len(left) >> 32))
            n += 1
        self.dealt += drawn
        return tuple(drawn), tuple(left), discards


def without(cards: Iterable[T], taken: Iterable[T]) -> tuple[T, ...]:
    """The cards left, in order, once one copy of each taken card is gone."""
    left = list(cards)
    for card in taken:
        left.remove(card)
    return tuple(left)


def check_prepared(prepared: Cards, deck: Cards, name: str, advice: str) -> None:
    """Refuse prepared cards that the deck does not hold."""
    for card, wanted in Counter(prepared).items():
        held = deck.count(card)
        if not held:
            raise ValueError(f"{name} has a {card}, but the deck has none: {advice}.")
        if wanted > held:
            raise ValueError(
                f"{name} has the {card} {wanted} times, but the deck holds only {held}: "
                f"take some out of {name}."
            )
