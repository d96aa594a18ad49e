"""What the engine asks of a game's state."""

from collections.abc import Sequence
from typing import Any, Protocol, Self

from .luck import Dealer


class State(Protocol):
    """One immutable, hashable position, with the rules that lead on from it."""

    @property
    def player(self) -> int:
        """The seat whose turn it is."""

    @property
    def is_over(self) -> bool: ...

    @property
    def scores(self) -> tuple[int, ...]: ...

    @property
    def winners(self) -> tuple[int, ...]: ...

    def legal_moves(self) -> tuple[Any, ...]: ...

    def _after(self, move: Any, dealers: Sequence[Dealer]) -> Self:
        """The position after a legal move, with any new cards dealt."""

    def _refusal(self, move: Any) -> str:
        """Why this move is not legal, in words for a child."""


def leaders(scores: Sequence[int]) -> tuple[int, ...]:
    """The seats with the highest score."""
    best = max(scores)
    return tuple(seat for seat, score in enumerate(scores) if score == best)


def replaced(values: tuple[Any, ...], index: int, value: Any) -> tuple[Any, ...]:
    changed = list(values)
    changed[index] = value
    return tuple(changed)
