"""What the teacher's own browser asks for. Her page holds every name, and can run notebooks."""

import asyncio
import json
import secrets
from collections.abc import Callable
from concurrent.futures import Future
from typing import Any, NamedTuple

from tornado import routing, web

from multiwidgets.screens.patches import ChangedTraits

from .pages import Page, PupilSocket
from .tickets import Tickets

LOOPBACK = "127.0.0.1"
_MESSAGE_BYTES = 30_000_000
_SIGN_OF_LIFE = 3  # seconds


class Access(NamedTuple):
    """A ticket buys the `key`. A message that comes with the key is given to `receive`."""

    tickets: Tickets
    key: str
    receive: Callable[["TeacherSocket", object], Future[None]]


class TeacherPage(Page):
    def entry(self) -> tuple[str, str]:
        return "teacher", "teach"


class KeyForTicket(web.RequestHandler):
    def initialize(self, access: Access) -> None:
        self._access = access

    def post(self) -> None:
        is_ours = self.request.headers.get("Origin") == f"http://{self.request.host}"
        if not (is_ours and self._access.tickets.redeem(self.request.body)):
            raise web.HTTPError(403)
        self.set_header("Content-Type", "text/plain")
        self.write(self._access.key)


class TeacherSocket(PupilSocket):
    """Its first message must have the key. Tornado itself refuses a page of another origin."""

    @property
    def max_message_size(self) -> int:
        return _MESSAGE_BYTES

    def initialize(self, access: Access) -> None:
        self._access, self._is_let_in = access, False
        self.changes, self.is_closed = ChangedTraits(), False

    async def on_message(self, message: str | bytes) -> None:
        try:
            asked = json.loads(message)
        except (ValueError, RecursionError):
            return self.close()
        if not self._is_let_in:
            key = str(asked.get("key")) if isinstance(asked, dict) else ""
            if not secrets.compare_digest(key.encode(errors="replace"), self._access.key.encode()):
                return self.close()
            self.set_nodelay(True)
            self._is_let_in, asked = True, {"type": "hello"}
        work = asyncio.wrap_future(self._access.receive(self, asked))
        # A page takes a long silence for a break in the line.
        while (await asyncio.wait([work], timeout=_SIGN_OF_LIFE))[1]:
            self.send("{}")

    def on_close(self) -> None:
        self.is_closed = True


def application(access: Access) -> web.Application:
    """It answers to no other name, since a web site can point its own at this computer."""
    routes: list[Any] = [
        ("/", TeacherPage),
        (r"/([a-z]{1,20})\.(js|css)", TeacherPage),
        ("/key", KeyForTicket, {"access": access}),
        ("/socket", TeacherSocket, {"access": access}),
    ]
    own_names = routing.HostMatches(r"(127\.0\.0\.1|localhost)")
    return web.Application([(own_names, routes)], log_function=lambda _: None)
