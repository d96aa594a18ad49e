"""The files that go with a lesson when it leaves its folder."""

import json
import os
import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any
from urllib.parse import unquote

from multiwidgets.activities.classroom.storage.store import FILE
from multiwidgets.activities.lesson.notebook.cells import cells_in
from multiwidgets.hosts.notebook.lessons import TEACHERS
from multiwidgets.learning.reading import sheets_in

# A lesson may link to these, but they are other lessons, notes, or downloads of a class's work.
_NEVER_NEEDED = (".ipynb", ".md", ".zip")
_TABLES = (".csv", ".tsv", ".txt", ".xlsx")

Notebook = dict[str, Any]


def without_outputs(lesson: Path) -> Notebook:
    """Read a notebook, but for its outputs and widgets' state, which may hold children's names."""
    cells_in(lesson)  # which says what is wrong with a damaged file
    notebook: Notebook = json.loads(lesson.read_bytes())
    notebook.get("metadata", {}).pop("widgets", None)
    for cell in notebook["cells"]:
        if cell["cell_type"] == "code":
            cell |= {"outputs": [], "execution_count": None}
    return notebook


def content_of(notebook: Notebook) -> bytes:
    return f"{json.dumps(notebook, indent=1, ensure_ascii=False)}\n".encode(errors="replace")


def named_in(notebook: Notebook, folder: Path, course: Path) -> Iterator[Path]:
    """Yield the files of the course that a notebook in `folder` names or imports."""
    sources = "\n".join("".join(cell["source"]) for cell in notebook["cells"])
    text = f"{sources}\n{unquote(sources)}"
    for file in (one for one in _files_in(course) if one.stem in text):
        name = re.escape(Path(os.path.relpath(file, folder)).as_posix())
        signs = [rf"(?<![\w./-])(\./)?{name}(?![\w-]|\.\w)"] if file.suffix else []
        if file.suffix == ".py" and file.parent == folder:
            signs.append(rf"\b(import([\w., ]*,)?|from) *\b{re.escape(file.stem)}\b")
        if file.suffix not in _NEVER_NEEDED and any(re.search(one, text) for one in signs):
            yield file


def _files_in(course: Path) -> Iterator[Path]:
    for folder, inner, names in os.walk(course):
        inner[:] = [name for name in inner if not name.startswith(".")]
        yield from (Path(folder, name) for name in names if not name.startswith("."))


def is_private(file: Path, course: Path) -> bool:
    """Say whether a file is the teacher's, is a class's, or holds children's answers."""
    name = file.relative_to(course)
    in_class = any((course / folder / FILE).exists() for folder in name.parents[:-1])
    if TEACHERS in name.parts or in_class or file.name.startswith(FILE) or file.is_symlink():
        return True
    with suppress(ValueError):
        if file.suffix.lower() in _TABLES:
            return any(sheet.answers for sheet in sheets_in(file.read_bytes(), file.name))
    return False
