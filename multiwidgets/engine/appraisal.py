"""What the moves of any game are worth: exactly in a small game, and else by looking ahead."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from .chance import TooManyOutcomes, every_outcome
from .dealer import Dealer
from .expert import Search
from .graph import NEVER, Branches, Falls, Graph
from .rules import Rules
from .values import Node
from .variants import unmarked

_MOST_BRANCHES = 25_000  # Noughts and crosses has about 16,000.
_MOST_FALLS = 2000  # of the dice and cards, in one move
_EQUAL = 1e-6
_DOUBT_POINTS = 0.5  # Less is within the error of looking ahead, so it blames nobody.


class Appraisal(NamedTuple):
    """A move as its chooser sees it. `luck` is what its dice and cards gave, above the average.

    With a `cost` and nothing `better`, the move is in doubt.
    """

    better: Any
    cost: float
    luck: float


class BestPlay(Graph):
    """The values of a game of one or two players. A large one raises TooManyOutcomes."""

    def __init__(self, rules: Rules[Any]) -> None:
        super().__init__(rules, 0)
        self._rules, self._shares_deals = rules, False
        self.unit = {"win": "percent", "score": "points", "turns": "turns"}[self.aim]

    def value(self, state: Any) -> float:
        """Return a state's value to the first seat."""
        return self.solved_value(self.node_of(unmarked(state)))

    def appraise(self, state: Any, move: Any, following: Any) -> Appraisal:
        state, moves = unmarked(state), self._rules.moves_in(state)
        scale = (100 if self.aim == "win" else 1) * (-1 if self._rules.to_move(state) else 1)
        values = [scale * self.solved_value(self._after(state, one)) for one in moves]
        best, made = max(values), values[moves.index(move)]
        if made < NEVER * _EQUAL:  # No number of turns measures a game that may not end.
            return Appraisal(None, 0, 0)
        luck = scale * self.value(following) - made
        if best - made < _EQUAL:
            return Appraisal(None, 0, luck)
        return Appraisal(moves[values.index(best)], best - made, luck)

    def falls(self, move: Callable[[Dealer], Any]) -> Falls:
        return every_outcome(move, _MOST_FALLS)

    def explore(self, node: Node) -> None:
        if self.followed > _MOST_BRANCHES or self.seats > 2:
            raise TooManyOutcomes("This game is too large to solve at once.")
        super().explore(node)


def appraised_exactly(
    rules: Rules[Any], states: Sequence[Any], moves: Sequence[Any]
) -> tuple[list[Appraisal], str] | None:
    """Return every move of a game against best play, and the unit; or None if it is too large."""
    best_play = BestPlay(rules)
    try:
        best_play.value(states[0])
        best_play.followed = 0  # What is left are the moves that best play had no need to follow.
        return list(map(best_play.appraise, states, moves, states[1:])), best_play.unit
    except TooManyOutcomes:
        return None


class _Lead(Search):
    """It looks as far ahead as the expert, and values a position by the seat's lead in points."""

    def __init__(self, rules: Rules[Any], seat: int) -> None:
        super().__init__(rules, seat)
        self.aim, self.endless, self._shares_deals = "score", 0, False

    def at_the_end(self, state: Any) -> float:
        return float(self._lead(state.scores))

    def chance_node(self, state: Any, branches: Branches) -> Node:
        return Graph.chance_node(self, state, branches)  # with no haste, which is not in points


def appraised_roughly(rules: Rules[Any], state: Any, move: Any, following: Any) -> Appraisal:
    """Return an estimate for one move, in points of lead.

    A wider lead is not always a likelier win, so another move is better only if the expert agrees.
    """
    state, moves, seat = unmarked(state), rules.moves_in(state), rules.to_move(state)
    lead, place = _Lead(rules, seat), moves.index(move)
    options = lead.from_(state).children
    made, outcome = options[place], lead.nodes.get(unmarked(following))
    luck = float(outcome.value - made.value) if outcome in made.children and outcome else 0.0
    doubt = float(max(one.value for one in options) - made.value)
    if doubt < _DOUBT_POINTS or seat in rules.winners(following):
        return Appraisal(None, 0, luck)
    expert = Search(rules, seat)
    root = expert.from_(state)
    good = root.good_children() or [root.best]
    best = max(good, key=lambda n: options[n].value)
    cost = float(options[best].value - made.value)
    if place in good or cost < _DOUBT_POINTS:
        return Appraisal(None, doubt, luck)
    return Appraisal(moves[best], cost, luck)
