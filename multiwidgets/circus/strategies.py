"""The built-in strategies for Multi Circus."""

from collections.abc import Sequence

from ..engine.bots import BuiltIn, at_random
from ..engine.luck import Luck
from ..engine.moves import Pass
from .rules import CircusState, Move


def greedy(state: CircusState, moves: Sequence[Move | Pass], luck: Luck) -> Move:
    """The largest product, with the leading piece. It always moves again."""
    places = state.positions[state.player]
    return max(
        (move for move in moves if isinstance(move, Move)),
        key=lambda move: (move.product, places[move.piece]),
    )


STRATEGIES: dict[str, BuiltIn] = {"random": at_random, "greedy": greedy}
