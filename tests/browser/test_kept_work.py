"""What the browser keeps: offering it, saving it, clearing it, and what the release left there."""

import pytest
from playwright.sync_api import expect

import multiwidgets as mw
from tests.browser.checks import settle, violations
from tests.browser.kept import downloaded, expect_kept, released, store_old
from tests.browser.players import Finger, Mouse, button, circus_turn, keyboard, practise

GAME = 'mw.Circus(["Ada", "Ben"], seed=7, deal=[4, 5, 2])'

# What each of the release's entries shows once it is resumed.
RESUMED = {
    "circus": (".mw-score >> nth=0", "2"),
    "launcher": (".mw-name", "Ada"),
    "lesson": (".mw-ask-right", "6"),
    "question": (".mw-ask-right", "12"),
    "puzzle": (".mw-puzzle-finds .mw-earned", "2 × 5"),
    "designer": ("pre", "stars=[1, 3, 7]"),
    "practice": (".mw-streets:has(.mw-house)", ""),
}


@pytest.fixture
def released_lab(lab):
    """Its kernel is given the name of the notebook that the release's entries came from."""
    lab.execute(
        "import os, unittest.mock\n"
        "renamed = unittest.mock.patch.dict(os.environ, JPY_SESSION_NAME='released.ipynb')\n"
        "renamed.start()"
    )
    yield lab
    lab.execute("renamed.stop()")


def test_what_the_release_kept_in_a_notebook_is_offered_and_resumed(released_lab):
    lab, old = released_lab, released("notebook")
    store_old(lab.page, *(one["entry"] for one in old.values()))
    for kind, (selector, text) in RESUMED.items():
        root = lab.show(old[kind]["cell"])
        offer = button(root, "Ada") if kind == "practice" else root.locator(".mw-offer .mw-primary")
        offer.press("Enter")
        expect(root.locator(selector)).to_contain_text(text)
        if kind != "designer":
            lab.until(f"len(w.answers) == {old[kind]['entry']['rows']}")
    # Each has moved to the new store, but for the town, which is only ever added to.
    lab.page.wait_for_function(
        "Object.keys(localStorage).filter((k) => /:game:/.test(k)).length === 1"
    )


# The page reads each of these in its own way. tests/release gives Python the other kinds.
@pytest.mark.parametrize("kind", ["circus", "lesson", "practice"])
def test_what_the_release_kept_on_a_page_is_there_when_it_is_exported_again(visitor, kind):
    old, (selector, text) = released("page")[kind], RESUMED[kind]
    visitor.hold_runtime()
    root = visitor.open(eval(old["cell"]), f"released-{kind}.html")
    store_old(visitor.page, old["entry"])
    visitor.held = None
    visitor.page.reload()
    if who := old["entry"]["who"]:
        button(visitor.page.get_by_role("group", name="Go on as"), ", ".join(who)).click()
    visitor.wait_for_python()
    expect(root.locator(selector)).to_contain_text(text)


def test_one_childs_old_and_new_work_is_saved_as_one_file_and_cleared_after_a_question(
    tablet, tmp_path
):
    lab, press, old = tablet, Finger(), released("notebook")
    store_old(lab.page, old["practice"]["entry"], old["lesson"]["entry"])
    for name in "Ada", "Ben":
        root = lab.show(f"mw.Circus([{name!r}], seed=7, deal=[4, 5, 2], board=mw.Board(stars=[]))")
        circus_turn(root, press)
    everyones = [(["Ada"], ["Ada"]), (["Ben"], ["Ben"])]
    expect_kept(lab.page, everyones)
    for name in "Menu", "Kept work":
        press(button(root, name))
    rows = root.get_by_role("dialog").get_by_role("listitem")
    expect(rows).to_contain_text(["Ada 3 answers", "Ben 1 answer"])
    assert violations(root) == []
    answers = mw.read_answers(downloaded(rows.first, "Save answers", tmp_path))
    assert {one.response for one in answers} == {str(one.answer) for one in answers}
    assert (len(answers), all(one.prompt for one in answers)) == (3, True)

    for name in "Clear the work of Ada", "Keep it", "Clear the work of Ada":
        press(button(root, name))
    assert violations(root) == []
    expect_kept(lab.page, everyones)
    press(button(root, "Clear it"))
    expect_kept(lab.page, everyones[1:])
    assert "Ada" not in lab.page.evaluate("JSON.stringify(localStorage)")
    press(button(rows.first, "Undo"))
    expect_kept(lab.page, everyones)
    assert "Ada" in lab.page.evaluate("JSON.stringify(localStorage)")

    # Python still has the answers of the game in hand, but they are not stored again.
    for name in "Clear the work of Ben", "Clear it":
        keyboard(button(root, name))
    expect(button(rows.last, "Undo")).to_be_focused()
    keyboard(button(root, "Close"))
    expect_kept(lab.page, everyones[:1])
    circus_turn(root, press)
    expect_kept(lab.page, everyones)
    assert lab.value("len(w.answers)") == 2


