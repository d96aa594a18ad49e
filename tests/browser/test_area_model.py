"""The area model's blocks and written methods, in a real JupyterLab."""

from playwright.sync_api import expect

from tests.browser.checks import lasting
from tests.browser.players import button
from tests.browser.test_explorables import slider


def test_ten_times_the_rows_is_the_same_array_of_larger_blocks(lab):
    root = lab.show("mw.AreaModel(3, 7)")
    for worth in 10, 100:
        button(root, "Rows × 10").press("Enter")
        expect(root.locator(f'[data-worth="{worth}"]')).to_have_count(21)
    button(root, "Rows: tens, 0").press("4")
    button(root, "Rows: tens: one more").press("Enter")
    button(root, "Rows: ones, 0").press("6")
    lab.until("w.a_parts == (300, 50, 6)")
    slider(root, "Line 1 through the rows").press("End")
    lab.until("w.a_parts == (340, 10, 6)")
    lab.execute("w.show_controls = ['knobs']")
    expect(root.locator(".mw-area button:not(.mw-round)")).to_have_count(0)
    expect(root.locator(".mw-area-digits")).to_have_count(0)
    expect(root.get_by_role("slider")).to_have_count(3)


def test_a_part_and_its_working_light_each_other(lab):
    root = lab.show("mw.AreaModel(346, 27)")
    parts, working = root.locator(".mw-area-labels [data-lit]"), root.locator(".mw-area-working")
    lines, note = working.locator("[data-lit]"), root.locator(".mw-note")
    root.locator(".mw-area-line").nth(1).hover()
    expect(parts).to_have_text(["2100"])
    expect(note).to_have_text("300 × 7 = 21 hundreds, because 3 × 7 = 21.")
    root.locator(".mw-area-partial").nth(2).hover()
    expect(lines).to_have_text(["40 × 20 = 800"])
    button(root, "Compact").click()
    working.get_by_text("346 × 20").hover()
    expect(parts).to_have_text(["6000", "800", "120"])
    button(root, "Compact").hover()
    for _ in range(2):
        working.press("ArrowRight")
    expect(parts).to_have_text(["280"])
    expect(note).to_have_text("Tens: 4 × 7 + 4 = 32. Write 2 and carry 3.")


def test_a_task_keeps_times_ten_alone_and_its_knobs_cover_nothing_on_a_phone(tablet):
    tablet.page.set_viewport_size({"width": 360, "height": 600})
    root = tablet.show("mw.AreaModel(30, 4, blocks=True, show_controls=['knobs', 'times_ten'])")
    expect(root.locator(".mw-area button:not(.mw-round)")).to_have_text(["× 10", "÷ 10"])
    apart = """(root) => {
      const [a, b, key] = [...root.querySelectorAll(".mw-cutter"),
        root.querySelector(".mw-area-trades")].map((one) => one.getBoundingClientRect());
      return Math.hypot(a.x - b.x, a.y - b.y) >= a.width && b.bottom <= key.top ? [] : [a, b, key];
    }"""
    assert lasting(root, apart) == []
