"""One Chromium, one JupyterLab and one kernel serve most browser tests."""

import pytest
from playwright.sync_api import expect

from multiwidgets.activities.launcher.screen import LauncherScreen
from multiwidgets.hosts.page.site import write_site
from tests.browser.checks import missing
from tests.browser.chromium import (
    PATIENCE,
    SHORT_LIVED,
    NoChromium,
    allow_for_a_slow_machine,
    chromium,
)
from tests.browser.kept import clear_storage
from tests.browser.lab import Lab
from tests.browser.pages import PYODIDE, Visitor, static_host
from tests.browser.servers import BUSY_PLUGINS, jupyterlab

expect.set_options(timeout=PATIENCE)

TABLET = {"viewport": {"width": 1024, "height": 768}, "has_touch": True}


@pytest.fixture(scope="session")
def browser():
    try:
        with chromium(SHORT_LIVED) as started:
            allow_for_a_slow_machine(started)
            yield started
    except NoChromium as advice:
        missing(str(advice))


@pytest.fixture(scope="session")
def server(browser, tmp_path_factory):
    with jupyterlab(tmp_path_factory.mktemp("jupyterlab"), without=BUSY_PLUGINS) as running:
        yield running


@pytest.fixture(scope="session")
def shared_lab(browser, server):
    opened = Lab(browser, server)
    yield opened
    opened.close()


@pytest.fixture(scope="session")
def shared_tablet(browser, server):
    opened = Lab(browser, server, **TABLET)
    yield opened
    opened.close()


def borrowed(shared, request):
    """A console error fails the test."""
    clear_storage(shared.page)
    shared.seed(request.node.nodeid)
    shared.errors.clear()
    size = shared.page.viewport_size
    yield shared
    shared.page.evaluate("putBack(), document.fullscreenElement && document.exitFullscreen()")
    shared.run("")  # first, so that no widget is fitted or coloured again for nothing
    if shared.page.viewport_size != size:
        shared.page.set_viewport_size(size)
    shared.set_dark(False)
    assert shared.errors == []


@pytest.fixture
def lab(shared_lab, request):
    """The shared notebook."""
    yield from borrowed(shared_lab, request)


@pytest.fixture
def tablet(shared_tablet, request):
    """Another, on a touch screen."""
    yield from borrowed(shared_tablet, request)


@pytest.fixture
def new_lab(browser, server, request):
    """Opens notebooks of the test's own, for reloads, restarts and other kinds of screen."""
    opened = []

    def open_one(**options):
        opened.append(Lab(browser, server, **options))
        opened[-1].seed(request.node.nodeid)
        return opened[-1]

    yield open_one
    for one in opened:
        one.close()


@pytest.fixture(scope="session")
def page_host(tmp_path_factory):
    if not PYODIDE.is_dir():
        missing("Pyodide is not installed: run `npm ci`.")
    with static_host(tmp_path_factory.mktemp("pages")) as running:
        write_site({"index.html": LauncherScreen()}, running.folder / "site", PYODIDE)
        yield running


@pytest.fixture
def visitor(browser, page_host):
    """A new browser, for exported pages."""
    host = page_host
    host.asked.clear()
    one = Visitor(browser, host, reduced_motion="reduce")
    yield one
    one.context.close()
    assert (one.strays, one.errors) == ([], [])
    # A request for an icon passes the browser's own routes by.
    assert [path for path in host.asked if "favicon" in path] == []
