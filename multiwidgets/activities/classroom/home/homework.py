"""One homework: its page, the address at which families find it, and each child's link."""

import json
import time
from collections.abc import Iterable
from dataclasses import dataclass, field
from urllib.parse import quote, urljoin, urlsplit

from multiwidgets.activities.classroom.sendings.parcel import Parcel
from multiwidgets.activities.classroom.storage.runs import homework_note
from multiwidgets.common.checks import short_repr
from multiwidgets.learning.answer_csv import BOM, csv_cell
from multiwidgets.learning.homework import FIELD, Town, packed
from multiwidgets.learning.register import RunNote
from multiwidgets.screens.screen import Screen
from multiwidgets.screens.specs import screen_from, to_json
from multiwidgets.screens.viewer import Occupant

LONGEST_ADDRESS = 200  # letters, which leaves a QR code that a phone can read


@dataclass
class Homework:
    """What the teacher has in hand. `pupils` are ids, and `address` is the page's own, or empty."""

    screen: Screen
    key: str
    pupils: list[str]
    run: str
    sent: float = field(default_factory=time.time)
    address: str = ""

    @property
    def page_name(self) -> str:
        """Each homework has its own, so that last week's slips still open last week's page."""
        return f"homework-{self.run[1:7]}.html"

    @property
    def note(self) -> RunNote:
        return homework_note(self.screen, self.run, self.sent, self.pupils, self.key)

    def link_for(self, town: Town) -> str | None:
        return f"{self.address}#{FIELD}={packed(town)}" if self.address else None

    def links_csv(self, towns: Iterable[Town], headings: list[str]) -> bytes:
        rows = [headings, *([town.name, self.link_for(town) or ""] for town in towns)]
        lines = (",".join(csv_cell(cell, "player") for cell in row) + "\r\n" for row in rows)
        return (BOM + "".join(lines)).encode()


def for_one_child(parcel: Parcel) -> Screen:
    """Return the activity with one nameless seat. In a game, a bot takes the other."""
    screen = screen_from(parcel.spec)
    screen.seat([Occupant("?", True)])
    screen = screen_from(screen.spec())
    screen.rename([""])
    # It is made as the page will make it, so that its questions have the same ids. The teacher's
    # own code cannot go home, and she is told so now.
    return screen_from(json.loads(to_json(screen.spec())))


def page_address(typed: str, page_name: str) -> str:
    """Return the page's address, given its own or that of its folder. Nothing is fetched.

    >>> page_address(" school.example/class 4b ", "homework.html")
    'https://school.example/class%204b/homework.html'
    """
    if not (text := typed.strip().partition("#")[0]):
        return ""
    try:
        parts = urlsplit(text if "://" in text else f"https://{text}")
        host, _ = (parts.hostname or "").encode("idna").decode(), parts.port
    except ValueError:
        parts, host = urlsplit(""), ""
    is_host = "." in host and all(letter.isalnum() or letter in ".-" for letter in host)
    if parts.scheme not in ("http", "https") or not is_host or parts.username:
        raise ValueError(
            f"{short_repr(text)} is not a web address: type one like school.example/homework, "
            "or leave the box empty."
        )
    if parts.query:
        raise ValueError(
            "An address with a ? is a link for sharing a file, which will not open as a page: "
            "use a website, or leave the box empty and send the page itself."
        )
    path = quote(parts.path, safe="/%~+,=@:")
    if not path.lower().endswith((".html", ".htm")):
        path = f"{path.rstrip('/')}/{page_name}"
    address = f"{parts.scheme}://{parts.netloc}{path}"
    if len(address) > LONGEST_ADDRESS:
        raise ValueError(f"That is too long for a slip: the limit is {LONGEST_ADDRESS} letters.")
    return address


def folder_of(address: str) -> str:
    return urljoin(address, ".") if address else ""
