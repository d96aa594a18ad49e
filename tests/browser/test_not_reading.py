"""What serves a child who cannot read: a voice, sounds, "Show me", pictures for names, praise."""

import pytest
from playwright.sync_api import expect

from tests.browser.checks import violations
from tests.browser.players import Mouse, button

# A test's browser has no voices and no ears. German has only a voice on someone's server.
EARS = """() => {
  const voices = [["en-US", false], ["en-GB", true], ["fr_FR", true], ["de-DE", false]]
    .map(([lang, localService]) => ({ lang, localService, default: !localService }));
  Object.assign(window, { said: [], tones: 0, hushed: 0 });
  standIn(window, { SpeechSynthesisUtterance: class { constructor(text) { this.text = text; } } });
  standIn(speechSynthesis, {
    getVoices: () => voices,
    speak: ({ text, voice }) => said.push([voice.lang, text]),
    cancel: () => hushed++,
  });
  const { start } = OscillatorNode.prototype;
  standIn(OscillatorNode.prototype, { start(when) { tones++; start.call(this, when); } });
}"""

# Waits are a fifth as long, and each press of the hand is noted.
HURRY = """(root) => {
  const wait = setTimeout;
  const ours = () => /blob:/.test(new Error().stack.split("\\n")[3]);
  standIn(window, {
    setTimeout: (call, time, ...rest) =>
      wait(call, ours() && time < 2000 ? time / 5 : time, ...rest),
  });
  window.pressed = [];
  root.addEventListener("click", ({ target }) => {
    if (target.closest(".mw-shown > [inert]")) pressed.push(target.ariaDisabled ?? "usable");
  }, true);
}"""


@pytest.fixture
def lab(lab):
    lab.page.evaluate(EARS)
    return lab


def said(lab):
    return lab.page.evaluate("said.splice(0)")


def test_a_question_is_read_by_a_voice_on_the_device_in_the_widgets_language(lab):
    root = lab.show('mw.Question("7 × ? = 56", 8, choices=[6, 8])')
    button(root, "Read aloud").click()
    assert said(lab) == [["en-GB", "7 times what, equals 56. 6. 8."]]
    lab.execute("w.language = 'fr'")
    hushed = lab.page.evaluate("hushed")
    Mouse()(button(root, "6"))  # what was being read is now out of date
    lab.page.wait_for_function(f"hushed > {hushed}")
    button(root, "Lire à voix haute").click()
    [(language, text)] = said(lab)
    assert (language, text[:6]) == ("fr_FR", "7 fois")
    lab.execute("w.language = 'de'")
    expect(root.locator(".mw-aloud")).to_have_count(0)


@pytest.mark.parametrize(
    ("widget", "words"),
    [
        ('mw.Circus(["Ada"])', "Ada, pick two cards"),
        ('mw.Lesson("Doors", ["# Look\\nCount the *doors*."])', "Look. Count the doors."),
        ('mw.Practice("Ada")', "Ada"),
        ('mw.Puzzle(mw.CircusGame(seed=1), prompt="Go far!")', "Go far!"),
        ('mw.Question("3 × ☐ = 15", 5)', "3 times what, equals 15"),
        ("mw.AreaModel(23, 14)", "23 rows of 14. Drag"),
    ],
    ids=["game", "lesson", "practice", "puzzle", "box", "area"],
)
def test_the_instruction_is_read(lab, widget, words):
    button(lab.show(widget), "Read aloud").first.click()
    assert words in said(lab)[0][1]


def test_the_two_easier_facts_are_read_to_a_child_who_is_stuck(lab):
    root, press = lab.show('mw.Practice("Ada", tables=[7])'), Mouse()
    press(button(root, "Play"))
    press(button(root, "Show me"))
    root.locator(".mw-phase-split").wait_for()
    press(button(root, "Read aloud"))
    assert said(lab)[0][1].count("equals 7.") == 2  # the first fact is 2 × 7


def test_a_building_counts_aloud_once_its_lessons_sounds_are_on(lab):
    root = lab.show('mw.Lesson("Count", [mw.Building(2, 3, crossed=True)])')
    expect(root.locator(".mw-window")).to_have_count(6)
    expect(button(root, "Count a row")).to_be_enabled()
    button(root, "Count one").click()
    assert (said(lab), lab.page.evaluate("tones")) == ([], 0)
    button(root, "Sounds").click()
    for name in "Count one", "Count a row", "Count a row":
        button(root, name).click()
    assert [text for _, text in said(lab)] == ["2", "3", "6"]


