"""A run of seeded games between bots. Any one can be played again from its number alone."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from multiwidgets.common.checks import flag, int_between, listed, short_repr
from multiwidgets.engine.bots import StrategyError
from multiwidgets.engine.game import Game, favours_a_seat, reseat
from multiwidgets.engine.luck import Luck, checked_seed
from multiwidgets.engine.players import Bot, names_of, strategy_name

from .shared_random import Seeder

MAX_TURNS = 100_000
_MOST_MOVES_A_TURN = 100  # on average; someone's own game may have a turn that never ends
_DEALS_COMPARED = 8  # to tell a head start from first scores that are dealt by chance

Lineup = tuple[int, ...]  # the entrants who meet in a game


class Outcome(NamedTuple):
    """All that is kept of a game."""

    turns: int
    scores: tuple[int, ...]
    winners: tuple[int, ...]  # seats; none if the game was capped
    forfeit: int | None = None  # the seat whose strategy failed

    @property
    def shares(self) -> tuple[float, ...]:
        return shares_of_win(self.winners, len(self.scores))


def shares_of_win(winners: Sequence[int], seats: int) -> tuple[float, ...]:
    """Return each seat's share. A game with no winner was capped, and is a tie."""
    sharers = winners or range(seats)
    return tuple((seat in sharers) / len(sharers) for seat in range(seats))


Played = tuple[Outcome, StrategyError | None]


class Run:
    """The games take the line-ups in turn, and one that `rotates` moves one seat on every time."""

    def __init__(
        self,
        game: Any,
        bots: Sequence[Bot],
        lineups: Sequence[Lineup],
        seed: int | None,
        max_turns: int | None,
        rules: Mapping[str, Any],
        rotate: bool | None = None,
    ) -> None:
        self.seed, self.lineups, self.names = checked_seed(seed), lineups, names_of(bots)
        self._given = bots
        self.bots = [
            Bot(bot.strategy, name=name, level=bot.level)
            for bot, name in zip(bots, self.names, strict=True)
        ]
        self._students = any(callable(bot.strategy) for bot in bots)
        self._seeder = Seeder()
        self._model = self._model_of(game, rules)
        self.title = self._model.title
        # As the game understood them: an iterator is used up by now, and a list may yet change.
        self._rules = {key: self._model.setup.get(key, value) for key, value in rules.items()}
        self._keywords = {
            key: self._rules[key] if isinstance(value, Iterator) else value
            for key, value in rules.items()
        }
        self.max_turns = self._model.most_turns
        if max_turns is not None:
            self.max_turns = int_between(max_turns, "max_turns", 1, MAX_TURNS)
            self._keywords["max_turns"] = self.max_turns
        self.differs_by_seat = self._differs_by_seat()
        self.rotates = not self.differs_by_seat if rotate is None else flag(rotate, "rotate")
        if self.rotates == self.differs_by_seat:  # which is not the default
            self._keywords["rotate"] = self.rotates

    def seating(self, n: int) -> Lineup:
        """The entrant in each seat of game `n`."""
        meeting, which = divmod(n, len(self.lineups))
        lineup = self.lineups[which]
        turn = meeting % len(lineup) if self.rotates else 0
        return lineup[turn:] + lineup[:turn]

    def deal(self, n: int) -> int:
        """Which of the seed's deals game `n` is played on."""
        return n

    def game_seed(self, n: int) -> int:
        return Luck(self.seed, f"game/{self.deal(n)}").below(2**32)

    def play(self, n: int) -> tuple[Game[Any], Outcome, StrategyError | None]:
        """Play game `n` to its end, to the cap, or until a strategy fails."""
        bots, seed = [self.bots[entrant] for entrant in self.seating(n)], self.game_seed(n)
        if self._students:
            self._seeder.seed(seed)
        game, turns = self._dealt(bots, seed), 0
        try:
            for _ in range(self.max_turns * _MOST_MOVES_A_TURN):
                if game.is_over or turns >= self.max_turns:
                    break
                before = game.state
                game.play(game.bot_move())
                turns += game.ends_turn(before, game.state)
        except StrategyError as error:
            error.args = (f"{error}\nTo run it again: {self._call(n)}",)
            others = tuple(seat for seat in range(len(bots)) if seat != error.seat)
            return game, Outcome(turns, game.scores, others, error.seat), error
        return game, Outcome(turns, game.scores, game.winners), None

    def _model_of(self, game: Any, rules: Mapping[str, Any]) -> Game[Any]:
        if not (isinstance(game, type) and issubclass(game, Game)):
            raise TypeError(
                "game must be a game's class, such as mw.CircusGame, without brackets, "
                f"not {short_repr(game)}. Its rules go in as keywords, like advanced=True. "
                "simulate also takes a game to play on from, such as w.game."
            )
        return game(len(self.lineups[0]), seed=0, **rules)

    def _differs_by_seat(self) -> bool:
        """Whether the set-up names a seat's own pieces or cards, or gives one a head start."""
        if len(self.lineups[0]) == 1:
            return False
        scores, bots = self._model.scores, [self.bots[entrant] for entrant in self.lineups[0]]
        others = (self._dealt(bots, seed).scores for seed in range(1, _DEALS_COMPARED))
        head_start = len(set(scores)) > 1 and all(other == scores for other in others)
        return head_start or favours_a_seat(self._model)

    def _dealt(self, bots: Sequence[Bot], seed: int) -> Game[Any]:
        return type(self._model)(bots, seed=seed, **self._rules)

    def _game_as_typed(self) -> str:
        return _prefix(self._model) + type(self._model).__name__

    def _call(self, n: int) -> str:
        """A line of Python whose last game is game `n`."""
        players = ", ".join(_written(self._given[entrant]) for entrant in self._as_listed(n))
        keywords = {"games": self.deal(n) + 1, "seed": self.seed, **self._keywords}
        written = ", ".join(f"{key}={_written(value)}" for key, value in keywords.items())
        return f"mw.simulate({self._game_as_typed()}, [{players}], {written})"

    def _as_listed(self, n: int) -> Lineup:
        """The entrants in the order that makes `simulate` seat them as in game `n`."""
        return self.lineups[0]


