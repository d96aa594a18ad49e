"""Ways to play that the tests of all games share."""

import re
from pathlib import Path

import pytest

import multiwidgets as mw
from multiwidgets.engine.luck import Luck
from multiwidgets.games.registry import CLASSES
from multiwidgets.screens.game_notes import game_in

GAMES = CLASSES

MANUAL = Path(__file__).parents[2] / "docs" / "tour.md"
exec(re.search(r"```python\n(from typing.*?)```", MANUAL.read_text(encoding="utf-8"), re.S)[1])
Pig = globals()["Pig"]  # as the manual has it


def from_text(text):
    return game_in(text, [*GAMES, Pig])


def play(game, *moves):
    for move in moves:
        game.play(move)
    return game


def played_at_random(game, moves=10_000):
    """The game after that many seeded moves, or at its end."""
    luck = Luck(game.seed, "test")
    while not game.is_over and len(game.history) < moves:
        game.play(luck.choice(game.legal_moves()))
    return game


def refuses(game, move, reason=None):
    """Check that a move is refused with this reason, and changes nothing."""
    before = game.state, game.history, game.legal_moves()
    with pytest.raises(mw.IllegalMove, match=reason):
        game.play(move)
    assert (game.state, game.history, game.legal_moves()) == before
