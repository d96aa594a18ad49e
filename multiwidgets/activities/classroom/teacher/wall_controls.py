"""The view of the wall and its intents, which the teacher's screen and the projector share."""

import time
from functools import lru_cache
from typing import get_args

import segno

from multiwidgets.activities.classroom.board.spread import spread_of
from multiwidgets.activities.classroom.board.wall_view import (
    Entrance,
    ProjectorLink,
    Showing,
    WallView,
)
from multiwidgets.activities.classroom.room import Room
from multiwidgets.common.checks import flag, one_of
from multiwidgets.hosts.live.pages import PROJECTOR
from multiwidgets.screens.screen import Note, Screen

_PATIENCE = 45  # seconds with nobody arriving, before the teacher is told what to try


def wall_view(room: Room) -> WallView:
    sending, shown = room.wall.sending, room.wall.shown
    return WallView(
        run=sending.run if sending else None,
        showing=shown.showing,
        spread=spread_of(sending, room.log) if sending else None,
        isMarked=shown.is_marked,
        exhibits=list(shown.exhibits),
    )


def notes_for_wall(room: Room) -> list[Note]:
    """Return the teacher's notes for the step that is on the wall."""
    if not (sending := room.wall.sending):
        return []
    shown = [number for number, step in enumerate(sending.front.screen.steps()) if step.is_shown]
    return [note for note in sending.notes if shown[0] in note["steps"]]


def projector_link(room: Room) -> ProjectorLink | None:
    if not (url := room.listener.url(PROJECTOR)):
        return None
    key = room.roster.settings.projector
    return ProjectorLink(url=f"{url}#{key}", isOpen=bool(room.wall.projectors))


def entrance_of(room: Room) -> Entrance | None:
    listener = room.listener
    if not (url := listener.url(room.roster.settings.code)):
        return None
    is_unused = not room.attendance.visitors and time.time() - listener.opened > _PATIENCE
    return Entrance(url=url, qr=_qr(url), way=str(listener.address.way), isUnused=is_unused)


@lru_cache(maxsize=4)
def _qr(url: str) -> list[str]:
    return ["".join(map(str, row)) for row in segno.make_qr(url, error="m").matrix]


class WallControls(Screen):
    room: Room

    def on_board(self, activity: str) -> None:
        self.room.change_wall(lambda wall: wall.put_up(str(activity)))

    def on_wall(self, showing: Showing) -> None:
        one_of(showing, "showing", get_args(Showing))
        self.room.change_wall(lambda wall: wall.show(showing))

    def on_mark(self, is_marked: bool) -> None:
        is_marked = flag(is_marked, "is_marked")
        self.room.change_wall(lambda wall: setattr(wall.shown, "is_marked", is_marked))
