"""Exported pages, played in Pyodide with no Jupyter."""

import json

import pytest
from playwright.sync_api import expect

import multiwidgets as mw
from multiwidgets.hosts.page.export import PUBLIC_RUNTIME
from multiwidgets.hosts.page.host import Host
from tests.browser.checks import violations
from tests.browser.kept import expect_kept
from tests.browser.players import (
    TURNS,
    Mouse,
    button,
    circus_turn,
    enter,
    play_to_the_end,
    practise,
)

NAME = "</script><!--"
PLAYERS = [NAME, mw.Bot("expert")]


def saved(visitor, name, path):
    with visitor.page.expect_download() as download:
        button(visitor.root, name).click()
    download.value.save_as(path)
    return path


def finish(visitor, widget, folder):
    """Play to the end, and check each card and each of the expert's moves against CPython."""
    game = widget.game
    play_to_the_end(visitor.root, TURNS[widget._screen.kind])
    played = mw.load(saved(visitor, "Save game", folder / "game.json"))
    by_bot = []
    for move in played.history:
        if game.to_move(game.state) == 1:
            by_bot.append(move == game.bot_move())
        game.play(move)
    assert len(by_bot) > 2
    assert all(by_bot)
    assert game.is_over
    assert game.state == played.state
    assert mw.read_answers(saved(visitor, "Save answers", folder / "a.csv")).players == (NAME,)


def test_circus_is_painted_first_and_plays_to_its_end(visitor, tmp_path):
    widget = mw.Circus(PLAYERS, seed=7, board=mw.Board(20), pace=0)
    visitor.hold_runtime()
    visitor.page.clock.install()
    root, page = visitor.open(widget), visitor.page
    expect(page.locator("progress")).to_be_visible()
    expect(root.locator(".mw-name").first).to_have_text(NAME)
    assert (page.title(), page.get_attribute("html", "lang")) == ("Multi Circus", "en")
    page.clock.run_for(3200)  # longer than a widget waits for a kernel
    assert root.locator("[role=alert]").count() == 0
    visitor.release_runtime()
    visitor.play_as()
    assert len(page.workers) == 1
    finish(visitor, widget, tmp_path)
    button(root, "Review").click()
    button(root, "Chances").click()
    expect(root.locator(".mw-chances > p").first).to_contain_text("%")
    button(root, "Play on from here").click()
    expect(root.locator(".mw-review")).to_have_count(0)


def test_i_see_plays_to_its_end_from_disk(visitor, tmp_path):
    widget = mw.ISee(PLAYERS, seed=3, simplified=True, number_deck=[2, 3, 4, 6], pace=0)
    visitor.open(widget, on_disk=True)
    visitor.play_as()
    finish(visitor, widget, tmp_path)


def test_construction_plays_to_its_end_from_disk_beside_a_sites_runtime(visitor, tmp_path):
    widget = mw.Construction(PLAYERS, seed=3, simplified=True, layout=(2, 4), pace=0)
    visitor.open(widget, "site/build.html", runtime="pyodide", on_disk=True)
    visitor.play_as()
    finish(visitor, widget, tmp_path)
    assert visitor.host.asked == []


def expect_a_dialog_in_sight_on_a_phone(visitor):
    page, size = visitor.page, visitor.page.viewport_size
    page.set_viewport_size({"width": 360, "height": 400})
    visitor.root.get_by_role("button", name="Chosen tables").click()
    expect(visitor.root.get_by_role("dialog")).to_be_in_viewport(ratio=0.8)
    page.set_viewport_size(size)


def test_children_who_share_a_link_and_a_tablet_keep_their_own_work(visitor, tmp_path):
    root, page = visitor.visit(f"{visitor.host.url}/site/index.html"), visitor.page
    assert violations(page.locator("html")) == []
    visitor.play_as("Ms Li")
    button(root, "Remove Gentle bot").click()
    link, hands = visitor.link(), []
    expect_a_dialog_in_sight_on_a_phone(visitor)
    for name in "Ada", "Ben":
        visitor.visit(link)
        expect(page.get_by_label("Your name")).to_have_value("", timeout=90_000)
        visitor.play_as(name)
        button(root, "Play").click()
        expect(root.locator(".mw-plate")).to_have_text(f"{name}Score0")
        hands.append(root.locator(".mw-pick").all_text_contents())
        circus_turn(root, Mouse())
    assert hands[0] == hands[1]
    score = root.locator(".mw-score").text_content()
    button(page, "Start again").click()
    button(page.locator("dialog"), "Start again").click()
    expect(root.get_by_label("Name of player 1")).to_have_value("Ben")

    button(page, "Not Ben?").click()
    button(page, "Ada").click(timeout=90_000)
    expect(root.locator(".mw-plate")).to_have_text(f"AdaScore{score}")
    expect_kept(page, [(["Ada"], ["Ada"]), (["Ben"], ["Ben"])])


