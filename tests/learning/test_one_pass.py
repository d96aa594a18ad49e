"""What is worked out together agrees with what is worked out apart."""

from random import Random
from statistics import median

import pytest

from multiwidgets.learning.answers import Answer, Answers, csv_text, every_row, from_csv_text
from multiwidgets.learning.growth import standings_and_growth
from multiwidgets.learning.mastery import Standing, standings


@pytest.mark.parametrize("undated", [0, 5])
@pytest.mark.parametrize("is_sorted", [True, False])
def test_a_towns_standings_are_those_of_mastery_in_any_order(undated, is_sorted):
    luck = Random(0)
    for _ in range(20):
        times = [f"2026-03-0{luck.randint(1, 9)}" for _ in range(30)] + [""] * undated
        luck.shuffle(times)
        answers = [
            Answer("Ada", 7, luck.choice([7, 8]), luck.choice([49, 56]), time=time)
            for time in (sorted(times) if is_sorted else times)
        ]
        assert standings_and_growth(answers)[0] == standings(answers)


@pytest.mark.parametrize("times", [(4.0,), (9.0, 2.0), (9.0, None, 2.5), (9.0, 1.0, 2.5)])
def test_the_typical_time_is_the_median(times):
    assert Standing(times=times).seconds == median(filter(None, times))


def test_choices_are_never_listed_and_always_go_along_in_their_place():
    right = Answer("Ada", 7, 8, 56, True, kind="typed", id="kabcdefgh-1")
    choice = Answer("Ada", 7, 8, None, kind="choice", id="kabcdefgh-2", response="teal")
    rows = [right, choice, right._replace(id="kabcdefgh-3")]
    answers = Answers(rows)
    for one in answers, Answers(answers), answers + rows, from_csv_text(csv_text(answers)):
        assert (list(one), every_row(one)) == (rows[::2], rows)