def test_a_game_is_silent_until_its_sounds_are_switched_on(lab):
    root, press = lab.show('mw.Circus(["Ada"], deal=[4, 5, 2])'), Mouse()
    for name in "4", "5", "18":
        press(button(root, name).first)
    root.locator(".mw-lesson").wait_for()
    assert lab.page.evaluate("tones") == 0
    for name in "Menu", "Sounds", "Close":
        press(button(root, name))
    before = lab.page.evaluate("tones")
    press(button(root, "20"))
    lab.page.wait_for_function(f"tones > {before}")


@pytest.mark.parametrize(
    "game",
    ["mw.Circus()", "mw.Circus(tables=[7])", "mw.ISee()", "mw.Construction(min_buildings=2)"],
)
def test_show_me_plays_a_turn_and_leaves_the_game_alone(lab, game):
    root = lab.show(game)
    root.evaluate(HURRY)
    presses = lab.value("sum(one['press'] for one in w._screen.demonstration())")
    button(root, "Show me").click()
    done = button(root, "Now you try!")
    done.wait_for()
    assert lab.page.evaluate("pressed") == ["usable"] * presses
    assert root.locator(".mw-shown .mw-score").first.text_content() != "0"
    assert violations(root) == []
    done.click()
    expect(root.get_by_role("dialog")).to_have_count(0)
    assert lab.value("w.game.history, len(w.answers)") == [[], 0]


def test_a_child_is_a_picture_from_the_launcher_to_the_praise(lab):
    root, press = lab.show("mw.Launcher()"), Mouse()
    press(button(root, "Picture for player 1"))
    assert violations(root) == []
    press(button(root, "Blue frog"))
    lab.execute("w.language = 'es'")
    expect(root.locator(".mw-cast input")).to_have_value("Sapo azul")
    lab.execute("w.language = 'en'")
    press(button(root, "Play"))
    colours = "(seats) => seats.map((seat) => getComputedStyle(seat).borderLeftColor)"
    expect(root.locator(".mw-seat")).to_have_count(2)
    own, bots = root.locator(".mw-seat").evaluate_all(colours)
    assert own == "rgb(37, 105, 208)" != bots
    assert lab.value("w.game.names[0]") == "Blue frog"

    lab.execute("w.game = mw.CircusGame(['Blue frog'], deal=[7, 8, 2], board=mw.Board(4))")
    for name in "7", "8", "56":
        press(button(root, name).first)
    lines = root.locator(".mw-ending").locator("strong, .mw-praise p, .mw-verdict")
    expect(lines).to_have_text(["Well played!", "1 right, and 7 × 8 is new", "Blue frog wins!"])


def test_two_children_cannot_be_the_same_picture(lab):
    root, press = lab.show("mw.ISee(2)"), Mouse()
    for name in "Menu", "Names", "Picture for player 1", "Yellow fish", "Picture for player 2":
        press(button(root, name))
    expect(button(root, "Yellow fish")).to_be_disabled()
    for name in "Pink fish", "Start":
        press(button(root, name))
    lab.until("w.game.names == ('Yellow fish', 'Pink fish')")
    expect(root.locator(".mw-name")).to_have_text(["Yellow fish", "Pink fish"])
    assert violations(root) == []


def test_the_launcher_shows_code_and_the_deal_number_only_to_a_teacher(lab):
    root = lab.show("mw.Launcher()")
    hidden = root.locator(".mw-python, .mw-deal-number")
    expect(hidden).to_have_count(0)
    button(root, "For teachers").click()
    expect(hidden).to_have_count(2)


NOT_INSTALLED = """() => {
  const voices = ["missing", "there"]
    .map((voiceURI) => ({ voiceURI, lang: "en_GB", localService: true }));
  standIn(navigator, { audioSession: { type: "auto" } });
  standIn(speechSynthesis, {
    getVoices: () => voices,
    speak: ({ voice, onerror }) =>
      voice === voices[0] ? onerror({ error: "language-unavailable" }) : said.push(voice.voiceURI),
  });
}"""


def test_a_voice_that_is_not_installed_gives_way_and_sounds_outlast_silent_mode(lab):
    lab.page.evaluate(NOT_INSTALLED)
    root = lab.show('mw.Question("Why?")')
    root.locator(".mw-aloud").click()
    root.locator(".mw-sounds").press("Enter")
    assert lab.page.evaluate("[said, navigator.audioSession.type]") == [["there"], "playback"]
