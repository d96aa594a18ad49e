"""The projector's window: a device that shows the wall, and can work it as the teacher does."""

import secrets
from collections.abc import Callable
from typing import Any, TypedDict

from tornado.ioloop import PeriodicCallback

from multiwidgets.activities.classroom.board.wall_view import Entrance, WallView
from multiwidgets.activities.classroom.room import Room
from multiwidgets.activities.classroom.sendings.group import Group
from multiwidgets.activities.classroom.sendings.preview import front_traits
from multiwidgets.activities.classroom.teacher.wall_controls import (
    WallControls,
    entrance_of,
    wall_view,
)
from multiwidgets.hosts.live import limits
from multiwidgets.hosts.live.server import Rank
from multiwidgets.screens.container import PartView
from multiwidgets.screens.controller import Ack, Controller, Pending, Traits
from multiwidgets.screens.viewer import AUTHOR, TEACHER, Viewer

from .device import device_text, device_traits

_LOOKS_EVERY = 150  # milliseconds, so that a busy class does not redraw it at every answer


class ProjectorView(TypedDict):
    """It holds no name. There is no `wall` for a window that lacks the room's key."""

    wall: WallView | None
    entrance: Entrance | None
    here: int
    listed: int
    parts: list[PartView]


class ProjectorScreen(WallControls):
    """It lives on the room's queue."""

    kind = "projector"
    sections = ("pupil", "wall")

    def __init__(self, room: Room, key: str) -> None:
        super().__init__()
        self.room, self._key = room, key.encode(errors="replace")

    @property
    def is_let_in(self) -> bool:
        return secrets.compare_digest(self._key, self.room.roster.settings.projector.encode())

    @property
    def group(self) -> Group | None:
        return sending.front if self.is_let_in and (sending := self.room.wall.sending) else None

    def view(self, viewer: Viewer = AUTHOR) -> ProjectorView:
        room = self.room
        if not self.is_let_in:
            return ProjectorView(wall=None, entrance=None, here=0, listed=0, parts=[])
        parts = []
        if sending := room.wall.sending:
            with room.reporting_errors("The projector"):
                front, traits = sending.front, front_traits(sending)
                parts = [PartView(number=front.number, kind=front.screen.kind, traits=traits)]
        return ProjectorView(
            wall=wall_view(room),
            entrance=entrance_of(room),
            here=len(room.attendance.here),
            listed=len(room.roster.listed),
            parts=parts,
        )

    def forbids(self, intent: str, viewer: Viewer) -> bool:
        return not self.is_let_in and intent != "hello"

    def writable_settings(self, viewer: Viewer) -> tuple[()]:
        return ()


class ProjectorSession:
    """One connection from that window, as the server sees it."""

    def __init__(self, room: Room, key: str, redraw: Callable[[], None]) -> None:
        self._room, self._redraw, self.budget = room, redraw, limits.Budget()
        self._screen = ProjectorScreen(room, key)
        self._controller = Controller(self._screen)
        self._changes_seen = room.news.changes
        self._clock = PeriodicCallback(self._look, _LOOKS_EVERY)
        self._look_at_key()
        if self._screen.is_let_in:
            self._clock.start()

    def _look(self) -> None:
        if self._changes_seen != (changes := self._room.news.changes):
            self._changes_seen = changes
            self._look_at_key()
            self._redraw()

    def _look_at_key(self) -> None:
        """A window that New code has shut out no longer counts as the wall."""
        projectors = self._room.wall.projectors
        if self._screen.is_let_in != (self in projectors):
            projectors ^= {self}
            self._room.news.redraw_soon()

    @property
    def rank(self) -> Rank:
        return Rank.SEATED if self._screen.is_let_in else Rank.STRANGER

    def delay(self, message: object) -> float:
        return 0

    def start(self, message: Any) -> Ack | Pending:
        intent = message.get("type") if isinstance(message, dict) else None
        if intent == "project":
            message = {**message, "type": "hello"}
        if intent != "part":
            return self._controller.start(message, TEACHER)
        room, ack = self._room, Ack(id=str(message.get("id"))[:100])
        sending, group = room.wall.sending, self._screen.group
        if not (sending and group and group.number == message.get("number")):
            return {**ack, "stale": "That activity is no longer on show."}
        reply = room.act(sending, group, None, message.get("message"))
        return reply.answered_by(lambda _: ack) if isinstance(reply, Pending) else ack

    def commit(self, ack: Ack) -> Ack:
        return ack  # The teacher's messages are committed at once.

    def traits(self) -> Traits:
        return device_traits(self._room, self._controller, TEACHER)

    def text(self) -> dict[str, str]:
        return device_text(self._screen, self._screen.group)

    def close(self) -> None:
        self._clock.stop()
        self._room.wall.projectors.discard(self)
        self._room.news.redraw_soon()
