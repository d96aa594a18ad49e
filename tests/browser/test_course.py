"""What a teacher's one command or one link opens."""

import subprocess
import sys

import nbformat
import pytest
from playwright.sync_api import expect

from multiwidgets.cli import main
from tests.browser.checks import clipped
from tests.browser.chromium import watch_errors
from tests.browser.classroom import ON_LOOPBACK, Pupil
from tests.browser.lab import EXECUTE, READY
from tests.browser.players import Mouse, button, circus_turn
from tests.browser.servers import JUPYTER, serve, write_notebook
from tests.course.course import EXAMPLES, ROOT


@pytest.fixture(scope="module")
def lessons(browser, tmp_path_factory):
    """`multiwidgets lessons`, in an environment that was not activated.

    Like Binder's, its server has the course in examples/ and Voila as an extension.
    """
    home = tmp_path_factory.mktemp("course")
    options = ("--", *JUPYTER, "--LabApp.extension_manager=readonly")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PATH", str(home))
        with serve(home, "multiwidgets", "lessons", ".", *options) as server:
            patch.undo()
            copy = ["multiwidgets", "lessons", server.folder / "examples", "--copy-only"]
            subprocess.run([sys.executable, "-m", *copy], check=True)
            yield server


@pytest.fixture
def page(browser, lessons):
    with browser.new_context(viewport={"width": 1280, "height": 720}) as context:
        context.set_default_timeout(60_000)
        # Voila's page asks other hosts for fonts.
        context.route(lambda url: not url.startswith(lessons.url), lambda route: route.abort())
        yield context.new_page()


def start_a_game(page):
    page.get_by_placeholder("Type a name").first.fill("Ada")
    page.get_by_role("button", name="Play", exact=True).click()
    page.locator(".mw-pick").first.wait_for()
    circus_turn(page.locator(".multiwidgets").first, Mouse())


def open_a_lesson(page):
    page.get_by_role("button", name="1. Cross two cards").click()
    expect(page.locator(".mw-unit-words")).to_contain_text("we count windows", timeout=60_000)


def test_the_command_turns_off_the_offer_of_news(page, lessons):
    plugin = f"{lessons.url}/lab/api/settings/@jupyterlab/apputils-extension:notification"
    schema = page.request.get(plugin).json()["schema"]
    assert schema["properties"]["fetchNews"]["default"] == "false"


def test_the_command_opens_a_start_page_with_the_games_and_the_lessons(page, lessons):
    errors = watch_errors(page)
    page.goto(lessons.url)
    page.wait_for_function(READY)
    page.get_by_role("menuitem", name="Run", exact=True).click()
    page.locator(".lm-Menu").get_by_text("Run All Cells", exact=True).click()
    for game in "Multi Circus", "I See!", "Major Construction":
        title = page.locator(".multiwidgets").get_by_text(game, exact=True)
        expect(title).to_be_in_viewport(timeout=60_000)
    start_a_game(page)
    # Run All ends at the last cell, far below the games.
    page.evaluate("async () => { await jupyterapp.commands.execute('notebook:run-all-cells') }")
    expect(page.locator(".mw-offer")).to_be_in_viewport(ratio=1)
    page.get_by_role("link", name="1. Cross two cards").click()
    expect(page.get_by_role("heading", name="1. Cross two cards")).to_be_visible()
    # The extra `lite` puts an extension into JupyterLab that only JupyterLite can start.
    assert [error for error in errors if "@jupyterlite/" not in error] == []


def test_on_a_laptop_each_run_shows_the_class_and_a_whole_qr_code_needs_no_scrolling(page, lessons):
    page.goto(f"{lessons.url}/lab/workspaces/laptop/tree/examples/teachers/index.ipynb")
    page.wait_for_function(READY)
    page.evaluate(EXECUTE, [ON_LOOPBACK, "None"])
    root = page.locator(".multiwidgets").first
    for count in 1, 2:
        page.evaluate("async () => { await jupyterapp.commands.execute('notebook:run-all-cells') }")
        expect(page.locator(".jp-OutputPrompt")).to_have_text(f"[{count}]:")
        expect(button(root, "Activities")).to_be_in_viewport()
        if count == 1:
            button(root, "Save the list").scroll_into_view_if_needed()
    root.get_by_role("textbox").fill("Ada")
    for name in "Save the list", "Open the room":
        expect(button(root, name)).to_be_in_viewport(ratio=1)
        button(root, name).click()
    expect(root.locator(".mw-room-qr")).to_be_in_viewport(ratio=1)

    for n in range(8):
        write_notebook(lessons.folder / "examples" / f"A long name for lesson {n}.ipynb", "")
    button(root, "Activities").click()
    for name in "A long name for lesson 7", "Board designer":
        button(root, name).focus()
        expect(button(root, name)).to_be_in_viewport()
    assert clipped(root) == []
    page.evaluate("jupyterapp.shell.currentWidget.sessionContext.shutdown()")


def test_the_voila_page_shows_the_launcher_and_no_code(page, lessons):
    page.goto(f"{lessons.url}/voila/render/examples/play.ipynb")
    page.locator(".mw-stage").first.wait_for()
    expect(page.locator("body")).not_to_contain_text("mw.Launcher", use_inner_text=True)
    start_a_game(page)
    page.reload()
    expect(page.locator(".mw-offer")).to_be_in_viewport(ratio=1, timeout=60_000)
    open_a_lesson(page)


def test_binders_links_open_a_lesson_and_the_teachers_screen(browser, page, lessons):
    own = lessons.folder / "own"
    assert main(["binder-repo", str(EXAMPLES), str(own)]) == 0
    # As on a hub, the class is to open only through the server, and so on no network.
    on_a_hub = "import os; os.environ['JUPYTERHUB_SERVICE_PREFIX'] = '/'"
    [cell] = nbformat.read(own / "binder.ipynb", 4).cells
    write_notebook(own / "binder.ipynb", on_a_hub, cell.source)
    linked = f"{lessons.url}/voila/render/own/binder.ipynb"
    page.goto(f"{linked}?lesson=1-cross-two-cards")
    expect(page.locator(".mw-unit-words")).to_contain_text("we count windows", timeout=60_000)

    page.goto(f"{linked}?show=class&token=secret")
    page.get_by_role("textbox").fill("Ada\nBen")
    press = Mouse()
    for name in "Save the list", "Open the room":
        press(button(page, name))
    url = page.locator(".mw-room-address a").get_attribute("href")
    assert url.startswith(f"{lessons.url}/class/") and "secret" not in page.url
    ada = Pupil(browser, url, "Ada")
    with ada.context:
        again = page.context.new_page()
        again.goto(page.url)
        expect(again.locator(".mw-status")).to_have_text("1 of 2 here", timeout=60_000)
        for name in "Activities", "1. Cross two cards", "Send":
            press(button(again, name))
        expect(ada.screen).to_contain_text("we count windows", timeout=60_000)


def test_binders_workspace_opens_the_start_page(page, lessons, monkeypatch):
    monkeypatch.setenv("JUPYTERLAB_WORKSPACES_DIR", str(lessons.folder.parent / "workspaces"))
    command = ["jupyterlab", "workspaces", "import", ROOT / "binder" / "workspace.json"]
    subprocess.run([sys.executable, "-m", *command], check=True)
    page.goto(f"{lessons.url}/lab")
    page.wait_for_function(READY)
    assert page.evaluate("jupyterapp.shell.currentWidget.context.path") == "examples/start.ipynb"
