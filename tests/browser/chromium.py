"""Finding and starting a Chromium."""

import os
import shutil
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import sync_playwright

SETTING = "MULTIWIDGETS_CHROMIUM"
NAMES = ("chromium", "chromium-browser", "google-chrome", "chrome")
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-gpu"]


class NoChromium(Exception):
    pass


@contextmanager
def chromium():
    with sync_playwright() as playwright:
        on_path = next(filter(None, map(shutil.which, NAMES)), None)
        path = os.environ.get(SETTING) or on_path or playwright.chromium.executable_path
        if not Path(path).exists():
            raise NoChromium(
                f"There is no Chromium at {path}. Put one on PATH, set {SETTING} to one, "
                "or run `python -m playwright install chromium`."
            )
        browser = playwright.chromium.launch(executable_path=path, args=QUIET)
        try:
            yield browser
        finally:
            browser.close()


def watch_errors(page):
    """A list that fills with the page's console errors and uncaught exceptions."""
    errors = []
    page.on("pageerror", lambda error: errors.append(str(error)))
    page.on("console", lambda line: line.type == "error" and errors.append(line.text))
    return errors
