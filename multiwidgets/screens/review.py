"""A game's review on screen: arithmetic beside the analysis's choices and luck."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from ..analysis.review import Report, review_game
from ..analysis.tables import Table
from ..circus.rules import Move
from ..engine.game import Game
from ..multimany.builds import Build
from ..multimany.construction import Take
from .answers import Answer
from .screen import Plain
from .text import phrase

_NOTABLE_LUCK = 0.25
_MOST_FACTS = 8


@dataclass(frozen=True, repr=False)
class GameReview(Report):
    """A report on choices and luck, with the `mistakes` in arithmetic made in a widget."""

    mistakes: tuple[Answer, ...] = ()

    def _table(self) -> Table:
        table = super()._table()
        wrong = [f"{one.player} gave {_asked(one)} as {one.answer}." for one in self.mistakes]
        return table._replace(notes=[*wrong, *table.notes])


def _asked(answer: Answer) -> str:
    return answer.shown.replace("x", "×").replace("*", "×") or f"{answer.a}×{answer.b}"


class Reviewer:
    def __init__(self, game: Game[Any]) -> None:
        self._game = game
        asked = (answer for answer in game._answers if answer.kind in ("product", "match"))
        mistakes = tuple(answer for answer in asked if not answer.correct)
        self.review = GameReview(**vars(review_game(game)), mistakes=mistakes)

    def view(self, step: int, written: Callable[[Any, Any], Plain]) -> Plain:
        """The race, each seat's totals, and the verdict on the move about to be made."""
        review = self.review
        totals = [
            {
                "arithmetic": sum(answer.player == name for answer in review.mistakes),
                "choices": round(choices, 1),
                "luck": round(luck, 1),
            }
            for name, choices, luck in zip(review.names, review.choices, review.luck, strict=True)
        ]
        moments = {n for n, verdict in enumerate(review.steps) if verdict.better is not None}
        moments |= {min(answer.move or 0, len(review.steps)) for answer in review.mistakes}
        move = None
        if step < len(review.steps):
            verdict = review.steps[step]
            text = written(self._game._states[step], verdict.move)
            move = {**marks(verdict.move), "seat": verdict.seat, "text": text}
        return {
            "race": review.scores,
            "moments": sorted(moments),
            "unit": review.unit,
            "totals": totals,
            "estimates": {"choices": review.choices_are_estimates, "luck": review.luck_is_estimate},
            "move": move,
            "facts": list(dict.fromkeys(map(_asked, review.mistakes)))[:_MOST_FACTS],
            "remarks": self._arithmetic(step) + (self._verdict(step, written) if move else []),
        }

    def better(self, step: int) -> Plain | None:
        """What to mark on the board, if a better move was there."""
        steps = self.review.steps
        return marks(steps[step].better) if step < len(steps) and steps[step].better else None

    def _arithmetic(self, step: int) -> list[Plain]:
        last = len(self.review.steps)
        return [
            _remark("arithmetic", "review.wrong", sum=_asked(answer), answer=answer.answer)
            for answer in self.review.mistakes
            if min(answer.move or 0, last) == step
        ]

    def _verdict(self, step: int, written: Callable[[Any, Any], Plain]) -> list[Plain]:
        verdict, state = self.review.steps[step], self._game._states[step]
        remarks = []
        if verdict.missed:
            remarks.append(
                _remark("choices", "review.missed", move=written(state, verdict.missed[0]))
            )
        if verdict.better is not None and verdict.better not in verdict.missed[:1]:
            worth = self._amount(verdict.cost, verdict.cost_is_estimate)
            better = written(state, verdict.better)
            remarks.append(_remark("choices", "review.better", move=better, amount=worth))
        if not remarks and len(state.legal_moves()) > 1 and not verdict.cost:
            remarks.append(_remark("choices", "review.good"))
        for seat, luck in enumerate(verdict.luck):
            if abs(luck) >= _NOTABLE_LUCK:
                key = "review.lucky" if luck > 0 else "review.unlucky"
                amount = self._amount(abs(luck), verdict.luck_is_estimate)
                remarks.append({**_remark("luck", key, amount=amount), "seat": seat})
        return remarks

    def _amount(self, value: float, estimate: bool) -> Plain:
        amount = phrase(
            f"review.{self.review.unit}", n=max(round(value, 2 if value < 1 else 1), 0.01)
        )
        return phrase("review.about", amount=amount) if estimate else amount


def marks(move: object) -> Plain:
    """The parts of the board that a move uses."""
    if isinstance(move, Move):
        return {"cards": move.cards, "piece": move.piece, "product": move.product}
    if isinstance(move, Take):
        return {"cards": (), "cell": (move.row, move.column)}
    return {"cards": move.cards if isinstance(move, Build) else ()}


def _remark(area: str, key: str, **values: object) -> Plain:
    return {"area": area, "text": phrase(key, **values)}
