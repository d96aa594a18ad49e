"""A download that has been unpacked, changed and packed again."""

import io
import zipfile
from pathlib import Path

import pytest

from multiwidgets.activities.classroom.storage.class_file import uploaded, with_lessons
from tests.classroom.tablets import is_taken, notices, upload

SAMPLE = Path(__file__).parents[1] / "fixtures" / "class-v2.zip"


@pytest.mark.parametrize("separator", [b";", b"\t"])
def test_answers_with_a_spreadsheets_separator_are_read_alone_or_packed(separator):
    packed = io.BytesIO()
    with zipfile.ZipFile(SAMPLE) as old, zipfile.ZipFile(packed, "w") as new:
        table = old.read("answers.csv").replace(b",", separator)
        new.writestr("class.json", old.read("class.json"))
        new.writestr("answers.csv", table)
    expected = uploaded(SAMPLE.read_bytes()).answers
    assert uploaded(packed.getvalue()).answers == uploaded(table).answers == expected != []


def test_the_teacher_is_told_of_a_damaged_lesson(room, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert is_taken(upload(room, "a.zip", with_lessons(SAMPLE.read_bytes(), {"cut.ipynb": b"{"})))
    told = "These lessons in a.zip are damaged, and were left out: cut.ipynb."
    assert ("fault", told) in notices(room)
    assert room.answers == uploaded(SAMPLE.read_bytes()).answers
