"""A teacher writes a quiz with no code, and rearranges a supplied lesson."""

import json

from PIL import Image
from playwright.sync_api import expect

import multiwidgets as mw
from tests.browser.checks import violations
from tests.browser.kept import entries
from tests.browser.players import Finger, Mouse, button, keyboard
from tests.editor.driver import supplied

FACTS = [(7, 8), (6, 9), (4, 7), (8, 8)]


def sources_in(path):
    return ["".join(cell["source"]) for cell in json.loads(path.read_bytes())["cells"]]


def test_a_five_question_quiz_with_a_picture_is_written_and_opens_again(lab, tmp_path):
    path, press, keys = tmp_path / "friday-quiz.ipynb", Mouse(), lab.page.keyboard
    root = lab.show(f"mw.Editor({str(path)!r})")
    preview, tiles = root.locator(".mw-edit-preview"), root.locator(".mw-edit-tile")
    questions = [(f"What is {a} × {b}?", a * b) for a, b in FACTS] + [("How many windows?", 16)]
    for place, (prompt, answer) in enumerate(questions, 1):
        press(button(root, "Question"))
        expect(tiles).to_have_count(place + 1)
        expect(root.locator("[name=prompt]")).to_be_focused()
        keys.type(prompt)
        keys.press("Tab")
        keys.type(str(answer))
        expect(root).to_contain_text(f"Your answer is read as the number {answer}.")
        expect(preview).to_contain_text(prompt)
    press(button(root, "Add a picture"))
    assert violations(root) == []
    press(button(root, "Two cards make a building"))
    press(button(preview, "First card: one more"))
    expect(preview).to_contain_text("4 rows of 4")
    for line in preview.locator(".mw-note").all():
        assert line.evaluate("line => parseFloat(getComputedStyle(line).fontSize)") >= 12
    press(button(root, "Quiz"))
    expect(button(root, "Quiz")).to_have_attribute("aria-pressed", "true")
    assert (
        'mw.Question("How many windows?", 16, show=mw.Building(4, 4, show_product=False))'
        in sources_in(path)[-2]
    )

    Image.new("RGB", (60, 40), "red").save(tmp_path / "eggs.png")
    press(button(root, "Your own picture"))
    root.locator("[type=file]").set_input_files(tmp_path / "eggs.png")
    press(button(root, "Back to the question"))
    expect(preview.locator("img[src^='data:image/png']")).to_be_visible()
    assert violations(root) == []
    lesson = mw.Lesson.from_notebook(path)
    assert lesson._screen.quiz and len(lesson.steps) == 6

    # What is tried in the preview is nobody's work.
    press(button(root, "Try it"))
    expect(tiles).to_have_count(0)
    press(button(preview, "7"))
    lab.until("[*w._screen.parts.values()][0].parts[4].draft['typed'] == '7'")
    press(button(root, "Back to editing"))
    expect(tiles).to_have_count(6)
    assert entries(lab.page) == []
    root = lab.show(f"mw.Editor({str(path)!r})")
    expect(root.locator(".mw-edit-tile").last).to_contain_text("How many windows?")


def test_steps_are_rearranged_by_finger_keys_and_mouse_and_all_of_it_undone(tablet, tmp_path):
    path, tap, page = supplied("1", tmp_path), Finger(), tablet.page
    before = path.read_bytes()
    root = tablet.show(f"mw.Editor({str(path)!r})")
    tiles = root.locator(".mw-edit-tile")
    expect(tiles.nth(3)).to_contain_text("Play")
    count = tiles.count()
    tiles.nth(3).tap()
    expect(tiles.nth(3)).to_have_attribute("aria-current", "step")
    tap(button(root, "Move this step earlier"))
    expect(tiles.nth(2)).to_contain_text("Play")
    tap(button(root, "Copy this step"))
    expect(tiles).to_have_count(count + 1)

    keyboard(tiles.nth(3))
    page.keyboard.press("Shift+ArrowRight")
    expect(tiles.nth(4)).to_contain_text("Play")
    expect(tiles.nth(4)).to_be_focused()
    page.keyboard.press("Delete")
    expect(tiles).to_have_count(count)
    expect(tiles.nth(4)).to_be_focused()

    tiles.nth(2).drag_to(tiles.nth(1))
    expect(tiles.nth(1)).to_contain_text("Play")
    assert [step.title for step in mw.Lesson.from_notebook(path).steps[1:3]] == ["Play", "Predict"]

    for place, total in (4, count), (4, count + 1), (3, count + 1), (2, count), (3, count):
        page.keyboard.press("Control+z")
        expect(tiles).to_have_count(total)
        expect(tiles.nth(place)).to_have_attribute("aria-current", "step")
    expect(button(root, "Undo")).to_be_disabled()
    assert path.read_bytes() == before
