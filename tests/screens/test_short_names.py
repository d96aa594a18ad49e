"""A game cuts long names to fit its seats, and its players can still be told apart."""

from itertools import combinations

import pytest

import multiwidgets as mw
from multiwidgets.screens.text import phrase, short_names
from tests.classroom.simulated import HARD_NAMES
from tests.figures import looking

ALIKE = ["Alexandra Papadopoulou", "Alexandra Papadopoulos"]


@pytest.mark.parametrize(
    ("names", "short"),
    [
        (["Ada", "Maximiliane Schwarzenberger"], ["Ada", "Maximiliane Schwar…"]),
        (ALIKE, ["Alexandra…poulou", "Alexandra…poulos"]),
        (
            ["Mohammed Al-Rashid", "Mohammed Al-Rashidi"],
            ["Mohammed Al-Rashid", "Mohammed…ashidi"],
        ),
        (
            ["María José González Fernández", "María José González Hernández"],
            ["María Jos…Fernán…", "María Jos…Hernán…"],
        ),
        ([phrase("bot.gentle"), "Ada"], [phrase("bot.gentle"), "Ada"]),
    ],
)
def test_a_cut_keeps_the_letters_where_two_names_part(names, short):
    assert short_names(names) == short


def test_names_that_part_in_several_places_are_numbered_by_seat():
    names = [f"{'x' * 20}{middle}{'y' * 20}{end}" for middle in "ab" for end in "cd"]
    assert short_names(names) == [f"{'x' * 16}… {seat}" for seat in (1, 2, 3, 4)]


def test_any_three_of_a_class_are_short_and_different():
    for names in combinations(HARD_NAMES, 3):
        short = short_names(names)
        assert len(set(short)) == 3 and max(map(len, short)) <= 19


def test_a_crowded_still_tells_them_apart_on_its_seats():
    widget = mw.Circus(["Ben", "Cy", "Dev", "Eve", *ALIKE], seed=1)
    assert [seat["name"] for seat in widget._view["seats"]][4:] == ALIKE
    assert set(short_names(ALIKE)) <= set(looking.words_in(looking.scene_of(widget)))
