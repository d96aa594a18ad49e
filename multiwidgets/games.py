"""The games by name, and opening a saved one."""

from collections.abc import Mapping
from typing import Any

from .circus.game import CircusGame
from .engine import records
from .engine.checks import brief
from .engine.files import FilePath, read_limited
from .engine.game import Game
from .engine.players import Strategy
from .multimany.construction_game import ConstructionGame
from .multimany.isee_game import ISeeGame

_CLASSES: tuple[type[Game[Any]], ...] = (CircusGame, ISeeGame, ConstructionGame)
GAMES = {game._kind: game for game in _CLASSES}


def load(path: FilePath, *, strategies: Mapping[str, Strategy] | None = None) -> Game[Any]:
    """Open a game written by `game.save`. A bad file raises ValueError naming the cause.

    A save keeps only the names of your own strategies; `strategies` gives the function for each.
    """
    strategies = {} if strategies is None else strategies
    if not isinstance(strategies, Mapping) or not all(map(callable, strategies.values())):
        raise TypeError(f"strategies must be like {{'mine': mine}}, not {brief(strategies)}.")
    try:
        return records.from_text(read_limited(path, records.MAX_BYTES), GAMES, strategies)
    except ValueError as error:
        raise ValueError(f"Cannot open {path}: {str(error).rstrip('.')}.") from None


def from_text(text: str) -> Game[Any]:
    """The game in the text of a save."""
    try:
        return records.from_text(text, GAMES, {})
    except ValueError as error:
        raise ValueError(f"Cannot open this game: {str(error).rstrip('.')}.") from None
