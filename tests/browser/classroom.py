"""Pupils' tablets in a real browser."""

from playwright.sync_api import expect

from tests.browser.chromium import PATIENCE, watch_errors
from tests.browser.players import button

# Tests listen on loopback only, so that stands for the school's network.
ON_LOOPBACK = (
    "from multiwidgets.activities.classroom.devices import listener\n"
    "listener.own_addresses = lambda: ['127.0.0.1']"
)
TABLET = {"viewport": {"width": 1024, "height": 700}, "has_touch": True}


class Pupil:
    """One device, with a browser profile of its own."""

    def __init__(self, browser, url, name=None, **options):
        self.context = browser.new_context(**TABLET | options)
        self.context.set_default_timeout(PATIENCE)
        self.page = self.context.new_page()
        self.errors = watch_errors(self.page)
        self.page.goto(url)
        self.desk = self.page.locator("main > .multiwidgets")
        self.screen = self.desk.locator(".mw-part .multiwidgets").first
        if name:
            button(self.desk, name).click()
            expect(button(self.desk, f"Not {name}?")).to_be_visible()
