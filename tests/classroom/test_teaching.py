"""Sending activities, playing together, and what the teacher sees."""

import json
import os
import time
from itertools import count
from pathlib import Path
from types import SimpleNamespace

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

import multiwidgets as mw
from multiwidgets.activities.classroom.library import picker
from multiwidgets.activities.classroom.pupils import attendance
from multiwidgets.activities.classroom.teacher import tiles
from multiwidgets.activities.lesson.widget import lesson_maker
from multiwidgets.games.isee.teams import screen as teams
from multiwidgets.hosts.notebook.lessons import copy_lessons, lessons_without_code
from multiwidgets.hosts.notebook.traits import screen_of
from multiwidgets.screens.specs import key_of
from multiwidgets.screens.text import phrase
from tests.classroom.tablets import (
    PICKED,
    PLAIN,
    asked,
    group_of,
    is_taken,
    on_board,
    press,
    quick_offers,
    states,
    until,
)


def lesson():
    guess = mw.Question("Guess?")
    steps = ["Hello", guess, mw.Circus(seed=1), mw.Question("3 × 4?", 12, recalls=guess)]
    return mw.Lesson("Rows", steps)


def test_each_pupil_gets_a_screen_of_their_own_and_only_those_chosen(room, join):
    ada, ben = join(room, "Ada"), join(room, "Ben")
    shown = mw.Circus(seed=1)
    room.show(shown)
    room.show(mw.Building(2, 3), pupils=["ben"])
    assert is_taken(ada.circus_move())
    assert [seat["bot"] or seat["name"] for seat in ada.shown["seats"]] == ["Ada", True]
    ben.look().do("hello", {"a": 5})
    assert (ben.part["a"], shown.game.history, len(shown.answers)) == (5, (), 0)
    late = join(room, "Cy")
    assert (late.view["parts"][0]["kind"], late.shown["step"]) == ("circus", 0)
    assert [one.player for one in room.answers] == ["Ada"]
    room.show(None)
    assert ada.look().view["parts"] == []


@pytest.mark.usefixtures("lessons_run_once")
@pytest.mark.parametrize("offer", quick_offers(), ids=lambda offer: offer["what"])
def test_all_in_the_picker_reaches_a_pupil_in_every_way_and_goes_on_after_a_question(
    room, join, offer
):
    def sent(picked):
        return press(room, "send", picked=picked, pupils=None)["running"][-1]["name"]

    ada = join(room, "Ada")
    for together in offer["together"] or [1]:
        picked = PICKED | {"what": offer["what"], "together": together, "tables": [7]}
        run = sent(picked)
        assert is_taken(ada.look().do("hello"))
        (watched,) = press(room, "watch", pupil="Ada")["parts"]
        assert json.loads(json.dumps(watched["traits"]["_view"])) == ada.shown
        assert is_taken(on_board(room, "hello")["_ack"])
        assert sent(asked("Ready?")) != run == sent(picked)


@pytest.mark.usefixtures("lessons_run_once")
@pytest.mark.parametrize("file", lessons_without_code(), ids=lambda file: file.stem)
def test_a_supplied_lesson_is_the_same_work_when_its_notebook_is_run_again(file):
    first, again = picker.screen_for(PICKED | {"what": file.stem}, "en"), lesson_maker(file)()
    assert key_of(first.spec()) == key_of(again.spec())


@pytest.mark.parametrize(
    ("activity", "together", "says"),
    [
        (lambda: mw.Building(), 2, "Only a game is played in groups"),
        (lambda: mw.Circus(), 9, "together must be from 1 to"),
        (lambda: mw.Circus(), "class", "no game for a whole class"),
        (lambda: mw.Circus(), "pairs", 'a number of pupils or "class"'),
        (lambda: mw.Progress(), None, "whole class's answers"),
        (lambda: mw.Lesson("L", [mw.Progress()]), None, "whole class's answers"),
        (lambda: mw.Course(lessons_without_code()), None, "one lesson at a time"),
        (lambda: mw.CircusGame(), None, "one of our widgets"),
    ],
)
def test_what_cannot_be_sent_is_refused(room, activity, together, says):
    with pytest.raises((TypeError, ValueError), match=says):
        room.show(activity(), together=together)


def test_an_unknown_pupil_is_named_and_nothing_is_sent(room, join):
    with pytest.raises(ValueError, match="'Zed' is not on the class list, which has 'Ada'"):
        room.show(mw.Building(), pupils=["Ada", "Zed"])
    assert join(room, "Ada").view["parts"] == []


