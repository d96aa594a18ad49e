"""The rules of Multi Circus, as one immutable state and its transition."""

from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from multiwidgets.common.checks import int_between, integer, listed, short_repr
from multiwidgets.engine.dealer import Cards, Dealer, without
from multiwidgets.engine.moves import AnyMove, Pass
from multiwidgets.engine.positions import stepped
from multiwidgets.engine.state import leaders, replaced
from multiwidgets.engine.variants import BARRED, Variant
from multiwidgets.games.drawing import state_png

from .board import Board, goes_to
from .cards import HAND, Pack

MOVES_A_TURN = 3
ADVANCED_PIECES = 3

Pair = tuple[int, int]
Positions = tuple[tuple[int, ...], ...]


# What the space that a move lands on does. The search, the solver and the hints all ask these,
# and `goes_to`. No jump starts on a special space, so the space at its end does nothing.


def moves_again(board: Board, space: int, made: int, cards: int, tables: Cards) -> bool:
    """Whether a player whose move number `made` of the turn lands here may make another."""
    # Two cards are one pair, or two with a table card. Any more are enough for a whole turn.
    return space in board.stars and made < (MOVES_A_TURN if cards > 2 else 1 + bool(tables))


def next_hand(board: Board, space: int, usual: int) -> int:
    """How many cards are dealt to a player whose turn ends here."""
    return usual + 1 if space in board.four_cards else usual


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

    def __eq__(self, other: object) -> bool:  # a dataclass's own is twice as slow
        return isinstance(other, Move) and self.cards == other.cards and self.piece == other.piece

    def __getnewargs__(self) -> tuple[int, ...]:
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
    tables: Cards = ()
    table_cards: Cards = ()  # one for each seat, in a game with tables
    hand_size: int = HAND
    variant: Variant | None = None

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
        return leaders(self.scores) if self.is_over else ()

    @property
    def _pack(self) -> Pack:
        return Pack(self.ranks, self.tables, self.hand_size)

    @property
    def _table(self) -> int:
        """The table card of the player to move, or 0."""
        return self.table_cards[self.player] if self.tables else 0

    @property
    def _pairs(self) -> tuple[Pair, ...]:
        """The pairs that the player to move was dealt, used or not."""
        return pairs_of(self.hands[self.player], self._table)

    def _repr_png_(self) -> bytes | None:
        return state_png(self)

    def legal_moves(self) -> tuple[Move | Pass, ...]:
        return self.variant.moves_in(self) if self.variant else self._usual_moves()

    def _usual_moves(self) -> tuple[Move | Pass, ...]:
        if self.is_over:
            return ()
        player = self.player
        places, hand = self.positions[player], self.hands[player]
        table = self._table if self.tables else 0
        if table or len(hand) > HAND:  # the cache has no room for every order of these
            hand = tuple(sorted(hand))
        pieces = (0,) if len(places) == 1 else _on_the_track(places, self.board)
        return _moves(hand, table, self.played, pieces)

    def landing(self, move: Move) -> int:
        """The space where a move ends, before any jump from there."""
        if not isinstance(move, Move):
            raise TypeError(
                f"Only a mw.Move lands on a space, not {short_repr(move)}: leave it out."
            )
        places = self.positions[self.player]
        int_between(move.piece, "The move's piece", 0, len(places) - 1)
        if self.variant and move in self.legal_moves():
            return self._landed(move, self.after(move, seed=0))
        return self._usual_landing(move)

    def _usual_landing(self, move: Move) -> int:
        place = self.positions[self.player][move.piece]
        return min(place + self.board.spaces(move.product), self.board.length)

    def _landed(self, move: Move, after: "CircusState") -> int:
        """The space where a move ended, going by the position that it led to."""
        usual, place = self._usual_landing(move), after.positions[self.player][move.piece]
        return usual if place == goes_to(self.board, usual) else place

    def bumped(self, move: Move) -> tuple[tuple[int, int], ...]:
        """The (seat, piece) of each piece that a move sends back."""
        space = self.landing(move)
        if self.variant and move in self.legal_moves():
            return self._sent_back(self.after(move, seed=0))
        return self._bumped_at(space)

    def _sent_back(self, after: "CircusState") -> tuple[tuple[int, int], ...]:
        """The rivals' pieces that stand further back in the next position."""
        return tuple(
            (seat, piece)
            for seat, pieces in enumerate(self.positions)
            for piece, place in enumerate(pieces)
            if seat != self.player and after.positions[seat][piece] < place
        )

    def _bumped_at(self, space: int) -> tuple[tuple[int, int], ...]:
        if not self.advanced or space == self.board.length or space in self.board._jumps:
            return ()
        return tuple(
            (seat, piece)
            for seat, pieces in enumerate(self.positions)
            for piece, place in enumerate(pieces)
            if seat != self.player and place == space
        )

    def _moved(self, move: Move) -> tuple[Positions, int]:
        """Where all the pieces stand after a move, and the space that it landed on."""
        player, positions, board = self.player, [*self.positions], self.board
        mine, (a, b) = positions[player], move.cards
        spaces = board._spaces[a * b]
        space = mine[move.piece] + spaces
        if space > board.length:
            space = board.length
        place = goes_to(board, space) if board._jumps else space
        if len(mine) == 1:
            positions[player] = (place,)
        else:
            positions[player] = replaced(mine, move.piece, place)
            for seat, piece in self._bumped_at(space):
                positions[seat] = replaced(positions[seat], piece, max(space - spaces, 0))
        return tuple(positions), space

    def _moves_again(self, space: int, made: int) -> bool:
        return moves_again(self.board, space, made, len(self.hands[self.player]), self.tables)

    def after(self, move: Move | Pass, seed: int | None = None) -> "CircusState":
        """The position after a move. Any new cards are drawn afresh, by `seed` if it is given."""
        state: CircusState = stepped(self, move, seed)
        return state

    def _after(self, move: Move | Pass, dealer: Dealer) -> "CircusState":
        # Playouts are made of this, and one unpacking is quicker than slices or attributes.
        (
            player, positions, hands, played, over, pile, discards,
            board, ranks, first, fresh, tables, table_cards, usual, variant,
        ) = self  # fmt: skip
        size, hand = usual, hands[player]
        if isinstance(move, Move):
            positions, space = self._moved(move)
            if space in board._marked:
                if moves_again(board, space, len(played) + 1, len(hand), tables):
                    state = (player, positions, hands, (*played, move.cards), *self[4:])
                    return tuple.__new__(CircusState, state)  # twice as quick as the class
                size = next_hand(board, space, usual)
        if fresh:
            hand = dealer.draw(size, pile)[0]
        else:
            used = [*discards, *hand]
            used.sort()
            hand, pile, discards = dealer.draw(size, pile, tuple(used))
        if tables:
            table_cards = replaced(table_cards, player, table_card(tables, dealer))
        dealt = [*hands]
        dealt[player], player = hand, (player + 1) % len(hands)
        if player == first:
            over = (board.length,) * len(positions[0]) in positions
        fields = (
            player, positions, tuple(dealt), (), over, pile, discards,
            board, ranks, first, fresh, tables, table_cards, usual, variant,
        )  # fmt: skip
        return tuple.__new__(CircusState, fields)

    def _refusal(self, move: Move | Pass) -> str:
        if move in self._usual_moves():
            return BARRED
        if isinstance(move, Pass):
            pick = "a card" if self.tables else "two cards"
            return f"Pick {pick} first. You may only stop after landing on a star."
        hand, places, (a, b) = self.hands[self.player], self.positions[self.player], move.cards
        if move.cards not in self._pairs:
            if self.tables:
                return f"Multiply your table card, {self._table}, by {listed(hand, 'or')}."
            return f"You do not hold {a} and {b}. Your cards are {listed(hand)}."
        if move.cards not in without(self._pairs, self.played):
            return f"You have already used {a}×{b} this turn. Pick a different pair."
        if not 0 <= move.piece < len(places):
            return f"There is no piece {move.piece}. Move piece {listed(range(len(places)), 'or')}."
        return "That piece has already reached the circle. Move another one."


def _on_the_track(places: tuple[int, ...], board: Board) -> tuple[int, ...]:
    """Which of a player's pieces have yet to reach the circle."""
    return tuple([piece for piece, place in enumerate(places) if place < board.length])


def table_card(tables: Cards, dealer: Dealer) -> int:
    """The table card for a new hand. The last one has gone back, so all are equally likely."""
    return dealer.draw(1, tables, deck="tables")[0][0]


def pairs_of(hand: Cards, table: int = 0) -> tuple[Pair, ...]:
    """Each way to pick two cards, or one for the table card, the larger first.

    Two cards of one rank count as two.
    """
    cards = sorted(hand, reverse=True)
    if table:
        return tuple([(card, table) if card > table else (table, card) for card in cards])
    return tuple(combinations(cards, 2))


_move = lru_cache(maxsize=None)(Move)


@lru_cache(maxsize=16_384)
def _moves(
    hand: Cards, table: int, played: tuple[Pair, ...], pieces: tuple[int, ...]
) -> tuple[Move | Pass, ...]:
    pairs = dict.fromkeys(without(pairs_of(hand, table), played))
    moves = tuple([_move(a, b, piece) for a, b in pairs for piece in pieces])
    return (*moves, Pass()) if played else moves
