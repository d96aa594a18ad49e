"""The built-in strategies for Major Construction."""

from collections.abc import Sequence

from ..engine.bots import BuiltIn, at_random
from ..engine.luck import Luck
from .construction import ConstructionMove, ConstructionState, Take


def greedy(
    state: ConstructionState, moves: Sequence[ConstructionMove], luck: Luck
) -> ConstructionMove:
    """The largest number that it can match this turn, with the fewest buildings."""
    takes = [move for move in moves if isinstance(move, Take)]
    if not takes:
        return moves[0]

    def worth(take: Take) -> tuple[int, int]:
        card = state.warehouse[take.row][take.column] or 0
        numbers = state.matching.matchable(state.hands[state.player], (*state.site, card))
        return max(numbers, default=0), card

    return max(takes, key=worth)


STRATEGIES: dict[str, BuiltIn] = {"random": at_random, "greedy": greedy}
