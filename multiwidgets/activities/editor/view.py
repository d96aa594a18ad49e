"""What the front end is told about a lesson that is being edited."""

import json
from functools import cache, lru_cache
from typing import Literal, TypedDict

from multiwidgets.activities.lesson.notebook.markup import structure_of, without_hidden
from multiwidgets.activities.lesson.slides import Path, Slide
from multiwidgets.activities.lesson.writing import words_in
from multiwidgets.activities.puzzle.screen import LONGEST as LONGEST_TASK
from multiwidgets.learning.answer_csv import MAX_FACTOR
from multiwidgets.registry import kinds_on, screen_class
from multiwidgets.screens.pictures.sketches import sketch_of
from multiwidgets.screens.text import Phrase, catalogue
from multiwidgets.screens.typeset import Formulas

from .calls import Call
from .draft import Draft, Kept, Step, Words, source_of
from .question_form import LIMITS, QuestionLimits, read_form
from .step_form import (
    LONGEST_TEXT,
    LONGEST_TITLE,
    StepForm,
    form_of_step,
    performers_in,
    picture_in,
    switch_labels,
)
from .unfinished import is_unfinished
from .uploads import MOST_MEGABYTES

_GLIMPSE, _LONGEST_CODE = 80, 3000  # letters

Sort = Literal["text", "question", "picture", "game", "puzzle", "code"]
Showing = Literal["step", "picture", "lesson"]


class StepTile(TypedDict):
    """A step in the row of them all. A `sketch` is SVG."""

    key: str
    title: str
    path: Path
    sort: Sort
    glimpse: str
    sketch: str | None
    isUnfinished: bool
    mayMove: bool


class KeptCell(TypedDict):
    source: str
    isHidden: bool  # from pupils


class OnShelf(TypedDict):
    kind: str
    title: str
    sketch: str | None


class Recallable(TypedDict):
    key: str
    step: int


class OpenStep(TypedDict):
    """The step in hand. Its `order` has a text's number, a kept cell, or null for its widget."""

    form: StepForm
    order: list[int | KeptCell | None]
    picture: OnShelf | None
    mayHavePicture: bool
    labels: dict[str, str]  # of its switches
    performers: list[str]  # who can be locked
    earlier: list[Recallable]
    reading: Phrase | None
    problem: Phrase | None


class EditorLimits(TypedDict):
    title: int
    text: int
    task: int
    megabytes: int
    factor: int
    question: QuestionLimits


EDITOR_LIMITS = EditorLimits(
    title=LONGEST_TITLE,
    text=LONGEST_TEXT,
    task=LONGEST_TASK,
    megabytes=MOST_MEGABYTES,
    factor=MAX_FACTOR,
    question=LIMITS,
)


class EditorView(TypedDict):
    """Its part is `showing` the step, its picture alone or the lesson. `missed` has facts."""

    file: str
    isHeld: bool  # by the teacher's screen of a class, so it has Done and Send
    notSaved: str
    notice: Phrase | None
    tiles: list[StepTile]
    place: int
    step: OpenStep
    notShown: str  # why the preview lacks the step's widget
    hasCover: bool
    isQuiz: bool
    showing: Showing
    mayUndo: bool
    mayRedo: bool
    pictures: list[OnShelf]
    games: list[OnShelf]
    missed: list[tuple[int, int]]
    limits: EditorLimits


def tile_of(step: Step, slide: Slide, may_move: bool, language: str) -> StepTile:
    call = step.call
    picture = picture_in(call)
    prompt = Formulas().plain(str((call and call.arguments.get("prompt")) or ""))
    glimpse = prompt or _words_of("\n\n".join(one.text for one in step.words))
    return StepTile(
        key=step.key,
        title=slide["title"],
        path=slide["path"],
        sort=_sort_of(step),
        glimpse=(glimpse or (_title(str(call.kind), language) if call else ""))[:_GLIMPSE],
        sketch=_sketch(picture) if picture else None,
        isUnfinished=is_unfinished(step, language),
        mayMove=may_move,
    )


@lru_cache(1000)
def _words_of(markdown: str) -> str:
    return words_in(structure_of(without_hidden(markdown)[0]))


def _sort_of(step: Step) -> Sort:
    if not step.shown:
        return "code" if any(one.role != "silent" for one in step.kept) else "text"
    sorts: dict[str | None, Sort] = {"question": "question", "puzzle": "puzzle"}
    kind = step.shown.call.kind
    return sorts.get(kind, "picture" if kind in kinds_on("explore") else "game")


def open_step(draft: Draft, place: int, language: str) -> OpenStep:
    step = draft.steps[place]
    form, call = form_of_step(step, language), step.call
    picture = picture_in(call)
    reading = None
    if call and form["question"]:
        reading = read_form(form["question"], language, call.arguments)
    blocks = [*(draft.head if place == 0 else ()), *step.blocks]
    blocks += draft.tail if step is draft.steps[-1] else ()
    texts = iter(range(len(step.words)))
    return OpenStep(
        form=form,
        order=[
            next(texts) if isinstance(one, Words) else _kept(one) if isinstance(one, Kept) else None
            for one in blocks
        ],
        picture=on_shelf(picture, language) if picture and not form["puzzle"] else None,
        mayHavePicture=not step.has_own_widget and _sort_of(step) not in ("game", "puzzle"),
        labels=switch_labels(picture, language),
        performers=performers_in(picture, language),
        earlier=[
            Recallable(key=one.shown.key, step=n)
            for n, one in enumerate(draft.steps[:place])
            if one.shown and one.shown.call.kind == "question"
        ],
        reading=reading.how if reading else None,
        problem=reading.problem if reading else None,
    )


def _kept(block: Kept) -> KeptCell:
    return KeptCell(source=source_of(block.cell)[:_LONGEST_CODE], isHidden=block.role == "silent")


def on_shelf(call: Call, language: str) -> OnShelf:
    kind = str(call.kind)
    return OnShelf(kind=kind, title=_title(kind, language), sketch=_sketch(call))


@cache
def _title(kind: str, language: str) -> str:
    return catalogue(language, screen_class(kind).sections)["title"]


def _sketch(call: Call) -> str | None:
    if call.kind not in kinds_on("explore"):
        return None
    settings = {name: one for name, one in call.arguments.items() if name != "language"}
    found = sketch_of(json.dumps([call.kind, settings], default=str, skipkeys=True), "en")
    return found.svg if found else None
