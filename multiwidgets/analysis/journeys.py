"""A whole game of Multi Circus for one piece alone, as a Markov chain over the spaces.

Where a turn ends settles the size of the next hand, so the space is the whole state.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import accumulate, combinations_with_replacement
from math import fsum
from typing import Any

from ..circus.board import Board, checked_board
from ..circus.cards import DEFAULT_RANKS, checked_ranks
from ..circus.hands import Hands, HandSet, Plan
from ..circus.solver import Track, outlook
from ..engine.checks import one_of
from .distribution import Distribution

SOLVED = ("greedy", "expert")
_ALONE = "Assumes one piece alone, and a fresh deck for every hand."

# The chances of arriving on turn 0, 1, 2, ... lie side by side in one int, as binary fractions of
# _BITS places. One multiplication then moves them all, and a space costs much the same however
# long the game has been. Each field has room for a product of two such fractions.
_BITS = 60
_FIELD = 2 * _BITS + 1
_ONE, _LOWEST = 1 << _BITS, (1 << _BITS + 1) - 1


def game_lengths(
    board: Board | None = None, strategy: str = "expert", ranks: Iterable[int] = DEFAULT_RANKS
) -> Distribution[int, float]:
    """The chance of needing each number of turns to finish, for "greedy" or "expert".

    Solved, not simulated, for one piece alone with a fresh deck for every hand.

    >>> round(game_lengths(strategy="greedy").mean, 5), round(game_lengths().mean, 5)
    (9.11085, 7.36761)
    """
    chain = _Chain(board, strategy, ranks)
    circle, first_turn = chain.circle, 0
    fields = ((1 << _FIELD * (circle + 1)) - 1) // ((1 << _FIELD) - 1) * _LOWEST
    arrivals = {0: _ONE << _BITS}
    for start in range(circle):
        if here := arrivals.pop(start, 0) >> _BITS & fields:
            hands, ends = chain.hands(start), dict[int, HandSet]()
            for plan, takers in chain.turns(start):
                end = min(start + sum(plan), circle)
                ends[end] = ends.get(end, 0) | takers
            here <<= _FIELD
            for end, takers in ends.items():
                chance = hands.ways(takers) * _ONE // hands.total
                arrivals[end] = arrivals.get(end, 0) + here * chance
        # Drop the early turns on which no piece is still to arrive.
        while not any(packed & _LOWEST << _BITS for packed in arrivals.values()):
            arrivals = {space: packed >> _FIELD for space, packed in arrivals.items()}
            first_turn += 1
    packed = arrivals[circle] >> _BITS
    chances = [packed >> bit & _LOWEST for bit in range(0, packed.bit_length(), _FIELD)]
    total = sum(chances)
    return Distribution(
        {turn: chance / total for turn, chance in enumerate(chances, first_turn) if chance},
        title=f"Turns to finish, {strategy} play",
        label="Turns",
        assumes=_ALONE,
    )


def landing_chances(
    board: Board | None = None, strategy: str = "expert", ranks: Iterable[int] = DEFAULT_RANKS
) -> Distribution[int, float]:
    """For each space, the chance that a piece lands there during a game, if only to move again.

    These add up to the moves in a game, not to 1. One piece alone, with a fresh deck.

    >>> round(landing_chances()[3], 2), round(landing_chances(strategy="greedy")[3], 2)
    (0.45, 0.2)
    """
    chain = _Chain(board, strategy, ranks)
    chances = dict.fromkeys(range(1, chain.circle), 0.0)
    for start, plan, _, chance, _ in chain.played():
        for distance in accumulate(plan):
            if start + distance < chain.circle:
                chances[start + distance] += chance
    return Distribution(
        {**{space: min(chance, 1.0) for space, chance in chances.items()}, chain.circle: 1.0},
        title=f"Chance of landing on each space, {strategy} play",
        label="Space",
        assumes=_ALONE,
    )


def facts_practised(
    board: Board | None = None, strategy: str = "expert", ranks: Iterable[int] = DEFAULT_RANKS
) -> Distribution[tuple[int, int], float]:
    """For each fact (a, b) with a <= b, the share of all moves that multiply it.

    One piece alone, with a fresh deck.

    >>> facts = facts_practised(strategy="greedy")
    >>> max(facts, key=facts.get), round(facts[8, 9] / facts[2, 3])
    ((8, 9), 14)
    """
    chain = _Chain(board, strategy, ranks)
    times = dict.fromkeys(combinations_with_replacement(chain.ranks, 2), 0.0)
    # Many spaces share a turn, so each one's pairs are counted once.
    deals: dict[tuple[Hands, Plan, HandSet], float] = defaultdict(float)
    for start, plan, takers, _, each_deal in chain.played():
        deals[chain.hands(start), plan, takers] += each_deal
    for (hands, plan, takers), each_deal in deals.items():
        for (larger, smaller), ways in hands.pairs(plan, takers):
            times[smaller, larger] += each_deal * ways
    moves = fsum(times.values())
    return Distribution(
        {fact: count / moves for fact, count in times.items()},
        title=f"Facts practised, {strategy} play",
        label="Fact",
        assumes=f"A game has {moves:.1f} moves on average. {_ALONE}",
    )


class _Chain:
    """A checked board and deck, and the turns that a strategy plays on them."""

    def __init__(self, board: Any, strategy: Any, ranks: Any) -> None:
        board, self.ranks = checked_board(board), checked_ranks(ranks)
        expert = one_of(strategy, "strategy", SOLVED) == "expert"
        self._track = Track(board, self.ranks)
        self._needs = outlook(board, self.ranks).landed if expert else None
        self.circle: int = board.length
        self.hands = self._track.hands

    def turns(self, start: int) -> Iterator[tuple[Plan, HandSet]]:
        if self._needs is None:
            return self._track.greedy_turns(start)
        return self._track.best_turns(start, self._needs)

    def played(self) -> Iterator[tuple[int, Plan, HandSet, float, float]]:
        """Each turn: its start, plan and hands, the chance that a game has it, and of each deal."""
        visits = [1.0] + [0.0] * self.circle
        for start in range(self.circle):
            if visits[start]:
                hands = self.hands(start)
                each_deal = visits[start] / hands.total
                for plan, takers in self.turns(start):
                    chance = each_deal * hands.ways(takers)
                    visits[min(start + sum(plan), self.circle)] += chance
                    yield start, plan, takers, chance, each_deal
