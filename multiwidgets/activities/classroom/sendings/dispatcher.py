"""Giving work to sets of children, now or next, and taking the last such press back."""

import time
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, NamedTuple

from multiwidgets.activities.classroom.pupils.attendance import Attendance
from multiwidgets.activities.classroom.pupils.partners import Partners, groups_of
from multiwidgets.activities.classroom.pupils.roster import Pupil, Roster
from multiwidgets.activities.classroom.storage.answer_log import AnswerLog
from multiwidgets.common.checks import short_repr
from multiwidgets.learning.names import name_key, tidied
from multiwidgets.screens.text import Phrase, phrase

from .parcel import Parcel
from .up_next import UpNext
from .work import ClassWork, Snapshot

UNDO_FOR = 120  # seconds
SORTING_FOR = 30 * 60  # seconds, after which a child who was sent something is "else" again
MOST_GROUPS, LONGEST_GROUP_NAME = 12, 24

_WORK = ("run", "queued", "sorted_at")  # the fields of a pupil that a sending changes

Names = Iterable[str] | None  # None is everyone


class Undo(NamedTuple):
    """What was `done`, and how some `pupils`, the class's own `run` and the `work` were before."""

    done: list[Phrase]
    at: float
    pupils: dict[Pupil, dict[str, Any]]
    run: str | None
    work: Snapshot


