"""A class's screens use the room that a tablet has, whichever way it is held."""

from playwright.sync_api import expect

from tests.browser.checks import clipped, lasting
from tests.browser.classroom import Pupil
from tests.browser.players import Mouse, button
from tests.course.teaching import teach

NAMES = ["Alexandra Papadopoulou", "Alexandra Papadopoulos"]
WIDE, UPRIGHT = {"width": 1024, "height": 768}, {"width": 768, "height": 1024}

WRAPPED_CARDS = """(root) => [...root.querySelectorAll(".mw-hops-card")]
  .filter(({ children: [line, keys] }) => keys.offsetTop >= line.offsetTop + line.offsetHeight)
  .map((card) => card.textContent)"""
CRUSHED_PANELS = """(root) => [...root.querySelectorAll(".mw-results-side")]
  .map((side) => side.offsetWidth).filter((width) => width < root.offsetWidth / 4)"""


def test_names_cards_and_results_are_not_squeezed(browser, tmp_path):
    with browser.new_context(viewport=WIDE) as context, teach(tmp_path, "--port=0") as teaching:
        page, press = context.new_page(), Mouse()
        page.goto(teaching.address)
        root = page.locator("main > .multiwidgets")
        root.get_by_role("textbox").fill("\n".join(NAMES))
        for name in "Save the list", "Open the room":
            press(button(root, name))
        address = root.locator(".mw-room-address a").get_attribute("href")

        def send(activity):
            for name in "Activities", activity, "Send":
                press(button(root, name))

        pupil = Pupil(browser, address, viewport=UPRIGHT)
        with pupil.context:
            card = button(pupil.desk, NAMES[1])
            assert card.evaluate("(card) => card.offsetHeight") > 120
            press(card)
            send("Practice")
            expect(pupil.screen).to_contain_text(f"{NAMES[1]}, this is your town.")

            pupil.page.set_viewport_size(WIDE)
            send("Hops along the track")
            expect(pupil.screen.locator(".mw-hops-card")).to_have_count(2)
            assert lasting(pupil.screen, WRAPPED_CARDS) + clipped(pupil.screen) == []

        send("1. Cross two cards")
        press(button(root, "Results"))
        expect(root.locator(".mw-results-side")).to_contain_text("How many windows are there?")
        assert lasting(root, CRUSHED_PANELS) == []
