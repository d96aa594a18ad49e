"""Serves one screen to the teacher's own browser, with no notebook."""

import asyncio
import secrets
import traceback
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from queue import Empty, SimpleQueue
from typing import NoReturn

from tornado import httpserver

from multiwidgets.screens.controller import Ack, Controller, refusal
from multiwidgets.screens.screen import Screen
from multiwidgets.screens.text import catalogue

from .queue import Queue
from .server import listening
from .teacher_page import LOOPBACK, Access, TeacherSocket, application
from .tickets import Tickets

_USUAL_PORTS = range(8780, 8800)
_LOOKS_EVERY = 0.5  # seconds, since Windows delivers Ctrl+C only between two waits


class TeacherHost:
    """The screen is worked by the thread that calls `serve`, as it would be by a kernel.

    The sockets have a queue of their own, so neither they nor a room wait for the teacher's work.
    """

    def __init__(self, screen: Screen, tickets: Tickets, port: int | None) -> None:
        self._screen, self._controller = screen, Controller(screen)
        self._jobs = SimpleQueue[Callable[[], None]]()
        self._sockets: set[TeacherSocket] = set()
        self._is_due = False
        ports = listening(LOOPBACK, port, insist=port is not None, usual=_USUAL_PORTS)
        self.port: int = ports[0].getsockname()[1]
        app = application(Access(tickets, secrets.token_hex(32), self._receive))
        self._http = httpserver.HTTPServer(app, max_body_size=100, idle_connection_timeout=30)
        self._queue = Queue()
        self._queue.call(self._http.add_sockets, ports)
        self._loop = self._queue.call(asyncio.get_running_loop)
        screen.watchers.add(self._redraw_soon)

    def serve(self) -> NoReturn:
        """Work until an interrupt."""
        try:
            while True:
                with suppress(Empty):
                    self._jobs.get(timeout=_LOOKS_EVERY)()
        finally:
            self._queue.call(self._hang_up)
            self._queue.close()

    def _hang_up(self) -> None:
        self._http.stop()
        for socket in self._sockets:
            socket.close()

    def _receive(self, socket: TeacherSocket, message: object) -> Future[None]:
        done = Future[None]()

        def job() -> None:
            self._sockets.add(socket)
            self._redraw(socket, self._controller.receive(message))
            done.set_result(None)

        self._jobs.put(job)
        return done

    def _redraw_soon(self) -> None:
        if not self._is_due:
            self._is_due = True
            self._jobs.put(self._redraw)

    def _redraw(self, sender: TeacherSocket | None = None, ack: Ack | None = None) -> None:
        """Tell every open page what has changed. The `sender` of a message always gets a reply."""
        self._is_due = False
        self._sockets = {socket for socket in self._sockets if not socket.is_closed}
        traits = self._shown(ack) if self._sockets else {}
        for socket in self._sockets:
            if news := socket.changes.since_last(traits, *(["_ack"] if socket is sender else [])):
                self._loop.call_soon_threadsafe(socket.send, news)

    def _shown(self, ack: Ack | None) -> dict[str, object]:
        screen = self._screen
        try:
            text, own = screen.text(), catalogue(screen.language, ["teach"])
            # The usual advice for a silent Python is about notebooks.
            busy = {key: own["teach.busy"] for key in text if key.rpartition("/")[2] == "silent"}
            return self._controller.traits() | {"_text": text | own | busy}
        except Exception as error:  # The class must go on, even if her view cannot be drawn.
            traceback.print_exc()
            return {"_ack": refusal(screen, ack or Ack(id=None), repr(error))}
