"""A web server on a room's queue, which gives each device that connects a session."""

import asyncio
import errno
import json
import secrets
import time
from collections.abc import Callable, Mapping
from contextlib import ExitStack
from enum import IntEnum
from typing import Any, Protocol

from tornado import httpserver, ioloop, iostream, netutil, web

from multiwidgets.screens.controller import Ack, Pending
from multiwidgets.screens.patches import ChangedTraits

from . import limits
from .functions import FunctionRunner
from .pages import SHUT, Page, PupilSocket, routes
from .threads import short_turns

PROOF = "Multiwidgets-Room"  # the header by which the extension knows that it has reached a room
_USUAL_PORTS = range(8800, 8820)
_SIGN_OF_LIFE = 4  # seconds


class Rank(IntEnum):
    """When the server is full, the oldest connection of the lowest rank makes way."""

    STRANGER = 0
    ADMITTED = 1
    SEATED = 2


class Session(Protocol):
    """The room's side of one connection."""

    @property
    def budget(self) -> limits.Budget: ...
    @property
    def rank(self) -> Rank: ...
    def delay(self, message: object) -> float:
        """Return the seconds for which this message must wait, whatever the budget."""

    def start(self, message: object) -> Ack | Pending: ...
    def commit(self, ack: Ack) -> Ack:
        """Save what the last message did, and return its acknowledgement or say that it is lost."""

    def traits(self) -> Mapping[str, object]: ...
    def text(self) -> Mapping[str, str]: ...
    def close(self) -> None: ...


# It is given a device's address, its first message, and what to call when it must be redrawn.
SessionFor = Callable[[str, object, Callable[[], None]], Session]


class Server:
    """It is made and stopped on the queue."""

    def __init__(
        self,
        host: str,
        port: int | None,
        session_for: SessionFor,
        runner: FunctionRunner,
        *,
        insist: bool,
        is_relayed: bool,
    ) -> None:
        self._is_relayed = is_relayed
        ports = listening(host, port, insist)
        self.port: int = ports[0].getsockname()[1]
        self.session_for, self.runner, self.proof = session_for, runner, secrets.token_hex(16)
        # Every connection, the oldest first, with its WebSocket if it has become one.
        self.streams: dict[iostream.IOStream, Socket | None] = {}
        # An address holds the room's code, so none is logged.
        app = web.Application(routes("", Page, Socket, server=self), log_function=lambda _: None)
        self._http = _CountingServer(
            app, max_body_size=1, idle_connection_timeout=limits.SECONDS_TO_SPEAK
        )
        self._http.count = self._count
        self._http.add_sockets(ports)
        self._clock = ioloop.PeriodicCallback(self._drop_the_silent, 1000)
        self._clock.start()
        self._while_open = ExitStack()
        self._while_open.enter_context(short_turns())

    def _count(self, stream: iostream.IOStream) -> None:
        """Make room for a new connection. To refuse it would let idle ones lock the class out."""
        self.streams = {one: socket for one, socket in self.streams.items() if not one.closed()}
        if len(self.streams) >= (limits.RELAYED if self._is_relayed else limits.CONNECTIONS):
            self._drop(min(self.streams, key=self._rank_of))
        self.streams[stream] = None

    def _rank_of(self, stream: iostream.IOStream) -> Rank:
        socket = self.streams[stream]
        return socket.session.rank if socket and socket.session else Rank.STRANGER

    def _drop(self, stream: iostream.IOStream, code: int | None = None) -> None:
        if socket := self.streams.pop(stream):
            socket.drop(code)
        stream.close()

    def _drop_the_silent(self) -> None:
        for stream, socket in list(self.streams.items()):
            if socket and time.monotonic() - socket.spoke > limits.SECONDS_TO_SPEAK:
                self._drop(stream)

    def stop(self) -> None:
        self._clock.stop()
        self._http.stop()
        self._while_open.close()
        for stream in list(self.streams):
            self._drop(stream, SHUT)


