"""A run of seeded games between bots. Any one can be played again from its number alone."""

import random
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any, NamedTuple

from ..circus.board import Board
from ..circus.rules import CircusState
from ..engine.bots import StrategyError
from ..engine.checks import brief, whole
from ..engine.game import Game
from ..engine.luck import Luck, checked_seed
from ..engine.players import Bot, names_of, strategy_name
from ..games import GAMES
from ..multimany.construction import ConstructionState

MAX_TURNS = 100_000
_USUAL_CAP = 2000  # more than any game of Multimany can take

Lineup = tuple[int, ...]  # the entrants who meet in a game


class Outcome(NamedTuple):
    """All that is kept of a game."""

    turns: int
    scores: tuple[int, ...]
    winners: tuple[int, ...]  # seats; none if the game was capped
    forfeit: int | None = None  # the seat whose strategy failed


class Run:
    """The games take the line-ups in turn, and each line-up moves one seat on every time."""

    def __init__(
        self,
        game: Any,
        bots: Sequence[Bot],
        lineups: Sequence[Lineup],
        seed: int | None,
        max_turns: int | None,
        rules: Mapping[str, Any],
    ) -> None:
        if not any(game is kind for kind in GAMES.values()):
            raise TypeError(
                "game must be mw.CircusGame, mw.ISeeGame or mw.ConstructionGame, without "
                f"brackets, not {brief(game)}. Its rules go in as keywords, like advanced=True."
            )
        self.seed, self.lineups, self.names = checked_seed(seed), lineups, names_of(bots)
        self._given = bots
        self._bots = [
            Bot(bot.strategy, name=name, level=bot.level)
            for bot, name in zip(bots, self.names, strict=True)
        ]
        self._students = any(callable(bot.strategy) for bot in bots)
        self._model: Game[Any] = game(len(lineups[0]), seed=0, **rules)
        self.title = self._model._title
        # An iterator is used up by now, so it is shown as the game understood it.
        self._keywords = {
            key: self._model._setup[key] if isinstance(value, Iterator) else value
            for key, value in rules.items()
        }
        self.max_turns = _cap(self._model.state)
        if max_turns is not None:
            self.max_turns = whole(max_turns, "max_turns", 1, MAX_TURNS)
            self._keywords["max_turns"] = self.max_turns

    def seating(self, n: int) -> Lineup:
        """The entrant in each seat of game `n`."""
        meeting, which = divmod(n, len(self.lineups))
        lineup = self.lineups[which]
        turn = meeting % len(lineup)
        return lineup[turn:] + lineup[:turn]

    def game_seed(self, n: int) -> int:
        return Luck(self.seed, f"game/{n // len(self.lineups)}").below(2**32)

    def play(self, n: int) -> tuple[Game[Any], Outcome, StrategyError | None]:
        """Play game `n` to its end, to the cap, or until a strategy fails."""
        model, bots = self._model, [self._bots[entrant] for entrant in self.seating(n)]
        game, turns = model._from_setup(bots, self.game_seed(n), model._first, model._setup), 0
        if self._students:
            random.seed(game.seed)
        try:
            while not game.is_over and turns < self.max_turns:
                before = game.state
                game.play(game._bot_move())
                turns += _ends_turn(before, game.state)
        except StrategyError as error:
            error.args = (f"{error}\nTo run it again: {self._call(n)}",)
            others = tuple(seat for seat in range(len(bots)) if seat != error.seat)
            return game, Outcome(turns, game.scores, others, error.seat), error
        return game, Outcome(turns, game.scores, game.winners), None

    def _call(self, n: int) -> str:
        """A line of Python whose last game is game `n`."""
        meeting, which = divmod(n, len(self.lineups))
        players = ", ".join(_written(self._given[entrant]) for entrant in self.lineups[which])
        keywords = {"games": meeting + 1, "seed": self.seed, **self._keywords}
        written = ", ".join(f"{key}={_written(value)}" for key, value in keywords.items())
        return f"mw.simulate(mw.{type(self._model).__name__}, [{players}], {written})"


@contextmanager
def random_kept() -> Iterator[None]:
    """Put the `random` module back as it was: games seed it for students' strategies."""
    state = random.getstate()
    try:
        yield
    finally:
        random.setstate(state)


def _cap(state: Any) -> int:
    if isinstance(state, CircusState):
        return max(_USUAL_CAP, 5 * state.board.length * sum(map(len, state.positions)))
    return _USUAL_CAP


def _ends_turn(before: Any, after: Any) -> bool:
    if isinstance(after, CircusState):
        return not after.played
    if isinstance(after, ConstructionState):
        return not after.has_taken
    return bool(after.is_over or len(after.number_pile) < len(before.number_pile))


def _written(value: Any) -> str:
    """A value as it would be typed."""
    if isinstance(value, Bot) and value.level == Bot(value.strategy).level:
        return strategy_name(value.strategy) if callable(value.strategy) else repr(value.strategy)
    if isinstance(value, Bot | Board):
        return f"mw.{value!r}"
    return repr(value.tolist() if hasattr(value, "tolist") else value)
