"""What the teacher sees of each pupil at a glance."""

import time
from collections.abc import Sequence
from itertools import islice

from multiwidgets.activities.classroom.pupils.roster import Pupil
from multiwidgets.activities.classroom.room import Room
from multiwidgets.activities.classroom.view import InHand, PupilState, Tile
from multiwidgets.activities.lesson.screen import LessonScreen
from multiwidgets.learning.answer_csv import Answer
from multiwidgets.screens.screen import Asked, Screen, ScreenProgress

IDLE = 90  # seconds with nothing done
STUCK = 3  # wrong tries in a row
_MARKS, _ASKED = 6, 4  # as many tries and questions as a tile has room for


def tile_of(room: Room, pupil: Pupil) -> Tile:
    sending, group = room.work.sending_of(pupil), room.work.group_of(pupil)
    progress, marks, mates, outcomes = ScreenProgress(is_due=False), [], [], []
    if sending and group:
        given = room.log.given_in(sending.run, pupil.id)
        with room.reporting_errors("A pupil's tile"):
            progress = group.screen.progress(sending.viewer_of(pupil))
            is_secret = progress.are_marks_secret
            outcomes = [_outcome(one, given, is_secret) for one in _in_hand(group.screen)]
        if not progress.are_marks_secret:
            latest = reversed(given)
            marks = [*islice((one.correct for one in latest if one.correct is not None), _MARKS)]
        if not sending.in_teams:
            mates = [one.name for one in group.pupils if one is not pupil]
    return Tile(
        name=pupil.name,
        picture=pupil.picture,
        state=_state_of(room, pupil, progress, is_stuck=marks[:STUCK] == [False] * STUCK),
        activity=sending.run if sending else None,
        where=progress.where,
        marks=marks[::-1],
        outcomes=outcomes,
        mates=mates,
    )


def _in_hand(screen: Screen) -> list[Asked]:
    if isinstance(screen, LessonScreen):
        return [asked for n in screen.parts_shown() for asked in screen.parts[n].outline()][:_ASKED]
    return [asked] if (asked := screen.asked()) else []


def _outcome(asked: Asked, given: Sequence[Answer], is_secret: bool) -> InHand:
    """A puzzle goes by its own tries, and not by the products that were asked on the way."""
    tries = (one for one in given if one.question == asked.id)
    marks = [one.correct for one in tries if "question" in (one.kind, one.game)]
    if not marks:
        return "open"
    if is_secret or not (marked := [one for one in marks if one is not None]):
        return "answered"
    return "wrong" if not marked[-1] else "second" if False in marked else "right"


def _state_of(room: Room, pupil: Pupil, progress: ScreenProgress, is_stuck: bool) -> PupilState:
    if pupil not in room.attendance.here:
        return "away" if pupil.holder else "absent"
    if progress.is_done or is_stuck:
        return "done" if progress.is_done else "stuck"
    is_due = progress.is_due and not room.roster.settings.paused
    return "idle" if is_due and time.time() - room.attendance.acted[pupil] > IDLE else "here"
