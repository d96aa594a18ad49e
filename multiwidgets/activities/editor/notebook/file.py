"""A lesson's notebook on disk, which other programs may change at any time."""

import json
import os
from contextlib import suppress
from dataclasses import replace
from hashlib import shake_128
from itertools import count, product
from pathlib import Path
from typing import Any, NamedTuple

from multiwidgets.activities.lesson.notebook.cells import MAX_BYTES, cells_in
from multiwidgets.activities.lesson.notebook.collapsed import with_sections_folded
from multiwidgets.activities.lesson.notebook.notes import notes_file
from multiwidgets.activities.lesson.notebook.steps import cover_of
from multiwidgets.common.files import read_limited, write_atomically

from ..draft import Draft, Stored, new_cell
from ..typed_text import as_markdown
from .reading import draft_of
from .writing import cells_of


class _Style(NamedTuple):
    """How a program lays out its JSON. Jupyter's way is the default."""

    indent: int | str | None = 1
    is_ascii: bool = False
    line_end: str = "\n"
    ending: str = "\n"

    def write(self, notebook: Any) -> bytes:
        text = json.dumps(notebook, indent=self.indent, ensure_ascii=self.is_ascii) + self.ending
        return text.replace("\n", self.line_end).encode(errors="backslashreplace")


def _style_of(content: bytes, notebook: Any) -> _Style:
    line_end, ending = "\r\n" if b"\r\n" in content else "\n", "\n" * content.endswith(b"\n")
    ways = product((1, 2, 4, "\t", None), (False, True), [line_end], [ending])
    styles = (_Style(*way) for way in ways)
    return next((one for one in styles if one.write(notebook) == content), _Style())


def free_name(path: Path) -> Path:
    """Return the path itself, or else the first of name-2, name-3… that no lesson or notes have."""
    names = (path.with_stem(f"{path.stem}-{n}") if n > 1 else path for n in count(1))
    return next(one for one in names if not any(map(os.path.lexists, [one, notes_file(one)])))


def write_new_notebook(path: Path, title: str) -> None:
    ready = "# Getting ready\nimport multiwidgets as mw"
    kernel = {"display_name": "Python 3 (ipykernel)", "language": "python", "name": "python3"}
    notebook = {
        "cells": [
            new_cell("code", ready, jupyter={"source_hidden": True}),
            new_cell("markdown", f"# {as_markdown(title)}"),
        ],
        "metadata": {"kernelspec": kernel, "language_info": {"name": "python"}},
        "nbformat": 4,
        "nbformat_minor": 5,
    }
    write_atomically(path, _Style().write(notebook))


class NotebookFile:
    """A notebook, and the draft that it held when it was `opened`."""

    def __init__(self, path: Path, language: str = "en") -> None:
        self.path, self._language = path, language
        cells = with_sections_folded(cells_in(path))  # which says what is wrong with a damaged file
        self._first = self._last = read_limited(path, MAX_BYTES)
        self._notebook = json.loads(self._first)
        self._style = _style_of(self._first, self._notebook)
        draft = draft_of(self._notebook["cells"], cells, cover_of(path)["title"], language)
        # The same content gives the same keys, and a form for any other content finds no step.
        version = shake_128(self._first).hexdigest(4)
        steps = (replace(step, key=f"{version}-{n}") for n, step in enumerate(draft.steps))
        self.opened = replace(draft, steps=tuple(steps))

    def has_changed(self) -> bool:
        """Say whether another program has written it since it was last read or saved here."""
        with suppress(FileNotFoundError):
            return (
                self.path.stat().st_size != len(self._last) or self.path.read_bytes() != self._last
            )
        return False

    def content_of(self, draft: Draft) -> bytes:
        if draft == self.opened:
            return self._first
        cells = list(map(self._in_its_version, cells_of(draft, self._language)))
        if cells == self._notebook["cells"]:
            return self._first
        content = self._style.write(self._notebook | {"cells": cells})
        if len(content) > MAX_BYTES:
            raise ValueError(f"The lesson is too large: the limit is {MAX_BYTES / 1e6:g} MB.")
        return content

    def _in_its_version(self, cell: Stored) -> Stored:
        """Cells have had ids only since version 4.5 of the format."""
        if self._notebook.get("nbformat_minor", 0) >= 5 or cell in self._notebook["cells"]:
            return cell
        return {key: one for key, one in cell.items() if key != "id"}

    def save(self, content: bytes) -> None:
        """Write it whole. A file that was changed meanwhile is left alone, and `path` moves on."""
        if content == self._last:
            return
        path = free_name(self.path) if self.has_changed() else self.path
        write_atomically(path, content)
        self.path, self._last = path, content
