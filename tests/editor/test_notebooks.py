"""The notebook stays the one source: whatever is done in the editor, a lesson gives the same."""

import ast
import json
import random
import shutil
import subprocess
from fractions import Fraction

import nbformat
import pytest

import multiwidgets as mw
from multiwidgets.activities.editor.copying import copy_lesson
from multiwidgets.activities.editor.draft import Kept, Shown
from multiwidgets.activities.editor.notebook.writing import cells_of
from multiwidgets.activities.lesson.notebook.steps import cover_of
from multiwidgets.registry import kinds_on
from tests.course.course import EXAMPLES
from tests.editor.driver import Driver, assert_agree, supplied, written

READY = ">import multiwidgets as mw"
SLIDE, SKIP = ({"slideshow": {"slide_type": kind}} for kind in ("slide", "skip"))
AWKWARD = [
    '"); import os; os.remove("x") #',
    "it's \"so\" \\ '''\n%time 1\n!ls",
    "Сколько 7 × 8? $\\frac{1}{4}$ and $3",
    "{x} \u2028 \u202e tab\t",
    "A long question that goes on. " * 5,
]
TEXTS = [
    "",
    "Count **them**.",
    "## Not a step\n\nWords",
    "Under\n===",
    "One\n\n---\n\nTwo",
    "### Small",
]
NOTEBOOKS = {
    "no headings": [
        READY, '>mw.Question("A?", 1)', "After A", '>mw.Question("B?", 2)', ">mw.Windows()",
    ],
    "small headings": [
        "# T\n\n### One\n\nx\n\n### Two", READY, ">mw.Building()", "### Harder\n\ny",
    ],
    "slides": [
        ("# T", SLIDE), READY, ("## A\n\n## Inside", SLIDE), ">mw.Building(2)", ("Secret", SKIP),
        ('>mw.Question("Q?", 3)', SLIDE), "More", ">mw.Windows()",
    ],
    "variables": [
        "# T", ">from multiwidgets import Question, Building\nsizes = [2, 3]", "## One",
        '>guess = Question("Guess", choices=sizes)\nguess', '>Question("Now", 2, recalls=guess)',
        "## Two\n\n<!--\n## Hidden\n-->", '>guess = Question("Again")  # why\nguess',
        '>Question("Then", 4, recalls=guess)', "---\n\nNext", '>Question("Last", 1 / 4)',
        "## Named", ">picture = Building(2 * 3, 2)", "## Code", ">print(guess.value, sizes)",
    ],
}  # fmt: skip


@pytest.mark.parametrize("name", [*"123456789", "quiz"])
def test_a_supplied_lesson_opens_unchanged_as_the_steps_of_its_lesson(name, tmp_path):
    path = supplied(name, tmp_path)
    content, saved = path.read_bytes(), path.stat().st_mtime_ns
    driver = Driver(path)
    assert_agree(driver)
    for place in range(len(driver.view["tiles"])):
        driver.select(place)
        driver.edit()
    assert (path.read_bytes(), path.stat().st_mtime_ns) == (content, saved)
    draft = driver.screen.editing.draft
    assert cells_of(draft) == driver.cells()
    by_form = sum(isinstance(one, Shown) for one in draft.blocks())
    as_code = sum(isinstance(one, Kept) and one.role != "silent" for one in draft.blocks())
    assert by_form >= (3 if name in "789" else 1 + as_code)


