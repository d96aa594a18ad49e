"""What a class is working on, and keeping it on the disk."""

import time
from collections.abc import Collection, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from multiwidgets.activities.classroom.pupils.roster import Pupil, Roster
from multiwidgets.activities.classroom.storage.answer_log import AnswerLog
from multiwidgets.activities.classroom.storage.notes import from_fields, to_json
from multiwidgets.activities.classroom.storage.runs import RunBook
from multiwidgets.activities.classroom.storage.store import LoggedAnswer, Notes, Store
from multiwidgets.screens import specs
from multiwidgets.screens.patches import as_json
from multiwidgets.screens.screen import Spec

from .group import Group, StoredGroup
from .parcel import Parcel, teaching_notes
from .sending import Sending, SendingRecord

KEPT_FOR = 14 * 24 * 3600  # seconds for which work that nobody has can still be gone on with
_USED_EVERY = 60  # seconds between two notes that a sending is in use

_stored_group = partial(from_fields, StoredGroup)


def _wording_of(spec: Spec) -> object:
    """Return what the teacher may change without making it another activity."""
    return spec["settings"]["language"], specs.help_in(spec)


class Snapshot(NamedTuple):
    """Copies of all the `records`, and the `specs` of the sendings that were open, by run."""

    records: dict[str, SendingRecord]
    specs: dict[str, Spec]


