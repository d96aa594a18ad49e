import subprocess
import sys
from itertools import combinations, pairwise

import pytest

import multiwidgets as mw
from multiwidgets.engine.luck import Luck
from multiwidgets.figures.palette import COLOURS
from multiwidgets.figures.scene import Area, Stamp
from multiwidgets.figures.scenes.track import fitted_track
from multiwidgets.figures.stills import scene_of, still_png

from .looking import AWKWARD_NAMES, grid_of, near, pixels, texts_on, words_in

SHOWN = {"show_factors": True, "show_windows": True, "show_product": True}
BUILDING = {"kind": "building", "a": 3, "b": 4, **SHOWN}
PICTURES = [
    mw.CircusGame(seed=1)._position(),
    mw.ISeeGame(seed=1)._position(),
    mw.ConstructionGame(seed=1)._position(),
    BUILDING,
    *({"kind": "windows", "n": n, "rows": None, **SHOWN} for n in (1, 139, 144)),
    *({"kind": "table", "size": size, "hidden": False} for size in (1, 12)),
    {"kind": "bars", "title": "", "values": {}},
    {"kind": "bars", "title": "Moves", "values": {"1": 0.25, "9": 0.75}},
    *({"kind": "board", "board": mw.Board(length)._plain()} for length in (1, 40)),
    {"kind": "launcher"},
]


@pytest.mark.parametrize("picture", PICTURES, ids=lambda picture: picture["kind"])
def test_a_still_is_a_small_png_with_something_on_it(picture):
    png = still_png(picture)
    assert len(png) < 60_000
    assert near(pixels(png), COLOURS["ink"]).any()


def test_a_still_does_not_import_matplotlib():
    code = (
        "import sys; from multiwidgets.figures.stills import still_png;"
        "still_png({'kind': 'launcher'}); print('matplotlib' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", code]).strip() == b"False"


@pytest.mark.filterwarnings("error::UserWarning")
@pytest.mark.parametrize(
    "game",
    [
        mw.CircusGame(AWKWARD_NAMES, seed=1, advanced=True, board=mw.Board(6), ranks=range(1, 13)),
        mw.ISeeGame(AWKWARD_NAMES[:5], seed=1, number_deck=[2, 6, 1000]),
        mw.ConstructionGame(AWKWARD_NAMES[:3], seed=1, layout=(1, 7)),
    ],
    ids=lambda game: game._kind,
)
def test_every_position_of_a_game_names_the_players_and_the_last_names_a_winner(game):
    luck = Luck(1, "test")
    while not game.is_over:
        assert {"<b>Al</b>", "$x_$", "李"} <= set(words_in(scene_of(game._position())))
        game.play(luck.choice(game.legal_moves()))
    assert any("win" in text for text in texts_on(game.plot()))
    assert pixels(still_png(game._position())).shape == (500, 800, 3)


def test_a_piece_stands_on_its_space():
    def corner(positions, name):
        game = mw.CircusGame(1, seed=1, board=mw.Board(stars=[9]), positions=positions)
        marks = scene_of(game._position()).marks
        return next(m.corner for m in marks if isinstance(m, Stamp) and m.name == name)

    gaps = [abs(corner([[n]], "piece-0") - corner([[0]], "star")) for n in range(40)]
    assert gaps.index(min(gaps)) == 9


@pytest.mark.parametrize("steps", [*range(1, 49), 200])
def test_spaces_stay_inside_the_area_and_never_touch(steps):
    track = fitted_track(Area(0, 0, 520, 330), steps)
    centres, radius = track
    assert len(centres) == steps + 1
    assert all(abs(a - b) > 2.3 * radius for a, b in combinations(centres, 2))
    assert all(
        radius <= z.real <= 520 - radius and radius <= z.imag <= 330 - radius for z in centres
    )
    assert all(a.imag <= b.imag + 1e-9 for a, b in pairwise(centres))


def test_a_building_shows_its_windows_unless_they_are_hidden():
    assert grid_of(near(pixels(still_png(BUILDING)), COLOURS["glow"])) == (3, 4)
    hidden = {**BUILDING, "show_windows": False}
    assert grid_of(near(pixels(still_png(hidden)), COLOURS["glow"]))[1] == 1


def test_a_still_gives_away_no_hidden_number():
    assert "12" not in words_in(scene_of({**BUILDING, "show_product": False}))
    assert not {"3", "4"} & set(words_in(scene_of({**BUILDING, "show_factors": False})))
    assert "9" not in words_in(scene_of({"kind": "table", "size": 3, "hidden": True}))


def test_windows_shows_every_factor_pair():
    twelve = {"kind": "windows", "n": 12, "rows": None, **SHOWN}
    assert words_in(scene_of(twelve)) == ["12 windows", "3×4", "2×6", "1×12"]
    hidden = {**twelve, "show_factors": False, "show_product": False}
    assert words_in(scene_of(hidden)) == ["How many windows?", *["?×?"] * 3]
    assert "1×?" in words_in(scene_of({**twelve, "show_product": False}))


def test_windows_shows_only_the_building_that_was_picked():
    picture = {"kind": "windows", "n": 42, "rows": 7, **SHOWN}
    assert words_in(scene_of(picture)) == ["42 windows", "7×6"]
    assert grid_of(near(pixels(still_png(picture)), COLOURS["glow"])) == (7, 6)
