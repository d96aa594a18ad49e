"""The code in the README, the docs and the docstrings runs, and their links lead somewhere."""

import doctest
import importlib
import pkgutil
import re
from pathlib import Path

import matplotlib.pyplot as plt
import pytest

import multiwidgets as mw

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
MODULES = [module.name for module in pkgutil.walk_packages(mw.__path__, "multiwidgets.")]
FLAGS = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE


@pytest.fixture(autouse=True)
def scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    yield
    plt.close("all")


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
    for link in re.findall(r'(?:\]\(|src=")(?!http|#)([^)#"]+)', text):
        assert (page.parent / link).exists(), link


def test_the_examples_in_docstrings_run():
    names = [name for name in ("multiwidgets", *MODULES) if not name.endswith("__main__")]
    results = [doctest.testmod(importlib.import_module(name), optionflags=FLAGS) for name in names]
    assert sum(result.attempted for result in results) > 50
    assert sum(result.failed for result in results) == 0


def test_the_api_page_has_every_public_name():
    page = (ROOT / "docs" / "api.md").read_text(encoding="utf-8")
    assert [name for name in mw.__all__ if not re.search(rf"`(mw\.)?{name}\b", page)] == []
