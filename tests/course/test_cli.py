"""The command line."""

import os
import re
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path
from unittest.mock import create_autospec
from urllib.parse import parse_qs, urlsplit

import pytest

import multiwidgets as mw
from multiwidgets.cli import main
from tests.course.course import EXAMPLES, LESSONS, PAGES, ROOT, STEPPED, short
from tests.hosts.test_page import handout_in

COMMANDS = [
    "lessons",
    "lesson",
    "teach",
    "binder-repo",
    "binder-links",
    "print-kit",
    "worksheet",
    "report-cards",
    "report",
    "site",
]
ANSWERS = "player,a,b,answer\nAda,7,8,48\nAda,6,9,54\nBen,6,7,36\n李,3,4,12\n"


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    """Runs a command in a folder with class/monday.csv. Returns its status, output and errors."""
    monkeypatch.chdir(tmp_path)
    Path("class").mkdir()
    Path("class/monday.csv").write_text(ANSWERS, encoding="utf-8")

    def run_command(line):
        try:
            status = main(line.split() if isinstance(line, str) else line)
        except SystemExit as stop:
            status = stop.code
        return status, *capsys.readouterr()

    return run_command


@pytest.fixture
def launched(monkeypatch):
    """The options that JupyterLab would be started with. The browser tests start the real one."""
    options = []
    monkeypatch.setattr("jupyterlab.labapp.LabApp.launch_instance", options.extend)
    monkeypatch.setenv("PATH", "")
    monkeypatch.setenv("JUPYTER_CONFIG_PATH", "")
    return options


@pytest.fixture
def calls(monkeypatch):
    """Records the calls of a public function, which still runs."""

    def record(name):
        made, real = [], getattr(mw, name)
        monkeypatch.setattr(mw, name, lambda *a, **k: made.append((a[1:], k)) or real(*a, **k))
        return made

    return record


def test_the_command_and_the_module_give_the_version():
    script = shutil.which("multiwidgets", path=sysconfig.get_path("scripts"))
    for command in [script], [sys.executable, "-m", "multiwidgets"]:
        printed = subprocess.check_output([*command, "--version"], encoding="utf-8")
        assert printed == f"multiwidgets {mw.__version__}\n"


def test_help_lists_every_command_and_each_has_its_own(run):
    status, printed, _ = run("--help")
    assert (status, printed) == run("")[:2] == (0, printed)
    for command in COMMANDS:
        assert f"    {command}" in printed
        assert run(f"{command} --help")[1].startswith(f"usage: multiwidgets {command}")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("lessen", "invalid choice"),
        ("lessons class/monday.csv", "is a file"),
        ("lessons class/monday.csv/inner", "monday.csv"),
        ("lessons --port=8890", "unrecognized"),
        (["lessons", ""], "empty"),
        ("teach class/monday.csv", "is a file"),
        ("teach --port 70000", "--port"),
        ("binder-repo nowhere site", "not a folder"),
        ("binder-repo class site", "no lesson"),
        ("binder-links school/maths class", "binder-repo"),
        ("binder-links", "OWNER/REPO"),
        ("binder-links school", "OWNER/REPO"),
        ("binder-links school/..", "OWNER/REPO"),
        ("binder-links school/maths?x=1", "OWNER/REPO"),
        ("binder-links school/maths --ref=", "branch"),
        ("print-kit kit.pdf --game chess", "circus"),
        ("print-kit kit.pdf --paper A3", "Letter"),
        ("print-kit nowhere/kit.pdf", "make the folder"),
        ("print-kit kit.pdf --saved lost.json", "lost.json"),
        ("print-kit kit.pdf --saved class/monday.csv", "monday.csv"),
        ("worksheet class/monday.csv", "must end in .pdf"),
        ("worksheet sheet.pdf --tables 13", "from 1 to 12"),
        ("worksheet sheet.pdf --tables six", "six"),
        ("worksheet sheet.pdf --tables 6 --answers class", "not allowed"),
        ("worksheet sheet.pdf --player Ada", "--answers"),
        ("worksheet sheet.pdf --answers class --player Eve", "'Ada', 'Ben'"),
        ("worksheet sheet.pdf --answers class --player 李", "missed no facts"),
        ("worksheet sheet.pdf --each", "--answers"),
        ("report-cards cards.pdf", "--answers"),
        ("report-cards class/monday.csv --answers class", "must end in .pdf"),
        ("report nowhere", "no file or folder"),
        ("report class --encoding klingon", "no encoding"),
        ("report class --heatmap class/monday.csv", "must end in .png"),
        ("lesson class/monday.csv out.html", "not an .ipynb notebook"),
        ("lesson out.html class/monday.csv", "must end in .html"),
        ("site games --runtime nowhere", "nowhere"),
    ],
)
def test_a_mistake_gets_one_line_and_writes_nothing(line, cause, run):
    status, printed, errors = run(line)
    assert status in (1, 2)
    assert (printed, errors.count("\n")) == ("", 1)
    assert errors.startswith("multiwidgets: ") and cause in errors
    assert sorted(Path().rglob("*")) == [Path("class"), Path("class/monday.csv")]
    assert Path("class/monday.csv").read_text(encoding="utf-8") == ANSWERS


