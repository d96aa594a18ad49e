import "./town.css";

const HEIGHTS = [9, 14, 7, 17, 11, 6, 13, 19, 8, 12, 16, 7, 10, 15, 9, 18, 6, 12, 14, 8];
const SKYLINE = HEIGHTS.map((height, n) => `V${20 - height}h${n % 3 ? 9 : 12}`).join("");
const CLOUD = "a4 4 0 0 1 1-7.8 6 6 0 0 1 11-2 5 5 0 0 1 3 9.8z";

/** The sky and far-off roofs behind the buildings. Its parent needs the class mw-outdoors. */
export function Town() {
  return (
    <>
      <svg class="mw-clouds" viewBox="0 0 200 30" aria-hidden="true">
        <path d={`M12 20${CLOUD}M92 13${CLOUD}M168 25${CLOUD}`} />
      </svg>
      <svg class="mw-skyline" viewBox="0 0 200 20" preserveAspectRatio="none" aria-hidden="true">
        <path d={`M0 20${SKYLINE}V20z`} />
      </svg>
    </>
  );
}
