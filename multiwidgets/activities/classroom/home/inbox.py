"""Work that is handed in. Nothing is stored under a name until the class knows whose it is."""

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import NamedTuple
from weakref import WeakKeyDictionary

from multiwidgets.activities.classroom.pupils.class_list import MOST_PUPILS
from multiwidgets.activities.classroom.room import Room
from multiwidgets.activities.classroom.storage import transfer
from multiwidgets.activities.classroom.storage.class_file import ClassFile
from multiwidgets.activities.results.view import Identity, Stranger, Strangers
from multiwidgets.engine.players import is_unnamed
from multiwidgets.learning.answer_csv import MAX_ANSWERS, Answer
from multiwidgets.learning.answers import every_row
from multiwidgets.learning.merging import rows_of, under_names
from multiwidgets.learning.names import likely_name, name_key, usual_spellings
from multiwidgets.learning.reading import answers_in
from multiwidgets.learning.sheets import Sheet
from multiwidgets.screens.text import Phrase, phrase


class _Waiting(NamedTuple):
    """The rows that wait for the teacher's word, and how many answers each name has in them."""

    sheets: list[Sheet]
    counts: Counter[str]


_NOTHING = _Waiting([], Counter())
_waiting = WeakKeyDictionary[Room, _Waiting]()  # It outlasts the tab on which files were dropped.


class ClassInbox:
    """`added` has the answers that the latest drop brought."""

    def __init__(self, room: Room) -> None:
        self._room = room
        self.added: list[Answer] = []

    def take(self, sheets: list[Sheet]) -> tuple[Phrase | None, list[str]]:
        """Store the answers of those on the list, and keep the rest waiting."""
        room, sheets = self._room, [*_waiting.get(self._room, _NOTHING).sheets, *sheets]
        names = {row.player for sheet in sheets for row in sheet.answers}
        known = room.queue.call(self._known_among, names)
        if len(set(map(name_key, names.difference(known)))) > MOST_PUPILS:
            raise ValueError(f"Over {MOST_PUPILS} names in these files are not on the class list.")
        self.added = []
        remarks = self._store(sheets, known)
        rest = (rows_of(sheet, lambda row: row.player not in known) for sheet in sheets)
        left = [sheet for sheet in rest if sheet.answers]
        _waiting[room] = _Waiting(left, _answers_by_name(every_row(answers_in(left)[0])))
        return (self._summary() if known else None), remarks

    def _known_among(self, names: set[str]) -> dict[str, str]:
        """Return what each is called in class. Storing leaves a deleted child out, and says so."""
        roster, known = self._room.roster, {}
        for name in names:
            if (pupil := roster.called(name)) and pupil.place is not None:
                known[name] = pupil.name
            elif roster.deleted_at(name):
                known[name] = name
        return known

    def strangers(self) -> Strangers | None:
        counts, roster = _waiting.get(self._room, _NOTHING).counts, self._room.roster

        def read() -> Strangers:
            pupils = [one.name for one in roster.listed]

            def likely(name: str) -> str | None:
                # To give away a name that has answers here is a merge, which is never the default.
                if pupil := roster.called(name):
                    return None if pupil.place is None else pupil.name
                return likely_name(name, pupils)

            names = [Stranger(name=one, answers=counts[one], likely=likely(one)) for one in counts]
            return Strangers(names=names, pupils=pupils)

        return self._room.queue.call(read) if counts else None

    def identify(self, found: Mapping[str, Identity]) -> tuple[Phrase | None, list[str]]:
        """Store the waiting answers of these names, and let go of the rest."""
        room, sheets = self._room, _waiting.get(self._room, _NOTHING).sheets
        usual = usual_spellings(row.player for sheet in sheets for row in sheet.answers)
        wanted = {name: found[name]["pupil"] for name in usual.values() if name in found}

        def enrol() -> None:
            same = {name: room.roster.find(pupil) for name, pupil in wanted.items() if pupil}
            room.registrar.add_pupils({name: None for name in wanted if name not in same})
            for name, pupil in same.items():
                if not is_unnamed(name):  # The next "Player 1" may be anyone.
                    room.registrar.add_name(pupil, name)

        room.change(enrol)
        names = {name: wanted[one] or one for name, one in usual.items() if one in wanted}
        remarks = self._store(sheets, names)
        _waiting[room] = _NOTHING
        return (self._summary() if names else None), remarks

    def _store(self, sheets: list[Sheet], names: Mapping[str, str]) -> list[str]:
        """Add the rows of these names, each under the name that it is given."""
        own = Sheet(self._room.queue.call(self._room.log.all), {}, is_ours=True, name="the class")
        chosen = [
            under_names(rows_of(one, lambda row: row.player in names), names) for one in sheets
        ]
        if sum(len(sheet.answers) for sheet in [own, *chosen]) > MAX_ANSWERS:
            raise ValueError(f"That is too many answers: the limit is {MAX_ANSWERS:,}.")
        answers, remarks = answers_in([own, *chosen])
        self.added = self.added + transfer.add_file(self._room, ClassFile({}, answers, {}))
        return remarks

    def _summary(self) -> Phrase:
        if not self.added:
            return phrase("files.nothingNew")
        counts = _answers_by_name(self.added)
        return phrase("files.added", n=counts.total(), children=len(counts))


def _answers_by_name(rows: Iterable[Answer]) -> Counter[str]:
    """Count each name's answers, in alphabetical order. A choice in a town is no answer."""
    counts = Counter[str]()
    for row in sorted(rows, key=lambda row: row.player):
        counts[row.player] += row.kind != "choice"
    return counts