def test_the_teachers_own_functions_run_for_each_pupil(room, join, capsys):
    def first(state, moves):
        return moves[0]

    ada = join(room, "Ada")
    room.show(mw.Question("An even number?", lambda n: n % 2 == 0))
    ada.look().do("answer", given=["8"], tries=0)
    assert ada.shown["correct"]
    room.show(mw.Circus([mw.Bot(first), "Anyone"], seed=1))
    ada.look().do("bot")
    assert (ada.shown["step"], ada.shown["seats"][1]["name"]) == (1, "Ada")


def test_pairs_play_one_game_and_a_bot_fills_in(room, join, monkeypatch):
    ada, ben, cy = (join(room, name) for name in ("Ada", "Ben", "Cy"))
    room.show(mw.Circus(seed=1, board=PLAIN), together=2)

    def bots(tablet):
        return [seat["bot"] for seat in tablet.look().shown["seats"]]

    assert (bots(ada), bots(cy)) == ([False, False], [False, True])
    ada.circus_move()
    assert (ben.look().shown["step"], cy.look().shown["step"]) == (1, 0)
    dee = join(room, "Dee")
    assert [seat["name"] for seat in dee.shown["seats"]] == ["Cy", "Dee"]

    monkeypatch.setattr(attendance, "AWAY", 0)
    ben.close()
    until(lambda: bots(ada) == [False, True])
    ada.do("bot")
    ben.connect()
    assert (bots(ben), ben.shown["step"]) == ([False, False], 2)
    assert [one.player for one in room.answers] == ["Ada"]


def test_in_a_group_one_who_sees_nothing_gives_up_only_their_own_call(room, join):
    ada, ben = join(room, "Ada"), join(room, "Ben")
    room.show(mw.ISee(deal=[1, 2, 2, 3, 4, 5], targets=[12]), together=2)
    ada.look().do("give_up")
    assert (ben.look().shown["position"]["target"], ben.shown["turn"]["people"]) == (12, [1])
    ben.do("claim", seat=1)
    ben.do("build", seat=1, buildings=[[3, 4]])
    assert [seat["score"] for seat in ada.look().shown["seats"]] == [0, 1]
    assert [(one.player, one.correct) for one in room.answers] == [("Ada", False), ("Ben", True)]


def test_the_whole_class_builds_for_teams(room, join, monkeypatch):
    ada, ben, cy = (join(room, name) for name in ("Ada", "Ben", "Cy"))
    room.show(mw.ISee(["Owls", "Foxes"], deal=[1, 2, 2, 3, 4, 5], targets=[12]), together="class")
    assert ada.look().shown["target"] is None
    assert "teacher" in ada.do("next", phase="ready", card=0)["error"]
    on_board(room, "next", phase="ready", card=0)
    for tablet, buildings in [
        (ada, [[3, 4]]),
        (ada, [[4, 3]]),
        (ada, [[1, 2], [2, 5]]),
        (ben, [[2, 5]]),
    ]:
        tablet.look().do("find", card=1, buildings=buildings, seconds=0.1)
    assert (ben.shown["me"]["mistake"]["total"], ben.shown["me"]["found"]) == (10, [])
    assert ben.shown["builds"] == []
    on_board(room, "next", phase="building", card=1)
    # One build was held up on the way. The other is a copy, whatever time its device claims.
    ben.look().do("find", card=1, buildings=[[3, 4]], seconds=0.1)
    monkeypatch.setattr(teams, "time", SimpleNamespace(time=lambda: time.time() + 2.1))
    assert "stale" in cy.look().do("find", card=1, buildings=[[3, 4]], seconds=0.1)
    front = on_board(room, "hello")["_view"]
    assert [(team["name"], team["score"]) for team in front["teams"]] == [("Owls", 2), ("Foxes", 1)]
    assert [(one["buildings"], one["pupils"]) for one in front["builds"]][:2] == [
        (((3, 4),), 2),
        (((1, 2), (2, 5)), 1),
    ]
    assert "Ada" not in json.dumps(front)
    assert [one.correct for one in room.answers] == [True, True, False, True]


