"""What practice earns a child's town, and what she chooses for it."""

from collections import Counter
from itertools import pairwise

import pytest

import multiwidgets as mw
from multiwidgets.activities.practice.screen import PracticeScreen
from multiwidgets.activities.practice.town import big_top
from multiwidgets.learning.answers import Answer, Answers, every_row
from multiwidgets.learning.growth import growth_of, newcomer_to
from multiwidgets.learning.looks import OPTIONS, PRESENTS
from multiwidgets.screens.text import catalogue
from tests.activities.townsfolk import days_earlier, homes, look_of, play_round, school_days
from tests.messages import do, entry_of, tell


def learned(*facts, days_ago=0, seconds=2):
    given = [Answer("Ada", a, b, a * b, seconds=seconds) for a, b in facts for _ in range(3)]
    today = PracticeScreen().record("Ada").time
    return days_earlier([one._replace(time=today) for one in given], days_ago)


def house(screen, a, b):
    return next(one for one in screen.view()["town"]["houses"] if (one["a"], one["b"]) == (a, b))


@pytest.mark.parametrize("skill", [0, 0.5, 1])
def test_every_round_adds_to_the_town_and_none_takes_from_it(skill):
    views = [view for view, _ in school_days(8, [2], skill)]
    assert [view["news"]["present"] for view in views] == list(PRESENTS[:8])
    for before, after in pairwise(view["town"] for view in views):
        lit = {(one["a"], one["b"]): one["lit"] for one in after["houses"]}
        assert all(lit[one["a"], one["b"]] >= one["lit"] for one in before["houses"])
        assert homes(after).items() >= homes(before).items()
        assert after["best"] >= before["best"] and after["rounds"] == before["rounds"] + 1
    assert bool(homes(views[-1]["town"])) == (skill > 0)


def test_a_present_is_news_at_the_end_of_its_round_and_guests_follow_the_presents():
    screen = PracticeScreen("Ada", questions=1)
    do(screen, "begin")
    assert do(screen, "answer", given="4", seconds=2)["news"] is None
    assert do(screen, "next")["news"]["present"] == "balloons"
    *_, view = (play_round(screen) for _ in PRESENTS)
    assert (view["town"]["rounds"], view["news"]["present"]) == (len(PRESENTS) + 1, None)
    assert view["town"]["guests"] == [view["news"]["guest"]] == ["dragon"]


def test_a_slow_child_gets_her_parade_once_and_residents_wait_for_secure_facts():
    street = [(2, n) for n in range(2, 13)]
    answers = learned(*street[:-1], seconds=9) + learned(street[-1])[1:]
    screen = PracticeScreen("Ada", tables=[2], questions=1, answers=answers)
    assert screen.view()["town"]["streets"] == [{"table": 2, "lit": 10, "total": 11}]
    view = play_round(screen)
    assert (view["news"]["parades"], view["news"]["movedIn"]) == ([2], [(2, 12)])
    assert homes(view["town"]) == {(2, 12): "penguin"}
    assert play_round(screen)["news"]["parades"] == []


def test_her_best_is_her_own_and_is_news_only_when_she_beats_it():
    screen, told = PracticeScreen("Ben", questions=4), []
    play_round(screen)
    do(screen, "name", name="Ada")
    for right in 2, 1, 2, 3:
        marks = iter(range(4))
        view = play_round(screen, lambda _, marks=marks, right=right: next(marks) < right)
        told.append((view["town"]["best"], view["news"]["isBest"]))
    assert told == [(2, False), (2, False), (2, False), (3, True)]


def test_a_due_building_asks_for_a_visit_which_begins_with_it():
    answers = learned((2, 7), (3, 7), (4, 7), (5, 7), days_ago=40) + learned((6, 7))
    screen = PracticeScreen("Ada", tables=[7], answers=[*answers, Answer("Ada", 5, 7, 1)])
    asking = [one["a"] for one in screen.view()["town"]["houses"] if one["isAsking"]]
    assert asking == [2, 3, 5]
    do(screen, "begin", visit=[3, 7])
    assert sorted(screen.state()["asking"]["question"]["task"][:2]) == [3, 7]
    play_round(screen)
    assert not house(screen, 3, 7)["isAsking"]


def test_the_town_stands_through_other_tables_and_a_check():
    screen = PracticeScreen("Ada", tables=[9], check=True, answers=learned((2, 3)))
    before = screen.view()["town"]
    do(screen, "begin")
    do(screen, "answer", given="81", seconds=2)
    assert do(screen, "town")["town"] == before | {"rounds": 1, "presents": ["balloons"]}
    assert homes(before) == {(2, 3): "juggler"}


def test_answers_that_do_not_number_their_questions_count_as_rounds_of_twenty():
    growth = growth_of([Answer("Ada", 7, 8, 56, game="practice")] * 50)
    assert (growth.rounds, growth.best) == (3, 20)


def test_a_miss_that_is_handed_in_late_moves_nobody_out():
    right = [Answer("Ada", 7, 8, 56, time=f"2026-03-0{day}T09:00:00") for day in (2, 3, 5)]
    late = Answer("Ada", 7, 8, 54, time="2026-03-04T17:00:00")
    assert growth_of([*right, late]).homes == [(7, 8)]


