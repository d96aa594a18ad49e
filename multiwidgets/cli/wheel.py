"""This installed package as a wheel, so that Binder gets the same version from the same place."""

import io
import zipfile
from base64 import urlsafe_b64encode
from hashlib import sha256
from importlib.metadata import distribution
from pathlib import Path

from multiwidgets._version import __version__
from multiwidgets.hosts.notebook.lessons import course_notebooks

WHEEL = f"multiwidgets-{__version__}-py3-none-any.whl"

_PACKAGE = Path(__file__).parents[1]
_EXTENSION = "etc/jupyter/jupyter_server_config.d/multiwidgets.json"
_FORMAT = "Wheel-Version: 1.0\nGenerator: multiwidgets\nRoot-Is-Purelib: true\nTag: py3-none-any\n"


def own_wheel() -> bytes:
    """It lacks the notes to the lessons, since they hold the answers."""
    stem, installed = f"multiwidgets-{__version__}", distribution("multiwidgets")
    files = {f"multiwidgets/{name}": file.read_bytes() for name, file in package_files().items()}
    files[f"{stem}.data/data/{_EXTENSION}"] = files["multiwidgets/hosts/live/multiwidgets.json"]
    files[f"{stem}.dist-info/WHEEL"] = _FORMAT.encode()
    for name in ("METADATA", "entry_points.txt"):
        files[f"{stem}.dist-info/{name}"] = (installed.read_text(name) or "").encode()
    record = f"{stem}.dist-info/RECORD"
    lines = [f"{name},sha256={_digest(one)},{len(one)}\n" for name, one in files.items()]
    files[record] = "".join([*lines, f"{record},,\n"]).encode()
    return zipped(files)


def zipped(files: dict[str, bytes]) -> bytes:
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, content in files.items():
            entry = zipfile.ZipInfo(name)  # with no date, so that git sees no change
            entry.external_attr = 0o100644 << 16
            archive.writestr(entry, content, zipfile.ZIP_DEFLATED)
    return packed.getvalue()


def package_files() -> dict[str, Path]:
    """In a checkout, the lessons and the manual are beside the package and not inside it."""
    root = course_notebooks()[0].parents[1]
    code = {file.relative_to(_PACKAGE): file for file in _PACKAGE.rglob("*")}
    left_out = {"frontend", "examples", "__pycache__"}
    files = {name: file for name, file in code.items() if left_out.isdisjoint(name.parts)}
    for pattern in (
        "examples/*.ipynb",
        "examples/*.py",
        "docs/**/*",
        "README.md",
        "CHANGELOG.md",
        "LICENSE",
    ):
        files |= {file.relative_to(root): file for file in root.glob(pattern)}
    return {name.as_posix(): file for name, file in sorted(files.items()) if file.is_file()}


def _digest(content: bytes) -> str:
    return urlsafe_b64encode(sha256(content).digest()).decode().rstrip("=")
