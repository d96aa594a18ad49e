"""A live class: a teacher in a real JupyterLab, and pupils on tablets, all on loopback."""

import json
import re
from urllib.error import HTTPError
from urllib.request import ProxyHandler, build_opener

import psutil
import pytest
from playwright.sync_api import expect

from multiwidgets.learning.answers import Answer, Answers
from tests.browser.checks import clipped, violations
from tests.browser.classroom import ON_LOOPBACK, Pupil
from tests.browser.lab import Lab
from tests.browser.players import Finger, Mouse, button, circus_turn, keyboard
from tests.browser.servers import JUPYTER, serve

MARKUP = "<img src=x onerror=alert(1)>"


@pytest.fixture
def pupil(browser):
    pupils = []

    def opened(*arguments, **options):
        pupils.append(Pupil(browser, *arguments, **options))
        return pupils[-1]

    yield opened
    for one in pupils:
        one.context.close()
    assert [error for one in pupils for error in one.errors if "WebSocket" not in str(error)] == []


@pytest.fixture
def teach(lab, tmp_path):
    def shown(arguments):
        lab.execute(ON_LOOPBACK)
        return lab.show(f"mw.Classroom({arguments}folder={str(tmp_path)!r})")

    yield shown
    lab.execute("w.close()")


def address(root):
    return root.locator(".mw-room-address a").get_attribute("href")


def sound(root):
    assert (violations(root), clipped(root)) == ([], [])


def test_a_teacher_with_no_code_goes_from_a_list_to_the_classs_progress(lab, teach, pupil):
    root, press = teach(""), Mouse()
    root.get_by_role("textbox").fill(f"Ada\nBen\n{MARKUP}")
    sound(root)
    press(button(root, "Save the list"))
    press(button(root, "Open the room"))
    url = address(root)
    sound(root)
    press(button(root, "Nobody arrives?"))
    expect(root.locator(".mw-dialog")).to_contain_text("same Wi-Fi")
    expect(button(root, "Through this Jupyter server")).to_have_count(0)
    press(button(root, "Close"))
    ada = pupil(url, "Ada")
    ben = pupil(url.rpartition("/")[0], viewport={"width": 390, "height": 720}, color_scheme="dark")
    ben.desk.get_by_role("textbox").fill(url[-7:].upper())
    sound(ben.desk)
    ben.page.keyboard.press("Enter")
    expect(button(ben.desk, MARKUP)).to_be_visible()
    sound(ben.desk)
    keyboard(button(ben.desk, "Ben"))
    expect(root.locator(".mw-status")).to_have_text("2 of 3 here")

    press(button(root, "Activities"))
    sound(root)
    press(button(root, "Your own question"))
    root.get_by_label("Question", exact=True).fill("Why is 3 × 4 the same as 4 × 3?")
    for answer, reading in ("1,200", "the number 1200."), ("", "nothing is marked"):
        root.get_by_label("Right answer").fill(answer)
        expect(root.locator(".mw-field-reading")).to_contain_text(reading)
    sound(root)
    press(button(root, "Send"))
    ada.screen.get_by_role("textbox").fill(MARKUP)
    ada.page.keyboard.press("Enter")
    press(button(root, "Answers: 1 of 2"))
    expect(root.locator(".mw-wall-spread")).to_contain_text("1 pupil has answered in their own")
    expect(root).not_to_contain_text("Ada")
    sound(root)

    press(button(root, "Activities"))
    press(button(root, "Multi Circus"))
    press(button(root, "Send"))
    expect(ben.screen.locator(".mw-status")).to_contain_text("Ada")
    expect(ben.screen.locator(".mw-pick:not([aria-disabled])")).to_have_count(0)
    circus_turn(ada.screen, Finger())
    expect(ben.screen.locator(".mw-score").first).not_to_have_text("0")
    expect(root.locator(".mw-room-tile").first).to_contain_text("1 move")
    for one in root, ada.desk, ben.desk:
        sound(one)

    press(root.locator(".mw-room-tile").first)
    expect(root.locator(".mw-part .mw-name")).to_have_text(["Ada", "Ben"])
    press(button(root, "Hide names"))
    expect(root.locator(".mw-part .mw-name")).to_have_text(["Pupil 1", "Pupil 2"])
    press(button(root, "Hide names"))
    press(button(root, "Pause all"))
    expect(ada.desk).to_contain_text("Eyes to the front!")
    sound(ada.desk)
    press(button(root, "Progress"))
    expect(root.locator(".mw-part")).to_contain_text("Ada")
    lab.page.set_viewport_size({"width": 430, "height": 900})
    press(button(root, "Pupils"))
    expect(root.locator(".mw-room-tile").first).to_be_visible()
    spilt = "(tabs) => tabs.filter((tab) => tab.scrollWidth > tab.clientWidth).length"
    assert (clipped(root), root.locator(".mw-room-tabs > *").evaluate_all(spilt)) == ([], 0)
    lab.page.set_viewport_size({"width": 1280, "height": 900})
    assert ada.page.evaluate("Object.keys(localStorage).map((key) => key.split(':')[1])") == [
        "device"
    ]


