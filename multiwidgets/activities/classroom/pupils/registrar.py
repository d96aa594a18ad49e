"""Changing who is in the class: the list, a new name, two names made one, and a deletion.

The store is changed first, in one transaction, and then the screens are made again from it.
"""

from collections.abc import Callable, Mapping
from dataclasses import replace

from multiwidgets.activities.classroom.sendings.group import FRONT, StoredGroup
from multiwidgets.activities.classroom.sendings.work import ClassWork
from multiwidgets.activities.classroom.storage.answer_log import AnswerLog
from multiwidgets.activities.classroom.storage.notes import renamed, to_json
from multiwidgets.activities.classroom.storage.store import Store
from multiwidgets.common.checks import short_repr
from multiwidgets.engine.players import unnamed
from multiwidgets.learning.names import name_key

from .class_list import checked_names
from .roster import Pupil, Roster


class Registrar:
    """It lives on the room's queue, and calls `on_leaving` when a child may have left the list."""

    def __init__(
        self,
        store: Store,
        roster: Roster,
        work: ClassWork,
        log: AnswerLog,
        on_leaving: Callable[[], None],
    ) -> None:
        self._store, self._roster, self._work, self._log = store, roster, work, log
        self._on_leaving = on_leaving

    def _known(self, name: str) -> Pupil:
        return self._roster.called(name) or self._roster.find(name)

    def present_names(self) -> dict[str, str]:
        """Return, by the key of each name that a child once had, what they are called now."""
        former = [name for pupil in self._roster.pupils.values() for name in pupil.other_names]
        return {name_key(name): self._known(name).name for name in former}

    # The list.

    def take_list(self, names: list[str]) -> None:
        """Make these the class list. A name in other capitals is the same child's.

        So is a name that they once had, unless the list has them under another too.
        """
        roster, keys = self._roster, set(map(name_key, names))
        for name in names:
            if not (pupil := roster.called(name)) or pupil.name == name:
                continue
            if name_key(pupil.name) in keys - {name_key(name)}:
                roster.release(name)
            else:
                self._rename(pupil, name)
        roster.take_list(names)
        self._on_leaving()
        for pupil in roster.unlisted:
            if not self._log.of(pupil.id):  # Nothing would show the teacher that they are stored.
                self._forget(pupil)

    def add_pupils(self, pictures: Mapping[str, int | None]) -> None:
        """Put names that the list lacks at its end, with the pictures that they had."""
        roster, new = self._roster, {}
        for name, picture in pictures.items():
            if not (pupil := roster.called(name)) or pupil.place is None:
                new[pupil.name if pupil else name] = picture
        roster.take_list(checked_names([*(pupil.name for pupil in roster.listed), *new]))
        for name, picture in new.items():
            if picture is not None:
                roster.find(name).picture = picture

    # One child.

    def rename(self, old: str, new: str) -> None:
        pupil, (name,) = self._known(old), checked_names([new])
        if (other := self._roster.called(name)) and other is not pupil:
            if name_key(other.name) == name_key(name):
                raise ValueError(
                    f"{short_repr(other.name)} is taken: add an initial, or merge the two names."
                )
            self._roster.release(name)
        self._rename(pupil, name)

    def _rename(self, pupil: Pupil, name: str) -> None:
        changed = replace(pupil, name=name, other_names=_other_names(name, pupil))
        notes: dict[str, str | None] = {f"pupil/{pupil.id}": to_json(changed)}
        for note, group in self._work.stored_groups_of(pupil).items():
            notes[note] = _given_to(changed, group, pupil)
        self._store.rename(pupil.id, name, notes)
        self._roster.update(pupil, changed)
        self._log.rename(pupil.id, name)
        self._work.remake_screens_of(pupil)

    def add_name(self, pupil: Pupil, name: str) -> None:
        """Take another name for this pupil's from now on, with any answers that it has here."""
        if (other := self._roster.called(name)) is None:
            self._roster.update(pupil, replace(pupil, other_names=[*pupil.other_names, name]))
        elif other is not pupil:
            self.merge(name, pupil.name)

    def merge(self, name: str, into: str) -> None:
        """Give one name's answers and work to another. Where both have work, that one's stays."""
        gone, kept, work = self._known(name), self._known(into), self._work
        if gone is kept:
            raise ValueError(f"{short_repr(kept.name)} is one child: choose another name to merge.")
        changed = _merged(gone, kept)
        notes = {f"pupil/{gone.id}": None, f"pupil/{kept.id}": to_json(changed)}
        own_runs = {note.rpartition("/")[0] for note in work.stored_groups_of(kept)}
        for note, group in work.stored_groups_of(gone).items():
            is_spare = note.rpartition("/")[0] in own_runs
            notes[note] = _without(gone, group) if is_spare else _given_to(kept, group, gone)
        sent_to = {
            run: list(dict.fromkeys(kept.id if id == gone.id else id for id in record.pupils))
            for run, record in work.records.items()
            if gone.id in record.pupils
        }
        for run, ids in sent_to.items():
            notes[f"sending/{run}"] = to_json(replace(work.records[run], pupils=ids))
        notes |= work.runs.notes_with_heir(gone.id, kept.id)
        self._store.rename(gone.id, kept.name, notes, into=kept.id)
        for run, ids in sent_to.items():
            work.records[run].pupils = ids
        self._roster.remove(gone)
        self._roster.update(kept, changed)
        self._log.merge(gone.id, kept.id, kept.name)
        work.remake_screens_of(gone)
        self._on_leaving()

    def erase(self, name: str) -> None:
        """Wipe everything about one child, who may have left the list, from the folder."""
        pupil = self._known(name)
        self._forget(pupil)
        for one in pupil.name, *pupil.other_names:
            self._roster.mark_deleted(one)
        self._on_leaving()
        self._store.wipe()

    def _forget(self, pupil: Pupil) -> None:
        groups = self._work.stored_groups_of(pupil)
        notes = {note: _without(pupil, group) for note, group in groups.items()}
        names = [pupil.name, *pupil.other_names]
        self._store.erase(pupil.id, names, {**notes, f"pupil/{pupil.id}": None})
        self._roster.remove(pupil)
        self._log.erase(pupil.id)
        self._work.remake_screens_of(pupil)


