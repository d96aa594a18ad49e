"""A game looked back on: for every move, what was choice and what was luck."""

from collections.abc import Iterator
from dataclasses import dataclass
from math import fsum
from typing import Any

from ..circus.game import CircusGame
from ..engine.checks import listed
from ..engine.game import Game
from ..multimany.isee_game import ISeeGame
from .tables import Table, Tabled
from .verdicts import Step, circus_step, construction_step, isee_step

_SHOWN = 5  # the costliest moves that the table lists


@dataclass(frozen=True, repr=False)
class Report(Tabled):
    """A game's review. Step `n` leads from `scores[n]` to `scores[n + 1]`."""

    title: str
    names: tuple[str, ...]
    unit: str  # of every cost and luck: "turns", "points" or "cards"
    steps: tuple[Step, ...]
    scores: tuple[tuple[int, ...], ...]
    choices: tuple[float, ...]  # what each seat's choices cost in all
    luck: tuple[float, ...]  # what the deal gave each seat in all
    choices_are_estimates: bool
    luck_is_estimate: bool

    def _table(self) -> Table:
        header = [
            "Player",
            "Score",
            f"{self.unit.title()} lost by choices" + _marked(self.choices_are_estimates),
            f"{self.unit.title()} gained by luck" + _marked(self.luck_is_estimate),
        ]
        totals = zip(self.names, self.scores[-1], self.choices, self.luck, strict=True)
        rows = [
            [name, str(score), f"{cost:.2f}", f"{luck:+z.2f}"] for name, score, cost, luck in totals
        ]
        costly = [n for n, step in enumerate(self.steps) if step.better is not None]
        worst = sorted(costly, key=lambda n: -self.steps[n].cost)[:_SHOWN]
        notes = [self._remark(n) for n in sorted(worst)]
        if len(costly) > len(worst):
            notes.append(f"These are the costliest {len(worst)} of {len(costly)}.")
        return Table(f"Review of {self.title}", header, rows, notes)

    def _remark(self, n: int) -> str:
        step = self.steps[n]
        who = listed(self.names[seat] for seat in step.blamed)
        amount = f"{round(step.cost, 2):g} {self.unit[:-1] if step.cost == 1 else self.unit}"
        worth = f"about {amount}" if step.cost_is_estimate else amount
        return f"Move {n + 1}: {who} played {step.move}; {step.better} was worth {worth} more."

    def __repr__(self) -> str:
        return f"<Report on {self.title}: {len(self.steps)} moves by {listed(self.names)}>"


def review_game(game: Game[Any]) -> Report:
    """Judge every move so far. The game may be unfinished, and is left as it is."""
    steps, seats = tuple(_steps(game)), range(len(game.names))
    return Report(
        title=game._title,
        names=game.names,
        unit=_unit(game),
        steps=steps,
        scores=tuple(state.scores for state in game._states),
        choices=tuple(fsum(step.cost for step in steps if seat in step.blamed) for seat in seats),
        luck=tuple(fsum(step.luck[seat] for step in steps) for seat in seats),
        choices_are_estimates=any(step.cost_is_estimate for step in steps),
        luck_is_estimate=any(step.luck_is_estimate for step in steps),
    )


def _steps(game: Game[Any]) -> Iterator[Step]:
    states = game._states
    for move, state, before in zip(game.history, states, [None, *states], strict=False):
        if isinstance(game, CircusGame):
            yield circus_step(state, move)
        elif isinstance(game, ISeeGame):
            yield isee_step(before, state, move, game._mover(state, move))
        else:
            yield construction_step(before, state, move)


def _unit(game: Game[Any]) -> str:
    if isinstance(game, CircusGame):
        return "turns"
    return "cards" if isinstance(game, ISeeGame) and game.state.score == "cards" else "points"


def _marked(estimate: bool) -> str:
    return " (estimate)" if estimate else ""
