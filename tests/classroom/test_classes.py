"""A teacher's classes, and the switch between them."""

import sqlite3
import subprocess
from contextlib import closing
from pathlib import Path

import pytest

import multiwidgets as mw
from multiwidgets.hosts.notebook.lessons import copy_lessons
from tests.classroom.tablets import press, try_press


@pytest.fixture
def teachers_page(tmp_path, monkeypatch):
    """Runs the page's cell, in a copy of the course."""
    copy_lessons(tmp_path / "lessons")
    monkeypatch.chdir(tmp_path / "lessons" / "teachers")
    monkeypatch.setattr(
        "multiwidgets.activities.classroom.devices.listener.own_addresses", lambda: ["127.0.0.1"]
    )
    rooms = []
    yield lambda: rooms.append(mw.Classroom()) or rooms[-1]
    for room in rooms:
        room.close()


def classes(room):
    cards = press(room, "find_classes")["classes"]["cards"]
    return {card["name"]: card["folder"] for card in cards}


def test_going_to_another_class_shuts_the_room_and_keeps_its_answers(teachers_page, join):
    room = teachers_page()
    press(room, "list", text="Ada\nBen")
    room.language = "fr"
    press(room, "open_room", way=None, jupyter="")
    room.show(mw.Question("7 × 8?", 56))
    join(room, "Ada").do("answer", given=["56"], tries=0)
    url = room.url

    press(room, "add_class", name=" 4B/../Owls ")
    assert (room.url, room.pupils, len(room.answers), room.language) == (None, (), 0, "fr")
    with pytest.raises(ConnectionRefusedError):
        join(url)
    press(room, "list", text="Cy")
    room.language = "de"
    room.close()

    named = mw.Classroom(folder="class")
    assert named.pupils == ("Ada", "Ben")
    named.close()
    room = teachers_page()
    assert (room.pupils, list(classes(room))) == (("Cy",), ["", "4B/../Owls"])
    view = press(room, "switch_class", folder=classes(room)[""])
    assert (room.url, room.pupils, room.language) == (None, ("Ada", "Ben"), "fr")
    assert (view["tab"], [one.answer for one in room.answers]) == ("send", [56])


def test_classes_are_found_in_other_copies_of_the_course(teachers_page, tmp_path):
    for copy in "class-4b", "lessons/year 5":
        copy_lessons(tmp_path / copy)
    for folder in "class-4b/teachers/class", "lessons/year 5/teachers/class", "lessons/teachers/3a":
        mw.Classroom([folder[:9]], folder=tmp_path / folder).close()
    mw.Classroom(["Zoe"], folder=tmp_path / "no course/teachers/class").close()
    room = teachers_page()
    assert set(classes(room)) == {"", "3a", "class-4b", "year 5"}
    press(room, "switch_class", folder=classes(room)["class-4b"])
    press(room, "name_class", name="Owls")
    assert (room.pupils, "Owls" in classes(room)) == (("class-4b/",), True)


def test_a_switch_that_fails_leaves_the_room_open(teachers_page, tmp_path):
    mw.Classroom(["Cy"], folder="3a").close()
    room = teachers_page()
    press(room, "list", text="Ada")
    press(room, "open_room", way=None, jupyter="")
    with closing(sqlite3.connect("3a/class.sqlite")) as other_kernel:
        other_kernel.executescript("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE")
        for intent, fields, cause in [
            ("switch_class", {"folder": classes(room)["3a"]}, "another notebook"),
            ("switch_class", {"folder": str(tmp_path)}, "no longer"),
            ("add_class", {"name": "3A"}, "already"),
            ("add_class", {"name": " "}, "needs a name"),
            ("name_class", {"name": "x" * 31}, "30 letters"),
        ]:
            assert cause in try_press(room, intent, **fields)["error"]
    assert room.url and room.pupils == ("Ada",)


def test_a_cell_that_names_its_class_has_no_switch(room):
    assert press(room, "hello")["classes"] is None
    assert "mw.Classroom()" in try_press(room, "add_class", name="4B")["error"]


def test_git_ignores_a_class_and_nothing_else(tmp_path):
    subprocess.run(["git", "init", "-q", tmp_path], check=True)
    (tmp_path / "lesson.ipynb").touch()
    (tmp_path / ".gitignore").write_bytes(b"*.pdf")
    for folder in "class", ".", ".":
        mw.Classroom(["Ada"], folder=tmp_path / folder).close()
    for name in "class/marks.xlsx", "sheet.pdf":
        (tmp_path / name).touch()
    seen = subprocess.check_output(["git", "ls-files", "-o", "--exclude-standard"], cwd=tmp_path)
    assert seen.split() == [b".gitignore", b"lesson.ipynb"]
    assert Path(tmp_path, ".gitignore").read_bytes().count(b"class.sqlite") == 1
