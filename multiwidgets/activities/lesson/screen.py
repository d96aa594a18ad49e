"""The screen of a lesson, which holds the screens of its steps."""

import json
from collections.abc import Iterable, Sequence
from itertools import cycle
from typing import TYPE_CHECKING, Any, Literal, Self, TypedDict

from multiwidgets.activities.puzzle.screen import PuzzleScreen
from multiwidgets.activities.question.screen import QuestionScreen
from multiwidgets.common.checks import int_between
from multiwidgets.learning.answers import Answers
from multiwidgets.screens.holder import Holder, PartView, part_snapshot, restored_part
from multiwidgets.screens.keeping import DAMAGED, Kept, KeptScreen, Work, key_for
from multiwidgets.screens.screen import Screen, Snapshot
from multiwidgets.screens.settings import Setting, between

if TYPE_CHECKING:
    from multiwidgets.figures.scene import Scene

MOST_STEPS = 500

Path = Literal["main", "easier", "harder"]


class Slide(TypedDict):
    """One step. `html` is made from Markdown, `figures` are data addresses, `parts` are numbers."""

    title: str
    html: str
    words: str
    figures: list[str]
    parts: list[int]
    path: Path


class Stop(TypedDict):
    title: str
    path: Path


class LessonView(TypedDict):
    """`people` is who plays, and `named` whether they have been asked. The ways on are steps."""

    title: str
    step: int
    slide: Slide
    stops: list[Stop]
    parts: list[PartView]
    back: int | None
    next: int | None
    ways: dict[str, int]
    people: list[str]
    named: bool
    right: int


class LessonScreen(Holder, KeptScreen):
    kind = "lesson"
    sections = ("lesson",)
    leads = ("step",)

    step = Setting[int](0, between(0, MOST_STEPS - 1))

    def __init__(
        self, title: str, slides: list[Slide], parts: Iterable[Screen], **settings: Any
    ) -> None:
        self.title, self.slides = title, slides
        super().__init__(**settings)
        self.hold(parts)
        if self.language != "en":
            self.share_language()
        self.key = key_for(self.kind, title, [part.kind for part in self.parts])
        self._names: list[str] | None = None
        self.after_part()

    def checked(self, name: str, value: Any) -> Any:
        if name == "step":
            return int_between(value, name, 0, len(self.slides) - 1)
        return super().checked(name, value)

    def parts_shown(self) -> list[int]:
        return self.slides[self.step]["parts"]

    def _kept_parts(self) -> list[KeptScreen]:
        return [part for part in self.parts if isinstance(part, KeptScreen)]

    def after_part(self) -> None:
        for part in self._kept_parts():
            self.log.merge(part.answers_given())

    def view(self) -> LessonView:
        people = self.people()
        return LessonView(
            title=self.title,
            step=self.step,
            slide=self.slides[self.step],
            stops=[Stop(title=slide["title"], path=slide["path"]) for slide in self.slides],
            parts=self.part_views(),
            back=self._onward(-1),
            next=self._onward(1),
            ways=self._side_paths(),
            people=people,
            named=self._names is not None or not people,
            right=sum(answer.correct is True for answer in self.log.answers),
        )

    def _onward(self, by: int) -> int | None:
        """The neighbour on this path, or else the nearest step of the main one."""
        steps = range(self.step + by, len(self.slides) if by > 0 else -1, by)
        if steps and self.slides[steps[0]]["path"] == self.slides[self.step]["path"]:
            return steps[0]
        return next((step for step in steps if self.slides[step]["path"] == "main"), None)

    def _side_paths(self) -> dict[str, int]:
        """Where the other paths begin that leave the main one here."""
        paths = [slide["path"] for slide in self.slides]
        fork = max((step for step in range(self.step + 1) if paths[step] == "main"), default=-1)
        ways: dict[str, int] = {}
        for step in range(fork + 1, [*paths, "main"].index("main", fork + 1)):
            ways.setdefault(paths[step], step)
        return {path: step for path, step in ways.items() if path != paths[self.step]}

    def forbids(self, intent: str) -> bool:
        return (intent == "step" and self.is_led) or super().forbids(intent)

    def on_step(self, step: int) -> None:
        self.configure(step=step)

    def people(self) -> list[str]:
        """As many as play in its largest game."""
        casts = [part.people() for part in self._kept_parts()]
        return self._names or max(casts, key=len, default=[])

    def rename(self, names: Sequence[str]) -> None:
        """Every game and question gets the names in order. Puzzles go to each person in turn."""
        people = cycle([name for name in names if name] or [""])
        for part in self._kept_parts():
            spare = [""] * (len(part.people()) - len(names))  # so that no earlier name stays on
            part.rename([next(people)] if isinstance(part, PuzzleScreen) else [*names, *spare])
            self.tell_about(part)
        self._names = list(names)

    def scene(self) -> "Scene":
        from .pictures import lesson_scene

        return lesson_scene(self)

    # For the browser to keep, and for an exported page.

    def work(self) -> Work:
        parts = [part.kept() or {"settings": part.settings} for part in self.parts]
        state = {"step": self.step, "names": self._names, "parts": parts}
        names = tuple(filter(None, self._names or ()))
        return Work(kind=self.kind, names=names, moves=self.step, game=json.dumps(state))

    def take_up(self, kept: Kept, answers: Answers) -> None:
        try:
            state = json.loads(kept["game"])
            if state["names"] is not None:
                self.on_names(state["names"])
            for part, stored in zip(self.parts, state["parts"], strict=True):
                if isinstance(part, KeptScreen):
                    part.on_resume(stored)
                else:
                    part.configure(**stored["settings"])
                self.tell_about(part)
            self.configure(step=min(state["step"], len(self.slides) - 1))
        except (KeyError, TypeError):
            raise ValueError(DAMAGED) from None

    def snapshot(self) -> Snapshot:
        return {
            "settings": self.settings | {"step": 0},
            "title": self.title,
            "slides": self.slides,
            "parts": list(map(part_snapshot, self.parts)),
            "recalls": self._recalls(),
        }

    @classmethod
    def restored(cls, snapshot: Snapshot) -> Self:
        parts = _recalling(map(restored_part, snapshot["parts"]), snapshot["recalls"])
        return cls(snapshot["title"], snapshot["slides"], parts, **snapshot["settings"])

    def twin(self) -> Self:
        parts = _recalling([part.twin() for part in self.parts], self._recalls())
        return type(self)(self.title, self.slides, parts, **self.settings)

    def _recalls(self) -> list[list[int]]:
        """Each question that shows an earlier one's answer, and that one."""
        return [
            [number, self.parts.index(part.recalls)]
            for number, part in enumerate(self.parts)
            if isinstance(part, QuestionScreen) and part.recalls in self.parts
        ]

    def text(self) -> dict[str, str]:
        return super().text() | {"title": self.title.replace("{", "{\u2060")}


def _recalling(screens: Iterable[Screen], recalls: list[list[int]]) -> list[Screen]:
    parts: list[Any] = list(screens)
    for later, earlier in recalls:
        parts[later].recall(parts[earlier])
    return parts
