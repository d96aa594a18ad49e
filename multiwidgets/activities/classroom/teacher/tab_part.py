"""Screens that the teacher works inside her own, off the room's queue."""

from collections.abc import Mapping
from copy import deepcopy
from typing import Any

from multiwidgets.activities.classroom.home.inbox import ClassInbox
from multiwidgets.activities.classroom.room import Room
from multiwidgets.activities.results.screen import ResultsControls
from multiwidgets.learning.answer_csv import Answer
from multiwidgets.screens.controller import Controller, Traits
from multiwidgets.screens.screen import Screen
from multiwidgets.screens.viewer import AUTHOR, TEACHER


class HeldPart:
    """Its screen follows those settings of the teacher's screen that it has too."""

    viewer = AUTHOR

    def __init__(self, screen: Screen) -> None:
        self.screen, self._controller = screen, Controller(screen)

    def follow(self, settings: Mapping[str, Any]) -> None:
        own = self.screen.settings
        if changed := {name: one for name, one in settings.items() if own.get(name, one) != one}:
            self.screen.configure(**changed)

    def traits(self) -> Traits:
        return self._controller.traits(self.viewer)

    def needs(self) -> tuple[set[str], dict[str, str]]:
        """Return the kinds whose bundles it needs, and its sentences."""
        return needs_of(self.screen)

    def receive(self, message: object) -> None:
        self._controller.receive(message, self.viewer)


def needs_of(screen: Screen) -> tuple[set[str], dict[str, str]]:
    return {screen.kind, *screen.kinds_inside()}, screen.text()


class DrawnAhead(HeldPart):
    """A screen that only the teacher changes, and that is drawn as soon as she has.

    So a pupil's answer, which redraws her screen on another thread, never finds it half changed.
    """

    def __init__(self, screen: Screen) -> None:
        super().__init__(screen)
        self._draw()

    def _draw(self) -> None:
        self._drawn, self._needs = deepcopy(super().traits()), super().needs()

    def follow(self, settings: Mapping[str, Any]) -> None:
        super().follow(settings)
        self._draw()

    def traits(self) -> Traits:
        return self._drawn

    def needs(self) -> tuple[set[str], dict[str, str]]:
        return self._needs

    def receive(self, message: object) -> None:
        super().receive(message)
        self._draw()


class TabPart(HeldPart):
    """A tab that is a screen of its own, on which files of answers can be dropped."""

    viewer = TEACHER
    screen: ResultsControls

    def __init__(self, room: Room, settings: Mapping[str, Any]) -> None:
        self.room = room
        super().__init__(self.new_screen(settings))
        self.screen.inbox = self._inbox = ClassInbox(room)

    def new_screen(self, settings: Mapping[str, Any]) -> ResultsControls:
        raise NotImplementedError

    def receive(self, message: object) -> None:
        before = self._inbox.added
        super().receive(message)
        if (added := self._inbox.added) and added is not before:
            self.show_handed_in(added)

    def show_handed_in(self, added: list[Answer]) -> None:
        """Show the answers that dropped files have just added to the class."""
        raise NotImplementedError

    def take_chosen(self) -> list[str] | None:
        """Return, once, the names of the children to whom the teacher wants to send something."""
        return self.screen.take_chosen()
