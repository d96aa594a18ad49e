"""A child practises and is remembered, and a teacher drops their file onto Progress."""

import re
import time

from playwright.sync_api import expect

import multiwidgets as mw
from multiwidgets.learning.answers import from_csv_text
from tests.browser.checks import clipped, violations
from tests.browser.kept import entries, expect_kept
from tests.browser.players import Mouse, button, practise

DROP = """(root, files) => {
  const dataTransfer = new DataTransfer();
  for (const [name, text] of files) dataTransfer.items.add(new File([text], name));
  const drop = new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true });
  root.querySelector(".mw-page").dispatchEvent(drop);
}"""


def call_me(root, name):
    root.get_by_role("textbox").fill(name)
    root.page.keyboard.press("Enter")
    expect(root.locator(".mw-status")).to_contain_text(name)


def asked(root):
    return root.locator(".mw-phase-ask .mw-keypad-line > b")


def chosen(root):
    return root.get_by_role("group", name="Choose tables").get_by_role("button", pressed=True)


def saved(root, name):
    with root.page.expect_download() as download:
        button(root, name).click()
    return download.value.path().read_bytes()


def test_a_childs_town_is_remembered_and_their_teacher_sees_it(lab):
    root = lab.show("mw.Practice(tables=[7], questions=2)")
    root.get_by_role("textbox").fill("<b>Al</b>")
    lab.page.keyboard.press("Enter")
    button(root, "Play").click()
    practise(root, -7)
    expect(root.locator(".mw-note")).to_have_text("7 is one row short.")
    expect(root.locator(".mw-site-parts > text")).to_have_text("7 + 7 = ?")
    assert violations(root) + clipped(root) == []
    practise(root, phase="split")
    practise(root)
    expect(root.locator(".mw-status")).to_have_text("1 right! 1 worked out!")

    root = lab.show("mw.Launcher()")
    root.get_by_role("button", name="Practice").click()
    button(root, "<b>Al</b>").click()
    expect(root.locator(".mw-house")).to_have_count(2)
    button(root, "Play").click()
    practise(root)
    button(root, "Back to the town").click()
    file = saved(root, "Save answers").decode()
    expect_kept(lab.page, [(["<b>Al</b>"], ["'<b>Al</b>"] * n) for n in (1, 3)])
    button(root, "Not <b>Al</b>?").click()
    root.get_by_role("textbox").fill("Ben")
    lab.page.keyboard.press("Enter")
    button(root, "Play").wait_for()
    expect(root.locator(".mw-house")).to_have_count(0)

    root = lab.show("mw.Progress()")
    root.evaluate(DROP, [["al.csv", file], ["again.csv", file], ["al's notes.txt", "Hello"]])
    expect(root.locator(".mw-note")).to_have_text("3 questions")
    expect(root.get_by_role("alert")).to_contain_text("al's notes.txt was left out")
    root.locator("button.mw-progress-line").click()
    expect(root).to_contain_text("2×7 as 7 (1 time): one row short")
    assert violations(root) + clipped(root) == []
    button(root, "Hide names").click()
    expect(root.locator("button.mw-progress-line")).to_contain_text("Pupil 1")
    assert not re.search(r"Al&lt;|Al</b>|notes", root.inner_html())
    button(root, "Print, save").click()
    assert saved(root, "Report cards").startswith(b"%PDF")


def test_a_child_moves_a_resident_by_keyboard_and_finds_it_there_next_time(lab):
    lab.execute(
        "from multiwidgets.learning.answers import Answer\n"
        "known = [Answer('Ada', 2, n, 2 * n) for n in range(2, 13)] * 3"
    )
    code = "mw.Practice('Ada', [2], answers=known, questions=1)"
    root = lab.show(code)
    button(root, "2×2, Elephant, would like a visit").press("ArrowRight")
    lab.page.keyboard.press("Enter")
    for resident, rows in ("Lion", 2), ("Elephant", 5):  # It is kept while she is still choosing.
        button(root, resident).press("Enter")
        expect_kept(lab.page, [(["Ada"], ["Ada"] * rows)])
    assert violations(root) + clipped(root) == []
    button(root, "Close").press("Enter")

    root = lab.show(code)
    expect(root.get_by_role("button", name="2×2, Juggler")).to_be_visible()
    button(root, "The ×2 parade").press("Enter")
    expect(root.locator(".mw-parade b")).to_have_text([str(2 * n) for n in range(2, 13)])
    assert violations(root) + clipped(root) == []
    for name in "Back to the town", "2×3, Elephant, would like a visit", "Visit":
        button(root, name).press("Enter")
    expect(root.locator(".mw-phase-ask .mw-keypad-line")).to_contain_text("= 6")


