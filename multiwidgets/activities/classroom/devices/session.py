"""One connection from a pupil's device, as the server sees it."""

from collections.abc import Callable
from typing import Any

from multiwidgets.activities.classroom.pupils.attendance import Visitor
from multiwidgets.activities.classroom.room import Room
from multiwidgets.activities.classroom.sendings.group import Group
from multiwidgets.hosts.live import limits
from multiwidgets.hosts.live.server import Rank, Session
from multiwidgets.screens.container import Container
from multiwidgets.screens.controller import Ack, Controller, Pending, Traits
from multiwidgets.screens.screen import Screen
from multiwidgets.screens.viewer import Viewer

from .device import device_text, device_traits
from .projector import ProjectorSession
from .pupil_screen import PupilScreen

_PUPIL = Viewer("pupil")


def session_for(room: Room, address: str, first: object, redraw: Callable[[], None]) -> Session:
    """A device says with its first message whether it is the projector."""
    if isinstance(first, dict) and first.get("type") == "project":
        return ProjectorSession(room, str(first.get("key")), redraw)
    return PupilSession(room, address, redraw)


def _on_show(screen: Screen) -> object:
    """Return all that decides a screen's sentences, which are slow to gather for every reply."""
    if not isinstance(screen, Container):
        return screen.language
    return screen.language, [(n, _on_show(screen.parts[n])) for n in screen.parts_shown()]


class PupilSession:
    """A message for the part goes to the group's controller, and any other to the device's own."""

    def __init__(self, room: Room, address: str, redraw: Callable[[], None]) -> None:
        self._room, self._visitor = room, Visitor(address, redraw)
        self._screen = PupilScreen(room, self._visitor)
        self._controller = Controller(self._screen)
        self._text: tuple[object, dict[str, str]] = None, {}
        self._acted_in: Group | None = None  # where the message in hand has gone
        room.attendance.visitors.add(self._visitor)

    @property
    def budget(self) -> limits.Budget:
        return self._visitor.budget

    @property
    def rank(self) -> Rank:
        if self._screen.pupil:
            return Rank.SEATED
        return Rank.ADMITTED if self._screen.phase == "names" else Rank.STRANGER

    def delay(self, message: object) -> float:
        """While an address is guessing, its right codes wait as long as its wrong ones.

        To refuse them would let one guesser keep out a whole school that shares his address.
        """
        is_code = isinstance(message, dict) and message.get("type") == "enter"
        is_slowed = is_code and self._room.attendance.is_guessing(self._visitor.address)
        return limits.SECONDS_A_SLOW_GUESS if is_slowed else 0

    def start(self, message: object) -> Ack | Pending:
        self._acted_in = None
        if isinstance(message, dict) and message.get("type") == "part":
            return self._start_in_part(message)
        return self._controller.start(message, _PUPIL)

    def _start_in_part(self, message: dict[str, Any]) -> Ack | Pending:
        room, pupil, ack = self._room, self._screen.pupil, Ack(id=str(message.get("id"))[:100])
        sending = room.work.sending_of(pupil) if pupil else None
        group = room.work.group_of(pupil) if pupil else None
        is_held = room.roster.settings.paused or room.trouble
        if is_held or not (sending and group and group.number == message.get("number")):
            return {**ack, "stale": "That activity is no longer on show."}
        self._acted_in = group
        reply = room.act(sending, group, pupil, message.get("message"))
        # The part's acknowledgement is among its traits.
        return reply.answered_by(lambda _: ack) if isinstance(reply, Pending) else ack

    def commit(self, ack: Ack) -> Ack:
        self._room.commit()
        if self._acted_in and self._acted_in.is_undone:
            return {**ack, "error": "That was not saved. Tell your teacher."}
        return ack

    def traits(self) -> Traits:
        return device_traits(self._room, self._controller, _PUPIL)

    def text(self) -> dict[str, str]:
        pupil = self._screen.pupil
        group = self._room.work.group_of(pupil) if pupil else None
        about = self._screen.language, group and (group.number, _on_show(group.screen))
        if about != self._text[0]:
            self._text = about, device_text(self._screen, group)
        return self._text[1]

    def close(self) -> None:
        self._room.attendance.leave(self._visitor)
        self._room.news.redraw_soon()