def test_residents_swap_homes_and_choices_come_back_from_the_browser_and_a_file(tmp_path):
    screen = PracticeScreen("Ada", tables=[2], seed=1)
    first, second, *_ = before = homes(play_round(screen)["town"])
    look = look_of(house(screen, *first), resident=before[second], roof="crown", garden="balloons")
    town = do(screen, "decorate", **look)["town"]
    assert homes(town) == before | {first: before[second], second: before[first]}
    assert look_of(house(screen, *first)) == look

    screen.answers.to_csv(tmp_path / "ada.csv")
    from_file = mw.read_answers(tmp_path / "ada.csv")
    assert PracticeScreen("Ada", tables=[2], answers=from_file).view()["town"] == town
    again = do(PracticeScreen("ada", tables=[2]), "recall", entries=[entry_of(screen)])
    assert (again["town"], again["marks"]) == (town, [True] * 20)
    # A choice is no answer, to a teacher.
    answered = Answers(one for one in from_file if one.kind != "choice")
    assert (len(answered), repr(from_file)) == (20, repr(answered))
    assert mw.Progress(from_file)._view == mw.Progress(answered)._view


def test_choices_around_a_check_change_no_result_or_gradebook(tmp_path):
    screen = PracticeScreen("Ada", check=True, answers=learned((2, 3)))
    do(screen, "decorate", **look_of(house(screen, 2, 3), roof="crown"))
    play_round(screen)
    do(screen, "decorate", **look_of(house(screen, 2, 3), roof="dome"))
    answered = Answers(one for one in screen.answers if one.kind != "choice")
    assert len(every_row(screen.answers)) == len(answered) + 2
    assert screen.answers.results().rows == answered.results().rows != []
    screen.answers.gradebook(tmp_path / "with.csv")
    answered.gradebook(tmp_path / "without.csv")
    assert (tmp_path / "with.csv").read_bytes() == (tmp_path / "without.csv").read_bytes()


def test_everyone_keeps_a_home_when_choices_from_two_places_clash():
    facts = [(a, b) for a in range(2, 5) for b in range(a, 13)]
    clash = [Answer("Ada", *fact, None, kind="choice", response="dragon") for fact in facts[:3]]
    found = growth_of(learned(*facts) + clash).residents()
    assert Counter(found.values()) == Counter(map(newcomer_to, facts))


def test_trying_every_resident_in_one_building_moves_only_the_last_one_tried():
    screen = PracticeScreen("Ada", answers=learned(*[(2, n) for n in range(2, 7)]))
    before = homes(screen.view()["town"])
    for n, resident in enumerate(before[2, b] for b in range(3, 7)):
        do(screen, "decorate", **look_of(house(screen, 2, 2), resident=resident), again=n > 0)
    town = do(screen, "decorate", **look_of(house(screen, 2, 2), roof="dome"), again=True)["town"]
    assert homes(town) == before | {(2, 2): before[2, 6], (2, 6): before[2, 2]}


def test_twins_can_both_be_placed():
    screen = PracticeScreen("Ada", answers=learned((2, 5), (2, 6), (2, 9), (3, 6)))
    for b in 5, 6:
        town = do(screen, "decorate", **look_of(house(screen, 2, b), resident="ringmaster"))["town"]
    assert [fact for fact, one in homes(town).items() if one == "ringmaster"] == [(2, 5), (2, 6)]


def test_the_latest_choice_of_a_home_wins_a_clash():
    elsewhere = learned((2, 2), days_ago=1)[0]._replace(kind="choice", response="lion")
    latest = learned((2, 3))[0]._replace(kind="choice", response="lion")
    found = growth_of([*learned((2, 2), (2, 3), (2, 4), days_ago=2), latest, elsewhere])
    assert found.residents()[2, 3] == "lion"


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"resident": "dragon"}, "resident"),
        ({"garden": "rocket"}, "garden"),
        ({"paint": "<b>"}, "paint"),
        ({"roof": ["dome"]}, "roof"),
        ({"b": 9}, "no building"),
        ({"a": None}, "a must"),
    ],
)
def test_only_what_has_been_earned_can_be_chosen(change, cause):
    screen = PracticeScreen("Ada", answers=learned((2, 3)))
    assert cause in tell(screen, "decorate", **look_of(house(screen, 2, 3), **change))["error"]
    assert len(every_row(screen.answers)) == 3


def test_all_that_can_be_chosen_has_its_own_name():
    names = [f"town.{one}" for options in OPTIONS for one in options]
    assert len(set(names)) == len(names) and set(names) <= catalogue("en", ["town"]).keys()


def test_no_child_lights_more_of_the_big_top_than_another_and_none_is_waited_for():
    assert big_top([200, 0], 20) == big_top([0, 20], 20) == {"lit": 10, "total": 16, "finished": 1}
    assert big_top([20] * 4 + [0], 20) == {"lit": 40, "total": 40, "finished": 4}


def test_an_early_bird_does_not_light_the_big_top_for_a_class_that_has_yet_to_come():
    assert big_top([20, 0, 0, 0], 20, before=big_top([20], 20))["lit"] == 10
