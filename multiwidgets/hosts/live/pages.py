"""What a device's browser fetches. It is the same for every room, and holds no names."""

import gzip
import html
from functools import cache
from importlib.resources import files
from typing import Any
from urllib.parse import quote

from tornado import web, websocket

from multiwidgets.hosts.bundles import bundle
from multiwidgets.screens.text import LANGUAGES, catalogue

from .limits import MESSAGE_BYTES

SHUT = 1001  # the code with which a socket closes when the teacher shuts the room
PROJECTOR = "projector"  # in the place of a code, for the page that goes on the wall

_PAGE = """<!doctype html>
<html lang="{language}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>multiwidgets</title>
<link rel="icon" href="data:image/svg+xml,{icon}">
<link rel="stylesheet" href="{bundle}.css">
<script type="module" src="{bundle}.js"></script>
</head>
<body>
<main data-mw-fill><h1>multiwidgets</h1></main>
<aside><img src="data:image/svg+xml,{icon}" alt=""><p role="status">{lost}</p></aside>
</body>
</html>
"""
_POLICY = (
    "default-src 'none'; script-src 'self' blob:; style-src 'self' 'unsafe-inline'; "
    "img-src data:; connect-src 'self'; frame-ancestors 'none'"
)


class Page(web.RequestHandler):
    """Any address that does not name a bundle gives the page: its last part is the room's code."""

    def set_default_headers(self) -> None:
        self.set_header("Content-Security-Policy", _POLICY)
        self.set_header("Referrer-Policy", "no-referrer")
        self.set_header("X-Content-Type-Options", "nosniff")
        self.set_header("Cache-Control", "no-cache")

    def entry(self) -> tuple[str, str]:
        """Return the page's bundle, and the section of the catalogue that has its own words."""
        return PROJECTOR if self.request.path.endswith(f"/{PROJECTOR}") else "pupil", "pupil"

    def get(self, name: str | None = None, ending: str | None = None) -> None:
        if name is None:
            icon = files("multiwidgets") / "art" / "star.svg"
            # Until the room answers, only the browser says which language is read here.
            wanted = self.request.headers.get("Accept-Language", "")[:2]
            language = wanted if wanted in LANGUAGES else "en"
            entry, section = self.entry()
            lost = html.escape(catalogue(language, [section])[f"{section}.lost"])
            self.write(
                _PAGE.format(
                    icon=quote(icon.read_bytes()), language=language, lost=lost, bundle=entry
                )
            )
            return
        try:
            text = bundle(f"{name}.{ending}")
        except OSError:
            raise web.HTTPError(404) from None
        self.set_header(
            "Content-Type", f"text/{'css' if ending == 'css' else 'javascript'}; charset=utf-8"
        )
        # Done here, since a Jupyter server compresses nothing.
        self.set_header("Vary", "Accept-Encoding")
        if "gzip" in self.request.headers.get("Accept-Encoding", ""):
            self.set_header("Content-Encoding", "gzip")
            self.write(_packed(text))
        else:
            self.write(text)


@cache
def _packed(text: str) -> bytes:
    return gzip.compress(text.encode(), mtime=0)


class PupilSocket(websocket.WebSocketHandler):
    """Tornado itself refuses a page of another origin."""

    @property
    def max_message_size(self) -> int:
        return MESSAGE_BYTES

    def send(self, text: str | bytes) -> None:
        if self.ws_connection and not self.ws_connection.is_closing():
            # A device that has just gone is no error.
            self.write_message(text).add_done_callback(
                lambda sent: sent.cancelled() or sent.exception()
            )


def routes(prefix: str, page: type[Page], socket: type[PupilSocket], **given: Any) -> list[Any]:
    return [
        (rf"{prefix}/(?:.*/)?socket", socket, given),
        (rf"{prefix}/(?:.*/)?([a-z]{{1,20}})\.(js|css)", page),
        (rf"{prefix}/.*", page),
    ]
