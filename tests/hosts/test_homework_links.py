"""A child's own link, and the page of homework that opens it."""

import json
from datetime import datetime, timedelta
from random import Random

import pytest

import multiwidgets as mw
from multiwidgets.activities.practice.screen import PracticeScreen
from multiwidgets.hosts.page.host import Host
from multiwidgets.learning.answer_csv import Answer
from multiwidgets.learning.answers import from_csv_text
from multiwidgets.learning.growth import growth_at
from multiwidgets.learning.homework import Town, packed, town_in, town_of
from multiwidgets.learning.looks import OPTIONS
from multiwidgets.learning.mastery import Standing
from multiwidgets.screens.specs import to_json
from tests.activities.townsfolk import days_earlier, homes
from tests.hosts.test_page import ask, entry_in
from tests.messages import do
from tests.release.survey import FIXTURES

RUN = "h0123456789ab"
SECURE = Standing(6, 3, 3, 0, datetime(2026, 3, 2, 9), (2.0,) * 3)
ADA = Town("Ada", {(7, 8): SECURE}, growth_at({(7, 8): SECURE}))


def busy_town(name, seed=1):
    """Return the town of a simulated child who has met every fact, and decorated it."""
    luck, given = Random(seed), []
    for a, b in [(a, b) for a in range(1, 13) for b in range(1, 13)] * 4:
        time = datetime(2026, 3, 2) + timedelta(hours=len(given))
        fields = {"kind": "typed", "seconds": luck.uniform(1, 9), "time": time.isoformat()}
        given.append(Answer(name, a, b, a * b, luck.random() < 0.8, **fields))
    for a, b in town_of(name, given).standings:
        words = " ".join(luck.choice(options) for options in OPTIONS)
        given.append(Answer(name, a, b, None, kind="choice", response=words, time=given[-1].time))
    return town_of(name, given)


def at_home(town, who, kept=(), run=RUN):
    host = Host(to_json(PracticeScreen(tables=[7], questions=2).spec()), run)
    ask(host, follow=f"child={packed(town)}")
    ask(host, begin={"place": run, "who": [who], "entries": []})
    if kept:
        ask(host, send={"type": "recall", "entries": kept})
    return host


def practise(screen, count, off_by=0):
    do(screen, "begin")
    for _ in range(count):
        a, b, form = screen.state()["asking"]["question"]["task"]
        right = a * b if form == "typed" else b
        do(screen, "answer", given=str(right + off_by), seconds=2)
        if screen.view()["question"]["phase"] == "split":
            do(screen, "answer", given=str(right), seconds=2)
        do(screen, "next")


def handed_in(host):
    autosave = host.traits()["_autosave"]
    head, *own = autosave["entry"]["answers"]
    return "".join([head, *autosave["earlier"], *own])


def lit(host):
    return {(one["a"], one["b"]): one["lit"] for one in host.screen.view()["town"]["houses"]}


def test_a_town_keeps_every_buildings_light_and_level_in_under_570_letters():
    town = busy_town("Zoë O’Neil")
    copy = town_in(packed(town))

    def looks(one):
        return {fact: (s.points, s.level, bool(s.misses)) for fact, s in one.standings.items()}

    assert (copy.name, looks(copy), copy.latest) == (town.name, looks(town), town.latest)
    assert len(copy.standings) == 78 and len(packed(town)) < 570
    assert copy.growth.residents() == town.growth.residents()
    for fact in town.standings:
        assert copy.growth.stage(fact) == town.growth.stage(fact)
        assert copy.growth.look(fact)[1:] == town.growth.look(fact)[1:]


