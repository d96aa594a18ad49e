"""The ranks of a deck, and how many cards it has of each."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Any

from multiwidgets.common.checks import int_between
from multiwidgets.engine.dealer import Cards

from .board import MAX_RANK

SUITS = 4
MOST_COPIES = 40

Ranks = Iterable[int] | Mapping[int, int]  # as a user gives them
PlainRanks = Cards | dict[int, int]  # checked: a dict, unless there are four of each


class _Counted(tuple[int, ...]):
    """The ranks of a deck that does not have four of each. Its counts are part of its value."""

    counts: dict[int, int]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Counted) and self.counts == other.counts

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __hash__(self) -> int:
        return tuple.__hash__(self)

    def __repr__(self) -> str:
        return repr(self.counts)


def counted(given: Mapping[Any, Any]) -> Cards:
    """Return the ranks of a dict of counts, in rising order. A saved one has its keys as text."""
    counts = {}
    for key, count in given.items():
        rank = int(key) if isinstance(key, str) and key.isdecimal() else key
        rank = int_between(rank, "Each rank", 1, MAX_RANK)
        if copies := int_between(count, f"The count of the rank {rank}", 0, MOST_COPIES):
            counts[rank] = copies
    if not counts:
        raise ValueError("There are no cards: pass some, such as ranks={2: 8, 3: 4}.")
    if set(counts.values()) == {SUITS}:
        return tuple(sorted(counts))
    ranks = _Counted(sorted(counts))
    ranks.counts = {rank: counts[rank] for rank in ranks}
    return ranks


def has_counts(ranks: object) -> bool:
    return isinstance(ranks, _Counted)


def as_keyword(ranks: Cards) -> PlainRanks:
    """Return ranks as plain data, which makes the same deck again."""
    return dict(ranks.counts) if isinstance(ranks, _Counted) else ranks


def copies_of(rank: int, ranks: Cards) -> int:
    return ranks.counts[rank] if isinstance(ranks, _Counted) else SUITS


@lru_cache(maxsize=64)
def deck_of(ranks: Cards) -> Cards:
    return tuple(rank for rank in ranks for _ in range(copies_of(rank, ranks)))
