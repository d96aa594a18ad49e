"""The commands that open the course, or publish it. Each imports only what it needs."""

import argparse
import sys
from functools import partial
from pathlib import Path

import multiwidgets as mw
from multiwidgets.common.checks import listed
from multiwidgets.hosts.notebook.lessons import copy_lessons, lessons_without_code, open_lessons


def lessons(options: argparse.Namespace) -> None:
    copied, kept = copy_lessons(options.folder)
    print(f"The lessons are in {options.folder.resolve()} (new files: {len(copied)}).")
    if kept:
        print(f"Kept your own {listed(kept)}. For a fresh copy, rename yours and run this again.")
    if not options.copy_only:
        sys.stdout.flush()
        open_lessons(options.folder, options.lab_options)


def teach(options: argparse.Namespace) -> None:
    from .teach import serve_classes

    serve_classes(options.folder, options.port, opens_browser=not options.no_browser)


def binder_links(options: argparse.Namespace) -> None:
    from .binder_links import links_of

    links = links_of(options.repository, options.ref, options.folder)
    width = max(len(title) for title, _ in links)
    for title, link in links:
        print(f"{title:<{width}}  {link}")


def binder_repo(options: argparse.Namespace) -> None:
    from .binder_repository import write_repository

    written, withheld, uncommented = write_repository(
        options.folder, options.repository, options.notes, options.comments
    )
    print(f"Wrote {options.repository}. Anyone will be able to read these:")
    print(*(f"  {name}" for name in sorted(written)), sep="\n")
    if withheld:
        print(f"Left out {listed(withheld)}, which may hold names or answers.")
    if uncommented:
        print(f"Took the comments out of the code in {listed(uncommented)}. --comments keeps them.")
    print("Put it on GitHub, and then run in it: multiwidgets binder-links OWNER/REPO")


def _lesson_from(notebook: Path, language: str = "en") -> "mw.Lesson":
    import matplotlib

    matplotlib.use("agg")  # no window, and no need for a screen
    return mw.Lesson.from_notebook(notebook, language=language)


def lesson(options: argparse.Namespace) -> None:
    lesson = _lesson_from(options.notebook, options.language)
    lesson.export_html(options.file, runtime=options.runtime)
    print(f"Wrote {options.file}, with {len(lesson.steps)} steps.")


def site(options: argparse.Namespace) -> None:
    from multiwidgets.hosts.notebook.traits import screen_of
    from multiwidgets.hosts.page.site import check_runtime, write_site

    from .notebooks import check_extra, notebooks_annex

    # Running the lessons takes a while, so what can be refused is refused first.
    if options.runtime:
        check_runtime(options.runtime)
    if options.notebooks:
        check_extra()
    pages: dict[str, object] = {"index.html": mw.Launcher(), "practice.html": mw.Practice()}
    pages |= {f"{file.stem}.html": _lesson_from(file) for file in lessons_without_code()}
    screens = {name: screen_of(one) for name, one in pages.items()}
    notebooks = partial(notebooks_annex, options.runtime) if options.notebooks else None
    write_site(screens, options.folder, options.runtime, notebooks)
    print(f"Wrote {options.folder}. Put the whole folder on any web server.")
