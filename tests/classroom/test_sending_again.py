"""The same work goes on when it is sent again, and other work is a new run."""

import pytest

import multiwidgets as mw
from multiwidgets.activities.classroom.library import picker
from multiwidgets.hosts.notebook.traits import screen_of
from tests.classroom.tablets import PICKED, PLAIN, on_board, press

QUESTION = PICKED | {"what": "question"}
CHECK = PICKED | {"what": "check"}


def lesson():
    return mw.Lesson("Rows", ["Hello", mw.Question("3 × 4?", 12), "Goodbye"])


def earlier(room, picked):
    """Return whether the picker's dialog would go on, or None if it has nothing to go on with."""
    found = press(room, "consider", picked=picked)["earlier"]
    return found and found["goesOn"]


def test_a_question_with_another_picture_and_answer_is_a_new_run(open_room, join):
    ada = join(open_room(), "Ada")
    for rows in 3, 5:
        room = open_room()
        room.show(mw.Question("How many?", rows * 4, show=mw.Building(rows, 4)))
        assert ada.look().shown["parts"][0]["traits"]["a"] == rows
        ada.do("answer", given=[str(rows * 4)], tries=0)
    assert [one.correct for one in room.answers] == [True, True]
    assert len({one.run for one in room.answers}) == 2


def test_a_cell_that_is_run_again_goes_on_unless_it_says_fresh(room, join):
    ada = join(room, "Ada")
    room.show(mw.Circus(board=PLAIN), together=2)
    ada.circus_move()
    for fresh, step in (None, 1), (None, 1), (True, 0), (None, 0):
        room.show(mw.Circus(board=PLAIN), together=2, fresh=fresh)
        assert ada.look().shown["step"] == step


def test_a_late_pair_gets_the_deal_that_the_class_was_given(room, join):
    ada = join(room, "Ada")
    for widget in mw.Circus(), mw.Question("Why?"), mw.Circus():
        room.show(widget)
    assert join(room, "Ben").shown["seed"] == ada.look().shown["seed"]


def test_a_led_lesson_comes_back_at_its_step_unless_the_cell_names_another(room, join):
    ada = join(room, "Ada")
    room.show(lesson(), together="class")
    on_board(room, "step", step=1)
    ada.look().do_in_part(0, "answer", given=["11"], tries=0)
    press(room, "send", picked=QUESTION, pupils=None)
    room.show(shown := lesson(), together="class")
    assert ada.look().shown["parts"][0]["traits"]["_view"]["tries"] == [["11"]]
    shown.step = 2
    room.show(shown, together="class")
    assert ada.look().shown["step"] == 2


def test_a_fresh_start_for_one_pupil_leaves_the_others_work(room, join):
    ada, ben = join(room, "Ada"), join(room, "Ben")
    room.show(lesson())
    for tablet in ada, ben:
        tablet.look().do("step", step=2)
    room.show(lesson(), pupils="Ben", fresh=True)
    room.show(lesson())
    assert (ada.look().shown["step"], ben.look().shown["step"]) == (2, 0)


def test_a_function_is_taken_anew_from_the_cell_while_the_tries_go_on(room, join):
    ada = join(room, "Ada")
    for tries, wanted in enumerate([[3], [4]]):
        room.show(mw.Question("Which?", lambda n, wanted=wanted: n in wanted))
        ada.look().do("answer", given=["4"], tries=tries)
    assert [(one.attempt, one.correct) for one in room.answers] == [(1, False), (2, True)]


@pytest.mark.parametrize(("fresh", "step"), [(None, 0), (False, 2)])
def test_the_next_morning_a_cell_starts_afresh_unless_it_says_otherwise(
    room, join, restart, wait_hours, fresh, step
):
    ada = join(room, "Ada")
    room.show(lesson())
    ada.look().do("step", step=2)
    room.show(None)
    room = restart(room, ada, meanwhile=lambda _: wait_hours(20))
    room.show(lesson(), fresh=fresh)
    assert ada.look().shown["step"] == step


def test_work_that_is_in_use_all_day_stays_recent(room, join, wait_hours):
    ada = join(room, "Ada")
    room.show(lesson())
    for step in 1, 2:
        wait_hours(3)
        ada.look().do("step", step=step)
    room.show(lesson())
    assert ada.look().shown["step"] == 2


def test_the_picker_offers_old_work_for_two_weeks(room, join, restart, wait_hours):
    ada, game = join(room, "Ada"), PICKED | {"what": "circus"}
    press(room, "send", picked=game, pupils=None)
    assert earlier(room, game) is None
    ada.circus_move()
    room.show(None)
    assert (earlier(room, game), earlier(room, game | {"tables": [7]})) == (True, None)
    room = restart(room, meanwhile=lambda _: wait_hours(20))
    assert earlier(room, game) is False
    room = restart(room, meanwhile=lambda _: wait_hours(14 * 24))
    assert (earlier(room, game), len(room.answers)) == (None, 1)


@pytest.mark.parametrize(("fresh", "is_done"), [(None, False), (False, True)])
def test_a_question_that_all_have_answered_is_picked_to_be_asked_again(room, join, fresh, is_done):
    ada, ben = join(room, "Ada"), join(room, "Ben")
    press(room, "send", picked=QUESTION, pupils=None)
    for tablet, goes_on in (ada, True), (ben, False):
        tablet.look().do("answer", given=["Because"], tries=0)
        assert earlier(room, QUESTION) is goes_on
    press(room, "send", picked=QUESTION, pupils=None, fresh=fresh)
    assert ada.look().shown["done"] is is_done


@pytest.mark.parametrize("interruption", ["pause", "question"])
def test_a_checks_clock_stops_while_the_teacher_has_the_class(
    room, join, restart, wait_hours, interruption
):
    ada = join(room, "Ada")
    press(room, "send", picked=CHECK, pupils=None)
    ada.look().do("begin")
    if interruption == "pause":
        press(room, "pause", paused=True)
    else:
        press(room, "send", picked=QUESTION, pupils=None)
    room = restart(room, ada, meanwhile=lambda _: wait_hours(0.2))
    press(room, "pause", paused=False)
    press(room, "send", picked=CHECK, pupils=None)
    ada.look().practise()
    assert [one.correct for one in room.answers] == [True]


def test_sending_a_lesson_leaks_no_widgets(room):
    from ipywidgets.widgets.widget import _instances

    before = set(_instances)
    picked = PICKED | {"what": picker.offers("en")[-1]["what"]}
    press(room, "consider", picked=picked | {"together": "class"})
    press(room, "send", picked=picked, pupils=None)
    assert (len(screen_of(room).view()["running"]), set(_instances) - before) == (1, set())
