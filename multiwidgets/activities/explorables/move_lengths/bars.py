"""The exact bars of a set-up of hands, and the set-ups whose bars are sent ahead."""

from collections import Counter
from fractions import Fraction
from functools import lru_cache
from typing import TypedDict

from multiwidgets.analysis.distribution import Distribution
from multiwidgets.engine.dealer import Cards
from multiwidgets.games.circus.board import MAX_RANK, PERFORMERS, Board
from multiwidgets.games.circus.cards import checked_ranks
from multiwidgets.games.circus.deals import MAX_HAND, PICKS, Hand, hands_by_length, ways_by_product
from multiwidgets.games.circus.ranks import SUITS, copies_of, deck_of

from .totals import totals_of

Setup = tuple[int, str, Cards]  # the cards in a hand, the pair that is picked, and the ranks


class Bars(TypedDict):
    """An exact distribution, by the spaces moved from 1."""

    ways: list[int]
    total: int
    fractions: list[str]
    mean: float


NO_BARS = Bars(ways=[0] * len(PERFORMERS), total=1, fractions=[""] * len(PERFORMERS), mean=0)


class Totals(TypedDict):
    """The chances of each total of several moves, from 1. Their ways are too many to write."""

    shares: list[float]
    mean: float


@lru_cache(maxsize=2)
def hands_behind(setup: Setup, board: Board) -> dict[int, list[Hand]]:
    return hands_by_length(*setup, board=board)


@lru_cache(maxsize=256)
def is_in_order(ranks: Cards, board: Board) -> bool:
    """Whether every product has a ring, and a larger one never makes a shorter move."""
    spaces = {product: n for n, ring in board.rings.items() for product in ring}
    moves = [spaces.get(product, 0) for product in sorted({a * b for a in ranks for b in ranks})]
    return all(moves) and moves == sorted(moves)


@lru_cache(maxsize=256)
def bars_of(setup: Setup, board: Board) -> Bars:
    ways = dict.fromkeys(PERFORMERS, 0)
    if is_in_order(setup[2], board):  # then the hands need not be listed
        for product, count in ways_by_product(*setup).items():
            ways[board.spaces(product)] += count
    else:
        for spaces, hands in hands_behind(setup, board).items():
            ways[spaces] = sum(hand.ways for hand in hands)
    total = sum(ways.values())
    return {
        "ways": list(ways.values()),
        "total": total,
        "fractions": [str(Fraction(count, total)) for count in ways.values()],
        "mean": sum(spaces * count for spaces, count in ways.items()) / total,
    }


@lru_cache(maxsize=64)
def total_bars(setup: Setup, board: Board, moves: int) -> Totals:
    bars = bars_of(setup, board)
    total = moves @ Distribution.of(Counter(dict(zip(PERFORMERS, bars["ways"], strict=True))))
    shares = [float(total.get(spaces, 0)) for spaces in range(1, totals_of(moves).stop)]
    return {"shares": shares, "mean": float(total.mean)}


def one_change_from(setup: Setup) -> list[Setup]:
    """This set-up, and every other that one press or drag leads to."""
    cards, pick, ranks = setup
    near = [(size, pick, ranks) for size in range(2, MAX_HAND + 1)]
    near += [(cards, other, ranks) for other in PICKS]
    counts = {rank: copies_of(rank, ranks) for rank in ranks}
    decks = (counts | {rank: 0 if rank in counts else SUITS} for rank in range(1, MAX_RANK + 1))
    near += [(cards, pick, checked_ranks(deck)) for deck in decks if any(deck.values())]
    return [one for one in near if one[0] <= len(deck_of(one[2]))]