@pytest.mark.parametrize(("width", "height"), [(768, 1024), (412, 800), (360, 700)])
def test_an_upright_device_gives_an_activity_one_layout_and_its_room(
    lab, teach, pupil, width, height
):
    root = teach("['Ada'], host='127.0.0.1', ")
    ada = pupil(address(root), "Ada", viewport={"width": width, "height": height})
    for shown, stage in [
        ("mw.Question('How many?', 12, show=mw.Building())", ".mw-ask"),
        ("mw.TimesTable()", ".mw-times"),
        ("mw.MoveLengths()", ".mw-odds"),
    ]:
        lab.execute(f"w.show({shown})")
        expect(ada.desk.locator(stage)).to_be_visible()
        # The styles of a column would reach a wide widget inside it.
        expect(ada.page.locator(".mw-narrow .multiwidgets:not(.mw-narrow)")).to_have_count(0)
        assert ada.screen.bounding_box()["height"] > 0.7 * height
    guess = ada.screen.locator(".mw-odds-plot [role=slider]").first
    guess.tap()
    assert 5 < float(guess.get_attribute("aria-valuenow")) < 35


def test_the_teachers_screen_fits_an_upright_tablet_and_a_phone(lab, teach):
    root, press = teach(f"{list('ABCDEFGHIJKLMNOPQRSTUVWXYZ')}, host='127.0.0.1', "), Mouse()
    lab.page.set_viewport_size({"width": 768, "height": 1024})
    root.locator(".mw-full-screen").first.click()
    expect(root.locator(".mw-room-qr")).to_be_in_viewport(ratio=1)
    lab.execute("w.show(mw.ISee(), together='class')")
    press(button(root, "Next card"))
    assert root.locator(".mw-part .mw-stage").bounding_box()["height"] > 700
    lab.page.set_viewport_size({"width": 390, "height": 760})
    expect(root.locator(".mw-part .mw-narrow")).to_be_visible()
    scores, show = root.locator(".mw-teams-floor > ul"), button(root, "Show the builds")
    assert scores.bounding_box()["y"] + 20 < show.bounding_box()["y"]


def test_a_whole_class_builds_and_pools_its_deals(lab, teach, pupil):
    root, press = teach("['Ada', 'Ben'], host='127.0.0.1', "), Mouse()
    ada, ben = (pupil(address(root), name) for name in ("Ada", "Ben"))
    lab.execute("w.show(mw.ISee(deal=[1, 2, 2, 3, 4, 5], targets=[12]), together='class')")
    press(button(root, "Next card"))
    for one, places in (ada, [3, 4]), (ben, [0, 1, 2, 5]):
        for place in places:
            Finger()(one.screen.locator(".mw-on-table:not([aria-disabled])").nth(place))
        Finger()(button(one.screen, "Build"))
        expect(one.screen.locator(".mw-note")).to_contain_text("A point!")
    sound(ada.desk)
    press(button(root, "Show the builds"))
    expect(root.locator(".mw-teams-builds b")).to_have_text(["3 × 4", "1 × 2 + 2 × 5"])
    expect(root.locator(".mw-teams-floor b")).to_have_text(["1", "1"])
    lab.set_dark(True)
    sound(root)

    lab.execute("w.show(mw.MoveLengths(), together='class')")
    for one in ada, ben:
        one.screen.get_by_role("slider").first.press("ArrowUp")
        button(one.screen, "Deal 10").click()
    expect(root.locator(".mw-odds-key")).to_contain_text("20 hands")
    press(button(root, "Exact bars"))
    expect(ada.screen.locator(".mw-odds-key")).to_contain_text("Exact")
    assert violations(ada.desk) == []


