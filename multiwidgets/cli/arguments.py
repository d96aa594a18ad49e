"""The commands and their arguments, as `--help` lists them."""

import argparse
import os
import sys
from collections.abc import Callable
from pathlib import Path
from typing import NoReturn

import multiwidgets as mw
from multiwidgets.common.checks import listed
from multiwidgets.games.kits import KITS
from multiwidgets.screens.text import LANGUAGES

from . import course_commands as course
from . import paper_commands as paper

_PICTURES = (".png", ".pdf", ".svg")


def complain(message: str) -> None:
    print("multiwidgets:", *message.splitlines(), file=sys.stderr)


def _path(word: str) -> Path:
    if not word:
        raise argparse.ArgumentTypeError("the name is empty")
    return Path(os.path.expanduser(word))  # noqa: PTH111 (Path's raises for an unknown ~user)


def _ending(*suffixes: str) -> Callable[[str], Path]:
    """A file to write. With its words in the wrong order, a command must not replace answers."""

    def checked(word: str) -> Path:
        if Path(word).suffix.lower() not in suffixes:
            raise argparse.ArgumentTypeError(f"{word!r} must end in {listed(suffixes, 'or')}")
        return _path(word)

    return checked


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        complain(f"{message}. See {self.prog} --help.")
        self.exit(2)


def parser_of_commands() -> argparse.ArgumentParser:
    parser = _Parser(
        prog="multiwidgets",
        description="Two multiplication board games and a course on their mathematics.",
        epilog="Begin with: multiwidgets lessons, or for a class: multiwidgets teach",
        allow_abbrev=False,
    )
    parser.add_argument("--version", action="version", version=f"%(prog)s {mw.__version__}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)

    def command(name: str, run: Callable[..., None], does: str, more: str = "") -> _Parser:
        description = f"{does[0].upper()}{does[1:]}. {more}"
        added = commands.add_parser(name, help=does, description=description, allow_abbrev=False)
        added.set_defaults(run=run)
        return added

    lessons = command(
        "lessons",
        course.lessons,
        "copy the lessons and the manual to a folder, and open JupyterLab there",
        "No file is ever replaced. Options after -- go to JupyterLab, as in: "
        "multiwidgets lessons -- --no-browser --port=8890",
    )
    add = lessons.add_argument
    add(
        "folder",
        metavar="FOLDER",
        type=_path,
        nargs="?",
        default="lessons",
        help="default: ./lessons",
    )
    add("--copy-only", action="store_true", help="do not open JupyterLab")

    add = command(
        "teach", course.teach, "open your classes and lessons in the browser"
    ).add_argument
    where = "of the lessons; default: ./lessons, or this one if it holds them"
    add("folder", metavar="FOLDER", type=_path, nargs="?", help=where)
    add("--no-browser", action="store_true", help="only print the address")
    add("--port", metavar="N", type=int, help="of your own screen; default: a free one from 8780")

    add = command(
        "binder-repo",
        course.binder_repo,
        "write your lessons as a repository for Binder",
        "It never holds a class.",
    ).add_argument
    add("folder", metavar="FOLDER", type=_path, help="the folder with your lessons")
    add("repository", metavar="REPOSITORY", type=_path, help="the folder to write, or to update")
    add("--notes", action="store_true", help="include the teacher's notes, with their answers")
    add("--comments", action="store_true", help="keep your comments in code, as --notes does")

    add = command("binder-links", course.binder_links, "print your links on Binder").add_argument
    add("repository", metavar="OWNER/REPO", help="your public repository on GitHub")
    where = "its copy on this computer; default: this folder, or else the supplied course"
    add("folder", metavar="FOLDER", type=_path, nargs="?", help=where)
    add("--ref", default="HEAD", help="a branch, tag or commit; default: HEAD")

    kit = command("print-kit", paper.print_kit, "write a PDF of a game to cut out")
    add = kit.add_mutually_exclusive_group().add_argument
    add("--game", type=str.lower, choices=KITS, help=f"default: {paper.USUAL_KIT}")
    add("--saved", metavar="GAME.json", type=_path, help="print a saved game's board and cards")

    sheet = command("worksheet", paper.worksheet, "write a PDF of exercises, with their answers")
    add = sheet.add_mutually_exclusive_group().add_argument
    add("--tables", metavar="N", type=int, nargs="+", help="such as 6 7 8; default: 2 to 10")
    add("--answers", type=_path, help="ask the facts missed in this answer file or folder")
    sheet.add_argument("--seed", type=int, help="the same seed gives the same sheet")
    each = "with --answers, a named sheet for each child, of weak facts among known ones"
    sheet.add_argument(
        "--each",
        dest="run",
        action="store_const",
        const=paper.named_worksheets,
        default=paper.worksheet,
        help=each,
    )

    cards = command("report-cards", paper.report_cards, "write a PDF with a page for each child")
    cards.add_argument("--answers", type=_path, required=True, help="an answer file or folder")

    report = command("report", paper.report, "show what a class knows, from its answer files")
    add = report.add_argument
    add("answers", metavar="ANSWERS", type=_path, help="an answer file, or a folder of them")
    add("--heatmap", metavar="FILE.png", type=_ending(*_PICTURES), help="or .pdf or .svg")
    add("--gradebook", metavar="FILE.xlsx", type=_ending(".xlsx", ".csv"), help="or .csv")

    for add in (kit.add_argument, sheet.add_argument, cards.add_argument):
        add("file", metavar="FILE.pdf", type=_ending(".pdf"), help="the file to write")
        add("--paper", type=str.title, choices=["A4", "Letter"], default="A4", help="default: A4")
    for add in (sheet.add_argument, cards.add_argument):
        add("--language", type=str.lower, choices=LANGUAGES, default="en", help="default: en")
    for add in (sheet.add_argument, cards.add_argument, report.add_argument):
        add("--player", metavar="NAME", help="use one child's answers, not the whole class's")
        add("--encoding", help="of answer files that are not Unicode, such as cp1251")

    add = command(
        "lesson", course.lesson, "run a notebook, and write it as one page of steps"
    ).add_argument
    add("notebook", metavar="NOTEBOOK.ipynb", type=_path, help="the notebook to run")
    add("file", metavar="FILE.html", type=_ending(".html", ".htm"), help="the file to write")
    add("--language", choices=LANGUAGES, default="en", help="of the buttons; default: en")
    add("--runtime", metavar="ADDRESS", help="of a Pyodide folder; default: the public one")

    add = command(
        "site", course.site, "write the games, practice and lessons as a web site"
    ).add_argument
    add("folder", metavar="FOLDER", type=_path, help="the folder to write")
    add("--runtime", metavar="PYODIDE_FOLDER", type=_path, help="copy it in, to need no internet")
    notebooks = "add the lessons as notebooks that run in the browser; needs the extra `lite`"
    add("--notebooks", action="store_true", help=notebooks)
    return parser
