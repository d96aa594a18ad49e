"""The rules of Multi Circus, as one immutable state and its transition."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from ..engine.checks import brief, integer, listed, whole
from ..engine.luck import Cards, Dealer, without
from ..engine.moves import AnyMove, Pass
from ..engine.state import replaced
from .board import Board
from .cards import BIG_HAND, HAND

MOVES_A_TURN = 3
ADVANCED_PIECES = 3

Pair = tuple[int, int]
Positions = tuple[tuple[int, ...], ...]


@dataclass(frozen=True, slots=True, init=False, repr=False)
class Move(AnyMove):
    """Multiply two cards, given in either order, and move a piece.

    >>> Move(5, 10) == Move(10, 5), Move(5, 10).product
    (True, 50)
    """

    cards: Pair  # the larger first
    piece: int

    def __init__(self, a: int, b: int, piece: int = 0) -> None:
        a, b = integer(a, "A card"), integer(b, "A card")
        object.__setattr__(self, "cards", (max(a, b), min(a, b)))
        object.__setattr__(self, "piece", integer(piece, "piece"))

    @property
    def product(self) -> int:
        return self.cards[0] * self.cards[1]

    def _arguments(self) -> tuple[int, ...]:
        return (*self.cards, self.piece)

    def __repr__(self) -> str:
        piece = f", piece={self.piece}" if self.piece else ""
        return f"Move({self.cards[0]}, {self.cards[1]}{piece})"


class CircusState(NamedTuple):
    """A position in Multi Circus."""

    player: int
    positions: Positions
    hands: tuple[Cards, ...]
    played: tuple[Pair, ...]  # the pairs used so far this turn; each landed on a star
    is_over: bool
    pile: Cards  # sorted, like the discards
    discards: Cards
    board: Board
    ranks: Cards
    first: int
    fresh_deck: bool

    @property
    def advanced(self) -> bool:
        return len(self.positions[0]) > 1

    @property
    def scores(self) -> tuple[int, ...]:
        return tuple(map(sum, self.positions))

    @property
    def finished(self) -> tuple[int, ...]:
        """The seats whose pieces have all reached the circle."""
        circle = self.board.length
        return tuple(seat for seat, pieces in enumerate(self.positions) if min(pieces) == circle)

    @property
    def winners(self) -> tuple[int, ...]:
        return self.finished if self.is_over else ()

    def legal_moves(self) -> tuple[Move | Pass, ...]:
        if self.is_over:
            return ()
        places = self.positions[self.player]
        pieces: tuple[int, ...] = (0,)
        if len(places) > 1:
            pieces = tuple([n for n, place in enumerate(places) if place < self.board.length])
        # Sorted, so that every order of a hand shares one entry in the cache.
        return _moves(tuple(sorted(self.hands[self.player])), self.played, pieces)

    def landing(self, move: Move) -> int:
        """The space where a move ends."""
        if not isinstance(move, Move):
            raise TypeError(f"Only a mw.Move lands on a space, not {brief(move)}: leave it out.")
        places = self.positions[self.player]
        piece = whole(move.piece, "The move's piece", 0, len(places) - 1)
        return min(places[piece] + self.board.spaces(move.product), self.board.length)

    def bumped(self, move: Move) -> tuple[tuple[int, int], ...]:
        """The (seat, piece) of each piece that a move sends back."""
        return self._bumped_at(self.landing(move))

    def _bumped_at(self, space: int) -> tuple[tuple[int, int], ...]:
        if not self.advanced or space == self.board.length:
            return ()
        return tuple(
            (seat, piece)
            for seat, pieces in enumerate(self.positions)
            for piece, place in enumerate(pieces)
            if seat != self.player and place == space
        )

    def _moved(self, move: Move) -> tuple[Positions, int]:
        """Where all the pieces stand after a move, and the space that it landed on."""
        board, player, (a, b) = self.board, self.player, move.cards
        positions = list(self.positions)
        mine = positions[player]
        spaces = board._spaces[a * b]
        space = mine[move.piece] + spaces
        if space > board.length:
            space = board.length
        if len(mine) == 1:
            positions[player] = (space,)
        else:
            positions[player] = replaced(mine, move.piece, space)
            for seat, piece in self._bumped_at(space):
                positions[seat] = replaced(positions[seat], piece, max(space - spaces, 0))
        return tuple(positions), space

    def _after(self, move: Move | Pass, dealers: Sequence[Dealer]) -> "CircusState":
        player, positions, hands, played, _, pile, discards, board, ranks, first, fresh = self
        size, again, over = HAND, False, False
        if isinstance(move, Move):
            positions, space = self._moved(move)
            played += (move.cards,)
            again = space in board.stars and len(played) < MOVES_A_TURN
            if space in board.four_cards:
                size = BIG_HAND
        if not again:
            if fresh:
                hand = dealers[0].draw(size, pile)[0]
            else:
                discards = tuple(sorted(discards + hands[player]))
                hand, pile, discards = dealers[0].draw(size, pile, discards)
            hands, played = replaced(hands, player, hand), ()
            player = (player + 1) % len(hands)
            over = player == first and (board.length,) * len(positions[0]) in positions
        return CircusState(
            player, positions, hands, played, over, pile, discards, board, ranks, first, fresh
        )

    def _refusal(self, move: Move | Pass) -> str:
        if isinstance(move, Pass):
            return "Pick two cards first. You may only stop after landing on a star."
        hand, places, (a, b) = self.hands[self.player], self.positions[self.player], move.cards
        if move.cards not in pairs_of(hand):
            return f"You do not hold {a} and {b}. Your cards are {listed(hand)}."
        if move.cards not in pairs_left(hand, self.played):
            return f"You have already used {a}×{b} this turn. Pick a different pair."
        if not 0 <= move.piece < len(places):
            return f"There is no piece {move.piece}. Move piece {listed(range(len(places)), 'or')}."
        return "That piece has already reached the circle. Move another one."


def pairs_of(hand: Cards) -> tuple[Pair, ...]:
    """Each way to pick two cards, the larger first. Two cards of one rank count as two."""
    return tuple(combinations(sorted(hand, reverse=True), 2))


def pairs_left(hand: Cards, played: tuple[Pair, ...]) -> tuple[Pair, ...]:
    return without(pairs_of(hand), played)


_move = lru_cache(maxsize=None)(Move)


@lru_cache(maxsize=16_384)
def _moves(
    hand: Cards, played: tuple[Pair, ...], pieces: tuple[int, ...]
) -> tuple[Move | Pass, ...]:
    pairs = dict.fromkeys(pairs_left(hand, played))
    moves = tuple([_move(a, b, piece) for a, b in pairs for piece in pieces])
    return (*moves, Pass()) if played else moves
