"""Two cards to drag and turn."""

import shutil

from playwright.sync_api import expect

from tests.browser.checks import lasting, settle
from tests.browser.players import button, numbers, skip_a_second
from tests.course.course import LESSONS


def drag(page, start, end):
    page.mouse.move(*start)
    page.mouse.down()
    page.mouse.move(*end, steps=6)
    page.mouse.up()


def centre(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def test_windows_appear_where_a_dragged_and_turned_card_crosses_the_other(lab):
    root = lab.show("mw.Building(3, 4, crossed=False)")
    windows, cards = root.locator(".mw-window"), root.locator(".mw-grip")
    expect(windows).to_have_count(0)
    (x, y), (knob_x, knob_y) = centre(cards.first), centre(root.locator(".mw-knob").first)
    drag(lab.page, (knob_x, knob_y), (x + (knob_y - y), y - (knob_x - x)))

    # Half a card short of the middle, only two of the four stripes reach the other card's.
    half = cards.first.bounding_box()["width"] / 106 * 37
    drag(lab.page, centre(cards.last), (x + half, y))
    expect(windows).to_have_count(3 * 2)
    expect(root.locator(".mw-equation")).to_have_text("3 × 4 = ?")

    drag(lab.page, centre(cards.last), (x, y))
    expect(windows).to_have_count(12)
    expect(root.locator(".mw-equation")).to_have_text("3 × 4 = 12")
    lab.until("w.crossed")


def test_steppers_and_traits_follow_each_other(lab):
    root = lab.show("mw.Building(3, 4)")
    lab.execute("seen = []; w.observe(lambda change: seen.append(change.new), 'product')")
    button(root, "First card: one more").click()
    expect(root.locator(".mw-window")).to_have_count(16)
    lab.until("seen == [16]")
    lab.execute("w.b = 12")
    expect(root.locator(".mw-equation")).to_have_text("4 × 12 = 48")
    expect(button(root, "Second card: one more")).to_be_disabled()


def test_windows_are_counted_by_tapping_one_by_one_or_by_rows(lab):
    root = lab.show("mw.Building(3, 4)")
    expect(root.locator(".mw-equation")).to_have_text("3 × 4 = 12")
    skip_a_second(lab.page)  # the last of the glide
    settle(root)
    lab.page.mouse.click(*centre(root.locator(".mw-window").nth(5)))
    button(root, "Count one").click()
    assert sorted(numbers(root.locator(".mw-lights text"))) == [1, 2]
    for _ in range(3):
        button(root, "Count a row").click()
    assert sorted(numbers(root.locator(".mw-total"))) == [4, 8, 12]


def test_turning_the_building_swaps_the_factors(lab):
    root = lab.show("mw.Building(3, 4)")
    button(root, "Turn the building").click()
    expect(root.locator(".mw-equation")).to_have_text("4 × 3 = 12")
    expect(root.locator(".mw-note")).to_contain_text("3 × 4 = 4 × 3")


def test_factors_windows_and_product_are_hidden_separately(lab):
    root = lab.show("mw.Building(3, 4, show_product=False)")
    equation, windows = root.locator(".mw-equation"), root.locator(".mw-window")
    expect(windows).to_have_count(12)
    expect(equation).to_have_text("3 × 4 = ?")
    button(root, "Product").click()
    button(root, "Factors").click()
    expect(equation).to_have_text("? × ? = 12")
    expect(root.locator(".mw-status")).to_have_text("How many stripes does each card have?")
    assert not {"3", "4"} & set(root.inner_text())
    button(root, "Windows").click()
    expect(windows).to_have_count(0)
    lab.until("(w.show_factors, w.show_windows, w.show_product) == (False, False, True)")


def test_the_second_cards_place_goes_both_ways(lab):
    root = lab.show("mw.Building(3, 4, offset=(37, 0))")
    windows = root.locator(".mw-window")
    expect(windows).to_have_count(6)
    lab.execute("w.offset = (0, 37)")
    card = root.locator(".mw-movable").last
    expect(card).to_have_attribute("transform", "translate(0 0) rotate(0)")
    lab.execute("w.crossed = True")
    expect(root.locator(".mw-movable").first).to_have_attribute(
        "transform", "translate(0 0) rotate(-90)"
    )
    for key in ["ArrowRight"] * 5 + ["r"]:
        card.press(key)
    lab.until("(w.crossed, w.angle, w.offset) == (False, 105, (30, 0))")
    expect(windows).to_have_count(lab.value("w.crossings"))


def test_a_street_is_regrouped_by_hand_and_by_key_with_no_controls(lab):
    lab.page.evaluate("""addEventListener("transitionrun", ({ target }) => {
      window.hasGlided ||= target.matches(".mw-copy");
    })""")
    root = lab.show("mw.Building(3, 4, copies=2, show_controls=False)")
    equation = root.locator(".mw-equation")
    expect(equation).to_have_text("(3 × 4) × 2 = 12 × 2 = 24")
    expect(root.locator(".mw-stepper, .mw-reveal")).to_have_count(0)
    settle(root)
    assert not lab.page.evaluate("window.hasGlided"), "the street began somewhere else"
    x, y = centre(root.locator(".mw-copy").nth(1))
    drag(lab.page, (x, y), (x - 60, y))
    expect(equation).to_have_text("3 × (4 × 2) = 3 × 8 = 24")
    root.get_by_role("application").press("ArrowUp")
    lab.until("w.grouping == 'tower'")
    lab.execute("w.show_controls = ['stripes']")
    expect(root.locator(".mw-stepper")).to_have_count(2)
    expect(root.locator(".mw-reveal")).to_have_count(0)


def test_each_window_is_another_outfit(lab):
    root = lab.show("mw.Building(3, 4, theme='outfits')")
    expect(root.locator(".mw-equation")).to_have_text("3 × 4 = 12")
    drawn = root.locator(".mw-outfit").evaluate_all("all => all.map((one) => one.innerHTML)")
    assert len(set(drawn)) == 12
    button(root, "Count one").click()
    expect(root.locator(".mw-note")).to_have_text("Red cap and raincoat. You have counted 1.")


def test_its_buttons_are_whole_inside_a_question_in_the_editors_preview(lab, tmp_path):
    root = lab.show(f"mw.Editor({str(shutil.copy(LESSONS[0], tmp_path))!r})")
    root.locator(".mw-edit-tile").nth(2).click()
    expect(button(root, "Cross the cards")).to_be_visible()
    cut = """(root) => [...root.querySelectorAll(".mw-controls > .mw-button")]
      .filter((one) => one.scrollWidth > one.clientWidth + 1 || one.getBoundingClientRect().right
        > one.closest(".multiwidgets").getBoundingClientRect().right)
      .map((one) => one.textContent)"""
    for width, height in (1280, 900), (1024, 768):
        lab.page.set_viewport_size({"width": width, "height": height})
        settle(root)
        assert lasting(root, cut) == []
