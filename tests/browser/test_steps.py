"""The steps of a lesson fit the screen, with no scrolling.

Of the course's steps that have the same layout, only the fullest are shown, unless
MULTIWIDGETS_EVERY_STEP is set.
"""

import os
from collections import defaultdict
from operator import itemgetter

import pytest
from playwright.sync_api import expect

import multiwidgets as mw
from tests.browser.checks import CLIPPED, lasting, violations
from tests.browser.players import Finger, button
from tests.contract.hosts import screens_in
from tests.course.course import STEPPED

# What a small phone's browser leaves, less the bar of a class or of an exported page.
UPRIGHT, SIDEWAYS = {"width": 360, "height": 570}, {"width": 844, "height": 310}

# What scrolls or is cut off, in the lesson or in any widget that it holds.
SPILT = f"""(root) => [
  ...[root, ...root.querySelectorAll(".multiwidgets")].flatMap({CLIPPED}),
  ...[...root.querySelectorAll(".mw-unit-words, .mw-times-map")]
    .filter((box) => box.scrollHeight > box.clientHeight + 2
      || box.scrollWidth > box.clientWidth + 2)
    .map((box) => box.className)]"""


def spilt(root):
    root.locator(".mw-part > div:empty").first.wait_for(state="detached")
    return lasting(root, SPILT)


@pytest.fixture(scope="module")
def fullest():
    """Each layout's, and each lesson's, steps with the most words and the longest question."""
    rivals = defaultdict(list)
    for path in STEPPED:
        lesson = mw.Lesson.from_notebook(path)
        for number, step in enumerate(lesson.steps):
            lesson.step = number
            _, *parts = screens_in("lesson", {"_view": lesson._view})
            views = [(kind, traits["_view"]) for _, kind, traits in parts]
            layout = tuple(
                (kind, one.get("form"), len(one.get("choices", ()))) for kind, one in views
            )
            asked = sum(len(f"{one.get('prompt')}{one.get('choices')}") for _, one in views)
            words = len(step.text) + 20 * step.text.count("\n") + asked
            for group in layout, path:
                rivals[group].append({"words": words, "asked": asked, "step": (path, number)})
    if os.environ.get("MULTIWIDGETS_EVERY_STEP"):
        return {one["step"] for group in rivals.values() for one in group}
    return {
        max(group, key=itemgetter(measure))["step"]
        for group in rivals.values()
        for measure in ("words", "asked")
    }


def steps(lab, root, numbers):
    for step in numbers:
        lab.execute(f"w.step = {step}")
        expect(root.locator(".mw-unit-step")).to_have_attribute("data-step", str(step))
        yield step


def show(lab, lesson):
    lab.execute(f"import multiwidgets as mw; w = {lesson}; w._screen.rename(['Ada', 'Ben'])")
    return lab.show("w")


def fill_screen(lab, root, size):
    root.locator(".mw-full-screen").first.click()
    lab.page.set_viewport_size(size)
    expect(root).to_have_css("width", f"{size['width']}px")


@pytest.mark.parametrize("path", STEPPED, ids=lambda path: path.name.partition("-")[0])
def test_the_course_fits_a_laptop_and_a_phone_held_either_way(tablet, fullest, path):
    lab, numbers = tablet, sorted(number for lesson, number in fullest if lesson == path)
    lab.page.set_viewport_size({"width": 1280, "height": 720})
    root = show(lab, f"mw.Lesson.from_notebook({str(path)!r})")
    for step in steps(lab, root, numbers):
        assert (step, spilt(root)) == (step, [])
        assert root.bounding_box()["height"] < 620
    fill_screen(lab, root, UPRIGHT)
    for step in steps(lab, root, numbers):
        for size in UPRIGHT, SIDEWAYS:
            lab.page.set_viewport_size(size)
            assert (step, size, spilt(root)) == (step, size, [])


def test_a_phone_shows_long_words_first_and_tucks_settings_away(tablet):
    lab, tap = tablet, Finger(least=24)
    root = show(lab, 'mw.Lesson("Up", [("1. Guess\\n2. Deal", mw.MoveLengths()), "The end"])')
    fill_screen(lab, root, UPRIGHT)
    words, guess = root.get_by_text("Guess", exact=True).first, root.get_by_role("slider").first
    expect(words).to_be_in_viewport()
    assert violations(root) == []
    button(root, "Next").dblclick()  # to the widget, and not past it
    deal = root.locator(".mw-odds-deal button").first
    place = deal.bounding_box()
    guess.tap()
    assert 5 < float(guess.get_attribute("aria-valuenow")) < 35
    tap(deal)
    expect(root.locator(".mw-odds-hand")).to_be_visible()
    assert deal.bounding_box()["y"] == pytest.approx(place["y"], abs=4)
    tap(button(root, "Read again"))
    expect(root.locator(".mw-unit-reading")).to_contain_text("Deal")
    button(root, "Let’s go").press("Enter")
    root.locator(".mw-unit-reading").wait_for(state="detached")
    expect(button(root, "Shortest")).to_be_hidden()
    for name in "More", "Shortest":
        tap(button(root, name))
    assert spilt(root) + violations(root) == []
    lab.until("w.steps[0].widgets[0].pick == 'shortest'")


def test_a_phone_keeps_the_controls_that_a_step_names_and_turns_without_covering_them(tablet):
    lab = tablet
    root = show(lab, "mw.Lesson('Up', [('Press +.', mw.Building()), ('Slide.', mw.Windows(6))])")
    fill_screen(lab, root, UPRIGHT)
    expect(root.get_by_text("Second card", exact=True)).to_be_visible()
    Finger(least=24)(button(root, "Next"))
    root.get_by_role("slider", name="Windows").tap()
    lab.page.set_viewport_size(SIDEWAYS)
    expect(button(root, "Read again")).to_be_enabled()
    expect(root.locator(".mw-unit-reading")).to_have_count(0)


def test_a_question_with_a_picture_fits_a_phone_after_a_miss_and_at_its_end(tablet):
    lab = tablet
    asked = "mw.Question('What is 17 × 12?', 204, show=mw.AreaModel(17, 12), hint='Add all four.')"
    root = show(lab, f"mw.Lesson('Up', [('Look at the parts.', {asked})])")
    fill_screen(lab, root, UPRIGHT)
    for said in "Ben, this", "Add all four.", "Ben, this", "204":
        root.get_by_role("textbox", name="Your answer").fill("9")
        lab.page.keyboard.press("Enter")
        expect(root.locator(".mw-ask-side")).to_contain_text(said)
        assert spilt(root) == []


def test_the_largest_table_is_whole_on_a_phone(tablet):
    root = tablet.show("mw.TimesTable(12)")
    fill_screen(tablet, root, UPRIGHT)
    assert spilt(root) == []


def test_a_long_explorable_fits_an_upright_tablet(lab):
    root = lab.show(
        'mw.Lesson("Up", [("1. Guess\\n2. Deal", mw.MoveLengths()), ("Look", mw.TimesTable())])'
    )
    fill_screen(lab, root, {"width": 768, "height": 1024})
    for _ in steps(lab, root, range(2)):
        assert spilt(root) == []
        assert root.locator(".mw-part .mw-stage").bounding_box()["width"] > 700
