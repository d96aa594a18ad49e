"""Reading and writing Markdown cells: a heading, some text, and an uploaded picture."""

import re
from functools import lru_cache
from typing import NamedTuple

from markdown_it.common.utils import unescapeAll

from multiwidgets.activities.lesson.notebook.cells import with_plain_headings
from multiwidgets.activities.lesson.notebook.markup import structure_of, without_hidden

from ..draft import Role, Stored, Upload, Words, source_of, with_source

_UPLOAD = re.compile(r"(?:\A|\n\n)!\[((?:[^\[\]\\\n]|\\.)*)\]\(attachment:([^()\n]+)\)\Z")


class Piece(NamedTuple):
    """The lines of a text from `start` up to `end`. A heading has a `depth` and a `title`."""

    role: Role
    start: int = 0
    end: int = 0
    depth: int = 0
    title: str = ""


def lines_of(text: str) -> list[str]:
    return re.split(r"\r\n?|\n", text)


@lru_cache(1000)
def pieces_in(text: str) -> tuple[Piece, ...]:
    """Cut a text at its headings and ruled lines, but for those that a comment or HTML hides."""
    lines, pieces, done = lines_of(text), list[Piece](), 0
    tokens = structure_of(with_plain_headings(text))

    def add_words(end: int) -> None:
        if without_hidden("\n".join(lines[done:end]))[0].strip():
            pieces.append(Piece("words", done, end))

    for n, token in enumerate(tokens):
        if token.type not in ("heading_open", "hr") or token.level or not token.map:
            continue
        start, end = token.map
        if without_hidden("\n".join([*lines[:start], "\0"]))[0].endswith("\0"):
            add_words(start)
            if token.type == "hr":
                pieces.append(Piece("rule", start, end))
            else:
                pieces.append(
                    Piece("heading", start, end, int(token.tag[1]), tokens[n + 1].content)
                )
            done = end
    add_words(len(lines))
    return tuple(pieces)


def words_in(cell: Stored, has_title: bool) -> Words:
    """Read a cell, whose first heading may be its step's title."""
    lines, heading = lines_of(source_of(cell)), None
    if has_title:
        first = pieces_in(source_of(cell))[0]
        lines, heading = lines[: first.start] + lines[first.end :], first.title
    text, upload = "\n".join(lines).strip("\n"), None
    if (found := _UPLOAD.search(text)) and found[2] in cell.get("attachments", {}):
        upload = Upload(found[2], unescapeAll(found[1]), cell["attachments"][found[2]])
        text = text[: found.start()]
    return Words(text, upload, heading, cell, as_read=(text, upload))


def markdown_of(words: Words, deepest: int) -> str:
    """Return its text and picture. A heading that would start another step is made bold."""
    lines = lines_of(words.text)
    for piece in reversed(pieces_in(words.text)):
        if 0 < piece.depth <= deepest:
            lines[piece.start : piece.end] = ["", f"**{piece.title}**" if piece.title else "", ""]
    paragraphs = ["\n".join(lines).strip("\n") if words.text.strip() else ""]
    if upload := words.upload:
        description = re.sub(r"([\\\[\]<`$*_])", r"\\\1", " ".join(upload.description.split()))
        paragraphs.append(f"![{description}](attachment:{upload.name})")
    return "\n\n".join(filter(None, paragraphs))


def attachments_of(words: Words) -> Stored:
    """An upload that was taken away goes, unless the text shows it too."""
    old = words.as_read and words.as_read[1]
    is_gone = old and f"attachment:{old.name}" not in words.text
    kept = dict(words.cell.get("attachments", {}))
    if old and is_gone:
        del kept[old.name]
    return kept | ({words.upload.name: words.upload.content} if words.upload else {})


def text_cell(words: Words, source: str) -> Stored:
    cell = {key: one for key, one in words.cell.items() if key != "attachments"}
    attached = attachments_of(words)
    return with_source({"attachments": attached} | cell if attached else cell, source)
