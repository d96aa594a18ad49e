"""What `simulate` and `tournament` return."""

import warnings
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import groupby
from typing import TYPE_CHECKING, Any, NamedTuple

from multiwidgets.common.checks import int_between, listed
from multiwidgets.common.summary import Summary, shown_as
from multiwidgets.engine.bots import StrategyError

from .distribution import Distribution
from .intervals import Interval, over_deals, rate_of, wilson
from .runs import Lineup, Outcome, Run
from .shared_random import random_kept

if TYPE_CHECKING:
    from matplotlib.axes import Axes

_Wins = list[tuple[int, float]]  # the number of each game, and a share of its win


class _Standing(NamedTuple):
    name: str
    rate: float
    interval: Interval


@shown_as(lambda results: results._summary())
class _Results:
    """The games of a run, kept as one small record each."""

    def __init__(self, run: Run, outcomes: Sequence[Outcome], planned: int) -> None:
        self._run, self._outcomes, self._planned = run, outcomes, planned
        self.names, self.seed, self.games = run.names, run.seed, len(outcomes)
        self.partial = len(outcomes) < planned
        self.capped = tuple(n for n, outcome in enumerate(outcomes) if not outcome.winners)

    @property
    def wins_by_seat(self) -> tuple[float, ...]:
        """The share of the games won from each seat, whoever sat there."""
        return tuple(standing.rate for standing in self._seats)

    @property
    def intervals_by_seat(self) -> tuple[Interval, ...]:
        """A 95% confidence interval for each of `wins_by_seat`."""
        return tuple(standing.interval for standing in self._seats)

    @cached_property
    def lengths(self) -> Distribution[int, float]:
        """How many turns the games took, counting every player's. Forfeits are left out."""
        turns = Counter(outcome.turns for outcome in self._outcomes if outcome.forfeit is None)
        games = turns.total()
        return Distribution(
            {length: count / games for length, count in turns.items()},
            title=f"Length of a game of {self._run.title}",
            label="Turns",
            assumes=f"Measured over {games:,} games, counting every player's turns.",
        )

    @property
    def rows(self) -> list[dict[str, Any]]:
        """One dict for each game, as `pandas.DataFrame` takes them."""
        rows = []
        for n, (seating, outcome) in enumerate(self._seated()):
            names = [self.names[entrant] for entrant in seating]
            # In the entrants' order, so that a tie has one label however they sat.
            winners = [self.names[one] for one in sorted(seating[s] for s in outcome.winners)]
            row: dict[str, Any] = {
                "game": n,
                "seed": self._run.game_seed(n),
                "turns": outcome.turns,
                "winner": listed(winners) if winners else None,
                "capped": not outcome.winners,
                "forfeit": outcome.forfeit is not None,
            }
            for seat, share in enumerate(outcome.shares):
                row[f"player_{seat}"] = names[seat]
                row[f"score_{seat}"] = outcome.scores[seat]
                row[f"win_{seat}"] = share
            rows.append(row)
        return rows

    def game(self, n: int) -> Any:  # It is of whichever class was played.
        """Game `n` of the run, from 0, played out again for a widget or `mw.review`."""
        if not self.games:
            raise ValueError("The run was interrupted before any game was finished.")
        n = int_between(n, "The game's number", 0, self.games - 1)
        with random_kept():
            game, outcome, _ = self._run.play(n)
        if outcome != self._outcomes[n]:
            warnings.warn(
                f"Game {n} went differently this time: a strategy remembers earlier games, or "
                "takes its chance from somewhere other than the `random` module.",
                stacklevel=2,
            )
        return game

    def plot(self, ax: "Axes | None" = None) -> "Axes":
        """Draw the win rates and their intervals with matplotlib."""
        from multiwidgets.figures.charts import plot_rates

        names, rates, intervals = zip(*self._standings, strict=True)
        return plot_rates(names, rates, intervals, title=self._title, ax=ax)

    def _seated(self) -> Iterator[tuple[Lineup, Outcome]]:
        return ((self._run.seating(n), outcome) for n, outcome in enumerate(self._outcomes))

    @cached_property
    def _standings(self) -> list[_Standing]:
        wins: list[_Wins] = [[] for _ in self.names]
        for n, (seating, outcome) in enumerate(self._seated()):
            for entrant, share in zip(seating, outcome.shares, strict=True):
                wins[entrant].append((n, share))
        return self._ordered(map(self._standing, self.names, wins))

    @cached_property
    def _seats(self) -> list[_Standing]:
        shares = list(enumerate(outcome.shares for outcome in self._outcomes))
        return [
            self._standing(f"seat {seat}", [(n, share[seat]) for n, share in shares])
            for seat in range(len(self._run.lineups[0]))
        ]

    def _standing(self, name: str, wins: _Wins) -> _Standing:
        rate = rate_of([share for _, share in wins])
        return _Standing(name, rate, self._interval(rate, wins))

    def _interval(self, rate: float, wins: _Wins) -> Interval:
        return wilson(rate, len(wins))

    def _ordered(self, standings: Iterable[_Standing]) -> list[_Standing]:
        return list(standings)

    @property
    def _title(self) -> str:
        count = f"{self.games:,} of {self._planned:,}" if self.partial else f"{self.games:,}"
        games = "game" if self._planned == 1 else "games"
        return f"{self._run.title}: {count} {games}{' (partial)' if self.partial else ''}"

    def _notes(self) -> list[str]:
        seats = ", ".join(f"{rate:.1%} ({_written(interval)})" for _, rate, interval in self._seats)
        length = f" Mean length: {self.lengths.mean:.1f} turns." if self.lengths else ""
        notes = [f"Wins by seat: {seats}.{length} Seed: {self.seed}."]
        if not self._run.rotates:
            notes.append("Each player kept their seat, in the order given.")
        elif self._run.differs_by_seat:
            notes.append("The seats do not start alike, and each player took every seat in turn.")
        if self.capped:
            notes.append(
                f"Stopped at max_turns={self._run.max_turns} and counted as ties: "
                f"{len(self.capped):,} of the games, the first being game {self.capped[0]}."
            )
        return notes

    def _summary(self) -> Summary:
        rows = [[name, f"{rate:.1%}", _written(span)] for name, rate, span in self._standings]
        bars = [standing.rate for standing in self._standings]
        return Summary(self._title, ["Player", "Wins", "95% interval"], rows, self._notes(), bars)

    def __repr__(self) -> str:
        rates = ", ".join(f"{name} {rate:.1%}" for name, rate, _ in self._standings)
        return f"<{type(self).__name__} of {self._title}; {rates}>"


