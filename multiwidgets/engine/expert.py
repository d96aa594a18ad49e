"""The expert of any game: it searches the game's own rules as far as a fixed effort allows."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import Any

from .chance import TooManyOutcomes, every_outcome
from .dealer import Dealer
from .graph import Branches, Falls, Graph
from .luck import Luck
from .rules import Rules
from .values import Node, settle
from .variants import unmarked

_MOST_BRANCHES = 6000  # about, which is enough to see all of noughts and crosses after one move
_MOST_FALLS = 36  # Of more ways than two dice have, only a sample is followed.
_SAMPLES = 12
_PLAYOUT_MOVES = 1500  # in all, to choose among moves that the search finds equal
_SUREST = 0.9  # The widest lead that was found is this far from an even game to a win.
_HASTE = 1e-4  # What a move costs, so that a win is taken soon and a loss is put off.


def expert_move(rules: Rules[Any], state: Any, moves: Sequence[Any], luck: Luck) -> Any:
    """Return the move that does best if every other seat plays against the chooser."""
    if len(moves) == 1:
        return moves[0]
    search = Search(rules, rules.to_move(state))
    root = search.from_(unmarked(state))
    good = [moves[n] for n in root.good_children() or [root.best]]
    if len(good) == 1 or search.aim == "turns":
        return luck.choice(good)
    return max(good, key=partial(search.in_random_play, state, _PLAYOUT_MOVES // len(good), luck))


class Search(Graph):
    """A graph that ends after a whole number of turns, and guesses at what lies beyond.

    If it ended after a number of moves, keeping the turn would seem good for hiding the reply.
    """

    _explored = 0

    def from_(self, state: Any) -> Node:
        """Explore whole turns while the effort lasts, and return the state's settled node."""
        root = self.node_of(state)
        starts = self._explore_turn([root])
        while starts:
            before = {node: self.unexplored[node] for node in starts}
            if (starts := self._explore_turn(starts)) is None:
                self.unexplored |= before
                for node in before:
                    node.children = ()
        self._guess_the_rest()
        for _ in settle(root, self.endless):
            pass
        return root

    def _explore_turn(self, layer: list[Node]) -> list[Node] | None:
        """Return the positions at which the next turn starts, or None if the effort runs out."""
        starts: list[Node] = []
        while layer:
            if (
                self._explored
                and self.followed * (1 + len(layer) / self._explored) > _MOST_BRANCHES
            ):
                return None
            self._explored += len(layer)
            again: list[Node] = []
            for node in layer:
                seat = self._seat_at(node)
                self.explore(node)
                for end in self._waiting(end for move in node.children for end in move.children):
                    (again if self._seat_at(end) == seat else starts).append(end)
            layer = self._waiting(again)
        return self._waiting(starts)

    def _waiting(self, nodes: Iterable[Node]) -> list[Node]:
        return [node for node in dict.fromkeys(nodes) if node in self.unexplored]

    def _seat_at(self, node: Node) -> int:
        return int(self.game.to_move(self.unexplored[node][0]))

    def falls(self, move: Callable[[Dealer], Any]) -> Falls:
        try:
            return list(every_outcome(move, _MOST_FALLS))
        except TooManyOutcomes:  # Every move meets the same samples, so none is luckier.
            return [(move(Dealer(seed)), 1, _SAMPLES) for seed in range(_SAMPLES)]

    def chance_node(self, state: Any, branches: Branches) -> Node:
        node = super().chance_node(state, branches)
        if self.aim == "win":
            node.weights = [weight * (1 - _HASTE) for weight in node.weights]
            node.gain = _HASTE * self.endless
        else:
            node.gain -= _HASTE
        return node

    def in_random_play(self, start: Any, most: int, luck: Luck, first: Any) -> float:
        """Return the average result of a move in random games of `most` moves in all."""
        results: list[float] = []
        made = 0
        while made < most:
            state, moves, dealer = start, [first], Dealer(luck.below(2**32))
            while moves and made < most:
                state, moves = self.game._following(state, luck.choice(moves), dealer)
                made += 1
            if not (moves and results):  # A game that was cut short counts only if it is alone.
                results.append(self.at_the_end(state))
        return sum(results) / len(results)

    def _guess_the_rest(self) -> None:
        """Value the positions that were not explored by the score, below any sure win."""
        leads = {node: self._lead(state.scores) for node, (state, _) in self.unexplored.items()}
        top, widest = max(leads.values(), default=0), max(map(abs, leads.values()), default=0) or 1
        for node, lead in leads.items():
            if self.aim == "win":
                node.value = self.endless * (1 + _SUREST * lead / widest)
            else:
                node.value = lead if self.aim == "score" else 10 * (lead - top) / widest - 1
            node.is_settled = True

    def _lead(self, scores: Sequence[float]) -> float:
        rivals = [score for seat, score in enumerate(scores) if seat != self.seat]
        return scores[self.seat] - max(rivals, default=0)
