"""Work that is done at home and not handed in, while the class goes on."""

import pytest

from multiwidgets.hosts.notebook.traits import screen_of
from multiwidgets.hosts.page.host import Host
from multiwidgets.learning.answers import Answer, every_row, from_csv_text
from multiwidgets.learning.homework import new_run, set_by_class_of, town_in
from tests.activities.townsfolk import homes, look_of, play_round
from tests.classroom.tablets import inside
from tests.classroom.test_homework import drop, opened, set_homework
from tests.hosts.test_homework_links import handed_in
from tests.hosts.test_page import ask, entry_in
from tests.messages import do


def done_at_home(room):
    """Return Ada's town after a round and a choice at home, and what her browser keeps."""
    handout, links = set_homework(room, "practice")
    host = opened(handout, links["Ada"])
    house = play_round(host.screen)["town"]["houses"][0]
    return do(host.screen, "decorate", **look_of(house, roof="crown"))["town"], entry_in(host)


def change(room, method, *names):
    inner = screen_of(room).room
    inner.change(lambda: getattr(inner.registrar, method)(*names))


def new_page(room, what, child, who=None):
    """Open a child's link in a browser that has work under the names Ada and Zed."""
    handout, links = set_homework(room, what)
    host = Host(handout["spec"], handout["homework"])
    ask(host, follow=links[child].partition("#")[2], names=["Ada", "Zed"])
    ask(host, begin={"place": "page", "who": [who or child], "entries": []})
    return host


def hand_in(host, kept):
    other = ask(host, handIn=True, practice=kept)["_otherHomework"]
    headings, *own = handed_in(host).splitlines(keepends=True)
    return "".join([headings, *other, *own])


def growth_in_class(room, name):
    return inside(room, lambda it: it.log.town_of(it.roster.find(name).id, name).growth)


@pytest.mark.parametrize(("method", "name"), [("rename", "Lovelace"), ("merge", "Ben")])
def test_a_new_name_hides_nothing_and_her_work_is_handed_in_under_it(open_room, method, name):
    room = open_room(host=None)
    town, kept = done_at_home(room)
    change(room, method, "Ada", name)
    host = new_page(room, "practice", name)
    assert host.screen.view()["names"] == [name, "Ada"]
    ask(host, send={"type": "recall", "entries": [kept]})
    assert host.screen.view()["town"] == town
    drop(room, hand_in(host, [kept]).encode(), "work.csv")
    growth = growth_in_class(room, name)
    assert (growth.residents(), growth.rounds) == (homes(town), 1)


def test_an_old_name_is_not_spelt_in_the_link_and_is_only_its_own_childs(open_room):
    room = open_room(host=None)
    change(room, "rename", "Ada", "Lovelace")
    town = town_in(set_homework(room, "practice")[1]["Lovelace"].partition("=")[2])
    assert (town.name, town.other_names, len(town.marks)) == ("Lovelace", (), 1)
    assert new_page(room, "practice", "Lovelace", who="Zed").screen.view()["names"] == ["Zed"]
    change(room, "rename", "Ben", "Ada")
    assert new_page(room, "practice", "Lovelace").screen.view()["names"] == ["Lovelace"]


@pytest.mark.parametrize("what", ["check", "circus"])
def test_any_later_homework_brings_the_rounds_and_choices_of_an_earlier_one_once(open_room, what):
    room = open_room(host=None)
    town, kept = done_at_home(room)
    file = hand_in(new_page(room, what, "Ada"), [kept, kept, {"version": "damaged"}])
    assert len(every_row(from_csv_text(file))) == 21
    for _ in range(2):
        drop(room, file.encode(), "ada.csv")
    growth, house = growth_in_class(room, "Ada"), town["houses"][0]
    assert (growth.residents(), growth.rounds, len(room.answers)) == (homes(town), 1, 20)
    assert growth.look((house["a"], house["b"])).roof == "crown"


def test_a_namesakes_homework_for_another_class_is_not_handed_in(open_room, tmp_path):
    _, kept = done_at_home(open_room(host=None))
    host = new_page(open_room(host=None, folder=tmp_path / "other"), "practice", "Ada")
    assert not every_row(from_csv_text(hand_in(host, [kept])))


@pytest.mark.parametrize(("given", "taken"), [(24, 0), (25, 25)])
def test_an_earlier_check_is_handed_in_only_if_it_was_finished(given, taken):
    run = new_run()
    check = [Answer("Ada", 7, 8, 56, game="check", run=run)] * given
    assert len(set_by_class_of(new_run(run), check)) == taken
