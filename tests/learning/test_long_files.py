"""Our own CSV is read a row at a time."""

import pytest

from multiwidgets.learning.answers import Answer, Answers, csv_text, from_csv_text

LONG = Answers(
    Answer("Ada", 7, 8, n, n == 56, id=f"kabcdefgh-{n}", prompt='a\rb\n"c"\r\n')
    for n in range(1201)
)


def test_every_row_comes_back():
    assert from_csv_text(csv_text(LONG)) == LONG


def test_a_fault_far_down_is_given_its_own_row():
    with pytest.raises(ValueError, match="row 1102: answer must be a whole number"):
        from_csv_text(csv_text(LONG).replace(",1100,", ",many,"))
