"""A game's rules without its luck, for strategies that look ahead."""

from collections.abc import Callable
from fractions import Fraction
from typing import Any, Generic, TypeVar

from multiwidgets.common.checks import short_repr

from .dealer import Dealer
from .luck import seed_ahead
from .moves import IllegalMove, some_of
from .state import State, leaders
from .variants import unmarked

S = TypeVar("S", bound=State)


class Rules(Generic[S]):
    """What can happen in any state of one game. It knows neither the seed nor the cards to come.

    Get it from `game.rules`, or by giving a strategy a third parameter called `rules`.

    >>> from multiwidgets import CircusGame, Move
    >>> game = CircusGame(deal=[9, 8, 5], fresh_deck=True)
    >>> following = game.rules.outcomes(game.state, Move(8, 5))  # one for each new hand
    >>> len(following), sum(following.values())
    (512, Fraction(1, 1))
    """

    def __init__(self, game: Any) -> None:
        self._game = game

    def moves_in(self, state: S) -> tuple[Any, ...]:
        """Return the legal moves of a state. With none, the game is over."""
        return tuple(self._game._legal_in(unmarked(state), "after"))

    def to_move(self, state: S) -> int:
        """Return the seat that chooses the next move."""
        seat: int = self._game.to_move(unmarked(state))
        return seat

    def winners(self, state: S) -> tuple[int, ...]:
        """Return the seats that have won. It is empty until the game is over."""
        return () if self.moves_in(state) else leaders(state.scores)

    def after(self, state: S, move: Any, seed: int | None = None) -> S:
        """Return the state after a move. Dice and cards fall afresh, by `seed` if it is given."""
        dealer = Dealer(seed_ahead(seed))
        following: S = self._game._following(state, self._legal(state, move), dealer)[0]
        return following

    def outcomes(self, state: S, move: Any) -> dict[S, Fraction]:
        """Return every state that a move can lead to, with its exact chance."""
        move = self._legal(state, move)
        return _chances(lambda dealer: self._game._following(state, move, dealer)[0])

    def openings(self) -> dict[S, Fraction]:
        """Return every state in which a game with this set-up can begin, with its exact chance."""
        game = self._game
        return _chances(lambda deal: game._with_moves(game.start(deal, **game.setup), "start")[0])

    def _legal(self, state: S, move: Any) -> Any:
        moves = self.moves_in(state)
        if move not in moves:
            offered = f"Legal moves: {some_of(moves)}." if moves else "The game is over."
            raise IllegalMove(f"{short_repr(move)} is not allowed in that state. {offered}")
        return moves[moves.index(move)]

    def __repr__(self) -> str:
        return f"<Rules of {self._game.title}>"


def game_behind(rules: Rules[Any]) -> Any:
    """Return the game whose hooks and set-up these rules ask. It has no seed and no past."""
    return rules._game


def _chances(rule: Callable[[Dealer], S]) -> dict[S, Fraction]:
    from .chance import every_outcome

    chances: dict[S, Fraction] = {}
    for state, ways, out_of in every_outcome(rule):
        chances[state] = chances.get(state, 0) + Fraction(ways, out_of)
    return chances
