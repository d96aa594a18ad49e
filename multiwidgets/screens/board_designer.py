"""The screen on which a board is designed, and solved as it changes."""

from collections.abc import Mapping, Set
from functools import lru_cache
from typing import Any, ClassVar, Self

from ..analysis.journeys import SOLVED, game_lengths, landing_chances
from ..circus.board import DEFAULT_BOARD, Board, checked_board
from ..circus.cards import DEFAULT_RANKS, checked_ranks, rings_in_play
from ..engine.checks import whole, wholes
from ..engine.luck import Cards
from .explorable import Explorable
from .screen import Check, Plain, Screen

MAX_DRAWN = 200
_SPECIAL = ("stars", "four_cards")
_USUAL = Board(MAX_DRAWN)


def _length(value: Any, name: str) -> int:
    return whole(value, "The length of a board to design", 1, MAX_DRAWN)


def _spaces(value: Any, name: str) -> tuple[int, ...]:
    return tuple(sorted(set(wholes(value, name, 1, MAX_DRAWN - 1, 10 * MAX_DRAWN))))


def _shape(board: Board) -> Plain:
    return {"length": board.length, "stars": board.stars, "four_cards": board.four_cards}


@lru_cache(maxsize=64)
def _solved(board: Board, ranks: Cards, strategy: str) -> Plain:
    turns, landings = game_lengths(board, strategy, ranks), landing_chances(board, strategy, ranks)
    return {
        "mean": turns.mean,
        # Both by their number, from 1.
        "turns": [round(turns.get(turn, 0), 6) for turn in range(1, max(turns) + 1)],
        "landings": [round(chance, 6) for chance in landings.values()],
    }


class BoardDesignerScreen(Explorable):
    kind = "designer"
    sections = ("designer",)
    options: ClassVar[Mapping[str, tuple[Any, Check]]] = {
        **Screen.options,
        "length": (DEFAULT_BOARD.length, _length),
        "stars": (DEFAULT_BOARD.stars, _spaces),
        "four_cards": (DEFAULT_BOARD.four_cards, _spaces),
        "ranks": (tuple(DEFAULT_RANKS), lambda value, name: checked_ranks(value)),
    }

    def __init__(self, board: Board | None = None, **settings: Any) -> None:
        self.board = checked_board(board)
        super().__init__(**_shape(self.board) | settings)

    def checked_board(self, value: object) -> Board:
        board = checked_board(value)
        _length(board.length, "length")
        rings_in_play(board, self.settings["ranks"])
        return board

    def use(self, board: Board) -> None:
        """Start again from another board, with its rings."""
        self.board = self.checked_board(board)
        self.settings = self.settings | _shape(board)

    def fitted(self, settings: Plain, changed: Set[str]) -> Plain:
        length, special = settings["length"], {name: settings[name] for name in _SPECIAL}
        for name, other in _SPECIAL, _SPECIAL[::-1]:
            if name not in changed:
                special[name] = [
                    n for n in settings[name] if n < length and n not in special[other]
                ]
        board = Board(length, **special, rings=self.board.rings)
        rings_in_play(board, settings["ranks"])
        self.board = board
        return settings | _shape(board)

    def view(self) -> Plain:
        ranks = self.settings["ranks"]
        return {
            "usual": _shape(_USUAL),
            "solved": _shape(self.board),
            **{strategy: _solved(self.board, ranks, strategy) for strategy in SOLVED},
        }

    def picture(self) -> Plain:
        return {"kind": "board", "board": self.board._plain()}

    def snapshot(self) -> Plain:
        return super().snapshot() | {"board": self.board._plain()}

    @classmethod
    def restored(cls, snapshot: Plain) -> Self:
        return cls(Board._from_plain(snapshot["board"]), **snapshot["settings"])