def open_and_close_the_pages_dialogs(page, press):
    """Each opens again after it was closed, in either way."""
    dialog = page.locator("dialog[open]")
    for name in "Copy a link", "Start again":
        for close in lambda: press(button(dialog, "Close")), lambda: page.keyboard.press("Escape"):
            press(button(page, name))
            expect(dialog).to_be_visible()
            close()
            expect(dialog).to_have_count(0)
        press(button(page, name))
        press(button(dialog, "Close"))


def test_a_child_who_is_a_picture_tries_the_dialogs_is_shown_a_turn_and_is_remembered(visitor):
    root, page, press = visitor.open(mw.Circus(1)), visitor.page, Mouse()
    who = page.locator(".mw-who")
    button(who, "Picture for player 1").dblclick()
    assert violations(who) == []
    for name in "Pink fish", "Start":
        press(button(who, name))
    visitor.wait_for_python()
    expect(root.locator(".mw-name")).to_have_text("Pink fish")
    open_and_close_the_pages_dialogs(page, press)
    circus_turn(root, press)
    press(button(root, "Show me"))
    expect(root.locator(".mw-shown .mw-pick")).to_have_count(3)
    visitor.hold_runtime()
    page.reload()
    expect(button(who, "Pink fish")).to_be_visible()


def test_two_tabs_lose_no_answer_and_a_save_opens_in_the_page(visitor, tmp_path):
    root, page = (
        visitor.open(mw.Circus(1, seed=2**64 - 1, hints=1, board=mw.Board(stars=[]))),
        visitor.page,
    )
    other = visitor.context.new_page()
    other.goto(page.url)
    visitor.play_as("Ada")
    other.get_by_label("Your name").fill(" ada")
    other.keyboard.press("Enter")
    button(other, "Copy a link").wait_for(timeout=90_000)
    for tab in root, other.locator(".multiwidgets"), root:
        circus_turn(tab, Mouse())
    other.close()
    page.reload()
    button(page, "Ada").click()
    visitor.wait_for_python()
    button(root, "Menu").click()
    answers = mw.read_answers(saved(visitor, "Save answers", tmp_path / "a.csv"))
    assert (len(answers), len(answers.players)) == (3, 1)
    game = mw.load(saved(visitor, "Save game", tmp_path / "game.json"))
    assert (len(game.history), game.seed, mw.Circus(game).hints) == (2, 2**64 - 1, 1)

    button(root, "New game").click()
    expect(root.locator(".mw-score")).to_have_text("0")
    button(root, "Menu").click()
    root.locator("input[type=file]").set_input_files(tmp_path / "game.json")
    expect(root.locator(".mw-score")).to_have_text(str(game.scores[0]))


def test_on_a_page_no_childs_work_goes_under_anothers_name(visitor):
    root, page, press = visitor.visit(f"{visitor.host.url}/site/index.html"), visitor.page, Mouse()
    visitor.play_as("Ada")
    for name in "Ada", "Ben":
        root.get_by_label("Name of player 1").fill(name)
        press(root.get_by_role("button", name="Practice"))
        expect(root.locator(".mw-status")).to_contain_text(name)
        expect(button(root, f"Not {name}?")).to_have_count(0)
        press(button(root, "Play"))
        practise(root)
        for way in "Back to the town", "Title page":
            press(button(root, way))
    for name in "Remove Gentle bot", "Play":
        press(button(root, name))
    root.locator(".mw-pick").first.wait_for()
    circus_turn(root, press)
    expect_kept(page, [(["Ada"], ["Ada"]), (["Ben"], ["Ben"]), (["Ben"], ["Ben"])])
    press(button(root, "Menu"))
    expect(button(root, "Kept work")).to_be_visible()
    expect(button(root, "Names")).to_have_count(0)
    press(button(page, "Not Ben?"))
    visitor.play_as("Ben")
    expect(root.locator(".mw-name")).to_have_text("Ben")


