/** Winding a track of any length through a box of any shape. */

export type Spot = [x: number, y: number];

export interface TrackLayout {
  /** By space, from the triangle to the circle. */
  spots: Spot[];
  radius: number;
}

/** The room above the top row, for the big top, and the longer last step to it; in radii and steps. */
const HEADROOM = 3.3;
const LAST_STEP = 1.7;

/** The room under the middle of the bottom row. A small space's number hangs below it. */
const footroom = (radius: number) => Math.max(1.5 * radius, 0.7 * radius + 12);

/** `lead` is the room before the triangle, in steps. */
export function trackLayout(length: number, width: number, height: number, lead = 0): TrackLayout {
  const steps = lead + length - 1 + LAST_STEP;
  const measure = (rows: number, radius: number) => {
    const gap = rows > 1 ? (height - HEADROOM * radius - footroom(radius)) / (rows - 1) : 0;
    const margin = Math.max(gap / 2 + 1.3 * radius, 2.9 * radius);
    const straight = width - 2 * margin;
    const step = (rows * straight + ((rows - 1) * Math.PI * gap) / 2) / steps;
    const fits = straight > 0 && step >= 2.2 * radius && (rows === 1 || gap >= 3.1 * radius);
    return { rows, radius, gap, margin, straight, step, fits };
  };

  // The largest spaces that fit, on the fewest rows.
  let best = measure(1, Math.min(width / 9, height / 6));
  for (let radius = best.radius; !best.fits && radius > 1; radius *= 0.97) {
    for (let rows = 1; !best.fits && rows * 2.5 * radius < height; rows++) {
      best = measure(rows, radius);
    }
  }

  const { rows, radius, gap, margin, straight, step } = best;
  const lap = straight + (Math.PI * gap) / 2;
  const bottom = rows > 1 ? height - footroom(radius) : height * 0.68;
  const sway = rows > 1 ? 0.25 * radius : 0.5 * radius;
  const spots = Array.from({ length: length + 1 }, (_, space): Spot => {
    const along = step * (space === length ? steps : lead + space);
    const row = Math.min(Math.floor(along / lap), rows - 1);
    const into = along - row * lap;
    const turn = rows > 1 ? Math.max(into - straight, 0) / (gap / 2) : 0;
    const ahead = margin + Math.min(into, straight) + (gap / 2) * Math.sin(turn);
    const x = row % 2 ? width - ahead : ahead;
    const wave = sway * Math.sin((4 * Math.PI * (x - margin)) / straight) * (turn ? 0 : 1);
    return [x, bottom - row * gap - (gap / 2) * (1 - Math.cos(turn)) + wave];
  });
  return { spots, radius };
}
