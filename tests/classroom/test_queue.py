"""What the teacher has queued reaches each child when they have finished."""

import multiwidgets as mw
from multiwidgets.activities.classroom.sendings.parcel import parcel_of
from multiwidgets.hosts.notebook.traits import screen_of
from tests.classroom.tablets import PICKED, inside, notices, plans, press, tile, titles, try_press

PRACTICE, QUESTION = PICKED | {"what": "practice"}, PICKED | {"what": "question"}
TOWN = "Practice"


def answer(tablet):
    tablet.look().do("answer", given=["Because"], tries=0)


def queue(room):
    return [(one["title"], one["pupils"]) for one in plans(room)["queue"]]


def tick(room):
    inside(room, lambda inner: inner._tick())


def kind(tablet):
    return tablet.look().view["parts"][0]["kind"]


def test_a_child_moves_on_after_seeing_their_ending_or_by_their_own_press(
    room, join, restart, wait_hours
):
    ada, ben, _, dee = tablets = [join(room, name) for name in room.pupils]
    board = press(room, "send", picked=QUESTION, pupils=None)["wall"]["run"]
    press(room, "queue", picked=PRACTICE, pupils=["Ada", "Ben", "Cy"])
    room = restart(room, *tablets)
    assert "stale" in ada.send(type="move_on")
    for one in ada, ben, dee:
        answer(one)
    tick(room)
    assert [one.look().view["next"] for one in tablets] == [TOWN, TOWN, None, None]
    ada.send(type="move_on")
    assert list(map(kind, tablets)) == ["practice", "question", "question", "question"]
    wait_hours(30 / 3600)
    tick(room)
    assert list(map(kind, tablets)) == ["practice", "practice", "question", "question"]
    view = screen_of(room).view()
    on_wall = press(room, "tab", tab="board")["wall"]["run"]
    assert (queue(room), len(view["running"]), on_wall) == ([(TOWN, ["Cy"])], 2, board)


def test_nobody_moves_on_during_a_pause(room, join, wait_hours):
    ada = join(room, "Ada")
    press(room, "send", picked=QUESTION, pupils=None)
    answer(ada)
    press(room, "queue", picked=PRACTICE, pupils=None)
    press(room, "pause", paused=True)
    wait_hours(0.1)
    tick(room)
    press(room, "pause", paused=False)
    assert kind(ada) == "question"


def test_queued_work_goes_on_if_it_was_left_and_starts_afresh_if_it_was_finished(room, join):
    ada = join(room, "Ada")
    press(room, "send", picked=PRACTICE, pupils=None)
    ada.look().practise()
    press(room, "send", picked=QUESTION, pupils=None)
    for picked in QUESTION, PRACTICE:
        press(room, "queue", picked=picked, pupils=None)
    answer(ada)
    ada.send(type="move_on")
    assert (kind(ada), ada.shown["done"]) == ("question", False)
    answer(ada)
    ada.send(type="move_on")
    assert ada.shown["marks"] == [True]


def test_a_queue_is_cancelled_hurried_or_replaced_and_each_can_be_undone(room, join):
    join(room, "Ada")
    press(room, "send", picked=QUESTION, pupils=None)
    (waiting,) = press(room, "queue", picked=PRACTICE, pupils=["Ada"])["plans"]["queue"]
    before = titles(room)
    for intent, fields, title in [
        ("unqueue", {"run": waiting["run"]}, before["Ada"]),
        ("hurry", {"run": waiting["run"]}, TOWN),
        ("send", {"picked": None, "pupils": None}, None),
    ]:
        press(room, intent, **fields)
        assert (queue(room), titles(room)["Ada"]) == ([], title)
        press(room, "undo")
        assert (queue(room), titles(room)) == ([(TOWN, ["Ada"])], before)


def test_a_child_with_nothing_gets_the_first_thing_queued_at_once(room, join):
    ada = join(room, "Ada")
    for picked in QUESTION, PRACTICE:
        press(room, "queue", picked=picked, pupils=None)
    assert (kind(ada), kind(join(room, "Ben"))) == ("question", "question")


def test_what_cannot_be_queued_is_refused(room):
    whole = PICKED | {"what": "isee", "together": "class"}
    assert "send it now" in try_press(room, "queue", picked=whole, pupils=None)["error"]
    acks = [try_press(room, "queue", picked=PRACTICE, pupils=None) for _ in range(6)]
    assert ("limit is 5" in acks[-1]["error"], len(queue(room))) == (True, 5)


def test_the_teacher_is_told_when_a_restart_loses_queued_code_of_her_own(room, restart):
    parcel = parcel_of(screen_of(mw.Question("Even?", lambda n: n % 2 == 0)), None, "en")
    inside(room, lambda inner: inner.change(lambda: inner.dispatcher.queue(parcel, None, None)))
    room = restart(room)
    assert (queue(room), notices(room)) == ([], [("unqueued", "")])
    assert notices(restart(room)) == []


def test_a_queued_game_pairs_children_as_they_finish(room, join, restart):
    ada, ben, cy = tablets = [join(room, name) for name in ("Ada", "Ben", "Cy")]
    press(room, "send", picked=QUESTION, pupils=None)
    press(room, "queue", picked=PICKED | {"what": "circus", "together": 2}, pupils=None)
    room = restart(room, *tablets)
    press(room, "save_group", title="Red", pupils=["Ben"])
    for one in cy, ada:
        answer(one)
        one.send(type="move_on")
    number = ada.look().view["parts"][0]["number"]
    press(room, "undo")  # of the group alone
    assert (tile(room, "Ada")["mates"], kind(ben)) == (["Cy"], "question")
    assert ada.look().view["parts"][0]["number"] == number
