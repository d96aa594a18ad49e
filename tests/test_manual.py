"""The code in the README, the docs and the docstrings runs, and their links lead somewhere."""

import doctest
import importlib
import linecache
import pkgutil
import re
from collections.abc import Sequence
from pathlib import Path

import anywidget
import matplotlib.pyplot as plt
import pytest

import multiwidgets as mw
from tests.extras import NO_PETTINGZOO
from tests.release.survey import public_objects

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
MODULES = [module.name for module in pkgutil.walk_packages(mw.__path__, "multiwidgets.")]
if NO_PETTINGZOO:
    PAGES.remove(ROOT / "docs" / "learning-bots.md")
    MODULES.remove("multiwidgets.analysis.environment")
FLAGS = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE


@pytest.fixture(autouse=True)
def scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    yield
    plt.close("all")


def anchors(page):
    """The names that GitHub gives a page's headings."""
    prose = re.sub(r"^```.*?^```", "", page.read_text(encoding="utf-8"), flags=re.M | re.S)
    headings = re.findall(r"^#+ (.*)", prose, re.M)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_a_pages_code_runs_and_its_links_lead_somewhere(page):
    text, names = page.read_text(encoding="utf-8"), {}
    for language, code in re.findall(r"^```(python|pycon)\n(.*?)^```", text, re.M | re.S):
        if language == "python":
            exec(compile(code, str(page), "exec"), names)
        else:
            transcript = doctest.DocTestParser().get_doctest(code, names, page.name, str(page), 0)
            result = doctest.DocTestRunner(optionflags=FLAGS).run(transcript, clear_globs=False)
            assert not result.failed
            names = transcript.globs
    for link in re.findall(r'(?:\]\(|src=")(?!http)([^)"]+)', text):
        file, _, anchor = link.partition("#")
        target = page.parent / (file or page.name)
        assert target.exists(), link
        assert not anchor or anchor in anchors(target), link


def test_the_teachers_guide_has_code_only_at_its_end_and_names_real_buttons():
    guide = (ROOT / "docs" / "teaching.md").read_text(encoding="utf-8")
    assert "`" not in guide.rpartition("\n## ")[0]
    sections = (ROOT / "multiwidgets" / "screens" / "catalogue" / "en").glob("*.json")
    labels = " ".join(section.read_text(encoding="utf-8") for section in sections)
    in_bold = set(re.findall(r"\*\*(.+?)\*\*", guide.replace("Not Ada?", "Not {name}?")))
    unknown = {label for label in in_bold if label not in labels}
    assert unknown <= {"start page", "teacher's screen", "Run ▸ Run All Cells"}


def test_the_examples_in_docstrings_run():
    names = [name for name in ("multiwidgets", *MODULES) if not name.endswith("__main__")]
    results = []
    for name in names:
        linecache.clearcache()  # or doctest looks at every file in it before each docstring
        results.append(doctest.testmod(importlib.import_module(name), optionflags=FLAGS))
    assert sum(result.attempted for result in results) > 50
    assert sum(result.failed for result in results) == 0


def test_the_api_page_has_every_public_name():
    page = (ROOT / "docs" / "api.md").read_text(encoding="utf-8")
    assert [name for name in mw.__all__ if not re.search(rf"`(mw\.)?{name}\b", page)] == []


def test_the_manual_has_all_that_tab_completion_offers():
    pages = sorted((ROOT / "docs").glob("*.md"))
    text = "".join(page.read_text(encoding="utf-8") for page in pages)
    code = set(re.findall(r"\w+", " ".join(re.findall(r"`([^`\n]+)`", text))))
    inherited = {*dir(anywidget.AnyWidget()), *dir(dict), *dir(Sequence), *dir(Exception)}
    missing = [
        f"{type(thing).__name__}.{name}"
        for _, thing in public_objects()
        for name in dir(thing)
        if not name.startswith("_") and name not in code | inherited
    ]
    assert missing == []
