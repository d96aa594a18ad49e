import json
import re
import subprocess
import sys
from itertools import combinations, pairwise

import pytest

import multiwidgets as mw
from multiwidgets.engine.luck import Luck
from multiwidgets.figures.lettering import font_with, width_of
from multiwidgets.figures.outlines import Shape
from multiwidgets.figures.palette import COLOURS
from multiwidgets.figures.raster import png_of
from multiwidgets.figures.scene import Area, Label, Stamp
from multiwidgets.games.circus.pictures.track import fitted_track
from multiwidgets.registry import kinds_on, screen_class
from multiwidgets.screens.pictures.still import still_of
from multiwidgets.screens.text import LANGUAGES
from tests.figures.looking import (
    AWKWARD_NAMES,
    art_in,
    grid_of,
    near,
    pixels,
    scene_of,
    sent_by,
    texts_on,
    words_in,
)

# Each with its words, and colours that cover at least a thousandth of it.
STILLS = [
    ("Circus(seed=1)", {"Player 1", "39"}, ["red", "gold", "tan"]),
    ("ISee(seed=1)", {"Player 2"}, ["wine", "white"]),
    ("Construction(seed=1)", {"Player 2"}, ["wine", "white"]),
    ("Building(3, 4)", {"3 × 4 = 12"}, ["glow"]),
    ("Windows(1)", {"1 × 1"}, ["glow", "wine"]),
    ("Windows(139)", {"1 × 139"}, ["glow"]),
    ("Windows(144)", {"12 × 12", "1 × 144"}, ["glow"]),
    ("TimesTable(12)", {"144", "121"}, ["glow"]),
    ("MoveLengths()", {"+1", "+8"}, ["ink"]),
    ("MoveLengths(predict=False)", {"22.5%"}, ["gold", "pink"]),
    ("BoardDesigner()", {"39"}, ["tan", "gold"]),
    ("Launcher()", {"Multiplication games"}, ["red", "gold"]),
]


def still(widget):
    return png_of(scene_of(widget))


@pytest.mark.parametrize(("code", "words", "colours"), STILLS, ids=[one[0] for one in STILLS])
def test_a_still_is_a_small_png_with_its_colours_and_every_word_painted(code, words, colours):
    widget = eval(f"mw.{code}")
    scene, png = scene_of(widget), still(widget)
    image = pixels(png)
    assert len(png) < 60_000
    assert words <= set(words_in(scene))
    assert [name for name in colours if near(image, COLOURS[name]).mean() < 0.001] == []
    labels = [mark for mark in scene.marks if isinstance(mark, Label)]
    scene.marks = [mark for mark in scene.marks if not isinstance(mark, Label)]
    lettering = abs(image - pixels(png_of(scene))).max(axis=2) > 60
    for label in labels:
        x, y, size = round(label.at.real), round(label.at.imag), round(label.size)
        assert label.text not in words or lettering[y - size : y, x - size : x + size].any()


def test_a_still_does_not_import_matplotlib():
    code = (
        "import sys, multiwidgets as mw; mw.Launcher()._repr_mimebundle_();"
        "mw.Progress()._repr_mimebundle_(); mw.ISee(language='fr')._repr_mimebundle_();"
        "mw.MoveLengths(predict=False, show='counts', language='fr')._repr_mimebundle_();"
        "mw.Circus(['Zoë', 'Юля'])._repr_mimebundle_(); print('matplotlib' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", code]).strip() == b"False"


@pytest.mark.parametrize("names", ["李王", "𝐀𝐁", "ℊℋ"])
def test_a_still_draws_every_letter_that_a_plot_can(names):
    fonts = [font_with(name) for name in names]
    if not all(fonts) or any(font.family.startswith("Last Resort") for font in fonts):
        pytest.skip("No font here has these letters.")
    first, second = (still(mw.Circus([name], seed=1)) for name in names)
    assert first != second  # two boxes would be alike


