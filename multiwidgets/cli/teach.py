"""`multiwidgets teach`: the teacher's screen in her browser, with no notebook."""

import os
import signal
import time
import webbrowser
from contextlib import chdir, closing, suppress
from pathlib import Path
from typing import NoReturn

from multiwidgets.activities.classroom.screen import ClassroomScreen
from multiwidgets.activities.classroom.storage.classes import Classes, is_open_elsewhere
from multiwidgets.activities.course.notebook.finding import OWN
from multiwidgets.common.checks import int_between
from multiwidgets.hosts.live.teacher_host import TeacherHost
from multiwidgets.hosts.live.teacher_page import LOOPBACK
from multiwidgets.hosts.live.threads import start_thread
from multiwidgets.hosts.live.tickets import Tickets
from multiwidgets.hosts.notebook.lessons import START, TEACHERS, copy_lessons

from .running import RunningNote
from .shortcut import DesktopShortcut

_ENDINGS = [one for one in signal.Signals if one.name in ("SIGHUP", "SIGTERM", "SIGBREAK")]


class _WindowClosed(BaseException):
    """Like Ctrl+C, it also ends a lesson's notebook that would never finish."""


def serve_classes(folder: Path | None, port: int | None, opens_browser: bool) -> None:
    """Serve the classes of a course until the command is stopped."""
    port = None if port is None else int_between(port, "--port", 0, 65535)
    course = (folder or _usual_folder()).resolve()
    copy_lessons(course)
    (course / OWN).mkdir(exist_ok=True)
    notes = _notes_folder(course)
    tickets = Tickets(notes)
    with closing(RunningNote(notes)) as running:
        if other_port := running.other_port():
            print(f"It is already running for {course}, in another window.")
            return _invite(other_port, tickets, opens_browser, is_leaving=True)
        tickets.cancel_all()
        os.environ["MPLBACKEND"] = "agg"  # A lesson's figures open no windows.
        with chdir(course / TEACHERS):  # where the teacher's page runs
            screen = _screen_on_a_free_class()
            try:
                screen.shortcut = DesktopShortcut(course, notes)
                screen.start_the_day()
                host = TeacherHost(screen, tickets, port)
                _end_with_the_window()
                running.post(host.port)
                print(f"Your classes and lessons are in {course}.")
                print("Keep this window open while you teach. Closing it loses nothing.")
                _invite(host.port, tickets, opens_browser)
                host.serve()
            except _WindowClosed:
                # A window may be closed by mistake, so the room is left to open again by itself.
                screen.room.change(lambda: screen.room.listener.note_time(time.time()))
            except KeyboardInterrupt:
                screen.room.close()


def _screen_on_a_free_class() -> ClassroomScreen:
    """Open the class that was last on show, or another while a notebook has that one."""
    try:
        return ClassroomScreen()
    except OSError as error:
        if not is_open_elsewhere(error):
            raise
        classes = Classes(Path())
        for folder in classes.folders():
            with suppress(OSError, ValueError):
                screen = ClassroomScreen(folder=folder)
                screen.classes = classes
                screen.room.news.report("openElsewhere")
                return screen
        raise


def _usual_folder() -> Path:
    return Path() if Path(START).is_file() and Path(TEACHERS).is_dir() else Path("lessons")


def _notes_folder(course: Path) -> Path:
    folder = course / TEACHERS / ".teach"
    folder.mkdir(mode=0o700, exist_ok=True)
    (folder / ".gitignore").write_bytes(b"*\n")
    return folder


def _invite(port: int, tickets: Tickets, opens_browser: bool, is_leaving: bool = False) -> None:
    printed, opened = (f"http://{LOOPBACK}:{port}/#{tickets.issue()}" for _ in range(2))
    print(f"Your screen, for this computer only: {printed}", flush=True)
    if opens_browser:
        # Some browsers do not return until they are closed.
        thread = start_thread("browser", lambda: webbrowser.open(opened))
        if is_leaving:
            thread.join()


def _end_with_the_window() -> None:
    """Hear when the terminal is closed or the computer shuts down, to save what is in hand."""

    def end(*_: object) -> NoReturn:
        for ending in _ENDINGS:  # A terminal may say so twice.
            signal.signal(ending, signal.SIG_IGN)
        raise _WindowClosed

    for ending in _ENDINGS:
        signal.signal(ending, end)
