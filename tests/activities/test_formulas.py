"""Formulas in a teacher's texts, and the signs that each language writes."""

import json
import sys

import pytest

import multiwidgets as mw
from multiwidgets.activities.classroom.library.picker import screen_for
from multiwidgets.activities.editor.question_form import read_form
from multiwidgets.activities.lesson.notebook.tables import markdown_table
from multiwidgets.hosts.page.export import carried_files
from multiwidgets.screens.specs import key_of, screen_from, to_json
from multiwidgets.screens.typeset import Formulas
from multiwidgets.screens.viewer import AUTHOR
from tests.classroom.tablets import asked
from tests.figures.looking import scene_of, words_in

HALF, QUARTER, THIRD = r"$\frac{1}{2}$", r"$\frac{1}{4}$", r"$\frac{1}{3}$"


def fractions(**more):
    return mw.Question(
        rf"What is {HALF} of {HALF}?",
        QUARTER,
        choices=[HALF, THIRD, QUARTER],
        hint=r"Fold it $2 \times 2$.",
        feedback={THIRD: rf"{THIRD} is too much."},
        explain=r"$2 \cdot 2 = 4$",
        **more,
    )


def answer(screen, *given):
    if call := screen.on_answer(AUTHOR, list(given), len(screen.turns.tries)):
        call.done(call.function())
    return screen.view()


@pytest.mark.parametrize(
    ("typed", "plain"),
    [
        (r"$\frac{1}{4} + \frac{1}{2} = \square$", "1/4 + 1/2 = □"),
        (r"*Is* $$2\tfrac12 > -3$$ <b>so</b>?", "*Is* 2 1/2 > −3 <b>so</b>?"),
        (r"$\frac{a+1}{2.5}$", "(a + 1)/2.5"),
        (r"$7 \times \boxed{\phantom{8}} = 56$", "7 × □ = 56"),
        (r"$0.\overline{3}$", "0.3\u0305"),
        (r"$1\,000 \text{ m}$", "1 000 m"),
        ("$\frac{1}{4} \times 8$", "1/4 × 8"),  # with no r before its quotes
        ("$10, or 5$, or $2 + a + 3$", "$10, or 5$, or 2 + a + 3"),
        (r"\$3 and $x^2$", "$3 and x^2"),
    ],
)
def test_a_formula_has_a_plain_form(typed, plain):
    assert Formulas().plain(typed) == plain


@pytest.mark.parametrize(
    "text",
    ["$3 and $4", "$10, or 5$", "$10 и 5$", "3 $ + 4 $", "$", "$$", "$$$", r"Is $\oops$ it?"],
)
def test_prices_and_broken_formulas_stay_out_of_the_spec(text):
    screen = mw.Question(text, text, choices=[text, "No"])._screen
    assert (screen.view()["prompt"], "typeset" in screen.spec()) == (text, False)


def test_a_question_keeps_the_id_that_it_had_before_it_was_typeset():
    spec = fractions()._screen.spec()
    earlier = {name: one for name, one in spec.items() if name != "typeset"}
    assert key_of(spec) == key_of(earlier) == key_of(screen_from(earlier).spec())


def test_each_formula_comes_with_its_text_and_needs_no_typesetter_on_a_page(monkeypatch):
    spec = json.loads(to_json(fractions()._screen.spec()))
    monkeypatch.setitem(sys.modules, "multiwidgets.screens.formulas", None)
    screen = screen_from(spec)
    first = {"What is 1/2 of 1/2?", "1/2", "1/3", "1/4"}
    assert set(screen.view()["typeset"]) == first
    assert set(answer(screen, "1")["typeset"]) - first == {"Fold it 2 × 2.", "1/3 is too much."}
    assert set(answer(screen, "2")["typeset"]) - first == {"2 · 2 = 4"}
    assert [(one.prompt, one.response, one.correct) for one in screen.log.answers] == [
        ("What is 1/2 of 1/2?", "1/3", False),
        ("What is 1/2 of 1/2?", "1/4", True),
    ]
    assert screen.asked()[1:4] == ("What is 1/2 of 1/2?", ["1/2", "1/3", "1/4"], "1/4")


def test_a_page_carries_every_section_that_a_question_reads():
    carried = {file.stem for file in carried_files() if file.suffix == ".json"}
    assert set(fractions()._screen.sections) <= carried


def test_an_answer_in_tex_is_typed_plainly_and_is_secret_until_the_end():
    screen = mw.Question("Half of a half?", QUARTER, feedback={HALF: "Less."})._screen
    assert (screen.view()["form"], screen.view()["typeset"]) == ("number", {})
    assert answer(screen, "1/2")["reply"] == "Less."
    view = answer(screen, "1/4")
    assert (view["correct"], list(view["typeset"])) == (True, ["1/4"])


def test_a_teachers_code_gets_her_choice_as_she_typed_it():
    question = mw.Question("Which?", lambda it: it == HALF, choices=[HALF, THIRD])
    assert (answer(question._screen, "0")["correct"], question._screen.mark.value) == (True, HALF)