def test_a_pupil_comes_back_from_a_reload_a_lost_line_and_a_killed_kernel(new_lab, pupil, tmp_path):
    lab = new_lab()
    cell = (
        f"mw.Classroom(['Ada'], folder={str(tmp_path)!r}, host='127.0.0.1', port=None)\n"
        "w.show(mw.Circus(1, board=mw.Board(stars=[])))"
    )
    # Not one of the usual ports, which another test could take while the kernel is dead.
    lab.show(cell.replace("port=None", "port=0"))
    url = lab.value("w.url")
    ada = pupil("about:blank")
    lines, losing = [], []

    def line(page_side):
        """Its next answer reaches the teacher, and the line breaks before the reply."""
        room_side = page_side.connect_to_server()
        lines.append(page_side)

        def reply(text):
            if losing and '"last":{' in text:
                losing.clear()
                page_side.close()
                room_side.close()
            else:
                page_side.send(text)

        room_side.on_message(reply)

    ada.page.route_web_socket(re.compile("socket"), line)
    ada.page.goto(url)
    button(ada.desk, "Ada").click()
    ada.screen.locator(".mw-pick").first.wait_for()
    losing.append(True)
    circus_turn(ada.screen, Mouse())
    assert (len(lines), lab.value("len(w.answers)")) == (2, 1)
    score = ada.screen.locator(".mw-score").text_content()
    ada.page.reload()
    expect(ada.screen.locator(".mw-score")).to_have_text(score)

    psutil.Process(lab.value("__import__('os').getpid()")).kill()
    # The teacher is told too, without pressing anything.
    expect(lab.page.locator(".mw-silent")).to_be_attached(timeout=30_000)
    expect(ada.page.locator("aside")).to_contain_text("Your work is safe")
    expect(ada.page.locator("aside")).to_be_visible()
    lab.page.evaluate("jupyterapp.shell.currentWidget.sessionContext.shutdown()")
    lab = new_lab(notebook=lab.path.name)
    lab.show(cell)
    expect(ada.page.locator("aside")).to_be_hidden()
    assert lab.value("w.url") == url
    expect(ada.screen.locator(".mw-score")).to_have_text(score)
    circus_turn(ada.screen, Mouse())
    assert lab.value("len(w.answers)") == 2


def test_the_teacher_tells_two_devices_apart_by_their_signs(lab, teach, pupil):
    root, press = teach("['Ada', 'Ben'], host='127.0.0.1', "), Mouse()
    url = address(root)
    ada, joker, spare = (
        pupil(url, "Ada"),
        pupil(url),
        pupil(url, viewport={"width": 390, "height": 720}),
    )
    press(button(root, "Progress"))
    for one in joker, spare:
        Finger()(button(one.desk, "Ada"))
        expect(one.desk).to_contain_text("Are you Ada?")
    sign = spare.desk.locator(".mw-pupil-sign > b").text_content()
    expect(root.locator(".mw-room-request")).to_have_count(2)
    sound(root)
    sound(spare.desk)
    keyboard(button(root, f"{sign}: let it in"))
    expect(spare.desk).to_contain_text("Hello, Ada!")
    for one in ada, joker:
        expect(one.desk).to_contain_text("Press your name.")
        expect(one.desk.locator(".mw-dialog")).to_have_count(0)


def test_a_game_goes_on_or_starts_afresh_and_a_fault_is_shown(lab, teach, pupil):
    root, press = teach("['Ada'], host='127.0.0.1', "), Mouse()
    ada = pupil(address(root), "Ada")
    score = ada.screen.locator(".mw-score").first
    for label in "Activities", "Multi Circus", "Send":
        press(button(root, label))
    circus_turn(ada.screen, Finger())
    expect(score).not_to_have_text("0")

    lab.execute("w.show(mw.Question('Why?', lambda words: 1 / 0))")
    ada.screen.get_by_role("textbox").fill("Because")
    ada.page.keyboard.press("Enter")
    expect(root.locator(".mw-room-notices p, .mw-room-notices small")).to_have_count(1)
    press(button(root, "Details"))
    expect(root.locator(".mw-room-notices")).to_contain_text("ZeroDivisionError")
    expect(ada.desk).not_to_contain_text("Error")
    sound(root)
    press(button(root, "Close"))

    for label in "Activities", "Multi Circus":
        press(button(root, label))
    expect(button(root, "Go on with it")).to_have_attribute("aria-pressed", "true")
    sound(root)
    press(button(root, "Send"))
    expect(score).not_to_have_text("0")
    for label in "Activities", "Multi Circus", "Start afresh", "Send":
        press(button(root, label))
    expect(score).to_have_text("0")


