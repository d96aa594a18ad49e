"""What a game tells a puzzle: how to set one, and how to mark a try."""

from collections.abc import Callable, Sequence
from typing import Any, Literal, NamedTuple

from multiwidgets.engine.game import Game
from multiwidgets.engine.luck import Luck
from multiwidgets.screens.text import Phrase

Goal = Literal["best", "every"]
Line = tuple[Any, ...]  # the moves from a position to the end of the turn

LONGEST_TURN = 9  # moves


def has_ended_turn(game: Game[Any]) -> bool:
    """Say whether a game's last move was the end of a line."""
    return game.is_over or game.ends_turn(*game.states[-2:])


class Verdict(NamedTuple):
    right: bool
    why: Phrase  # in a child's words. For a wrong try it never names the right one.
    written: str  # the try as arithmetic, or "" if it has none


class Puzzler(NamedTuple):
    task: str  # the catalogue's key for the goal "best"
    # One attempt at a position of a level: None unless its answer is clear.
    deal: Callable[[int, Luck], tuple[Game[Any], Goal] | None]
    best: Callable[[Any], Line]  # of a state
    verdict: Callable[[Any, Line], Verdict]
    written: Callable[[Any, Line], str]  # a try as arithmetic
    matches: Callable[[Any], Sequence[Line]] = lambda state: ()
    # A game of the puzzle's own, in the same position.
    staged: Callable[[Any], Game[Any]] = Game.copy
    # Whether a wrong try stays on the board. It must not if the board then shows what was missed.
    leaves_wrong_tries: bool = True
