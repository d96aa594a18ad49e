"""The rules of Major Construction, as one immutable state and its transition."""

from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from multiwidgets.common.checks import integer, listed, short_repr
from multiwidgets.engine.dealer import Cards, Dealer, without
from multiwidgets.engine.moves import AnyMove, Pass
from multiwidgets.engine.positions import stepped
from multiwidgets.engine.state import leaders, replaced
from multiwidgets.engine.variants import BARRED, Variant
from multiwidgets.games.drawing import state_png
from multiwidgets.games.multimany.builds import (
    Build,
    Matching,
    build_refusal,
    builds_for,
    matchable,
    total,
)
from multiwidgets.games.multimany.cards import NUMBERS

from .warehouse import Cell, Warehouse, cards_in, routes

HAND = 3


@dataclass(frozen=True, slots=True, init=False, repr=False)
class Take(AnyMove):
    """Move the chip to a card, which goes to the site. Rows and columns count from 0."""

    row: int
    column: int

    def __init__(self, row: int, column: int) -> None:
        object.__setattr__(self, "row", integer(row, "row"))
        object.__setattr__(self, "column", integer(column, "column"))

    def __getnewargs__(self) -> Cell:
        return self.row, self.column

    def __repr__(self) -> str:
        return f"Take({self.row}, {self.column})"


ConstructionMove = Take | Build | Pass
_take = lru_cache(maxsize=1024)(Take)


class ConstructionState(NamedTuple):
    """A position in Major Construction."""

    player: int
    warehouse: Warehouse
    chip: Cell
    site: Cards  # sorted, like the number pile
    hands: tuple[Cards, ...]
    has_taken: bool  # whether the chip has moved this turn
    won: tuple[Cards, ...]  # each seat's matched number cards
    used: Cards  # the building cards that matched them
    number_pile: Cards
    passes: int  # turns passed in a row since the warehouse was emptied
    is_over: bool
    matching: Matching
    variant: Variant | None = None

    @property
    def scores(self) -> tuple[int, ...]:
        return tuple(map(sum, self.won))

    @property
    def winners(self) -> tuple[int, ...]:
        return leaders(self.scores) if self.is_over else ()

    def total(self, build: Build) -> int:
        """The number that a build makes under this game's rules."""
        if not isinstance(build, Build):
            raise TypeError(f"Only a mw.Build has a total, not {short_repr(build)}: leave it out.")
        return total(build, self.matching)

    def _repr_png_(self) -> bytes | None:
        return state_png(self)

    def legal_moves(self) -> tuple[ConstructionMove, ...]:
        return self.variant.moves_in(self) if self.variant else self._usual_moves()

    def _usual_moves(self) -> tuple[ConstructionMove, ...]:
        if self.is_over:
            return ()
        if not self.has_taken and (cells := routes(self.warehouse, self.chip)):
            return tuple([_take(*cell) for cell in sorted(cells)])
        targets = sorted(set(self.hands[self.player]), reverse=True)
        return (
            *(build for n in targets for build in builds_for(n, self.site, self.matching)),
            Pass(),
        )

    def _most_after(self, move: Take) -> int:
        """The largest number that the player can match once this card is taken, or 0."""
        if self.variant:
            after = self.after(move, seed=0)
            moves = after.legal_moves() if after.player == self.player else ()
            return max((self.total(one) for one in moves if isinstance(one, Build)), default=0)
        site = (*self.site, self.warehouse[move.row][move.column] or 0)
        return max(matchable(self.hands[self.player], site, self.matching), default=0)

    def _taken(self, move: Take) -> "ConstructionState":
        row = self.warehouse[move.row]
        card = row[move.column]
        assert card is not None
        return self._replace(
            warehouse=replaced(self.warehouse, move.row, replaced(row, move.column, None)),
            chip=(move.row, move.column),
            site=tuple(sorted((*self.site, card))),
            has_taken=True,
        )

    def after(self, move: ConstructionMove, seed: int | None = None) -> "ConstructionState":
        """The position after a move. Any new cards are drawn afresh, by `seed` if it is given."""
        state: ConstructionState = stepped(self, move, seed)
        return state

    def _after(self, move: ConstructionMove, dealer: Dealer) -> "ConstructionState":
        if isinstance(move, Take):
            return self._taken(move)
        player, seats = self.player, len(self.hands)
        if isinstance(move, Build):
            number = self.total(move)
            drawn, pile, _ = dealer.draw(1, self.number_pile, deck=NUMBERS)
            hand = self.hands[player]
            place = hand.index(number)
            state = self._replace(
                site=without(self.site, move.cards),
                hands=replaced(self.hands, player, hand[:place] + drawn + hand[place + 1 :]),
                won=replaced(self.won, player, (*self.won[player], number)),
                used=tuple(sorted(self.used + move.cards)),
                number_pile=pile,
                passes=0,
            )
        else:
            state = self._replace(passes=0 if self.has_taken else self.passes + 1)
        held = {number for hand in state.hands for number in hand}
        left = state.site + cards_in(state.warehouse)
        over = state.passes == seats or not any(matchable(held, left, self.matching))
        return state._replace(player=(player + 1) % seats, has_taken=False, is_over=over)

    def _refusal(self, move: ConstructionMove) -> str:
        if move in self._usual_moves():
            return BARRED
        cells = {} if self.has_taken else routes(self.warehouse, self.chip)
        if isinstance(move, Take):
            if self.has_taken:
                return "You have already taken a card this turn. Now build or pass."
            if not cells:
                return "The warehouse has no card to take. Build or pass."
            return (
                f"The chip cannot take a card at {(move.row, move.column)}. It goes straight to "
                f"the nearest card: {listed(sorted(cells), 'or')}."
            )
        if cells or isinstance(move, Pass):
            return "Move the chip and take a card first."
        return build_refusal(move, self.site, self.hands[self.player], self.matching)
