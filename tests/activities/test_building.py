"""Building's places, outfits and streets, and the pictures that can hide their controls."""

import json

import pytest
from traitlets import TraitError

import multiwidgets as mw
from multiwidgets.activities.explorables.building.overlap import CROSSED, panes
from multiwidgets.hosts.notebook.traits import screen_of
from multiwidgets.screens.pictures.sketches import sketch_of
from multiwidgets.screens.specs import clone, picture_json, screen_from, to_json
from multiwidgets.screens.text import LANGUAGES
from tests.figures.looking import art_in, scene_of, words_in
from tests.release.survey import FIXTURES

CASES = json.loads((FIXTURES / "crossings.json").read_bytes())["cases"]


def sketch(widget, language="en"):
    return sketch_of(picture_json(screen_of(widget)), language)


def place(building):
    return building.crossed, building.angle, building.offset


@pytest.mark.parametrize(("a", "b", "angle", "along", "across", "crossings"), CASES)
def test_crossings_are_those_that_the_front_end_draws(a, b, angle, along, across, crossings):
    assert mw.Building(a, b, angle=angle, offset=(along, across)).crossings == crossings


def test_crossed_cards_have_as_many_crossings_as_their_product():
    building = mw.Building()
    for building.a in range(13):
        for building.b in range(13):
            assert building.crossings == building.product == building.a * building.b
            assert len(panes(building.a, building.b, CROSSED)) == building.product


def test_crossed_and_the_place_follow_each_other():
    building, seen = mw.Building(3, 4), []
    building.observe(lambda change: seen.append(change.new), "crossings")
    building.offset = (37, 0)
    assert place(building) == (False, 90, (37, 0))
    building.offset = (0, 0)
    assert building.crossed
    building.crossed = False
    assert place(building) == (False, 0, (0, -116))
    building.set_state({"angle": 90, "offset": [0, 0], "crossed": True})
    assert seen == [6, 12, 0, 12]
    building.angle = 45
    building.crossed = True
    assert place(building) == (True, 90, (0, 0))
    with pytest.raises(TraitError, match="read-only"):
        building.crossings = 3


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"angle": 400}, "from -360 to 360"),
        ({"angle": float("nan")}, "angle"),
        ({"offset": 5}, "two numbers"),
        ({"offset": (1, 2, 3)}, "two numbers"),
        ({"offset": (100, 100)}, "at most 130"),
        ({"crossed": True, "angle": 45}, "does not fit angle=45"),
        ({"theme": "hats"}, "'outfits'"),
        ({"theme": "outfits", "a": 7}, "6 hats and 6 coats"),
        ({"theme": "outfits", "copies": 2}, "copies must be 1"),
        ({"copies": 11}, "from 1 to 10"),
        ({"grouping": "heap"}, "'terrace'"),
    ],
)
def test_a_wrong_setting_names_the_cause(settings, cause):
    with pytest.raises((TypeError, ValueError), match=cause):
        mw.Building(**settings)


@pytest.mark.parametrize(
    ("settings", "product", "way"),
    [
        ({"copies": 2}, 24, "a street, (3 × 4) × 2"),
        ({"copies": 2, "grouping": "tower"}, 24, "a tower, (3 × 2) × 4"),
        ({"copies": 2, "grouping": "terrace"}, 24, "a terrace, 3 × (4 × 2)"),
        ({"theme": "outfits"}, 12, "3 hats and 4 coats"),
        ({"a": 0}, 0, "0 rows of 4 windows"),
        ({"offset": (37, 0)}, 12, "cards of 3 and 4 that meet in 6 places"),
        ({"crossed": False}, 12, "cards of 3 and 4, not crossed"),
    ],
)
def test_each_picture_has_its_product_and_its_way_and_survives_a_link(settings, product, way):
    building = mw.Building(**settings)
    assert (building.product, sketch(building).way.replace("\xa0", " ")) == (product, way)
    assert len({sketch(building, language).way for language in LANGUAGES}) == len(LANGUAGES)
    screen = screen_of(building)
    assert screen_from(json.loads(to_json(screen.spec()))).settings == screen.settings


def test_turning_outfits_does_not_make_hats_into_coats():
    building = mw.Building(3, 4, theme="outfits")
    screen_of(building).on_turn(True)
    assert sketch(building).way == "3 hats and 4 coats"


def test_with_no_controls_only_a_child_who_picked_the_building_may_pick_again():
    assert not mw.Windows(12, rows=3, show_controls=False)._view["isChoosing"]
    assert mw.Windows(12, show_controls=["slider"])._view["isChoosing"]
    screen = screen_of(mw.Windows(12, show_controls=False))
    screen.configure(rows=3)
    again = clone(screen)
    again.restore(screen.state(), {})
    assert again.view()["isChoosing"]


@pytest.mark.parametrize("grouping", ["street", "tower", "terrace"])
@pytest.mark.parametrize(("a", "b"), [(3, 4), (1, 7), (7, 1)])
def test_a_streets_still_does_not_tell_a_hidden_product(a, b, grouping):
    street = mw.Building(a, b, copies=2, grouping=grouping, show_product=False)
    assert str(street.product) not in " ".join(words_in(scene_of(street)))


def test_a_still_draws_no_clothes_that_are_hidden():
    def clothes(**hidden):
        return len(art_in(scene_of(mw.Building(3, 4, theme="outfits", **hidden))))

    assert clothes(show_windows=False) == 3 + 4
    assert clothes(show_windows=False, show_factors=False) == 0


def test_a_streets_still_shows_its_grouping():
    terrace = words_in(scene_of(mw.Building(3, 4, copies=2, grouping="terrace")))
    assert {"3 rows of 8 windows", "3 × (4 × 2) = 24"} <= set(terrace)


@pytest.mark.parametrize(
    ("picture", "names"),
    [
        (mw.Building, ("stripes", "eyes")),
        (mw.Windows, ("slider", "eyes")),
        (mw.AreaModel, ("sides", "blocks")),
    ],
)
def test_show_controls_may_name_those_to_keep(picture, names):
    screen = screen_of(picture(show_controls=list(reversed(names))))
    assert screen_from(json.loads(to_json(screen.spec()))).show_controls == names
    assert picture(show_controls=names[0]).show_controls == names[:1]
    assert picture(show_controls=[]).show_controls is False
    with pytest.raises(ValueError, match=f"Each name in show_controls.*{names[0]}"):
        picture(show_controls=["steppers"])


@pytest.mark.parametrize(("kept", "is_drawn"), [("stripes", True), ("eyes", False)])
def test_a_still_has_the_steppers_only_if_they_are_kept(kept, is_drawn):
    assert ("First card" in words_in(scene_of(mw.Building(show_controls=[kept])))) == is_drawn
