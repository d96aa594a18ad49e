"""The explorable widgets: change one thing, and watch the mathematics move."""

from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from typing import Any

import traitlets

from ..analysis.distribution import Distribution
from ..circus.board import Board
from ..circus.cards import DEFAULT_RANKS
from ..screens.board_designer import BoardDesignerScreen
from ..screens.move_lengths import MoveLengthsScreen
from ..screens.times_table import TimesTableScreen
from ..screens.windows import WindowsScreen
from .base import Setting, Widget


class Windows(Widget):
    """Every building with `n` windows, up to 144, side by side.

    `rows` picks one of them. `split` cuts it after that many rows, or columns if `split_by` is
    "columns". The `show_` traits hide and reveal the factors, the windows and the product.

    >>> windows = Windows(56, rows=7, split=5)  # 7×8 = 5×8 + 2×8
    >>> windows.n = 60  # no building has 7 rows now
    >>> windows.rows, windows.split
    (None, 0)
    """

    n = Setting[int]()
    rows = Setting[int | None]()
    split = Setting[int]()
    split_by = Setting[str]()
    show_factors = Setting[bool]()
    show_windows = Setting[bool]()
    show_product = Setting[bool]()

    def __init__(
        self,
        n: int = 12,
        *,
        rows: int | None = None,
        split: int = 0,
        split_by: str = "rows",
        show_factors: bool = True,
        show_windows: bool = True,
        show_product: bool = True,
        language: str = "en",
    ) -> None:
        shown = {"factors": show_factors, "windows": show_windows, "product": show_product}
        screen = WindowsScreen(
            n=n,
            rows=rows,
            split=split,
            split_by=split_by,
            language=language,
            **{f"show_{what}": value for what, value in shown.items()},
        )
        super().__init__(screen)


class TimesTable(Widget):
    """The times table, up to 12×12, as streets of buildings.

    `colour` is "none", "ring", "parity" or "multiples" (of `multiple`). `product` is the one
    pointed at, whose equals light up. With `hidden`, only the facts in `revealed` show theirs.

    >>> table = TimesTable(12, hidden=True)
    >>> table.revealed = [(n, n) for n in range(1, 13)]
    >>> table.product = 36
    """

    size = Setting[int]()
    colour = Setting[str]()
    multiple = Setting[int]()
    hidden = Setting[bool]()
    revealed = Setting[Sequence[tuple[int, int]]]()
    product = Setting[int | None]()

    def __init__(
        self,
        size: int = 10,
        *,
        colour: str = "none",
        multiple: int = 3,
        hidden: bool = False,
        language: str = "en",
    ) -> None:
        screen = TimesTableScreen(
            size=size, colour=colour, multiple=multiple, hidden=hidden, language=language
        )
        super().__init__(screen)


class MoveLengths(Widget):
    """How far a hand of Multi Circus moves: predict it, deal hands, then see the exact bars.

    `predict` hides the exact bars, and turns False when the student asks for them. `prediction`
    maps spaces to chances and `tally` to hands dealt; a new `cards`, `pick` or `ranks` empties the
    tally. `pinned` is a dict of those three to compare with. `show` is "counts", "fractions" or
    "percentages", and `bar` is the bar whose hands are open. A `seed` fixes the deals.

    >>> lengths = MoveLengths(cards=4, predict=False)
    >>> lengths.pinned = {"cards": 3}
    >>> lengths.distribution.mean
    Fraction(85479, 17980)
    """

    _screen: MoveLengthsScreen

    cards = Setting[int]()
    pick = Setting[str]()
    ranks = Setting[Sequence[int]]()
    predict = Setting[bool]()
    prediction = Setting[Mapping[int, float]]()
    tally = Setting[Mapping[int, int]]()
    pinned = Setting[Mapping[str, Any] | None]()
    show = Setting[str]()
    bar = Setting[int | None]()
    seed = Setting[int | None]()

    def __init__(
        self,
        cards: int = 3,
        pick: str = "longest",
        ranks: Iterable[int] = DEFAULT_RANKS,
        *,
        predict: bool = True,
        pinned: Mapping[str, Any] | None = None,
        show: str = "percentages",
        seed: int | None = None,
        language: str = "en",
    ) -> None:
        screen = MoveLengthsScreen(
            cards=cards,
            pick=pick,
            ranks=ranks,
            predict=predict,
            pinned=pinned,
            show=show,
            seed=seed,
            language=language,
        )
        super().__init__(screen)

    @property
    def distribution(self) -> Distribution[int, Fraction]:
        """The exact chances for the present `cards`, `pick` and `ranks`."""
        return self._screen.distribution


class _BoardTrait(traitlets.TraitType[Board, Board | None]):
    def default(self, obj: Any = None) -> Any:
        return obj._screen.board

    def validate(self, obj: Any, value: object) -> Board:
        screen: BoardDesignerScreen = obj._screen
        return screen.checked_board(value)


class BoardDesigner(Widget):
    """Place stars and four-card spaces on a track of up to 200 spaces, and see how it plays.

    `board` goes straight into `Circus(board=...)`. Its `length`, `stars` and `four_cards` are
    traits too. The charts are exact for one piece alone, with a fresh deck of `ranks`.

    >>> designer = BoardDesigner(Board(20))
    >>> designer.length = 12
    >>> designer.board
    Board(12, stars=[3, 7], four_cards=[5, 10])
    """

    _screen: BoardDesignerScreen

    board = _BoardTrait()
    length = Setting[int]()
    stars = Setting[Sequence[int]]()
    four_cards = Setting[Sequence[int]]()
    ranks = Setting[Sequence[int]]()

    def __init__(
        self,
        board: Board | None = None,
        *,
        ranks: Iterable[int] = DEFAULT_RANKS,
        language: str = "en",
    ) -> None:
        super().__init__(BoardDesignerScreen(board, ranks=ranks, language=language))

    def notify_change(self, change: Any) -> None:
        if change["name"] == "board" and self.board != self._screen.board:
            with self._update():
                self._screen.use(self.board)
        super().notify_change(change)

    def _publish(self) -> None:
        if self.board != self._screen.board:
            self.board = self._screen.board

    def __repr__(self) -> str:
        return f"BoardDesigner({self.board!r})"
