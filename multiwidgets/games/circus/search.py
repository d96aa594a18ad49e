"""Every way to play out a turn of Multi Circus, and what each is worth."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from multiwidgets.engine.dealer import without
from multiwidgets.engine.moves import Pass

from .board import goes_to
from .cards import rings_in_play
from .hands import Plan, hands_for
from .rules import MOVES_A_TURN, CircusState, Move, Pair, Positions, _move
from .solver import Outlook, outlook_from, plan_order


class Turn(NamedTuple):
    """One way to play the rest of a turn."""

    cost: int  # turns still needed, in 1/TURN, less the rivals' in the advanced game
    end: int  # where the last move lands
    moves: tuple[Move, ...]  # none, to decline a star's extra move
    plan: Plan
    finishes: bool  # whether all the player's pieces end on the circle

    @property
    def first(self) -> Move | Pass:
        return self.moves[0] if self.moves else Pass()


def turns(state: CircusState) -> list[Turn]:
    """Each way that the player can finish this turn."""
    return _turns(state, without(state._pairs, state.played))


def best_turn(state: CircusState) -> Turn:
    """The turn that the expert plays. Ties fall as they do in the solver."""
    return _best_turn(state) if state.advanced else _remembered_best_turn(_alone(state))


def _alone(state: CircusState) -> CircusState:
    """Return all that a beginner's turn depends on, which many positions have in common."""
    player = state.player
    return state._replace(
        player=0,
        first=0,
        positions=(state.positions[player],),
        hands=(tuple(sorted(state.hands[player])),),
        table_cards=state.table_cards[player : player + 1],
        pile=(),
        discards=(),
        variant=None,
    )


def _best_turn(state: CircusState) -> Turn:
    found = turns(state)
    # Finishing wins, however much a bump might seem to be worth.
    found = [turn for turn in found if turn.finishes] or found
    least = min([turn.cost for turn in found])
    return min(
        (turn for turn in found if turn.cost == least),
        key=lambda turn: (-turn.end, plan_order(turn.plan), [-move.product for move in turn.moves]),
    )


_remembered_best_turn = lru_cache(maxsize=8192)(_best_turn)


def usual_cost(state: CircusState) -> int:
    """The cost of the best turn, averaged over every hand that a full deck could have dealt."""
    hands = hands_for(state.board, state._pack, len(state.hands[state.player]))
    pairs = {a * b: (a, b) for a in state.tables or state.ranks for b in state.ranks}
    rings = rings_in_play(state.board, state.ranks, state.tables)
    one_a_ring = [pairs[products[0]] for _, products in rings]
    left, total = hands.all, 0
    for turn in sorted(_turns(state, one_a_ring * MOVES_A_TURN), key=lambda turn: turn.cost):
        if takers := hands.able(turn.plan) & left:
            left ^= takers
            total += hands.ways(takers) * turn.cost
    return total // hands.total


def _turns(state: CircusState, pairs: Sequence[Pair]) -> list[Turn]:
    board, player = state.board, state.player
    needs = outlook_from(board, state._pack, state.positions[player])

    def onward(
        state: CircusState, pairs: Sequence[Pair], moves: tuple[Move, ...], plan: Plan
    ) -> Iterator[Turn]:
        pieces = [n for n, place in enumerate(state.positions[player]) if place < board.length]
        made = len(state.played) + len(moves) + 1
        for a, b in dict.fromkeys(pairs):
            longer = (*plan, board._spaces[a * b])
            for piece in pieces:
                move = _move(a, b, piece)
                positions, end = state._moved(move)
                cost = (
                    _cost(positions, player, needs)
                    + needs.landed[end]
                    - needs.plain[goes_to(board, end)]
                )
                yield Turn(
                    cost, end, (*moves, move), longer, min(positions[player]) == board.length
                )
                if state._moves_again(end, made):
                    after = state._replace(positions=positions)
                    yield from onward(after, without(pairs, [(a, b)]), (*moves, move), longer)

    found = list(onward(state, pairs, (), ()))
    if state.played:
        found.append(Turn(_cost(state.positions, player, needs), 0, (), (), False))
    return found


def _cost(positions: Positions, player: int, needs: Outlook) -> int:
    mine, need = positions[player], needs.plain.__getitem__
    if len(mine) == 1:
        return need(mine[0])
    my_need = sum(map(need, mine))
    everyone = sum([need(place) for pieces in positions for place in pieces])
    return my_need - (everyone - my_need) // max(len(positions) - 1, 1)
