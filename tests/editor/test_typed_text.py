"""What a teacher types reaches pupils, and comes back into her form, as she typed it."""

import html
import json
import random
import re
from itertools import count

import pytest

from multiwidgets.activities.editor.typed_text import as_markdown, as_typed
from multiwidgets.activities.lesson.writing import markdown
from tests.course.course import EXAMPLES
from tests.editor.driver import Driver
from tests.editor.test_forms import photograph

PLAIN = [
    "Work out 3*4*5 and 2*3 + 4*5.",
    "(1+2)*(3+4)*(5+6), a*b*c and 2**3 + 4**2",
    "# of legs",
    "> 5",
    "One\nTwo \nThree",
    "45\n- 12\n---",
    "23\n+ 45\n===",
    "_*_ = 12, 3 × __ = __, $___ and $___",
    "$3*4 = $? or $2*3*4 and $5",
    "a<b and c>d <!-- e",
    "1) a\\*b\\\n3) c",
    "```\nopen",
    "~~~\n***",
    "3 * 4 * 5",
    "56.",
    "3. Eggs\n7. Ham",
    "1. Eggs\n1. Ham\n2.",
    "[3 + 4](5) and &lt;",
    "[Hint]: count",
]


@pytest.mark.parametrize("typed", PLAIN)
def test_plain_text_is_shown_and_read_back_as_it_was_typed(typed):
    shown = markdown.render(as_markdown(typed)).replace("<br />\n", "\0").replace("\n", "")
    lines = html.unescape(re.sub("</?p>", "", shown)).split("\0")
    assert lines == [line.strip() for line in typed.split("\n")]
    assert as_typed(as_markdown(typed)) == typed


@pytest.mark.parametrize(
    "typed", ["**Bold**, *slanted* and **42**", "### Small", "- one", "$a*b*c_1$", "`a*b`", "---"]
)
def test_markup_that_is_meant_can_be_typed(typed):
    assert as_markdown(typed) == typed == as_typed(typed)


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("A *word*", "<p>A <em>word</em></p>"),
        ("1. Eggs\n2. Ham", "<ol><li>Eggs</li><li>Ham</li></ol>"),
        ("4. 3 * 4 * 5\n5. > 6", '<ol start="4"><li>3 * 4 * 5</li><li>&gt; 6</li></ol>'),
        ("1. 56.\n2. - 3", "<ol><li>56.</li><li>- 3</li></ol>"),
    ],
)
def test_stress_and_lists_reach_pupils_and_come_back_as_typed(tmp_path, typed, shown):
    driver = Driver(tmp_path / "a.ipynb")
    driver.write(typed)
    assert driver.lesson().slides[0]["html"].replace("\n", "") == shown
    assert Driver(driver.path).form["texts"][0]["text"] == typed


@pytest.mark.parametrize("typed", [r"It is $4 ($\frac12$ off).", "$4 a\\b\n$\\frac12$ off"])
def test_a_price_does_not_take_the_sign_that_starts_a_formula(typed):
    shown = markdown.render(as_markdown(typed))
    assert ("$4 " in shown, shown.count("<mfrac>"), shown.count("$")) == (True, 1, 1)
    assert as_typed(as_markdown(typed)) == typed


def test_no_mix_of_sums_and_numbered_lines_loses_or_changes_a_number():
    pieces = ["1. ", "2. ", "7.", "3) ", "\n", "\n", "\n\n", "4 * 5 ", "> ", "+ ", "# ", "eggs "]
    luck = random.Random(1)
    for _ in range(500):
        typed = "".join(luck.choices(pieces, k=6))
        shown = ""
        for token in markdown.parse(as_markdown(typed)):
            if token.type == "ordered_list_open":
                numbers = count(token.attrs.get("start", 1))
            shown += f"{next(numbers)}." if token.type == "list_item_open" else ""
            shown += "".join(one.content for one in token.children or ())
        assert "".join(shown.split()) == "".join(typed.split()), typed
        assert as_typed(as_markdown(typed)) == typed


def test_every_supplied_text_looks_the_same_when_it_is_typed_again():
    for file in EXAMPLES.glob("[1-9q]*.ipynb"):
        for cell in json.loads(file.read_bytes())["cells"]:
            if cell["cell_type"] == "markdown":
                text = "".join(cell["source"]).removeprefix("# ")
                assert markdown.render(as_markdown(as_typed(text))) == markdown.render(text)


def test_a_title_and_a_text_outlast_a_restart_and_leave_a_picture_whole(tmp_path):
    driver, typed = Driver(tmp_path / "a.ipynb"), "> 2*3*4\n```"
    driver.send("add_step", kind="text", upload=photograph((8, 8)))
    driver.edit(title="3*4*5")
    driver.write(typed)
    slide = driver.lesson().slides[1]
    assert (slide["title"], slide["words"]) == ("3*4*5", "> 2*3*4 ```")
    assert '<img src="data:' in slide["html"]
    again = Driver(driver.path)
    again.select(1)
    assert (again.form["title"], again.form["texts"][0]["text"]) == ("3*4*5", typed)


def test_a_tile_shows_words_and_no_markup(tmp_path):
    driver = Driver(tmp_path / "a.ipynb")
    driver.write(r"**Find** $\frac{1}{4}$ of 2*4")
    driver.add_question(r"Is $\frac{3}{4}$ more?")
    assert [one["glimpse"] for one in driver.view["tiles"]] == ["Find 1/4 of 2*4", "Is 3/4 more?"]
