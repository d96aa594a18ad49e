"""Setting homework, and taking in what comes back."""

import csv
import io
import json
import re
from base64 import b64decode, b64encode
from datetime import date

import pytest
import zxingcpp
from PIL import Image, ImageFilter

from multiwidgets.activities.classroom.home.homework import LONGEST_ADDRESS, page_address
from multiwidgets.activities.classroom.sendings.parcel import parcel_of
from multiwidgets.activities.progress.pdfs import wording
from multiwidgets.figures.raster import png_of
from multiwidgets.figures.scene import Area, Scene
from multiwidgets.hosts.notebook.traits import screen_of
from multiwidgets.hosts.page.host import Host
from multiwidgets.learning.homework import packed, town_in
from multiwidgets.learning.names import likely_name
from multiwidgets.learning.pictures.homework_slips import Slip, slip_pages
from tests.classroom.conftest import NAMES
from tests.classroom.tablets import asked, download, plans, press, quick_offers, try_press, upload
from tests.classroom.test_results import a_lesson, letters, on_tab, shown
from tests.hosts.test_homework_links import busy_town, handed_in, practise
from tests.hosts.test_page import ask
from tests.learning.test_zips import HEAD, zipped
from tests.messages import do
from tests.release.survey import FIXTURES

FOLDER = "school.example/4b"


def pick(room, what, pupils=None, fresh=False):
    picked = asked("Half of 8?", "4") | {"what": what, "together": 2, "tables": [7]}
    return press(room, "homework", picked=picked, pupils=pupils, fresh=fresh)["plans"]["homework"]


def saved(room, what, address=FOLDER):
    return b64decode(press(room, "homework_file", what=what, address=address)["file"]["content"])


def set_homework(room, what, pupils=None):
    pick(room, what, pupils)
    return page_and_links(room)


def page_and_links(room):
    handout = re.search(r'id="handout">(.*?)</script>', saved(room, "page").decode())[1]
    _, *rows = csv.reader(saved(room, "links").decode("utf-8-sig").splitlines())
    return json.loads(handout), dict(rows)


def opened(handout, link="", who=None):
    host = Host(handout["spec"], handout["homework"])
    ask(host, follow=link.partition("#")[2])
    ask(host, begin={"place": "page", "who": [who or host.traits()["_child"]], "entries": []})
    return host


def answered(handout, given, link="", who=None):
    host = opened(handout, link, who)
    do(host.screen, "answer", given=[given], tries=0)
    return handed_in(host)


def drop(room, content, name="work.zip", tab="results"):
    press(room, "tab", tab=tab)
    on_tab(room, "file", name=name, content=b64encode(content).decode())
    return on_tab(room, "read")


def players(room):
    return [one.player for one in room.answers]


def test_the_page_holds_no_child_and_each_link_its_own(open_room):
    room = open_room(["Zebedee", "=Wilhelmina", "Cy"], host=None)
    drop(room, HEAD + b"Zebedee,7,8,56\n" * 3, "paper.csv")
    handout, links = set_homework(room, "practice", ["Zebedee", "=Wilhelmina"])
    assert not re.search("Zebedee|Wilhelmina", json.dumps(handout))
    assert list(links) == ["Zebedee", "'=Wilhelmina"]
    address, _, text = links["Zebedee"].partition("#child=")
    assert address == f"https://{FOLDER}/{plans(room)['homework']['page']}"
    assert {fact: one.level for fact, one in town_in(text).standings.items()} == {(7, 8): "secure"}


@pytest.mark.usefixtures("lessons_run_once")
def test_all_that_can_be_set_is_for_one_child_and_shows_who_has_not_handed_in(open_room):
    room = open_room(host=None)
    for offer in (one for one in quick_offers() if one["group"] != "explore"):
        handout, links = set_homework(room, offer["what"], ["Ada", "Cy"])
        screen = opened(handout, links["Cy"]).screen
        parts = getattr(screen, "parts", {}).values()
        assert {name for one in [screen, *parts] for name in one.people()} == {"Cy"}, offer
        press(room, "tab", tab="results")
        grid = shown(room)["grid"]
        assert (grid["run"]["isHomework"], grid["run"]["title"]) == (True, screen.title)
        assert {row["name"]: row["score"] for row in grid["rows"]} == {"Ada": None, "Cy": None}
        if asked := screen.outline():
            assert [one["key"] for one in grid["topics"]] == [one.id for one in asked]


