"""The built-in strategies for I See!: which build to show once a bot has called."""

from collections.abc import Sequence

from ..engine.bots import BuiltIn
from ..engine.luck import Luck
from .builds import Build
from .isee import ISeeMove, ISeeState


def any_build(state: ISeeState, moves: Sequence[ISeeMove], luck: Luck) -> ISeeMove:
    return luck.choice([move for move in moves if isinstance(move, Build)] or moves)


def greedy(state: ISeeState, moves: Sequence[ISeeMove], luck: Luck) -> ISeeMove:
    """The match with the fewest buildings."""
    return moves[0]


STRATEGIES: dict[str, BuiltIn] = {"random": any_build, "greedy": greedy}
