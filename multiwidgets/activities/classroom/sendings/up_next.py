"""What the teacher has queued, which each child gets on finishing what they have."""

import json
import time
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from multiwidgets.activities.classroom.pupils.attendance import Attendance
from multiwidgets.activities.classroom.pupils.roster import Pupil, Roster
from multiwidgets.activities.classroom.storage.notes import from_fields, to_json
from multiwidgets.activities.classroom.storage.store import Store
from multiwidgets.learning.logbook import new_id
from multiwidgets.screens import specs

from .parcel import Parcel, Together, teaching_notes
from .work import ClassWork

ENDING = 20  # seconds for which a child who has finished, and does nothing more, sees their ending
MOST_QUEUED = 5  # activities for one child


@dataclass
class Queued:
    """Those who start it afresh share the `run`. The teacher's own code has no stored `spec`."""

    title: str
    key: str
    together: Together
    leads: dict[str, Any]
    fresh: bool | None
    spec: dict[str, Any] | None = None
    run: str = field(default_factory=new_id)
    notes: list[Any] = field(default_factory=list)


class UpNext:
    """Each pupil's `queued` has runs of the `entries`. `lost` has titles that a restart lost."""

    def __init__(
        self, store: Store, roster: Roster, work: ClassWork, attendance: Attendance
    ) -> None:
        self._store, self._roster, self._work, self._attendance = store, roster, work, attendance
        self.entries: dict[str, tuple[Queued, Parcel]] = {}
        self.lost: list[str] = []
        self._finished_at: dict[Pupil, float] = {}
        stored = store.read("queued/", self._restore)
        for pupil in roster.pupils.values():
            pupil.queued = [run for run in pupil.queued if run in self.entries]
        self.entries = {run: one for run, one in self.entries.items() if self.waiting_for(run)}
        store.save({note: None for note, run in stored.items() if run not in self.entries})

    def _restore(self, fields: Any) -> str:
        queued = from_fields(Queued, fields)
        if queued.spec:
            spec = specs.screen_from(queued.spec).spec()
            parcel = Parcel(spec, queued.key, queued.together, queued.leads, title=queued.title)
            self.entries[queued.run] = queued, parcel._replace(notes=teaching_notes(queued.notes))
        elif self.waiting_for(queued.run):
            self.lost.append(queued.title)
        return queued.run

    def waiting_for(self, run: str) -> list[Pupil]:
        return [pupil for pupil in self._roster.listed if run in pupil.queued]

    def title_for(self, pupil: Pupil) -> str | None:
        return self.entries[pupil.queued[0]][0].title if pupil.queued else None

    def add(self, parcel: Parcel, pupils: list[Pupil], fresh: bool | None) -> None:
        if parcel.together == "class":
            raise ValueError("What the whole class does together cannot be queued: send it now.")
        if any(len(pupil.queued) >= MOST_QUEUED for pupil in pupils):
            raise ValueError(f"The queue is full: the limit is {MOST_QUEUED} for one child.")
        queued = Queued(parcel.title, parcel.key, parcel.together, parcel.leads, fresh)
        queued.notes = list(parcel.notes)
        with suppress(ValueError):
            queued.spec = json.loads(specs.to_json(parcel.spec))
        self._store.save({f"queued/{queued.run}": to_json(queued)})
        self.entries[queued.run] = queued, parcel
        for pupil in pupils:
            pupil.queued = [*pupil.queued, queued.run]

    def is_ready(self, pupil: Pupil) -> bool:
        """Say whether something is queued for a child who has finished, or who has nothing."""
        if not pupil.queued or self._roster.settings.paused:
            return False
        sending, group = self._work.sending_of(pupil), self._work.group_of(pupil)
        if sending and group:
            return group.screen.progress(sending.viewer_of(pupil)).is_done
        return pupil.run is None

    def due(self) -> list[Pupil]:
        """Return those who are here, and have had time to see their ending."""
        now, acted = time.time(), self._attendance.acted
        ready = filter(self.is_ready, self._attendance.here)
        self._finished_at = {pupil: self._finished_at.get(pupil, now) for pupil in ready}
        return [
            pupil
            for pupil, at in self._finished_at.items()
            if pupil.run is None or now - max(at, acted[pupil]) > ENDING
        ]

    def move_on(self, pupil: Pupil) -> None:
        queued, parcel = self.entries[pupil.queued[0]]
        self._work.move_on(pupil, parcel, queued.run, queued.fresh)
        pupil.queued = pupil.queued[1:]
        self._attendance.acted[pupil] = time.time()
