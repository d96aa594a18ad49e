"""Pages, measured in millimetres, and writing them to a PDF."""

import io
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, TypeVar

import matplotlib
from matplotlib.backends.backend_pdf import PdfPages
from matplotlib.figure import Figure
from matplotlib.transforms import Affine2D

from ...engine.checks import one_of
from ...engine.files import FilePath, checked_path, write_atomically
from ..scene import Area, Scene
from ..vector import SceneArtist

T = TypeVar("T")

PAPERS = {"A4": (210.0, 297.0), "Letter": (215.9, 279.4)}
# What fits on both papers inside a printer's margins, so cards are the same size on either.
WIDTH, HEIGHT = 190, 258
BODY = Area(0, 17, WIDTH, HEIGHT - 17)

_INCH = 25.4
# A user's own settings must not crop a page or turn its letters into pictures.
_SETTINGS: Any = {"savefig.bbox": None, "pdf.fonttype": 42, "pdf.use14corefonts": False}


def page(title: str, note: str) -> Scene:
    """An upright page with a heading above its BODY."""
    scene = Scene(WIDTH, HEIGHT)
    scene.text(title, 0, 3.5, 6, align="left", fit=WIDTH)
    scene.text(note, 0, 10.5, 3.3, align="left", bold=False, fit=WIDTH)
    return scene


def sheets(
    title: str,
    note: str,
    cards: Sequence[T],
    size: tuple[float, float],
    draw: Callable[[Scene, Area, T], None],
) -> Iterator[Scene]:
    """Pages of cards that share their cut lines, so that one straight cut parts two rows."""
    width, height = size
    columns, rows = int(BODY.width // width), int(BODY.height // height)
    cells = Area((WIDTH - columns * width) / 2, BODY.y, columns * width, rows * height)
    places = cells.grid(columns, rows)
    for start in range(0, len(cards), len(places)):
        scene = page(title, note)
        batch = list(zip(cards[start:], places, strict=False))
        for card, place in batch:
            draw(scene, place, card)
        for _, place in batch:
            scene.cut_line(place)
        yield scene


def write_pdf(path: FilePath, pages: Iterable[Scene], paper: str, title: str) -> None:
    """Write the pages, each centred on the paper at its true size."""
    checked_path(path)
    named = paper.capitalize() if isinstance(paper, str) else paper
    short, long = PAPERS[one_of(named if named in tuple(PAPERS) else paper, "paper", PAPERS)]
    file = io.BytesIO()
    # With no date, the same arguments give the same bytes.
    metadata = {"Title": title, "Creator": "multiwidgets", "CreationDate": None}
    with matplotlib.rc_context(_SETTINGS), PdfPages(file, metadata=metadata) as pdf:
        for scene in pages:
            width, height = (long, short) if scene.width > scene.height else (short, long)
            figure = Figure((width / _INCH, height / _INCH))
            figure.set_layout_engine("none")
            inches = (
                Affine2D()
                .scale(1, -1)
                .translate((width - scene.width) / 2, (height + scene.height) / 2)
                .scale(1 / _INCH)
            )
            figure.add_artist(SceneArtist(scene, inches + figure.dpi_scale_trans))
            pdf.savefig(figure, transparent=True)
    write_atomically(path, file.getvalue())
