"""What a teacher types, uploads and handles becomes the step."""

import io
import random
from base64 import b64decode, b64encode
from fractions import Fraction

import pytest
from PIL import Image

from multiwidgets.activities.editor.question_form import form_of, is_question, read_form
from multiwidgets.registry import kinds_on, screen_class
from tests.editor.driver import Driver, written


@pytest.fixture
def driver(tmp_path):
    return Driver(tmp_path / "lesson.ipynb")


@pytest.mark.parametrize(
    ("kind", "typed", "language", "answer", "how"),
    [
        ("typed", " 56 ", "en", 56, "form.read.number"),
        ("typed", "0,35", "de", 0.35, "form.read.number"),
        ("typed", "7/20", "en", Fraction(7, 20), "form.read.number"),
        ("typed", "56 legs", "en", "56 legs", "form.read.amount"),
        ("typed", "even", "en", "even", "form.read.words"),
        ("typed", "", "en", None, "form.read.none"),
        ("several", "1; 2, 4", "en", {1, 2, 4}, "form.read.several"),
        ("several", "1,2,3,4,6,12", "en", {1, 2, 3, 4, 6, 12}, "form.read.several"),
        ("several", "1,2,3,4,6,12", "de", {1, 2, 3, 4, 6, 12}, "form.read.several"),
        ("several", "1 2 3 4 6 12", "en", {1, 2, 3, 4, 6, 12}, "form.read.several"),
        ("several", "2,4", "en", {2, 4}, "form.read.several"),
        ("several", "100,200", "en", {100, 200}, "form.read.several"),
        ("several", "1,000; 1 1/2", "en", {1000, Fraction(3, 2)}, "form.read.several"),
        ("several", "0,5 1,5", "de", {0.5, 1.5}, "form.read.several"),
        ("several", "0,5; 2", "fr", {0.5, 2}, "form.read.several"),
    ],
)
def test_an_answer_is_read_as_the_classs_form_reads_it(kind, typed, language, answer, how):
    form = form_of({}, language) | {"prompt": "?", "kind": kind, "answer": typed}
    arguments, said, problem = read_form(form, language)
    assert (arguments["answer"], said["key"], problem) == (answer, how, None)
    assert read_form(form_of(arguments, language), language).arguments == arguments


def test_whatever_is_typed_makes_a_question():
    luck, typed = random.Random(1), ["", " ", "2", "2.0", "3/0", "a", "1; 2", "1; a", "½", "5%"]
    for _ in range(300):
        form = form_of({}, "en") | {
            "kind": luck.choice(["typed", "choice", "several", "drawing"]),
            **{name: luck.choice(typed) for name in ("prompt", "answer", "hint")},
            "choices": [
                {"text": one, "isRight": luck.random() < 0.4} for one in luck.choices(typed, k=3)
            ],
            "replies": [
                {"mistake": one, "reply": luck.choice(typed)} for one in luck.choices(typed, k=2)
            ],
        }
        assert is_question(read_form(form, "en").arguments), form


def test_an_answer_that_is_not_retyped_keeps_its_exact_value(tmp_path):
    driver = Driver(written(tmp_path, '>import multiwidgets as mw\nmw.Question("A?", 1000**-0.5)'))
    driver.ask(hint="Think.")
    assert driver.lesson().parts[0].marking.wanted == 1000**-0.5


def test_a_half_finished_form_outlasts_a_restart(driver):
    driver.add_question("", kind="choice", choices=[{"text": "Only one", "isRight": True}])
    again = Driver(driver.path)
    again.select(1)
    assert again.form["question"] == driver.form["question"]
    assert again.view["tiles"][1]["isUnfinished"]
    again.ask(prompt="Which?", kind="typed")
    assert "multiwidgets" not in again.cells()[-1]["metadata"]


def test_a_picture_is_set_up_by_handling_it(driver):
    driver.send("add_step", kind="building")
    driver.in_preview("hello", 2, settings={"a": 6, "show_product": False})
    driver.in_preview("turn", 2, is_sideways=True)
    assert driver.sources()[-1] == "mw.Building(4, 6, show_product=False)"
    driver.send("undo")
    assert driver.sources()[-1] == "mw.Building(3, 4)"
    driver.add_question("How many?", "35")
    driver.send("set_picture", key=driver.form["key"], kind="area")
    driver.in_preview("hello", 2, settings={"a": 30})  # It is shown alone, with all its controls.
    driver.send("preview", showing="step")
    driver.in_preview("hello", 3, settings={"a": 35})
    driver.in_preview("answer", 2, given=["1"], tries=0)
    picture = "mw.AreaModel(35, 14, show_partials=False, show_product=False)"
    assert driver.sources()[-1] == f'# A question\nmw.Question("How many?", 35, show={picture})'


@pytest.mark.parametrize(
    ("kind", "ending"),
    [
        ("building", "show_product=False))"),
        ("windows", "show_product=False))"),
        ("table", "hidden=True))"),
    ],
)
def test_a_questions_picture_starts_with_its_products_hidden(driver, kind, ending):
    driver.add_question("How many windows?", "12")
    driver.send("set_picture", key=driver.form["key"], kind=kind)
    assert driver.sources()[-1].endswith(ending)


