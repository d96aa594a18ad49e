"""Asking a bot for its move, and reporting a strategy that goes wrong."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any

from .checks import brief
from .luck import Luck
from .moves import AnyMove
from .players import Bot, strategy_name

if TYPE_CHECKING:
    from .game import Game

# Unlike a student's function, a built-in strategy is handed seeded luck.
BuiltIn = Callable[[Any, Sequence[Any], Luck], Any]


class StrategyError(Exception):
    """A strategy raised an error or returned an illegal move.

    It carries the `state`, the `seat`, the game's `seed` and what was `returned`.
    """

    def __init__(
        self, message: str, state: Any = None, seat: int = 0, seed: int = 0, returned: Any = None
    ) -> None:
        super().__init__(message)
        self.state, self.seat, self.seed, self.returned = state, seat, seed, returned


def at_random(state: object, moves: Sequence[Any], luck: Luck) -> Any:
    return luck.choice(moves)


def decide(game: "Game[Any]", seat: int, bot: Bot) -> Any:
    """The legal move that `bot` chooses for `seat`. The same game always gets the same answer."""
    state, moves = game.state, game.legal_moves()
    if isinstance(bot.strategy, str):
        luck = Luck(game.seed, f"bot/{len(game._moves)}")
        return game._strategies[bot.strategy](state, moves, luck)
    try:
        move = bot.strategy(state, list(moves))
    except (Exception, SystemExit) as error:
        what = f"raised {type(error).__name__}: {error}"
        if isinstance(error, AttributeError) and isinstance(error.obj, AnyMove):
            kind = type(error.obj).__name__
            what += f"\nMoves are of several kinds: check with isinstance(move, mw.{kind})."
        raise _failure(game, seat, bot, what) from error
    if not isinstance(move, AnyMove) or move not in moves:
        why = "Is a `return` missing?" if move is None else game._refusal(move)
        raise _failure(game, seat, bot, f"returned {brief(move)}. {why}", move)
    return move


def _failure(
    game: "Game[Any]", seat: int, bot: Bot, what: str, returned: object = None
) -> StrategyError:
    moves = game.legal_moves()
    shown = ", ".join(map(repr, moves[:12])) + (", ..." if len(moves) > 12 else "")
    message = (
        f"The strategy {strategy_name(bot.strategy)} {what}\n\n{game}\n\nLegal moves: {shown}\n"
        f"To reproduce: seed={game.seed}, seat {seat}, after {len(game._moves)} moves."
    )
    return StrategyError(message, game.state, seat, game.seed, returned)