def test_lessons_copies_the_course_and_opens_its_start_page(run, launched):
    assert run("lessons")[0] == 0
    for page in [*PAGES, *EXAMPLES.glob("*.py")]:
        assert Path("lessons", short(page)).read_bytes() == page.read_bytes()
    assert f"--ServerApp.root_dir={Path('lessons').resolve()}" in launched
    assert "--LabApp.default_url=/lab/tree/start.ipynb" in launched
    assert os.get_exec_path()[0] == sysconfig.get_path("scripts")


def test_the_manual_comes_with_the_lessons_and_its_links_still_lead_somewhere(run):
    run("lessons --copy-only")
    reached, waiting = set(), [Path("lessons/manual/index.md").resolve()]
    while waiting:
        page = waiting.pop()
        assert page.exists()
        if page not in reached and page.match("manual/*.md"):
            links = re.findall(r'(?:\]\(|src=")(?!http)([^)"#]+)', page.read_text(encoding="utf-8"))
            waiting += [(page.parent / link).resolve() for link in links]
        reached.add(page)
    assert {page.name for page in reached} >= {page.name for page in ROOT.glob("docs/**/*.*")}


def test_the_manuals_links_name_headings_as_jupyter_does(run):
    run("lessons --copy-only")
    texts = {page.name: page.read_text(encoding="utf-8") for page in Path().glob("*/manual/*.md")}
    links = [
        (page or name, anchor)
        for name, text in texts.items()
        for page, anchor in re.findall(r"\]\(([\w.-]*)#([^)]+)\)", text)
    ]
    assert ("class.md", "What-is-stored") in links
    for page, anchor in links:
        assert f"#-{anchor}\n" in texts[page].replace(" ", "-").replace("`", "")


def test_lessons_keeps_edits_and_restores_what_is_missing(run, launched):
    run("lessons year/4 --copy-only")
    edited, deleted = (Path("year/4", lesson.name) for lesson in LESSONS[:2])
    edited.write_bytes(b"my work")
    deleted.unlink()
    status, printed, _ = run("lessons year/4 --copy-only")
    assert (status, launched) == (0, [])
    assert edited.read_bytes() == b"my work"
    assert deleted.read_bytes() == LESSONS[1].read_bytes()
    assert f"Kept your own {edited.name}." in printed


def test_options_after_two_dashes_go_to_jupyterlab_and_outrank_ours(run, launched):
    run("lessons -- --port=8890 --LabApp.default_url=/lab")
    assert "--port=8890" in launched
    assert [option for option in launched if "default_url" in option] == [
        "--LabApp.default_url=/lab"
    ]


def test_without_jupyterlab_the_lessons_are_copied_and_it_says_what_to_install(run, monkeypatch):
    monkeypatch.setitem(sys.modules, "jupyterlab.labapp", None)
    status, _, errors = run("lessons")
    assert status == 1 and Path("lessons/start.ipynb").exists()
    assert f'"{sys.executable}" -m pip install jupyterlab' in errors


@pytest.mark.parametrize(
    "repository",
    ["school/maths.4", "https://github.com/school/maths.4/", "git@github.com:school/maths.4.git"],
)
def test_binder_links_lead_to_pages_that_exist(repository, run):
    lines = run(f"binder-links {repository} --ref term/1")[1].splitlines()
    links = [urlsplit(line.split()[-1]) for line in lines]
    assert {link[:3] for link in links} == {
        ("https", "mybinder.org", "/v2/gh/school/maths.4/term%2F1")
    }
    routes = [parse_qs(link.query)["urlpath"][0].split("/examples/") for link in links]
    assert routes[:3] == [
        ["lab/tree", "start.ipynb"],
        ["lab/tree", "teachers/index.ipynb"],
        ["voila/render", "play.ipynb"],
    ]
    assert set(LESSONS) < {EXAMPLES / page.partition("?")[0] for _, page in routes} < set(PAGES)