def change_something(driver, luck):
    tiles = driver.view["tiles"]
    driver.select(luck.randrange(len(tiles)))
    key, act = driver.form["key"], luck.choice("aammmdctwqqprzuu")
    if act == "a":
        driver.send(
            "add_step", kind=luck.choice(["text", "question", "question", "area", "circus"])
        )
        driver.write("New words")
    elif act == "m":
        driver.send("move_step", key=key, to=luck.randrange(len(tiles)))
    elif act in "dc":
        driver.send("delete_step" if act == "d" else "copy_step", key=key)
    elif act == "t" and driver.view["place"]:
        driver.edit(title=luck.choice(["", "", "Easier", "Harder: more", "A *title*"]))
    elif act == "w":
        driver.write(
            luck.choice(TEXTS[bool(tiles[driver.view["place"]]["sort"] in ("text", "code")) :])
        )
    elif act == "q" and driver.form["question"]:
        answer = luck.choice(["", "56", "3/4", "0.25", "even"])
        driver.ask(
            kind="typed", prompt=luck.choice(AWKWARD), answer=answer, hint=luck.choice(AWKWARD)
        )
    elif act == "p" and driver.view["step"]["mayHavePicture"]:
        driver.send("set_picture", key=key, kind=luck.choice(["building", "table"]))
    elif act == "r" and driver.form["question"] and driver.view["step"]["earlier"]:
        driver.edit(recalls=luck.choice(driver.view["step"]["earlier"])["key"])
    elif act == "z":
        driver.send("set_quiz", is_quiz=not driver.view["isQuiz"])
    elif act == "u":
        driver.send(luck.choice(["undo", "undo", "redo"]))


def outline(driver):
    return [(one["title"], one["path"], one["sort"]) for one in driver.view["tiles"]], driver.view[
        "isQuiz"
    ]


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("name", ["new", "3", "5", "quiz", *NOTEBOOKS])
def test_after_any_changes_the_lesson_is_what_the_editor_shows(name, seed, tmp_path):
    path = tmp_path / "new.ipynb"
    if name != "new":
        path = (
            written(tmp_path, *NOTEBOOKS[name]) if name in NOTEBOOKS else supplied(name, tmp_path)
        )
    driver, luck = Driver(path), random.Random(f"{name} {seed}")
    first = path.read_bytes()
    for _ in range(3):
        for _ in range(8):
            change_something(driver, luck)
        assert_agree(driver)
        again = Driver(path)
        assert outline(again)[0] == outline(driver)[0]
        assert path.read_bytes() == first or cells_of(again.screen.editing.draft) == driver.cells()
        nbformat.validate(nbformat.read(path, 4))
        ids = [cell["id"] for cell in driver.cells() if "id" in cell]
        assert len(set(ids)) == (0 if name in NOTEBOOKS else len(driver.cells()))
    while driver.view["mayUndo"]:
        driver.send("undo")
    assert path.read_bytes() == first


@pytest.mark.parametrize("layout", [{"indent": 1}, {"indent": 2, "ensure_ascii": False}, {}])
def test_an_edit_changes_only_the_bytes_of_its_own_cell(layout, tmp_path):
    cells = [("# Т", {"tags": ["x"]}), READY, "## A\n\nOld", ">mw.Building( 2,3 )", ">%ls"]
    driver = Driver(path := written(tmp_path, *cells, **layout))
    expected = json.loads(path.read_bytes())
    driver.select(1)
    driver.write("New")
    expected["cells"][2]["source"] = ["## A\n", "\n", "New"]
    assert path.read_text(encoding="utf-8") == json.dumps(expected, **layout)


def test_a_missing_notebook_is_made_and_another_kind_of_file_is_refused(tmp_path):
    editor = mw.Editor(tmp_path / "rows_and-columns")
    assert editor.path == tmp_path / "rows_and-columns.ipynb"
    assert editor._repr_mimebundle_()[0]["image/png"].startswith("iVBOR")
    nbformat.validate(nbformat.read(editor.path, 4))
    assert mw.Lesson.from_notebook(editor.path).steps[0].title == "Rows and columns"
    with pytest.raises(ValueError, match=r"call the file notes\.ipynb"):
        mw.Editor(tmp_path / "notes.docx")


def test_opening_runs_no_cell(tmp_path):
    trap = f"open({str(tmp_path / 'ran')!r}, 'w')"
    driver = Driver(
        written(tmp_path, READY, f">{trap}", f">mw.Question('A', {trap})", ">9**9**9**9")
    )
    assert [one["source"] for one in driver.view["step"]["order"] if one][1] == trap
    assert not (tmp_path / "ran").exists()


