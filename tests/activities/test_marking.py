"""A right answer is never marked wrong, and what cannot be understood costs no try."""

from fractions import Fraction

import pytest

import multiwidgets as mw
from multiwidgets.screens.typed_numbers import read_number
from tests.activities.test_practice import begun
from tests.activities.test_question import give
from tests.messages import do, entry_of, resumed, tell


@pytest.mark.parametrize(
    ("typed", "languages", "value"),
    [
        ("1,200", "en", 1200),
        ("1,200", "de es fr ru", Fraction(6, 5)),
        ("1.200", "de es", 1200),
        ("1.200", "en fr ru", Fraction(6, 5)),
        ("1\u202f200", "en de fr", 1200),
        ("1,200,000", "en de", 1_200_000),
        ("1.200,5", "en de", Fraction(2401, 2)),
        ("0,225", "en de", Fraction(9, 40)),
        ("1,116/4,960", "en", Fraction(9, 40)),
        ("1 116 / 4 960", "en fr", Fraction(9, 40)),
        ("−3", "en", -3),
        ("-2½", "en", Fraction(-5, 2)),
        ("٤٢", "en", 42),
        ("٤٫٥", "en", Fraction(9, 2)),
        ("12 34", "en", None),
        ("1,20,0", "en", None),
    ],
)
def test_a_number_is_read_by_the_language_only_where_it_could_be_two(typed, languages, value):
    for language in languages.split():
        found = read_number(typed, language)
        assert (found and found.value) == value


@pytest.mark.parametrize(
    ("answer", "right", "wrong"),
    [
        (56, ["7x8=56", "56 legs", "56.", "٥٦", "+56"], ["7856", "7x8=54", "54 legs", "−56"]),
        ("56 legs", ["56", "56legs", "56 Legs.", "7 × 8 = 56"], ["54", "54 legs"]),
        ("£1.50", ["1.5", "£1.50"], ["150"]),
        ("12 cm²", ["12", "12cm2", "12 cm²"], ["122"]),
        ("1,000", ["1000", "1 000"], ["1", "1.000"]),
        (
            "3 × 4",
            ["3 x 4", "3x4=12", "3 times 4", "3 mal 4", "3×4", "3*4", "3 X 4", "3х4", "3·4"],
            ["34", "12", "3+4"],
        ),
        ("12 ÷ 4", ["12:4", "12 / 4", "12 divided by 4"], ["3"]),
        ("9 − 2", ["9-2", "9 minus 2"], ["9 plus 2"]),
        ("7 r 1", ["7r1", "7 R 1", "7 remainder 1", "7 ост. 1", "29÷4=7r1"], ["7", "71", "7r2"]),
        ("7 r 1", ["7, r1", "7, remainder 1"], ["7, 1"]),
        ("forty-two", ["forty two", "Forty-Two"], ["forty"]),
        ("6, 9", ["6 and 9", "6,9", "6 & 9"], ["6 and 8"]),
        ("7r2", ["7 r 2"], ["7"]),
        ("3/4 cup", ["3/4", "¾ cup"], ["6/8"]),
        ("even", ["Even.", "EVEN!", "“even”"], ["odd", "seven", "not even"]),
        ("чётное", ["четное", "Чётное"], ["нечетное"]),
        ("=", ["="], ["<"]),
        ("<", ["<"], ["<=", "="]),
        ("1 2", ["1  2"], ["12"]),
    ],
)
def test_each_way_of_typing_an_answer_gets_its_mark(answer, right, wrong):
    for typed in right + wrong:
        question = mw.Question("How many legs?", answer)
        give(question, typed)
        assert [(one.response, one.correct) for one in question.answers] == [
            (typed, typed in right)
        ]


@pytest.mark.parametrize(
    ("answer", "typed", "remark"),
    [
        (56, "7x8", "notNumber"),
        (7, "7 r 1", "notNumber"),
        ("eight", "8", "inWords"),
        (50, "50%", "justNumber"),
        (500, "5 hundred", "justNumber"),
        (5, "5 hundred", "justNumber"),
        ("5 cm", "5 m", "justNumber"),
        (1.125, "1,125", "otherPoint"),
        (lambda n: n % 2 == 0, "eight", "notNumber"),
        ({1, 2, 4}, "1 2 four", "notNumber"),
        ({1, 2, 4}, " , ", "nothing"),
    ],
)
def test_what_is_not_understood_costs_no_try_and_shows_no_error(answer, typed, remark):
    question = mw.Question("How many m of string?", answer)
    assert (do(question, "answer", given=[typed], tries=0)["remark"], question.answers) == (
        remark,
        [],
    )


@pytest.mark.parametrize("prompt", ["What % walk?", "What percentage walk?", "Wie viel Prozent?"])
def test_a_percentage_may_have_its_sign_where_one_is_asked_for(prompt):
    marks = [give(mw.Question(prompt, 50), typed)["correct"] for typed in ("50%", "50", "40 %")]
    assert marks == [True, True, False]


def test_a_function_is_given_the_number_that_the_language_means():
    seen = []
    for language in "en", "de":
        give(mw.Question("?", seen.append, language=language), "1,500")
    assert seen == [1500, Fraction(3, 2)]


