"""Two partly clear cards, handled by mouse, finger and keyboard."""

from playwright.sync_api import expect

from tests.browser.checks import settle
from tests.browser.players import button, skip_a_second
from tests.browser.test_building import centre, drag


def test_light_passes_where_a_turned_and_dragged_card_overlaps_the_other(lab):
    root = lab.show("mw.FractionCards('2/4', '3/4', crossed=False)")
    panes, slide, turn = (
        root.locator(one) for one in (".mw-pane", "[data-to=slide]", "[data-to=turn]")
    )
    expect(panes).to_have_count(0)
    turn.click()
    lab.until("w._view['place'] == [120, 0, 90]")
    skip_a_second(lab.page)
    settle(root)

    # A card's width is 100 units. At 45 from home, it reaches neither of the clear strips.
    unit = root.locator(".mw-ruler").bounding_box()["width"] / 100
    for distance, lit in (75, 0), (20, 3), (25, 6):
        x, y = centre(slide)
        drag(lab.page, (x, y), (x - distance * unit, y))
        expect(panes).to_have_count(lit)
        skip_a_second(lab.page)
        settle(root)
    expect(root.locator(".mw-status")).to_have_text("Light gets through 6 of 16 panes.")
    lab.until("w.crossed")

    strips = root.get_by_role("checkbox")
    strips.nth(2).press("ArrowRight")
    expect(strips.nth(3)).to_have_attribute("tabindex", "0")
    lab.page.keyboard.press("Space")
    expect(panes).to_have_count(9)
    lab.until("(w.a.clear, list(w.a_clear or [])) == (3, [1, 2, 4])")
    lab.execute("w.b = '6/8'")
    expect(panes).to_have_count(18)


def test_a_finger_opens_strips_and_lets_light_fall_but_cannot_change_a_task(tablet):
    lab = tablet
    root = lab.show("mw.FractionCards('1/4', '3/4', reading='chance', seed=1)")
    tabs = root.locator(".mw-strip-tab")
    lab.page.touchscreen.tap(*centre(tabs.nth(1)))
    lab.until("repr(w) == \"FractionCards('2/4', '3/4')\"")

    lab.execute("w.show_controls = False")
    expect(root.locator(".mw-stepper, .mw-dials")).to_have_count(0)
    settle(root)
    lab.page.touchscreen.tap(*centre(tabs.nth(2)))
    root.get_by_role("checkbox").nth(3).press("Enter")
    expect(root.get_by_text("0 of 0").first).to_be_visible()
    button(root, "Let 100 drops fall").tap()
    expect(root.locator(".mw-light-drop")).to_have_count(100)
    expect(root.locator(".mw-passed")).to_have_count(lab.value("int(w.share * 100)"))
    assert lab.value("w.a.clear") == 2


def test_on_a_phone_a_question_gives_the_cards_the_room_of_the_unsolved_equation(lab):
    root = lab.show("mw.Question('How much?', 0.5, show=mw.FractionCards(show_product=False))")
    expect(root.locator(".mw-fraction-equation")).to_be_visible()
    root.evaluate("(root) => { root.parentElement.style.width = '360px' }")
    expect(root.locator(".mw-fraction-equation")).to_be_hidden()