def test_print_kit_prints_a_named_game_or_a_saved_one(run, calls):
    made = calls("print_kit")
    mw.CircusGame(board=mw.Board(12)).save("short.json")
    assert run("print-kit named.pdf --game Multimany --paper letter")[0] == 0
    assert run("print-kit saved.pdf --saved short.json")[0] == 0
    (named, _), ((saved, paper), _) = made
    assert named == ("multimany", "Letter")
    assert (saved.state.board, paper) == (mw.Board(12), "A4")
    assert Path("named.pdf").read_bytes()[:4] == Path("saved.pdf").read_bytes()[:4] == b"%PDF"


@pytest.mark.parametrize(
    ("options", "tables", "facts"),
    [
        ("--tables 6 7 8", [6, 7, 8], None),
        ("--answers class", None, [(6, 7), (7, 8)]),
        ("--answers class --player Ada", None, [(7, 8)]),
    ],
)
def test_worksheet_asks_chosen_tables_or_weak_facts(options, tables, facts, run, calls):
    made = calls("worksheet")
    assert run(f"worksheet sheet.pdf --seed 1 {options}")[0] == 0
    assert made == [((tables, 1), {"facts": facts, "paper": "A4", "language": "en"})]
    assert Path("sheet.pdf").read_bytes().startswith(b"%PDF")


@pytest.mark.parametrize(
    ("line", "pages"),
    [("report-cards", 3), ("report-cards --player Ada", 1), ("worksheet --each --player Ben", 2)],
)
def test_each_child_gets_their_own_pages(line, pages, run):
    assert run(f"{line} out.pdf --answers class")[0] == 0
    assert Path("out.pdf").read_bytes().count(b"/MediaBox") == pages


@pytest.mark.parametrize(
    ("line", "function"),
    [
        ("report-cards", "report_cards"),
        ("worksheet", "worksheet"),
        ("worksheet --each", "worksheet"),
    ],
)
def test_what_goes_home_is_in_the_language_asked_for(line, function, run, monkeypatch):
    monkeypatch.setattr(mw, function, printer := create_autospec(getattr(mw, function)))
    assert run(f"{line} out.pdf --answers class --language DE")[0] == 0
    assert printer.call_args.kwargs["language"] == "de"


def test_report_shows_the_class_or_one_child(run):
    answers = mw.read_answers("class")
    assert run("report class")[1] == f"{answers}\n\n{answers.results()}\n"
    printed = run("report class --player Ada --heatmap ada.png")[1]
    assert "one row short" in printed and "Ben" not in printed
    assert Path("ada.png").read_bytes().startswith(b"\x89PNG")


def test_a_warning_is_one_line_and_an_ascii_terminal_can_show_the_report(run):
    Path("class/tuesday.xlsx").touch()
    done = subprocess.run(
        [sys.executable, "-m", "multiwidgets", "report", "class"],
        env={**os.environ, "PYTHONIOENCODING": "ascii"},
        capture_output=True,
        encoding="ascii",
    )
    assert done.returncode == 0 and "Ada" in done.stdout
    assert done.stderr.startswith("multiwidgets: warning: ") and done.stderr.count("\n") == 1


def test_site_writes_the_games_practice_and_six_lessons_that_link_to_each_other(run):
    assert run("site games")[::2] == (0, "")
    pages = {page.name: handout_in(page) for page in Path("games").glob("*.html")}
    lessons = {f"{lesson.stem}.html" for lesson in STEPPED}
    assert set(pages) == {"index.html", "practice.html", "quiz.html", *lessons}
    for name, handout in pages.items():
        assert {name, *(address for _, address in handout["links"])} == set(pages)


def test_lesson_writes_a_notebook_as_a_page_in_a_language(run):
    Path("mine.ipynb").write_bytes(LESSONS[0].read_bytes())
    assert run("lesson mine.ipynb mine.html --language fr")[::2] == (0, "")
    text = handout_in(Path("mine.html"))["traits"]["_text"]
    assert (text["title"], text["next"]) == ("1. Cross two cards", "Suivant")
