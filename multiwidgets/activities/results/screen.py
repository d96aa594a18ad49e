"""Results on a screen: choosing a run, opening a question or a cell, and the gradebook."""

from base64 import b64encode
from collections.abc import Sequence
from datetime import date
from typing import Any, Literal

from multiwidgets.common.checks import flag, int_between, items, one_of
from multiwidgets.learning.gradebook import ENGLISH, gradebook_file
from multiwidgets.learning.outcomes import grid_of
from multiwidgets.learning.runs import Run, RunIndex
from multiwidgets.screens.screen import Message, UserCall
from multiwidgets.screens.settings import Setting
from multiwidgets.screens.viewer import AUTHOR, Viewer

from .dropping import DropControls
from .showing import MOST_COLUMNS, ShownGrid, key_of, run_view
from .view import ResultsTabView, ResultsView, SentFile


class ResultsControls(DropControls):
    """What Progress and a class's own tab share. Whoever adds to the `index` calls `redraw`."""

    not_for_pupils = "That holds the whole class's answers, so it is not sent to pupils."

    hide_names = Setting[bool](False, flag)

    def __init__(self, **settings: Any) -> None:
        super().__init__(**settings)
        self.index = RunIndex()
        self._file: SentFile | None = None
        self._chosen: list[str] | None = None
        self._run: str | None = None  # None follows the latest.
        self._topic: str | None = None
        self._cell: tuple[str, int] | None = None
        self._drawn: ResultsView | None = None

    def configure(self, **changes: Any) -> None:
        was_hidden = self.hide_names
        super().configure(**changes)
        if self.hide_names != was_hidden:  # Whoever saw the names would know whose these are.
            self._topic = self._cell = None
        self.redraw()

    def redraw(self) -> None:
        self._drawn = None

    def results_view(self, viewer: Viewer) -> ResultsView:
        if not (drawn := self._drawn):
            shown = self._shown_grid()
            drawn = self._drawn = ResultsView(
                runs=list(map(run_view, reversed(self.index.runs()))),
                grid=shown.view(self._topic, self._cell) if shown else None,
                maySend=False,
                file=None,
            )
        return {**drawn, "maySend": viewer.role == "teacher", "file": self._file}

    def show_latest_of(self, ids: set[str]) -> None:
        """Turn to the latest of these runs, if any has a grid."""
        if runs := [run for run in self.index.runs() if run.id in ids]:
            self.on_results(key_of(runs[-1].key))

    def _run_on_show(self) -> Run | None:
        """Return the one that was picked, or else the latest that pupils have, or the latest."""
        runs = self.index.runs()
        picked = [run for run in runs if key_of(run.key) == self._run] if self._run else []
        in_hand = (run for id in self.index.register.in_hand[::-1] for run in runs if run.id == id)
        return next(iter([*picked, *in_hand, *runs[-1:]]), None)

    def _shown_grid(self) -> ShownGrid | None:
        if not (run := self._run_on_show()):
            return None
        return ShownGrid(grid_of(run, self.index), self.index, self.language, self.hide_names)

    def take_chosen(self) -> list[str] | None:
        """Return, once, the children on the class list to whom something is to be sent."""
        chosen, self._chosen = self._chosen or [], None
        return [name for name in self._listed() if name in chosen] or None

    def _listed(self) -> Sequence[str]:
        return self.index.register.pupils

    # Intents.

    def handle(self, message: Message, viewer: Viewer) -> UserCall | None:
        self._file = None
        return super().handle(message, viewer)

    def on_results(
        self, run: str, topic: str | None = None, row: str | None = None, column: int = 0
    ) -> None:
        """Show a run, and open one of its topics or the cell of one of its rows."""
        place = int_between(column, "column", 0, MOST_COLUMNS - 1)
        self._run, self._topic = str(run), None if topic is None else str(topic)
        self._cell = None if row is None else (str(row), place)
        self.redraw()

    def on_send_to(self, run: str, rows: list[str]) -> None:
        """Choose the children whom the teacher saw, even if others have answered since."""
        self.on_results(run)
        if shown := self._shown_grid():
            self._chosen = shown.players_with(items(rows, "rows", 10_000))

    def on_gradebook(self, ending: Literal["xlsx", "csv"]) -> None:
        one_of(ending, "ending", ("xlsx", "csv"))
        if self.hide_names:
            raise ValueError("The gradebook has the children's names: show names first.")
        text = self.text()
        words = {key: text[f"book.{key}"] for key in ENGLISH}
        content = b64encode(gradebook_file(self.index, ending == "xlsx", words)).decode()
        self._file = SentFile(name=f"gradebook-{date.today()}.{ending}", content=content)


class ResultsScreen(ResultsControls):
    """It is only ever a tab of the teacher's screen, so it has no widget and is no activity."""

    kind = "results"
    sections = ("results",)

    def view(self, viewer: Viewer = AUTHOR) -> ResultsTabView:
        return {
            **self.results_view(viewer),
            "remarks": self.remarks_view(self.hide_names),
            "strangers": self.strangers_view(self.hide_names),
        }
