"""Reading a notebook's cells, and whether their author meant them to be seen."""

import json
import re
from typing import Any, NamedTuple

from multiwidgets.common.checks import short_repr
from multiwidgets.common.files import FilePath, checked_path, read_limited

from ..omissions import Omission, Reason

MAX_BYTES = 100_000_000

# A Mac types a no-break space if Option is still down after the #. Jupyter takes it for a space.
_HEADING_SPACE = re.compile(r"^(#{1,6})\xa0", re.M)
# These are the tags of Jupyter Book and nbconvert, and then Quarto's options.
_HIDING_TAGS = {
    "code": re.compile(r"(remove|hide)[-_ ]?(cell|outputs?|stdout)", re.I),
    "text": re.compile(r"(remove|hide)[-_ ]?(cell|input)", re.I),
}
_HIDING_CODE = re.compile(r"\A\s*%%capture\b|^#\| *(include|output): *false", re.M)
SLIDES = ("slide", "subslide")
_COLLAPSED = ("jp-MarkdownHeadingCollapsed", "heading_collapsed")  # JupyterLab, and Notebook 6


class Cell(NamedTuple):
    """A cell `is_removed` on purpose. One that `is_folded` may have been left so by accident."""

    file: str
    number: int
    kind: str
    source: str
    starts_slide: bool
    is_removed: bool
    is_folded: bool
    is_notes: bool  # for the speaker, in a slideshow
    folds_section: bool  # its heading is collapsed
    attachments: dict[str, dict[str, str]]  # for each name, the content in base 64 by media type

    @property
    def name(self) -> str:
        return f"Cell {self.number} of {self.file}"

    @property
    def is_shown(self) -> bool:
        return not (self.is_removed or self.is_folded)

    def omission(self, reason: Reason, name: str = "") -> Omission:
        return Omission(self.file, self.number, reason, name)


def cells_in(path: FilePath) -> list[Cell]:
    file = checked_path(path).name
    try:
        stored = json.loads(read_limited(path, MAX_BYTES))
        in_colab = stored.get("metadata", {}).get("colab", {}).get("collapsed_sections") or []
        cells = [_cell(file, n, cell, in_colab) for n, cell in enumerate(stored["cells"], 1)]
    except (AttributeError, KeyError, TypeError, ValueError, RecursionError) as error:
        why = (
            error if "too large" in str(error) else "it is cut short, or is not an .ipynb notebook"
        )
        if isinstance(error, json.JSONDecodeError):
            why = f"{why} (see line {error.lineno})"
        raise ValueError(f"Cannot open {path}: {why}.") from None
    for cell in cells:
        if cell.kind not in ("markdown", "code", "raw"):
            raise ValueError(
                f"{cell.name} has the type {short_repr(cell.kind)}, "
                "where a notebook has 'markdown', 'code' or 'raw'."
            )
    return cells


def with_plain_headings(text: str) -> str:
    return _HEADING_SPACE.sub(r"\1 ", text)


def is_collapsed(metadata: dict[str, Any]) -> bool:
    return any(map(metadata.get, _COLLAPSED))


def _cell(file: str, number: int, stored: dict[str, Any], collapsed_ids: list[str]) -> Cell:
    kind, metadata = stored["cell_type"], stored.get("metadata", {})
    source = re.sub(r"\r\n?", "\n", "".join(stored["source"]))
    slide, view = metadata.get("slideshow", {}).get("slide_type"), metadata.get("jupyter", {})
    is_code = kind == "code"
    tags = _HIDING_TAGS["code" if is_code else "text"]
    is_removed = (
        slide in ("skip", "notes")
        or any(map(tags.fullmatch, metadata.get("tags", ())))
        or (is_code and _HIDING_CODE.search(source))
    )
    is_folded = (
        view.get("outputs_hidden", metadata.get("collapsed"))
        if is_code
        else view.get("source_hidden")
    )
    return Cell(
        file,
        number,
        kind,
        with_plain_headings(source),
        starts_slide=slide in SLIDES,
        is_removed=bool(is_removed),
        is_folded=bool(is_folded),
        is_notes=slide == "notes" and kind == "markdown",
        folds_section=is_collapsed(metadata) or metadata.get("id") in collapsed_ids,
        attachments={
            name: {media: "".join(content) for media, content in bundle.items()}
            for name, bundle in stored.get("attachments", {}).items()
        },
    )
