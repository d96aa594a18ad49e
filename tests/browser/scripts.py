"""What is put into every page that a test opens, so that it neither waits nor races."""

# With no graphics card, painting a motion costs more than the rest of a test. Clocks, which fill
# forwards, run on.
SKIP_MOTION = """{
  const skip = () => {
    for (const motion of document.getAnimations()) {
      const { endTime, fill } = motion.effect.getComputedTiming();
      if (endTime < Infinity && fill !== "forwards") motion.finish();
    }
  };
  for (const type of ["animationstart", "transitionrun"]) addEventListener(type, skip, true);
  const { animate } = Element.prototype;
  Element.prototype.animate = function (...given) {
    requestAnimationFrame(skip);
    return animate.apply(this, given);
  };
}"""

# A script presses faster than the press guard allows a child to. So as the pointer comes down, the
# page's clocks go on a second, unless it is a double click or `isHurried`. Timers keep real time.
TAKE_TIME = """if (!window.skipASecond) {
  let [skipped, hasMoved] = [0, true];
  const now = performance.now.bind(performance);
  const { get } = Object.getOwnPropertyDescriptor(Event.prototype, "timeStamp");
  performance.now = () => now() + skipped;
  Object.defineProperty(Event.prototype, "timeStamp", {
    get() { return get.call(this) + skipped; },
  });
  window.skipASecond = () => (skipped += 1000);
  addEventListener("pointermove", () => (hasMoved = true), true);
  addEventListener("pointerdown", ({ pointerType }) => {
    if (!window.isHurried && (hasMoved || pointerType === "touch")) skipASecond();
    hasMoved = false;
  }, true);
}"""

# anywidget never hears Python again if a widget takes over 2 s to load, as on a busy machine.
WAIT_FOR_WIDGETS = """{
  const timeout = AbortSignal.timeout.bind(AbortSignal);
  AbortSignal.timeout = (wait) => (wait === 2000 ? new AbortController().signal : timeout(wait));
}"""

# The intents that are on their way to an exported page's Python, or to a class's.
NOTE_INTENTS = """{
  const onTheirWay = (window.unacknowledged = new Set());
  const idsIn = (data) => JSON.stringify(data).match(/mw\\w+:\\d+/g) ?? [];
  const hear = ({ data }) => idsIn(data).forEach((id) => onTheirWay.delete(id));
  for (const [{ prototype }, name] of [[Worker, "postMessage"], [WebSocket, "send"]]) {
    const send = prototype[name];
    prototype[name] = function (data, ...rest) {
      for (const id of typeof data === "string" ? idsIn(data) : []) {
        onTheirWay.add(id);
        this.addEventListener("message", hear);
      }
      return send.call(this, data, ...rest);
    };
  }
}"""

# `standIn(owner, properties)` assigns them until `putBack()`, so that tests can share a page.
STAND_INS = """{
  const undoing = [];
  window.standIn = (owner, properties) => {
    for (const [name, value] of Object.entries(properties)) {
      const own = Object.getOwnPropertyDescriptor(owner, name);
      undoing.push(() => (own ? Object.defineProperty(owner, name, own) : delete owner[name]));
      Object.defineProperty(owner, name, { value, configurable: true, writable: true });
    }
  };
  window.putBack = () => undoing.splice(0).reverse().forEach((undo) => undo());
}"""

SCRIPTS = [SKIP_MOTION, TAKE_TIME, WAIT_FOR_WIDGETS, NOTE_INTENTS, STAND_INS]
