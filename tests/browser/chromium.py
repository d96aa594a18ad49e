"""Finding and starting a Chromium."""

import os
import re
import shutil
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.browser.scripts import SCRIPTS

SETTING = "MULTIWIDGETS_CHROMIUM"
NAMES = ("chromium", "chromium-browser", "google-chrome", "chrome")
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-gpu"]
# Every new window would load two web pages for an address bar that nobody sees.
UNSEEN = ["WebUIOmniboxPopup", "WebUIOmniboxAimPopup"]
# No page lives long enough to repay V8's optimising compilers, least of all one with Pyodide.
SHORT_LIVED = "--js-flags=--no-opt --liftoff-only --wasm-lazy-validation --min-semi-space-size=16"
PATIENCE = 30_000  # milliseconds; only a test that fails waits so long


class NoChromium(Exception):
    pass


@contextmanager
def chromium(*flags):
    with sync_playwright() as playwright:
        on_path = next(filter(None, map(shutil.which, NAMES)), None)
        path = os.environ.get(SETTING) or on_path or playwright.chromium.executable_path
        if not Path(path).exists():
            raise NoChromium(
                f"There is no Chromium at {path}. Put one on PATH, set {SETTING} to one, "
                "or run `python -m playwright install chromium`."
            )
        launch = partial(playwright.chromium.launch, executable_path=path)
        # Chromium heeds only the last list of features, so ours must repeat Playwright's.
        with closing(launch(args=QUIET)) as browser:
            line = browser.new_browser_cdp_session().send("SystemInfo.getInfo")["commandLine"]
        features = ",".join(re.findall(r"--disable-features=(\S+)", line) + UNSEEN)
        with closing(launch(args=[*QUIET, *flags, f"--disable-features={features}"])) as browser:
            yield browser


def allow_for_a_slow_machine(browser):
    """Prepare every profile that a test will open. Benchmarks and pictures do without."""
    new_context = browser.new_context

    def prepared(**options):
        context = new_context(**options)
        for script in SCRIPTS:
            context.add_init_script(script)
        return context

    browser.new_context = prepared


def watch_errors(page):
    """A list that fills with the page's console errors and uncaught exceptions."""
    errors = []
    page.on("pageerror", lambda error: errors.append(str(error)))
    page.on("console", lambda line: line.type == "error" and errors.append(line.text))
    return errors
