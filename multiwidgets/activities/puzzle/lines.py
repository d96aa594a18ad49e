"""A puzzle's tries as they are stored: each move as its place among the legal ones."""

from typing import Any

from multiwidgets.common.checks import items
from multiwidgets.engine.game import Game
from multiwidgets.games.puzzler import LONGEST_TURN, Line, has_ended_turn


def places_of(line: Line, start: Game[Any]) -> list[int]:
    game, places = start.copy(), []
    for move in line:
        places.append(game.legal_moves().index(move))
        game.play(move)
    return places


def line_at(places: Any, start: Game[Any], *, is_whole: bool) -> Line:
    """Return the moves of one turn, or of the start of one."""
    game, ends = start.copy(), []
    for place in items(places, "A try", LONGEST_TURN):
        game.play(game.legal_moves()[place])
        ends.append(has_ended_turn(game))
    if any(ends[:-1]) or any(ends) != is_whole:
        raise ValueError("A try is one whole turn.")
    return tuple(game.history[len(start.history) :])