def test_cells_are_written_as_a_person_would_type_them(tmp_path):
    driver = Driver(tmp_path / "my-lesson.ipynb")
    driver.add_question("What is 7 × 8?", "56", hint="Count in sevens.")
    driver.add_question("What share is lit?", "3/4", replies=[{"mistake": "1/4", "reply": "Lit!"}])
    rows = [{"text": text, "isRight": text != "9"} for text in ("2", "9", "11")]
    driver.add_question("Which are prime?", kind="choice", choices=rows, tries=3)
    driver.add_question("Draw 5 rows of 7.", kind="drawing")
    driver.send("add_step", kind="puzzle")
    assert driver.sources()[1] == "# My lesson"
    assert [one.removeprefix("# A question\n") for one in driver.sources()[3::2]] == [
        'mw.Question("What is 7 × 8?", 56, hint="Count in sevens.")',
        "from fractions import Fraction\n\n"
        'mw.Question("What share is lit?", Fraction(3, 4), feedback={Fraction(1, 4): "Lit!"})',
        'mw.Question("Which are prime?", {2, 11}, choices=[2, 9, 11], tries=3)',
        'mw.Question("Draw 5 rows of 7.", draw=True)',
        "mw.Puzzle(mw.puzzles(mw.CircusGame, count=1, level=1, seed=1)[0].game)",
    ]
    assert driver.lesson().parts[1].marking.wanted == Fraction(3, 4)


def test_a_teachers_text_is_only_ever_a_string_and_is_wrapped_as_ruff_would(tmp_path):
    driver = Driver(tmp_path / "new.ipynb")
    for text in AWKWARD:
        rows = [{"text": f"{text}{n}", "isRight": n == 0} for n in range(3)]
        replies = [{"mistake": f"{text}1", "reply": text}]
        driver.add_question(text, kind="choice", choices=rows, explain=text, replies=replies)
        driver.send("set_picture", key=driver.form["key"], kind="building")
    sources = driver.sources()[3::2]
    for text, source, part in zip(AWKWARD, sources, driver.lesson().parts.values(), strict=True):
        calls = [one.func for one in ast.walk(ast.parse(source)) if isinstance(one, ast.Call)]
        assert list(map(ast.unparse, calls)) == ["mw.Question", "mw.Building"]
        assert part.typed_prompt == part.explain == text.strip()
    if ruff := shutil.which("ruff"):
        code = "\n".join(sources).encode() + b"\n"
        command = [ruff, "format", "--isolated", "--line-length=100", "-"]
        assert subprocess.run(command, input=code, capture_output=True).stdout == code


def test_a_question_keeps_its_choices_when_the_step_that_defined_them_goes(tmp_path):
    guess = '>cuts = ["5 + 2", "4 + 3"]\nguess = mw.Question("Guess", choices=cuts)\nguess'
    check = '>mw.Question("Which?", "5 + 2", choices=cuts, recalls=guess)'
    steps = "## A", guess, "## B", ">mw.Windows()", "## C", check, "## D", "## E"
    driver = Driver(written(tmp_path, "# T", READY, *steps))
    choices = driver.lesson().parts[2].marking.choices
    driver.send("move_step", key=driver.key(1), to=5)
    assert driver.lesson().parts[1].recalls is None
    driver.send("move_step", key=driver.key(5), to=1)
    lesson = driver.lesson()
    assert lesson.parts[2].recalls is lesson.parts[0]
    driver.send("delete_step", key=driver.key(1))
    assert driver.lesson().parts[1].marking.choices == choices


