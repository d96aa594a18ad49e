"""How a pupil's tile names the step that they are on."""

import multiwidgets as mw
from tests.classroom.tablets import tile


def test_a_step_with_the_lessons_own_title_has_only_its_number(room, join):
    room.show(mw.Lesson("3. Two buildings", ["Hello", "## Predict\nGuess."]))
    ada = join(room, "Ada")
    assert tile(room, "Ada")["where"] == {"key": "where.untitled", "values": {"n": 1}}
    ada.do("step", step=1)
    assert tile(room, "Ada")["where"]["values"] == {"n": 2, "title": "Predict"}
