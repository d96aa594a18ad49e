"""Games at the end of a cell, at any step and as animations, and numbers on the track."""

import pickle

import pandas as pd
import pytest
from IPython.core.formatters import DisplayFormatter
from matplotlib.figure import Figure
from PIL import Image

import multiwidgets as mw
from multiwidgets.figures.scene import Label
from multiwidgets.games.circus.pictures.values import board_scene
from tests.games.playing import GAMES, played_at_random
from tests.games.variants import NoSquares


def words_in(scene):
    return [mark.text for mark in scene.marks if isinstance(mark, Label)]


@pytest.mark.parametrize("kind", [*GAMES, NoSquares])
def test_a_game_and_its_state_show_their_board_at_the_end_of_a_cell(kind):
    game = played_at_random(kind(seed=1), 3)
    for shown in game, game.state:
        assert DisplayFormatter().format(shown)[0]["image/png"][:4] == b"\x89PNG"
    assert game.states[0]._repr_png_() != game.state._repr_png_()


@pytest.mark.parametrize("kind", GAMES)
def test_a_step_is_drawn_as_the_game_stood_then(kind):
    def drawn(game, **when):
        texts = game.plot(Figure().subplots(), **when).artists[0].get_children()
        return [text.get_text() for text in texts]

    early, late = (played_at_random(kind(seed=1), moves) for moves in (3, 8))
    assert drawn(late, step=3) == drawn(early) != drawn(late)
    assert len(late.history) == 8
    with pytest.raises(ValueError, match="step must be from 0 to 8"):
        drawn(late, step=9)


def test_an_animation_has_a_frame_for_each_position(tmp_path):
    game = played_at_random(mw.CircusGame(seed=1), 3)
    game.animate(tmp_path / "game.gif", seconds=0.5)
    with Image.open(tmp_path / "game.gif") as gif:
        assert (gif.n_frames, gif.info["duration"]) == (4, 500)
    with pytest.raises(ValueError, match=r"\.gif"):
        game.animate(tmp_path / "game.ipynb")


@pytest.mark.parametrize("given", [dict, pd.Series])
def test_values_are_written_on_their_spaces(given):
    values = given({1: 0.3456, 2: 1.5, 4: float("nan"), 6: "home"})
    plain = words_in(board_scene(mw.Board(8), ()))
    assert words_in(board_scene(mw.Board(8), values))[len(plain) :][:3] == ["0.35", "1.50", "home"]


def test_a_value_off_the_board_is_refused():
    with pytest.raises(ValueError, match="space in values must be from 0 to 8, not 9"):
        mw.Board(8).plot(Figure().subplots(), values={9: 1})


def test_a_table_takes_colours_by_product_by_fact_or_from_a_function():
    table = mw.TimesTable(colours={4: "#00ff00", (2, 2): (1, 0, 0)})
    assert table.colours == ((1, 4, "#00ff00"), (2, 2, "#ff0000"), (4, 1, "#00ff00"))
    table.colours = lambda a, b: a == b
    assert [fact for *fact, _ in table.colours] == [[n, n] for n in range(1, 13)]
    shades = {(a, b): fill for a, b, fill in mw.TimesTable(colours=mw.facts_practised()).colours}
    assert shades[7, 8] == shades[8, 7] != shades[2, 2]


@pytest.mark.parametrize(
    ("colours", "cause"),
    [({12: "url(x)"}, "has the colour"), ({(0, 1): "red"}, "no fact"), (["red"], "is a dict like")],
)
def test_a_colour_that_makes_no_sense_is_refused(colours, cause):
    with pytest.raises(ValueError, match=cause):
        mw.TimesTable(colours=colours)


def test_a_report_has_the_chances_of_every_position_as_they_were_when_it_was_made():
    game = played_at_random(mw.CircusGame(seed=1, fresh_deck=True), 4)
    report = mw.Circus(game).report
    exact = [tuple(mw.win_chances(state, "greedy")) for state in game.states]
    game.undo()
    assert list(pickle.loads(pickle.dumps(report)).chances) == exact
