"""The playing cards and table cards, and the rings that their products need."""

from bisect import bisect_left, bisect_right
from collections.abc import Mapping
from functools import lru_cache
from itertools import pairwise
from typing import Any, NamedTuple

from multiwidgets.common.checks import int_between, ints_between
from multiwidgets.engine.dealer import Cards

from .board import (
    DEFAULT_BOARD,
    MAX_PRODUCT,
    MAX_RANK,
    Board,
    checked_board,
    leads_back,
    moves_to_circle,
    with_rings,
)
from .ranks import PlainRanks, as_keyword, counted, deck_of, has_counts

DEFAULT_RANKS = range(2, 10)
TABLE_RANKS = range(2, 13)
HAND = 3
LEAST_HAND, MOST_HAND = 2, 6
_FITTED_RINGS = 6


class Pack(NamedTuple):
    """What hands are dealt from."""

    ranks: Cards
    tables: Cards = ()
    hand: int = HAND  # the usual number of cards


_USUAL = DEFAULT_BOARD, Pack(tuple(DEFAULT_RANKS))


def checked_ranks(ranks: Any) -> Cards:
    """The ranks in rising order, from a list of them or a dict of their counts."""
    if ranks is DEFAULT_RANKS:
        return tuple(ranks)
    if isinstance(ranks, Mapping):
        return counted(ranks)
    return ranks if has_counts(ranks) else _each_once(ranks, "rank", "range(2, 10)")


def ranks_setting(ranks: Any, name: str) -> PlainRanks:
    """Check a screen's ranks, and return them as data that JSON can hold."""
    return as_keyword(checked_ranks(ranks))


def _each_once(numbers: Any, noun: str, example: str) -> Cards:
    found = ints_between(numbers, f"{noun}s", 1, MAX_RANK, 100)
    if not found:
        raise ValueError(f"There are no {noun}s: pass some, such as {noun}s={example}.")
    if len(set(found)) < len(found):
        twice = next(number for number in found if found.count(number) > 1)
        raise ValueError(f"The {noun} {twice} is in {noun}s twice: list each {noun} once.")
    return tuple(sorted(found))


def components(board: Any, ranks: Any, tables: Any, hand: Any = HAND) -> tuple[Board, Pack]:
    """The board and cards that these keywords ask for."""
    if board is None and ranks is DEFAULT_RANKS and tables is None and hand is HAND:
        return _USUAL  # a simulation sets up many games
    board, hand = checked_board(board), int_between(hand, "hand", LEAST_HAND, MOST_HAND)
    if tables is None:
        pack = Pack(checked_ranks(ranks), (), hand)
    else:
        ranks = checked_ranks(TABLE_RANKS if ranks is DEFAULT_RANKS else ranks)
        pack = Pack(ranks, _each_once(tables, "table", "[6, 7, 8]"), hand)
        board = board if board._rings_given else _fitted(board, pack)
    _check_playable(board, pack)
    return board, pack


@lru_cache(maxsize=64)
def _check_playable(board: Board, pack: Pack) -> None:
    rings = rings_in_play(board, pack.ranks, pack.tables)
    if leads_back(board):
        moves_to_circle(board, dict(rings))
    if (most := most_cards(board, pack.hand)) > (held := len(deck_of(pack.ranks))):
        why = (
            f"There are too few cards: a hand may have {most}, and the deck has {held}. Add ranks."
        )
        raise ValueError(why)


def most_cards(board: Board, hand: int) -> int:
    """The largest hand that a player can come to hold."""
    return hand + bool(board.four_cards)


@lru_cache(maxsize=64)
def _fitted(board: Board, pack: Pack) -> Board:
    """The board with rings that go by a product's place among those in play, not by its size."""
    products = sorted(table * rank for table in pack.tables for rank in pack.ranks)
    distinct = sorted(set(products))
    # A ring ends half way between two products, so that its range gives neither away.
    edges = [1, *((a + b) // 2 + 1 for a, b in pairwise(distinct)), MAX_PRODUCT + 1]
    rings: dict[int, list[int]] = {}
    for product, (low, high) in zip(distinct, pairwise(edges), strict=True):
        place = bisect_left(products, product) + bisect_right(products, product)
        # Squared, since short moves are the commonest in the usual game too.
        spaces = 1 + _FITTED_RINGS * place**2 // (2 * len(products)) ** 2
        rings.setdefault(spaces, []).extend(range(low, high))
    return with_rings(board, rings)


@lru_cache(maxsize=64)
def rings_in_play(board: Board, ranks: Cards, tables: Cards = ()) -> tuple[tuple[int, Cards], ...]:
    """(spaces, products) for each ring that these cards reach. Refuses a product with no ring."""
    rings: dict[int, list[int]] = {}
    for product in sorted({a * b for a in tables or ranks for b in ranks}):
        rings.setdefault(board.spaces(product), []).append(product)
    return tuple((spaces, tuple(rings[spaces])) for spaces in sorted(rings))
