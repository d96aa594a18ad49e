"""A teacher's own lessons go with a downloaded class, and are seen from any copy of the course."""

import io
import shutil
import zipfile
from pathlib import Path

import pytest

from multiwidgets.activities.classroom.storage import class_file
from multiwidgets.hosts.notebook.lessons import copy_lessons
from tests.classroom.tablets import download, press, upload
from tests.classroom.test_own_lessons import in_part, sent_to, shelf
from tests.editor.driver import written


@pytest.fixture
def teach_in(tmp_path, monkeypatch, open_room):
    def opened(course, names=("Ada",)):
        copy_lessons(tmp_path / course)
        (tmp_path / course / "my-lessons").mkdir(exist_ok=True)
        monkeypatch.chdir(tmp_path / course / "teachers")
        return open_room(names, folder=Path("class").absolute())

    return opened


def with_files(content, files, folder=""):
    with (
        zipfile.ZipFile(io.BytesIO(content)) as old,
        zipfile.ZipFile(new := io.BytesIO(), "w") as to,
    ):
        for name, one in ({name: old.read(name) for name in old.namelist()} | files).items():
            to.writestr(folder + name, one)
    return new.getvalue()


def send(room, title):
    picked = {"what": shelf(room)[title], "together": 1, "tables": []}
    press(room, "send", picked=picked, pupils=None)
    return sent_to(room, "Ada")


@pytest.mark.parametrize("folder", ["", "unpacked by a Mac/"])
def test_lessons_come_back_with_their_notes_pictures_and_modules(teach_in, folder):
    room, own = teach_in("monday/lessons"), Path("../my-lessons")
    press(room, "copy_lesson", what="quiz")
    in_part(room, "close_editor", is_sent=False)
    code = ">import multiwidgets as mw, egg_boxes\nmw.Question('Eggs?', egg_boxes.n)  # class.json"
    written(own, "# Eggs\n![A box](box.svg)", code)
    written(Path(".."), "# Ham")  # whose file has the same name
    for name, text in {"box.svg": "<svg/>", "egg_boxes.py": "n = 6", "class.json": "[]"}.items():
        (own / name).write_text(text, encoding="utf-8")
    (own / "list.csv").write_bytes(b"Name\nBen")
    titles, content = set(shelf(room)), with_files(download(room), {}, folder)

    room = teach_in("tuesday/lessons", None)
    for _ in range(2):
        assert "error" not in upload(room, "class.zip", content)
        assert set(shelf(room)) == titles and len(titles) == 3
    eggs = send(room, "Eggs")
    assert "data:image/svg" in eggs.slides[0]["html"] and eggs.parts[0].marking.wanted == 6
    assert (own / "egg_boxes.py").exists() and not (own / "list.csv").exists()
    send(room, "Quiz: buildings and tables (2)")
    view = press(room, "tab", tab="board")
    assert view["notes"] and set(view["notices"][0]["items"]) == titles


def test_an_old_download_replaces_nothing_and_brings_back_nothing_deleted(teach_in):
    room = teach_in("lessons")
    press(room, "quiz_on_facts", facts=[[7, 8]], is_sent=True)
    eggs, content = written(Path("../my-lessons"), "# Eggs"), download(room)
    press(room, "delete_lesson", what=shelf(room)["Quiz: 7×8"])
    newer = written(eggs.parent, "# More eggs").read_bytes()
    upload(room, "class.zip", content)
    assert set(shelf(room)) == {"Eggs", "More eggs"} and eggs.read_bytes() == newer


def test_a_lesson_that_cannot_go_is_named_and_the_class_still_goes(teach_in, monkeypatch):
    room, own = teach_in("lessons"), Path("../my-lessons")
    written(own, "# Long", "a" * 5000).rename(own / "long.ipynb")
    written(own, "# Short")
    (own / "half.ipynb").write_bytes(b"{")
    monkeypatch.setattr(class_file, "MAX_BYTES", class_file._WRAPPING + 4000)
    assert list(class_file.uploaded(download(room)).lessons) == ["mine.ipynb"]
    assert press(room, "hello")["notices"][0]["items"] == ["half", "Long"]


def test_an_upload_writes_only_among_her_lessons_and_hides_no_module(teach_in, tmp_path):
    room = teach_in("lessons")
    lesson = {"my-lessons/a.ipynb": written(tmp_path, "# A").read_bytes()}
    for path in "../out.py", "a/../../out.py", "..\\out.py", "/out.py", "C:out.py":
        content = with_files(download(room), lesson | {f"my-lessons/{path}": b""})
        assert "outside its folder" in upload(room, "class.zip", content)["error"]
    others = ["random.py", "numpy/__init__.py", ".git/config", "half.ipynb"]
    upload(
        room,
        "class.zip",
        with_files(download(room), lesson | {f"my-lessons/{x}": b"{" for x in others}),
    )
    assert [one.name for one in Path("../my-lessons").iterdir()] == ["a.ipynb"]


def test_lessons_are_seen_once_from_a_second_copy_of_the_course(teach_in, tmp_path):
    teach_in("first").close()
    written(Path("../my-lessons"), "# Eggs").rename("../my-lessons/eggs.ipynb")
    shutil.copytree(tmp_path / "first", tmp_path / "second")
    written(Path("../my-lessons"), "# Ham")
    room = teach_in("second")
    written(Path("../my-lessons"), "# Jam")
    assert list(shelf(room)) == ["Eggs", "Jam", "Ham"]
    assert send(room, "Ham").title == "Ham"
    for title in "Eggs", "Ham":
        press(room, "delete_lesson", what=shelf(room)[title])
    assert list(shelf(room)) == ["Jam"]
    press(room, "bring_back_lesson", what=press(room, "hello")["deleted"][-1]["what"])
    assert (tmp_path / "first/my-lessons/mine.ipynb").exists()
