"""An exported page, until it has taken a move, beside Pyodide starting alone."""

import tempfile
from contextlib import contextmanager
from pathlib import Path
from statistics import median

import multiwidgets as mw
from tests.benchmarks.figures import ratio, row
from tests.browser.chromium import chromium
from tests.browser.pages import static_host
from tests.browser.webdriver import Window, firefox, webkit

ROUNDS = 3

# Each script leaves the milliseconds since the page was asked for in `took`.
ALONE = """<!doctype html><script type="module">
const source = `
  const { loadPyodide } = await import("${location.origin}/runtime/pyodide.mjs");
  postMessage((await loadPyodide({ indexURL: "${location.origin}/runtime/" })).runPython("1"));`;
const address = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
new Worker(address, { type: "module" }).onmessage = () => { window.took = performance.now() };
</script>"""

# A child who presses as soon as there is something to press.
CHILD = """<script type="module">
indexedDB.deleteDatabase("multiwidgets");
sessionStorage.clear();
const found = (look) => new Promise((resolve) => {
  const timer = setInterval(() => {
    if (!look()) return;
    clearInterval(timer);
    resolve(look());
  }, 10);
});
const all = (selector) => [...document.querySelectorAll(selector)];
const button = (words) => found(() => all("button").find((one) => one.textContent === words));
(await button("Start")).click();
await found(() => !document.querySelector("main").inert);
for (const place of [0, 1]) (await found(() => all(".mw-pick")[place])).click();
(await button("20")).click();
await found(() => all(".mw-events")[0]);
window.took = performance.now();
</script>"""


@contextmanager
def in_chromium():
    with chromium() as browser:
        page = browser.new_page()
        yield page.goto, page.evaluate


@contextmanager
def in_webdriver(browser):
    with browser() as driver:
        yield driver.get, Window(driver).call


def seconds(visit, call, address):
    visit(address)
    wait = "async () => { while (!window.took) await new Promise((go) => setTimeout(go, 200));"
    return call(wait + "return took }") / 1000


def pages():
    print(f"An exported Circus, from the request to the first move: seconds, median of {ROUNDS}")
    with tempfile.TemporaryDirectory() as folder, static_host(folder, typed=True) as host:
        ours = Path(folder, "ours.html")
        mw.Circus(["Ada", "Ben"], deal=[4, 5, 2]).export_html(ours, runtime=host.runtime)
        head, _, tail = ours.read_text(encoding="utf-8").rpartition("</body>")
        ours.write_text(f"{head}{CHILD}</body>{tail}", encoding="utf-8")
        Path(folder, "alone.html").write_text(ALONE, encoding="utf-8")
        browsers = {
            "Chromium": in_chromium(),
            "Firefox": in_webdriver(firefox),
            "WebKit": in_webdriver(webkit),
        }
        for name, browser in browsers.items():
            with browser as controls:
                rounds = [
                    [seconds(*controls, f"{host.url}/{page}.html") for page in ("ours", "alone")]
                    for _ in range(ROUNDS)
                ]
            game, alone = map(median, zip(*rounds, strict=True))
            row(name, f"{game:.2f}", f"Pyodide alone {alone:.2f}", ratio(game / alone))
