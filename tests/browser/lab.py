"""A notebook open in a real JupyterLab, driven by Playwright."""

import json
import time
from itertools import count

from tests import seeding
from tests.browser.checks import SETTLE
from tests.browser.chromium import PATIENCE, watch_errors
from tests.browser.servers import write_notebook

_numbers = count(1)
SEEDING = seeding.__file__

READY = """() => {
  const panel = window.jupyterapp?.shell.currentWidget;
  return panel?.context?.isReady && panel.sessionContext.session?.kernel?.status === "idle"
    && !document.querySelector("#jupyterlab-splash");
}"""

# A kernel hears widgets on another thread than cells, so a cell can overtake a press.
COUNT_MESSAGES = """() => {
  const { kernel } = jupyterapp.shell.currentWidget.sessionContext.session;
  window.unanswered = new Set();
  if (window.counted === kernel) return;
  window.counted = kernel;
  kernel.anyMessage.connect((_, { direction, msg: { header } }) => {
    if (direction === "send" && header.msg_type === "comm_msg") unanswered.add(header.msg_id);
  });
  kernel.iopubMessage.connect((_, { content, parent_header }) => {
    if (content.execution_state === "idle") unanswered.delete(parent_header.msg_id);
  });
}"""

# It gives up on a message that was lost, or that a test is holding up.
ANSWERED = """async () => {
  const deadline = performance.now() + 10_000;
  do await new Promise((done) => setTimeout(done, window.unanswered?.size ? 10 : 0));
  while (window.unanswered?.size && performance.now() < deadline);
  window.unanswered?.clear();
}"""

RUN = """async ([code, append]) => {
  const { content, model } = jupyterapp.shell.currentWidget;
  const cells = model.sharedModel;
  cells.addCell({ cell_type: "code", source: code, metadata: { trusted: true } });
  if (!append) cells.deleteCellRange(0, cells.cells.length - 1);
  content.activeCellIndex = cells.cells.length - 1;
  await content.activeCell.ready;
  await jupyterapp.commands.execute("notebook:run-cell");
  return cells.cells.at(-1).getOutputs().filter((output) => output.output_type === "error");
}"""

# Waits for the last cell's widget and its parts, brings it into sight, and numbers the cell.
DRAWN = f"""async (patience) => {{
  const cells = document.querySelectorAll(".jp-Notebook .jp-Cell");
  const deadline = performance.now() + patience;
  const find = () => cells[cells.length - 1].querySelector(".multiwidgets");
  const isDrawn = (root) =>
    root?.querySelector(".mw-stage")?.offsetHeight && !root.querySelector(".mw-part > div:empty");
  while (!isDrawn(find())) {{
    if (performance.now() > deadline) throw new Error("The cell has drawn no widget.");
    await new Promise((done) => setTimeout(done, 20));
  }}
  await ({SETTLE})(find());
  find().scrollIntoViewIfNeeded();
  return cells.length - 1;
}}"""

EXECUTE = f"""async ([code, expression]) => {{
  await ({ANSWERED})();
  const {{ kernel }} = jupyterapp.shell.currentWidget.sessionContext.session;
  const request = {{ code, user_expressions: {{ value: expression }}, store_history: false }};
  return (await kernel.requestExecute(request).done).content;
}}"""


class Lab:
    """One page with one notebook and its kernel."""

    def __init__(self, browser, server, notebook=None, app="lab", token=None, **options):
        options.setdefault("viewport", {"width": 1280, "height": 900})
        self.context = browser.new_context(**options)
        self.context.set_default_timeout(PATIENCE)
        self.page = self.context.new_page()
        self.errors = watch_errors(self.page)
        name = f"notebook-{next(_numbers)}"
        if notebook is None:
            notebook = f"{name}.ipynb"
            write_notebook(server.folder / notebook, "")
        self.path = server.folder / notebook
        route = f"lab/workspaces/{name}/tree" if app == "lab" else app
        query = f"?token={token}" if token else ""
        self.page.goto(f"{server.url}/{route}/{notebook}{query}", timeout=90_000)
        self.wait_until_ready()
        if app == "lab":
            self.page.evaluate("jupyterapp.shell.collapseLeft()")

    def seed(self, test):
        """Give the kernel the luck that goes with this test's name."""
        self.execute(f"import runpy; runpy.run_path({SEEDING!r})['seed_new_games']({test!r})")

    def wait_until_ready(self):
        self.page.wait_for_function(READY, polling=100, timeout=90_000)
        self.page.evaluate(COUNT_MESSAGES)

    def wait_for_python(self):
        """Wait until the kernel has answered whatever the widgets have sent it."""
        self.page.evaluate(ANSWERED)

    def run(self, code, append=False):
        """Run a cell, in place of all the others unless `append`."""
        errors = self.page.evaluate(RUN, [code, append])
        assert not errors, errors

    def show(self, expression, append=False, name="w"):
        """Display a widget as `w`, and return its root element."""
        self.run(f"import multiwidgets as mw\n{name} = {expression}\n{name}", append)
        cell = self.page.evaluate(DRAWN, PATIENCE)
        cells = self.page.locator(".jp-Notebook .jp-Cell")
        return cells.nth(cell).locator(".multiwidgets").first

    def execute(self, code, expression="None"):
        """Run code with no cell, once Python has heard every press. Return a value through JSON."""
        encoded = f"__import__('json').dumps(({expression}), default=list).encode().hex()"
        reply = self.page.evaluate(EXECUTE, [code, encoded])
        assert reply["status"] == "ok", reply
        value = reply["user_expressions"]["value"]
        assert value["status"] == "ok", value
        return json.loads(bytes.fromhex(value["data"]["text/plain"].strip("'")))

    def value(self, expression):
        return self.execute("", expression)

    def until(self, expression, seconds=PATIENCE / 1000):
        """Wait for an expression to be true in the kernel."""
        deadline = time.monotonic() + seconds
        while not self.value(f"bool({expression})"):
            assert time.monotonic() < deadline, f"never true: {expression}"
            self.page.wait_for_timeout(50)

    def command(self, name, **arguments):
        self.page.evaluate(
            "async ([name, args]) => { await jupyterapp.commands.execute(name, args) }",
            [name, arguments],
        )

    def set_dark(self, dark):
        light = "false" if dark else "true"
        if self.page.locator("body").get_attribute("data-jp-theme-light") != light:
            self.command("apputils:change-theme", theme=f"JupyterLab {'Dark' if dark else 'Light'}")
            self.page.wait_for_selector(f'body[data-jp-theme-light="{light}"]', state="attached")
            self.wait_until_ready()

    def close(self):
        self.page.evaluate("jupyterapp.shell.currentWidget?.sessionContext.shutdown()")
        self.context.close()
