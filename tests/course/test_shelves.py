"""Lessons stand by their ages, in the order of their numbers, each with a picture of its own."""

from fractions import Fraction
from pathlib import Path

import pytest

import multiwidgets as mw
from multiwidgets.activities.classroom.library.shelf import lesson_offers
from multiwidgets.activities.course.ages import ages_in
from multiwidgets.activities.course.notebook import covers, finding
from multiwidgets.activities.editor.copying import copy_lesson
from multiwidgets.activities.lesson.notebook.steps import cover_of
from multiwidgets.cli.binder_links import links_of
from multiwidgets.hosts.notebook import lessons
from multiwidgets.registry import ACTIVITIES, kinds_on
from tests.editor.driver import written

COURSE = {
    "2-rows": ("Ages 7–9", ""),
    "9-bots": ("University · 90 minutes", "from marking import check"),
    "10-hops": ("Ages 5–7", ""),
    "11-cards": ("Ages 10–12", ""),
    "quiz": ("Ages 8–11", ""),
}


@pytest.fixture
def course(tmp_path, monkeypatch):
    """A supplied course of other lessons, which is also the working folder."""
    (folder := tmp_path / "examples").mkdir()
    for name, (ages, code) in COURSE.items():
        written(folder, f"# {name}\n\n{ages}", f">{code}").rename(folder / f"{name}.ipynb")
    written(folder, "# Links").rename(folder / lessons.LINKED)
    monkeypatch.setattr(lessons, "_originals", lambda: folder)
    monkeypatch.setattr(finding, "_our_names", finding._our_names.__wrapped__)
    monkeypatch.chdir(folder)


def shelves_of(course):
    titles = [one["title"] for one in course._view["covers"]]
    return [(one["age"], [titles[n] for n in one["lessons"]]) for one in course._view["shelves"]]


def test_a_lessons_number_gives_only_its_order(course, tmp_path):
    assert [(one["what"], one["shelf"], one["needsPython"]) for one in lesson_offers()] == [
        ("2-rows", "young", False),
        ("9-bots", "oldest", True),
        ("10-hops", "young", False),
        ("11-cards", "middle", False),
        ("quiz", "middle", False),
    ]
    titles = [title for title, _ in links_of("school/maths", "main", tmp_path)]
    assert titles[3:7] == ["Lesson 2", "Lesson 9", "Lesson 10", "Lesson 11"]
    assert titles[-4:] == ["2-rows", "10-hops", "11-cards", "quiz"]


def test_a_course_has_a_shelf_for_each_age(course):
    by_age = [
        ("young", ["2-rows", "10-hops"]),
        ("middle", ["11-cards", "quiz"]),
        ("oldest", ["9-bots"]),
    ]
    assert shelves_of(mw.Course("[0-9q]*.ipynb")) == by_age
    Path("my-lessons").mkdir()
    written(Path("my-lessons"), "# Eggs")
    assert shelves_of(whole := mw.Course()) == [*by_age, (None, ["Eggs"])]
    assert whole._view["notebooks"] == [None, "9-bots.ipynb", None, None, None, None]


def test_every_supplied_lesson_says_whom_it_is_for():
    assert [x.name for x in lessons.supplied_lessons() if not ages_in(cover_of(x)["about"])] == []


def test_any_picture_or_game_makes_a_cover_of_its_own(tmp_path):
    names = [ACTIVITIES[kind].name for kind in [*kinds_on("explore"), *kinds_on("game")]]
    pictures = {covers.cover_picture(written(tmp_path, f">mw.{name}()")) for name in names}
    assert len(pictures) == len(names) and all("<svg" in one for one in pictures)


def test_a_cover_has_the_fractions_and_sums_that_are_written(tmp_path):
    lesson = written(tmp_path, ">mw.Building(Fraction(1, 5), b=fractions.Fraction(2, 2 + 1))")
    assert next(covers._pictures_in(lesson))[1] == {"a": Fraction(1, 5), "b": Fraction(2, 3)}


def test_a_copy_keeps_the_cover_that_was_chosen_for_its_lesson(tmp_path):
    for lesson in lessons.supplied_lessons()[4:6]:
        assert covers.cover_picture(copy_lesson(lesson, tmp_path)) == covers.cover_picture(lesson)