def test_work_joins_its_run_weeks_later_in_an_uploaded_class_and_only_once(
    open_room, tmp_path, wait_hours
):
    room = open_room(host=None)
    handout, links = set_homework(room, "question", ["Ada", "Ben", "Cy"])
    files = {f"4B/{n}.csv": answered(handout, x, links[n]) for n, x in [("Ada", "4"), ("Ben", "5")]}
    wait_hours(24 * 30)
    later = open_room(None, folder=tmp_path / "later", host=None)
    upload(later, "class.zip", download(room))
    for remark in "files.added", "files.nothingNew":
        view = drop(later, zipped(files))
        assert (len(view["runs"]), view["remarks"][0]["key"]) == (1, remark)
        assert letters(later) == {"Ada": "r", "Ben": "w", "Cy": "n"}
    assert players(later) == ["Ada", "Ben"]
    assert pick(later, "check")["address"].startswith(f"https://{FOLDER}/homework-")


def test_a_stored_download_brings_its_homework_and_prints_in_its_language(open_room):
    room = open_room(None, host=None)
    upload(room, "class.zip", (FIXTURES / "class-v2-homework.zip").read_bytes())
    press(room, "tab", tab="results")
    assert shown(room)["grid"]["run"]["isHomework"]
    assert letters(room) == {"Ada": "rr" + "n" * 18, "Ben": "n" * 20}
    press(room, "tab", tab="progress")
    assert b"Einmaleins" in b64decode(
        on_tab(room, "print", what="cards", paper="A4")["file"]["content"]
    )


def test_a_lesson_keeps_its_questions_in_order_whichever_are_answered(open_room):
    room = open_room(["Ada", "Ben"], host=None)
    parcel = parcel_of(screen_of(a_lesson()), None, "en")
    screen_of(room)._open_homework(parcel, None, is_new=False)
    handout, links = page_and_links(room)
    host = opened(handout, links["Ben"])
    do(list(host.screen.parts.values())[-1], "answer", given=["4"], tries=0)
    topics = drop(room, handed_in(host).encode(), "ben.csv")["grid"]["topics"]
    assert [one["prompt"] for one in topics] == ["What is the chance?", "Why?", "Half of 8?"]
    assert letters(room) == {"Ada": "nnn", "Ben": "nnr"}


def test_practice_and_games_have_a_grid_but_no_marks_in_the_gradebook(open_room):
    room = open_room(["Ada", "Ben"], host=None)
    handout, links = set_homework(room, "practice")
    host = opened(handout, links["Ada"])
    practise(host.screen, 1, off_by=1)
    practise(host.screen, 2)
    drop(room, handed_in(host).encode(), "ada.csv")
    assert letters(room) == {"Ada": "srr" + "n" * 17, "Ben": "n" * 20}

    handout, links = set_homework(room, "circus")
    host = opened(handout, links["Ben"])
    a, b = host.screen.view()["turn"]["pairs"][0]["cards"]
    do(host.screen, "move", cards=[a, b], piece=0, product=a * b, seconds=2)
    drop(room, handed_in(host).encode(), "ben.csv")
    assert letters(room) == {"Ada": "-", "Ben": "r"}
    assert list(room.answers.results().rows) == []


