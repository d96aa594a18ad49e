"""What a site's notebooks are made of. tests/browser/test_lite.py runs them."""

import json
import re
import shutil
import subprocess
import sys
from importlib.metadata import PackageNotFoundError
from multiprocessing import get_context
from pathlib import Path
from posixpath import normpath

import nbformat
import pytest
from jupyterlite_pyodide_kernel.constants import PYODIDE_VERSION as KERNELS_PYODIDE

import multiwidgets as mw
from multiwidgets.cli import course_commands, main, notebook_libraries, notebooks
from multiwidgets.cli.notebook_contents import pupils_files
from multiwidgets.cli.notebook_libraries import local_packages
from multiwidgets.hosts.lite.advice import advice_on, lacks_only_a_figure
from multiwidgets.hosts.notebook import lessons, nulls
from multiwidgets.hosts.page.export import PUBLIC_RUNTIME, PYODIDE_VERSION

EXAMPLES = Path(mw.__file__).parents[1] / "examples"


def test_the_kernel_is_made_for_our_pyodide():
    assert KERNELS_PYODIDE.split(".")[:2] == PYODIDE_VERSION.split(".")[:2]


def test_pupils_get_the_lessons_and_nothing_of_the_teachers(tmp_path, monkeypatch):
    for name in "examples", "docs":
        shutil.copytree(EXAMPLES.with_name(name), tmp_path / name)
    for name in "README.md", "CHANGELOG.md", "LICENSE":
        shutil.copy(EXAMPLES.with_name(name), tmp_path)
    course = tmp_path / "examples"
    shutil.copy(course / "quiz.ipynb", course / "solutions.ipynb")
    played = nbformat.read(course / "start.ipynb", 4)
    played.cells[1].outputs = [nbformat.v4.new_output("stream", text="Zuleika's answers")]
    nbformat.write(played, course / "start.ipynb")
    monkeypatch.setattr(lessons, "_originals", lambda: course)

    files = pupils_files()
    numbered = {one.name for one in EXAMPLES.glob("[0-9]*.ipynb")}
    found = {name.parts[0] for name in files}
    assert found == {*numbered, "start.ipynb", "play.ipynb", "marking.py", "manual"}
    assert b"Zuleika" not in files[Path("start.ipynb")]


def test_every_link_leads_to_a_file_that_is_there():
    files, links = pupils_files(), set()
    for name, content in files.items():
        if name.suffix == ".ipynb":
            nbformat.validate(nbformat.reads(content.decode(), 4))
        if name.suffix in (".ipynb", ".md"):
            targets = re.findall(r"\]\(([^():#]+\.(?:ipynb|md))[#)]", content.decode())
            links |= {Path(normpath((name.parent / one).as_posix())) for one in targets}
    assert Path("8-best-play.ipynb") in links and links <= set(files)
    assert b"Quiz" not in files[Path("start.ipynb")]


def test_the_public_pyodide_brings_the_figures_and_the_site_brings_the_rest(monkeypatch):
    def settings_alone(contents, settings, extensions):
        return {"settings": settings}

    monkeypatch.setattr(notebooks, "_built", settings_alone)
    monkeypatch.setattr(notebook_libraries, "zipped", lambda files: "\n".join(files).encode())
    files = notebooks.notebooks_annex(None).files
    [kernel] = files["notebooks/settings"]["litePluginSettings"].values()
    options = kernel["loadPyodideOptions"]
    assert (options["runtimeURL"], options["offered"]) == (PUBLIC_RUNTIME, None)
    assert {"matplotlib", "pillow", "pandas"} <= set(options["preloaded"])
    assert not {"matplotlib", "numpy", "fonttools", "tornado"} & set(options["carries"])

    names = files["notebooks/libraries.zip"].decode().splitlines()
    assert {"multiwidgets/examples/marking.py", "babel/locale-data/ru.dat"} <= set(names)
    unwanted = r"examples/(teachers|quiz)|direct_url|^\.\.|\.(so|pyc)$|locale-data/ja"
    assert [name for name in names if re.search(unwanted, name)] == []


