"""Every notebook runs, and the course holds together."""

import os
import re
import runpy
import subprocess
import sys
from fractions import Fraction
from itertools import combinations

import nbformat
import pytest
from nbclient import NotebookClient
from nbformat.v4 import new_code_cell, new_notebook

import multiwidgets as mw
from multiwidgets.games.registry import definition_of
from multiwidgets.hosts.notebook.lessons import copy_lessons
from tests.course.course import (
    EXAMPLES,
    LESSONS,
    NOTEBOOKS,
    PAGES,
    ROOT,
    STEPPED,
    notes_of,
    prose,
    read,
    short,
    solutions,
    solved,
    steps_of,
    with_few_games,
)

AFRESH = """
import os, sys, ipywidgets
ipywidgets.Widget.close_all()
sys.modules.pop("marking", None)
os.chdir({folder!r})
%reset -f
"""


@pytest.fixture(scope="module")
def kernel(tmp_path_factory):
    variables = os.environ | {"IPYTHONDIR": str(tmp_path_factory.mktemp("ipython"))}
    variables.pop("MPLBACKEND", None)
    client = NotebookClient(new_notebook(), timeout=120, store_widget_state=False)
    with client.setup_kernel(env=variables):
        yield client


@pytest.fixture(scope="module")
def run_all(kernel, tmp_path_factory):
    """Runs a notebook in a real kernel, in a copy of the course, and returns its outputs' text."""
    copy_lessons(course := tmp_path_factory.mktemp("course"))

    def run(path, notebook):
        folder = str((course / short(path)).parent)
        notebook.cells.insert(0, new_code_cell(AFRESH.format(folder=folder)))
        kernel.nb = notebook
        kernel.reset_execution_trackers()
        for place, cell in enumerate(notebook.cells):
            cell.source = with_few_games(cell.source)
            kernel.execute_cell(cell, place)
        outputs = [output for cell in notebook.cells for output in cell.get("outputs", [])]
        assert outputs
        assert [output.text for output in outputs if output.get("name") == "stderr"] == []
        return "".join(
            one.get("text") or one.get("data", {}).get("text/plain", "") for one in outputs
        )

    return run


def count(text, notebook):
    return sum(cell.source.count(text) for cell in notebook.cells if cell.cell_type == "code")


@pytest.mark.parametrize("path", NOTEBOOKS, ids=short)
def test_run_all_needs_no_clicks_and_gives_no_answer_away(path, run_all):
    notebook = read(path)
    printed = run_all(path, notebook)
    assert printed.count("Your turn") == count("\ncheck(", notebook)
    assert printed.count("Make your prediction") == count("if predicted(", notebook)


@pytest.mark.parametrize("path", [path for path in LESSONS if solutions(path)], ids=short)
def test_the_solutions_in_the_notes_are_marked_correct(path, run_all):
    notebook = solved(path)
    printed = run_all(path, notebook)
    assert printed.count("Correct!") == count("\ncheck(", read(path)) > 0
    assert printed.count("You said 1.") == count("if predicted(", notebook)


@pytest.mark.parametrize(
    ("yours", "exact", "verdict"),
    [
        (None, 1, "Your turn"),
        ([None, None], [1, 2], "Your turn"),
        (0.333, Fraction(1, 3), "Correct!"),
        (0.33, Fraction(1, 3), "Not yet"),
        ([1, None], [1, 2], "Not yet: you have [1.0, None]."),
        (Fraction(10**40, 3 * 10**40 + 1), 1, "Not yet: you have 0.3333."),
        (6, [6, 6], "Not yet"),
        ("<i>a third</i>", Fraction(1, 3), "Not yet"),
    ],
)
def test_marking_tells_untried_from_wrong_from_right(yours, exact, verdict, monkeypatch):
    shown = []
    monkeypatch.setattr("IPython.display.display", lambda forms, raw: shown.append(forms))
    runpy.run_path(str(EXAMPLES / "marking.py"))["check"](yours, exact)
    [forms] = shown
    assert forms["text/plain"].startswith(verdict)
    assert re.fullmatch(f"<b [^<>]*>{re.escape(verdict)}[^<>]*</b>", forms["text/html"])


@pytest.mark.parametrize("path", NOTEBOOKS, ids=short)
def test_a_notebook_is_stored_without_outputs(path):
    notebook = read(path)
    nbformat.validate(notebook)
    assert notebook.metadata.kernelspec.name == "python3"
    assert "widgets" not in notebook.metadata
    assert not any(cell.get("outputs") or cell.get("execution_count") for cell in notebook.cells)


def test_links_resolve_and_every_page_but_binders_is_linked_to():
    linked = {
        (page.parent / target).resolve()
        for page in PAGES
        for target in re.findall(r"\]\(([^)]+)\)", prose(page))
    }
    # The manual is put there as the lessons are copied.
    manual = [EXAMPLES / "manual" / name for name in ("index.md#Manual", "editor.md")]
    for_voila = ["binder.ipynb"]
    assert linked == {page.resolve() for page in [*PAGES, *manual] if page.name not in for_voila}


