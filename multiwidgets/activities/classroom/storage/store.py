"""A class's SQLite file. docs/formats.md has the schema."""

import json
import re
import sqlite3
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple, TypeVar, get_type_hints

from multiwidgets.activities.classroom.sendings.parcel import parcel_of
from multiwidgets.learning.answer_csv import Answer, unique_id
from multiwidgets.learning.names import name_key
from multiwidgets.migrations import class_database
from multiwidgets.migrations.class_database import VERSION
from multiwidgets.screens.specs import screen_from

from .notes import fits

T = TypeVar("T")
Notes = Mapping[str, str | None]  # JSON by name, or None to drop a note

FILE = "class.sqlite"
NAME_FILE = "name.txt"  # what the teacher calls the class

_SCHEMA = f"""
BEGIN;
CREATE TABLE notes (name TEXT PRIMARY KEY, json TEXT NOT NULL);
CREATE TABLE answers (
    number INTEGER PRIMARY KEY, id TEXT UNIQUE, pupil TEXT NOT NULL, sending TEXT,
    json TEXT NOT NULL
);
CREATE TABLE damaged (place TEXT NOT NULL, content BLOB);
PRAGMA user_version = {VERSION};
COMMIT;
"""
_WRITE_NOTE = (
    "INSERT INTO notes VALUES (?, ?) ON CONFLICT (name) DO UPDATE SET json = excluded.json"
)
_WRITE_ANSWER = "INSERT OR IGNORE INTO answers (id, pupil, sending, json) VALUES (?, ?, ?, ?)"
_CAUSES = {
    sqlite3.SQLITE_FULL: "The disk is full, so nothing more can be saved in {}. Make room on it.",
    sqlite3.SQLITE_IOERR: "The disk is full or has failed, so {} cannot be saved. Make room on it.",
    sqlite3.SQLITE_BUSY: (
        "{} is open in another notebook, or in multiwidgets teach: use that one, or shut it down."
    ),
    sqlite3.SQLITE_NOTADB: "{} is not a class's file: choose another folder.",
    sqlite3.SQLITE_CORRUPT: "{} is damaged: put back a copy of it, or choose another folder.",
}
_NOT_TEXT = re.compile("[\0\ud800-\udfff]")
_MAY_NOT_BE_TEXT = re.compile(r"\\u(0000|[dD])")  # in JSON
_COLUMNS = list(get_type_hints(Answer).values())
_sound_shapes: set[tuple[type, ...]] = set()  # A year's answers have only a few.


class LoggedAnswer(NamedTuple):
    """An answer, with the id of its pupil and the run of the sending in which it was given."""

    pupil: str
    sending: str | None
    answer: Answer


def _answer_in(content: bytes) -> Answer:
    """Read a row, or raise an error. Half a character, which no file could hold, is replaced."""
    row = json.loads(text := content.decode())
    if _MAY_NOT_BE_TEXT.search(text):
        row = [_NOT_TEXT.sub("\ufffd", one) if isinstance(one, str) else one for one in row]
    if (shape := tuple(map(type, row))) not in _sound_shapes:
        if not all(map(fits, row, _COLUMNS)) or not isinstance(row, list):
            raise TypeError("a column is damaged")
        _sound_shapes.add(shape)
    values: list[Any] = [_shared(one) if type(one) is str else one for one in row]
    return Answer(*values)


def _as_stored(answer: Answer) -> tuple[str, Answer]:
    """Return an answer's row, and the answer that reading the row will give."""
    text = json.dumps(answer)
    is_plain = tuple(map(type, answer)) in _sound_shapes and not _MAY_NOT_BE_TEXT.search(text)
    return text, answer if is_plain else _answer_in(text.encode())


@lru_cache(maxsize=4096)
def _shared(text: str) -> str:
    """Return the first copy of a text. A year's answers repeat the same few names and titles."""
    return text


def _parcel_for(spec: Any, together: Any) -> tuple[Any, str]:
    parcel = parcel_of(screen_from(spec), together, "en")
    return parcel.spec, parcel.key


def _hide_from_git(folder: Path) -> None:
    """Have git ignore a class's folder, or only the class if the folder holds other things."""
    rules = folder / ".gitignore"
    with suppress(OSError):  # SQLite says what is wrong with the folder.
        is_own = all(one.name.startswith((FILE, NAME_FILE)) for one in folder.iterdir())
        is_own = is_own and not folder.samefile(".")  # Notebooks will be saved in this one.
        lines = rules.read_bytes().splitlines() if rules.exists() else []
        if not {b"*", f"{FILE}*".encode()} & set(lines):
            with rules.open("a", encoding="utf-8") as file:
                file.write(f"\n# Children's names and answers\n{'' if is_own else FILE}*\n")


