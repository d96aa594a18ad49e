"""Making, adding to and deleting the notebooks on a teacher's own shelf."""

import re
from pathlib import Path

from multiwidgets.activities.editor import changes
from multiwidgets.activities.editor.editing import Editing
from multiwidgets.activities.editor.new_steps import Fact, fact_steps, question_step
from multiwidgets.activities.editor.notebook.file import free_name, write_new_notebook
from multiwidgets.activities.editor.question_form import QuestionForm, checked_text
from multiwidgets.activities.editor.step_form import LONGEST_TITLE
from multiwidgets.activities.lesson.notebook.notes import notes_file
from multiwidgets.screens.text import catalogue

from .shelf import BIN, own_folder

_LONGEST_NAME = 40
_KEPT = "kept-questions.ipynb"


def folder_to_write_in() -> Path:
    own_folder().mkdir(exist_ok=True)
    return own_folder().resolve()


def new_lesson(title: str) -> Path:
    """Write an empty lesson, in a file that is named after its title."""
    if not (title := " ".join(checked_text(title, "The title", LONGEST_TITLE).split())):
        raise ValueError("A lesson needs a title: type one first.")
    # With "my" before it, no name is one that Windows keeps for itself.
    name = "-".join(["my", *re.findall(r"\w+", title.lower())])[:_LONGEST_NAME]
    write_new_notebook(file := free_name(folder_to_write_in() / f"{name}.ipynb"), title)
    return file


def new_quiz(facts: list[Fact], language: str) -> Path:
    """Write a quiz with a question for each fact."""
    if not facts:
        raise ValueError("A quiz needs a fact to ask: pick some first.")
    named = ", ".join(f"{a}×{b}" for a, b in facts[:3]) + ("…" if facts[3:] else "")
    title = catalogue(language, ["own"])["own.quizTitle"].format(facts=named)
    editing = Editing(new_lesson(title), language)
    draft = changes.inserted(editing.draft, 1, fact_steps(facts, language))
    editing.change(changes.as_quiz(draft, True))
    if editing.failure:
        raise ValueError(f"The quiz could not be saved: {editing.failure}.")
    return editing.file.path


def keep_question(form: QuestionForm, language: str) -> Path:
    """Add a question to the end of the lesson of kept ones, unless it is there already."""
    if not (file := folder_to_write_in() / _KEPT).exists():
        write_new_notebook(file, catalogue(language, ["own"])["own.keptTitle"])
    editing, step = Editing(file, language), question_step(form, language)
    if all(one.call != step.call for one in editing.draft.steps):
        try:
            editing.change(changes.inserted(editing.draft, len(editing.draft.steps), [step]))
        except changes.Refused:
            raise ValueError(
                "The lesson of kept questions can take no more: delete some of them first."
            ) from None
    if editing.failure:
        raise ValueError(f"The question could not be kept: {editing.failure}.")
    return editing.file.path


def put_in_bin(lesson: Path) -> None:
    (folder := lesson.parent / BIN).mkdir(exist_ok=True)
    (folder / ".gitignore").write_bytes(b"*\n")
    _move(lesson, folder)


def take_from_bin(lesson: Path) -> None:
    _move(lesson, lesson.parent.parent)


def _move(lesson: Path, folder: Path) -> None:
    """Its notes go with it, and nothing is replaced."""
    moved = lesson.rename(free_name(folder / lesson.name))
    if notes_file(lesson).is_file():
        notes_file(moved).parent.mkdir(exist_ok=True)
        notes_file(lesson).rename(notes_file(moved))