@pytest.mark.filterwarnings("error::UserWarning")
@pytest.mark.parametrize(
    "game",
    [
        mw.CircusGame(AWKWARD_NAMES, seed=1, advanced=True, board=mw.Board(6), ranks=range(1, 13)),
        mw.ISeeGame(AWKWARD_NAMES[:5], seed=1, number_deck=[2, 6, 1000]),
        mw.ConstructionGame(AWKWARD_NAMES[:3], seed=1, layout=(1, 7)),
    ],
    ids=lambda game: game.title,
)
def test_every_position_of_a_game_names_the_players_and_the_last_names_a_winner(game):
    luck, widget = Luck(1, "test"), getattr(mw, type(game).__name__.removesuffix("Game"))(game)
    while not game.is_over:
        assert {"<b>A", "$x_$", "李"} <= {text[:4] for text in words_in(scene_of(widget))}
        game.play(luck.choice(game.legal_moves()))
    assert any("win" in text for text in texts_on(game.plot()))
    assert pixels(still(widget)).shape == (528, 800, 3)


def test_a_piece_stands_on_its_space():
    def corner(positions, name):
        game = mw.CircusGame(1, seed=1, board=mw.Board(stars=[9]), positions=positions)
        marks = scene_of(mw.Circus(game)).marks
        # The status line has the player's face too.
        return [m.corner for m in marks if isinstance(m, Stamp) and m.name == name][name != "star"]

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
    assert grid_of(near(pixels(still(mw.Building(3, 4))), COLOURS["glow"])) == (3, 4)
    hidden = mw.Building(3, 4, show_windows=False)
    assert grid_of(near(pixels(still(hidden)), COLOURS["glow"]))[1] == 1


def numbers_in(widget):
    return set(map(int, re.findall(r"\d+", " ".join(words_in(scene_of(widget))))))


def test_a_still_gives_away_no_hidden_number():
    assert 12 not in numbers_in(mw.Building(3, 4, show_product=False))
    assert 12 not in numbers_in(mw.Building(3, 4, crossed=False))
    assert not {3, 4} & numbers_in(mw.Building(3, 4, show_factors=False))
    assert "9" not in words_in(scene_of(mw.TimesTable(3, hidden=True)))


def test_a_building_behind_a_blind_has_no_stripes_to_count():
    hidden = {"show_factors": False, "show_windows": False, "show_product": False}
    assert still(mw.Building(3, 4, **hidden)) == still(mw.Building(5, 4, **hidden))


def test_rings_list_no_products_while_they_are_typed():
    assert {54, 56, 63} <= numbers_in(mw.Circus(seed=1))
    assert not {54, 56, 63} & numbers_in(mw.Circus(seed=1, ask="type"))
    assert "56" in texts_on(mw.CircusGame(seed=1, tables=[7]).plot())


def test_a_number_card_that_waits_to_be_turned_lies_face_down():
    widget = mw.ISee(["Ada", mw.Bot("expert")], targets=[17, 18], seed=1)
    assert (17 in numbers_in(widget), "?" in words_in(scene_of(widget))) == (False, True)
    assert "17" in texts_on(widget.game.plot())


def test_pinned_bars_do_not_give_away_a_guess():
    assert "22.5%" not in words_in(scene_of(mw.MoveLengths(3, pinned={"cards": 3})))
    assert "22.5%" in words_in(scene_of(mw.MoveLengths(4, pinned={"cards": 3})))


def test_windows_shows_every_factor_pair():
    assert words_in(scene_of(mw.Windows(12)))[2:] == ["1 × 12", "2 × 6", "3 × 4"]
    hidden = mw.Windows(12, show_factors=False, show_product=False)
    assert words_in(scene_of(hidden)) == ["How many windows has each building?", *["? × ?"] * 3]
    assert 12 not in numbers_in(mw.Windows(12, show_product=False))


