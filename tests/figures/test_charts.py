from fractions import Fraction
from itertools import pairwise

import matplotlib
import nbclient
import nbformat
import pytest
from matplotlib import pyplot
from matplotlib.colors import to_hex

import multiwidgets as mw
from multiwidgets.figures.charts import plot_bars, plot_facts, plot_rates
from multiwidgets.figures.palette import COLOURS, ring_colour
from multiwidgets.games.circus.board import PERFORMERS
from tests.figures.looking import AWKWARD_NAMES, drawn, grid_of, near, texts_on

pytestmark = pytest.mark.filterwarnings("error::UserWarning")


def bars(values, title="Moves", **options):
    return plot_bars(values, title=title, xlabel="Spaces", ylabel="Chance", **options)


FIGURES = {
    "bars": lambda ax: bars({1: 0.25, 2: 0.75}, performers=PERFORMERS, mean=1.75, ax=ax),
    "no bars": lambda ax: bars({}, ax=ax),
    "rates": lambda ax: plot_rates(["a"], [0.5], [(0.4, 0.6)], title="Wins", ax=ax),
    "facts": lambda ax: plot_facts({(2, 3): 1}, title="Facts", label="Share", ax=ax),
    "windows": lambda ax: mw.plot_windows(3, 4, ax=ax),
    "table": lambda ax: mw.plot_table(3, ax=ax),
    "circus": lambda ax: mw.CircusGame(seed=1).plot(ax),
    "isee": lambda ax: mw.ISeeGame(seed=1).plot(ax),
    "construction": lambda ax: mw.ConstructionGame(seed=1).plot(ax),
}


@pytest.mark.parametrize("plot", FIGURES.values(), ids=FIGURES)
def test_a_figure_takes_an_ax_returns_it_and_changes_no_style(plot):
    style = dict(matplotlib.rcParams)
    ax = plot(None)
    assert texts_on(ax)
    _, given = pyplot.subplots()
    assert plot(given) is given
    assert len(pyplot.get_fignums()) == 2
    assert dict(matplotlib.rcParams) == style
    with pytest.raises(TypeError, match="ax must be one matplotlib Axes"):
        plot(given.figure)


@pytest.mark.parametrize("name", ["bars", "rates", "facts"])
def test_words_stand_out_in_a_dark_style_on_our_background_or_the_users(name):
    with pyplot.style.context("dark_background"):
        ours, theirs = FIGURES[name](None), FIGURES[name](pyplot.subplots()[1])
        for ax, paper, ink in (ours, "cream", "ink"), (theirs, "black", "white"):
            ax.figure.canvas.draw()
            assert to_hex(ax.figure.get_facecolor()) == to_hex(COLOURS.get(paper, paper))
            words = ax.title, *ax.get_xticklabels(), *ax.get_yticklabels()
            assert {to_hex(text.get_color()) for text in words} == {COLOURS[ink]}


def test_performers_bars_have_their_rings_colours_and_names():
    ax = bars({1: Fraction(1, 4), 5: Fraction(3, 4)}, performers=PERFORMERS, mean=4)
    assert [bar.get_height() for bar in ax.patches] == [0.25, 0.75]
    assert [to_hex(bar.get_facecolor()) for bar in ax.patches] == [ring_colour(1), ring_colour(5)]
    assert {"5\nClown", "75.0%", "mean 4.00"} <= set(texts_on(ax))


def test_distributions_on_one_ax_stand_side_by_side_with_a_legend():
    ax = None
    for title in "_one", "$x_$", "three":
        ax = bars({1: 0.5, 2: 0.5}, title, performers=PERFORMERS, ax=ax)
    spans = sorted((bar.get_x(), bar.get_x() + bar.get_width()) for bar in ax.patches)
    assert all(left[1] <= right[0] + 1e-9 for left, right in pairwise(spans))
    assert len({bar.get_facecolor() for bar in ax.patches}) == 3
    assert [text.get_text() for text in ax.get_legend().get_texts()] == ["_one", "$x_$", "three"]
    assert "50.0%" not in texts_on(ax)
    assert len(ax.artists) == 2


def test_a_tail_too_low_to_see_is_left_off_the_axis():
    assert bars({n: 0.5**n for n in range(1, 200)}).get_xlim()[1] < 12


def test_names_stay_text_in_a_chart():
    ax = plot_rates(AWKWARD_NAMES, [0.5] * 6, [(0.4, 0.6)] * 6, title="$x_$ 李")
    assert {"<b>Al</b>", "$x_$", "שלום", "W" * 23 + "…", "two words"} <= set(texts_on(ax))


def test_a_fact_is_shaded_both_ways_round_and_a_missing_one_is_blank():
    table = plot_facts({(2, 3): 0.75, (3, 3): 0.25}, title="", label="").images[0].get_array()
    assert table.tolist() == [[None, 0.75], [0.75, 0.25]]


@pytest.mark.parametrize(("a", "b"), [(1, 1), (7, 8), (12, 12)])
def test_a_product_is_a_rows_of_b_windows(a, b):
    assert grid_of(near(drawn(mw.plot_windows(a, b)), COLOURS["glow"])) == (a, b)


def test_a_split_shows_both_parts():
    ax = mw.plot_windows(7, 8, split=5)
    assert {"7×8 = 5×8 + 2×8 = 56", "5×8 = 40", "2×8 = 16"} <= set(texts_on(ax))
    assert grid_of(near(drawn(ax), COLOURS["glow"])) == (5, 8)


def test_the_table_has_every_product():
    assert set(texts_on(mw.plot_table(4))) >= {str(a * b) for a in range(1, 5) for b in range(1, 5)}


@pytest.mark.parametrize(
    ("plot", "message"),
    [
        (lambda: mw.plot_windows(13, 2), "a must be from 1 to 12"),
        (lambda: mw.plot_windows(7, 8, split=7), "must be from 1 to 6"),
        (lambda: mw.plot_windows(1, 8, split=1), "One row cannot be split"),
        (lambda: mw.plot_table(0), "size must be from 1 to 12"),
    ],
)
def test_a_refused_figure_leaves_no_empty_one_behind(plot, message):
    with pytest.raises(ValueError, match=message):
        plot()
    assert not pyplot.get_fignums()


def test_a_figure_appears_once_in_a_notebook_cell():
    cells = ["import multiwidgets as mw; mw.plot_windows(3, 4)", "mw.ISeeGame().plot()"]
    notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(cell) for cell in cells])
    nbclient.execute(notebook, kernel_name="python3")
    for cell in notebook.cells:
        assert sum("image/png" in output.get("data", {}) for output in cell.outputs) == 1


@pytest.mark.parametrize(("shift", "keys"), [(-1, range(9)), (3, range(1, 12))])
def test_moves_can_be_compared_with_numbers_that_no_performer_moves(shift, keys):
    lengths = mw.move_lengths()
    ax = lengths.plot((lengths + shift).plot())
    assert [label.get_text() for label in ax.get_xticklabels()] == list(map(str, keys))
