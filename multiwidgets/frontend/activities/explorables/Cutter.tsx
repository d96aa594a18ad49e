import "./explore.css";
import type { JSX } from "preact";

/** The knob on a line that cuts a building. It takes a slider's attributes and handlers. */
export function Cutter(slider: JSX.IntrinsicElements["div"]) {
  return (
    // biome-ignore lint/a11y/useAriaPropsForRole: its value is among the attributes that it is given
    <div class="mw-cutter" role="slider" tabIndex={0} {...slider}>
      <svg class="mw-icon" viewBox="0 0 24 24" aria-hidden="true">
        <path d="M7 7l-5 5 5 5M17 7l5 5-5 5M3 12h18" />
      </svg>
    </div>
  );
}