def test_a_years_answers_are_uploaded_past_jupyters_limit_on_a_message(lab, teach, tmp_path):
    rows = (Answer("Ada", 7, 8, 56, id=f"kabcdefgh-{n}", prompt="?" * 500) for n in range(25_000))
    Answers(rows).to_csv(file := tmp_path / "answers.csv")
    assert file.stat().st_size > 12e6
    root = teach("")
    root.locator("input[type=file]").set_input_files(file)
    expect(button(root, "Open the room")).to_be_visible(timeout=60_000)
    lab.page.wait_for_function("!document.querySelector('.mw-silent')")
    assert lab.value("len(w.answers)") == 25_000


def status_of(url):
    try:
        with build_opener(ProxyHandler({})).open(url) as reply:
            return reply.status
    except HTTPError as error:
        with error:
            return error.code


def test_on_a_hub_pupils_come_through_the_server_with_no_token(browser, pupil, tmp_path):
    token, base = "teachers-own-token", "/user/teacher/"
    options = [one for one in JUPYTER if "token" not in one]
    options += [f"--IdentityProvider.token={token}", f"--ServerApp.base_url={base}"]
    options += ["--ServerApp.allow_unauthenticated_access=False", "--ServerApp.allow_origin=*"]
    variables = {"JUPYTERHUB_SERVICE_PREFIX": base, "BINDER_REQUEST": "v2/gh/a/b"}
    with serve(tmp_path, "jupyterlab", *options, variables=variables) as server:
        server = server._replace(url=server.url + base.rstrip("/"))
        lab = Lab(browser, server, token=token)
        root = lab.show("mw.Classroom(['Ada', 'Ben'])")
        button(root, "Open the room").click()
        url = address(root)
        assert re.fullmatch(rf"{server.url}/class/\w{{3}}/\w{{7}}", url)
        lab.execute("w.show(mw.Circus(seed=1), together=2)")
        ada, ben = pupil(url, "Ada"), pupil(f"{url}/", "Ben")
        circus_turn(ada.screen, Finger())
        expect(ben.screen.locator(".mw-score").first).not_to_have_text("0")
        assert (ada.context.cookies(), token in ada.page.content()) == ([], False)
        assert status_of(f"{server.url}/api/contents") == 403
        assert status_of(f"{server.url}/class/zzzz/socket") == 503

        expect(root).to_contain_text("Binder forgets everything")
        with lab.page.expect_download() as download:
            button(root, "Download the class").click()
        assert download.value.suggested_filename.endswith(".zip")

        # A note that a killed kernel left must not lead to whatever has its port now.
        (note,) = (tmp_path / "runtime").glob("multiwidgets-rooms-*/*.json")
        port, _ = json.loads(note.read_bytes())
        note.write_text(json.dumps([port, "another room's proof"]), encoding="utf-8")
        ada.page.reload()
        expect(ada.page.locator("aside")).to_be_visible()
        expect(ada.desk).to_have_count(0)
        lab.execute("w.close()")
        expect(ben.page.locator("aside")).to_contain_text("The room is shut")
        assert not note.exists()
        lab.close()


def test_the_keyboard_reaches_the_box_after_a_pause_and_after_a_reload(lab, teach, pupil):
    root, press = teach("['Ada'], host='127.0.0.1', "), Mouse()
    ada = pupil(address(root), "Ada")
    lab.execute("w.show(mw.Practice(tables=[7]))")
    press(button(ada.screen, "Play"))
    box = ada.screen.locator(".mw-number-box")
    box.wait_for()
    press(button(root, "Pause all"))
    expect(ada.desk).to_contain_text("Eyes to the front!")
    press(button(root, "Go on"))
    expect(box).to_be_focused()
    ada.page.reload()
    expect(box).to_be_focused()