def test_windows_shows_only_the_building_that_was_picked():
    picture = mw.Windows(42, rows=7)
    assert words_in(scene_of(picture)) == ["7 rows of 6 windows", "7 × 6 = 42"]
    assert grid_of(near(pixels(still(picture)), COLOURS["glow"])) == (7, 6)


# For each explorable a set-up, and then another value of every setting.
CHANGES = {
    "building": (
        {},
        {"a": 5, "b": 5, "angle": 45, "offset": (20, 0), "theme": "outfits", "copies": 2}
        | {"show_controls": False}
        | dict.fromkeys(["crossed", "show_factors", "show_windows", "show_product"], False),
    ),
    "windows": (
        {"n": 24, "rows": 4, "split": 1},
        {"n": 28, "rows": 3, "split": 2, "split_by": "columns"}
        | dict.fromkeys(["show_factors", "show_windows", "show_product"], False),
    ),
    "table": (
        {"colour": "multiples", "hidden": True, "revealed": [(3, 4)]},
        {
            "size": 5,
            "colours": {12: "red"},
            "colour": "ring",
            "multiple": 4,
            "hidden": False,
            "revealed": [],
            "product": 12,
        },
    ),
    "lengths": (
        {"predict": False},
        {"cards": 4, "pick": "shortest", "ranks": [2, 3], "predict": True, "show": "counts"}
        | {"prediction": {4: 0.5}, "tally": {4: 1}, "pinned": {"cards": 4}, "bar": 4, "moves": 2},
    ),
    "designer": (
        {},
        {"length": 45, "stars": [2], "four_cards": [2], "jumps": {6: 15}, "ranks": [2, 3]},
    ),
    "fractions": (
        {"reading": "chance", "drops": 20, "seed": 1},
        {"a": "4/6", "b": "1/4", "a_clear": [1, 3], "b_clear": [1, 2, 4], "reading": "area"}
        | {"drops": 21, "trial": 2, "seed": 2}
        | dict.fromkeys(["crossed", "show_factors", "show_panes", "show_product"], False),
    ),
    "area": (
        {},
        {
            "a": 31,
            "b": 31,
            "a_parts": [1, 22],
            "b_parts": [1, 13],
            "method": "compact",
            "blocks": True,
        }
        | dict.fromkeys(["show_partials", "show_product"], False),
    ),
    "hops": (
        {"hopped": [3, 2]},
        {"hops": [4, 5], "length": 30, "hopped": [1, 1], "reading": "times"}
        | dict.fromkeys(["show_factors", "show_product", "show_numbers", "show_meetings"], False),
    ),
    "division": (
        {"n": 10, "floors": [4, 4]},
        {"n": 31, "by": 5, "meaning": "sharing", "floors": [4], "left_over": 1}
        | dict.fromkeys(["show_counts", "show_result", "show_hints"], False),
    ),
}
# One building has nothing to group, only lanes have a comparison, and a still has no controls.
UNSEEN = {"lengths": ["seed"], "building": ["grouping"], "hops": ["locked", "show_comparison"]}


@pytest.mark.parametrize("kind", kinds_on("explore"))
def test_an_explorables_still_shows_each_of_its_settings(kind):
    make, (usual, changes) = screen_class(kind), CHANGES[kind]
    unseen = {"language", *UNSEEN.get(kind, ())}
    assert make.declared.keys() - changes.keys() - {"show_controls"} == unseen
    before = scene_of(make(**usual)).marks
    same = [
        name for name in changes if scene_of(make(**usual | {name: changes[name]})).marks == before
    ]
    assert same == []


def test_a_split_is_drawn_and_written_but_gives_away_no_product():
    assert words_in(scene_of(mw.Windows(24, rows=4, split=3)))[-1] == "4 × 6 = 3 × 6 + 1 × 6 = 24"
    thin = mw.Windows(7, rows=7, split=3, show_product=False)
    assert words_in(scene_of(thin))[-1] == "? × 1 = ? × 1 + ? × 1 = ?"
    assert numbers_in(thin) == {1}


