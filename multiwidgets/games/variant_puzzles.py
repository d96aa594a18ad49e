"""Marking a puzzle in a variant, where the reasons that the usual game gives may be untrue."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from multiwidgets.engine.game import Game
from multiwidgets.engine.luck import Luck
from multiwidgets.screens.text import phrase

from .puzzler import LONGEST_TURN, Line, Puzzler, Verdict, has_ended_turn

if TYPE_CHECKING:
    from multiwidgets.analysis.review import Judge


def for_variant(usual: Puzzler, start: Game[Any], judge: Callable[[], "Judge"]) -> Puzzler:
    """The answer is the expert's turn, and any turn that the review would not fault is right."""

    def best(state: Any) -> Line:
        game = start.copy()
        for _ in range(LONGEST_TURN):
            game.play(game.strategies["expert"](game.state, game.legal_moves(), Luck(0, "puzzle")))
            if has_ended_turn(game):
                break
        return game.history[len(start.history) :]

    def verdict(state: Any, line: Line) -> Verdict:
        game, faultless = start.copy(), True
        for move in line:
            faultless &= judge().step(None, game.state, move).better is None
            game.play(move)
        right = faultless or line == best(state)
        why = phrase("variant.best" if right else "variant.worse")
        return Verdict(right, why, usual.written(state, line))

    return usual._replace(best=best, verdict=verdict)