class MirroredRun(Run):
    """Every pair plays each deal twice, once from either seat, so that its luck cancels."""

    def deal(self, n: int) -> int:
        return n // (2 * len(self.lineups))

    def _as_listed(self, n: int) -> Lineup:
        return self.seating(n)[:: -1 if self.deal(n) % 2 else 1]


class PositionRun(Run):
    """Every game goes on from one position, with the unseen cards shuffled."""

    def _differs_by_seat(self) -> bool:
        return True

    def _model_of(self, game: Game[Any], rules: Mapping[str, Any]) -> Game[Any]:
        if rules:
            raise TypeError(f"A game in play has its rules already: leave out {listed(rules)}.")
        if game.is_over:
            raise ValueError("This game is over: undo some moves, or pass its class for new games.")
        if len(self.bots) != len(game.players):
            raise ValueError(
                f"This game has {len(game.players)} seat(s), and players has {len(self.bots)}: "
                "pass one strategy for each seat."
            )
        model = game.copy()
        reseat(model, self.bots)
        return model

    def _dealt(self, bots: Sequence[Bot], seed: int) -> Game[Any]:
        game = self._model.copy(seed=seed)
        if self.rotates:
            reseat(game, bots)
        return game

    def _game_as_typed(self) -> str:
        return "game"


def _written(value: Any) -> str:
    """A value as it would be typed."""
    if isinstance(value, Bot) and value.level == Bot(value.strategy).level:
        return strategy_name(value.strategy) if callable(value.strategy) else repr(value.strategy)
    return _prefix(value) + repr(value.tolist() if hasattr(value, "tolist") else value)


def _prefix(value: object) -> str:
    return "mw." if type(value).__module__.startswith("multiwidgets.") else ""
