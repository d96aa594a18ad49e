"""From a draft to a notebook's cells, of which a lesson makes the same steps again."""

from collections.abc import Iterator

from multiwidgets.activities.lesson.notebook.cells import SLIDES, is_collapsed
from multiwidgets.activities.lesson.writing import written

from ..draft import Draft, Step, Stored, Unfolded, Words, source_of, with_source
from ..typed_text import as_typed
from .cutting import starts_in, widgets_in
from .quiz_cells import quiz_cell, quiz_variables
from .text_cells import Piece, markdown_of, pieces_in, text_cell
from .values import Imported
from .variables import CodeWriter


def cells_of(draft: Draft, language: str = "en") -> list[Stored]:
    """Return the cells. If code that is kept would lose a variable, raise BrokenCode."""
    code = CodeWriter(draft, language)
    cells = list(map(code.cell_of, draft.head))
    for place in range(len(draft.steps)):
        cells += _step_cells(draft, place, code)
    if draft.quiz and code.variables:
        cells.append(_quiz_cell(draft, draft.quiz, code))
    cells += map(code.cell_of, draft.tail)
    for one in draft.unfolded:
        cells = _folded(cells, one)
    return cells


def text_in(draft: Draft, step: Step, words: Words) -> str:
    """Return a block's Markdown, with no heading in it that would start or name a step."""
    if draft.depth:
        has_titles = any(one.title.strip() for one in draft.steps[1:])
        return markdown_of(words, draft.depth if has_titles else 6)
    is_changed = words.is_edited or words.heading is not None
    return markdown_of(words, 6 if is_changed and not step.title.strip() else 0)


def _step_cells(draft: Draft, place: int, code: CodeWriter) -> list[Stored]:
    step, cells = draft.steps[place], list[Stored]()
    must_open = place > 0 and _runs_on(draft.steps[place - 1], step, draft)
    heading = _heading(draft, place, must_open)
    depth = 1 if place == 0 and draft.has_cover else draft.depth or 2
    for block in step.blocks:
        if not isinstance(block, Words):
            cells.append(code.cell_of(block))
            continue
        own = heading if block is step.words[0] else None
        text = text_in(draft, step, block)
        if own == block.heading and not block.is_edited and text == markdown_of(block, 0):
            cells.append(block.cell)
        elif own is not None or text:
            line = "" if own is None else f"{'#' * depth} {own}".strip()
            cells.append(text_cell(block, "\n\n".join(filter(None, [line, text]))))
    return cells if draft.depth else list(_as_slide(cells, step, must_open))


def _heading(draft: Draft, place: int, must_open: bool) -> str | None:
    """An empty heading starts a step under the same title, but would leave a side path."""
    step = draft.steps[place]
    if title := " ".join(step.title.split()):
        return step.words[0].heading if step.title == step.words[0].heading else title
    if not (must_open and draft.depth) and step.words[0].heading != "":
        return "" if place == 0 and draft.has_cover else None
    above = draft.titles()[place]
    return "" if written("", [[f"## {above}"]])[0][0].path == "main" else above


def _runs_on(before: Step, step: Step, draft: Draft) -> bool:
    """Say whether a lesson would mix up two steps, if nothing marked the start of the second."""
    first, second = _pieces(before, draft), _pieces(step, draft)
    both = first + second
    apart = [*widgets_in(first), *(len(first) + n for n in widgets_in(second))]
    starts = starts_in(both)
    # A collapsed heading hides whatever follows it, up to the next.
    folds = any(is_collapsed(one.cell.get("metadata", {})) for one in before.blocks)
    if len(starts) != 2 or widgets_in(both) != apart or folds:
        return True
    low, high = sorted([starts[1], len(first)])
    return any(one.role != "silent" for one in both[low:high])


def _pieces(step: Step, draft: Draft) -> list[Piece]:
    pieces = [Piece("heading", depth=draft.depth or 2)] if step.title.strip() else []
    for block in step.blocks:
        if isinstance(block, Words):
            pieces += pieces_in(text_in(draft, step, block))
        else:
            pieces.append(Piece(block.role))
    return pieces


def _as_slide(cells: list[Stored], step: Step, must_open: bool) -> Iterator[Stored]:
    """Where slides are the steps, only a step's first cell that is shown may start one."""
    opens = must_open or any(_slide_type(one.cell) in SLIDES for one in step.blocks)
    for cell in cells:
        kind = _slide_type(cell)
        if kind not in ("skip", "notes"):
            if opens != (kind in SLIDES):
                slideshow = {"slide_type": "slide" if opens else "-"}
                cell = cell | {"metadata": cell.get("metadata", {}) | {"slideshow": slideshow}}
            opens = False
        yield cell


def _slide_type(cell: Stored) -> str | None:
    kind: str | None = cell.get("metadata", {}).get("slideshow", {}).get("slide_type")
    return kind


def _quiz_cell(draft: Draft, old: Stored, code: CodeWriter) -> Stored:
    variables = list(code.variables.values())
    if quiz_variables(old, {"mw": Imported("multiwidgets")}) == variables:
        return old
    new = quiz_cell(old, as_typed(draft.titles()[0]), variables)
    return with_source(new, "\n".join([*code.imports_for(""), source_of(new)]))


def _folded(cells: list[Stored], unfolded: Unfolded) -> list[Stored]:
    size = len(unfolded.pieces)
    for start in range(len(cells)):
        if cells[start : start + size] == unfolded.pieces:
            return [*cells[:start], unfolded.cell, *cells[start + size :]]
    return cells
