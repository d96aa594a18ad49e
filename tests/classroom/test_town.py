"""A child's town in class and on her way home, and the big top on the wall."""

from contextlib import closing

import multiwidgets as mw
from multiwidgets.activities.classroom.teacher.wall_controls import projector_link
from multiwidgets.hosts.notebook.traits import screen_of
from multiwidgets.learning.answers import Answer, Answers, csv_text, from_csv_text
from tests.activities.townsfolk import days_earlier, homes, look_of, play_round
from tests.classroom.tablets import Projector, download, inside, upload
from tests.classroom.test_homework import drop, opened, set_homework
from tests.hosts.test_homework_links import handed_in
from tests.messages import do


def houses(tablet):
    return tablet.look().shown["town"]["houses"]


def test_choices_outlast_other_sendings_a_restart_a_new_name_a_merge_and_a_download(
    room, join, restart, open_room, tmp_path
):
    room.show(mw.Practice(tables=[7]))
    ada = join(room, "Ada")
    ada.practise()
    ada.do("decorate", **look_of(houses(ada)[0], roof="crown"))
    chosen = houses(ada)
    assert [one["roof"] for one in chosen] == ["crown"]
    room.show(mw.Practice(tables=[7], questions=5))
    assert houses(ada) == chosen
    room = restart(room, ada)
    assert houses(ada) == chosen
    inner = screen_of(room).room
    inner.change(lambda: inner.registrar.rename("Ada", "Adah"))
    assert houses(ada) == chosen
    ben = join(room, "Ben")
    assert houses(ben) == []
    inner.change(lambda: inner.registrar.merge("Adah", "Ben"))
    assert houses(ben) == chosen
    later = open_room(None, folder=tmp_path / "later")
    upload(later, "class.zip", download(room))
    later.show(mw.Practice(tables=[7]))
    assert houses(join(later, "Ben")) == chosen


def test_a_town_goes_home_in_its_link_and_comes_back_in_the_file(open_room):
    room = open_room(host=None)
    towns = []
    for roof in "crown", "dome":
        handout, links = set_homework(room, "practice", ["Ada"])
        host = opened(handout, links["Ada"])
        assert not towns or host.screen.view()["town"] == towns[-1]
        town = play_round(host.screen)["town"]
        first, *_, last = (one for one in town["houses"] if one["resident"])
        look = look_of(first, resident=last["resident"], roof=roof, garden="balloons")
        towns.append(do(host.screen, "decorate", **look)["town"])
        given = days_earlier(from_csv_text(handed_in(host)), 3 - len(towns))
        remark = drop(room, csv_text(Answers(given)).encode(), "ada.csv")["remarks"][0]
        assert remark["values"]["n"] == 20
        growth = inside(room, lambda it: it.log.town_of(it.roster.find("Ada").id, "Ada").growth)
        assert (growth.residents(), growth.rounds) == (homes(towns[-1]), len(towns))
        assert growth.best == 20


def test_right_and_wrong_answers_light_the_big_top_alike_and_it_outlasts_a_restart(
    room, join, restart
):
    def lights():
        with closing(Projector(inside(room, projector_link)["url"])) as wall:
            return wall.look().shown["bigTop"]

    room.show(mw.Practice(questions=2))
    ada, ben = join(room, "Ada"), join(room, "Ben")
    assert lights() == {"lit": 0, "total": 16, "finished": 0}
    ada.practise(right=False)
    assert lights()["lit"] == 5
    ben.practise()
    assert lights()["lit"] == 10
    for _ in range(4):
        ben.practise()
    assert lights() == {"lit": 15, "total": 16, "finished": 1}
    assert ben.shown["bigTop"] is None
    room = restart(room, ada, ben)
    assert lights() == {"lit": 15, "total": 16, "finished": 1}


def test_a_child_who_comes_late_does_not_put_out_the_big_top(room, join):
    room.show(mw.Practice(questions=1))
    with closing(Projector(inside(room, projector_link)["url"])) as wall:
        join(room, "Ada").practise()
        assert wall.look().shown["bigTop"] == {"lit": 8, "total": 8, "finished": 1}
        join(room, "Ben")
        assert wall.look().shown["bigTop"] == {"lit": 16, "total": 16, "finished": 1}


def test_choices_are_not_counted_among_the_answers_of_a_name_that_is_not_on_the_list(open_room):
    rows = [
        Answer("Zed", 7, 8, 56, True, "practice", "typed"),
        Answer("Zed", 7, 8, None, None, "practice", "choice", response="crown"),
        Answer("Yan", 7, 8, None, None, "practice", "choice", response="crown"),
    ]
    view = drop(open_room(host=None), csv_text(Answers(rows)).encode(), "zed.csv")
    counts = {one["name"]: one["answers"] for one in view["strangers"]["names"]}
    assert counts == {"Yan": 0, "Zed": 1}
