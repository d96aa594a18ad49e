"""The teacher compares the class's ways on her own screen, while another window is on the wall."""

from contextlib import ExitStack, closing
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.checks import clipped, violations
from tests.browser.classroom import ON_LOOPBACK
from tests.browser.players import Mouse, button, keyboard
from tests.classroom.tablets import Tablet, new_message

LESSON = Path(__file__).parents[2] / "examples" / "3-two-buildings.ipynb"
CUTS = {"Ada": 5, "Ben": 4, "Cy": 3, "Dee": 0}


def test_the_teacher_projects_two_ways_and_looks_elsewhere_meanwhile(lab, tmp_path):
    lab.execute(ON_LOOPBACK)
    root = lab.show(f"mw.Classroom({list(CUTS)}, {str(tmp_path)!r}, '127.0.0.1')")
    with ExitStack() as stack:
        stack.callback(lab.execute, "w.close()")
        press = Mouse()
        with lab.page.context.expect_page() as opened:
            press(button(root, "Projector"))
        window = stack.enter_context(closing(opened.value))
        wall = window.locator("main > .multiwidgets")
        expect(wall).to_contain_text("0 of 4 here")
        assert "#" not in window.url

        lab.execute(
            f"lesson = mw.Lesson.from_notebook({str(LESSON)!r})\n"
            "lesson.step = [one.title for one in lesson.steps].index('Explain')\n"
            "w.show(lesson, together='class')"
        )
        expect(wall).to_contain_text("Here is 8 × 7")
        expect(root.locator(".mw-front-notes")).to_contain_text("Vote for the easiest")
        assert violations(root) == []
        for name, split in CUTS.items():
            tablet = stack.enter_context(closing(Tablet(lab.value("w.url"), name)))
            cut = new_message("hello", {"split": split})
            tablet.do("part", number=tablet.shown["parts"][0]["number"], message=cut)

        press(button(root, "Ways"))
        expect(root.locator(".mw-gallery-way").first).to_contain_text("2 pupilscut 5 + 3")
        press(button(root, "Class list"))
        expect(root.get_by_role("textbox")).to_have_value("\n".join(CUTS))
        press(button(root, "Close"))
        keyboard(root.locator(".mw-gallery-piece", has_text="Cy"))
        press(root.locator(".mw-gallery-piece", has_text="Ben"))
        press(button(root, "Move B forward"))
        expect(root.locator(".mw-gallery-tray img").first).to_have_attribute(
            "alt", "cut 4 + 4 rows of 7"
        )
        assert (violations(root), clipped(root)) == ([], [])
        press(button(root, "Show on the board"))
        press(button(root, "Pupils"))
        window.reload()
        shown = wall.locator(".mw-wall-ways img")
        expect(shown).to_have_count(2)
        expect(shown.first).to_have_attribute("alt", "cut 4 + 4 rows of 7")
        expect(wall).not_to_contain_text("Ben")
        assert (violations(wall), clipped(wall)) == ([], [])
        window.keyboard.press("PageDown")
        expect(wall).to_contain_text("Here is 8 × 7")
        expect(wall.locator(".mw-part .mw-part .mw-stage").first).to_be_visible()
        window.keyboard.press("PageDown")
        expect(wall).to_contain_text("What goes in the box?")
        expect(wall.get_by_role("dialog")).to_have_count(0)
