"""Which keys and buttons a question offers."""

import pytest

import multiwidgets as mw
from tests.activities.test_drawing import CORNER, DOT, draw, kept_strokes
from tests.activities.test_question import give
from tests.messages import do


@pytest.mark.parametrize(
    ("prompt", "answer", "signs", "remainder"),
    [
        ("What is 7 × 8?", 56, False, False),
        ("What is 28 ÷ 4?", 7, False, True),
        ("What is 29 ÷ 4?", "7 r 1", False, True),
        ("What is 29 ÷ 4?", 7.25, True, True),
        ("What is 300 ÷ 100?", 3, True, True),
        ("Share 29 among 4.", "7 r 1", True, False),
    ],
)
def test_a_small_division_has_only_the_key_for_a_remainder(prompt, answer, signs, remainder):
    view = mw.Question(prompt, answer)._view
    assert (view["hasSigns"], view["hasRemainder"]) == (signs, remainder)


def test_what_is_drawn_after_the_last_try_can_be_handed_in():
    question = mw.Question("What is 13 × 4?", 52, draw=True)
    draw(question, CORNER)
    assert not question._view["mayHandIn"]
    assert not give(question, "52")["mayHandIn"]
    draw(question, CORNER, DOT)
    assert question._view["mayHandIn"]
    assert not do(question, "drawn")["mayHandIn"]
    assert kept_strokes(question.answers[-1]) == [CORNER, DOT]
    assert question.correct
