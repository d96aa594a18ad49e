"""A teacher's classes. Each is a folder, which is found without being opened."""

import os
import sqlite3
from contextlib import suppress
from itertools import count
from pathlib import Path

from multiwidgets.common.files import write_atomically
from multiwidgets.hosts.notebook.lessons import START, TEACHERS

from .store import FILE, NAME_FILE

FIRST = "class"  # the folder of a teacher's first class
LONGEST_NAME = 30
_LAST_FILE = ".last-class"


class Classes:
    """Those beside the teacher's page in `home`, and those in her other copies of the course."""

    def __init__(self, home: Path) -> None:
        self.home = home.resolve()

    def folders(self) -> list[Path]:
        places, course = [self.home], self.home.parent
        if (course / START).is_file():
            places += [course, *(copy / TEACHERS for copy in other_copies(course))]
        found = (one.resolve() for place in places for one in _folders_in(place) if _is_class(one))
        return list(dict.fromkeys(found))

    def name_of(self, folder: Path) -> str:
        """Return what the teacher calls a class. Her first has no name until she gives it one."""
        with suppress(OSError, ValueError):
            return (folder / NAME_FILE).read_text(encoding="utf-8").strip()[:LONGEST_NAME]
        if folder == (self.home / FIRST).resolve():
            return ""
        # Every copy of the course has a folder called "class", so the copy's own name says more.
        return next((one for one in reversed(folder.parts) if one not in (FIRST, TEACHERS)), "")

    def checked_name(self, name: object, folder: Path | None = None) -> str:
        """Tidy a new name for the class in `folder`, or for one that has no folder yet."""
        name = " ".join(str(name).split())
        if not 0 < len(name) <= LONGEST_NAME:
            raise ValueError(f"A class needs a name of up to {LONGEST_NAME} letters, such as 4B.")
        if name.casefold() in (self.name_of(x).casefold() for x in self.folders() if x != folder):
            raise ValueError(f"You already have a class called {name}: choose another name.")
        return name

    def rename(self, folder: Path, name: object) -> None:
        write_atomically(folder / NAME_FILE, self.checked_name(name, folder).encode())

    def unused_folder(self) -> Path:
        numbered = (self.home / f"{FIRST}-{number}" for number in count(2))
        return next(folder for folder in numbered if not os.path.lexists(folder))

    def last(self) -> Path:
        """Return the class that was last on show."""
        with suppress(OSError, ValueError):
            folder = self.home / (self.home / _LAST_FILE).read_text(encoding="utf-8")
            if _is_class(folder):
                return folder.resolve()
        return self.home / FIRST

    def remember(self, folder: Path) -> None:
        """The path is relative where it can be, so that the course may be moved."""
        path = str(folder)
        with suppress(ValueError):  # On Windows it may be on another drive.
            path = os.path.relpath(folder, self.home)
        write_atomically(self.home / _LAST_FILE, path.encode(errors="replace"))


def other_copies(course: Path) -> list[Path]:
    """Return the teacher's other copies of the course, which lie beside this one or inside it."""
    near = (one.resolve() for one in [*_folders_in(course), *_folders_in(course.parent)])
    return [one for one in dict.fromkeys(near) if one != course and _is_alike(one, course)]


def is_open_elsewhere(error: OSError) -> bool:
    """Say whether a class could not be opened because another program has it."""
    return getattr(error.__cause__, "sqlite_errorcode", 0) & 0xFF == sqlite3.SQLITE_BUSY


def _folders_in(place: Path) -> list[Path]:
    with suppress(OSError):
        return sorted(Path(entry) for entry in os.scandir(place) if entry.is_dir())
    return []


def _is_class(folder: Path) -> bool:
    with suppress(OSError):
        return (folder / FILE).is_file()
    return False


def _is_alike(copy: Path, course: Path) -> bool:
    """Say whether a folder is a course too, and has the same owner. A colleague's has not."""
    with suppress(OSError):
        return (copy / START).stat().st_uid == (course / START).stat().st_uid
    return False