def test_the_stored_links_still_open():
    files = [FIXTURES / f"homework-links-v{version}.json" for version in (1, 2)]
    for sample in (one for file in files for one in json.loads(file.read_text("utf-8"))):
        town = town_in(sample["fragment"].removeprefix("child="))
        found = {f"{a}x{b}": [one.points, one.level] for (a, b), one in town.standings.items()}
        assert (town.name, found) == (sample["name"], sample["town"])
        homes = town.growth.residents()
        for (a, b), resident in homes.items() if "homes" in sample else ():
            words = town.growth.look((a, b))._replace(resident=resident).words
            assert words == sample["homes"].pop(f"{a}x{b}")
        assert not sample.get("homes")


def test_a_link_that_is_cut_short_names_nobody():
    whole = f"child={packed(ADA._replace(name='Ada Lovelace'))}"
    host = Host(to_json(PracticeScreen().spec()), RUN)
    for fragment in [*(whole[:n] for n in range(1, len(whole))), "seed=1", "child=é"]:
        assert "cannot be used" in ask(host, follow=fragment)["_ack"]["error"]
        assert host.traits()["_child"] is None


def test_the_town_is_only_its_own_childs_and_is_never_handed_in():
    ada, ben = at_home(ADA, "ada"), at_home(ADA, "Ben")
    assert (lit(ada), lit(ben)) == ({(7, 8): 1}, {})
    assert len(from_csv_text(handed_in(ada))) == 0
    practise(ada.screen, 2)
    assert [(one.player, one.run) for one in from_csv_text(handed_in(ada))] == [("ada", RUN)] * 2


def test_answers_that_the_class_has_had_do_not_light_a_new_slips_town_twice():
    first = at_home(town_of("Ada", []), "Ada")
    practise(first.screen, 2)
    for known in [], from_csv_text(handed_in(first)):
        again = at_home(town_of("Ada", known), "Ada", [entry_in(first)])
        assert lit(again) == lit(first) != {}
        assert again.screen.view()["town"]["rounds"] == 1


def test_two_homeworks_on_one_day_keep_their_own_runs():
    first, other = at_home(ADA, "Ada"), "hffffffffffff"
    practise(first.screen, 1)
    second = at_home(ADA, "Ada", [entry_in(first)], other)
    practise(second.screen, 2)
    assert [one.run for one in from_csv_text(handed_in(second))] == [other, other]
    again = at_home(ADA, "Ada", [entry_in(first)])
    assert again.screen.view()["marks"] == [True]


@pytest.mark.parametrize(("answered", "may"), [(1, False), (25, True)])
def test_a_check_is_handed_in_only_at_its_end(answered, may):
    host = Host(to_json(PracticeScreen(check=True).spec()), RUN)
    ask(host, begin={"place": RUN, "who": ["Ada"], "entries": []})
    practise(host.screen, answered)
    assert host.traits()["_mayHandIn"] is may


def with_a_draft(widget, typed):
    host = Host(to_json(widget._screen.spec()), RUN)
    ask(host, begin={"place": RUN, "who": ["Ada"], "entries": []})
    draft = {"type": "draft", "draft": {"typed": typed, "picked": []}, "tries": 0}
    is_lesson = host.screen.kind == "lesson"
    ask(host, send={"type": "part", "number": 0, "message": draft} if is_lesson else draft)
    return host


def responses(host):
    return [one.response for one in from_csv_text(handed_in(host))]


@pytest.mark.parametrize("is_alone", [True, False])
def test_what_is_still_in_a_box_is_handed_in_once(is_alone):
    question = mw.Question("Why?")
    host = with_a_draft(question if is_alone else mw.Lesson("Rows", [question]), "It turns.")
    assert host.traits()["_hasUnsent"] and responses(host) == []
    for _ in range(2):
        assert ask(host, handIn=True)["_handIn"] and responses(host) == ["It turns."]
    assert not host.traits()["_hasUnsent"]


