"""A class's name and lessons, a half-written question, and the specs of quizzes still open."""

import json
import shutil
import sqlite3
from contextlib import closing

import pytest

import multiwidgets as mw
from multiwidgets.activities.classroom.library import picker
from multiwidgets.screens.specs import key_of, screen_from
from tests.classroom.tablets import press, upload
from tests.editor.driver import Driver
from tests.release.survey import FIXTURES

WIDGETS = {
    "quiz": lambda: mw.Lesson("Friday", ["Good luck", mw.Question("7 × 8?", 56)], quiz=True),
    "drawing": lambda: mw.Question("Draw 5 rows of 7.", draw=True),
    "working": lambda: mw.Question("23 × 4?", 92, draw=True),
    "typeset": lambda: mw.Lesson(
        "Parts", [("## Cut $2^3$", mw.Question(r"What is $\frac{1}{4}$ of 8?", 2))]
    ),
}


def stored(name):
    return screen_from(json.loads((FIXTURES / "specs-v1.json").read_bytes())[name])


@pytest.mark.parametrize("name", WIDGETS)
def test_a_stored_spec_is_the_same_work_as_its_cell(name):
    assert key_of(stored(name).spec()) == key_of(WIDGETS[name]()._screen.spec())


def test_stored_specs_keep_their_quiz_paper_and_formulas():
    quiz = stored("quiz")
    assert quiz.quiz and [one.marking.wanted for one in quiz.parts.values()] == [56]
    assert stored("drawing").paper and stored("working").paper
    assert stored("working").marking.wanted == 92
    lesson = stored("typeset")
    assert "msup" in json.dumps(lesson.view()["typeset"])
    assert "mfrac" in json.dumps(lesson.parts[0].view()["typeset"])


@pytest.fixture
def teachers_page(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (folder := tmp_path / "class").mkdir()
    with closing(sqlite3.connect(folder / "class.sqlite")) as db:
        db.executescript((FIXTURES / "class-v3.sql").read_text(encoding="utf-8"))
    shutil.copy(FIXTURES / "class-name-v1.txt", folder / "name.txt")
    with closing(mw.Classroom()) as room:
        yield room


def test_a_stored_class_has_its_name(teachers_page):
    assert [one["name"] for one in press(teachers_page, "hello")["classes"]["cards"]] == [
        "4Б Hérons"
    ]


def test_a_downloaded_class_brings_its_lessons(teachers_page):
    upload(teachers_page, "class.zip", (FIXTURES / "class-v2-lessons.zip").read_bytes())
    quiz = picker.screen_for(
        {"what": "my-lessons/my-quiz-7-8.ipynb", "together": 1, "tables": []}, "en"
    )
    assert [one.marking.wanted for one in quiz.parts.values()] == [56]


def test_an_unfinished_question_is_found_as_it_was_left(tmp_path):
    driver = Driver(shutil.copy(FIXTURES / "unfinished-v1.ipynb", tmp_path / "a.ipynb"))
    driver.select(1)
    assert [one["isUnfinished"] for one in driver.view["tiles"]] == [False, True]
    assert (driver.form["question"]["answer"], driver.form["question"]["hint"]) == (
        "56",
        "Double 28.",
    )
    driver.ask(prompt="7 × 8?")
    assert driver.lesson().parts[0].marking.wanted == 56
    assert "unfinished" not in json.dumps(driver.cells())
