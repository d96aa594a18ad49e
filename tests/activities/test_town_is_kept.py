"""What a child has seen in her town stays there, wherever it is shown."""

from datetime import date

import pytest

import multiwidgets as mw
from multiwidgets.activities.launcher.screen import LauncherScreen
from multiwidgets.activities.practice.screen import PracticeScreen
from multiwidgets.activities.progress.pdfs import wording
from multiwidgets.figures.palette import COLOURS
from multiwidgets.hosts.notebook.traits import screen_of
from multiwidgets.learning.answers import Answer
from multiwidgets.learning.growth import STREETS, newcomer_to
from multiwidgets.learning.homework import packed, town_in, town_of
from multiwidgets.learning.pictures.homework_slips import Slip, slip_pages
from multiwidgets.learning.pictures.report_cards import card_pages
from multiwidgets.screens.text import LANGUAGES
from tests.activities.test_town import house, learned
from tests.activities.townsfolk import homes, look_of
from tests.messages import do, entry_of


@pytest.mark.parametrize("check", [False, True])
def test_going_on_with_a_round_takes_back_no_present(check):
    left = PracticeScreen("Ada", tables=[7], check=check)
    do(left, "begin")
    do(left, "answer", given="14", seconds=2)
    elsewhere, again = PracticeScreen("Ada"), PracticeScreen("Ada", tables=[7], check=check)
    views = [do(screen, "recall", entries=[entry_of(left)]) for screen in (elsewhere, again)]
    assert [view["isUnderWay"] for view in views] == [False, True]
    assert [view["town"]["presents"] for view in [*views, left.view()]] == [["balloons"]] * 3


def test_residents_who_came_at_home_and_in_class_all_stay_where_they_are():
    at_home, in_class = learned((7, 8), (7, 9)), learned((7, 9), (6, 7), (7, 8), days_ago=1)[:6]
    home, school = (town_of("Ada", one).growth.residents() for one in (at_home, in_class))
    linked = town_in(packed(town_of("Ada", in_class))).grown_by(at_home)
    for both in linked, town_of("Ada", in_class + at_home):
        assert both.growth.residents() == home | school == school | home


def test_no_street_has_the_same_resident_twice():
    assert all(len(set(map(newcomer_to, facts))) == len(facts) for facts in STREETS.values())


def test_choices_are_no_rows_of_the_answers_but_go_wherever_those_go(tmp_path):
    practice = mw.Practice("Ada", answers=learned((2, 3)))
    do(practice, "decorate", **look_of(house(screen_of(practice), 2, 3), roof="crown"))
    practice.answers.to_csv(tmp_path / "ada.csv")
    read = mw.read_answers(tmp_path)
    today = read.between(date.min, date.max)
    for answers in practice.answers, read, today, read + [], mw.Progress(read).answers:  # noqa: RUF005
        assert len(answers) == len(list(answers)) == 3
        assert house(PracticeScreen("Ada", answers=answers), 2, 3)["roof"] == "crown"


def test_a_launcher_remembers_who_was_practising_though_her_answers_are_kept_apart():
    launcher, again = LauncherScreen(), LauncherScreen()
    do(launcher, "practise")
    practice = launcher.parts[0]
    do(practice, "name", name="Ada")
    do(practice, "begin")
    do(practice, "answer", given="1", seconds=2)
    do(again, "resume", entries=[entry_of(launcher)])
    assert (again.showing, again.parts[0].player) == ("practice", "Ada")
    assert do(again.parts[0], "recall", entries=[entry_of(practice)])["marks"] == [False]


def test_progress_and_print_keep_her_lights_and_paint_after_a_miss():
    paint = Answer("Ada", 7, 8, None, kind="choice", response="teal")
    answers = [*learned((7, 8)), paint, Answer("Ada", 7, 8, 54)]
    screen = PracticeScreen("Ada", answers=answers)
    assert (house(screen, 7, 8)["lit"], house(screen, 7, 8)["paint"]) == (1, "teal")
    assert homes(screen.view()["town"])
    [plot] = do(mw.Progress(answers), "child", row=0)["child"]["town"]
    assert plot == {"a": 7, "b": 8, "lit": 1, "paint": "teal", "level": "forgotten"}
    words, slip = wording("en"), Slip(town_of("Ada", answers), None)
    for page in *card_pages(answers, words), *slip_pages([slip], "", date.today(), "a.html", words):
        assert COLOURS["teal"] in repr(vars(page))


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_launcher_calls_practice_what_it_calls_itself(language):
    poster = LauncherScreen(language=language).text()["practice.title"]
    assert poster == PracticeScreen(language=language).title
