"""The screen of a shelf of lessons, each of which is made when it is first picked."""

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Any, TypedDict

from multiwidgets.common.checks import int_between
from multiwidgets.screens.holder import Holder, PartView
from multiwidgets.screens.screen import Screen

if TYPE_CHECKING:
    from multiwidgets.figures.scene import Scene


class Cover(TypedDict):
    title: str
    about: str


class CourseView(TypedDict):
    covers: list[Cover]
    parts: list[PartView]


class CourseScreen(Holder):
    kind = "course"
    sections = ("course",)

    def __init__(self, covers: list[Cover], make: Callable[[int], Screen], **settings: Any) -> None:
        super().__init__(**settings)
        self._covers, self._make = covers, make
        self._made: list[int] = []  # which lesson each part is
        self._picked: int | None = None
        self.hold([])

    def parts_shown(self) -> Iterable[int]:
        return [] if self._picked is None else [self._made.index(self._picked)]

    def view(self) -> CourseView:
        return CourseView(covers=self._covers, parts=self.part_views())

    def on_pick(self, lesson: int | None) -> None:
        if lesson is not None and lesson not in self._made:
            made = self._make(int_between(lesson, "The lesson", 0, len(self._covers) - 1))
            self.hold([*self.parts, made])
            self._made.append(lesson)
            if self.language != "en":
                self.share_language()
        self._picked = lesson

    def scene(self) -> "Scene":
        from multiwidgets.screens.pictures.words import Words

        from .pictures import course_scene

        opened = [self.parts[n].scene() for n in self.parts_shown()]
        return opened[0] if opened else course_scene(self._covers, Words(self))

    def check_portable(self) -> None:
        raise ValueError("A page holds one lesson: export mw.Lesson.from_notebook(...) instead.")
