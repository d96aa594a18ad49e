import type { ComponentChildren } from "preact";
import { classes } from "./host";

const ICONS = {
  undo: "M9 5 4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
  pause: "M8 5v14M16 5v14",
  play: "M7 5l12 7-12 7z",
  rules: "M8 9a4 4 0 1 1 6 3.5c-1.5 1-2 1.5-2 2.5M12 19.5v.1",
  hint: "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4",
  menu: "M4 6h16M4 12h16M4 18h16",
  expand: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  shrink: "M9 4v5H4M20 9h-5V4M15 20v-5h5M4 15h5v5",
  close: "M6 6l12 12M18 6 6 18",
  check: "M4 13l5 5L20 6",
  next: "M9 5l7 7-7 7",
  back: "M15 5l-7 7 7 7",
  plus: "M5 12h14M12 5v14",
  minus: "M5 12h14",
  turn: "M20 4v5h-5M20 9a8.5 8.5 0 1 0 .3 5",
  eye: "M2 12c5-9 15-9 20 0-5 9-15 9-20 0zM12 10a2 2 0 1 0 .1 0",
  hidden: "M2 10c5 7 15 7 20 0M6 14l-2 3M12 15.5V19M18 14l2 3",
  lock: "M6 11h12v9H6zM8 11V8a4 4 0 0 1 8 0v3",
  download: "M12 4v11M7 11l5 5 5-5M5 20h14",
  home: "M3 12l9-8 9 8M6 10v10h12V10",
  folder: "M3 19V6h6l2 3h10v10z",
  bin: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  sliders: "M4 7h16M4 17h16M9 4v6M15 14v6",
  speaker: "M3 9.5h3.5L11 5.5v13l-4.5-4H3zM15 9.5q2 2.5 0 5M18.5 6q4.5 6 0 12",
  note: "M9 18V6l10-2v12M9 18a2.5 2.5 0 1 0 0 .1M19 16a2.5 2.5 0 1 0 0 .1",
  book: "M12 7Q8 4 3 5v13q5-1 9 2 4-3 9-2V5q-5-1-9 2v13",
  person: "M12 4a3.5 3.5 0 1 0 .1 0M5 21c0-8 14-8 14 0",
  projector: "M2 4h20M4 4v11h16V4M12 15v3M8 21l4-3 4 3",
  chart: "M4 4v16h16M8 15l4-5 3 2 5-6",
};

export type IconName = keyof typeof ICONS;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="mw-icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={ICONS[name]} />
    </svg>
  );
}

interface Props {
  onClick(): void;
  /** Replaces the usual look. */
  look?: string;
  class?: string | false;
  icon?: IconName;
  /** The name, where the contents do not give one. */
  label?: string;
  /** What a screen reader says after the name. */
  description?: string;
  /** Not to be used now. It stays focusable, so that a redraw never drops the focus. */
  off?: boolean;
  pressed?: boolean;
  /** The gold button that moves things on. */
  primary?: boolean;
  /** Where the keyboard goes when its last control is used up. */
  next?: boolean;
  /** Meant to be pressed many times in a row. Any other button takes a double tap as one press. */
  repeat?: boolean;
  /** It gives something up, so it is slower to trust a press that follows another, or a change. */
  costly?: boolean;
  style?: Record<string, string | number>;
  onPointerDown?(event: PointerEvent): void;
  children?: ComponentChildren;
}

export function Button(props: Props) {
  const { look, icon, label, off, children } = props;
  const usual = classes("mw-button", props.primary && "mw-primary", !children && "mw-round");
  return (
    <button
      type="button"
      class={classes(look ?? usual, props.class)}
      style={props.style}
      aria-label={label}
      aria-description={props.description}
      title={children ? undefined : label}
      aria-disabled={off || undefined}
      aria-pressed={props.pressed}
      tabindex={off ? -1 : 0}
      data-next={(props.next && !off) || undefined}
      data-repeat={props.repeat || undefined}
      data-costly={props.costly || undefined}
      onClick={() => off || props.onClick()}
      onPointerDown={off ? undefined : props.onPointerDown}
    >
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}