class ClassWork:
    """`records` has every stored sending, and `sendings` those that somebody has now."""

    def __init__(self, store: Store, roster: Roster, log: AnswerLog) -> None:
        self._store, self._roster, self._log = store, roster, log
        found = store.read("sending/", partial(from_fields, SendingRecord)).values()
        self.records = {record.run: record for record in found}
        self.sendings: dict[str, Sending] = {}
        self.runs = RunBook(store)
        self._unsaved: dict[Group, list[LoggedAnswer]] = {}
        self._due: dict[Group, str] = {}  # the states that replies are waiting for
        for record in sorted(found, key=lambda record: record.used):
            if record.run in roster.runs_in_use():
                # One that holds the teacher's own code has no spec until its cell is run again.
                store.read(f"spec/{record.run}", partial(self._make, record))
            elif time.time() - record.used > KEPT_FOR:
                self._delete(record.run)
        for sending in self.sendings.values():
            self._restore_groups(sending)

    def _make(self, record: SendingRecord, spec: Spec) -> Sending:
        sending = self.sendings[record.run] = Sending(record, spec, self._log)
        name = f"notes/{record.run}"
        sending.notes = self._store.read(name, teaching_notes).get(name, ())
        return sending

    def _restore_groups(self, sending: Sending, only: str = "") -> None:
        def restore(fields: Any) -> None:
            sending.restore(_stored_group(fields), self._roster.pupils)

        self._store.read(f"group/{sending.run}/{only}", restore)
        sending.lead()

    def _delete(self, run: str) -> None:
        names = [
            f"sending/{run}",
            f"spec/{run}",
            f"notes/{run}",
            *self._store.read(f"group/{run}/", _stored_group),
        ]
        self._store.save(dict.fromkeys(names))
        del self.records[run]

    def sending_of(self, pupil: Pupil) -> Sending | None:
        return self.sendings.get(pupil.run or "")

    def group_of(self, pupil: Pupil) -> Group | None:
        return sending.group_of(pupil) if (sending := self.sending_of(pupil)) else None

    # Sending.

    def earlier(self, key: str) -> list[SendingRecord]:
        """Return the runs of the same work, the newest first."""
        for sending in self.sendings.values():
            sending.note_finishers()
        alike = [record for record in self.records.values() if record.key == key]
        return sorted(alike, key=lambda record: -record.sent)

    def send(self, parcel: Parcel, pupils: Collection[Pupil], fresh: bool | None) -> str:
        """Give pupils a run of some work, and return the newest run.

        Each goes on with the last run that they were sent. If `fresh` is None, it must be recent.
        """
        earlier = [] if fresh else self.earlier(parcel.key)
        earlier = [record for record in earlier if record.is_recent or fresh is False]
        newest = earlier[0] if earlier else SendingRecord(parcel.key, parcel.together, parcel.leads)
        runs = {
            pupil: next((one.run for one in earlier if pupil.id in one.pupils), newest.run)
            for pupil in pupils
        }
        for record in [*(one for one in earlier[1:] if one.run in runs.values()), newest]:
            ids = [pupil.id for pupil, run in runs.items() if run == record.run]
            record.pupils = list(dict.fromkeys([*record.pupils, *ids]))
            self._open(record, parcel)
        for pupil, run in runs.items():
            pupil.run = run
        return newest.run

    def move_on(self, pupil: Pupil, parcel: Parcel, run: str, fresh: bool | None) -> None:
        """Give a pupil queued work: their own unfinished run of it, or else this `run`."""
        last = next((one for one in self.earlier(parcel.key) if pupil.id in one.pupils), None)
        record = self.records.get(run) or SendingRecord(
            parcel.key, parcel.together, parcel.leads, run
        )
        if last and not fresh and pupil.id not in last.finishers:
            record = last if last.is_recent or fresh is False else record
        record.pupils = list(dict.fromkeys([*record.pupils, pupil.id]))
        self._open(record, parcel)
        pupil.run = record.run

    def _open(self, record: SendingRecord, parcel: Parcel) -> None:
        self.save_unsaved()
        sending, spec, run = self.sendings.pop(record.run, None), parcel.spec, record.run
        notes: dict[str, str | None] = {f"spec/{run}": None}
        with suppress(ValueError):  # The teacher's own code is never stored, and is taken anew.
            notes[f"spec/{run}"] = specs.to_json(spec)
            stored = sending.spec if sending else self._stored_spec(run)
            if stored and _wording_of(stored) == _wording_of(spec):
                spec, notes = stored, {}  # It has the deal that the class was given.
        if sending and sending.spec is spec:
            self.sendings[run] = sending
        else:
            self._restore_groups(sending := self._make(record, spec))
        if as_json(parcel.leads) != as_json(record.leads):
            sending.front.screen.configure(**parcel.leads)
        record.together, record.leads, record.used = parcel.together, parcel.leads, time.time()
        self.records[run], sending.notes = record, parcel.notes
        notes[f"notes/{run}"] = as_json(parcel.notes) if parcel.notes else None
        self.lead(sending, parcel.together == "class")
        self._store.save({**notes, **self._records(), **self.runs.notes_for(sending)})

    def _stored_spec(self, run: str) -> Spec | None:
        def checked(spec: Spec) -> Spec:
            specs.screen_from(spec)
            return spec

        return self._store.read(f"spec/{run}", checked).get(f"spec/{run}")

    def lead(self, sending: Sending, is_led: bool) -> None:
        sending.record.is_led = is_led and bool(sending.front.screen.leads)
        for group in sending.front, *sending.lead():
            self.save_soon(group)

    def close_unused(self) -> None:
        """Let go of the screens that nobody has. Their work stays on the disk."""
        in_use = self._roster.runs_in_use()
        if unused := [sending for run, sending in self.sendings.items() if run not in in_use]:
            for sending in unused:
                sending.note_finishers()
            self.save_unsaved()
            for sending in unused:
                del self.sendings[sending.run]

    # Undoing a sending.

    def snapshot(self) -> Snapshot:
        records = {run: replace(record) for run, record in self.records.items()}
        return Snapshot(records, {run: sending.spec for run, sending in self.sendings.items()})

    def go_back(self, before: Snapshot, left: Mapping[Pupil, str | None]) -> None:
        """Open again the work that pupils have, and take them off the runs that they `left`."""
        self.save_unsaved()
        for run in self._roster.runs_in_use().intersection(before.specs).difference(self.sendings):
            self._restore_groups(self._make(self.records[str(run)], before.specs[str(run)]))
        for run, sending in list(self.sendings.items()):
            if pupils := [pupil for pupil, one in left.items() if one == run]:
                self._unsend(sending, pupils, before.records.get(run))

    def _unsend(self, sending: Sending, pupils: list[Pupil], before: SendingRecord | None) -> None:
        """Whoever had the run before, or has answered in it since, keeps their work there."""
        record, run, had = sending.record, sending.run, before.pupils if before else []
        leavers = [one.id for one in pupils if one.run != run and one.id not in had]
        gone = {id for id in leavers if not self._log.given_in(run, id)}
        record.pupils = [id for id in record.pupils if id not in gone]
        if before and record.together != before.together:
            record.together = before.together
            self.lead(sending, before.is_led)
        empty = [one for one in sending.groups if gone >= {pupil.id for pupil in one.pupils}]
        for group in empty:
            self._unsaved.pop(group, None)
            sending.drop(group)
        self.save_unsaved(
            {one.note_name: None for one in empty} | {**self.runs.notes_without(run, gone)}
        )
        if not record.pupils and run not in self._roster.runs_in_use():
            del self.sendings[run]
            self._delete(run)

    # Saving.

    def save_soon(self, group: Group) -> None:
        """Have a group saved within a second."""
        self._unsaved.setdefault(group, []).extend(group.take_entries())

    def save_unsaved(self, notes: Notes | None = None) -> None:
        """Commit all that is waiting, and any other `notes` with it."""
        runs = self.runs.notes_with_newcomers(self._roster)
        states = {group: group.to_json() for group in self._unsaved}
        self._save(states, {**self._records(), **runs, **(notes or {})})

    def save_after_message(self, group: Group, is_minor: bool) -> None:
        """Have what a message did saved by the next `commit`."""
        self.save_soon(group)
        if not is_minor or self._unsaved[group]:  # A drag sends dozens a second.
            self._due[group] = group.to_json()

    def is_due(self, group: Group) -> bool:
        return group in self._due

    def commit(self) -> None:
        """Save what messages have done. If that raises OSError, none of them has happened."""
        due, self._due = self._due, {}
        try:
            if due:
                self._save(due, {})
        except OSError:
            for group in due:
                group.is_undone = True
                del self._unsaved[group]
                self.sendings[group.run].drop(group)
            for group in due:
                self._restore_groups(self.sendings[group.run], only=group.id)
            raise

    @staticmethod
    def note_use(sending: Sending) -> None:
        sending.record.is_begun = True
        if time.time() - sending.record.used > _USED_EVERY:
            sending.record.used = time.time()

    def _records(self) -> dict[str, str | None]:
        return {f"sending/{run}": to_json(one.record) for run, one in self.sendings.items()}

    def _save(self, states: Mapping[Group, str], notes: Notes) -> None:
        named = {group.note_name: state for group, state in states.items()}
        entries = [entry for group in states for entry in self._unsaved[group]]
        self._log.add(self._store.save({**notes, **named}, entries))
        for group in states:
            del self._unsaved[group]
            self._due.pop(group, None)

    # A pupil who is merged or deleted.

    def stored_groups_of(self, pupil: Pupil) -> dict[str, StoredGroup]:
        self.save_unsaved()
        groups = self._store.read("group/", _stored_group)
        return {note: group for note, group in groups.items() if pupil.id in group.seats}

    def remake_screens_of(self, pupil: Pupil) -> None:
        for sending in self.sendings.values():
            if group := sending.group_of(pupil):
                sending.drop(group)
                self._restore_groups(sending, only=group.id)
