"""The intents by which a teacher goes from one of her classes to another, or adds one."""

from pathlib import Path
from typing import Protocol

from multiwidgets.activities.classroom.storage.classes import Classes
from multiwidgets.activities.classroom.view import ClassCard, ClassesView, ShortcutState
from multiwidgets.common.checks import flag

from .controls import RoomControls


class Shortcut(Protocol):
    """A file on the desktop that opens this screen."""

    @property
    def state(self) -> ShortcutState | None: ...
    def make(self) -> None: ...
    def decline(self) -> None: ...


class ClassControls(RoomControls):
    """Only one class is on show, and only its room can be open."""

    shortcut: Shortcut | None = None  # `multiwidgets teach` gives it one
    _found: tuple[Path, ...] = ()  # They are looked for only when she asks to see them.

    def classes_view(self) -> ClassesView | None:
        if not (classes := self.classes):
            return None
        own = self.room.store.file.parent
        cards = [
            ClassCard(folder=str(folder), name=classes.name_of(folder), isShown=folder == own)
            for folder in dict.fromkeys([*self._found, own])
        ]
        return ClassesView(cards=cards, shortcut=self.shortcut.state if self.shortcut else None)

    def start_the_day(self) -> None:
        """Show what a teacher wants first from a class that she has just come to."""

    def _own_classes(self) -> Classes:
        if not self.classes:
            raise ValueError("This cell names its class: run mw.Classroom() to have them all.")
        return self.classes

    def on_find_classes(self) -> None:
        self._found = tuple(self._own_classes().folders())

    def on_switch_class(self, folder: str) -> None:
        self.on_find_classes()
        if folder not in map(str, self._found):
            raise ValueError("That class is no longer in its folder.")
        self._switch_to(Path(folder))

    def on_add_class(self, name: str) -> None:
        classes, language = self._own_classes(), self.language
        name, folder = classes.checked_name(name), classes.unused_folder()
        self._switch_to(folder)
        classes.rename(folder, name)
        self.configure(language=language)

    def on_name_class(self, name: str) -> None:
        self._own_classes().rename(self.room.store.file.parent, name)

    def _switch_to(self, folder: Path) -> None:
        """A class that cannot be opened leaves the one on show as it is."""
        before = self.room
        if folder == before.store.file.parent:
            return
        self._take_class(folder)
        before.shut()
        before.close()
        self._begin()
        self.room.open_for_cell(self._host, self._port)
        self.start_the_day()
        self._own_classes().remember(folder)

    def on_shortcut(self, is_wanted: bool) -> None:
        if self.shortcut and flag(is_wanted, "is_wanted"):
            self.shortcut.make()
        elif self.shortcut:
            self.shortcut.decline()
