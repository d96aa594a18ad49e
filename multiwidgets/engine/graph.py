"""The positions of a game as a graph, which `solve` builds whole and the expert in part."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import Any

from .chance import every_outcome, first_outcome
from .dealer import Dealer
from .rules import Rules
from .state import leaders
from .values import Node, settle
from .variants import overrides

NEVER = -1e30  # the value, to one player alone, of a game that does not end

Falls = Iterable[tuple[Any, int, int]]  # as `every_outcome` yields them
Branches = list[tuple[Any, float]]  # states, each with its chance
Watch = Callable[[Iterable[Any], str], Iterable[Any]]  # It passes on steps, given their name.


class Graph:
    """Each position's value is `seat`'s share of the win, if all the others play against them.

    For one player alone it is the final score, or minus the turns left.
    """

    def __init__(self, rules: Rules[Any], seat: int) -> None:
        game = rules._game
        self.game, self.seat, self.seats = game, seat, len(game.players)
        self.aim: str = game.aim_alone if self.seats == 1 else "win"
        self.endless = NEVER if self.seats == 1 else 1 / self.seats
        self.nodes: dict[Any, Node] = {}
        self.unexplored: dict[Node, tuple[Any, Any]] = {}  # the state of each, and its moves
        self.followed = 0  # how many branches
        self._deals: dict[Any, Node] = {}
        self._shares_deals = game._only_deals_hands and not any(
            overrides(type(game), hook) for hook in ("after", "ends_turn")
        )

    def node_of(self, state: Any) -> Node:
        """Return the node of a state that carries no variant."""
        try:
            return self.nodes[state]
        except (KeyError, TypeError):  # `_legal_in` says why a state cannot be hashed.
            moves = self.game._legal_in(state, "after")
        if moves:
            node = Node(1 if self.game.to_move(state) == self.seat else -1)
            self.unexplored[node] = state, moves
        else:
            node = Node(value=self.at_the_end(state))
            node.is_settled = True
        self.nodes[state] = node
        return node

    def solved_value(self, root: Node, watch: Watch = lambda steps, _: steps) -> float:
        """Explore all that can follow from a node, and return its value with best play."""
        if not root.is_settled:
            for node in watch(self._waiting_from(root), " positions"):
                self.explore(node)
            for _ in watch(settle(root, self.endless), " steps"):
                pass
        return root.value

    def _waiting_from(self, root: Node) -> Iterator[Node]:
        """Yield the positions to explore, nearest first. The caller explores each."""
        layer, seen = [root], {root}
        while layer:
            yield from filter(self.unexplored.__contains__, layer)
            parents, layer = layer, []
            for parent in parents:
                for child in parent.children:
                    if not child.is_settled and child not in seen:
                        seen.add(child)
                        # A moment of chance belongs to the layer of the move that led to it.
                        (layer if child.sign else parents).append(child)

    def explore(self, node: Node) -> None:
        """Follow every move from a position."""
        state, moves = self.unexplored[node]
        children = [self._after(state, move) for move in moves]
        wins = [n for n, child in enumerate(children) if self._wins_at_once(node, child)]
        if wins:  # The rest need no look, which makes a game finite whose pot can grow for ever.
            node.value, node.best, node.is_settled = children[wins[0]].worth(), wins[0], True
        else:
            node.children = children
        del self.unexplored[node]

    def branches(self, state: Any, move: Any) -> Branches:
        falls = self.falls(partial(self.game.after, state, move))
        return [(after, ways / out_of) for after, ways, out_of in falls]

    def falls(self, move: Callable[[Dealer], Any]) -> Falls:
        """Return the ways in which a move's dice and cards are taken to fall."""
        return every_outcome(move, sorts_hands=self._shares_deals)

    def at_the_end(self, state: Any) -> float:
        if self.aim == "win":
            winners = leaders(state.scores)
            return (self.seat in winners) / len(winners)
        return float(state.scores[0]) if self.aim == "score" else 0

    def chance_node(self, state: Any, branches: Branches) -> Node:
        self.followed += len(branches)
        node = Node()
        node.children = [self.node_of(after) for after, _ in branches]
        node.weights = [chance for _, chance in branches]
        if self.aim == "turns":
            node.gain = -sum(p for after, p in branches if self.game.ends_turn(state, after))
        return node

    def _after(self, state: Any, move: Any) -> Node:
        if not self._shares_deals:
            return self.chance_node(state, self.branches(state, move))
        deal = first_outcome(partial(self.game.after, state, move))
        if deal not in self._deals:
            self._deals[deal] = self.chance_node(state, self.branches(state, move))
        return self._deals[deal]

    def _wins_at_once(self, chooser: Node, move: Node) -> bool:
        best = {"win": max(chooser.sign, 0), "turns": 0}.get(self.aim)
        return all(not end.sign and end.value == best for end in move.children)