@pytest.mark.parametrize("lesson", LESSONS, ids=short)
def test_a_lesson_has_every_part_and_its_notes_add_up(lesson):
    text, notes = prose(lesson), prose(notes_of(lesson))
    parts = ["Predict", "Play", "Explain", "Easier", "Harder", "Exit question"]
    assert re.findall(r"^## (.*)", text, re.MULTILINE) == parts
    assert re.search(r"\*\*(Today|Objective:)\*\*", text)
    assert "teachers/" not in text
    parts = ["Questions to ask", "Usual mistakes", "Answers"]
    assert re.findall(r"^## (.*)", notes, re.MULTILINE) == parts

    ages, minutes = re.search(r"^(?:Ages )?(\S+) · (\d+) minutes", text, re.MULTILINE).groups()
    assert sum(map(int, re.findall(r"^\| (\d+) \|", notes, re.MULTILINE))) == int(minutes)
    assert f"{lesson.name}) | {ages.lower()} | {minutes} |" in prose(ROOT / "docs" / "teaching.md")
    entry = rf"{lesson.name}\) · (Ages )?{re.escape(ages)} · {minutes} minutes"
    assert re.search(entry, prose(EXAMPLES / "start.ipynb"))


@pytest.mark.parametrize("path", STEPPED, ids=short)
def test_those_without_python_are_stepped_through_with_no_code(path):
    assert all(
        cell.metadata.jupyter.source_hidden for cell in read(path).cells if cell.cell_type == "code"
    )
    steps = steps_of(path)
    assert {step.path for step in steps} == {"main", "easier", "harder"}
    assert [step.text for step in steps if re.search("```|Run All|Python", step.text)] == []
    questions = [one for step in steps for one in step.widgets if isinstance(one, mw.Question)]
    assert any(one._screen.recalls for one in questions)
    exits = [one for step in steps if step.title == "Exit question" for one in step.widgets]
    assert any(one._screen.marking.solution("en") for one in exits)


@pytest.mark.parametrize("path", LESSONS[:5], ids=short)
def test_the_first_five_ask_for_a_reason_and_a_drawing_and_reply_to_mistakes(path):
    steps = [step for step in steps_of(path) if step.path == "main"]
    assert 8 <= len(steps) <= 11
    asked = [one._screen for step in steps for one in step.widgets if isinstance(one, mw.Question)]
    marked = [one for one in asked if one.marking.wanted is not None]
    assert any("Why" in one.prompt for one in asked if one not in marked)
    assert any(one.paper for one in asked)
    assert [one.prompt for one in marked if not one.replies.as_json()] == []


@pytest.mark.parametrize(
    ("number", "answers"),
    [
        (1, ["2 × 3"]),
        (2, ["4 × 5", "15 cannot be made"]),
        (3, ["3 × 5"]),
        (4, ["take the 3 and build 2 × 3", "take the 3 and build 4 × 5"]),
        (6, ["8 × 6", "8 × 4 → 8 × 7"]),
    ],
)
def test_the_notes_have_each_puzzles_answer(number, answers):
    lesson, shown = LESSONS[number - 1], []
    widgets = [one for step in steps_of(lesson) for one in step.widgets]
    for game in (one.game for one in widgets if isinstance(one, mw.Puzzle)):
        puzzler, state = definition_of(game).puzzler, game.state
        first, *_ = line = puzzler.best(state)
        written = " ".join(puzzler.verdict(state, line).written.split())
        if isinstance(first, mw.Take):
            written = f"take the {state.warehouse[first.row][first.column]} and build {written}"
        shown.append(written or f"{state.target} cannot be made")
    assert shown == answers
    assert all(part in prose(notes_of(lesson)) for one in shown for part in one.split(" → "))


@pytest.mark.parametrize(("stars", "card_is_better"), [("[]", False), ("None", True)])
def test_lesson_sevens_exit_answer_agrees_with_lesson_eights_values(stars, card_is_better):
    cells = nbformat.read(LESSONS[7], 4).cells
    given = next(cell.source for cell in cells if "def endings" in cell.source)
    notes = notes_of(LESSONS[7]).read_text(encoding="utf-8")
    solution = re.search(r"# Exercise 3\n(.*?)```", notes, re.DOTALL)[1]
    names = {"mw": mw, "combinations": combinations}
    exec(f"{given.replace('mw.Board()', f'mw.Board(stars={stars})')}\n{solution}", names)
    turns, spaces = names["V"], names["board"].four_cards
    assert {turns[space] < turns[space + 1] for space in spaces} == {card_is_better}
    assert "no stars at all" in LESSONS[6].read_text(encoding="utf-8")


def test_there_are_sixteen_lessons():
    assert [int(lesson.name.partition("-")[0]) for lesson in LESSONS] == list(range(1, 17))


@pytest.mark.parametrize("command", [["check"], ["format", "--check"]])
def test_ruff_passes_on_the_notebooks(command):
    pytest.importorskip("ruff", reason="ruff comes with the lint extra")
    ruff = [sys.executable, "-m", "ruff", *command, "--no-cache", *NOTEBOOKS]
    done = subprocess.run(ruff, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stdout + done.stderr


def test_the_short_multiplication_does_not_show_the_answer_to_the_question_above_it():
    steps = steps_of(EXAMPLES / "13-written-methods.ipynb")
    tower, worked = (step.widgets[0]._screen for step in steps[2:4])
    assert worked.show.method == "compact"
    assert worked.show.quantities()["product"] != tower.marking.wanted
