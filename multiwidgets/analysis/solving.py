"""Best play in a small game, from its rules alone."""

from collections.abc import Mapping, Sequence
from functools import partial
from inspect import signature
from math import fsum, inf
from threading import Lock
from typing import Any

from multiwidgets.common.checks import flag, int_between, one_of, short_repr
from multiwidgets.common.summary import Summary, shown_as
from multiwidgets.engine.game import Game, is_a_race
from multiwidgets.engine.graph import NEVER, Graph
from multiwidgets.engine.moves import IllegalMove
from multiwidgets.engine.records import is_own_class
from multiwidgets.engine.rules import Rules, game_behind
from multiwidgets.engine.values import Node
from multiwidgets.engine.variants import unmarked, variant_of

from .chances import game_of
from .progress import with_progress

_BRANCHES_A_POSITION = 20  # how many are allowed, on average, at the limit
_DIGITS = 11  # Those beyond are only the noise of floats.
_RULES = ("start", "moves_in", "after", "to_move")
_CHECKED = 200  # The moves of this many positions are made twice, to see that they repeat.


def solve(game: Game[Any], *, max_states: int = 300_000, progress: bool = True) -> "Solution":
    """Find best play for one or two players, by following every move, roll and draw.

    Two players each seek the greatest share of the win. One alone seeks the game's `aim_alone`.
    A game with more than `max_states` positions is refused.

    >>> from multiwidgets import Board, CircusGame
    >>> short = Board(length=8, stars=[], four_cards=[])
    >>> round(solve(CircusGame(1, board=short, fresh_deck=True, deal=[9, 9, 2])).turns, 3)
    1.0
    """
    game = game_of(game)
    if len(game.players) > 2:
        raise ValueError(
            f"solve is for one or two players, and this game has {len(game.players)}. "
            "With more, what is best depends on who helps whom: use mw.simulate."
        )
    if is_a_race(game):
        raise ValueError("A race is won by speed, not by choice: pass take_turns=True.")
    one_of(game.aim_alone, "aim_alone", ("turns", "score"))
    most = int_between(max_states, "max_states", 1, 10**8)
    solution = Solution(game.rules, game.state, most, flag(progress, "progress"))
    solution.value(game.state)
    return solution


@shown_as(lambda solution: solution._summary())
class Solution:
    """Best play in one game, as `solve` returns it. A position not yet met is solved when asked."""

    def __init__(self, rules: Rules[Any], state: Any, most: int, progress: bool) -> None:
        self._rules, self._state, self._progress = rules, state, progress
        self._graph, self._lock = _CheckedGraph(rules, most), Lock()

    @property
    def chances(self) -> tuple[float, float]:
        """Each seat's share of the wins from the game's position. A tie is split evenly."""
        shares: tuple[float, float] = self._here("win")
        return shares

    @property
    def turns(self) -> float:
        """For one player, the average number of turns left from the game's position."""
        return float(self._here("turns"))

    @property
    def score(self) -> float:
        """For one player whose `aim_alone` is "score", the average final score."""
        return float(self._here("score"))

    @property
    def positions(self) -> int:
        """How many positions have been met."""
        return len(self._graph.nodes)

    @property
    def strategy(self) -> "_BestPlay":
        """Best play as a strategy, for `mw.Bot` and `mw.simulate`."""
        return _BestPlay(self)

    def value(self, state: Any) -> Any:
        """Return the `chances`, `turns` or `score` from a state, or from a game's position.

        Given states with their chances, as `rules.outcomes` and `rules.openings` list them, it
        returns the average. A state is judged by the set-up that was solved, and a game that has
        another is refused.
        """
        states = state if isinstance(state, Mapping) else {self._checked(state): 1}
        worth = fsum(self._settled(self._checked(one)).value * p for one, p in states.items())
        if abs((whole := fsum(states.values())) - 1) > 1e-9:
            raise ValueError(f"The chances of these states add up to {whole:.10g}, not 1.")
        if self._graph.aim == "win":
            return round(worth, _DIGITS), round(1 - worth, _DIGITS)
        worth = -inf if worth < NEVER * 1e-15 else round(worth, _DIGITS)
        return worth if self._graph.aim == "score" else abs(worth)

    def best_move(self, state: Any) -> Any:
        """Return the best move in a state, or in a game's position."""
        state = self._checked(state)
        best, moves = self._settled(state).best, self._rules.moves_in(state)
        if not moves:
            raise IllegalMove("The game that was solved is over in this state.")
        return moves[best]

    def _checked(self, given: Any) -> Any:
        """Return the state that was given, or that of a game, if this solution can judge it."""
        state = given.state if isinstance(given, Game) else given
        if type(state) is not type(self._state):
            raise TypeError(
                f"Pass a state of the game that was solved, such as game.state, not "
                f"{short_repr(state)}. If its class was changed since, solve it again."
            )
        if len(state.scores) != (seats := self._graph.seats):
            raise ValueError(
                f"The game was solved for {seats} player(s), and this has {len(state.scores)}."
            )
        if variant_of(state) != variant_of(self._state):
            raise ValueError(_OTHER_RULES)
        if isinstance(given, Game):
            _check_alike(self._graph.game, given)
        return state

    def _here(self, aim: str) -> Any:
        if aim != self._graph.aim:
            name = {"win": "chances"}.get(self._graph.aim, self._graph.aim)
            raise ValueError(f"{_AIMS[self._graph.aim]} Ask for .{name}.")
        return self.value(self._state)

    def _settled(self, state: Any) -> Node:
        with self._lock:  # In a class, several tables' bots may ask at once.
            is_new = bool(self._graph.nodes) and unmarked(state) not in self._graph.nodes
            try:
                root = self._graph.node_of(unmarked(state))
                self._graph.solved_value(root, partial(with_progress, shown=self._progress))
            except Exception as error:
                if is_new:
                    error.add_note(
                        "This state was not met when the game was solved. If it is from a game "
                        "with another set-up, solve that game."
                    )
                raise
            return root

    def _summary(self) -> Summary:
        game, value = self._graph.game, self.value(self._state)
        title = f"{game.title} with best play"
        notes = [_AIMS[self._graph.aim], f"Solved from {self.positions:,} positions."]
        if self._graph.aim == "win":
            rows = [[name, f"{p:.2%}"] for name, p in zip(game.names, value, strict=True)]
            return Summary(title, ["Player", "Chance"], rows, notes, value)
        header = ["Player", "Turns left" if self._graph.aim == "turns" else "Final score"]
        return Summary(title, header, [[game.names[0], f"{value:.3f}"]], notes)

    def __repr__(self) -> str:
        return f"<Solution of {self._graph.game.title}: {self.positions:,} positions>"

    def __reduce__(self) -> tuple[Any, ...]:
        # The graph is too deep to pickle, so another process solves the game again.
        return Solution, (self._rules, self._state, self._graph.most, False)