class Store:
    """The answers, which only grow, and notes by name on all the rest.

    SQLite refuses any thread but the one that made the store, which is the room's.
    """

    def __init__(self, folder: Path) -> None:
        self.file = folder / FILE
        self._written: dict[str, str | None] = {}  # so that an unchanged note is not written again
        if folder.is_file():
            raise NotADirectoryError(f"{folder} is a file: a class needs a folder of its own.")
        folder.mkdir(parents=True, exist_ok=True)
        _hide_from_git(folder)
        with self._plain_errors():
            self._db = sqlite3.connect(self.file, timeout=1)
        self._db.text_factory = lambda text: text.decode(errors="replace")
        try:
            with self._plain_errors():
                self._open()
        except BaseException:
            self._db.close()
            raise

    def _open(self) -> None:
        db = self._db
        # The lock is held until the file is closed, so that two kernels never run one class.
        db.execute("PRAGMA locking_mode = EXCLUSIVE")
        (version,) = db.execute("PRAGMA user_version").fetchone()
        if version > VERSION:
            raise ValueError(
                f"{self.file} is in format {version}, from a newer multiwidgets: upgrade it."
            )
        db.executescript(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA secure_delete = ON"
        )
        if version == 0:
            db.executescript(_SCHEMA)
        known = self._damaged() if version == VERSION else []
        class_database.upgrade(
            db, class_database.Readers(_answer_in, unique_id, name_key, _parcel_for)
        )
        self.newly_damaged = self._damaged()[len(known) :]  # the places of what was set aside

    def _damaged(self) -> list[str]:
        return [place for (place,) in self._db.execute("SELECT place FROM damaged")]

    @contextmanager
    def _plain_errors(self) -> Iterator[None]:
        try:
            yield
        except sqlite3.Error as error:
            code = getattr(error, "sqlite_errorcode", 0) & 0xFF
            cause = _CAUSES.get(code, "{} cannot be used ({}).")
            raise OSError(cause.format(self.file, error)) from error

    @contextmanager
    def _transaction(self) -> Iterator[sqlite3.Connection]:
        with self._plain_errors(), self._db as db:
            yield db

    def entries(self) -> Iterator[LoggedAnswer]:
        """Yield every answer, in order. One that cannot be read is set aside."""
        damaged, query = [], "SELECT number, pupil, sending, CAST(json AS BLOB) FROM answers"
        with self._transaction() as db:
            for number, pupil, sending, text in db.execute(query):
                try:
                    answer = _answer_in(text)
                except (TypeError, ValueError, RecursionError):
                    self._set_aside(f"answer/{number}/{pupil}", text)
                    damaged.append([number])
                else:
                    yield LoggedAnswer(_shared(str(pupil)), _shared(sending), answer)
            db.executemany("DELETE FROM answers WHERE number = ?", damaged)

    def read(self, prefix: str, make: Callable[[Any], T]) -> dict[str, T]:
        """Make something of each note whose name begins so. One that fails is set aside."""
        found, query = {}, "SELECT name, CAST(json AS BLOB) FROM notes WHERE name GLOB ?"
        with self._transaction() as db:
            for name, text in db.execute(f"{query} ORDER BY rowid", [f"{prefix}*"]).fetchall():
                try:
                    found[name] = make(json.loads(text))
                except Exception:  # A damaged state may raise anything.
                    self._set_aside(name, text)
                    db.execute("DELETE FROM notes WHERE name = ?", [name])
                    self._written.pop(name, None)
        return found

    def _set_aside(self, place: str, content: bytes) -> None:
        self._db.execute("INSERT INTO damaged VALUES (?, ?)", [place, content])
        self.newly_damaged.append(place)

    def save(self, notes: Notes, entries: Iterable[LoggedAnswer] = ()) -> list[LoggedAnswer]:
        """Commit all of these, or raise OSError and commit none. Return the new entries."""
        with self._transaction() as db:
            changed, new = self._write(notes), []
            for pupil, sending, given in entries:
                text, answer = _as_stored(given)
                if db.execute(_WRITE_ANSWER, [unique_id(answer), pupil, sending, text]).rowcount:
                    new.append(LoggedAnswer(pupil, sending, answer))
        self._written |= changed
        return new

    def _write(self, notes: Notes) -> Notes:
        changed = {
            name: text for name, text in notes.items() if self._written.get(name, "") != text
        }
        for name, text in changed.items():
            if text is None:
                self._db.execute("DELETE FROM notes WHERE name = ?", [name])
            else:
                self._db.execute(_WRITE_NOTE, [name, text])
        return changed

    def rename(self, pupil: str, name: str, notes: Notes, into: str | None = None) -> None:
        """Put a new name on a pupil's answers, or merge them `into` another's, with the notes."""
        with self._transaction() as db:
            changed = self._write(notes)
            rows = db.execute(
                "SELECT json, number FROM answers WHERE pupil = ?", [pupil]
            ).fetchall()
            db.executemany(
                "UPDATE answers SET pupil = ?, json = ? WHERE number = ?",
                [(into or pupil, json.dumps([name, *json.loads(text)[1:]]), n) for text, n in rows],
            )
        self._written |= changed

    def erase(self, pupil: str, names: list[str], notes: Notes) -> None:
        """Delete a pupil's answers, and whatever was set aside that may be theirs."""
        signs = {pupil, *map(name_key, names), *(json.dumps(one)[1:-1].casefold() for one in names)}
        theirs = re.compile("|".join(rf"(?<!\w){re.escape(sign)}(?!\w)" for sign in signs))
        query = "SELECT rowid, place || ' ' || IFNULL(CAST(content AS TEXT), '') FROM damaged"
        with self._transaction() as db:
            changed = self._write(notes)
            db.execute("DELETE FROM answers WHERE pupil = ?", [pupil])
            for number, text in db.execute(query).fetchall():
                if theirs.search(text.casefold()):
                    db.execute("DELETE FROM damaged WHERE rowid = ?", [number])
        self._written |= changed

    def wipe(self) -> None:
        """Leave no trace of anything that has been deleted, in the file or in its WAL."""
        with self._plain_errors():
            self._db.executescript("VACUUM; PRAGMA wal_checkpoint(TRUNCATE)")

    def close(self) -> None:
        self._db.close()
