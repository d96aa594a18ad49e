"""A teacher's formulas and a language's own signs, on real screens."""

from playwright.sync_api import expect

from tests.browser.checks import clipped, violations
from tests.browser.classroom import ON_LOOPBACK, Pupil
from tests.browser.players import Mouse, button
from tests.browser.test_not_reading import EARS

QUESTION = r"""mw.Question(
    r"What is $\frac{1}{2} \times \frac{1}{2}$ of a pizza that costs $3 or $4?",
    r"$\frac{1}{4}$",
    choices=[r"$\frac{1}{2}$", r"$\frac{1}{4}$", r"$1\frac{1}{3}$"],
    hint=r"Cut $\frac{1}{2}$ in two.",
    feedback={r"$\frac{1}{2}$": r"That is $1 \times \frac{1}{2}$."},
    explain=r"$\frac{1}{4} + \frac{1}{4} = \frac{1}{2}$",
)"""


def test_formulas_reach_a_pupil_and_the_wall(lab, browser, tmp_path):
    lab.execute(ON_LOOPBACK)
    root = lab.show(f"mw.Classroom(['Ada'], folder={str(tmp_path)!r}, host='127.0.0.1')")
    lab.execute(f"w.show({QUESTION})")
    ada, press = Pupil(browser, lab.value("w.url"), "Ada"), Mouse()
    expect(ada.screen.locator(".mw-status")).to_contain_text("costs $3 or $4?")
    top, bottom = (one.bounding_box() for one in ada.screen.locator("button mn").all()[:2])
    assert top["y"] + top["height"] <= bottom["y"]
    press(ada.screen.locator(".mw-ask-choices button").first)
    expect(ada.screen.locator(".mw-ask-words mfrac")).to_have_count(2)
    assert violations(ada.desk) + clipped(ada.desk) == []
    press(button(root, "Board"))
    press(button(root, "Answers: 1 of 1"))
    expect(root.locator(".mw-wall-spread mfrac")).to_have_count(5)
    assert violations(root) + clipped(root) == []
    ada.context.close()
    lab.execute("w.close()")


def test_german_has_its_signs_but_keeps_the_teachers_and_says_mal(lab):
    lab.page.evaluate(EARS.replace('"de-DE", false', '"de-DE", true'))
    root = lab.show(
        r"mw.Question(r'Ist 7 × 6 mehr als $\frac{3}{4} \cdot 40$?', 'ja', language='de',"
        " show=mw.Building(7, 6, language='de'))"
    )
    expect(root.locator(".mw-status").first).to_contain_text("7 × 6")
    expect(root.locator(".mw-ask-picture")).to_contain_text("7 · 6")
    root.locator(".mw-aloud").first.click()
    assert lab.page.evaluate("said[0][1]") == "Ist 7 mal 6 mehr als 3 Viertel mal 40?"


def test_a_long_formula_breaks_to_fit(lab):
    total = " + ".join(rf"\frac{{1}}{{{2**n}}}" for n in range(1, 7))
    root = lab.show(f"mw.Question({f'${total} = ?$'!r}, '63/64')")
    card = root.locator(".mw-lines").bounding_box()
    signs = [one.bounding_box() for one in root.locator("mo").all()]
    assert signs and all(0 < one["x"] - card["x"] < card["width"] for one in signs)