class _CountingServer(httpserver.HTTPServer):
    count: Callable[[iostream.IOStream], None]

    def handle_stream(self, stream: iostream.IOStream, address: tuple[Any, ...]) -> None:
        self.count(stream)
        super().handle_stream(stream, address)


def listening(host: str, port: int | None, insist: bool, usual: range = _USUAL_PORTS) -> list[Any]:
    """Listen on `port`, or unless we `insist`, on the first usual one that is free."""
    for one in [*([] if port is None else [port]), *([] if insist else [*usual, 0])]:
        try:
            return netutil.bind_sockets(one, host, backlog=limits.CONNECTIONS)
        except OSError as error:
            refusal = error
    if refusal.errno == errno.EADDRINUSE:
        raise OSError(f"Another program is using port {port}: choose another port, or none.")
    raise OSError(
        f"This computer cannot listen on {host} ({refusal.strerror}): choose its own address."
    )


class Socket(PupilSocket):
    """Messages come in as they do from a notebook. Each reply has the traits that changed."""

    def initialize(self, server: Server) -> None:
        self._server, self.spoke = server, time.monotonic()
        self.session: Session | None = None  # until the device has spoken
        self._changes = ChangedTraits()
        self._text: Mapping[str, str] | None = None
        self._is_open = self._is_due = self._is_replying = False

    def prepare(self) -> None:
        self.set_header(PROOF, self._server.proof)

    def open(self, *args: str, **kwargs: str) -> None:
        self.set_nodelay(True)
        assert self.ws_connection and self.ws_connection.stream
        self._stream = self.ws_connection.stream
        self._server.streams[self._stream], self._is_open = self, True

    async def on_message(self, message: str | bytes) -> None:
        """Tornado reads this device's next message only when this has returned."""
        self.spoke = time.monotonic()
        try:
            asked = json.loads(message)
        except (ValueError, RecursionError):
            return self.drop()
        if not self._is_open:
            return
        address = self.request.remote_ip or ""
        self.session = self.session or self._server.session_for(address, asked, self._redraw_soon)
        session, budget = self.session, self.session.budget
        budget.messages.spend()
        await self._wait(max(budget.wait(), session.delay(asked)))
        if not self._is_open:
            return
        with budget.charged():
            reply = session.start(asked)
        if isinstance(reply, Pending):
            reply = await self._server.runner.finish(reply, budget)
        # The messages that came with this one get their turn, and all share one wait for the disk.
        self._is_replying = True
        await asyncio.sleep(0)
        self._is_replying = False
        reply = session.commit(reply)
        with budget.charged():
            self._redraw(reply)

    async def _wait(self, seconds: float) -> None:
        """Keep the line alive meanwhile, since a device takes a long silence for a break."""
        while seconds > 0 and self._is_open:
            await asyncio.sleep(min(seconds, _SIGN_OF_LIFE))
            seconds, self.spoke = seconds - _SIGN_OF_LIFE, time.monotonic()
            if seconds > 0:
                self.send("{}")

    def _redraw_soon(self) -> None:
        """Changes that come together are sent together."""
        if not self._is_due and self._text is not None:
            self._is_due = True
            asyncio.get_running_loop().call_soon(self._redraw_if_due)

    def _redraw_if_due(self) -> None:
        if self._is_due and not self._is_replying:
            self._redraw()

    def _redraw(self, ack: Ack | None = None) -> None:
        self._is_due = False
        if not (self._is_open and self.session):
            return
        always: dict[str, object] = {"_ack": ack} if ack else {}
        traits, text = self.session.traits(), self.session.text()
        if text != self._text:
            self._text = always["_text"] = text
        if news := self._changes.since_last({**traits, **always}, *always):
            self.send(news)

    def drop(self, code: int | None = None) -> None:
        """Close it at once, since a device that has gone to sleep will never say goodbye."""
        self.close(code)
        self._stream.close()
        self.on_close()

    def on_close(self) -> None:
        if self._is_open and self.session:
            self.session.close()
        self._is_open = False
