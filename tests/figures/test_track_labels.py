"""The labels of a student's own numbers on the track."""

import pytest

import multiwidgets as mw
from multiwidgets.figures.scene import Label
from multiwidgets.games.circus.pictures.values import board_scene


def labels_on(board, values):
    plain, marks = (
        [mark for mark in board_scene(board, one).marks if isinstance(mark, Label)]
        for one in ((), values)
    )
    return marks[: len(plain)], marks[len(plain) :][: len(values)]


@pytest.mark.parametrize(
    ("values", "written"),
    [
        ([0.084, 0.2, 1], ["0.08", "0.20", "1.00"]),
        ([0.5, 7, 12.25], ["0.5", "7.0", "12.2"]),
        ([-0.0001, 0.031], ["0.000", "0.031"]),
        ([0, 3, 8], ["0", "3", "8"]),
        ([0.5, 2], ["0.5", "2.0"]),
        ([1, 2e7], ["1.0e+00", "2.0e+07"]),
    ],
)
def test_numbers_have_equally_many_decimals(values, written):
    assert [label.text for label in labels_on(mw.Board(8), values)[1]] == written


@pytest.mark.parametrize("length", [14, 25, 40, 100])
def test_no_label_hides_the_number_of_a_space(length):
    numerals, labels = labels_on(mw.Board(length, stars=[], four_cards=[]), ["x"] * (length + 1))
    for label in labels:
        for numeral in numerals:
            across, down = abs((label.at - numeral.at).real), abs((label.at - numeral.at).imag)
            assert across > 1.4 * numeral.size or down > 0.85 * numeral.size
