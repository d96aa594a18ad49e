"""The course's files, as the tests read them."""

import re
import warnings
from functools import cache
from pathlib import Path

import nbformat

import multiwidgets as mw

ROOT = Path(__file__).parents[2]
EXAMPLES = ROOT / "examples"
LESSONS = sorted(EXAMPLES.glob("[0-9]*.ipynb"), key=lambda one: int(one.name.partition("-")[0]))
STEPPED = LESSONS[:6] + LESSONS[9:]  # those with no Python
NOTEBOOKS = sorted([*EXAMPLES.glob("*.ipynb"), *EXAMPLES.glob("teachers/*.ipynb")])
PAGES = [*NOTEBOOKS, *sorted(EXAMPLES.glob("teachers/*.md"))]

_CODE = re.compile(r"```python\n(.*?)```", re.DOTALL)


def short(path):
    return path.relative_to(EXAMPLES).as_posix()


def notes_of(lesson):
    return EXAMPLES / "teachers" / f"{lesson.stem}.md"


def read(notebook):
    return nbformat.read(notebook, as_version=4)


def prose(page):
    """A notebook's or a Markdown file's text, without its code."""
    if page.suffix == ".md":
        return _CODE.sub("", page.read_text(encoding="utf-8"))
    return "\n\n".join(cell.source for cell in read(page).cells if cell.cell_type == "markdown")


@cache
def steps_of(lesson):
    """The steps of a lesson, which must leave nothing out. Tests share them, and only read them."""
    with warnings.catch_warnings(action="error", category=UserWarning):
        return mw.Lesson.from_notebook(lesson).steps


def with_few_games(code):
    """The code with ten games in place of hundreds. test_quoted_numbers.py plays them all."""
    return re.sub(r"\b(games=|practised in range\()\d{3,}", r"\g<1>10", code)


def solutions(lesson):
    """The code in a lesson's notes, by its first line, such as "# Exercise 1"."""
    blocks = _CODE.findall(notes_of(lesson).read_text(encoding="utf-8"))
    return {block.splitlines()[0]: block for block in blocks}


def solved(lesson):
    """A lesson with its prediction made, and its exercises done as in the notes."""
    notebook, answers = read(lesson), solutions(lesson)
    for cell in notebook.cells:
        heading = cell.source.splitlines()[0]
        cell.source = cell.source.replace("guess.value", "1")
        if heading.startswith("# Exercise"):
            marking = "".join(cell.source.partition("\ncheck(")[1:])
            cell.source = answers.pop(heading) + marking
    assert not answers, f"{list(answers)} are in the notes but not in the lesson"
    return notebook