@pytest.mark.parametrize(
    ("answer", "language", "given"),
    [
        ({1, 2, 3, 4, 6, 8, 12, 24}, "en", ["1, 2, 3, 4, 6, 8, 12, 24"]),
        ({3, 6, 9}, "en", ["3", "6,9"]),
        ({3, 6, 9}, "de", ["3 6,9,"]),
        ({100, 200}, "en", ["100,200"]),
        ({500, 1000}, "en", ["500, 1,000"]),
        ({0.5, 1.5}, "fr", ["0,5 1,5"]),
        ({0.5, 1.5}, "en", ["0.5,1.5"]),
        ({Fraction(3, 2), 2}, "en", ["1 1/2; 2"]),
    ],
)
def test_a_typed_list_is_parted_into_its_numbers(answer, language, given):
    question = mw.Question("?", answer, language=language)
    assert (give(question, *given)["correct"], question.value) == (True, answer)


def test_no_choice_at_all_costs_no_try_unless_it_is_the_answer():
    assert give(mw.Question("?", {2}, choices=[1, 2]))["tries"] == []
    assert give(mw.Question("?", set(), choices=[1, 2]))["correct"]


@pytest.mark.parametrize(
    ("prompt", "answers"),
    [("What is 3 − 5, or 5 − 3?", [2, -2]), ("290 ÷ 40, or 280 ÷ 40?", [7, "7 r 1", 7.25])],
)
def test_the_keys_do_not_give_the_answer_away(prompt, answers):
    views = [mw.Question(prompt, answer)._view for answer in answers]
    assert {(view["form"], view["hasSigns"]) for view in views} == {("number", True)}
    assert not mw.Question("What is 7 × 8?", 56)._view["hasSigns"]


def test_a_child_is_shown_their_own_spelling_and_the_languages_decimal_sign():
    question = mw.Question("?", 0.35, language="de")
    view = give(question, "35 %")
    assert (view["said"], view["solution"]) == ("35 %", "0,35")


def test_a_try_keeps_its_mark_when_the_language_changes():
    first, second = (mw.Question("?", 1500, language=one) for one in ("en", "de"))
    give(first, "1,500")
    assert resumed(second, entry_of(first)).correct is True


def test_practice_and_circus_read_all_that_is_typed():
    practice = begun()
    circus = mw.Circus(["Ada"], deal=[7, 8, 2], ask="type")

    def complaints(typed):
        return [
            tell(practice, "answer", given=typed, seconds=1),
            tell(circus, "move", cards=[7, 8], piece=0, product=typed),
        ]

    for typed in "−3", "2½", "7x8", "1234":
        assert all("whole number" in one["error"] for one in complaints(typed))
    assert practice.answers == circus.answers == []
    assert complaints("7x8=٥٦") == [{}, {}]
    given = {(one.answer, one.response) for one in [*practice.answers, *circus.answers]}
    assert given == {(56, "7x8=٥٦")}


def test_a_check_takes_an_unreadable_box_only_when_the_time_is_up():
    check = begun(check=True)
    assert "error" in tell(check, "answer", given="5x", seconds=2)
    do(check, "answer", given="5x", seconds=6)
    assert [(one.response, one.correct) for one in check.answers] == [("5x", False)]


@pytest.mark.parametrize(
    ("picture", "answer", "change", "typed"),
    [
        (lambda: mw.Building(3, 2), 2, {"a": 2, "b": 3}, "3"),
        (lambda: mw.Building(2, 3), 6, {"a": 4}, "12"),
        (lambda: mw.Windows(12, rows=4), 12, {"n": 16}, "16"),
        (lambda: mw.Windows(6), {1, 2, 3, 6}, {"n": 4}, "1 2 4"),
        (lambda: mw.AreaModel(17, 12), 204, {"a": 20}, "240"),
    ],
)
def test_an_answer_that_fits_a_changed_picture_costs_no_try(picture, answer, change, typed):
    picture = picture()
    question = mw.Question("How many?", answer, show=picture)
    before = {name: getattr(picture, name) for name in change}
    do(question, "hello", part=0, settings=change)
    assert (give(question, typed)["remark"], question.answers) == ("otherPicture", [])
    assert {name: getattr(picture, name) for name in change} == before
    assert give(question, typed)["correct"] is False


def test_an_answer_that_fits_no_picture_is_still_wrong():
    question = mw.Question("How many windows?", 6, show=mw.Building(2, 3))
    do(question, "hello", part=0, settings={"a": 4})
    assert give(question, "4")["correct"] is False


def test_a_reason_or_a_word_gets_room_to_write_and_what_may_be_a_number_keeps_its_keys():
    reason, guess = mw.Question("Why?"), mw.Question("How many, do you think?")
    mw.Question("How many?", 12, recalls=guess)
    word, legs = mw.Question("What is 7?", "prime"), mw.Question("How many?", "56 legs")
    forms = [one._view["form"] for one in (reason, word, guess, legs)]
    assert forms == ["words", "words", "open", "open"]
