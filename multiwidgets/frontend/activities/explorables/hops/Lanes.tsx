import { onSpot, Road } from "../../../games/circus/Track";
import type { Spot, TrackLayout } from "../../../games/circus/trackLayout";
import { LEAST_TEXT, range, useHost } from "../../../screens/host";
import type { HopsSettings } from "../../../types";
import { Hopper } from "./Hopper";
import { compared, type Journey, measured } from "./journeys";
import { Arcs, Footprint } from "./marks";
import { LEGIBLE } from "./numbering";
import { Spaces } from "./Spaces";
import { coloursOf, useTroupe } from "./troupe";

/** A lane's height in radii: a performer, the road, and the bars beneath it. */
const LANE = 7;

/** A straight lane for each performer, so that their journeys can be compared. */
export function Lanes({ width, height }: { width: number; height: number }) {
  const { length, journeys } = useTroupe();
  const top = height / 14; // for the bunting
  const each = (height - top) / journeys.length;
  const radius = Math.min(each / LANE, Math.max(width / 42, 12));
  const [left, right] = [1.9 * Math.max(radius, LEGIBLE), width - 3.1 * radius];
  return journeys.map((journey) => {
    // In a low box the bars keep their size, so the road moves up.
    const y = top + (journey.place + 0.5) * each - Math.max(40 - each / 2, 0) / 2;
    const spots = range(length + 1).map((n): Spot => [left + ((right - left) * n) / length, y]);
    const layout = { spots, radius };
    const feet: Spot = [spots[journey.space][0], y - 0.62 * radius];
    return [
      <svg key="lane" aria-hidden="true" style={coloursOf(journey.place)}>
        <Lane journey={journey} layout={layout} />
        <Bars journey={journey} layout={layout} />
      </svg>,
      <Hopper key="hopper" journey={journey} layout={layout} size={2.7 * radius} feet={feet} />,
    ];
  });
}

interface Props {
  journey: Journey;
  layout: TrackLayout;
}

function Lane({ journey, layout }: Props) {
  const { spots, radius } = layout;
  const step = spots[1][0] - spots[0][0];
  return (
    <>
      <Road {...layout} />
      <Arcs journey={journey} layout={layout} />
      <Spaces
        layout={{ spots, radius: Math.min(step / 2.2, radius) }}
        journeys={[journey]}
        least={0.6 * radius}
        large={Math.min((step * journey.hop) / 2.1, 0.8 * radius)}
      />
    </>
  );
}

/** The shortest journey, laid end to end under this one, and whatever lies beyond it in gold. */
function Bars({ journey, layout: { spots, radius } }: Props) {
  const { link } = useHost<HopsSettings>();
  const { journeys, reading } = useTroupe();
  if (!journey.made) return null;
  const isCompared = link.get("show_comparison");
  const measure = isCompared ? compared(journeys)[0] : journey;
  const { times, further } = measured(journey, measure, reading);
  const size = Math.max(1.05 * radius, LEAST_TEXT);
  const [y, height] = [spots[0][1] + 1.25 * Math.max(radius, LEGIBLE), 1.4 * size];

  function bar(from: number, spaces: number, label: string, place?: number) {
    const [x, width] = [spots[from][0], spots[from + spaces][0] - spots[from][0]];
    const text = label.length * 0.7 * size;
    const hasPrint = place !== undefined && width > text + height + 4;
    const middle = x + width / 2;
    return (
      <g
        key={`${from}/${spaces}/${place}`}
        class={place === undefined ? "mw-hops-bar mw-hops-beyond" : "mw-hops-bar"}
        style={place === undefined ? undefined : coloursOf(place)}
      >
        <rect x={x} y={y} width={width} height={height} rx={Math.min(height / 4, width / 3)} />
        {hasPrint && (
          <g transform={onSpot([middle - text / 2, y + height / 2], 0.8 * height)}>
            <Footprint place={place} />
          </g>
        )}
        {width > text && (
          <text x={middle + (hasPrint ? height / 2 : 0)} y={y + height / 2} font-size={size}>
            {label}
          </text>
        )}
      </g>
    );
  }

  const length = link.get("show_product") ? `${measure.space}` : "?";
  const sum = [
    times > 1 ? `${times} × ${length}` : further > 0 && length,
    further > 0 && `+ ${further}`,
  ];
  const words = sum.filter(Boolean).join(" ");
  const end = spots[journey.space][0] + 0.4 * size;
  const hasRoom = end + words.length * 0.62 * size < spots[spots.length - 1][0] + 3 * radius;
  return (
    <>
      {range(times).map((n) => bar(n * measure.space, measure.space, length, measure.place))}
      {further > 0 && bar(times * measure.space, further, `${further}`)}
      {hasRoom && (
        <text class="mw-hops-sum" x={end} y={y + height / 2} font-size={size}>
          {words}
        </text>
      )}
    </>
  );
}