def test_a_class_plays_through_the_deck_and_guessing_runs_out(room, join):
    ada = join(room, "Ada")
    room.show(mw.ISee(seed=1, number_deck=[6, 12, 97]), together="class")
    view = on_board(room, "next", phase="ready", card=0)["_view"]
    while view["phase"] != "over":
        if view["phase"] == "building":
            builds = ada.look().builds()
            for _ in range(4 if view["card"] == 1 else 0):
                wrong = [] if builds else [view["table"][:2]]
                ada.do("find", card=1, buildings=wrong, seconds=1)
            ada.do("find", card=view["card"], buildings=builds[0] if builds else [], seconds=1)
        view = on_board(room, "next", phase=view["phase"], card=view["card"])["_view"]
    assert [one.correct for one in room.answers] == [False, False, False, True, True]
    assert view["teams"][0]["score"] == 2


def test_guesses_and_deals_pool_into_one_chart(room, join):
    ada, ben = join(room, "Ada"), join(room, "Ben")
    room.show(mw.MoveLengths(seed=1), together="class")
    for tablet, guess in (ada, {4: 1}), (ben, {4: 0.5, 5: 0.5}):
        tablet.look().do("deal", {"prediction": guess, "cards": 6, "predict": False}, n=10)
    assert (ada.part["cards"], ada.part["predict"]) == (3, True)
    assert ada.part["tally"] != ben.part["tally"]
    assert {sum(bars["ways"]) for bars in ada.shown["bars"].values()} == {0}
    front = on_board(room, "hello")
    assert (front["prediction"], sum(front["tally"].values())) == ({4: 0.75, 5: 0.25}, 20)
    on_board(room, "hello", {"predict": False})
    assert all(sum(bars["ways"]) for bars in ada.look().shown["bars"].values())
    assert sum(ada.part["tally"].values()) == 10


def test_a_lesson_is_paced_or_runs_free_and_its_answers_are_spread(room, join):
    ada, ben = join(room, "Ada"), join(room, "Ben")
    room.show(lesson(), together="class")
    assert "teacher" in ada.look().do("step", step=2)["error"]
    on_board(room, "step", step=3)
    for tablet, given in (ada, "12"), (ben, "7"), (ben, "12"):
        (part,) = tablet.look().shown["parts"]
        tries = len(part["traits"]["_view"]["tries"])
        tablet.do_in_part(part["number"], "answer", given=[given], tries=tries)
    spread = screen_of(room).view()["wall"]["spread"]
    assert [tuple(bar.values()) for bar in spread["bars"]] == [("7", 1, False), ("12", 1, True)]
    assert [one.player for one in room.answers] == ["Ada", "Ben", "Ben"]
    press(room, "lead", is_led=False)
    ada.look().do("step", step=2)
    assert (ada.shown["step"], ben.look().shown["step"]) == (2, 3)
    assert [seat["bot"] for seat in ada.shown["parts"][0]["traits"]["_view"]["seats"]] == [
        False,
        True,
    ]


def test_a_pause_holds_every_screen(room, join):
    ada = join(room, "Ada")
    room.show(mw.Practice(seed=1))
    ada.look().practise()
    sent = ada.last
    press(room, "pause", paused=True)
    assert (ada.look().view["held"], ada.view["parts"]) == ("paused", [])
    assert "stale" in ada.send(**sent | {"id": "another"})
    press(room, "pause", paused=False)
    assert len(ada.look().shown["marks"]) == 1


def test_tiles_tell_who_is_stuck_idle_done_or_away(room, join, monkeypatch):
    ada, ben, cy = (join(room, name) for name in ("Ada", "Ben", "Cy"))
    room.show(mw.Practice(seed=1))
    room.show(mw.Question("2 × 3?", 6), pupils="Cy")
    for _ in range(3):
        ada.look().practise(right=False)
    cy.look().do("answer", given=["6"], tries=0)
    assert states(room) == {"Ada": "stuck", "Ben": "here", "Cy": "done", "Dee": "absent"}
    monkeypatch.setattr(tiles, "IDLE", 0)
    assert states(room)["Ben"] == "idle"
    ben.close()
    until(lambda: states(room)["Ben"] == "away")


