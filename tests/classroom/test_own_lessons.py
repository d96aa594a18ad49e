"""A teacher writes, keeps, deletes and sends lessons of her own, all from her screen."""

import shutil

import pytest

import multiwidgets as mw
from multiwidgets.activities.classroom.library.picker import screen_for
from multiwidgets.hosts.notebook.lessons import supplied_lessons
from multiwidgets.hosts.notebook.traits import screen_of
from multiwidgets.registry import kinds_on, screen_class
from multiwidgets.screens.specs import key_of
from tests.classroom.tablets import asked, inside, is_taken, new_message, press, titles, try_press
from tests.course.course import notes_of
from tests.editor.driver import supplied, written


@pytest.fixture(autouse=True)
def in_a_folder_of_her_own(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def shelf(room):
    offers = press(room, "tab", tab="send")["offers"]
    return {one["title"]: one["what"] for one in offers if one["shelf"] == "own"}


def sent_to(room, name):
    return inside(room, lambda inner: inner.work.sending_of(inner.roster.find(name)).front.screen)


def in_part(room, intent, settings=None, **fields):
    """Work the editor or the picture, and return the teacher's view."""
    view = press(room, "part", number=0, message=new_message(intent, settings, **fields))
    assert all(is_taken(part["traits"]["_ack"]) for part in view["parts"])
    return view


@pytest.mark.parametrize("title", ["Untitled", "../up: a/b?", "CON", "Дроби", "?", "×" * 40])
def test_any_title_makes_a_lesson_and_replaces_none(room, tmp_path, title):
    for _ in range(2):
        assert press(room, "new_lesson", title=title)["isEditing"]
        assert not in_part(room, "close_editor", is_sent=False)["isEditing"]
    assert list(shelf(room)) == [f"{title} (2)", title]
    assert [one.parent.name for one in tmp_path.rglob("*.ipynb")] == ["my-lessons"] * 2


def test_a_changed_copy_goes_to_those_chosen_and_its_bundles_follow_the_step(room):
    press(room, "choose", pupils=["Ben"])
    press(room, "copy_lesson", what="1-cross-two-cards")
    in_part(room, "add_step", kind="area")
    room.hide_names = True
    assert {"editor", "lesson", "area"} <= screen_of(room).kinds_inside()
    in_part(room, "close_editor", is_sent=True)
    assert [name for name, title in titles(room).items() if title] == ["Ben"]
    assert "area" in sent_to(room, "Ben").kinds_inside()


@pytest.mark.parametrize("lesson", supplied_lessons(), ids=lambda file: file.stem)
def test_a_copy_of_every_supplied_lesson_is_sent_with_its_notes(room, lesson, tmp_path):
    supplied(lesson.stem, tmp_path)  # her copy of the course, with fewer games to simulate
    (tmp_path / "teachers").mkdir()
    shutil.copy(notes_of(lesson), tmp_path / "teachers")
    press(room, "copy_lesson", what=lesson.stem)
    assert not in_part(room, "close_editor", is_sent=True)["isEditing"]
    assert titles(room)["Ada"] in shelf(room)
    assert press(room, "tab", tab="board")["notes"]


def test_a_lesson_with_an_unfinished_question_is_not_sent(room):
    press(room, "new_lesson", title="Half done")
    in_part(room, "add_step", kind="question")
    in_part(room, "add_step", kind="text")
    editor = in_part(room, "close_editor", is_sent=True)["parts"][0]["traits"]["_view"]
    assert editor["notice"] == {"key": "editor.notSent", "values": {"n": 2}}
    assert editor["place"] == 1
    in_part(room, "close_editor", is_sent=False)
    picked = {"what": shelf(room)["Half done"], "together": 1, "tables": []}
    for intent in "send", "queue", "homework":
        assert (
            "step 2 is not finished" in try_press(room, intent, picked=picked, pupils=None)["error"]
        )
    room.language = "de"
    assert "nicht fertig" in try_press(room, "send", picked=picked, pupils=None)["sentence"]
    assert "nicht fertig" in try_press(room, "send", picked=asked(""), pupils=None)["sentence"]
    assert not any(titles(room).values())


def test_chosen_facts_reach_the_chosen_children_in_one_press(room):
    for facts in [], [[7, 13]]:
        assert "error" in try_press(room, "quiz_on_facts", facts=facts, is_sent=True)
    assert shelf(room) == {}
    press(room, "choose", pupils=["Ben"])
    press(room, "quiz_on_facts", facts=[[7, 8], [6, 9], [7, 8], [4, 7], [8, 8]], is_sent=True)
    quiz = sent_to(room, "Ben")
    assert quiz.quiz and [one.marking.wanted for one in quiz.parts.values()] == [56, 54, 28, 64]
    assert [*filter(None, titles(room).values())] == [*shelf(room)] == ["Quiz: 7×8, 6×9, 4×7…"]
    assert press(room, "quiz_on_facts", facts=[[2, 3]], is_sent=False)["isEditing"]
    assert sent_to(room, "Ben") is quiz


def test_a_lesson_in_python_is_not_run_for_its_options(room, tmp_path):
    written(tmp_path, "# Bots", ">open('ran', 'x')\nimport marking").rename("7-fourth-card.ipynb")
    press(room, "consider", picked={"what": "7-fourth-card", "together": 1, "tables": []})
    assert not (tmp_path / "ran").exists()


def test_the_facts_that_were_missed_are_a_quiz_in_one_press(room, join, tmp_path):
    assert "missed no facts" in try_press(room, "quiz_on_missed")["error"]
    assert shelf(room) == {}
    room.show(mw.Question("What is 7 × 8?", 56))
    join(room, "Ada").do("answer", given=["54"], tries=0)
    press(room, "quiz_on_missed")
    (file,) = tmp_path.rglob("*.ipynb")
    quiz = screen_of(mw.Lesson.from_notebook(file))
    assert quiz.quiz and quiz.title == "Quiz: 7×8"
    assert [one.marking.wanted for one in quiz.parts.values()] == [56]


def test_a_deleted_lesson_comes_back_after_a_restart_with_its_notes(room, restart, tmp_path):
    press(room, "copy_lesson", what="quiz")
    in_part(room, "close_editor", is_sent=False)
    before = {one: one.read_bytes() for one in tmp_path.glob("my-lessons/**/my-quiz.*")}
    assert "no such lesson" in try_press(room, "delete_lesson", what="quiz")["error"]
    press(room, "delete_lesson", what=next(iter(shelf(room).values())))
    room = restart(room)
    assert shelf(room) == {}
    (deleted,) = screen_of(room).view()["deleted"]
    assert press(room, "bring_back_lesson", what=deleted["what"])["deleted"] == []
    assert len(before) == 2 and {one: one.read_bytes() for one in before} == before


def test_each_kept_question_is_in_her_lesson_once(room):
    for picked in asked("Half of 8?", "4"), asked(odd=True, even=False), asked("Half of 8?", "4"):
        view = press(room, "keep_question", question=picked["question"])
    assert view["question"]["keptIn"] == "My questions"
    press(room, "send", picked=picked | {"what": shelf(room)["My questions"]}, pupils=None)
    parts = sent_to(room, "Ada").parts.values()
    assert [one.marking.wanted for one in parts] == [4, "odd"]


def test_a_picture_goes_with_her_numbers_and_task_or_else_plain(room):
    plain = {"what": "building", "together": 1, "tables": []}
    picked = plain | {"task": "Make **42** as 2*3*7."}
    press(room, "tab", tab="send")
    press(room, "set_up_picture", kind="building")
    press(room, "consider", picked=picked)
    in_part(room, "hello", {"a": 6, "b": 7})
    press(room, "send", picked=picked, pupils=["Ada"])
    press(room, "send", picked=plain | {"task": ""}, pupils=["Ben"])
    press(room, "send", picked=plain, pupils=["Cy"])
    ada, ben, cy = (sent_to(room, name) for name in ("Ada", "Ben", "Cy"))
    assert ada.slides[0]["words"] == "Make 42 as 2*3*7."
    assert [(one.a, one.b) for one in (ada.parts[0], ben, cy)] == [(6, 7), (6, 7), (3, 4)]


@pytest.mark.parametrize("kind", kinds_on("explore"))
def test_every_picture_can_be_sent_from_its_options(room, kind):
    press(room, "tab", tab="send")
    assert press(room, "set_up_picture", kind=kind)["parts"][0]["kind"] == kind
    press(
        room, "send", picked={"what": kind, "together": 1, "tables": [], "task": "?"}, pupils=None
    )
    assert sent_to(room, "Ada").kinds_inside() == {kind}
    # Untouched, it is the same work as when it is sent plain.
    plain = {"what": kind, "together": 1, "tables": []}
    set_up = screen_class(kind)()
    untouched = screen_for(plain | {"task": ""}, "en", set_up)
    assert key_of(untouched.spec()) == key_of(screen_for(plain, "en").spec())
