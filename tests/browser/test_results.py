"""A teacher follows a class's results in a real JupyterLab."""

import openpyxl
from playwright.sync_api import expect

from tests.browser.checks import violations
from tests.browser.players import Mouse, button
from tests.classroom.tablets import Tablet
from tests.classroom.test_results import give

MARKUP = "<img src=x onerror=alert(1)>"
LESSON = "[(mw.Question('How many?', 12, show=mw.Windows()), mw.Question('Why?'))]"


def test_a_teacher_goes_from_a_live_grid_to_who_missed_and_to_the_gradebook(lab, tmp_path):
    root = lab.show(f"mw.Classroom(['Ada', 'Ben', 'Cy'], {str(tmp_path)!r}, '127.0.0.1')")
    url, press = lab.execute(f"w.show(mw.Lesson('Twelve', {LESSON}))", "w.url"), Mouse()
    press(button(root, "Results"))
    expect(button(root, "Ben, question 1: Not done")).to_be_visible()
    ada, ben = Tablet(url, "Ada"), Tablet(url, "Ben")
    give(ada, 0, "12")
    give(ben, 0, "7", "12")
    give(ben, 1, MARKUP)
    for tablet in ada, ben:
        tablet.close()
    side = root.locator(".mw-results-side")
    press(button(root, "Ben, question 1: Second try"))
    expect(side.locator(".mw-results-try bdi")).to_have_text(["7", "12"])
    expect(side.locator(".mw-sketch")).to_be_visible()
    button(root, "Ben, question 1: Second try").press("ArrowRight")
    expect(button(root, "Ben, question 2: Answered")).to_be_focused()
    press(button(root, "Ben, question 2: Answered"))
    expect(side).to_contain_text(MARKUP)

    press(button(root, "Question 1: How many?"))
    press(side.locator(".mw-results-given.mw-mark-wrong"))
    expect(side.locator(".mw-results-response p")).to_have_text("Ben")
    assert violations(root) == []
    with lab.page.expect_download() as saved:
        press(button(root, "Gradebook"))
    saved.value.save_as(tmp_path / "marks.xlsx")
    marks = list(openpyxl.load_workbook(tmp_path / "marks.xlsx").active.values)
    assert marks[1:] == [("Ada", 1), ("Ben", 0), ("Cy", "not done")]
    press(button(root, "Send to this pupil: Gave “7”"))
    expect(button(root, "Activities")).to_have_attribute("aria-pressed", "true")
    lab.execute("w.close()")
