"""One screen of a sending, and the pupils who use it."""

import secrets
import time
from collections.abc import Callable, Collection
from dataclasses import dataclass
from typing import Any

from multiwidgets.activities.classroom.pupils.roster import Pupil
from multiwidgets.activities.classroom.storage.answer_log import AnswerLog
from multiwidgets.activities.classroom.storage.notes import to_json
from multiwidgets.activities.classroom.storage.store import LoggedAnswer
from multiwidgets.learning.answer_csv import under_name
from multiwidgets.learning.homework import Town, town_of
from multiwidgets.screens.controller import Controller
from multiwidgets.screens.screen import Screen
from multiwidgets.screens.viewer import Occupant, Viewer

FRONT = "front"  # the id of the group that has the teacher's own screen


@dataclass
class StoredGroup:
    """`seats` has pupils' ids. Its pupils have been unable to act since `held_since`."""

    id: str
    seats: list[str | None]
    state: dict[str, Any]
    held_since: float | None = None


class Group:
    """A seat is None until a pupil takes it, and after its pupil is deleted."""

    def __init__(
        self,
        id: str,
        run: str,
        seats: list[Pupil | None],
        new_screen: Callable[[], Screen],
        log: AnswerLog,
        stored: StoredGroup | None = None,
    ) -> None:
        self.id, self.run, self.seats, self._log = id, run, seats, log
        self.note_name = f"group/{run}/{id}"
        # What was sent to an earlier life of this group has another number, and is dropped.
        self.number = secrets.randbits(31)
        self.is_undone = False  # Its last messages could not be saved, so another has its place.
        self.screen = new_screen()
        self.controller = Controller(self.screen, run=run, history=self._town_of)
        self._held_since = stored.held_since if stored else None
        self._occupants: list[Occupant] = []
        self.seat()
        if stored:
            self.screen.restore(stored.state, log.by_id)
            self._occupants = []
            self.seat()

    @property
    def pupils(self) -> list[Pupil]:
        return list(filter(None, self.seats))

    @property
    def is_shared(self) -> bool:
        return self.id == FRONT or len(self.seats) > 1

    def viewer_of(self, pupil: Pupil, is_led: bool) -> Viewer:
        seat = self.seats.index(pupil) if self.is_shared else None
        return Viewer("pupil", pupil.name, seat, is_led)

    def seat(self, away: Collection[Pupil] = ()) -> bool:
        """Tell the screen who has each seat, and who is away. Return whether that has changed."""
        occupants = [
            Occupant(one.name, one not in away) if one else Occupant() for one in self.seats
        ]
        if occupants == self._occupants:
            return False
        self.screen.seat(occupants)
        self._occupants = occupants
        return True

    def hold(self, is_held: bool) -> bool:
        """Stop the screen's clock, or start it again. Return whether that is a change."""
        since = self._held_since
        if is_held == (since is not None):
            return False
        self._held_since = time.time() if is_held else None
        if since is not None:
            self.screen.after_pause(time.time() - since)
        return True

    def _pupil_called(self, name: str) -> Pupil | None:
        if not self.is_shared:
            return self.seats[0]
        return next((one for one in self.pupils if one.name == name), None)

    def _town_of(self, name: str) -> Town:
        pupil = self._pupil_called(name)
        return self._log.town_of(pupil.id, name) if pupil else town_of(name, [])

    def take_entries(self) -> list[LoggedAnswer]:
        """Return its pupils' new answers. The teacher's own tries are nobody's."""
        return [
            LoggedAnswer(pupil.id, self.run, under_name(answer, pupil.name))
            for answer in self.controller.take_answers()
            if (pupil := self._pupil_called(answer.player))
        ]

    def to_json(self) -> str:
        seats = [pupil.id if pupil else None for pupil in self.seats]
        return to_json(StoredGroup(self.id, seats, dict(self.screen.state()), self._held_since))
