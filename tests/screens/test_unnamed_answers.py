"""An answer from a viewer with no name can still be saved and read."""

import multiwidgets as mw
from multiwidgets.learning.answer_csv import HEADER, csv_line
from multiwidgets.learning.answers import from_csv_text
from multiwidgets.screens.viewer import AUTHOR


def test_an_answer_with_no_name_is_the_first_players():
    answer = mw.Windows()._screen.record(AUTHOR.name, a=2, b=3, answer=6, correct=True)
    assert from_csv_text(HEADER + csv_line(answer)).players == ("Player 1",)
