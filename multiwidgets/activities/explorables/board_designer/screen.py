"""The screen on which a board is designed, and solved as it changes."""

from collections.abc import Mapping, Set
from functools import lru_cache
from typing import Any, Self, TypedDict

from multiwidgets.activities.explorables.explorable import Explorable, Settings
from multiwidgets.common.checks import int_between, ints_between, short_repr
from multiwidgets.engine.dealer import Cards
from multiwidgets.games.circus.board import (
    DEFAULT_BOARD,
    Board,
    board_record,
    checked_board,
    recorded_board,
    with_track,
)
from multiwidgets.games.circus.cards import DEFAULT_RANKS, checked_ranks, ranks_setting
from multiwidgets.games.circus.journeys import game_lengths, landing_chances
from multiwidgets.games.circus.ranks import PlainRanks
from multiwidgets.screens.screen import AnswersById, Spec, State
from multiwidgets.screens.settings import Setting
from multiwidgets.screens.text import Phrase, phrase
from multiwidgets.screens.viewer import AUTHOR, Viewer

MAX_DRAWN = 200
_SPECIAL = ("stars", "four_cards", "jumps")
_NUMERALS = {str(space): space for space in range(MAX_DRAWN)}
_USUAL = Board(MAX_DRAWN)


class Shape(TypedDict):
    length: int
    stars: tuple[int, ...]
    four_cards: tuple[int, ...]
    jumps: dict[int, int]


class Solved(TypedDict):
    """The chances of `turns` and `landings` are both by their number, from 1."""

    mean: float
    turns: list[float]
    landings: list[float]


class BoardDesignerView(TypedDict):
    """The `usual` spaces on the longest board, and the board that was `solved`, with its `line`."""

    line: str
    usual: Shape
    solved: Shape
    expert: Solved
    greedy: Solved


class BoardDesignerSpec(Spec):
    board: dict[str, Any]


class BoardDesignerState(State):
    board: dict[str, Any]


def _length(value: Any, name: str) -> int:
    return int_between(value, "The length of a board to design", 1, MAX_DRAWN)


def _spaces(value: Any, name: str) -> tuple[int, ...]:
    return tuple(sorted(set(ints_between(value, name, 1, MAX_DRAWN - 1, 10 * MAX_DRAWN))))


def _jumps(value: Any, name: str) -> dict[int, int]:
    if not isinstance(value, Mapping):
        raise TypeError(f"{name} must be a dict such as {{6: 15}}, not {short_repr(value)}.")
    # Its keys are text once they have been in JSON.
    ends = {_NUMERALS.get(start, start): end for start, end in value.items()}
    return {
        start: int_between(ends[start], f"The end of the jump from {start}", 0, MAX_DRAWN)
        for start in _spaces(ends.keys(), name)
    }


def _shape(board: Board) -> Shape:
    return Shape(
        length=board.length, stars=board.stars, four_cards=board.four_cards, jumps=board.jumps
    )


@lru_cache(maxsize=64)
def _solved(board: Board, ranks: Cards, strategy: str) -> Solved:
    turns, landings = game_lengths(board, strategy, ranks), landing_chances(board, strategy, ranks)
    return {
        "mean": turns.mean,
        "turns": [round(turns.get(turn, 0), 6) for turn in range(1, max(turns) + 1)],
        "landings": [round(chance, 6) for chance in landings.values()],
    }


def _solvable(board: Board, ranks: PlainRanks) -> Board:
    """Refuses a board that has no exact answer, before it can take the place of one that has."""
    for strategy in "expert", "greedy":
        _solved(board, checked_ranks(ranks), strategy)
    return board


class BoardDesignerScreen(Explorable):
    kind = "designer"
    sections = ("designer",)
    has_work = True

    length = Setting[int](DEFAULT_BOARD.length, _length)
    stars = Setting[tuple[int, ...]](DEFAULT_BOARD.stars, _spaces)
    four_cards = Setting[tuple[int, ...]](DEFAULT_BOARD.four_cards, _spaces)
    jumps = Setting[dict[int, int]]({}, _jumps)
    ranks = Setting[PlainRanks](DEFAULT_RANKS, ranks_setting)

    def __init__(self, board: Board | None = None, **settings: Any) -> None:
        self.board = checked_board(board)
        super().__init__(**{"ranks": settings.pop("ranks", DEFAULT_RANKS), **_shape(self.board)})
        self.configure(**settings)

    def checked_board(self, value: object) -> Board:
        board = checked_board(value)
        _length(board.length, "length")
        return _solvable(board, self.ranks)

    def use(self, board: Board) -> None:
        """Start again from another board, with its rings."""
        self.board = self.checked_board(board)
        self.settings = {**self.settings, **_shape(board)}

    def fitted(self, settings: Settings, changed: Set[str]) -> Settings:
        length, special = settings["length"], {name: settings[name] for name in _SPECIAL}
        taken = {space for name in changed & {*_SPECIAL} for space in special[name]}
        free = set(range(length)) - taken
        for name in {"stars", "four_cards"} - changed:
            special[name] = free.intersection(special[name])
        if "jumps" not in changed:
            jumps = special["jumps"].items()
            special["jumps"] = {
                start: end for start, end in jumps if start in free and end <= length
            }
        self.board = _solvable(with_track(self.board, length, **special), settings["ranks"])
        return {**settings, **_shape(self.board)}

    def view(self, viewer: Viewer = AUTHOR) -> BoardDesignerView:
        return BoardDesignerView(
            line=f"mw.{self.board!r}",
            usual=_shape(_USUAL),
            solved=_shape(self.board),
            expert=_solved(self.board, checked_ranks(self.ranks), "expert"),
            greedy=_solved(self.board, checked_ranks(self.ranks), "greedy"),
        )

    def way(self) -> Phrase:
        """Boards are alike if they have as much of everything, wherever it is."""
        counts = {name: len(self.settings[name]) for name in _SPECIAL}
        return phrase("way", length=self.length, **counts)

    def people(self) -> list[str]:
        """Each child on a page has a design of their own."""
        return [""]

    def spec(self, *, played: bool = True) -> BoardDesignerSpec:
        # The record has the jumps, whose keys JSON would turn into text.
        settings = {name: value for name, value in self.settings.items() if name != "jumps"}
        return BoardDesignerSpec(kind=self.kind, settings=settings, board=board_record(self.board))

    @classmethod
    def from_spec(cls, spec: BoardDesignerSpec) -> Self:
        return cls(recorded_board(spec["board"]), **spec["settings"])

    def state(self) -> BoardDesignerState:
        return {**super().state(), "board": board_record(self.board)}

    def restore(self, state: BoardDesignerState, answers: AnswersById) -> None:
        board = recorded_board(state["board"])
        # A record lists its rings, even if nobody gave any.
        has_own_rings = board.rings != self.board.rings
        self.use(board if has_own_rings else with_track(self.board, **_shape(board)))
        super().restore(state, answers)
