"""Taking a class out of its room as a file, and adding files to it.

The slow work is done on the caller's thread, and the room's queue gets it in small pieces.
"""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import replace

from multiwidgets.activities.classroom.pupils.roster import Pupil, Roster
from multiwidgets.activities.classroom.room import Room
from multiwidgets.learning.answer_csv import Answer, under_name, unique_id
from multiwidgets.learning.answers import Answers, every_row, register_of, with_register
from multiwidgets.learning.dates import moment_of
from multiwidgets.learning.names import name_key
from multiwidgets.learning.register import RunNote

from .answer_log import summary_of
from .class_file import ClassFile, Ties
from .runs import Snapshot

_AT_ONCE = 200  # answers in one turn of the queue
_COLUMNS = Answer._fields.index("id") + 1  # that even the oldest files have


def file_of(room: Room) -> ClassFile:
    def read() -> tuple[ClassFile, list[Answer], Snapshot]:
        roster, settings = room.roster, room.roster.settings
        file = ClassFile(
            pupils={pupil.name: pupil.picture for pupil in roster.listed},
            answers=Answers(),
            deleted=dict(settings.deleted),
            ties={pupil.name: _ties_of(pupil, roster) for pupil in roster.pupils.values()},
            language=settings.language,
            homework_folder=settings.homework_folder,
        )
        return file, room.log.all(), room.work.runs.snapshot(roster, room.work.sendings)

    file, rows, snapshot = room.queue.call(read)
    return file._replace(answers=with_register(rows, snapshot.register()))


def _ties_of(pupil: Pupil, roster: Roster) -> Ties:
    partner = roster.pupils.get(pupil.partner or "")
    return Ties(pupil.groups, partner.name if partner else None, pupil.other_names)


def add_file(room: Room, file: ClassFile) -> list[Answer]:
    """Add the pupils, answers and runs that the class lacks, and return those answers.

    Deleted children are left out.
    """
    own = file_of(room)
    folder = own.homework_folder or file.homework_folder
    room.update(deleted=file.deleted | own.deleted, homework_folder=folder)
    answers = _not_yet_in(
        every_row(own.answers), _under_present_names(room, every_row(file.answers))
    )
    names = {*file.pupils, *(answer.player for answer in answers)}
    deleted = room.queue.call(
        lambda: {name: at for name in names if (at := room.roster.deleted_at(name))}
    )
    # A name that has been typed on the list again may be a new child's, whose answers are newer.
    listed = set(map(name_key, own.pupils))
    gone = {name for name in deleted if name_key(name) not in listed}
    left_out, kept = set(gone), []
    for answer in answers:
        name = answer.player
        if name in gone or (name in deleted and _is_before(answer, deleted[name])):
            left_out.add(name)
        else:
            kept.append(answer)
    room.add_pupils({name: picture for name, picture in file.pupils.items() if name not in gone})
    _store(room, kept)
    for note in register_of(file.answers).notes:
        room.queue.call(_add_run, room, note, deleted)
    room.change(lambda: _add_ties(room.roster, file.ties, own.ties))
    if left_out:
        room.news.report("deleted", n=len(set(map(name_key, left_out))))
    return kept


def _store(room: Room, answers: list[Answer]) -> None:
    """Store answers, and then work out each of their pupils' towns once."""
    pupils: set[str] = set()
    try:
        for start in range(0, len(answers), _AT_ONCE):
            pupils.update(room.add_answers(answers[start : start + _AT_ONCE]))
    finally:  # Those stored before a disk filled up count too.
        for pupil in pupils:
            past = room.queue.call(room.log.past_of, pupil)
            room.queue.call(room.log.take_summary, past, summary_of(past))


def _under_present_names(room: Room, answers: Sequence[Answer]) -> list[Answer]:
    """Return a file's answers as they would be stored, so that those in the class are known."""
    names = room.queue.call(room.registrar.present_names)
    now = {name: names.get(name_key(name), name) for name in {one.player for one in answers}}
    return [under_name(one, now[one.player]) for one in answers]


def _add_ties(roster: Roster, ties: Mapping[str, Ties], known: Collection[str]) -> None:
    """Only newcomers get theirs, so that an old file undoes nothing that the teacher has done."""
    for name, own in ties.items():
        if (pupil := roster.called(name)) and pupil.name not in known:
            pupil.groups = own.groups
            pupil.partner = partner.id if (partner := roster.called(own.partner)) else None
            free = [one for one in own.other_names if not roster.called(one)]
            roster.update(pupil, replace(pupil, other_names=free))


def _add_run(room: Room, note: RunNote, deleted: Mapping[str, float]) -> None:
    names = (name for name in note.pupils if deleted.get(name, 0) < note.sent)
    ids = [pupil.id for pupil in map(room.roster.called, names) if pupil]
    known = room.work.runs.by_id.get(note.run, note)
    room.work.runs.keep(room.store, replace(known, pupils=ids))


def _is_before(answer: Answer, seconds: float) -> bool:
    moment = moment_of(answer.time)
    return moment is not None and moment.timestamp() <= seconds


def _not_yet_in(known: Sequence[Answer], answers: Iterable[Answer]) -> list[Answer]:
    """Return the answers beyond those that are known. Results from paper may be alike."""

    def likeness(answer: Answer) -> tuple[object, ...]:
        return name_key(answer.player), *tuple(answer)[1:_COLUMNS]

    ids, new = set(map(unique_id, known)), []
    left = Counter(likeness(answer) for answer in known if not unique_id(answer))
    for answer in answers:
        if id := unique_id(answer):
            new += [] if id in ids else [answer]
        else:
            left[likeness(answer)] -= 1
            new += [answer] if left[likeness(answer)] < 0 else []
    return new