def test_a_local_pyodide_gives_the_packages_that_it_has_whole(tmp_path):
    needs = {"pandas": ["python_dateutil"], "python-dateutil": [], "scipy": []}
    needs |= {"matplotlib": ["cycler"], "cycler": []}
    packages = {name: {"file_name": f"{name}.whl", "depends": one} for name, one in needs.items()}
    (tmp_path / "pyodide-lock.json").write_bytes(json.dumps({"packages": packages}).encode())
    for name in needs.keys() - {"cycler"}:
        (tmp_path / f"{name}.whl").write_bytes(b"wheel")
    names, files = local_packages(tmp_path)
    assert names == ["pandas", "python-dateutil"]
    assert files == {"pandas.whl": b"wheel", "python-dateutil.whl": b"wheel"}

    (tmp_path / "pyodide-lock.json").write_bytes(b"<html>")
    with pytest.raises(ValueError, match=r"pyodide-lock\.json is damaged"):
        local_packages(tmp_path)


def test_a_missing_extra_is_named_before_anything_is_written(tmp_path, monkeypatch, capsys):
    def not_installed(name):
        raise PackageNotFoundError(name)

    monkeypatch.setattr(notebooks, "distribution", not_installed)
    assert main(["site", str(tmp_path / "site"), "--notebooks"]) == 1
    assert "the extra `lite`, and jupyterlite-core is not" in capsys.readouterr().err
    assert list(tmp_path.iterdir()) == []


def test_a_wrong_runtime_is_refused_before_any_lesson_is_run(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(course_commands, "lessons_without_code", lambda: pytest.fail("too late"))
    assert main(["site", str(tmp_path / "site"), "--runtime", str(tmp_path / "nowhere")]) == 1
    assert "nowhere is not a Pyodide folder" in capsys.readouterr().err


def test_none_crosses_to_the_front_end_and_back_as_null(monkeypatch):
    monkeypatch.setattr(nulls, "_NULL", null := object())
    widget = mw.Circus()
    assert widget.get_state()["review_step"] is null
    heard = []
    monkeypatch.setattr(widget._controller, "receive", lambda one: heard.append(one) or {"id": 1})
    widget._receive(widget, {"type": "move", "cards": [4, null]}, [])
    assert heard == [{"type": "move", "cards": [4, None]}]
    widget.set_state({"review_step": null})
    assert (widget.review_step, widget._ack) == (None, {"id": 1})


def test_only_what_a_browser_cannot_do_gets_advice():
    with pytest.raises(ValueError) as from_a_pool:
        get_context("no such way")
    assert "no threads or processes" in advice_on(from_a_pool.value)
    assert "no threads or processes" in advice_on(RuntimeError("can't start new thread"))
    assert "no pandas" in advice_on(ModuleNotFoundError(name="pandas"))
    assert advice_on(ModuleNotFoundError(name="matplotlib.pyplt")) is None
    assert advice_on(ImportError(name="numpy")) is None
    assert advice_on(ZeroDivisionError()) is None


def test_only_a_missing_figure_lets_run_all_go_on():
    assert lacks_only_a_figure(ModuleNotFoundError(name="matplotlib"))
    assert not lacks_only_a_figure(ModuleNotFoundError(name="numpy"))
    assert not lacks_only_a_figure(NameError(name="matplotlib"))


@pytest.mark.parametrize("lesson", sorted(EXAMPLES.glob("[789]-*.ipynb")), ids=lambda one: one.stem)
def test_a_library_that_may_be_missing_takes_no_other_import_with_it(lesson):
    for cell in nbformat.read(lesson, 4).cells:
        imported = re.findall(r"(?m)^(?:import|from) (\w+)", cell.source)
        assert len(imported) == 1 or {"matplotlib", "numpy"}.isdisjoint(imported)


WITHOUT_COMPILED_LIBRARIES = """
import sys
sys.modules.update(dict.fromkeys(["PIL", "fontTools", "matplotlib", "numpy", "psutil", "tornado"]))
import marking, multiwidgets as mw
from multiwidgets.hosts.lite.advice import advice_on

assert "image/png" not in mw.Circus()._repr_mimebundle_()[0]
assert mw.CircusGame()._repr_png_() is mw.CircusGame().state._repr_png_() is None
assert mw.Course() and mw.Lesson.from_notebook("1-cross-two-cards.ipynb").steps
marking.check([1, 2], [1, 2])
try:
    mw.Classroom()
except ImportError as error:
    print(advice_on(error))
"""


def test_widgets_lessons_and_marking_need_no_compiled_library():
    command = [sys.executable, "-B", "-c", WITHOUT_COMPILED_LIBRARIES]
    printed = subprocess.check_output(command, cwd=EXAMPLES, encoding="utf-8")
    assert "Correct!" in printed and "no live class" in printed