def test_thirty_childrens_practice_is_all_kept(lab):
    names = [f"Child {n:02}" for n in range(30)]
    root = lab.show("mw.Practice(questions=200)")
    # Together that is more than `localStorage` holds.
    lab.execute(f"""
for name in {names}:
    w._screen.rename([name])
    w._refresh()
    for _ in range(1500):
        w._screen.record(name, a=7, b=8, answer=56, correct=True, game="practice", kind="typed")
    w._refresh()
w._screen.rename([""])
w._refresh()""")
    expect(button(root, names[-1])).to_be_visible()
    root = lab.show("mw.Practice()")
    button(root, "Kept work").click()
    expect(root.get_by_role("listitem")).to_contain_text([f"{one} 1,500 answers" for one in names])
    for name in "Close", names[0]:
        button(root, name).press("Enter")
    lab.until("len(w.answers) == 1500")


def test_a_full_browser_says_so_drops_nothing_and_catches_up_when_there_is_room(visitor, tmp_path):
    root, page, press = visitor.open(mw.Practice(tables=[7])), visitor.page, Mouse()
    devtools = visitor.context.new_cdp_session(page)
    limit = {"origin": visitor.host.url}
    store_old(page, released("notebook")["practice"]["entry"])
    devtools.send("Storage.overrideQuotaForOrigin", limit | {"quotaSize": 1})
    visitor.play_as("Ben")
    press(button(root, "Play"))
    practise(root)
    alert = root.get_by_role("alert")
    expect(alert).to_contain_text("This browser is full")
    assert violations(root) == []
    assert mw.read_answers(downloaded(alert, "Save answers", tmp_path)).players == ("Ben",)
    assert "Ada" in page.evaluate("JSON.stringify(localStorage)")
    devtools.send("Storage.overrideQuotaForOrigin", limit)
    expect(alert).to_have_count(0)
    expect_kept(page, [(["Ben"], ["Ben"])])


def test_every_kept_game_is_offered_in_sight_and_one_is_forgotten_only_after_asking(lab):
    for _ in range(3):
        circus_turn(lab.show(GAME), Mouse())
    for n in range(6):
        lab.run(f"print('Below.\\n' * {n + 3})", append=True)
    lab.command("notebook:run-all-cells")
    lab.wait_until_ready()
    root = lab.page.locator(".multiwidgets")
    expect(root.locator(".mw-offer")).to_have_count(3)
    expect(lab.page.locator(".jp-OutputArea-output").last).to_contain_text("Below.")
    settle(root)
    expect(root.locator(".mw-offer").first).to_be_in_viewport(ratio=1)
    assert violations(root) == []
    button(root, "Forget it").first.dblclick()
    expect(root.get_by_role("alert")).to_contain_text("Clear the work of Ada, Ben?")
    expect_kept(lab.page, [(["Ada", "Ben"], ["Ada"])] * 3)
    button(root, "Clear it").press("Enter")
    expect_kept(lab.page, [(["Ada", "Ben"], ["Ada"])] * 2)
    button(root.locator(".mw-offers"), "Undo").press("Enter")
    expect_kept(lab.page, [(["Ada", "Ben"], ["Ada"])] * 3)


def test_a_board_design_is_offered_when_its_cell_is_run_again(lab):
    root = lab.show("mw.BoardDesigner(mw.Board(12))")
    button(root, "Space 1").click()
    line = "mw.Board(12, stars=[1, 3, 7], four_cards=[5, 10])"
    expect(root.locator("pre")).to_have_text(line)
    root = lab.show("mw.BoardDesigner(mw.Board(12))")
    button(root, "Open it").click()
    lab.until(f"w.board == {line}")


@pytest.mark.parametrize("holder", ["game", "launcher", "lesson"])
def test_save_game_gives_a_file_that_python_opens_with_its_long_seed(lab, tmp_path, holder):
    seed, press = 2**64 - 1, Mouse()
    players = f'["Ada"], seed={seed}, board=mw.Board(stars=[])'
    game = f"mw.Circus({players})"
    cells = {"game": game, "launcher": "mw.Launcher()", "lesson": f'mw.Lesson("Up", [{game}])'}
    root = lab.show(cells[holder])
    if holder == "launcher":
        lab.execute(f"w.game = mw.CircusGame({players})")
    if holder == "lesson":
        press(button(root, "Start"))
    root.locator(".mw-pick").first.wait_for()
    circus_turn(root, press)
    press(button(root, "Menu"))
    saved = mw.load(downloaded(root, "Save game", tmp_path))
    assert (saved.seed, len(saved.history), len(mw.Circus(saved).answers)) == (seed, 1, 1)


def test_a_change_of_name_in_mid_game_keeps_the_reviews_mistakes(lab):
    root, press = lab.show(GAME), Mouse()
    for control in *root.locator(".mw-pick").all()[:2], button(root, "21"), button(root, "20"):
        press(control)
    for name in "Menu", "Names":
        press(button(root, name))
    root.get_by_label("Name of player 1").fill("Adah")
    lab.page.keyboard.press("Enter")
    expect(root.locator(".mw-name").first).to_have_text("Adah")
    lab.execute("w.review_step = 0")
    expect(root.locator(".mw-review")).to_contain_text("21")
