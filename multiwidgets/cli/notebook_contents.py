"""What pupils find among a site's notebooks. Only the files that are named here go."""

import re
from pathlib import Path

from multiwidgets.activities.classroom.library.lesson_files import content_of, without_outputs
from multiwidgets.hosts.notebook.lessons import GAMES, START, supplied_lessons
from multiwidgets.hosts.notebook.manual import manual_files

from .published import without_dead_links

_QUIZ = "quiz.ipynb"  # A press would unfold its answers. The site has it as a page.
_MARKING = "marking.py"
_KERNEL = {"name": "python", "display_name": "Python (Pyodide)", "language": "python"}
_WELCOME = """# Multimany and Multi Circus

To play, choose **Run ▸ Run All Cells** in the menu at the top. Python runs in this browser, and \
takes a little while to start. For a notebook of your own, choose **File ▸ New ▸ Notebook** and \
begin with `import multiwidgets as mw`. There is also a [manual](manual/index.md#Manual).

**Your notebooks are kept in this browser only.** When you come back to one, run its cells again. \
To hand it in, or to take it to another computer, choose **File ▸ Download**. That file has \
your code and its output. For your answers to questions, open **Kept work** in a game's menu."""


def pupils_files() -> dict[Path, bytes]:
    """Return the start page, the games, the lessons and the manual, by their names."""
    lessons = [one for one in supplied_lessons() if one.name != _QUIZ]
    course = lessons[0].parent
    notebooks = [course / START, course / GAMES, *lessons]
    files = manual_files(course.parent) | {Path(_MARKING): (course / _MARKING).read_bytes()}
    pages = {(course / one).resolve() for one in [*notebooks, *files]}
    for name in [one for one in files if one.suffix == ".md"]:
        text = without_dead_links(files[name].decode(), course / name.parent, pages)
        files[name] = text.encode()
    return files | {Path(one.name): _for_pupils(one, pages) for one in notebooks}


def _for_pupils(file: Path, pages: set[Path]) -> bytes:
    notebook = without_outputs(file)
    notebook["metadata"]["kernelspec"] = _KERNEL
    if file.name == START:
        notebook["cells"][0]["source"] = _WELCOME
    for cell in notebook["cells"]:
        if cell["cell_type"] == "markdown":
            text = re.sub(rf"(?m)^- .*\({re.escape(_QUIZ)}\).*\n?", "", "".join(cell["source"]))
            cell["source"] = without_dead_links(text, file.parent, pages)
    return content_of(notebook)