class Simulation(_Results):
    """The result of `simulate`. Entrants are in the order given."""

    @property
    def win_rates(self) -> tuple[float, ...]:
        """Each entrant's share of the wins. A shared win is split evenly."""
        return tuple(standing.rate for standing in self._standings)

    @property
    def intervals(self) -> tuple[Interval, ...]:
        """A 95% confidence interval for each win rate."""
        return tuple(standing.interval for standing in self._standings)


class Tournament(_Results):
    """The result of `tournament`. `errors` has the first error of each entrant that forfeited."""

    def __init__(
        self, run: Run, outcomes: Sequence[Outcome], planned: int, errors: dict[str, StrategyError]
    ) -> None:
        super().__init__(run, outcomes, planned)
        self.errors = errors

    @property
    def win_rates(self) -> dict[str, float]:
        """The share of its games that each entrant won, the best first."""
        return {standing.name: standing.rate for standing in self._standings}

    @property
    def intervals(self) -> dict[str, Interval]:
        """A 95% confidence interval for each win rate."""
        return {standing.name: standing.interval for standing in self._standings}

    @property
    def head_to_head(self) -> dict[tuple[str, str], float]:
        """For each (entrant, rival), the share of their games that the entrant won."""
        wins: dict[tuple[str, str], list[float]] = {}
        for seating, outcome in self._seated():
            a, b = (self.names[entrant] for entrant in seating)
            for pair, share in zip([(a, b), (b, a)], outcome.shares, strict=True):
                wins.setdefault(pair, []).append(share)
        return {pair: rate_of(won) for pair, won in wins.items()}

    @property
    def forfeits(self) -> dict[str, int]:
        """How many games each failing entrant forfeited."""
        failed = (s[o.forfeit] for s, o in self._seated() if o.forfeit is not None)
        return dict(Counter(self.names[entrant] for entrant in failed))

    def _interval(self, rate: float, wins: _Wins) -> Interval:
        deals = groupby(wins, key=lambda win: self._run.deal(win[0]))
        return over_deals([[share for _, share in deal] for _, deal in deals])

    def _ordered(self, standings: Iterable[_Standing]) -> list[_Standing]:
        return sorted(standings, key=lambda standing: -standing.rate)

    def _notes(self) -> list[str]:
        return super()._notes() + [
            f"{name} forfeited {count:,} of its games. {str(self.errors[name]).splitlines()[0]}"
            for name, count in self.forfeits.items()
        ]


def _written(interval: Interval) -> str:
    return f"{interval[0]:.1%} to {interval[1]:.1%}"
