"""What of a folder of lessons may be made public. A file goes only if a lesson needs it."""

import re
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote

from multiwidgets.activities.classroom.library.lesson_files import (
    Notebook,
    content_of,
    is_private,
    named_in,
    without_outputs,
)
from multiwidgets.activities.course.notebook.finding import lessons_in
from multiwidgets.activities.lesson.notebook.cells import Cell, cells_in
from multiwidgets.activities.lesson.notebook.collapsed import with_sections_folded
from multiwidgets.activities.lesson.notebook.markup import without_hidden
from multiwidgets.activities.lesson.notebook.notes import notes_file
from multiwidgets.hosts.notebook.lessons import needs_python

from .comments import without_comments

# Markdown has no comments of its own, so people write a link's definition that leads nowhere.
_ASIDE = re.compile(r"^\[[^\]\n]*\]: *(#|<>) +[(\"'].*\n?", re.M)
# A link to a notebook or to notes nearby, with the dot before it if it is one of a row of facts.
_LINK = re.compile(
    r"(?P<dot> · )?\[(?P<words>[^\[\]]*)\]\((?P<file>[^():#]+\.(ipynb|md))(#[^()]*)?\)"
)


class Published(NamedTuple):
    """Files by their names in the course. Those `withheld` are private, though named."""

    files: dict[Path, bytes]
    withheld: list[Path]
    uncommented: list[Path]  # those whose code has lost comments


def published_files(course: Path, with_notes: bool, with_comments: bool) -> Published:
    if not (lessons := lessons_in(course)):
        raise ValueError(f"There is no lesson in {course}: give a folder of notebooks.")
    notes = [notes_file(one) for one in lessons if with_notes]
    files = {one: one.read_bytes() for one in notes if one.is_file()}
    pages = {one.resolve() for one in [*lessons, *files]}
    withheld, uncommented = set[Path](), set[Path]()

    def public_code(code: str, file: Path) -> str:
        public = code if with_notes or with_comments else without_comments(code, file)
        uncommented.update([file] if public != code else [])
        return public

    for lesson in lessons:
        notebook = _with_public_text(lesson, with_notes, pages)
        for cell in notebook["cells"]:
            if cell["cell_type"] == "code":
                code = public_code("".join(cell["source"]), lesson)
                cell["source"] = code.splitlines(keepends=True)
        files[lesson] = content_of(notebook)
        for file in named_in(notebook, lesson.parent, course):
            if is_private(file, course):
                withheld.add(file)
            elif file.suffix == ".py":
                code = file.read_bytes().decode(errors="surrogateescape")
                files[file] = public_code(code, file).encode(errors="surrogateescape")
            else:
                files[file] = file.read_bytes()
    return Published(
        {file.relative_to(course): one for file, one in files.items()},
        sorted(file.relative_to(course) for file in withheld),
        sorted(file.relative_to(course) for file in uncommented),
    )


def _with_public_text(lesson: Path, with_notes: bool, pages: set[Path]) -> Notebook:
    """Return a notebook with only the text that pupils are shown, unless its notes go too."""
    notebook, cells, kept = without_outputs(lesson), cells_in(lesson), []
    # In a notebook, pupils may unfold a hint. As steps, they never see what is folded.
    is_steps = not needs_python(lesson)
    cells = with_sections_folded(cells) if is_steps else cells
    for cell, stored in zip(cells, notebook["cells"], strict=True):
        if cell.kind == "code":  # Hidden code still runs, and stays hidden without its heading.
            if cell.is_removed and not with_notes:
                metadata = stored.setdefault("metadata", {})
                metadata["tags"] = list(dict.fromkeys([*metadata.get("tags", ()), "remove-cell"]))
            kept.append(stored)
        elif with_notes or _is_seen(cell, is_steps):
            seen = cell.source if with_notes else _ASIDE.sub("", without_hidden(cell.source)[0])
            if (seen := without_dead_links(seen, lesson.parent, pages)) != cell.source:
                stored["source"] = seen.splitlines(keepends=True)
            for name in cell.attachments:
                if name not in seen and name not in unquote(seen):
                    del stored["attachments"][name]
            kept.append(stored)
    return notebook | {"cells": kept}


def _is_seen(cell: Cell, is_steps: bool) -> bool:
    return cell.is_shown and cell.kind == "markdown" if is_steps else not cell.is_removed


def without_dead_links(text: str, folder: Path, pages: set[Path]) -> str:
    """Take out the links to all but the published `pages`. In a sentence, their words stay."""

    def mended(link: re.Match[str]) -> str:
        if (folder / unquote(link["file"])).resolve() in pages:
            return link[0]
        return "" if link["dot"] else link["words"]

    return _LINK.sub(mended, text)
