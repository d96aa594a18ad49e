"""Opening a room to the network, and shutting it."""

import os
import time
from contextlib import suppress
from dataclasses import dataclass, field
from urllib.parse import urlsplit

from multiwidgets.activities.classroom.pupils.roster import new_code
from multiwidgets.activities.classroom.view import Obstacle
from multiwidgets.common.checks import short_repr
from multiwidgets.hosts.live import relay
from multiwidgets.hosts.live.addresses import is_virtual, own_addresses
from multiwidgets.hosts.live.functions import FunctionRunner
from multiwidgets.hosts.live.server import Server, SessionFor

JUPYTER = "jupyter"  # the way in through the server's extension; any other way is an address
_REOPENS_WITHIN = 15 * 60  # seconds
_LOOKS_EVERY = 3  # seconds between two looks at the computer's addresses
_THIS_COMPUTER = ("localhost", "127.0.0.1", "::1")


def on_a_hub() -> bool:
    return "JUPYTERHUB_SERVICE_PREFIX" in os.environ


def on_binder() -> bool:
    return any(name.startswith("BINDER_") for name in os.environ)


def on_colab() -> bool:
    return "COLAB_RELEASE_TAG" in os.environ


def ways_in(host: str | None) -> list[str]:
    """Return the ways in that the teacher may choose. A cell's `host=` is the only one."""
    if host:
        return [host]
    if on_colab():
        return []
    return [*([] if on_a_hub() else own_addresses()), *([JUPYTER] if relay.has_relay() else [])]


@dataclass
class Address:
    """It is stored, so that a room is at the same address every time.

    `open_at` is when the room was last known to be open, or 0 if it has been shut.
    """

    way: str | None = None
    port: int | None = None
    name: str = field(default_factory=lambda: new_code(3))
    jupyter: str = ""
    open_at: float = 0


def _root_of(address: Address) -> str:
    """Return what pupils open, up to the room's code."""
    host = str(address.way)
    if host == JUPYTER:
        return f"{address.jupyter}/{relay.ROUTE}/{address.name}"
    if host in ("0.0.0.0", "::"):
        host = [*own_addresses(), "127.0.0.1"][0]
    return f"http://{f'[{host}]' if ':' in host else host}:{address.port}"


class Listener:
    def __init__(self, address: Address, session_for: SessionFor, runner: FunctionRunner) -> None:
        self.address, self._session_for, self._runner = address, session_for, runner
        self._was_open = time.time() - address.open_at < _REOPENS_WITHIN
        self._server: Server | None = None
        self._root = ""
        self._network_seen: float | None = None  # None unless it was opened on one network
        self._looked = self.opened = 0.0

    @property
    def is_open(self) -> bool:
        return self._server is not None

    def url(self, code: str) -> str | None:
        return f"{self._root}/{code}" if self._server else None

    def obstacle(self, host: str | None) -> Obstacle | None:
        """Say what keeps pupils out, unless it is the teacher."""
        if self._server:
            return None
        if on_colab() and not host:
            return "colab"
        return "network" if self._network_seen else None

    def open_for_cell(self, host: str | None, port: int | None) -> None:
        """With no `host`, open only a room whose kernel stopped minutes ago, on this network."""
        if host:
            self._open(host, port)
        elif self._was_open and self.address.way in ways_in(None):
            self._open(str(self.address.way), port)
        elif self._was_open and self.address.way != JUPYTER and not self._server:
            self._network_seen = self.address.open_at  # It waits for its network, as if still open.

    def open_for_teacher(
        self, way: str | None, ways: list[str], jupyter: str, port: int | None
    ) -> None:
        """Open one of the `ways`. The teacher's browser has the Jupyter server at `jupyter`."""
        parts = urlsplit(jupyter)
        if parts.scheme not in ("http", "https"):
            ways = [one for one in ways if one != JUPYTER]
        way = way or self._usual_way(ways, is_far=parts.hostname not in _THIS_COMPUTER)
        if way not in ways:
            raise ValueError(f"{short_repr(way)} is no longer a way into this computer.")
        # Only the scheme, host and path are kept, since a token is never in those.
        host = parts.netloc.rpartition("@")[2]
        self.address.jupyter = f"{parts.scheme}://{host}{parts.path.rstrip('/')}"
        self._open(way, port)

    def _usual_way(self, ways: list[str], is_far: bool) -> str:
        if JUPYTER in ways and (is_far or on_a_hub()):
            return JUPYTER
        if addresses := [one for one in ways if one != JUPYTER]:
            # A virtual adapter is there on every network, so it says nothing about this one.
            last = self.address.way
            return last if last in addresses and not is_virtual(last) else addresses[0]
        if on_colab():
            raise OSError("Colab has no live class, since pupils cannot reach its computers.")
        if on_a_hub():
            raise OSError(
                "Pupils come in through this Jupyter server's multiwidgets extension, which is not "
                "running. Install multiwidgets where the server itself runs, and restart it."
            )
        raise OSError("This computer is on no network: join the pupils' Wi-Fi, and try again.")

    def _open(self, way: str, port: int | None) -> None:
        address = self.address
        if self._server and way == address.way and port in (None, address.port):
            return
        self.shut()
        host, wanted = (
            "127.0.0.1" if way == JUPYTER else way,
            address.port if port is None else port,
        )
        server = Server(
            host,
            wanted,
            self._session_for,
            self._runner,
            insist=port is not None,
            is_relayed=way == JUPYTER,
        )
        self._server, address.way, address.port = server, way, server.port
        self._root, self.opened = _root_of(address), time.time()
        address.open_at = self.opened
        if way == JUPYTER:
            relay.post(address.name, relay.RoomAddress(server.port, server.proof))
        elif way in own_addresses():
            self._network_seen = self.opened

    def follow_network(self) -> bool:
        """Keep the room's address true, and say whether it has changed.

        The room never moves by itself, since the new network may be a café's. A café may even give
        out the school's address, so after a long gap or sleep the teacher must open it again.
        """
        now, before = time.time(), (self.is_open, self._root)
        if abs(now - self._looked) < _LOOKS_EVERY:
            return False
        self._looked, way = now, str(self.address.way)
        if seen := self._network_seen:
            if now - seen < _REOPENS_WITHIN and way in own_addresses():
                with suppress(OSError):  # An address that has just come back may not be ready.
                    self._open(way, self.address.port)
                seen = now
            else:
                self.shut()
            self._network_seen = seen
        elif self._server:
            self._root = _root_of(self.address)
        return (self.is_open, self._root) != before

    def note_time(self, now: float) -> None:
        """Store until when it was open, so that a new kernel knows whether to open it again."""
        self.address.open_at = now if self._server else self._network_seen or 0

    def shut(self) -> None:
        server, self._server, self._was_open = self._server, None, False
        self.address.open_at, self._network_seen = 0, None
        if server:
            if self.address.way == JUPYTER:
                relay.withdraw(self.address.name)
            server.stop()
