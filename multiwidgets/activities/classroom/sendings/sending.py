"""One run of something that the teacher has sent: its groups, and her own screen of it."""

import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from multiwidgets.activities.classroom.pupils.roster import Pupil
from multiwidgets.activities.classroom.storage.answer_log import AnswerLog
from multiwidgets.learning.logbook import new_id
from multiwidgets.screens.screen import Note, Screen, ScreenStep, Spec
from multiwidgets.screens.specs import picture_json, screen_from
from multiwidgets.screens.text import catalogue
from multiwidgets.screens.viewer import TEACHER, Occupant, Viewer

from .group import FRONT, Group, StoredGroup
from .parcel import Together

SAME_LESSON = 4 * 3600  # seconds without use, after which work is no longer today's


@dataclass
class SendingRecord:
    """What is known of a sending without making its screens."""

    key: str
    together: Together
    leads: dict[str, Any]  # as they were last sent
    run: str = field(default_factory=new_id)
    pupils: list[str] = field(default_factory=list)  # the ids of all to whom it was sent
    is_led: bool = False
    sent: float = field(default_factory=time.time)  # for the first time
    used: float = field(default_factory=time.time)
    is_begun: bool = False
    is_finished: bool = False
    finishers: list[str] = field(default_factory=list)  # the ids of those who have finished

    @property
    def is_recent(self) -> bool:
        return time.time() - self.used < SAME_LESSON


def pictures_on(step: ScreenStep) -> list[str]:
    return [picture_json(picture) for screen in step.screens for picture in screen.pictures()]


class Sending:
    """Every screen is made from the one `spec`. The teacher projects the group at the `front`."""

    def __init__(self, record: SendingRecord, spec: Spec, log: AnswerLog) -> None:
        self.record, self.run, self.spec, self._log = record, record.run, spec, log
        self.notes: Sequence[Note] = ()  # for the teacher
        self._groups: dict[str, Group] = {}
        self._group_of: dict[Pupil, Group] = {}
        self.front = self._add(FRONT, [])
        self.first_pictures = [frozenset(pictures_on(one)) for one in self.front.screen.steps()]
        # In teams, every pupil has a seat on the teacher's own screen.
        self.in_teams = self.front.screen.kind != spec["kind"]

    @property
    def groups(self) -> list[Group]:
        """The pupils' own, without the teacher's."""
        return [group for group in self._groups.values() if group.id != FRONT]

    def has(self, group: Group) -> bool:
        return self._groups.get(group.id) is group

    def group_of(self, pupil: Pupil) -> Group | None:
        return self._group_of.get(pupil)

    def viewer_of(self, pupil: Pupil | None) -> Viewer:
        """Return how a pupil sees their group's screen, or with None how the teacher sees hers."""
        return self._group_of[pupil].viewer_of(pupil, self.record.is_led) if pupil else TEACHER

    def note_finishers(self) -> None:
        done = [group for group in self.groups if group.screen.progress().is_done]
        self.record.finishers = [pupil.id for group in done for pupil in group.pupils]
        self.record.is_finished = bool(done) and len(done) == len(self.groups)

    def _new_screen(self) -> Screen:
        screen = screen_from(self.spec)
        if self.record.leads:
            screen.configure(**self.record.leads)
        return (self.record.together == "class" and screen.for_whole_class()) or screen

    def _add(self, id: str, seats: list[Pupil | None], stored: StoredGroup | None = None) -> Group:
        group = self._groups[id] = Group(id, self.run, seats, self._new_screen, self._log, stored)
        self._group_of = {pupil: one for pupil, one in self._group_of.items() if one.id != id}
        self._group_of |= dict.fromkeys(group.pupils, group)
        if id == FRONT:
            self.front, screen = group, group.screen
            if screen.kind == self.spec["kind"] and screen.most_together == 1:
                # Or the wall would ask who is playing.
                screen.seat([Occupant(catalogue(screen.language, ["pupil"])["title"], True)])
        return group

    def restore(self, stored: StoredGroup, pupils: Mapping[str, Pupil]) -> None:
        """Make a group as it was stored, in the place of any that has its id."""
        seats = [pupils.get(one or "") for one in stored.seats]
        if any(seats) or stored.id == FRONT:  # or the next pupil would be given a stranger's work
            self._add(stored.id, seats, stored)

    def drop(self, group: Group) -> None:
        """Forget a group's work. Its pupils are placed again when the room next settles."""
        self._group_of = {pupil: one for pupil, one in self._group_of.items() if one is not group}
        del self._groups[group.id]
        if group is self.front:
            self._add(FRONT, [])

    def place(self, pupils: list[Pupil]) -> set[Group]:
        """Seat pupils in teams, in games with a seat to spare, or in new groups. Return those."""
        waiting, size = [pupil for pupil in pupils if not self._join(pupil)], self._size
        self.seat_together([waiting[n : n + size] for n in range(0, len(waiting), size)])
        return {self._group_of[pupil] for pupil in pupils}

    def seat_together(self, groups: list[list[Pupil]]) -> list[Group]:
        """Give each of these groups a new screen. A bot has any seat that is left."""
        made = [self._add(new_id(), [*one, *[None] * (self._size - len(one))]) for one in groups]
        for group in made:
            self._follow(group)
        return made

    @property
    def _size(self) -> int:
        return self.record.together if isinstance(self.record.together, int) else 1

    def _join(self, pupil: Pupil) -> bool:
        spare = (one for one in self.groups if None in one.seats)
        if self.in_teams:
            group = self.front
            group.seats.append(pupil)
        elif unfinished := next((one for one in spare if not one.screen.progress().is_done), None):
            group = unfinished
            group.seats[group.seats.index(None)] = pupil
        else:
            return False
        self._group_of[pupil] = group
        group.seat()
        return True

    def lead(self) -> list[Group]:
        """Bring the pupils' screens to where the teacher's is. Return the groups that moved."""
        return [group for group in self.groups if self._follow(group)]

    def _follow(self, group: Group) -> bool:
        return self.record.is_led and group.screen.follow(self.front.screen)