@pytest.mark.parametrize(
    ("prompt", "kind", "start"),
    [
        ("What is 7 × 8?", "building", "Building(7, 8, "),
        (r"$36 \times 12$", "area", "AreaModel(36, 12, "),
        ("30 : 7 = ?", "division", "Division(30, 7, "),
        (r"$\frac12 \times \frac25$", "fractions", 'FractionCards("1/2", "2/5", '),
        ("What is 70 × 80?", "building", "Building(3, 4, "),
        ("What is 7 × 8 + 2?", "building", "Building(3, 4, "),
        ("30 ÷ 0", "division", "Division(29, 4, "),
    ],
)
def test_a_questions_picture_starts_with_the_numbers_of_its_sum(driver, prompt, kind, start):
    driver.add_question(prompt)
    driver.send("set_picture", key=driver.form["key"], kind=kind)
    assert f"show=mw.{start}" in driver.sources()[-1]


@pytest.mark.parametrize(
    "kind", [one for one in kinds_on("explore") if "show_controls" in screen_class(one).declared]
)
def test_controls_are_hidden_from_pupils_by_a_tick(driver, kind):
    driver.send("add_step", kind=kind)
    driver.edit(switches=driver.form["switches"] | {"show_controls": False})
    assert [one.show_controls for one in driver.lesson().parts.values()] == [False]


def test_a_picture_with_no_controls_is_set_up_with_them(driver):
    def has_controls():
        (lesson,) = driver.screen.parts.values()
        return lesson.parts[0].show_controls

    driver.send("add_step", kind="division")
    driver.edit(switches=driver.form["switches"] | {"show_controls": False})
    assert not has_controls()
    driver.send("preview", showing="picture")
    driver.in_preview("hello", 2, settings={"n": 30})
    assert has_controls()
    assert driver.sources()[-1] == "mw.Division(30, 4, show_controls=False)"
    driver.send("preview", showing="step")
    assert not has_controls()


def test_the_previews_own_buttons_turn_the_step(driver):
    driver.send("add_step", kind="text")
    driver.in_preview("step", step=0)
    assert driver.view["place"] == 0


def test_a_copy_of_a_step_has_only_the_title_that_it_is_given(tmp_path):
    driver = Driver(
        written(tmp_path, "# T", ">import multiwidgets as mw", "## A", ">mw.Building()")
    )
    driver.send("copy_step", key=driver.key(1))
    driver.edit(title="")
    assert driver.sources()[2:] == ["## A", "mw.Building()", "mw.Building()"]


def test_typing_in_one_box_is_undone_in_one_go(driver):
    driver.add_question("W")
    driver.ask(prompt="Why?")
    driver.ask(hint="Think")
    driver.send("undo")
    assert driver.sources()[-1] == '# A question\nmw.Question("Why?")'
    driver.send("undo")
    assert driver.form["question"]["prompt"] == ""
    driver.send("redo")
    assert driver.sources()[-1] == '# A question\nmw.Question("Why?")'


def photograph(size=(3000, 1500)):
    exif, file = Image.Exif(), io.BytesIO()
    exif[0x0112], exif[0x010F] = 6, "A camera"  # it was held upright
    Image.effect_noise(size, 40).save(file, "jpeg", exif=exif)
    return b64encode(file.getvalue()).decode()


def test_an_upload_is_an_attachment_that_is_upright_small_and_says_nothing_else(driver):
    driver.send("add_step", kind="text", upload=photograph())
    driver.edit(texts=[{"text": "Look.", "description": "Eggs [6] for $2"}])
    ((content,),) = (one.values() for one in driver.cells()[-1]["attachments"].values())
    assert Image.open(io.BytesIO(b64decode(content))).size == (600, 1200)
    assert b"A camera" not in b64decode(content)
    assert f'base64,{content}" alt="Eggs' in driver.lesson().slides[1]["html"]
    again = Driver(driver.path)
    again.select(1)
    assert again.form["texts"] == driver.form["texts"]
    again.send("set_upload", key=again.form["key"], text=0, content=None)
    assert "attachments" not in again.cells()[-1]


@pytest.mark.parametrize(
    ("content", "why"),
    [("QQ==", "notAPicture"), ("é", "notAPicture"), ("A" * 10**7, "tooLarge")],
    ids=["text", "not base 64", "large"],
)
def test_a_bad_upload_is_refused(driver, content, why):
    driver.send("add_step", kind="text", upload=content)
    assert (driver.notice, len(driver.view["tiles"])) == (f"editor.{why}", 1)


def test_one_press_makes_a_quiz_on_the_missed_facts(tmp_path):
    driver = Driver(tmp_path / "quiz.ipynb", missed=[(7, 8), (6, 9)], language="de")
    driver.send("add_facts", facts=driver.view["missed"])
    lesson = driver.lesson()
    asked = [(one.prompt, one.marking.wanted, one.quiz) for one in lesson.parts.values()]
    assert asked == [
        ("Wie viel ist 7 × 8?", 56, "underWay"),
        ("Wie viel ist 6 × 9?", 54, "underWay"),
    ]
    assert len(lesson.slides) == 3 and Driver(driver.path).view["isQuiz"]
    driver.send("add_step", kind="circus")
    assert driver.notice == "editor.notInQuiz"
    driver.send("set_quiz", is_quiz=False)
    assert not any(one.quiz for one in driver.lesson().parts.values())


def test_trying_the_lesson_runs_its_code_and_changes_nothing(tmp_path):
    path = written(tmp_path, ">import multiwidgets as mw\nprint(6 * 7)", ">mw.Building()")
    driver, before = Driver(path), path.read_bytes()
    driver.send("preview", showing="lesson")
    assert "42" in driver.view["parts"][0]["traits"]["_view"]["slide"]["html"]
    driver.in_preview("hello", 2, settings={"a": 5})
    driver.send("preview", showing="step")
    assert (path.read_bytes(), driver.view["showing"]) == (before, "step")
