"""Progress's screen: the class, one child, dropped files and things to print."""

from base64 import b64encode
from collections.abc import Iterable, Sequence
from datetime import date
from functools import cached_property
from typing import Any, Literal, Self

from multiwidgets.activities.results.screen import ResultsControls
from multiwidgets.common.checks import flag, int_between, one_of
from multiwidgets.learning.answer_csv import MAX_ANSWERS, Answer
from multiwidgets.learning.answers import (
    Answers,
    checked_answers,
    csv_text,
    every_row,
    from_csv_text,
    register_of,
    with_register,
)
from multiwidgets.learning.dates import checked_day
from multiwidgets.learning.runs import RunIndex
from multiwidgets.learning.sheets import Sheet
from multiwidgets.screens.screen import Message, Spec, UserCall
from multiwidgets.screens.settings import Setting, optional
from multiwidgets.screens.specs import digest
from multiwidgets.screens.text import Name, phrase
from multiwidgets.screens.viewer import AUTHOR, Viewer

from .summaries import Dates, child_summary, children_in, class_summary
from .view import ProgressView, SentFile

_DAY = optional(lambda day, name: checked_day(day, name).isoformat())


class ProgressSpec(Spec):
    answers: str


class ProgressScreen(ResultsControls):
    kind = "progress"
    sections = ("results", "progress")

    first = Setting[str | None](None, _DAY)
    last = Setting[str | None](None, _DAY)

    def __init__(self, answers: Iterable[Answer] | None = None, **settings: Any) -> None:
        super().__init__(**settings)
        self._has_files = True
        self._open: int | None = None  # the row of the child on show
        self._wants_results: bool | None = None  # until either page is chosen
        _check_order(self.first, self.last)
        self.show(Answers() if answers is None else checked_answers(answers))

    def show(self, answers: Answers) -> None:
        """Show these answers in place of all others."""
        self._register = register_of(answers)
        self._sheets = [Sheet(list(every_row(answers)), {}, is_ours=True, name="the answers shown")]
        self._take(answers)

    def configure(self, **changes: Any) -> None:
        wanted = self.settings | {name: self.checked(name, one) for name, one in changes.items()}
        _check_order(wanted["first"], wanted["last"])
        # Whoever saw the name on a child's page would know whose it still is.
        if wanted["hide_names"] != self.hide_names:
            self._open = None
        super().configure(**changes)
        self._sum_up()

    def _take(self, answers: Answers) -> None:
        self._everyone = children_in(answers)
        self.answers = with_register(answers, self._register)
        vars(self).pop("index", None)
        self.redraw()
        self._open = None
        self._sum_up()

    @cached_property
    def index(self) -> RunIndex:  # type: ignore[override]
        """It is made when it is wanted, which in a class, with its own tab of results, is never."""
        return RunIndex(self.answers, self._register)

    def _listed(self) -> Sequence[str]:
        return self._register.pupils

    def _sum_up(self) -> None:
        self._children = self._everyone
        names: list[Name] = [child.name for child in self._children]
        if self.hide_names:  # and with them, the order of the register
            self._children = sorted(self._everyone, key=lambda child: digest(child.name))
            names = [phrase("results.child", n=n + 1) for n in range(len(names))]
        self._class = class_summary(self._children, names, self._dates)

    @property
    def _dates(self) -> Dates:
        first, last = self.first or str(date.min), self.last or str(date.max)
        return Dates(date.fromisoformat(first), date.fromisoformat(last))

    def view(self, viewer: Viewer = AUTHOR) -> ProgressView:
        row = self._open
        child = None if row is None else child_summary(self._children[row], row, self._dates)
        # A class has its own tab for results, and a page holds no prompts or responses.
        is_in_class = viewer.role == "teacher"
        has_results = self._has_files and not is_in_class and bool(self.index.runs())
        wants_results = self._wants_results
        if wants_results is None:
            wants_results = not self._class["facts"] and child is None
        pupils = set(self._register.pupils if is_in_class else ())
        return {
            **self._class,
            "child": child,
            "remarks": self.remarks_view(self.hide_names),
            "strangers": self.strangers_view(self.hide_names),
            "hasFiles": self._has_files,
            "hasResults": has_results,
            "results": self.results_view(viewer) if has_results and wants_results else None,
            "listed": [n for n, one in enumerate(self._children) if one.name in pupils],
            "file": self._file,
        }

    # For an exported page, which holds the answers and can neither read files nor print.

    def spec(self, *, played: bool = True) -> ProgressSpec:
        """A link, which is not `played`, holds no answers."""
        # A page shows no sentence or drawing, and either may hold a name.
        words: dict[str, Any] = {"prompt": "", "response": "", "picture": ""}
        rows = (
            answer._replace(player=f"Pupil {n}" if self.hide_names else child.name, id="", **words)
            for n, child in enumerate(self._children if played else [], 1)
            for answer in child.answers
        )
        return {**super().spec(), "answers": csv_text(Answers(rows))}

    @classmethod
    def from_spec(cls, spec: ProgressSpec) -> Self:
        screen = cls(from_csv_text(spec["answers"]), **spec["settings"])
        screen._has_files = False
        return screen

    # Intents.

    def handle(self, message: Message, viewer: Viewer) -> UserCall | None:
        if message["type"] in ("file", "read", "print", "gradebook") and not self._has_files:
            raise ValueError("A page cannot read or print files: use Progress in a notebook.")
        return super().handle(message, viewer)

    def on_child(self, row: int | None) -> None:
        last = len(self._children) - 1
        self._open = None if row is None else int_between(row, "The child's row", 0, last)

    def on_show_results(self, wanted: bool) -> None:
        self._wants_results, self._open = flag(wanted, "wanted"), None

    def on_send_to_group(self, number: int) -> None:
        groups = self._class["groups"]
        group = groups[int_between(number, "The group's number", 0, len(groups) - 1)]
        self._chosen = [self._children[row].name for row in group["rows"]]

    def _take_sheets(self, sheets: list[Sheet]) -> list[str]:
        from multiwidgets.learning.reading import answers_in

        sheets = self._sheets + sheets
        if sum(len(sheet.answers) for sheet in sheets) > MAX_ANSWERS:
            raise ValueError(f"That is too many answers: the limit is {MAX_ANSWERS:,}.")
        answers, remarks = answers_in(sheets)
        told = set(answers_in(self._sheets)[1])
        self._take(answers)
        self._sheets = sheets
        return [one for one in remarks if one not in told]

    def on_print(self, what: Literal["cards", "sheets", "answers"], paper: str) -> None:
        from .pdfs import cards_pdf, sheets_pdf

        if one_of(what, "what", ("cards", "sheets", "answers")) == "answers":
            name, content = "class-answers.csv", csv_text(self.answers).encode()
        elif what == "cards":
            name, content = "report-cards.pdf", cards_pdf(self._so_far(), paper, self.language)
        else:
            name, content = "worksheets.pdf", sheets_pdf(self._so_far(), paper, self.language)
        self._file = SentFile(name=name, content=b64encode(content).decode())

    def _so_far(self) -> list[Answer]:
        """The answers of the child on show, or else of everyone, up to the last day."""
        rows = every_row(self.answers) if self._open is None else self._children[self._open].answers
        return Dates(last=self._dates.last).answers(rows)


def _check_order(first: str | None, last: str | None) -> None:
    if first and last and first > last:
        raise ValueError(f"The first day, {first}, is after the last, {last}: swap them.")