def test_the_teacher_watches_without_touching_and_projects_without_names(room, join):
    ada, _ = join(room, "Ada"), join(room, "Ben")
    room.show(mw.Circus(seed=1, ask=False), together=2)
    press(room, "watch", pupil="Ada")
    cards = ada.look().shown["turn"]["pairs"][0]["cards"]
    move = {"type": "move", "cards": cards, "piece": 0, "revision": ada.shown["revision"]}
    press(room, "part", number=0, message=move)
    assert ada.look().shown["step"] == 0
    room.hide_names = True
    shown = json.dumps(screen_of(room).view()["parts"])
    assert ("Pupil 1" in shown, "Ada" in shown, "Ben" in shown) == (True, False, False)
    pictures = screen_of(room).view()["parts"][0]["traits"]["_pictures"]
    assert list(pictures) == ["Pupil 1", "Pupil 2"]
    assert {tile["picture"] for tile in screen_of(room).view()["tiles"]}.isdisjoint(
        pictures.values()
    )


def test_practice_goes_on_from_the_childs_history_on_any_tablet(room, join):
    ada = join(room, "Ada")
    room.show(mw.Practice(tables=[2], questions=40, seed=1))
    for _ in range(40):
        ada.look().practise()
    ada.do("next")
    town = ada.shown["town"]
    press(room, "device", pupil="Ada", action="free")
    room.show(mw.Practice(tables=[2], questions=5))
    assert join(room, "Ada").shown["town"] == town != join(room, "Ben").shown["town"]


def test_in_the_launcher_a_pupil_plays_as_themselves(room, join):
    ada = join(room, "Ada")
    room.show(mw.Launcher())
    choices = ada.look().shown["title"]["choices"]
    assert (ada.shown["title"]["line"], ada.shown["title"]["seed"]) == (None, "")
    people = [{"name": "Ben"}, {"name": "Cy"}]
    ada.do("start", choices=choices | {"game": "circus", "players": people, "seed": "7"})
    game = ada.shown["parts"][0]["traits"]["_view"]
    assert [seat["bot"] or seat["name"] for seat in game["seats"]] == ["Ada", True]
    assert group_of(room, "Ada").screen.in_hand.game.seed != 7
    ada.do_in_part(ada.shown["parts"][0]["number"], "pace", pace=0)
    assert "teacher" in ada.shown["parts"][0]["traits"]["_ack"]["error"]


def test_the_class_remembers_the_language_that_the_teacher_chose(open_room, join):
    room = open_room()
    room.language = "fr"
    room.close()
    room = open_room()
    room.show(mw.Practice())
    ada = join(room, "Ada")
    assert (room.language, ada.traits["language"], ada.part["language"]) == ("fr",) * 3
    assert open_room(language="de").language == ada.look().traits["language"] == "de"


def test_the_picker_sends_the_teachers_own_copy_of_a_lesson(room, join, tmp_path, monkeypatch):
    original = lessons_without_code()[0]
    edited = original.read_text(encoding="utf-8").replace("Cross two cards", "Our own title")
    (tmp_path / original.name).write_text(edited, encoding="utf-8")
    (tmp_path / "teachers").mkdir()
    monkeypatch.chdir(tmp_path / "teachers")
    view = press(room, "send", picked=PICKED | {"what": original.stem}, pupils=None)
    assert "Our own title" in json.dumps(join(room, "Ada").shown)
    assert "Our own title" in view["running"][0]["title"]
    assert "1. Our own title" in [offer["title"] for offer in picker.offers("en")]


@pytest.fixture
def beside_the_start_page(tmp_path, monkeypatch):
    """Saves notebooks in a copy of the course, whose teacher's page is the one that is open."""
    copy_lessons(tmp_path / "course")
    monkeypatch.chdir(tmp_path / "course" / "teachers")
    times = count(1)

    def save(name, words, code="mw.Building()"):
        file, code = tmp_path / "course" / name, f"import multiwidgets as mw\n{code}"
        nbformat.write(new_notebook(cells=[new_markdown_cell(words), new_code_cell(code)]), file)
        os.utime(file, (saved := next(times), saved))
        return file

    return save


def own_titles():
    return [offer["title"] for offer in picker.offers("en") if offer["shelf"] == "own"]


def test_a_teachers_own_lesson_is_sent_with_no_code(room, join, beside_the_start_page):
    beside_the_start_page("Untitled1.ipynb", "# Scribbles")
    assert own_titles() == []
    beside_the_start_page("practice.ipynb", "# Sixes")
    assert own_titles() == ["Sixes"]
    beside_the_start_page("practice.ipynb", "# Sevens")
    assert own_titles() == ["Sevens"]
    press(room, "send", picked=PICKED | {"what": picker.offers("en")[-1]["what"]}, pupils=None)
    assert "Sevens" in json.dumps(join(room, "Ada").shown)


