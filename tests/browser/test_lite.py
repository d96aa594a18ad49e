"""A site's notebooks, in JupyterLite, with no internet."""

from contextlib import closing

from playwright.sync_api import expect

import multiwidgets as mw
from multiwidgets.cli import main
from tests.browser.checks import missing
from tests.browser.lab import READY, RUN
from tests.browser.pages import PYODIDE, static_host
from tests.browser.players import Mouse, circus_turn
from tests.hosts.test_page import handout_in

START = 240_000  # milliseconds, in which a busy machine compiles IPython
GAME = "import multiwidgets as mw\nw = mw.Circus(seed=1, ask=True)\nw"
SIMULATION = """from marking import check
from multiwidgets.hosts.notebook.notebook_name import notebook_name
print(notebook_name())
check(len(w.game.history), 1)
print(mw.simulate(mw.CircusGame, ["greedy", "random"], games=20, seed=1, progress=False))
mw.move_lengths().plot()"""


def test_a_move_is_played_and_a_simulation_run_offline(browser, tmp_path, monkeypatch):
    if not PYODIDE.is_dir():
        missing("Pyodide is not installed: run `npm ci`.")
    monkeypatch.setattr("multiwidgets.cli.course_commands.lessons_without_code", list)
    site = tmp_path / "school" / "maths"
    assert main(["site", str(site), "--notebooks", "--runtime", str(PYODIDE)]) == 0
    links = dict(handout_in(site / "index.html")["links"])

    with static_host(tmp_path, typed=True) as host:
        # A request for any other host would come to this one, even from a worker.
        context = browser.new_context(proxy={"server": host.url, "bypass": "127.0.0.1"})
        with closing(context):
            asked, errors = [], []
            context.set_default_timeout(START)
            context.on("request", lambda request: asked.append(request.url))
            page = context.new_page()
            page.on("pageerror", lambda error: errors.append(str(error)))
            page.goto(f"{host.url}/school/maths/{links['Python notebooks']}")
            page.get_by_role("link", name="1. Cross two cards").wait_for()
            page.wait_for_function(READY, polling=200)

            assert page.evaluate(RUN, [GAME, False]) == []
            circus_turn(page.locator(".multiwidgets").first, Mouse())
            assert page.evaluate(RUN, [SIMULATION, True]) == []
            here = mw.simulate(mw.CircusGame, ["greedy", "random"], games=20, seed=1)
            last = page.locator(".jp-Notebook .jp-OutputArea").last
            last.scroll_into_view_if_needed()
            expect(last).to_contain_text("Correct!")
            expect(last).to_contain_text(str(here))
            expect(last).to_contain_text("/school/maths/notebooks/start.ipynb")
            expect(last).to_contain_text("has no matplotlib, so it cannot draw figures")

    assert any("libraries.zip" in one for one in asked)
    assert [one for one in asked if not one.removeprefix("blob:").startswith(host.url)] == []
    assert errors == []