_AIMS = {
    "win": "Each player seeks to win, and a tie counts as half.",
    "turns": 'The player seeks the fewest turns. For the highest score, set aim_alone = "score".',
    "score": "The player seeks the highest average score.",
}
_OTHER_RULES = "The game was solved by other rules than this one has. Solve this one."


class _CheckedGraph(Graph):
    """It refuses a game of more than `most` positions, or one whose moves do not repeat."""

    def __init__(self, rules: Rules[Any], most: int) -> None:
        super().__init__(rules, 0)
        self.most = most

    def explore(self, node: Node) -> None:
        if len(self.nodes) - len(self.unexplored) < _CHECKED and is_own_class(self.game):
            self._check_repeats(*self.unexplored[node])
        super().explore(node)
        if max(len(self.nodes), self.followed / _BRANCHES_A_POSITION) > self.most:
            raise ValueError(
                f"This game is too large to solve: it has at least {len(self.nodes):,} "
                f"positions, and {self.followed:,} ways from one to another. Make it "
                "smaller, keep in a state only what matters for the rest of the game, or "
                f"raise max_states from {self.most:,}."
            )

    def _check_repeats(self, state: Any, moves: Sequence[Any]) -> None:
        for move in moves:
            if self.branches(state, move) != self.branches(state, move):
                raise ValueError(
                    f"The move {short_repr(move)} gave two results from the same state and dice. "
                    "Take all chance from the dealer, never from `random`, and make the state a "
                    "NamedTuple, so that equal positions compare equal."
                )


class _BestPlay:
    def __init__(self, solution: Solution) -> None:
        self._solution, self.__name__ = solution, "best_play"

    def __call__(self, state: Any, moves: Sequence[Any], rules: Rules[Any] | None = None) -> Any:
        if rules:
            _check_alike(self._solution._graph.game, game_behind(rules))
        return self._solution.best_move(state)


def _check_alike(solved: Game[Any], game: Game[Any]) -> None:
    """Refuse a game with other rules or another set-up than the one that was solved."""
    if any(getattr(type(solved), hook) is not getattr(type(game), hook) for hook in _RULES):
        raise ValueError(_OTHER_RULES)
    # The states of the package's games carry their set-up, and a student's need not.
    differs = is_own_class(solved) and solved.setup != game.setup
    if differs and _whole_setup(solved) != _whole_setup(game):
        raise ValueError(
            f"The game was solved with the set-up {short_repr(solved.setup)}, and this one has "
            f"{short_repr(game.setup)}. Pass the same keywords to both."
        )


def _whole_setup(game: Game[Any]) -> dict[str, Any]:
    """Return a game's keywords, with the defaults of those that were left out."""
    parameters = signature(game.start).parameters
    return {name: one.default for name, one in parameters.items()} | game.setup
