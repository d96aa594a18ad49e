"""The screen of a pupil's device: the way in, and then whatever the teacher has sent."""

import re
from hashlib import sha256

from multiwidgets.activities.classroom.pupils.attendance import Request, Visitor
from multiwidgets.activities.classroom.pupils.roster import Pupil
from multiwidgets.activities.classroom.room import Room
from multiwidgets.activities.classroom.sendings.preview import pupil_traits
from multiwidgets.activities.classroom.view import NameCard, NameRequest, PupilPhase, PupilView
from multiwidgets.screens.container import PartView
from multiwidgets.screens.screen import Screen, Stale
from multiwidgets.screens.viewer import AUTHOR, Viewer


def request_view(request: Request) -> NameRequest:
    return NameRequest(number=request.number, name=request.pupil.name, sign=request.sign)


class PupilScreen(Screen):
    """It lives on the room's queue."""

    kind = "pupil"
    sections = ("pupil",)

    def __init__(self, room: Room, visitor: Visitor) -> None:
        super().__init__()
        self._room, self._visitor = room, visitor

    @property
    def phase(self) -> PupilPhase:
        return self._room.attendance.phase_of(self._visitor)

    @property
    def pupil(self) -> Pupil | None:
        """The pupil who is seated here."""
        return self._visitor.pupil if self.phase == "seated" else None

    def _card(self, pupil: Pupil) -> NameCard:
        is_taken = self._room.attendance.is_taken(pupil, self._visitor)
        return NameCard(name=pupil.name, picture=pupil.picture, taken=is_taken)

    def view(self, viewer: Viewer = AUTHOR) -> PupilView:
        room, phase, pupil, request = (
            self._room,
            self.phase,
            self._visitor.pupil,
            self._visitor.request,
        )
        view = PupilView(phase=phase, names=[], me=None, asked=None, held=None, next=None, parts=[])
        if phase == "names":
            view["names"] = list(map(self._card, room.roster.listed))
            view["asked"] = request_view(request) if request else None
        if pupil and phase in ("seated", "elsewhere"):
            view["me"] = self._card(pupil)
        if pupil and phase == "seated":
            is_paused, sending = room.roster.settings.paused, room.work.sending_of(pupil)
            view["held"] = "unsaved" if room.trouble else "paused" if is_paused else None
            if not view["held"] and sending and (group := sending.group_of(pupil)):
                with room.reporting_errors("A pupil's screen"):
                    if room.up_next.is_ready(pupil):
                        view["next"] = room.up_next.title_for(pupil)
                    traits = pupil_traits(sending, group, pupil)
                    view["parts"] = [
                        PartView(number=group.number, kind=group.screen.kind, traits=traits)
                    ]
        return view

    def on_enter(self, device: str, code: str, name: str | None = None) -> None:
        """`device` is the browser's own secret, and `name` the one that this tab had."""
        room, visitor = self._room, self._visitor
        if not re.fullmatch(r"\w{32,64}", str(device), re.ASCII):
            raise ValueError("This device has no key. Reload the page and try again.")
        if self.phase not in ("new", "code"):
            raise Stale
        room.attendance.enter(visitor, sha256(device.encode()).hexdigest()[:32], str(code))
        if room.attendance.is_guessing(visitor.address):
            room.news.report("guessing")
        # After a long sleep the name is free, but it is still this tab's unless it has been taken.
        if (pupil := room.roster.called(name)) and pupil.device == visitor.device:
            self.on_pick(pupil.name)

    def on_pick(self, name: str) -> None:
        pupil = self._room.roster.called(name)
        if self.phase not in ("names", "elsewhere") or not pupil or pupil.place is None:
            raise Stale
        self._room.pick(self._visitor, pupil)

    def on_move_on(self) -> None:
        if not (self.pupil and self._room.up_next.is_ready(self.pupil)):
            raise Stale
        self._room.move_on(self.pupil)

    def on_leave(self) -> None:
        """Give the name back, for the next child to use this device, or stop asking for one."""
        if self._visitor.pupil or self._visitor.request:
            self._room.give_up_name(self._visitor)