def test_a_lesson_exported_again_keeps_its_drafts_and_unchanged_questions(visitor, tmp_path):
    def lesson(words):
        questions = [mw.Question(words, 6), mw.Question("What is 2 × 4?", 8), mw.Question("Why?")]
        return mw.Lesson("Rows", [*questions, mw.Circus(1)])

    root, press = visitor.open(lesson("Now what is 2 × 3?")), Mouse()
    visitor.play_as("Ada")
    for product in "6", "8":
        enter(root, product)
        expect(root.locator(".mw-ask-right")).to_contain_text(product)
        press(button(root, "Next"))
    root.locator("textarea").press_sequentially("Two rows.")
    press(button(root, "Next"))
    root.locator(".mw-pick").first.wait_for()
    circus_turn(root, press)
    expect_kept(visitor.page, [(["Ada"], ["Ada"] * 3)])
    score = root.locator(".mw-score").text_content()

    visitor.open(lesson("Now, what is 2 × 3?"))
    visitor.play_as("Ada")
    expect(root.locator(".mw-score")).to_have_text(score)
    press(button(root, "Back"))
    expect(root.locator("textarea")).to_have_value("Two rows.")
    press(button(root, "Back"))
    expect(root.locator(".mw-ask-right")).to_contain_text("8")
    press(button(root, "Back"))
    expect(root.get_by_role("textbox", name="Your answer")).to_have_value("")

    # Nothing of the lesson fits this page, but its answers are still handed in.
    visitor.open(mw.Question("What is 3 × 3?", 9))
    visitor.play_as("Ada")
    assert len(mw.read_answers(saved(visitor, "Save answers", tmp_path / "a.csv"))) == 3


def test_an_explorable_works_before_python_comes_and_is_heard_by_it(visitor):
    visitor.hold_runtime()
    root = visitor.open(mw.Building(3, 4))
    for _ in range(2):
        button(root, "First card: one more").click()
    expect(root.locator(".mw-status")).to_contain_text("5 rows of 4")
    visitor.release_runtime()
    visitor.wait_for_python()
    host = Host(spec_of(visitor))
    host.answer(json.dumps({"follow": visitor.link().split("#")[1]}))
    assert host.screen.settings["a"] == 5
    expect(root.locator(".mw-status")).to_contain_text("5 rows of 4")


def spec_of(visitor):
    return json.loads(visitor.page.locator("#handout").text_content())["spec"]


@pytest.mark.parametrize("name", ["Windows", "TimesTable", "MoveLengths", "BoardDesigner"])
def test_every_explorable_is_painted_with_no_python(visitor, name):
    visitor.hold_runtime()
    assert visitor.open(getattr(mw, name)()).locator("button").count() > 2


def test_the_title_page_fills_the_window_in_either_theme_and_axe_finds_nothing(visitor):
    visitor.hold_runtime()
    root, page = visitor.open(mw.Launcher()), visitor.page
    for scheme, width, height in ("light", 1024, 768), ("dark", 1920, 1080):
        page.emulate_media(color_scheme=scheme)
        page.set_viewport_size({"width": width, "height": height})
        page.wait_for_function(
            """([root, dark]) => root.classList.contains("mw-dark") === dark
              && root.scrollHeight === root.clientHeight && root.clientHeight > 0.94 * innerHeight
              && parseFloat(root.style.fontSize) > innerHeight / 40""",
            arg=[root.element_handle(), scheme == "dark"],
        )
        assert violations(page.locator("html")) == []


def test_a_runtime_that_fails_or_hangs_is_named_with_the_cause(visitor):
    page, host, widget = visitor.page, visitor.host, mw.Circus()
    alert = page.locator("[role=alert]")
    visitor.open(widget, runtime="pyodide")
    expect(alert).to_contain_text("error 404")
    visitor.open(widget, runtime="pyodide", on_disk=True)
    expect(alert).to_contain_text("opened from disk cannot read")

    page.route("**/*.wasm", lambda route: route.fulfill(body="<h1>Blocked by the school</h1>"))
    visitor.open(widget)
    expect(alert).to_contain_text("pyodide.asm.wasm is not valid")
    page.unroute("**/*.wasm")

    # The visitor aborts these requests, so they never leave the machine.
    widget.export_html(host.folder / "public.html")
    visitor.visit(f"{host.url}/public.html")
    expect(alert).to_contain_text(f"It needs {PUBLIC_RUNTIME}")
    assert {address.rpartition("/")[0] + "/" for address in visitor.strays} == {PUBLIC_RUNTIME}

    page.clock.install()
    visitor.hold_runtime()
    visitor.open(widget)
    page.clock.fast_forward(31_000)
    expect(alert).to_contain_text("taking too long")
    assert all("Failed to load resource" in error for error in visitor.errors)
    visitor.errors.clear()
    visitor.strays.clear()
