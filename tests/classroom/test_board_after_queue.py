"""The board follows a queued activity once the teacher has moved the whole class on to it."""

import pytest

from tests.classroom.tablets import PICKED, press

PRACTICE, QUESTION = PICKED | {"what": "practice"}, PICKED | {"what": "question"}


def on_board(room):
    return press(room, "tab", tab="board")["parts"][0]["kind"]


@pytest.mark.parametrize(("pupils", "shown"), [(None, "question"), (["Ada"], "practice")])
def test_send_now_changes_the_board_only_if_nobody_is_left_behind(room, pupils, shown):
    press(room, "send", picked=PRACTICE, pupils=None)
    (waiting,) = press(room, "queue", picked=QUESTION, pupils=pupils)["plans"]["queue"]
    assert on_board(room) == "practice"
    press(room, "hurry", run=waiting["run"])
    assert on_board(room) == shown
    press(room, "undo")
    assert on_board(room) == "practice"
