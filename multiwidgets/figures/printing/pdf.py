"""Writing pages to a PDF."""

import io
from collections.abc import Iterable
from typing import Any

import matplotlib
from matplotlib.backends.backend_pdf import PdfPages
from matplotlib.figure import Figure
from matplotlib.transforms import Affine2D

from multiwidgets.common.checks import one_of
from multiwidgets.common.files import FilePath, checked_ending, checked_target, write_atomically
from multiwidgets.figures.scene import Scene
from multiwidgets.figures.vector import SceneArtist

PAPERS = {"A4": (210.0, 297.0), "Letter": (215.9, 279.4)}
_INCH = 25.4
# A user's own settings must not crop a page or turn its letters into pictures.
_SETTINGS: Any = {"savefig.bbox": None, "pdf.fonttype": 42, "pdf.use14corefonts": False}


def write_pdf(path: FilePath, pages: Iterable[Scene], paper: str, title: str) -> None:
    checked_target(checked_ending(path, ".pdf"))  # before the drawing, which is slow
    write_atomically(path, pdf_of(pages, paper, title))


def pdf_of(pages: Iterable[Scene], paper: str, title: str) -> bytes:
    """The pages, each centred on the paper at its true size."""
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
    return file.getvalue()
