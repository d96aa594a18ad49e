/** The pips of each face, by their places in a square of nine. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** A die that has been rolled. A face over six has a numeral. */
export function Die({ face }: { face: number }) {
  const pips = PIPS[face - 1];
  if (!pips) return <b class="mw-die">{face}</b>;
  return (
    <svg class="mw-die" viewBox="0 0 40 40" role="img" aria-label={`${face}`}>
      {pips.map((place) => (
        <circle key={place} cx={10 + (place % 3) * 10} cy={10 + Math.floor(place / 3) * 10} r="4" />
      ))}
    </svg>
  );
}