def test_a_quiz_is_finished_first_and_only_its_file_is_called_handing_in():
    host = with_a_draft(mw.Lesson("Quiz", [mw.Question("7 × 8?", 56)], quiz=True), "56")
    assert not ask(host, handIn=True)["_handIn"] and responses(host) == []
    ask(host, send={"type": "finish"})
    assert ask(host, handIn=True)["_handIn"] and responses(host) == ["56"]
    text = host.traits()["_text"]
    labels = text["handIn"], text["handInAnyway"], text["0/paperIn"], text["page.handIn"]
    assert labels == ("Finish", "Finish anyway", "The quiz is over.", "Hand in")
    assert host.screen.view()["isHomework"]


def in_class(fact, hour, response=None, day=2):
    """Return a right answer of long ago, or with a `response` a choice."""
    row = Answer("Ada", *fact, None, True, seconds=2, time=f"2026-03-{day:02}T{hour:02}:00:00")
    return row._replace(correct=None, kind="choice", response=response) if response else row


def tomorrow(row):
    return row._replace(time=(datetime.now() + timedelta(days=1)).isoformat(timespec="seconds"))


NEARLY = [in_class((7, n), hour) for n in (8, 9) for hour in (9, 10)]


@pytest.mark.parametrize("days", [0, 1])
def test_a_new_link_takes_nothing_that_was_earned_at_home_and_not_handed_in(days):
    first = at_home(town_of("Ada", NEARLY), "Ada")
    practise(first.screen, 2)
    before = first.screen.view()["town"]
    assert len(homes(before)) == 2
    since = [tomorrow(in_class((7, 8), 9)._replace(correct=False))] * days
    second = at_home(town_of("Ada", NEARLY + since), "Ada", [entry_in(first)], "hffffffffffff")
    assert (homes(second.screen.view()["town"]), lit(second)) == (homes(before), lit(first))


def test_a_resident_from_home_reaches_the_class_despite_a_miss_that_the_link_did_not_know():
    host = at_home(town_of("Ada", NEARLY), "Ada")
    practise(host.screen, 2)
    miss = in_class((7, 8), 11)._replace(correct=False)
    growth = town_of("Ada", [*NEARLY, miss, *from_csv_text(handed_in(host))]).growth
    assert growth.residents() == homes(host.screen.view()["town"])


def test_a_building_that_only_home_knows_goes_on_growing_under_a_new_link():
    at_first = [in_class((7, 8), hour)._replace(id=f"kabcdefgh-{hour}") for hour in (9, 10)]
    town = town_of("Ada", [in_class((2, 2), 9, day=3)]).grown_by(at_first)
    town.growth.add(in_class((7, 8), 9, day=4))
    assert town.growth.homes == [(7, 8)]


def test_a_choice_at_home_outlasts_a_later_one_in_class_for_another_building():
    known = [*NEARLY, in_class((7, 8), 11, "dome"), in_class((7, 9), 11, "steps", day=5)]
    chosen = [in_class((7, 8), 17, "crown", day=3), in_class((7, 9), 17, "crown", day=3)]
    growth = town_in(packed(town_of("Ada", known))).grown_by(chosen).growth
    assert (growth.look((7, 8)).roof, growth.look((7, 9)).roof) == ("crown", "steps")


def test_roofs_chosen_at_home_do_not_move_those_who_came_in_class():
    known = [in_class((7, n), hour) for n in (9, 8) for hour in (9, 10, 11)]
    town = town_in(packed(town_of("Ada", known)))
    roofs = [in_class((7, n), 8, "crown") for n in (8, 9)]
    assert town.grown_by(roofs).growth.residents() == {(7, 9): "pig", (7, 8): "acrobat"}


def test_rounds_handed_in_from_one_home_take_no_present_from_the_other():
    practise((one_home := at_home(ADA, "Ada")).screen, 2)
    known = days_earlier(from_csv_text(handed_in(one_home)), 7)
    practise((other := at_home(town_of("Ada", known), "Ada")).screen, 2)
    link = town_of("Ada", [*known, tomorrow(in_class((2, 2), 9))])
    again = at_home(link, "Ada", [entry_in(other)], "hffffffffffff")
    assert again.screen.view()["town"]["presents"] == ["balloons", "tree"]