def test_a_change_that_would_break_kept_code_is_refused(tmp_path):
    driver = Driver(path := supplied("7", tmp_path))
    before = path.read_bytes()
    for intent in {"intent": "delete_step"}, {"intent": "move_step", "to": 6}:
        driver.send(**intent, key=driver.key(1))
        assert driver.view["notice"] == {"key": "editor.codeNeeds", "values": {"name": "guess"}}
        assert path.read_bytes() == before
    cells = driver.cells()
    driver.select(1)
    driver.ask(prompt="Guess!")
    driver.send("delete_step", key=driver.key(2))
    assert 'guess = mw.Question("Guess!")\nguess' in driver.sources()
    assert len([cell for cell in cells if cell not in driver.cells()]) == 3


def test_a_change_made_meanwhile_loses_neither_version(tmp_path):
    driver = Driver(path := tmp_path / "a.ipynb")
    theirs = path.read_bytes().replace(b"# A", b"# B")
    path.write_bytes(theirs)
    driver.write("Mine")
    driver.write("Mine, still")
    assert path.read_bytes() == theirs
    assert (driver.notice, driver.view["file"]) == ("editor.savedApart", "a-2.ipynb")
    assert Driver(tmp_path / "a-2.ipynb").sources()[1] == "# A\n\nMine, still"


def test_a_change_is_taken_up_when_the_teacher_comes_back_unless_it_is_damaged(tmp_path):
    driver = Driver(path := tmp_path / "a.ipynb")
    path.write_bytes(path.read_bytes().replace(b"# A", b"# B"))
    driver.send("hello")
    assert (driver.notice, driver.form["title"]) == ("editor.readAgain", "B")
    for intent, heading in ("undo", "# A"), ("redo", "# B"):
        driver.send(intent)
        assert driver.sources()[1] == heading
    path.write_bytes(b'{"cells": [')
    driver.send("hello")
    assert driver.form["title"] == "B"
    with pytest.raises(ValueError, match="cut short"):
        mw.Editor(path)
    assert path.read_bytes() == b'{"cells": ['


def test_work_that_cannot_be_saved_waits_and_says_so(tmp_path):
    (folder := tmp_path / "stick").mkdir()
    driver = Driver(folder / "a.ipynb")
    folder.rename(tmp_path / "out")
    driver.write("Mine")
    assert "stick" in driver.view["notSaved"]
    (tmp_path / "out").rename(folder)
    driver.send("hello")
    assert (driver.view["notSaved"], driver.sources()[1]) == ("", "# A\n\nMine")


@pytest.mark.parametrize("kind", [*kinds_on("explore"), *kinds_on("game"), "practice", "puzzle"])
def test_every_picture_and_game_can_be_a_step(kind, tmp_path):
    driver = Driver(tmp_path / "a.ipynb")
    driver.send("add_step", kind=kind)
    for name, is_on in driver.form["switches"].items():
        driver.edit(switches=driver.form["switches"] | {name: not is_on})
    if driver.form["tables"] is not None:
        driver.edit(tables=[7, 6])
        assert "tables=[6, 7]" in driver.sources()[-1]
    assert driver.view["notShown"] == ""
    assert [one.kind for one in driver.lesson().parts.values()] == [kind]
    again = Driver(driver.path)
    again.select(1)
    assert again.form | {"key": ""} == driver.form | {"key": ""}


def test_a_copy_has_a_free_name_its_notes_and_its_modules(tmp_path):
    original = EXAMPLES / "7-fourth-card.ipynb"
    first, second = copy_lesson(original, tmp_path), copy_lesson(original, tmp_path)
    assert (first.name, second.name) == ("my-7-fourth-card.ipynb", "my-7-fourth-card-2.ipynb")
    title = cover_of(original)["title"]
    assert cover_of(first)["title"] == f"{title} (2)"
    assert (
        second.read_bytes().replace(f"{title} (3)".encode(), title.encode())
        == original.read_bytes()
    )
    notes = (tmp_path / "teachers" / "my-7-fourth-card-2.md").read_text(encoding="utf-8")
    assert "(../my-7-fourth-card-2.ipynb)" in notes
    assert (tmp_path / "marking.py").is_file()