def test_partners_in_a_lesson_each_keep_their_own_town(lab):
    root = lab.show('mw.Lesson("Tables", [mw.Practice(tables=[7])])')
    lab.execute("w._screen.on_names(['Ada', 'Ben']); w._refresh()")
    for leaving, coming in ("Ada", "Ben"), ("Ben", "Ada"):
        button(root, "Play").press("Enter")
        practise(root)
        button(root, "Back to the town").press("Enter")
        rows = saved(root, "Save answers").decode().splitlines()[1:]
        assert [row.split(",")[0] for row in rows] == [leaving]
        button(root, f"Not {leaving}?").press("Enter")
        button(root, coming).press("Enter")
    expect(root.locator(".mw-house")).to_have_count(1)
    assert lab.value("w.answers.players") == ["Ada", "Ben"]


def test_a_childs_tables_and_round_outlast_a_hand_over_and_a_rerun_and_are_theirs_alone(lab):
    root, press = lab.show("mw.Practice()"), Mouse()
    call_me(root, "Ada")
    for name in "×7", "Play":
        press(button(root, name))
    assert 7 in practise(root)
    question = asked(root).inner_text()
    for name in "Back to the town", "Not Ada?":
        press(button(root, name))
    call_me(root, "Ben")
    expect(chosen(root)).to_have_text("All")
    for is_rerun in False, True:
        if is_rerun:
            root = lab.show("mw.Practice()")
        else:
            press(button(root, "Not Ben?"))
        for name in "Ada", "Go on":
            press(button(root, name))
        expect(asked(root)).to_have_text(question)
        assert 7 in practise(root)
        question = asked(root).inner_text()
        press(button(root, "Back to the town"))
        expect(button(root, "Go on")).to_be_visible()
    assert lab.value("w._view['chosen'], len(w._view['marks'])") == [[7], 3]
    press(button(root, "Not Ada?"))
    call_me(root, "Cy")
    expect(chosen(root)).to_have_text("All")


def test_a_check_runs_on_while_it_is_left_and_takes_what_is_in_the_box_when_time_is_up(lab):
    root = lab.show('mw.Practice("Ada", check=True)')
    button(root, "Play").click()
    question = asked(root).inner_text()
    expect(root.get_by_role("timer")).to_have_text("5")
    button(root, "Back to the town").press("Enter")
    lab.until("w._screen._round._elapsed() >= 2")
    button(root, "Go on").press("Enter")
    assert int(root.get_by_role("timer").text_content()) <= 4
    assert asked(root).inner_text() == question
    button(root, "5").press("Enter")
    lab.until("w.answers")
    [[given, seconds]] = lab.value("[(one.answer, one.seconds) for one in w.answers]")
    assert given == 5
    assert 6 <= seconds < 7

    practise(root)
    button(root, "Back to the town").press("Enter")
    expect(button(root, "Go on")).to_be_visible()
    expect(root.locator(".mw-lamps-done")).to_have_count(2)
    expect(root.locator(".mw-lamps-on")).to_have_count(0)
    expect(root.locator(".mw-house")).to_have_count(0)
    expect(button(root, "Save answers")).to_have_count(0)


def test_a_homework_page_goes_on_after_a_reload_for_that_child_only(visitor):
    root, page, press = visitor.open(mw.Practice(questions=2)), visitor.page, Mouse()
    visitor.play_as("Ada")
    for name in "×7", "Play":
        press(button(root, name))
    practise(root)
    question = asked(root).inner_text()
    button(page, "Not Ada?").click()
    visitor.play_as("Ben")
    expect(chosen(root)).to_have_text("All")
    page.reload()
    visitor.play_as("Ada")
    expect(asked(root)).to_have_text(question)
    root.locator(".mw-number-box").focus()
    assert 7 in practise(root)
    expect(root.locator(".mw-status")).to_have_text("2 right!")
    press(button(root, "Choose tables"))
    expect(chosen(root)).to_have_text("×7")
    expect_kept(page, [(["Ada"], ["Ada", "Ada"])])


def test_reloading_a_check_deals_no_free_question_and_gives_no_more_time(visitor):
    root, page = visitor.open(mw.Practice(check=True)), visitor.page
    visitor.play_as("Ada")
    button(root, "Play").click()
    question = asked(root).inner_text()
    began = time.time()
    expect(root.get_by_role("timer")).to_have_text("3")
    page.reload()
    visitor.play_as("Ada")
    expect_kept(page, [(["Ada"], ["Ada"])])
    [answer] = from_csv_text("".join(entries(page)[0]["answers"]))
    assert (f"{answer.prompt} =", answer.kind) == (question, "timeout")
    assert time.time() - began < answer.seconds + 2