def test_several_choices_are_typeset_as_one_list():
    screen = mw.Question("Which?", {HALF, THIRD}, choices=[HALF, THIRD, 2])._screen
    view = answer(screen, "0", "1")
    assert view["said"] == "1/2, 1/3" and len(view["typeset"]["1/2, 1/3"]) == 3


def test_a_childs_tex_stays_as_it_was_typed():
    view = answer(mw.Question("Why?")._screen, HALF)
    assert (view["said"], view["typeset"]) == (HALF, {})


def test_choices_that_would_be_recorded_alike_are_refused():
    with pytest.raises(ValueError, match="both read '1/2'"):
        mw.Question("Which?", HALF, choices=[HALF, "1/2"])


def test_a_fact_in_tex_counts_as_that_fact():
    screen = mw.Question(r"$7 \times 8$", 56)._screen
    answer(screen, "56")
    assert [(one.a, one.b) for one in screen.log.answers] == [(7, 8)]


@pytest.mark.parametrize(
    "inside",
    [
        {"tag": "img", "attributes": {}, "children": []},
        {"tag": "mi", "attributes": {"href": "https://example.org"}, "children": []},
        {"tag": "mi", "attributes": {"dangerouslySetInnerHTML": {"__html": "x"}}, "children": []},
        {"tag": "mi", "attributes": {"width": {}}, "children": []},
        7,
    ],
)
def test_a_spec_brings_no_markup(inside):
    typeset = {"T": [{"tag": "math", "attributes": {}, "children": [inside]}]}
    for widget in fractions(), mw.Lesson("T", ["Hi"]), mw.Puzzle(mw.CircusGame(seed=1)):
        with pytest.raises(ValueError, match="no part of a formula"):
            screen_from({**widget._screen.spec(), "typeset": typeset})


def test_titles_a_puzzle_and_a_review_are_typeset_in_a_copy():
    quiz = mw.Lesson(f"All about {HALF}", [(f"## {THIRD} *next*", fractions())], quiz=True)
    screen = screen_from(quiz._screen.spec())
    assert list(screen.view()["typeset"]) == ["All about 1/2", "1/3 next"]
    assert "2 · 2" not in json.dumps(screen.view(), ensure_ascii=False)
    screen.on_finish(AUTHOR)
    (reviewed,) = screen.view()["quiz"]["review"]
    assert {reviewed[name] for name in ("prompt", "solution", "explain")} < set(reviewed["typeset"])
    puzzle = screen_from(mw.Puzzle(mw.CircusGame(seed=1), prompt=f"Go {HALF} way")._screen.spec())
    assert [puzzle.view()["prompt"]] == list(puzzle.view()["typeset"]) == ["Go 1/2 way"]


def test_a_still_has_the_plain_form():
    assert " ".join(words_in(scene_of(fractions()))) == "What is 1/2 of 1/2?"


def test_a_quick_question_has_formulas_among_its_choices():
    picked = asked("Which?", **{r"$1\;000$": False, QUARTER: True})
    assert read_form(picked["question"], "en").how["values"] == {"it": "1/4"}
    assert answer(screen_for(picked, "en"), "1")["correct"]


def test_a_table_from_pandas_stays_a_table_and_its_cells_stay_text():
    pandas = pytest.importorskip("pandas")
    rows = {"team": ["A", "A"], "name": ["<i>*a|b*", "$3 or $4"], "share": [HALF, "1"]}
    table = markdown_table(pandas.DataFrame(rows).set_index(["team", "name"])._repr_html_())
    slide = mw.Lesson("T", [table])._view["slide"]
    assert slide["words"] == "team name share A <i>*a|b* 1/2 $3 or $4 1"
    assert [slide["html"].count(tag) for tag in ("<tr", "<td", "<math", "<i>")] == [3, 6, 1, 0]


def test_a_german_still_has_german_signs_but_keeps_the_teachers():
    picture = mw.Building(7, 6, language="de")
    words = words_in(scene_of(mw.Question("7 × 6?", 42, show=picture, language="de")))
    assert "7 · 6 = 42" in words and [one for one in words if "×" in one] == ["7 × 6?"]


@pytest.mark.parametrize("typed", ["7 · 6", "7×6", "7*6", "7 x 6"])
def test_every_sign_is_read_in_german(typed):
    assert answer(mw.Question("Welche?", "7 × 6", language="de")._screen, typed)["correct"]


@pytest.mark.parametrize(
    ("typed", "plain"),
    [
        (r"Is 2$\frac12$ more?", "Is 2 1/2 more?"),
        (r"3$\times$4", "3 × 4"),
        (r"$4 ($\frac12$ off)", "$4 (1/2 off)"),
    ],
)
def test_a_formula_may_touch_a_number_or_follow_a_price(typed, plain):
    assert mw.Question(typed, 1)._screen.prompt == plain
