"""`multiwidgets binder-repo`, and the links to what it writes."""

import io
import re
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path
from urllib.parse import parse_qs, urlsplit

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook, new_output, new_raw_cell

import multiwidgets as mw
from multiwidgets.activities.course.notebook.linked import linked_page
from multiwidgets.activities.editor.copying import copy_lesson
from multiwidgets.cli import binder_repository, main
from multiwidgets.cli.wheel import WHEEL, own_wheel
from multiwidgets.hosts.notebook.lessons import copy_lessons
from tests.editor.driver import Driver

OWN = Path("my-lessons/Zoë's eggs & ham.ipynb")


@pytest.fixture
def course(tmp_path, monkeypatch):
    """Whatever has the word "secret" in it must not be published by default."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(binder_repository, "own_wheel", lambda: b"a wheel")
    copy_lessons(course := Path("lessons"))
    mw.Classroom(["secret"], folder=course / "teachers/class").close()
    mw.Classroom(["secret"], folder=course / "4b").close()
    files = {
        "my-lessons/teachers/Zoë's eggs & ham.md": "The secret is 12.",
        "my-lessons/egg box.svg": "<svg xmlns='http://www.w3.org/2000/svg'/>",
        "my-lessons/sizes.csv": "size\n6\n",
        "my-lessons/monday.csv": "player,a,b,answer\nsecret,7,8,56\n",
        "my-lessons/list.csv": "Name\nsecret\n",
        "my-lessons/key.svg": "secret",
        "my-lessons/boxes.py": "# secret\nsize = 6  # secret\n",
        "4b/list.csv": "Name\nsecret\n",
    }
    for name, text in files.items():
        (course / name).parent.mkdir(parents=True, exist_ok=True)
        (course / name).write_text(text, encoding="utf-8")
    cells = [
        new_markdown_cell("# Eggs\n![A box](egg%20box.svg) <!-- secret -->"),
        new_markdown_cell("secret", metadata={"slideshow": {"slide_type": "notes"}}),
        new_code_cell(
            "import multiwidgets as mw\nfiles = 'sizes.csv', 'monday.csv', '../4b/list.csv'\n"
            "mw.Question('2 × 6?', 12)",
            outputs=[new_output("stream", text="secret")],
        ),
        new_code_cell(
            "# The secret is in key.svg.\nimport boxes\n'''secret'''\n"
            "mw.Question('What is box #2?', boxes.size)  # secret"
        ),
        new_code_cell("#| output: false\nmw.Building()"),
        new_markdown_cell("[//]: # (secret)", attachments={"secret.png": {"image/png": "AA=="}}),
        new_markdown_cell("secret", metadata={"jupyter": {"source_hidden": True}}),
        new_raw_cell("secret"),
        new_markdown_cell("## Answers", metadata={"jp-MarkdownHeadingCollapsed": True}),
        new_markdown_cell("secret"),
        new_code_cell("mw.Windows(12)"),
    ]
    nbformat.write(new_notebook(cells=cells, metadata={"widgets": {"a": "secret"}}), course / OWN)
    room = new_notebook(cells=[new_code_cell("mw.Classroom(['secret'])")])
    nbformat.write(room, course / "mine.ipynb")
    return course


def contents():
    files = (file for file in Path("site").rglob("*") if file.is_file())
    return {file.relative_to("site").as_posix(): file.read_bytes() for file in files}


def test_it_holds_what_the_lessons_need_and_no_class_or_notes(course, capsys):
    assert main(["binder-repo", "lessons", "site"]) == 0
    files = contents()
    assert {OWN.as_posix(), "my-lessons/egg box.svg", "my-lessons/sizes.csv"} < set(files)
    assert {"marking.py", "7-fourth-card.ipynb", "binder.ipynb", f"binder/{WHEEL}"} < set(files)
    assert [name for name in files if "teachers" in name or b"secret" in files[name]] == []
    assert "monday.csv" in capsys.readouterr().out.partition("Left out")[2]
    nbformat.validate(nbformat.read(Path("site", OWN), 4))


@pytest.mark.filterwarnings("ignore:Cell")
def test_pupils_get_the_same_lesson_without_its_comments(course, capsys):
    main(["binder-repo", "lessons", "site"])
    assert "Took the comments out" in capsys.readouterr().out
    hers, theirs = (mw.Lesson.from_notebook(Path(one, OWN))._screen for one in (course, "site"))
    assert theirs.slides == hers.slides
    assert [one.prompt for one in theirs.parts.values()] == ["2 × 6?", "What is box #2?"]
    main(["binder-repo", "lessons", "site", "--comments"])
    assert contents()["my-lessons/boxes.py"].count(b"# secret") == 2
    assert not any("teachers" in name for name in contents())


def test_a_quiz_from_the_editor_has_no_comments_of_hers_to_take_out(course, capsys):
    Driver(course / "my-lessons" / "sevens.ipynb").send("add_facts", facts=[[7, 8]])
    main(["binder-repo", "lessons", "site"])
    said = capsys.readouterr().out
    assert said.count("sevens.ipynb") == 1 and "sevens" not in said.partition("Took the")[2]


def test_a_solution_in_a_comment_is_taken_from_her_copy_of_a_lesson_in_python(course, capsys):
    copy = copy_lesson(course / "7-fourth-card.ipynb", course / "my-lessons")
    copy.write_bytes(copy.read_bytes().replace(b"return None", b"return None  # secret"))
    main(["binder-repo", "lessons", "site"])
    published = contents()["my-lessons/my-7-fourth-card.ipynb"]
    assert b"# Exercise 1" in published and b"secret" not in published
    main(["binder-links", "school/maths", "site"])
    assert "lab/tree/my-lessons/my-7-fourth-card.ipynb" in capsys.readouterr().out
    copy.write_bytes(copy.read_bytes().replace(b"return None", b"return ("))
    assert main(["binder-repo", "lessons", "site"]) == 1
    assert "pass --comments" in capsys.readouterr().err


def test_notes_go_only_while_they_are_asked_for(course):
    main(["binder-repo", "lessons", "site"])
    plain = contents()
    main(["binder-repo", "lessons", "site", "--notes"])
    assert "teachers/1-cross-two-cards.md" in contents()
    assert {name for name, content in contents().items() if b"secret" in content} == {
        OWN.as_posix(),
        "my-lessons/boxes.py",
        "my-lessons/key.svg",
        "my-lessons/teachers/Zoë's eggs & ham.md",
    }
    main(["binder-repo", "lessons", "site"])
    assert contents() == plain


def test_nothing_of_the_authors_is_replaced(course, capsys):
    assert main(["binder-repo", "lessons", "lessons"]) == 1
    main(["binder-repo", "lessons", "site"])
    for name in "binder/requirements.txt", "marking.py":
        Path("site", name).write_bytes(b"hers")
    edited = contents()
    assert main(["binder-repo", "lessons", "site"]) == 0
    (course / "marking.py").write_bytes(b"newer")
    assert main(["binder-repo", "lessons", "site"]) == 1
    assert "changed marking.py" in capsys.readouterr().err and contents() == edited


@pytest.mark.parametrize("is_fork", [False, True])
def test_her_own_lessons_link_opens_it_as_steps(course, capsys, monkeypatch, is_fork):
    if is_fork:
        shutil.copytree(course, "site/examples")
        Path("site/binder").mkdir()
    else:
        main(["binder-repo", "lessons", "site"])
    monkeypatch.chdir("site")
    main(["binder-links", "school/maths"])
    [link] = [x.split()[1] for x in capsys.readouterr().out.splitlines() if x.startswith("Eggs")]
    page = urlsplit(parse_qs(urlsplit(link).query)["urlpath"][0])
    notebook = Path(page.path.removeprefix("voila/render/"))
    assert notebook.is_file()
    monkeypatch.chdir(notebook.parent)
    monkeypatch.setenv("QUERY_STRING", f"{page.query}&token=abc")
    assert repr(linked_page()).startswith("<Lesson: Eggs")
    monkeypatch.setenv("QUERY_STRING", "lesson=teachers/index")
    assert isinstance(linked_page(), mw.Course)


def test_its_wheel_installs_and_has_no_notes(tmp_path):
    (tmp_path / WHEEL).write_bytes(wheel := own_wheel())
    assert [x for x in zipfile.ZipFile(io.BytesIO(wheel)).namelist() if "/teachers/" in x] == []
    pip = [sys.executable, "-m", "pip", "install", "-q", "--no-index", "--no-deps", "--no-compile"]
    subprocess.run([*pip, "--target", tmp_path / "in", tmp_path / WHEEL], check=True)
    assert (tmp_path / "in/etc/jupyter/jupyter_server_config.d/multiwidgets.json").is_file()
    command = [sys.executable, "-m", "multiwidgets", "lessons", "--copy-only", tmp_path / "out"]
    subprocess.run(command, cwd=tmp_path / "in", check=True)
    assert [x.name for x in (tmp_path / "out").glob("[2t][-e]*")] == ["2-missing-factor.ipynb"]


def test_every_link_leads_to_a_notebook_that_is_there_and_code_is_whole(course):
    main(["binder-repo", "lessons", "site"])
    notebooks = [one.decode() for name, one in contents().items() if name.endswith(".ipynb")]
    linked = set(re.findall(r"\]\(([^():]+\.ipynb)", "".join(notebooks)))
    assert "8-best-play.ipynb" in linked and linked <= set(contents())
    assert b"60 minutes\\n" in contents()["7-fourth-card.ipynb"]

    def code_in(folder):
        cells = nbformat.read(Path(folder, "7-fourth-card.ipynb"), 4).cells
        return [cell.source for cell in cells if cell.cell_type == "code"]

    assert code_in("site") == code_in(course)
