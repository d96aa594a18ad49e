"""Report cards and named worksheets."""

from datetime import date

import pytest

import multiwidgets as mw
from multiwidgets.activities.progress.pdfs import wording
from multiwidgets.engine.luck import Luck
from multiwidgets.figures.lettering import width_of
from multiwidgets.figures.scene import Label, Stamp
from multiwidgets.learning.answers import Answer, Answers
from multiwidgets.learning.homework import town_of
from multiwidgets.learning.mastery import standings
from multiwidgets.learning.pictures.homework_slips import Slip, slip_pages
from multiwidgets.learning.pictures.report_cards import card_pages
from multiwidgets.learning.pictures.worksheet import named_pages, own_questions
from multiwidgets.screens.text import LANGUAGES
from tests.figures.looking import AWKWARD_NAMES, words_in

TABLE = [(a, b) for a in range(1, 13) for b in range(a, 13)]


def tries(facts, right=True, name="Ada", day=2, seconds=2.0):
    fields = {"kind": "typed", "seconds": seconds, "time": f"2026-03-{day:02}"}
    return [Answer(name, a, b, a * b + (not right), right, **fields) for a, b in facts * 3]


ENGLISH = wording("en")
CLASS = Answers(
    tries([(2, 3)])
    + tries([(3, 4), (5, 6)], day=13)
    + tries([(6, 6)], day=13, seconds=20.0)
    + tries([(7, 8)], right=False, day=13)
    + tries([(6, 9)], right=False, name="Ben")
)


def test_a_card_tells_of_one_child_what_they_know_and_what_comes_next():
    ada, ben = card_pages(CLASS, ENGLISH)
    words = words_in(ada)
    assert words[:3] == [
        "Ada",
        "Times tables, 2 March 2026 to 13 March 2026",
        "4 facts known, 3 more than on 2 Mar. 12 answers right first time.",
    ]
    assert {"7 × 8 = 56", "40 + 16 = 56", "6 × 6 = 36", "13 Mar"} < set(words)
    assert "Ben" not in words and "6 × 9 = 54" not in words and "6 × 9 = 54" in words_in(ben)
    stars = [mark for mark in ada.marks if isinstance(mark, Stamp) and mark.name == "star"]
    assert len(stars) == 3 + 1  # and the key's


def test_german_pages_have_german_words_dates_and_signs():
    german = wording("de")
    pages = [*card_pages(CLASS, german), *named_pages(CLASS, 1, german)]
    words = [word for page in pages for word in words_in(page)]
    assert words[1:3] == [
        "Einmaleins, 2. März 2026 bis 13. März 2026",
        "4 Aufgaben gekonnt, 3 mehr als am 2. März. 12 Antworten auf Anhieb richtig.",
    ]
    assert {"7 · 8 = 56", "7 · 8", "56 : 8 = 7", "Zähle die Fenster", "Lösungen"} < set(words)
    assert not set("×÷") & set("".join(words))


@pytest.mark.parametrize(
    ("write", "title"), [(mw.report_cards, b"Einmaleins"), (mw.worksheet, b"Cuenta las ventanas")]
)
def test_a_language_is_chosen_by_keyword(write, title, tmp_path):
    write(tmp_path / "out.pdf", answers=CLASS, language="de" if write is mw.report_cards else "es")
    assert title in (tmp_path / "out.pdf").read_bytes()
    with pytest.raises(ValueError, match=r"language.*'de'"):
        write(tmp_path / "out.pdf", answers=CLASS, language="German")


def test_a_card_leaves_out_the_tables_that_were_never_set():
    begun = [(a, b) for a in (2, 5, 10, 11) for b in (6, 7, 8)]
    [card] = card_pages(tries(begun), ENGLISH)
    plots = {word for word in words_in(card) if "×" in word and " " not in word}
    assert (len(plots), "8×12" in plots, "2×5" in plots) == (30, True, False)


@pytest.mark.parametrize(
    "given",
    [
        *(tries([(1, 1), (12, 12)], False, name) for name in AWKWARD_NAMES),
        tries(TABLE) + tries(TABLE, day=3),
        [Answer("Ada", None, None, 12, True, kind="match")],
    ],
)
@pytest.mark.parametrize("language", LANGUAGES)
def test_no_text_runs_off_a_childs_page(given, language):
    words, town = wording(language), town_of(given[0].player, given)
    slips = [Slip(town, None), Slip(town, "https://school.example/homework.html")]
    slipped = slip_pages(slips, "A long title " * 9, date(2026, 9, 30), "homework-1.html", words)
    for page in *card_pages(given, words), *named_pages(given, 1, words), *slipped:
        for label in (mark for mark in page.marks if isinstance(mark, Label)):
            width = width_of(label.text, label.bold) * label.size
            left = label.at.real - width * {"left": 0, "center": 0.5, "right": 1}[label.align]
            assert -0.01 <= left <= page.width - width + 0.01
            assert 0 < label.at.imag <= page.height


@pytest.mark.parametrize("seed", range(5))
def test_one_weak_fact_is_asked_once_among_known_ones_with_its_answer_hidden(seed):
    known = TABLE[20:40]
    asked = own_questions(standings(tries(known) + tries([(7, 8)], False)), Luck(seed, "test"))
    facts = [tuple(sorted(fact)) for fact in asked]
    assert len(set(facts)) == 12 and set(facts) - set(known) == {(7, 8)}
    assert (7, 8) not in facts[3:6]


@pytest.mark.parametrize("missed", [[], TABLE[:1], TABLE])
def test_a_child_who_knows_nothing_yet_gets_twelve_different_facts(missed):
    asked = own_questions(standings(tries(missed, False)), Luck(1, "test"))
    assert len({frozenset(fact) for fact in asked}) == len(asked) == 12


def test_every_childs_sheet_comes_before_any_key():
    assert [words_in(page)[:2] for page in named_pages(CLASS, 1, ENGLISH)] == [
        [title, name] for title in ("Count the windows", "Answers") for name in ("Ada", "Ben")
    ]


@pytest.mark.parametrize("write", [mw.report_cards, mw.worksheet])
def test_what_is_no_class_is_refused(write, tmp_path):
    with pytest.raises(ValueError, match="no answers"):
        write(tmp_path / "out.pdf", answers=Answers())
    with pytest.raises(TypeError, match="read_answers"):
        write(tmp_path / "out.pdf", answers="class.csv")
    with pytest.raises(ValueError, match="limit is 1,000"):
        write(tmp_path / "out.pdf", answers=[Answer(f"P{n}", 2, 2, 4) for n in range(1001)])
    assert list(tmp_path.iterdir()) == []


def test_answers_leave_no_room_for_tables(tmp_path):
    with pytest.raises(ValueError, match="leave out tables"):
        mw.worksheet(tmp_path / "out.pdf", [7], answers=CLASS)