@pytest.mark.parametrize("is_picked", [True, False])
def test_only_the_teacher_hears_what_a_lesson_left_out(
    room, join, beside_the_start_page, is_picked
):
    file = beside_the_start_page("eggs.ipynb", "# Eggs\n![](gone.png) <!-- a dozen -->")
    if is_picked:
        press(room, "send", picked=PICKED | {"what": file.name}, pupils=None)
    else:
        with pytest.warns(UserWarning, match="gone.png"):
            room.show(mw.Lesson.from_notebook(file))
    [notice] = press(room, "hello")["notices"]
    assert "Cell 1 of eggs.ipynb has the picture gone.png" in notice["items"][0]
    assert notice["text"] == phrase("class.notice.omissions", title="Eggs")
    shown = json.dumps(join(room, "Ada").shown)
    assert ("Eggs" in shown, "gone.png" in shown, "dozen" in shown) == (True, False, False)


def test_a_lesson_beside_the_teachers_page_is_offered_too(beside_the_start_page):
    beside_the_start_page("mine.ipynb", "# Sixes")
    beside_the_start_page("teachers/mine.ipynb", "# Sevens")
    assert own_titles() == ["Sixes", "Sevens"]
    picks = [PICKED | {"what": offer["what"]} for offer in picker.offers("en")[-2:]]
    assert [picker.screen_for(one, "en").title for one in picks] == ["Sixes", "Sevens"]


def test_the_latest_of_many_own_lessons_are_offered(beside_the_start_page, monkeypatch):
    monkeypatch.setattr("multiwidgets.activities.classroom.library.shelf.MOST_OWN", 8)
    for letter in "JIHGFEDCBA":
        beside_the_start_page(f"{letter}.ipynb", f"# {letter}")
    assert own_titles() == list("ABCDEFGH")


def test_lessons_are_shelved_and_pictured_without_being_run(beside_the_start_page):
    (Path("..") / "my-lessons").mkdir()
    for name, words, code in [
        ("a", "# Rows\n\nAges 6–7 · 20 minutes", "mw.Building(6, b=7)"),
        ("b", "# Eggs\nWhat is 6 × 7?", ""),
        ("c", "# Rows again", "mw.Building(7, 6)"),
    ]:
        beside_the_start_page(f"my-lessons/{name}.ipynb", words, f"{code}\nopen('ran', 'w')")
    lessons = [offer for offer in picker.offers("en") if offer["group"] == "lesson"]
    ours, (rows, eggs, turned) = lessons[:9], lessons[-3:]
    shelves = ["young"] * 2 + ["middle"] * 3 + ["older"] + ["oldest"] * 3
    assert [one["shelf"] for one in ours] == shelves
    assert [one["needsPython"] for one in ours] == [False] * 6 + [True] * 3
    assert len({one["picture"] for one in ours}) == 9
    assert (rows["shelf"], rows["ages"], eggs["ages"]) == ("own", "6–7", "")
    assert rows["picture"] == eggs["picture"] != turned["picture"]
    assert list(Path("..").rglob("ran")) == []


def test_a_broken_notebook_is_offered_by_name_and_says_why_it_cannot_go(beside_the_start_page):
    beside_the_start_page("half.ipynb", "# Half").write_text("{", encoding="utf-8")
    assert own_titles() == ["half"]
    with pytest.raises(ValueError, match="cut short"):
        picker.screen_for(PICKED | {"what": "half.ipynb"}, "en")


def test_a_notebook_with_a_class_of_its_own_is_no_lesson(beside_the_start_page):
    beside_the_start_page("4b.ipynb", "# Class 4b", "mw.Classroom()")
    assert own_titles() == []


@pytest.mark.parametrize(
    ("answer", "choices", "right", "recorded"),
    [
        ("", {"54": False, "56": True, "none": False}, "1", 56),
        ("", {"Yes": True, "No": False}, "0", None),
        ("56", {}, "56", 56),
    ],
)
def test_the_teachers_own_question_marks_itself(room, join, answer, choices, right, recorded):
    picked = asked(answer=answer, **choices)
    press(room, "send", picked=picked, pupils=None)
    ada = join(room, "Ada")
    ada.do("answer", given=[right], tries=0)
    assert [(one.answer, one.correct) for one in room.answers] == [(recorded, True)]