@pytest.mark.parametrize("tab", ["results", "progress"])
def test_the_teacher_is_asked_about_a_name_before_anything_is_stored_under_it(
    open_room, restart, tab
):
    room = open_room(host=None)
    handout, _ = set_homework(room, "question")
    files = {f"{name}.csv": answered(handout, "4", who=name) for name in ("Ada L", "ben", "Eve")}
    files["paper.csv"] = HEAD + b"Ada L,7,8,56\nCy,7,8,56\nGranny,7,8,56\n"
    names = drop(room, zipped(files), tab=tab)["strangers"]["names"]
    assert [tuple(one.values()) for one in names] == [
        ("Ada L", 2, "Ada"),
        ("Eve", 1, None),
        ("Granny", 1, None),
    ]
    assert players(room) == ["Ben", "Cy"]
    room.hide_names = True
    assert "Ada L" not in json.dumps(shown(room))
    room.hide_names = False
    press(room, "tab", tab="results")
    found = [{"name": "Ada L", "pupil": "Ada"}, {"name": "Eve", "pupil": None}]
    assert on_tab(room, "identify", found=found)["strangers"] is None
    assert letters(room) == {"Ada": "r", "Ben": "r", "Cy": "n", "Dee": "n", "Eve": "r"}

    room = restart(room)
    names = drop(room, zipped(files), tab=tab)["strangers"]["names"]
    assert [one["name"] for one in names] == ["Granny"]
    assert sorted(players(room)) == ["Ada", "Ada", "Ben", "Cy", "Eve"]
    assert room.pupils == (*NAMES, "Eve")


def test_a_name_that_anyone_may_have_is_not_remembered(open_room):
    room = open_room(host=None)
    drop(room, HEAD + b"Player 1,7,8,56\n", "one.csv")
    on_tab(room, "identify", found=[{"name": "Player 1", "pupil": "Ada"}])
    assert drop(room, HEAD + b"Player 1,3,4,12\n", "two.csv")["strangers"]
    assert players(room) == ["Ada"]


@pytest.mark.parametrize(
    ("name", "likely"),
    [
        ("Ada L.", "Ada"),
        ("zoe", "Zoë"),
        ("Okoro, Mina", "Mina Okoro"),
        ("Mina O", "Mina Okoro"),
        ("Mohamed", "Mohammed"),
        ("Mina", None),
        ("Mina K", None),
        ("Granny", None),
        ("?", None),
    ],
)
def test_the_likely_child_is_offered_only_if_there_is_one(name, likely):
    assert likely_name(name, ["Ada", "Adam", "Zoë", "Mina Okoro", "Mina V", "Mohammed"]) == likely


def test_homework_is_opened_again_for_a_lost_slip_and_can_be_taken_back(open_room, restart):
    room = open_room(host=None)
    assert (first := pick(room, "check"))["setOn"] is None
    assert saved(room, "slips", "").startswith(b"%PDF")
    assert "need the page's address" in str(
        try_press(room, "homework_file", what="links", address="")
    )
    saved(room, "page")
    room = restart(room)
    again = pick(room, "check", ["Ben"])
    assert (again["address"], again["setOn"]) == (
        f"https://{FOLDER}/{first['page']}",
        str(date.today()),
    )
    press(room, "take_back_homework")
    press(room, "tab", tab="results")
    assert list(letters(room)) == ["Ada", "Cy", "Dee"]
    assert pick(room, "check", fresh=True)["page"] != first["page"]


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("our website", "not a web address"),
        ("javascript://a.example/%0aalert(1)", "not a web address"),
        (r"C:\Users\me\page.html", "not a web address"),
        ("teacher@school.example", "not a web address"),
        ("https://files.example/view?id=1", "sharing a file"),
        ("school.example/" + "a" * 200, "limit is 200"),
    ],
)
def test_an_address_that_no_phone_could_open_is_refused(typed, cause):
    with pytest.raises(ValueError, match=cause):
        page_address(typed, "homework.html")


@pytest.mark.parametrize(
    ("name", "length", "dots_an_inch"),
    [("Ada Lovelace", 60, 150), ("Я" * 60, LONGEST_ADDRESS, 200)],
)
def test_the_code_of_a_full_town_is_read_from_a_blurred_slip(name, length, dots_an_inch):
    town = busy_town(name)
    link = f"{'https://school.example/':a<{length}}#child={packed(town)}"
    [page] = slip_pages([Slip(town, link)], "Practice", date(2026, 3, 2), "", wording("en"))
    size = [side * dots_an_inch / 25.4 for side in (page.width, page.height)]
    (scaled := Scene(*size)).insert(page, Area(0, 0, *size))
    photo = Image.open(io.BytesIO(png_of(scaled))).convert("L").rotate(7, 3, True, fillcolor=255)
    codes = zxingcpp.read_barcodes(photo.filter(ImageFilter.GaussianBlur(0.7)))
    assert [code.text for code in codes] == [link]
