"""What the widgets on a page have started and not stopped."""

from tests.browser.checks import settle

# The bundles are told from the rest of the page by their blob: addresses.
SPY = """() => {
  const live = (window.live = new Map());
  const ours = () => /blob:/.test(new Error().stack.split("\\n")[3]);
  const wrap = (owner, name, after) => {
    const real = owner[name];
    standIn(owner, {
      [name](...args) {
        const result = real.apply(this, args);
        after(this, args, result, ours());
        return result;
      },
    });
  };
  for (const [start, stop] of [["setTimeout", "clearTimeout"], ["setInterval", "clearInterval"]]) {
    wrap(window, start, (_, [, wait], id, mine) => mine && wait > 200 && live.set(id, start));
    wrap(window, stop, (_, [id]) => live.delete(id));
  }
  for (const owner of [window, document]) {
    wrap(owner, "addEventListener", (_, [type, call], __, mine) => mine && live.set(call, type));
    wrap(owner, "removeEventListener", (_, [, call]) => live.delete(call));
  }
  for (const kind of [ResizeObserver, MutationObserver, IntersectionObserver]) {
    wrap(kind.prototype, "observe", (self, _, __, mine) => mine && live.set(self, kind.name));
    wrap(kind.prototype, "disconnect", (self) => live.delete(self));
  }
}"""


def spy_on(page):
    page.evaluate(SPY)


def running(page):
    """The kind of each listener, observer and timer of over 200 ms since the spying began."""
    return page.evaluate("[...live.values()]")


def expect_no_timer(root):
    """Nothing more is going to happen by itself."""
    settle(root)  # A timer is set in the frame after a view is drawn.
    root.page.wait_for_function("""() => ![...live.values()].includes("setTimeout")""")
