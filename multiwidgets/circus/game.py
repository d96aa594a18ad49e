"""Setting up a game of Multi Circus, and printing it."""

from collections.abc import Iterable
from typing import Any, Self

from ..engine.checks import flag, items, tagged, wholes
from ..engine.game import Game
from ..engine.luck import Cards, Dealer, check_prepared
from ..engine.moves import Pass
from ..engine.players import Players
from .board import MAX_RANK, Board, checked_board
from .cards import BIG_HAND, DEFAULT_RANKS, HAND, checked_ranks, deck_of, rings_in_play
from .rules import ADVANCED_PIECES, CircusState, Move, Positions
from .strategies import STRATEGIES

MAX_DEAL = 1000


class CircusGame(Game[CircusState]):
    """Multi Circus: multiply two cards, and the product's ring says how far to move.

    `advanced` gives each player three pieces, which bump. `fresh_deck` deals every hand from a
    full deck. `deal` lists the first cards dealt, and `positions` where the pieces start.

    >>> game = CircusGame(["Ada", "Ben"], ranks=range(2, 11), deal=[10, 5, 2])
    >>> game.play(Move(10, 5))
    >>> game.state.positions
    ((5,), (0,))
    """

    _kind = "circus"
    _title = "Multi Circus"
    _most_players = 6
    _move_types = (Move, Pass)
    _strategies = STRATEGIES

    def __init__(
        self,
        players: Players = 2,
        *,
        seed: int | None = None,
        first: int = 0,
        advanced: bool = False,
        ranks: Iterable[int] = DEFAULT_RANKS,
        board: Board | None = None,
        fresh_deck: bool = False,
        deal: Iterable[int] = (),
        positions: Iterable[Iterable[int]] | None = None,
    ) -> None:
        super().__init__(players, seed=seed, first=first)
        seats = len(self._players)
        advanced, fresh_deck = flag(advanced, "advanced"), flag(fresh_deck, "fresh_deck")
        ranks, board = checked_ranks(ranks), checked_board(board)
        if len(rings_in_play(board, ranks)) == 1 and advanced and seats > 1:
            why = (
                "With these ranks and rings every move has the same length, so in the advanced "
                "game players could bump each other forever: add ranks, or pass advanced=False."
            )
            raise tagged("bumps", ValueError(why))
        deck = deck_of(ranks)
        needed = seats * (BIG_HAND if board.four_cards else HAND)
        if len(deck) < needed and not fresh_deck:
            why = (
                f"There are too few cards: {seats} players may hold {needed} at once, and the "
                f"deck has {len(deck)}. Add ranks, or pass fresh_deck=True."
            )
            raise tagged("cards", ValueError(why))
        deal = _checked_deal(deal, ranks, fresh_deck)
        places = _checked_positions(positions, seats, ADVANCED_PIECES if advanced else 1, board)

        dealer, pile, hands = Dealer(self._seed, "cards", deal), deck, []
        for _ in range(seats):
            hand, left, _ = dealer.draw(HAND, pile)
            hands.append(hand)
            pile = deck if fresh_deck else left
        first = self._first
        state = CircusState(
            first, places, tuple(hands), (), False, pile, (), board, ranks, first, fresh_deck
        )
        setup = {
            "advanced": advanced,
            "ranks": ranks,
            "board": board,
            "fresh_deck": fresh_deck,
            "deal": deal,
            "positions": places,
        }
        self._begin(state, (dealer,), setup)

    @classmethod
    def _from_setup(cls, players: Players, seed: int, first: int, setup: dict[str, Any]) -> Self:
        board = setup.get("board")
        if not isinstance(board, Board):
            board = Board._from_plain(board)
        return super()._from_setup(players, seed, first, {**setup, "board": board})

    def _plain_setup(self) -> dict[str, Any]:
        return {**self._setup, "board": self.state.board._plain()}

    def _position(self) -> dict[str, Any]:
        board = self.state.board
        rings = rings_in_play(board, self.state.ranks)
        return {**super()._position(), "board": {**board._plain(), "rings": rings}}

    def _describe(self) -> tuple[str, list[str]]:
        state, names = self.state, self.names
        board, width = state.board, max(map(len, names))
        marks = {0: ">", board.length: "O"}
        marks |= dict.fromkeys(board.stars, "*") | dict.fromkeys(board.four_cards, "4")
        lines = []
        for name, places, hand in zip(names, state.positions, state.hands, strict=True):
            track = "".join(
                "@" if space in places else marks.get(space, ".")
                for space in range(board.length + 1)
            )
            at, cards = ", ".join(map(str, places)), " ".join(map(str, hand))
            lines.append(f"{name:<{width}}  {track}  at {at}; cards {cards}")
        status = f"{names[state.player]} {'may move again' if state.played else 'to move'}"
        return status + (" (last round)" if state.finished else ""), lines


def _checked_deal(deal: Any, ranks: Cards, fresh_deck: bool) -> Cards:
    cards = wholes(deal, "deal", 1, MAX_RANK, MAX_DEAL)
    if cards:
        wider = f"range({min(*cards, *ranks)}, {max(*cards, *ranks) + 1})"
        # A fresh deck for every hand never runs out of a rank.
        needed = tuple(set(cards)) if fresh_deck else cards
        check_prepared(needed, deck_of(ranks), "deal", f"pass `ranks={wider}`")
    return cards


def _checked_positions(positions: Any, seats: int, pieces: int, board: Board) -> Positions:
    start = ((0,) * pieces,) * seats
    if positions is None:
        return start
    rows = items(positions, "positions", 100)
    shape = f"positions needs {pieces} space(s) for each of {seats} seat(s), like {list(start)}."
    if len(rows) != seats or not all(isinstance(row, Iterable) for row in rows):
        raise ValueError(shape)
    found = tuple(wholes(row, "positions", 0, board.length, 100) for row in rows)
    for seat, places in enumerate(found):
        if len(places) != pieces:
            raise ValueError(shape)
        if min(places) == board.length:
            raise ValueError(
                f"In positions, seat {seat} has already finished: "
                f"put a piece before the circle at {board.length}."
            )
    return found
