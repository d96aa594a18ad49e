"""A screen that shows other screens, as a lesson shows its games."""

from collections.abc import Iterable
from importlib import import_module
from typing import Any, TypedDict

from multiwidgets.common.checks import int_between
from multiwidgets.learning.answers import Answers

from .screen import Ack, Screen, Snapshot, Stale


class PartView(TypedDict):
    """What a held screen's own widget would have been sent, but for its text."""

    number: int
    kind: str
    traits: dict[str, object]


class Holder(Screen):
    """Its parts stay live: one that has a widget of its own changes there too."""

    has_links = False

    def hold(self, parts: Iterable[Screen]) -> None:
        self.parts = list(parts)
        self._acks: dict[int, Ack] = {}
        for part in self.parts:
            part.watchers.add(self.part_changed)

    def parts_shown(self) -> Iterable[int]:
        return range(len(self.parts))

    def part_views(self) -> list[PartView]:
        views = []
        for number in self.parts_shown():
            part = self.parts[number]
            traits = part.traits() | {"_ack": self._acks.get(number)}
            views.append(PartView(number=number, kind=part.kind, traits=traits))
        return views

    def text(self) -> dict[str, str]:
        """A part's sentences go under its number, but for those that the holder has too."""
        text = super().text()
        for number in self.parts_shown():
            lines = self.parts[number].text().items()
            text |= {f"{number}/{key}": line for key, line in lines if text.get(key) != line}
        return text

    def held_kinds(self) -> set[str]:
        return {kind for part in self.parts for kind in (part.kind, *part.held_kinds())}

    def configure(self, **changes: Any) -> None:
        before = self.language
        super().configure(**changes)
        if self.language != before:
            self.share_language()

    def share_language(self) -> None:
        for part in self.parts:
            part.configure(language=self.language)
            self.tell_about(part)

    def tell_about(self, part: Screen) -> None:
        """Let a part's own widget know of a change that was made from here."""
        part.watchers.tell(but=self.part_changed)

    def after_part(self) -> None:
        """Take in whatever a part has just done."""

    def check_portable(self) -> None:
        for part in self.parts:
            part.check_portable()

    def enrol(self, name: str, earlier: Answers) -> None:
        for part in self.parts:
            part.enrol(name, earlier)
        super().enrol(name, earlier)

    def on_part(self, number: int, settings: dict[str, object], message: object) -> None:
        """A message for a part, after the settings that its front end has written meanwhile."""
        part = self.parts[int_between(number, "The part", 0, len(self.parts) - 1)]
        if self.in_class and number not in self.parts_shown():
            raise Stale
        self._acks[number] = part.receive_held(settings, message)
        self.after_part()
        self.tell_about(part)

    def part_changed(self) -> None:
        self.after_part()
        self.notify()


def part_snapshot(part: Screen) -> Snapshot:
    return {"module": type(part).__module__, "class": type(part).__name__, **part.snapshot()}


def restored_part(snapshot: Snapshot) -> Screen:
    """Only ever from a page's own file: a holder takes no set-up from a link."""
    part: type[Screen] = getattr(import_module(snapshot["module"]), snapshot["class"])
    return part.restored(snapshot)
