"""The notebook in which a benchmark runs."""

import tempfile
from contextlib import closing, contextmanager

from tests.browser.chromium import chromium
from tests.browser.lab import Lab
from tests.browser.servers import jupyterlab


@contextmanager
def new_lab():
    """Yield an empty notebook in a JupyterLab of its own, and that server."""
    with (
        chromium() as browser,
        tempfile.TemporaryDirectory() as home,
        jupyterlab(home) as server,
        closing(Lab(browser, server)) as lab,
    ):
        yield lab, server