def test_a_covered_product_is_not_lit():
    covered, sought = (mw.TimesTable(hidden=True, product=n) for n in (None, 12))
    assert still(covered) == still(sought)
    assert words_in(scene_of(mw.TimesTable(hidden=True, revealed=[(7, 8)]))).count("56") == 1


@pytest.mark.parametrize("name", ["Circus", "ISee", "Construction"])
def test_a_reviews_still_is_of_the_step_on_show(name):
    widget = getattr(mw, name)(seed=1)
    for _ in range(4):
        widget.game.play(widget.game.legal_moves()[0])
    stills = set()
    for widget.review_step in range(4):
        assert f"After {widget.review_step} of 4 moves" in words_in(scene_of(widget))
        stills.add(repr([mark for mark in scene_of(widget).marks if not isinstance(mark, Label)]))
    assert (len(stills) > 2, len(widget.game.history)) == (True, 4)


def place_of(widget, text):
    return next(m.at for m in scene_of(widget).marks if isinstance(m, Label) and m.text == text)


def test_a_games_parts_lie_where_its_widget_has_them():
    circus = mw.Circus(["Ada", "Ben"], seed=1)
    lines = "Ada, pick two cards.", "39", "1", "=", "+1"
    status, end, start, hand, ring = (place_of(circus, text) for text in lines)
    assert status.imag < end.imag < start.imag < hand.imag < ring.imag
    assert place_of(circus, "Ada").real > end.real
    isee = mw.ISee(["Ada", "Ben"], deal=[5, 4, 4, 3, 3, 2], targets=[25], seed=1)
    lines = "Who sees 25 windows?", "5", "25", "Ada", "I see!"
    assert all(place_of(isee, a).imag < place_of(isee, b).imag for a, b in pairwise(lines))
    works = mw.Construction(["Ada", "Ben"], seed=1)
    ada, ben = place_of(works, "Ada"), place_of(works, "Ben")
    assert (400 < ada.real < ben.real, ada.imag == ben.imag < 100) == (True, True)


def test_a_child_who_is_a_picture_has_that_face_and_its_name_translated():
    scene = scene_of(mw.Circus(["Red frog", "Ben", "Cy"], seed=1, language="de"))
    # Cy's usual piece is the frog.
    faces = {name for name in art_in(scene) if name.startswith("piece")}
    assert faces == {"piece-2 green red", "piece-1", "piece-3 purple green"}
    assert "Frosch" in words_in(scene)[0]


def test_each_chance_is_written_in_its_own_row_under_a_performer_on_the_exact_bar():
    def acrobat(widget):
        stamps = (mark for mark in scene_of(widget).marks if isinstance(mark, Stamp))
        return next(stamp.corner.imag for stamp in stamps if stamp.name == "performer-4")

    low, high = (mw.MoveLengths(predict=False, prediction={4: p, 5: 0.5}) for p in (0.1, 0.45))
    assert acrobat(low) == acrobat(high)
    for row, chance in ("Exact", "22.5%"), ("Guess", "45%"):
        assert abs(place_of(high, row).imag - place_of(high, chance).imag) < 2
        assert place_of(high, chance).real == place_of(high, "+4").real


def test_a_screen_with_no_picture_shows_its_title_and_nothing_else():
    assert words_in(scene_of(mw.Practice("Ada", [7]))) == ["Practice"]
    assert words_in(scene_of(mw.Progress(language="de"))) == ["Fortschritt"]
    assert words_in(scene_of(mw.Question("What is 7 × 8?", 56))) == ["What is 7 × 8?"]


