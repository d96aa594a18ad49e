"""Two partly clear cards: their fractions, the light through both, and their pictures."""

import copy
import json
import pickle
import statistics
from fractions import Fraction

import pytest
from traitlets import TraitError

import multiwidgets as mw
from multiwidgets.activities.explorables.fraction_cards import pictures
from multiwidgets.figures.palette import COLOURS
from multiwidgets.hosts.notebook.traits import screen_of
from multiwidgets.screens.controller import Controller
from multiwidgets.screens.pictures.sketches import sketch_of
from multiwidgets.screens.specs import picture_json
from tests.editor.driver import Driver, written
from tests.figures.looking import scene_of, words_in
from tests.messages import on_a_page


def sketch(cards):
    return sketch_of(picture_json(screen_of(cards)), "en")


def falling(*fractions, **settings):
    return mw.FractionCards(*fractions, **{"reading": "chance", "drops": 1000} | settings)


def test_two_thirds_of_three_quarters_is_six_panes_of_twelve():
    cards = mw.FractionCards(Fraction(2, 3), Fraction(3, 4))
    assert (cards.a, cards.b, cards.product) == (Fraction(2, 3), Fraction(3, 4), Fraction(1, 2))
    assert "Light gets through 6 of 12 panes." in words_in(scene_of(cards))
    with pytest.raises(TraitError, match="read-only"):
        cards.product = 1


@pytest.mark.parametrize(
    ("given", "kept"),
    [("2/4", "2/4"), (" 2 / 4 ", "2/4"), ((2, 4), "2/4"), (0, "0/1"), (1, "1/1"), ("0/5", "0/5")],
)
def test_a_fraction_is_kept_as_it_was_written(given, kept):
    cards = mw.FractionCards(given, "12/12")
    assert (cards.get_state()["a"], on_a_page(screen_of(cards)).a) == (kept, kept)
    assert cards.a == cards.product == Fraction(kept)
    again = eval(repr(cards), {"FractionCards": mw.FractionCards})
    assert again.get_state()["a"] == kept


def test_a_half_that_becomes_two_quarters_is_a_change():
    cards, seen, sent = mw.FractionCards("1/2"), [], []
    cards.observe(lambda change: seen.append(change.new.strips), "a")
    cards._send = lambda message, buffers=None: sent.append(message["state"].get("a"))
    cards.a = "2/4"
    cards.a = (2, 4)
    cards.set_state({"a": "3/6"})
    screen_of(cards).configure(a="4/8")
    screen_of(cards).watchers.tell()
    assert seen == [4, 6, 8]
    assert (sent[0], cards.get_state()["a"]) == ("2/4", "4/8")


def test_two_quarters_are_copied_and_computed_with_like_any_fraction():
    cards = mw.FractionCards("2/4")
    for half in cards.a, copy.deepcopy(cards.a), pickle.loads(pickle.dumps(cards.a)):
        assert screen_of(mw.FractionCards(half)).a == "2/4"
    assert (cards.a + cards.b, cards.a == 0.5) == (Fraction(5, 4), True)
    assert statistics.mean([cards.a, cards.b]) == Fraction(5, 8)


def test_a_save_keeps_the_strips_the_drops_and_where_the_card_lies():
    screen = screen_of(falling("2/4", a_clear=[2, 4], crossed=False))
    screen.on_place([40, -5, 30])
    again = type(screen)()
    again.restore(json.loads(json.dumps(screen.state())), {})
    assert (again.a, again.a_clear, again.view()) == ("2/4", [2, 4], screen.view())
    again.configure(crossed=True)
    assert again.view()["place"] is None


def test_a_fraction_and_its_clear_strips_follow_each_other():
    cards = mw.FractionCards("2/4", a_clear=[4, 2])
    cards.a_clear = [1, 2, 4]
    assert cards.a == Fraction(3, 4)
    cards.a = "1/3"
    assert cards.a_clear is None
    cards.set_state({"a": "2/6", "a_clear": [1, 6]})
    assert (cards.a.strips, list(cards.a_clear), cards.product) == (6, [1, 6], Fraction(1, 4))
    with pytest.raises(ValueError, match="strips from 1 to 6"):
        cards.a_clear = [7]
    assert (cards.a.strips, list(cards.a_clear)) == (6, [1, 6])


@pytest.mark.parametrize(
    ("settings", "error", "cause"),
    [
        ({"a": 2 / 3}, TypeError, "a must be a fraction, such as"),
        ({"a": True}, TypeError, "a must be a fraction"),
        ({"b": "half"}, ValueError, "b must be a fraction"),
        ({"a": Fraction(5, 4)}, ValueError, "from 0 to 1"),
        ({"a": "-1/4"}, ValueError, "from 0 to 1"),
        ({"a": "1/0"}, ValueError, "The bottom of a"),
        ({"a": Fraction(1, 13)}, ValueError, "12"),
        ({"a": "2/4", "a_clear": [1]}, ValueError, "must list 2 of the strips"),
        ({"drops": 1001}, ValueError, "drops"),
    ],
)
def test_what_no_card_can_show_is_refused(settings, error, cause):
    with pytest.raises(error, match=cause):
        mw.FractionCards(**settings)