def _other_names(name: str, *pupils: Pupil) -> list[str]:
    had = {name_key(one): one for pupil in pupils for one in [*pupil.other_names, pupil.name]}
    return [one for key, one in had.items() if key != name_key(name)]


def _merged(gone: Pupil, kept: Pupil) -> Pupil:
    """Return a copy of the one who is `kept`, with whatever only the other had."""
    working = kept if kept.run or not gone.run else gone
    listed = gone if kept.place is None else kept
    return replace(
        kept,
        place=listed.place,
        picture=listed.picture,
        run=working.run,
        queued=working.queued,
        groups=list(dict.fromkeys([*kept.groups, *gone.groups])),
        other_names=_other_names(kept.name, kept, gone),
    )


def _given_to(heir: Pupil, group: StoredGroup, pupil: Pupil) -> str:
    """Return the note of a group in which another name has the pupil's seat."""
    group.seats[group.seats.index(pupil.id)] = heir.id
    group.state = renamed(group.state, {pupil.name: heir.name})
    return to_json(group)


def _without(pupil: Pupil, group: StoredGroup) -> str | None:
    """Return the note of a group without the pupil. A partner's game stays."""
    seat = group.seats.index(pupil.id)
    group.seats[seat] = None
    if not pupil.name.isdecimal():  # A number names nobody, and a seed may be the same.
        group.state = renamed(group.state, {pupil.name: unnamed(100 + seat)})
    return to_json(group) if any(group.seats) or group.id == FRONT else None
