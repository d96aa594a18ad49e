"""The course as notebooks that run in the browser: the JupyterLite of a site."""

import inspect
import json
import subprocess
import sys
import warnings
from hashlib import sha256
from importlib.metadata import PackageNotFoundError, distribution
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from multiwidgets.hosts.bundles import bundle
from multiwidgets.hosts.notebook.lessons import START
from multiwidgets.hosts.page import sitecustomize
from multiwidgets.hosts.page.export import PUBLIC_RUNTIME, RUNTIME_FILES
from multiwidgets.hosts.page.site import RUNTIME, Annex

from .notebook_contents import pupils_files
from .notebook_libraries import PRELOADED, carried_libraries, local_packages

_FOLDER, _ENTRANCE, _TITLE = "notebooks", "notebooks.html", "Python notebooks"
_EXTRA = ("jupyterlite-core", "jupyterlite-pyodide-kernel", "jupyter-server", "packaging", "tqdm")
_KERNEL = "@jupyterlite/pyodide-kernel-extension"
_OWN = "multiwidgets-lite"  # as frontend/hosts/lite/lite-lab.entry.ts names itself
# The kernel installs each of these at its start, unless its settings name them.
_READY = ["micropip", "piplite", "ipykernel", "comm", "pyodide-kernel", "jedi", "ipython"]
_LAB_SETTINGS = {
    "@jupyterlab/docmanager-extension:plugin": {
        "autosaveInterval": 3,  # seconds, since a lid is shut with no warning
        "defaultViewers": {"markdown": "Markdown Preview"},
    },
    "@jupyterlab/notebook-extension:tracker": {
        "autoStartDefaultKernel": True,  # There is only one to choose.
        # Each open notebook has a whole Python, and a Chromebook has little memory.
        "kernelShutdown": True,
    },
}
_ENTRANCE_PAGE = f"""<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{_TITLE}</title>
<link rel="icon" href="data:,">
<script>
if (location.protocol !== "file:") location.replace("{_FOLDER}/lab/index.html?path={START}");
</script>
<p style="font: 1.2rem system-ui">The notebooks need JavaScript, and open only from a web server.
The <a href="index.html">games and lessons</a> also work from a disk.</p>
"""


def notebooks_annex(runtime_folder: Path | None) -> Annex:
    """Build JupyterLite, with no network. It shares the site's Pyodide."""
    offered, packages = local_packages(runtime_folder) if runtime_folder else (None, {})
    if offered is not None and "matplotlib" not in offered:
        warnings.warn(
            f"{runtime_folder} has no matplotlib, so the notebooks will draw no figures. "
            "For those, give a full Pyodide distribution, or leave out --runtime.",
            stacklevel=1,
        )
    contents, kernel = pupils_files(), _extension(_KERNEL)
    carries, carried = carried_libraries(contents, kernel / "static" / "pypi")
    own = {"python.js": bundle("lite.js").encode(), "libraries.zip": carried}
    # With its digest in its address, no browser goes on using the one from before an upgrade.
    script, archive = (f"./{name}?{sha256(one).hexdigest()[:12]}" for name, one in own.items())
    options = {
        "packages": _READY,
        "runtimeURL": f"../{RUNTIME}" if runtime_folder else PUBLIC_RUNTIME,
        "runtimeFiles": RUNTIME_FILES,
        "carriedURL": archive,
        "carries": carries,
        "offered": offered,
        "preloaded": [one for one in PRELOADED if offered is None or one in offered],
        "sitecustomize": inspect.getsource(sitecustomize),
    }
    settings = {
        "appName": "Multimany and Multi Circus",
        "exposeAppInBrowser": True,
        "settingsOverrides": _LAB_SETTINGS,
        "litePluginSettings": {
            f"{_KERNEL}:kernel": {"pyodideUrl": script, "loadPyodideOptions": options}
        },
    }
    extensions = [kernel, *map(_extension, ["@jupyter-widgets/jupyterlab-manager", "anywidget"])]
    built = _built(contents, settings, extensions) | own
    files = {f"{_FOLDER}/{name}": one for name, one in built.items()}
    files |= {f"{RUNTIME}{name}": one for name, one in packages.items()}
    return Annex((_TITLE, _ENTRANCE), files | {_ENTRANCE: _ENTRANCE_PAGE.encode()})


def check_extra() -> None:
    """Raise ImportError unless all that builds JupyterLite is installed."""
    try:
        for name in _EXTRA:
            distribution(name)
    except PackageNotFoundError as error:
        raise ImportError(
            f"--notebooks needs the extra `lite`, and {error.name} is not installed. "
            'Install multiwidgets again with it, as in: pip install ".[lite]"'
        ) from None


def _extension(name: str) -> Path:
    from jupyter_core.paths import jupyter_path

    # This environment's comes first, since it goes with the Python that is carried.
    places = [f"{sys.prefix}/share/jupyter/labextensions", *jupyter_path("labextensions")]
    for place in places:
        if Path(place, name, "package.json").is_file():
            return Path(place, name)
    raise FileNotFoundError(f"JupyterLab's extension {name} is missing: install `lite` again.")


def _own_extension() -> dict[Path, bytes]:
    """Return the files of a prebuilt extension, which is a script and no module."""
    script = f"(() => {{{bundle('lite-lab.js')}}})();".encode()
    name = f"static/remoteEntry.{sha256(script).hexdigest()[:12]}.js"
    build = {"_build": {"load": name, "extension": "./extension"}}
    package = {"name": _OWN, "version": "1.0.0", "jupyterlab": build}
    return {Path(_OWN, name): script, Path(_OWN, "package.json"): json.dumps(package).encode()}


def _built(
    contents: dict[Path, bytes], settings: dict[str, Any], extensions: list[Path]
) -> dict[str, bytes]:
    """Run JupyterLite's builder in an empty folder, so that it publishes nothing else."""
    build = {
        "apps": ["lab"],
        "contents": ["files"],
        "output_dir": "built",
        "federated_extensions": [*map(str, extensions), _OWN],
        "ignore_sys_prefix": True,
        "no_sourcemaps": True,
        "no_unused_shared_packages": True,
    }
    sources = {Path("files", name): one for name, one in contents.items()} | {
        Path("jupyter_lite_config.json"): json.dumps({"LiteBuildConfig": build}).encode(),
        Path("jupyter-lite.json"): json.dumps({"jupyter-config-data": settings}).encode(),
        **_own_extension(),
    }
    with TemporaryDirectory() as folder:
        for name, content in sources.items():
            Path(folder, name).parent.mkdir(parents=True, exist_ok=True)
            Path(folder, name).write_bytes(content)
        command = [sys.executable, "-X", "utf8", "-m", "jupyterlite_core", "build"]
        done = subprocess.run(command, cwd=folder, capture_output=True, encoding="utf-8")
        if done.returncode:
            cause = (done.stderr.strip() or done.stdout.strip()).rpartition("\n")[2]
            raise OSError(f"JupyterLite could not be built: {cause}")
        built = Path(folder, "built")
        files = filter(Path.is_file, sorted(built.rglob("*")))
        return {file.relative_to(built).as_posix(): file.read_bytes() for file in files}
