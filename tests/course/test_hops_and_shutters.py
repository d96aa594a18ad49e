"""The answers of lessons 14 to 16, worked out again from their pictures and stories."""

from fractions import Fraction
from itertools import combinations_with_replacement
from math import comb, lcm

import pytest

import multiwidgets as mw
from multiwidgets.activities.editor.draft import Kept
from tests.course.course import EXAMPLES, notes_of, prose, steps_of
from tests.editor.driver import Driver, assert_agree, supplied

ANSWERS = {
    "14": ["The Horse", 4 * 6, 20 // 5, "He took 2 from 10", 3 + 5 * 3, 2 * 5, 32 - 32 // 4, 30, 9],
    "15": [
        set(mw.Hops([4, 6], length=40).meetings),
        {n for n in (1, 7, 27, 42, 57, 84) if n % 7 == 0},
        {n for n in range(1, 37) if 12 % n == 18 % n == 0},
        lcm(6, 9),
        lcm(8, 10),
        set(mw.Hops([2, 5], length=30).meetings),
        {f"{a} and {b}" for a, b in [(3, 5), (4, 10), (4, 9), (3, 9)] if lcm(a, b) == a * b},
        lcm(4, 6, 10),
        lcm(6, 10),
    ],
    "16": [
        Fraction(1, 2) * Fraction(1, 3),
        Fraction(2, 3) * Fraction(4, 5),
        Fraction(3, 4) * Fraction(3, 5),
        Fraction(2, 5) * Fraction(3, 5),
        Fraction(2, 3) * Fraction(3, 4),
        100 * Fraction(1, 2) * Fraction(2, 5),
        Fraction(1, 2) * Fraction(1, 4),
        Fraction(3, 10) / Fraction(3, 4),
        Fraction(2, 5) * Fraction(2, 3),
    ],
}


def lesson_file(number):
    (file,) = EXAMPLES.glob(f"{number}-*.ipynb")
    return file


@pytest.mark.parametrize("number", ANSWERS)
def test_every_marked_question_has_the_right_answer_and_replies_to_mistakes(number):
    steps = steps_of(lesson_file(number))
    asked = [one._screen for step in steps for one in step.widgets if isinstance(one, mw.Question)]
    marked = [one for one in asked if one.marking.wanted is not None]
    assert [one.marking.wanted for one in marked] == ANSWERS[number]
    assert all(list(one.replies) and one.hint and one.explain for one in marked)


@pytest.mark.parametrize("number", ANSWERS)
def test_the_editor_has_a_form_for_every_cell(number, tmp_path):
    driver = Driver(supplied(number, tmp_path))
    assert_agree(driver)
    blocks = driver.screen.editing.draft.blocks()
    assert [one for one in blocks if isinstance(one, Kept) and one.role != "silent"] == []


def test_the_notes_have_every_pair_of_hops_that_first_meets_on_24():
    pairs = combinations_with_replacement(range(1, 13), 2)
    ways = [f"{a} and {b}" for a, b in pairs if lcm(a, b) == 24]
    assert "on 24: {}, {}, and {}.".format(*ways) in prose(notes_of(lesson_file(15)))
    assert len(ways) == 3


def test_nearly_all_counts_of_drops_are_in_the_range_that_the_notes_give():
    assert "nearly all are from 12 to 28" in prose(notes_of(lesson_file(16)))
    assert sum(comb(100, n) * 0.2**n * 0.8 ** (100 - n) for n in range(12, 29)) > 0.95