@pytest.mark.parametrize("place", [[1, 2], [0, 0, 999], "here", [0, 0, None]])
def test_a_place_off_the_table_is_refused(place):
    screen = screen_of(mw.FractionCards())
    assert "place" in Controller(screen).receive({"type": "place", "place": place})["error"]
    assert screen.view()["place"] is None


def test_a_drop_passes_only_where_it_falls_on_two_clear_strips():
    cards = falling("1/2", "2/4", a_clear=[2], b_clear=[1, 4], seed=1)
    light = screen_of(cards).light
    passed = [(x >= 0.5, not 0.25 <= y < 0.75) for x, y, _ in light["drops"]]
    # A drop's place is rounded, so one on a strip's edge tells nothing.
    for (x, y, has_passed), each in zip(light["drops"], passed, strict=True):
        assert has_passed == all(each) or x == 0.5 or y in (0.25, 0.75)
    assert cards.share == Fraction(sum(drop[2] for drop in light["drops"]), 1000)


def test_the_share_of_many_drops_comes_near_the_product():
    screen = screen_of(falling("2/3", "1/4", seed=1))
    counts = []
    for trial in range(1, 21):
        screen.configure(trial=trial)
        counts.append([screen.light[key] / 1000 for key in ("first", "second", "both")])
    means = [statistics.mean(shares) for shares in zip(*counts, strict=True)]
    assert means == pytest.approx([2 / 3, 1 / 4, 1 / 6], abs=0.01)
    assert (falling(0, 1).share, falling(1, 1).share, falling(drops=0).share) == (0, 1, None)


def test_a_seed_repeats_the_drops_and_more_drops_move_none():
    def drops(**settings):
        return screen_of(falling(**settings)).light["drops"]

    assert drops(seed=1, drops=10) == drops(seed=1)[:10]
    assert drops(seed=2) != drops(seed=1) != drops(seed=1, trial=2)


def test_the_class_sees_the_drops_that_a_child_saw():
    cards = falling(drops=100)
    assert sketch(cards).way == f"2/3 × 3/4: {cards.share * 100} of 100 drops"
    marks = pictures.sketch(screen_of(cards).settings | screen_of(cards).as_left()).marks
    red = [mark for mark in marks if getattr(mark, "fill", None) == COLOURS["red"]]
    assert len(red[-1].contours) == cards.share * 100


def test_the_wall_shows_the_house_of_the_card_that_lies_on_top():
    marks = pictures.sketch(screen_of(mw.FractionCards("2/3", "3/4")).settings).marks
    fills = {getattr(mark, "fill", None) for mark in marks}
    assert (COLOURS["blue"] in fills, COLOURS["green"] in fills) == (True, False)


def test_a_way_names_the_fractions_uncancelled_whichever_strips_are_clear():
    ways = [
        sketch(mw.FractionCards("2/4", 1, **settings)).way
        for settings in ({}, {"a_clear": [2, 4]}, {"crossed": False})
    ]
    assert ways == ["2/4 × 1", "2/4 × 1", "2/4 and 1, not crossed"]


@pytest.mark.parametrize("hidden", [{"show_product": False}, {"crossed": False}])
def test_a_still_gives_away_no_hidden_product(hidden):
    said = " ".join(words_in(scene_of(mw.FractionCards("2/5", "3/7", **hidden))))
    assert {"2", "5", "3", "7"} == {word for word in said.split() if word.isdigit()}


def test_an_answer_read_off_changed_cards_costs_no_try():
    cards = mw.FractionCards(show_product=False)
    question = screen_of(mw.Question("How much light?", Fraction(1, 2), show=cards))
    question.show.configure(a="1/3")
    Controller(question).receive({"type": "answer", "given": ["3/12"], "tries": 0})
    assert (question.remark, question.show.a) == ("otherPicture", "2/3")


def test_the_editor_writes_the_cards_as_they_were_left(tmp_path):
    driver = Driver(tmp_path / "lesson.ipynb")
    driver.send("add_step", kind="fractions")
    assert driver.sources()[-1].endswith('mw.FractionCards("2/3", "3/4")')
    driver.in_preview("hello", 2, settings={"a": "2/4", "a_clear": [1, 3]})
    assert driver.sources()[-1].endswith('mw.FractionCards("2/4", "3/4", a_clear=[1, 3])')
    assert [part.a for part in driver.lesson().parts.values()] == ["2/4"]


def test_the_editor_reads_fractions_however_they_were_typed(tmp_path):
    imports = ">from fractions import Fraction\nimport multiwidgets as mw"
    cards = ">mw.FractionCards(Fraction(1, 3), (2, 4))"
    driver = Driver(written(tmp_path, "# Light", imports, "## Cards", cards))
    driver.select(-1)
    driver.in_preview("hello", 2, settings={"crossed": False})
    assert driver.sources()[-1] == 'mw.FractionCards("1/3", "2/4", crossed=False)'


@pytest.mark.parametrize("strips", range(2, 13))
def test_only_a_lit_pane_is_bright_on_the_wall(strips):
    cards = screen_of(mw.FractionCards(f"1/{strips}", f"1/{strips}"))
    marks = pictures.sketch(cards.settings).marks
    fills = [getattr(mark, "fill", None) for mark in marks]
    lit = len(fills) - 1 - fills[::-1].index(COLOURS["glow"])
    brightness = [max(bytes.fromhex(fill[1:])) for fill in fills[lit : lit + strips**2]]
    assert max(brightness[1:]) < 0.65 * brightness[0]