def test_a_containers_only_picture_goes_under_its_title_with_its_own_sentences():
    table = mw.TimesTable(3)
    question = mw.Question("Which is the largest?", 9, show=table)
    assert words_in(scene_of(question)) == ["Which is the largest?", *words_in(scene_of(table))]
    lesson = mw.Lesson("Rows", [mw.Building(), question, (mw.Building(), mw.Windows())])
    lesson.step = 1
    assert words_in(scene_of(lesson))[:2] == ["Rows", "Times table"]
    lesson.step = 2
    assert words_in(scene_of(lesson)) == ["Rows"]


def test_a_class_shows_no_part_since_that_would_show_names():
    _, *sent = sent_by(mw.Question("Who wins?", show=mw.Circus(["Ada", "Ben"])))
    assert "Ada" in words_in(still_of("question", *sent))
    assert words_in(still_of("classroom", *sent)) == ["Who wins?"]


LONG = ["Максимилиана", "Щ" * 40]
WIDGETS = [
    "Circus(LONG + list('1234'), seed=1, advanced=True, hand=4, chances=True)",
    "Circus(seed=1, tables=[7])",
    "ISee(LONG + list('123'), seed=1)",
    "Construction(LONG + ['1'], seed=1)",
    "Launcher()",
    "Building(12, 12)",
    "Windows(36)",
    "Windows(144, rows=1, split=72, split_by='columns')",
    "TimesTable(colour='ring', product=24)",
    "MoveLengths(predict=False, tally={4: 1}, pinned={'cards': 4}, show='counts')",
    "BoardDesigner()",
    "AreaModel(99, 99, a_parts=[1, 1, 97], b_parts=[97, 1, 1])",
    "Hops([1, 2, 12], length=100, hopped=[100, 50, 8])",
    "Hops([1, 7, 12], length=100, hopped=[1, 14, 8], reading='times')",
    "FractionCards('11/12', '10/12', reading='chance', drops=1000, seed=1)",
    "FractionCards(0, 1, crossed=False)",
    "Division(143, 12, meaning='sharing', floors=[11] * 12, left_over=11)",
    "Division(144, 1, floors=[1] * 100, left_over=30)",
    "AreaModel(999, 99, a_parts=[1, 1, 997], b_parts=[97, 1, 1])",
    "AreaModel(999, 99, method='compact')",
    "Practice(LONG[1])",
    "Progress()",
    "Puzzle(mw.CircusGame(seed=1))",
    "Question('Щ' * 90 + ' щи' * 90)",
    "Question('Щ' * 90 + ' щи' * 90, show=mw.Building())",
]


@pytest.mark.parametrize(
    "code",
    [
        *WIDGETS[:4],
        "TimesTable(hidden=True, revealed=[(7, 8)])",
        "MoveLengths(predict=False, prediction={3: 0.5}, tally={4: 1}, pinned={'cards': 4})",
        "BoardDesigner(mw.Board(jumps={6: 15}))",
    ],
)
def test_a_still_can_be_drawn_from_the_json_that_a_front_end_gets(code):
    sent = sent_by(eval(f"mw.{code}"))
    assert still_of(*json.loads(json.dumps(sent))).marks == still_of(*sent).marks


@pytest.mark.parametrize("code", WIDGETS)
def test_a_still_is_in_its_widgets_language_and_stays_on_the_stage(code):
    widget = eval(f"mw.{code}")
    for widget.language in LANGUAGES:
        scene = scene_of(widget)
        for label in (mark for mark in scene.marks if isinstance(mark, Label)):
            width = width_of(label.text, label.bold) * label.size
            left = label.at.real - width * {"left": 0, "center": 0.5, "right": 1}[label.align]
            assert 0 < left < 800 - width, label
            assert label.size < label.at.imag < 528, label
    shapes = (mark for mark in scene.marks if isinstance(mark, Shape))
    assert all(0 <= contour.start.real <= 800 for shape in shapes for contour in shape.contours)
    widget.language = "ru"
    written = {one.replace("Multi Circus", "") for one in words_in(scene_of(widget))}
    assert not re.findall("[A-Za-z]{2,}", " ".join(written))
