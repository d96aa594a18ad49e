"""Asking about any position: who will win, and what to play."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from multiwidgets.common.checks import int_between
from multiwidgets.common.summary import Summary, shown_as
from multiwidgets.engine.bots import built_in_move, check_strategies
from multiwidgets.engine.game import Game
from multiwidgets.engine.luck import Luck, seed_ahead
from multiwidgets.engine.moves import IllegalMove
from multiwidgets.engine.players import Bot, strategy_name
from multiwidgets.engine.positions import game_at, solved_chances

from .intervals import Interval, wilson
from .runs import PositionRun, shares_of_win
from .simulation import MAX_GAMES, Entrant, Entrants, bots_of, simulate


@shown_as(lambda chances: chances._summary())
@dataclass(frozen=True, repr=False)
class WinChances(Sequence[float]):
    """Each seat's share of the wins, a shared win split evenly."""

    _shares: tuple[float, ...]
    _strategies: tuple[str, ...]
    names: tuple[str, ...]
    intervals: tuple[Interval, ...]  # 95%; of no width when exact
    exact: bool
    games: int = 0  # played to find out
    _capped: int = 0

    def __getitem__(self, seat: Any) -> Any:
        return self._shares[seat]

    def __len__(self) -> int:
        return len(self._shares)

    def _summary(self) -> Summary:
        header = ["Player", "Playing", "Chance"]
        seats = zip(self.names, self._strategies, self, strict=True)
        rows = [[name, strategy, f"{share:.1%}"] for name, strategy, share in seats]
        notes = ["Exact." if self.exact else f"Estimated from {self.games:,} games played on."]
        if not self.exact:
            header.append("95% interval")
            for row, (low, high) in zip(rows, self.intervals, strict=True):
                row.append(f"{low:.1%} to {high:.1%}")
        if self._capped:
            notes.append(f"{self._capped:,} did not end, and count as ties.")
        return Summary("Chances of winning", header, rows, notes, self._shares)

    def __repr__(self) -> str:
        shares = ", ".join(f"{share:.4f}" for share in self)
        return f"<WinChances {shares}: {'exact' if self.exact else f'from {self.games} games'}>"


def win_chances(
    game: Any, strategies: Entrant | Entrants = "expert", games: int = 2000, seed: int | None = None
) -> WinChances:
    """Each seat's chance of winning from a game or a state, with one strategy or one for each.

    It is `exact` for built-in strategies in the beginner's Circus with `fresh_deck=True`.
    Otherwise `games` games are played on, with the unseen cards shuffled, and it has `intervals`.

    >>> from multiwidgets import CircusGame
    >>> chances = win_chances(CircusGame(fresh_deck=True, deal=[9, 8, 5, 3, 3, 4]), "greedy")
    >>> round(chances[0], 6), chances.exact
    (0.829205, True)
    """
    game = game_of(game)
    games, seed = int_between(games, "games", 1, MAX_GAMES), seed_ahead(seed)
    bots = _one_a_seat(game, strategies)
    playing = tuple(strategy_name(bot.strategy) for bot in bots)
    if (shares := _known(game, bots)) is not None:
        return WinChances(shares, playing, game.names, tuple((p, p) for p in shares), exact=True)
    run = simulate(game, bots, games, seed)
    if run.partial:  # or a strategy that asks this could never be stopped
        raise KeyboardInterrupt
    rates, intervals = tuple(run.win_rates), tuple(run.intervals)
    return WinChances(rates, playing, game.names, intervals, False, games, len(run.capped))


def best_move(game: Any) -> Any:
    """The expert's move in a game or a state.

    >>> from multiwidgets import CircusGame
    >>> best_move(CircusGame(deal=[9, 6, 4]))  # to the star, and on from there
    Move(9, 4)
    """
    game = game_of(game)
    if game.is_over:
        raise IllegalMove("The game is over.")
    return built_in_move(game, "expert", Luck(0, "best move"))


class Estimate:
    """The chances from one position: exact at once, or better with each game that is played."""

    def __init__(self, game: Game[Any], bots: Sequence[Bot], seed: int = 0) -> None:
        seats, known = tuple(range(len(bots))), _known(game, bots)
        self.exact, self.games, self.turns = known is not None, 0, 0
        self._wins = known or (0.0,) * len(seats)
        self._run = None if known else PositionRun(game, bots, [seats], seed, None, {})

    def play_one(self) -> None:
        if self._run:
            outcome = self._run.play(self.games)[1]
            self._wins = tuple(map(sum, zip(self._wins, outcome.shares, strict=True)))
            self.games, self.turns = self.games + 1, self.turns + outcome.turns

    @property
    def shares(self) -> list[float]:
        return [wins / max(self.games, 1) for wins in self._wins]

    @property
    def intervals(self) -> list[Interval]:
        return [(p, p) if self.exact else wilson(p, self.games) for p in self.shares]


def game_of(position: Any) -> Game[Any]:
    if isinstance(position, type) and issubclass(position, Game):
        raise TypeError(f"A class has no position. Add brackets: {position.__name__}().")
    return position if isinstance(position, Game) else game_at(position)


def _one_a_seat(game: Game[Any], strategies: Any) -> list[Bot]:
    seats = len(game.players)
    one = isinstance(strategies, str) or not isinstance(strategies, Iterable)
    bots = bots_of([strategies] * seats if one else strategies)
    if len(bots) != seats:
        raise ValueError(
            f"This game has {seats} seat(s), and strategies has {len(bots)}: "
            "pass one for each seat, or a single one for all."
        )
    if "expert" not in game.strategies and strategies == "expert":
        return bots_of(["random"] * seats)  # The expert that searches is too slow for thousands.
    check_strategies(bots, game.strategies, game.title)
    return bots


def _known(game: Game[Any], bots: Sequence[Bot]) -> tuple[float, ...] | None:
    if game.is_over:
        return shares_of_win(game.winners, len(bots))
    shares = solved_chances(game, [bot.strategy for bot in bots])
    return None if shares is None else tuple(shares)
