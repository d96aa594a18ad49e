"""A teacher's own lessons on their way out in a downloaded class, and back in."""

import sys
from collections.abc import Mapping
from contextlib import suppress
from importlib.machinery import PathFinder
from itertools import count
from os.path import lexists
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory

from multiwidgets.activities.classroom.library import shelf
from multiwidgets.activities.classroom.library.lesson_files import (
    content_of,
    is_private,
    named_in,
    without_outputs,
)
from multiwidgets.activities.classroom.library.own_lessons import folder_to_write_in
from multiwidgets.activities.editor.notebook.file import free_name
from multiwidgets.activities.lesson.notebook.cells import cells_in
from multiwidgets.activities.lesson.notebook.notes import notes_file
from multiwidgets.common.files import read_limited, write_atomically
from multiwidgets.hosts.notebook.lessons import TEACHERS

Files = Mapping[str, bytes]  # by their paths in her folder of lessons


def packed_lessons(most_bytes: int) -> tuple[Files, list[str]]:
    """Return the files of all on her shelf, and the titles of those that could not go."""
    files, left_out = dict[str, bytes](), []
    for lesson in shelf.own().values():
        names = (lesson.stem if n == 1 else f"{lesson.stem}-{n}" for n in count(1))
        name = Path(next(f"{one}.ipynb" for one in names if f"{one}.ipynb" not in files))
        with suppress(OSError, ValueError):
            more = _files_of(lesson, name, most_bytes) | files
            if sum(map(len, more.values())) <= most_bytes:
                files = more
                continue
        left_out.append(shelf.title_of(lesson))
    return dict(sorted(files.items())), left_out


def _files_of(lesson: Path, name: Path, most_bytes: int) -> dict[str, bytes]:
    """Return it under this name, with its notes and the files in its folder that it names."""
    notebook, folder = without_outputs(lesson), lesson.parent
    needed = (one for one in named_in(notebook, folder, folder) if not is_private(one, folder))
    files = {one.relative_to(folder): one for one in needed}
    if notes_file(lesson).is_file():
        files[notes_file(name)] = notes_file(lesson)
    contents = {path.as_posix(): read_limited(one, most_bytes) for path, one in files.items()}
    return contents | {name.as_posix(): content_of(notebook)}


def add_lessons(files: Files) -> tuple[list[str], list[str]]:
    """Put on her shelf those that she neither has nor has deleted.

    Return their titles, and the names of the notebooks that are damaged.
    No file is replaced, so a lesson that has changed since comes beside the one that she has.
    """
    known, added = list(map(_essence, [*shelf.own().values(), *shelf.deleted().values()])), []
    damaged = []
    for name in (one for one in files if one.endswith(".ipynb") and "/" not in one):
        with TemporaryDirectory() as scratch:
            (trial := Path(scratch, "lesson.ipynb")).write_bytes(files[name])
            essence = _essence(trial)
        if essence is None:
            damaged.append(name)
        if essence in [None, *known]:
            continue
        lesson = free_name(folder_to_write_in() / name)
        _write(lesson, files[name])
        if notes := files.get(notes_file(Path(name)).as_posix()):
            _write(notes_file(lesson), notes)
        added.append(shelf.title_of(lesson))
    for name in filter(_is_material, files) if added else ():
        _write(folder_to_write_in() / name, files[name])
    return added, damaged


def _essence(lesson: Path) -> list[object] | None:
    """Return what stays the same when a notebook is run and saved, or None if it is damaged."""
    with suppress(OSError, ValueError):
        return [(cell.kind, cell.source, cell.attachments) for cell in cells_in(lesson)]
    return None


def _is_material(name: str) -> bool:
    """Say whether a file is a picture, data or a module that takes no installed module's place."""
    path = PurePosixPath(name)
    kind, module = path.suffix.lower(), path.parts[0].partition(".")[0]
    if kind in (".ipynb", ".pyc", ".pyd", ".so") or TEACHERS in path.parts:
        return False  # Compiled code is left behind, since she could not read what it does.
    return kind != ".py" or not (module in sys.stdlib_module_names or PathFinder.find_spec(module))


def _write(file: Path, content: bytes) -> None:
    if not lexists(file):
        file.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(file, content)
