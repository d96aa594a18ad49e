/** Showing a press at once, however long Python's reply takes. */

import type { ComponentProps } from "preact";
import { useRef, useState } from "preact/hooks";
import { Button } from "../../screens/Button";
import { classes, useHost } from "../../screens/host";

/** State that is null again once Python has answered all that was sent, or has fallen silent. */
export function useUntilAnswered<T>(): [T | null, (value: T) => void] {
  const { link } = useHost();
  const held = useRef<T | null>(null);
  const [, redraw] = useState({});
  if (link.idle || link.silent) held.current = null;
  const set = (value: T) => {
    held.current = value;
    redraw({});
  };
  return [held.current, set];
}

/** A button that stays down until Python has answered it. */
export function SendButton(props: ComponentProps<typeof Button>) {
  const [isDown, setDown] = useUntilAnswered<true>();
  function onClick() {
    props.onClick();
    setDown(true);
  }
  return <Button {...props} class={classes(props.class, isDown && "mw-down")} onClick={onClick} />;
}
