"""The teacher's typed answer is read as a child's is, and she is told how."""

import pytest

from multiwidgets.activities.classroom.library.picker import screen_for
from multiwidgets.activities.editor.question_form import read_form
from tests.classroom.tablets import asked, press, titles, try_press
from tests.messages import do


@pytest.mark.parametrize(
    ("answer", "language", "told", "given"),
    [
        ("1,000", "en", ("number", "1000"), "1000"),
        ("1,200", "en", ("number", "1200"), "1 200"),
        ("1,200", "de", ("number", "1,2"), "6/5"),
        ("1.200", "de", ("number", "1200"), "1200"),
        ("12,345.67", "en", ("number", "12345.67"), "12345.67"),
        ("6/8", "en", ("number", "3/4"), "0.75"),
        ("35%", "en", ("number", "0.35"), "7/20"),
        ("56 legs", "en", ("amount", "56"), "56"),
        ("7 r 1", "en", ("words", "7 r 1"), "7r1"),
    ],
)
def test_an_answer_is_marked_as_the_form_says(answer, language, told, given):
    reading = read_form(asked("?", answer)["question"], language).how
    assert (reading["key"].removeprefix("form.read."), reading["values"]["it"]) == told
    question = screen_for(asked("?", answer), language)
    assert do(question, "answer", given=[given], tries=0)["correct"]


def test_a_question_that_would_lose_something_is_not_sent(room):
    picked = asked(only=True)
    assert press(room, "consider", picked=picked)["question"]["problem"]["key"] == "form.fewChoices"
    assert "not finished" in try_press(room, "send", picked=picked, pupils=None)["error"]
    assert titles(room)["Ada"] is None
