"""What the moves of all games share."""

from dataclasses import dataclass


class IllegalMove(ValueError):
    """A move that the rules do not allow now. The message says why; the game is unchanged."""


class AnyMove:
    """An immutable, hashable move."""

    __slots__ = ()

    def _arguments(self) -> tuple[object, ...]:
        """What the constructor takes to make this move again; a saved game lists these."""
        return ()

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), self._arguments()


@dataclass(frozen=True, slots=True)
class Pass(AnyMove):
    """Do nothing: decline a star's extra move, fail a call, or build nothing this turn."""
