"""What each run asked and who was sent it. This outlasts the run's screens."""

from collections.abc import Collection, Iterable
from dataclasses import asdict, replace
from typing import Any, NamedTuple

from multiwidgets.activities.classroom.pupils.roster import Roster
from multiwidgets.activities.classroom.sendings.sending import Sending
from multiwidgets.common.checks import float_between
from multiwidgets.learning.register import Column, Register, RunNote
from multiwidgets.screens.patches import as_json
from multiwidgets.screens.screen import Screen

from .notes import from_fields
from .store import Notes, Store


def note_from(fields: Any) -> RunNote:
    """Read a note's JSON. A damaged one raises an error."""
    float_between(fields["sent"], "A time", 10**6, 10**10)
    questions = [from_fields(Column, dict(one)) for one in fields["questions"]]
    return from_fields(RunNote, {**fields, "questions": questions})


def _note_of(screen: Screen, run: str, sent: float, pupils: list[str]) -> RunNote:
    questions = [
        Column(one.id, one.prompt, one.choices, one.solution, one.step, one.is_optional)
        for one in screen.outline()
    ]
    tables = list(screen.settings["tables"]) if screen.settings.get("check") else None
    return RunNote(run, screen.title, sent, pupils, questions, tables)


def homework_note(screen: Screen, run: str, sent: float, pupils: list[str], key: str) -> RunNote:
    """Even practice or a game gets a grid, which shows who has not handed it in."""
    note = replace(_note_of(screen, run, sent, pupils), homework=key)
    if note.questions or note.tables is not None:
        return note
    length = screen.settings.get("questions", 0)
    questions = [Column(f"q{n}", "") for n in range(1, length + 1)]
    return replace(note, questions=questions, is_drill=True)


class Snapshot(NamedTuple):
    """What a register is made from. It is quick to take, and any thread may read it."""

    notes: list[RunNote]
    names: dict[str, str]  # by id
    listed: list[tuple[str, str | None]]  # each pupil's id, and the run that they have
    in_hand: list[str]

    def register(self) -> Register:
        """Name the pupils. One who has been deleted is left out."""
        notes = []
        for note in self.notes:
            ids = [*note.pupils, *(id for id, run in self.listed if run == note.run)]
            names = [self.names[id] for id in dict.fromkeys(ids) if id in self.names]
            notes.append(replace(note, pupils=names))
        return Register([self.names[id] for id, _ in self.listed], notes, self.in_hand)


class RunBook:
    """Its notes have pupils' ids. A method that changes some returns them, to be stored."""

    def __init__(self, store: Store) -> None:
        self.by_id = {note.run: note for note in store.read("run/", note_from).values()}

    def snapshot(self, roster: Roster, in_hand: Iterable[str]) -> Snapshot:
        names = {id: pupil.name for id, pupil in roster.pupils.items()}
        listed = [(pupil.id, pupil.run) for pupil in roster.listed]
        return Snapshot(list(self.by_id.values()), names, listed, list(in_hand))

    def notes_for(self, sending: Sending) -> Notes:
        """Take in a sending that has just gone to some pupils."""
        record = sending.record
        note = _note_of(sending.front.screen, record.run, record.sent, record.pupils)
        return self.notes_with([note])

    def keep(self, store: Store, note: RunNote) -> None:
        """Take in a note and store it at once."""
        store.save(self.notes_with([note]))

    def notes_with(self, notes: Iterable[RunNote]) -> Notes:
        """Take in some notes. A run that is known keeps the pupils that it had."""
        joined = []
        for note in notes:
            known = self.by_id.get(note.run, note)
            joined.append(replace(note, pupils=list(dict.fromkeys([*known.pupils, *note.pupils]))))
        return self._keep(joined)

    def notes_with_newcomers(self, roster: Roster) -> Notes:
        """Take in the pupils who have a run only because they joined the list after it was sent."""
        notes: dict[str, str | None] = {}
        for pupil in roster.listed:
            if (note := self.by_id.get(pupil.run or "")) and pupil.id not in note.pupils:
                notes |= self.notes_with([replace(note, pupils=[pupil.id])])
        return notes

    def notes_with_heir(self, pupil: str, heir: str) -> Notes:
        """Give a pupil's runs to another too, as when two names are merged."""
        own = [note for note in self.by_id.values() if pupil in note.pupils]
        return self.notes_with(replace(note, pupils=[heir]) for note in own)

    def notes_without(self, run: str, pupils: Collection[str]) -> Notes:
        """Take pupils off a run that was sent to them by mistake. With none left it is dropped."""
        if not (note := self.by_id.pop(run, None)):
            return {}
        left = [id for id in note.pupils if id not in pupils]
        return self._keep([replace(note, pupils=left)]) if left else {f"run/{run}": None}

    def _keep(self, notes: Iterable[RunNote]) -> Notes:
        changed = {note.run: note for note in notes}
        self.by_id |= changed
        return {f"run/{run}": as_json(asdict(note)) for run, note in changed.items()}