class Dispatcher:
    """It lives on the room's queue."""

    def __init__(
        self,
        roster: Roster,
        work: ClassWork,
        log: AnswerLog,
        attendance: Attendance,
        up_next: UpNext,
    ) -> None:
        self._roster, self._work, self._log = roster, work, log
        self._attendance, self._up_next = attendance, up_next
        self._undo: Undo | None = None

    def _pupils(self, names: Names) -> list[Pupil]:
        """Return those pupils in the list's order."""
        wanted = None if names is None else set(map(self._roster.find, names))
        return [pupil for pupil in self._roster.listed if wanted is None or pupil in wanted]

    # Now.

    def send(
        self, parcel: Parcel | None, names: Names, fresh: bool | None, partners: Partners | None
    ) -> None:
        """Send work, or with None take screens back. New `partners` start a new game."""
        pupils = self._pupils(names)
        groups = self._groups(parcel, pupils, partners) if parcel and partners else []
        done = [phrase("class.did.send", n=len(pupils)) if parcel else phrase("class.did.clear")]
        with self._undoable(done, pupils, _WORK):
            had = {pupil: pupil.run for pupil in pupils}
            run = self._work.send(parcel, pupils, bool(groups) or fresh) if parcel else None
            if run and groups:
                for group in self._work.sendings[run].seat_together(groups):
                    self._work.save_soon(group)
            if names is None:
                self._roster.settings.run = run
            self._note_sorting(pupils)
            for pupil in pupils:
                pupil.run = pupil.run if parcel else None
                self._attendance.acted[pupil] = time.time()
                if pupil.queued and (pupil.run != had[pupil] or not parcel):
                    pupil.queued = []  # It was to follow what they had.
                    done[1:] = [phrase("class.did.unqueue")]

    def _groups(self, parcel: Parcel, pupils: list[Pupil], partners: Partners) -> list[list[Pupil]]:
        """Absent children are left out, unless the class has yet to arrive."""
        if not isinstance(parcel.together, int):
            raise ValueError("Partners are for a game that is played in pairs or groups.")
        if partners.pairs is not None:
            self._keep_pairs(pupils, partners.pairs)
        present = [one for one in pupils if one in self._attendance.here or one.holder]
        return groups_of(present or pupils, partners, parcel.together, parcel.most, self._log)

    def _keep_pairs(self, pupils: list[Pupil], pairs: Sequence[Sequence[str]]) -> None:
        found = [self._pupils(pair) for pair in pairs]
        paired = [pupil for pair in found for pupil in pair]
        if any(len(pair) != 2 for pair in found) or len(set(paired)) < len(paired):
            raise ValueError("A pair is two children, and no child is in two pairs.")
        ids = {pupil.id for pupil in pupils}
        for pupil in pupils:
            pupil.partner = None if pupil.partner in ids else pupil.partner
        for one, other in found:
            one.partner, other.partner = other.id, one.id

    def _note_sorting(self, pupils: list[Pupil]) -> None:
        """Once everyone has been given something, the next set begins a new sorting."""
        if not self.everyone_else():
            for pupil in self._roster.listed:
                pupil.sorted_at = 0
        for pupil in pupils:
            pupil.sorted_at = time.time()

    def everyone_else(self) -> list[Pupil]:
        """Return those who have been sent nothing since the teacher began sorting the class."""
        everyone = self._roster.listed
        rest = [pupil for pupil in everyone if time.time() - pupil.sorted_at > SORTING_FOR]
        return rest if len(rest) < len(everyone) else []

    # Next.

    def queue(self, parcel: Parcel, names: Names, fresh: bool | None) -> None:
        pupils = self._pupils(names)
        done = phrase("class.did.queue", n=len(pupils))
        with self._undoable([done], pupils, _WORK):
            self._up_next.add(parcel, pupils, fresh)

    def cancel(self, run: str) -> None:
        if pupils := self._up_next.waiting_for(run):
            with self._undoable([phrase("class.did.unqueue")], pupils, _WORK):
                for pupil in pupils:
                    pupil.queued = [one for one in pupil.queued if one != run]

    def hurry(self, run: str) -> None:
        """Give something queued to all who wait for it, skipping whatever came before it."""
        if pupils := self._up_next.waiting_for(run):
            with self._undoable([phrase("class.did.send", n=len(pupils))], pupils, _WORK):
                for pupil in pupils:
                    pupil.queued = pupil.queued[pupil.queued.index(run) :]
                    self._up_next.move_on(pupil)
                if all(one.run == pupils[0].run for one in self._roster.listed):
                    self._roster.settings.run = pupils[0].run  # It now goes on the board.

    # Saved groups.

    def saved_groups(self) -> dict[str, list[Pupil]]:
        listed = self._roster.listed
        titles = sorted({title for pupil in listed for title in pupil.groups}, key=name_key)
        return {title: [pupil for pupil in listed if title in pupil.groups] for title in titles}

    def save_group(self, title: str, names: Iterable[str]) -> None:
        """Make these the group of that name. With no names, the group is deleted."""
        title, members = tidied(title), self._pupils(names)
        if not name_key(title) or len(title) > LONGEST_GROUP_NAME:
            raise ValueError(
                f"A group's name has 1 to {LONGEST_GROUP_NAME} letters, unlike {short_repr(title)}."
            )
        key, everyone = name_key(title), list(self._roster.pupils.values())
        if members and len({key, *map(name_key, self.saved_groups())}) > MOST_GROUPS:
            raise ValueError(f"The limit is {MOST_GROUPS} groups: delete one first.")
        done = phrase("class.did.save" if members else "class.did.delete")
        with self._undoable([done], everyone, ["groups"]):
            for pupil in everyone:
                others = [one for one in pupil.groups if name_key(one) != key]
                pupil.groups = [*others, title] if pupil in members else others

    # Undoing.

    @contextmanager
    def _undoable(
        self, done: list[Phrase], pupils: list[Pupil], fields: Sequence[str]
    ) -> Iterator[None]:
        before = {pupil: {name: getattr(pupil, name) for name in fields} for pupil in pupils}
        undo = Undo(done, time.time(), before, self._roster.settings.run, self._work.snapshot())
        yield
        self._undo = undo

    @property
    def undoable(self) -> list[Phrase]:
        """What the teacher has just done, while it can be undone."""
        return self._undo.done if self._undo and time.time() - self._undo.at < UNDO_FOR else []

    def forget_undo(self) -> None:
        self._undo = None

    def undo(self) -> None:
        undo, self._undo = self._undo, None
        if not undo:
            return
        left = {pupil: pupil.run for pupil, fields in undo.pupils.items() if "run" in fields}
        for pupil, fields in undo.pupils.items():
            vars(pupil).update(fields)
        self._attendance.acted |= dict.fromkeys(left, time.time())
        self._roster.settings.run = undo.run
        self._work.go_back(undo.work, left)
