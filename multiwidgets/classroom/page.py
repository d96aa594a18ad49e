"""A widget as one web page that needs no kernel, and a launcher site with its own runtime."""

import gzip
import html
import io
import json
import zipfile
from base64 import b64encode
from hashlib import sha256
from pathlib import Path
from urllib.parse import quote, urlsplit

from .._version import __version__
from ..engine.checks import brief, listed
from ..engine.files import FilePath, checked_path, write_atomically
from ..screens.launcher import LauncherScreen
from ..screens.screen import Plain, Screen
from .page_host import refuse_own_strategies, traits

PYODIDE_VERSION = "314.0.8"
PUBLIC_RUNTIME = f"https://cdn.jsdelivr.net/pyodide/v{PYODIDE_VERSION}/full/"
RUNTIME_FILES = (
    "pyodide.mjs",
    "pyodide.asm.mjs",
    "pyodide.asm.wasm",
    "pyodide-lock.json",
    "python_stdlib.zip",
)
_FROM_DISK = "from-disk.js"
_WRITTEN = ".multiwidgets-site.json"

_PACKAGE = Path(__file__).parent.parent
_CODE = (
    "__init__.py",
    "_version.py",
    "games.py",
    "classroom/__init__.py",
    "classroom/page_host.py",
    *(f"{part}/**/*.py" for part in ("engine", "circus", "multimany", "analysis", "screens")),
    "screens/catalogue/*/*.json",
)

_PAGE = """<!doctype html>
<html lang="{language}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="generator" content="multiwidgets {version}">
<title>{title}</title>
<link rel="icon" href="data:image/svg+xml,{icon}">
<style>{style}</style>
</head>
<body>
<noscript>{noscript}</noscript>
<script type="application/json" id="handout">{handout}</script>
<script type="module">{script}</script>
</body>
</html>
"""


def export_page(screen: Screen, path: FilePath, runtime: str | None = None) -> None:
    """Write a page that shows `screen` as it is now, without the answers given so far."""
    write_atomically(path, _page(screen, screen.snapshot(), _address(runtime)))


def write_site(folder: FilePath, runtime_folder: FilePath | None = None) -> None:
    """Write a launcher as index.html, with a copy of the Pyodide in `runtime_folder`, if given.

    Only files that an earlier call wrote, and that are unchanged since, are replaced.
    """
    site, launcher = checked_path(folder), LauncherScreen()
    files = {} if runtime_folder is None else _runtime_copy(checked_path(runtime_folder))
    # With no seed, each visit shuffles for itself.
    snapshot = {**launcher.snapshot(), "seed": None}
    files["index.html"] = _page(launcher, snapshot, "pyodide/" if files else PUBLIC_RUNTIME)

    digests, earlier = {name: _digest(content) for name, content in files.items()}, _written(site)
    for name, digest in digests.items():
        file = site / name
        for parent in site, file.parent:
            if parent.exists() and not parent.is_dir():
                raise NotADirectoryError(f"{parent} is a file, not a folder: choose another name.")
        found = _digest(file.read_bytes()) if file.is_file() else ""
        if file.exists() and found not in (digest, earlier.get(name)):
            raise FileExistsError(
                f"{file} is not as this command wrote it, so nothing was changed. "
                "Move it away, or choose another folder."
            )
    for name, content in files.items():
        (site / name).parent.mkdir(parents=True, exist_ok=True)
        write_atomically(site / name, content)
    write_atomically(site / _WRITTEN, json.dumps(earlier | digests, indent=1).encode())


def _digest(content: bytes) -> str:
    return sha256(content).hexdigest()


def _written(site: Path) -> Plain:
    """The digest of each file that was written here before."""
    try:
        return dict(json.loads((site / _WRITTEN).read_bytes()))
    except (OSError, TypeError, ValueError):
        return {}


def _runtime_copy(source: Path) -> dict[str, bytes]:
    if missing := [name for name in RUNTIME_FILES if not (source / name).is_file()]:
        raise FileNotFoundError(
            f"{source} is not a Pyodide folder: it lacks {listed(missing)}. "
            f"`npm install pyodide@{PYODIDE_VERSION}` puts one in node_modules/pyodide."
        )
    files = {name: (source / name).read_bytes() for name in RUNTIME_FILES}
    # A page opened from disk may load a script beside it, but may not read any other file.
    packed = {name: _text_of(gzip.compress(data, 4, mtime=0)) for name, data in files.items()}
    files[_FROM_DISK] = f"window.pyodideFiles = {json.dumps(packed)};\n".encode()
    return {f"pyodide/{name}": content for name, content in files.items()}


def _address(runtime: object) -> str:
    if runtime is None:
        return PUBLIC_RUNTIME
    wanted = 'the address of a Pyodide folder, such as "pyodide/" or "https://example.org/pyodide/"'
    if not isinstance(runtime, str | Path):
        raise TypeError(f"runtime must be {wanted}, not {brief(runtime)}.")
    if isinstance(runtime, Path):
        runtime = runtime.as_uri() if runtime.is_absolute() else quote(runtime.as_posix())
    parts = urlsplit(runtime)
    names_a_file = parts.path.endswith((".js", ".mjs"))
    if parts.scheme not in ("", "http", "https", "file") or names_a_file or parts.query:
        raise ValueError(f"runtime must be {wanted}, not {brief(runtime)}.")
    return f"{runtime.removesuffix('/')}/" if runtime else "./"


def _page(screen: Screen, snapshot: Plain, runtime: str) -> bytes:
    refuse_own_strategies(screen)
    screen_type = type(screen)
    # Drawn from the same text as the page will read, so that it is the view that Python starts on.
    origin = json.dumps([screen_type.__module__, screen_type.__name__, snapshot])
    first = traits(screen_type.restored(json.loads(origin)[2]))
    handout = {
        "id": _digest(origin.encode())[:16],
        "origin": origin,
        "traits": first,
        "runtime": {"address": runtime, "files": RUNTIME_FILES, "fromDisk": _FROM_DISK},
        "widget": _static(f"{screen.kind}.js"),
        "worker": _static("worker.js"),
        "code": _text_of(_code()),
    }
    return _PAGE.format(
        language=screen.settings["language"],
        version=__version__,
        title=html.escape(first["_text"]["title"]),
        noscript=html.escape(first["_text"]["page.noScript"]),
        icon=quote((_PACKAGE / "art" / "star.svg").read_bytes()),
        style=_static("page.css") + _static(f"{screen.kind}.css"),
        # With no "<" in it, no name can end the script or open a comment.
        handout=json.dumps(handout).replace("<", "\\u003c"),
        script=_static("page.js"),
    ).encode("utf-8")


def _static(name: str) -> str:
    return (_PACKAGE / "widgets" / "static" / name).read_text(encoding="utf-8")


def _text_of(content: bytes) -> str:
    return b64encode(content).decode("ascii")


def _code() -> bytes:
    """The part of this package that runs in the page, as a zip with no dates in it."""
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as package:
        for file in sorted(file for pattern in _CODE for file in _PACKAGE.glob(pattern)):
            entry = zipfile.ZipInfo(f"multiwidgets/{file.relative_to(_PACKAGE).as_posix()}")
            package.writestr(entry, file.read_bytes(), zipfile.ZIP_DEFLATED)
    return archive.getvalue()
