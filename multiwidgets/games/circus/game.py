"""Setting up a game of Multi Circus, and printing it."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import product
from typing import Any, ClassVar

from multiwidgets.common.checks import flag, in_order, ints_in_order
from multiwidgets.engine.dealer import Cards, Dealer, check_prepared, shares_held
from multiwidgets.engine.moves import Pass
from multiwidgets.engine.players import Players, seated
from multiwidgets.engine.records import Format
from multiwidgets.engine.state import seats_from
from multiwidgets.games.drawing import DrawnGame

from .board import MAX_RANK, Board, board_record, recorded_board
from .cards import DEFAULT_RANKS, HAND, components, most_cards, rings_in_play
from .ranks import Ranks, as_keyword, counted, deck_of
from .rules import ADVANCED_PIECES, MOVES_A_TURN, CircusState, Move, Positions, table_card
from .strategies import STRATEGIES

MAX_DEAL = 1000

_FORMAT = Format(
    "circus",
    (Move, Pass),
    write_setup=lambda setup: {**setup, "board": board_record(setup["board"])},
    read_setup=lambda setup: {**setup, "board": recorded_board(setup.get("board"))},
)


def _exact_chances(state: CircusState, strategies: Sequence[Any]) -> list[float] | None:
    from .chances import exact_chances

    return exact_chances(state, strategies)


class CircusGame(
    DrawnGame[CircusState], saved_in=_FORMAT, state_type=CircusState, solved_by=_exact_chances
):
    """Multi Circus: multiply two cards, and the product's ring says how far to move.

    `advanced` gives each player three pieces, which bump. `fresh_deck` deals every hand from a
    full deck. `deal` lists the first cards dealt, and `positions` where the pieces start.
    `ranks` lists the ranks, each with four cards, or is a dict of their counts.
    With `tables`, a move is a table card times one card of the hand, and the ranks are 2 to 12.
    `hand` is the usual number of cards, 2 to 6; a four-card space gives one more.

    >>> game = CircusGame(["Ada", "Ben"], ranks=range(2, 11), deal=[10, 5, 2])
    >>> game.play(Move(10, 5))
    >>> game.state.positions
    ((5,), (0,))
    """

    title = "Multi Circus"
    most_players = 6
    strategies = STRATEGIES
    _kind = "circus"
    _drawn_with: ClassVar = {"ask": True}  # A figure asks for no product, so its rings list all.
    _only_deals_hands = True

    def __init__(
        self,
        players: Players = 2,
        *,
        seed: int | None = None,
        first: int = 0,
        advanced: bool = False,
        ranks: Ranks = DEFAULT_RANKS,
        board: Board | None = None,
        fresh_deck: bool = False,
        deal: Iterable[int] = (),
        positions: Iterable[Iterable[int]] | None = None,
        tables: Iterable[int] | None = None,
        hand: int = HAND,
    ) -> None:
        players = seated(players, self.title, self.most_players)
        seats = len(players)
        advanced, fresh_deck = flag(advanced, "advanced"), flag(fresh_deck, "fresh_deck")
        board, (ranks, tables, hand) = components(board, ranks, tables, hand)
        if advanced and seats > 1 and len(rings_in_play(board, ranks, tables)) == 1:
            why = (
                "With these ranks and rings every move has the same length, so in the advanced "
                "game players could bump each other forever: add ranks, or pass advanced=False."
            )
            raise ValueError(why)
        deck = deck_of(ranks)
        needed = seats * most_cards(board, hand)
        if len(deck) < needed and not fresh_deck:
            why = (
                f"There are too few cards: {seats} players may hold {needed} at once, and the "
                f"deck has {len(deck)}. Add ranks, or pass fresh_deck=True."
            )
            raise ValueError(why)
        pieces = ADVANCED_PIECES if advanced else 1
        # A house rule that is not in use stays out of the set-up, and so out of a save.
        house_rules: dict[str, Any] = {"tables": tables} if tables else {}
        if hand != HAND:
            house_rules["hand"] = hand
        super().__init__(
            players,
            seed=seed,
            first=first,
            advanced=advanced,
            ranks=as_keyword(ranks),
            board=board,
            fresh_deck=fresh_deck,
            deal=_checked_deal(deal, ranks, fresh_deck),
            positions=_checked_positions(positions, seats, pieces, board),
            **house_rules,
        )

    def start(self, dealer: Dealer, **setup: Any) -> CircusState:
        first, ranks, fresh = self.first, setup["ranks"], setup["fresh_deck"]
        ranks = counted(ranks) if isinstance(ranks, dict) else ranks
        dealer.prepare(setup["deal"])
        pile, hands, size = deck_of(ranks), [], setup.get("hand", HAND)
        for _ in self.players:
            hand, left, _ = dealer.draw(size, pile)
            hands.append(hand)
            pile = pile if fresh else left
        positions, board = setup["positions"], setup["board"]
        tables = setup.get("tables", ())
        dealt = tuple([table_card(tables, dealer) for _ in hands]) if tables else ()
        rules = board, ranks, first, fresh, tables, dealt, size
        return CircusState(first, positions, tuple(hands), (), False, pile, (), *rules)

    # The rules are the state's own, with no call in between: playouts are made of these.
    moves_in = staticmethod(CircusState._usual_moves)
    after = staticmethod(CircusState._after)
    refusal = staticmethod(CircusState._refusal)

    def ends_turn(self, before: CircusState, after: CircusState) -> bool:
        return not after.played

    @property
    def most_turns(self) -> int:
        pieces = sum(map(len, self.state.positions))
        return max(super().most_turns, 5 * self.state.board.length * pieces)

    def _favours_a_seat(self) -> bool:
        starts = {tuple(sorted(places)) for places in self.setup["positions"]}
        return len(starts) > 1 or bool(self.setup["deal"])

    def all_moves(self) -> list[Move | Pass]:
        state = self.state
        pieces = range(len(state.positions[0]))
        pairs = product(state.tables or state.ranks, state.ranks, pieces)
        return [*dict.fromkeys(Move(*one) for one in pairs), Pass()]

    def features(self, state: CircusState, seat: int) -> Iterator[float]:
        seats, length = len(state.hands), state.board.length
        for other in seats_from(seat, seats):
            yield from (place / length for place in state.positions[other])
            yield from shares_held(state.hands[other], deck_of(state.ranks))
            yield from (table == state.table_cards[other] for table in state.tables)
            yield other == state.first
        yield from (space in state.positions[seat] for space in range(length))
        yield len(state.played) / MOVES_A_TURN

    def status(self, state: CircusState) -> str:
        status = f"{self.names[state.player]} {'may move again' if state.played else 'to move'}"
        return status + (" (last round)" if state.finished else "")

    def describe(self, state: CircusState) -> str:
        board, width = state.board, max(map(len, self.names))
        marks = {0: ">", board.length: "O"}
        marks |= dict.fromkeys(board.stars, "*") | dict.fromkeys(board.four_cards, "4")
        marks |= {start: "/" if end > start else "<" for start, end in board.jumps.items()}
        lines = []
        for seat, name in enumerate(self.names):
            places, hand = state.positions[seat], state.hands[seat]
            track = "".join(
                "@" if space in places else marks.get(space, ".")
                for space in range(board.length + 1)
            )
            at, cards = ", ".join(map(str, places)), " ".join(map(str, hand))
            table = f"table {state.table_cards[seat]}; " if state.tables else ""
            lines.append(f"{name:<{width}}  {track}  at {at}; {table}cards {cards}")
        if board.jumps:
            lines.append("Jumps: " + ", ".join(f"{a} to {b}" for a, b in board.jumps.items()))
        return "\n".join(lines)


def _checked_deal(deal: Any, ranks: Cards, fresh_deck: bool) -> Cards:
    cards = ints_in_order(deal, "deal", 1, MAX_RANK, MAX_DEAL)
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
    rows = in_order(positions, "positions", 100)
    shape = f"positions needs {pieces} space(s) for each of {seats} seat(s), like {list(start)}."
    if len(rows) != seats or not all(isinstance(row, Iterable) for row in rows):
        raise ValueError(shape)
    found = tuple(ints_in_order(row, "positions", 0, board.length, 100) for row in rows)
    for seat, places in enumerate(found):
        if len(places) != pieces:
            raise ValueError(shape)
        if min(places) == board.length:
            raise ValueError(
                f"In positions, seat {seat} has already finished: "
                f"put a piece before the circle at {board.length}."
            )
    return found
