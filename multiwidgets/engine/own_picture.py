"""What a game's `picture` returns, checked and made into an image.

In an image a browser runs no script, loads nothing and lets no style out.
"""

import html
import io
import math
import re
import sys
from base64 import b64encode
from typing import Any
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from multiwidgets.common.checks import short_repr

MOST_LETTERS = 1_000_000
NAMESPACES = {"xmlns": "http://www.w3.org/2000/svg", "xmlns:xlink": "http://www.w3.org/1999/xlink"}
_NUMBER = r"[-+]?(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?"
_PIXELS = {"": 1, "px": 1, "pt": 4 / 3, "mm": 96 / 25.4, "cm": 96 / 2.54, "in": 96, "em": 16}


def checked_picture(drawn: object) -> Element:
    """Return SVG text or a matplotlib figure as an <svg> element that fills its image."""
    svg = _svg_of_figure(drawn) if hasattr(drawn, "figure") else drawn
    if not isinstance(svg, str):
        raise TypeError(
            f"picture must return SVG text or a matplotlib figure, not {short_repr(drawn)}."
        )
    if len(svg) > MOST_LETTERS:
        raise ValueError(
            f"picture returned {len(svg):,} letters of SVG, and the limit is {MOST_LETTERS:,}."
        )
    root = _parsed(svg)
    box = box_of(root)
    # The image then takes the shape of its box, as the outlines do.
    root.attrib |= {"viewBox": " ".join(map(str, box)), "width": "100%", "height": "100%"}
    for name in "preserveAspectRatio", "transform":
        root.attrib.pop(name, None)
    root.attrib.setdefault("font-family", "system-ui, sans-serif")
    return root


def picture_html(svg: str, caption: str, description: str) -> str:
    """Return HTML that shows SVG as an image, under a line of text."""
    source = f"data:image/svg+xml;base64,{b64encode(svg.encode()).decode('ascii')}"
    # The paper is white, since a picture's lines are black unless it says otherwise.
    style = "width: 26em; max-width: 100%; max-height: 20em; padding: 0.5em; background: white"
    image = f'<img src="{source}" alt="{html.escape(description)}" style="{style}">'
    return f"<p>{html.escape(caption)}</p>{image}"


def _svg_of_figure(drawn: Any) -> str:
    """Write a figure, or the figure of some axes. An artist with the gid "move:4" is a move."""
    figure, file = drawn.figure, io.StringIO()
    if pyplot := sys.modules.get("matplotlib.pyplot"):  # or the notebook would show it again
        pyplot.close(figure)
    figure.savefig(file, format="svg", bbox_inches="tight", metadata={"Date": None})
    return file.getvalue().replace('<g id="move:', '<g data-move="')


def _parsed(svg: str) -> Element:
    if "<!ENTITY" in svg:
        raise ValueError("picture returned SVG that declares an entity: write its value in place.")
    svg = svg.strip()
    if not (opening := re.search(r"<svg\b[^>]*", svg)):
        raise ValueError(f'picture must return <svg viewBox="...">, not {short_repr(svg)}.')
    # SVG in a web page needs no namespaces, so they are often left out.
    missing = [
        f' {name}="{address}"'
        for name, address in NAMESPACES.items()
        if not re.search(rf"\s{name}\s*=", opening[0])
    ]
    place = opening.start() + len("<svg")
    try:
        root = ElementTree.fromstring(svg[:place] + "".join(missing) + svg[place:])
    except (ElementTree.ParseError, UnicodeError) as error:
        why = str(error).replace(": line", " in line").partition(", column")[0]
        raise ValueError(
            f"picture returned SVG that cannot be read: {why}. Close every tag, put every "
            "attribute in quotes, and pass names and other text through html.escape."
        ) from None
    if root.tag != f"{{{NAMESPACES['xmlns']}}}svg":
        raise ValueError("picture must return one <svg> element, with nothing round it.")
    return root


def svg_text(root: Element) -> str:
    """Write SVG's own elements with no prefix, which ElementTree would give each of them."""
    for element in root.iter():
        element.tag = element.tag.removeprefix(f"{{{NAMESPACES['xmlns']}}}")
    root.set("xmlns", NAMESPACES["xmlns"])
    return ElementTree.tostring(root, encoding="unicode")


def box_of(root: Element) -> tuple[float, float, float, float]:
    box = [float(number) for number in re.findall(_NUMBER, root.get("viewBox", ""))]
    box = box or [0, 0, length_of(root.get("width")), length_of(root.get("height"))]
    if len(box) != 4 or min(box[2:]) <= 0 or not all(map(math.isfinite, box)):
        raise ValueError('picture must give its <svg> a size, as in viewBox="0 0 300 200".')
    return box[0], box[1], box[2], box[3]


def length_of(text: str | None, otherwise: float = 0) -> float:
    found = re.fullmatch(rf"\s*({_NUMBER})([a-z]*)\s*", text or "")
    return float(found[1]) * _PIXELS[found[2]] if found and found[2] in _PIXELS else otherwise
