import coat1 from "../../../../art/outfits/coat-1.svg";
import coat2 from "../../../../art/outfits/coat-2.svg";
import coat3 from "../../../../art/outfits/coat-3.svg";
import coat4 from "../../../../art/outfits/coat-4.svg";
import coat5 from "../../../../art/outfits/coat-5.svg";
import coat6 from "../../../../art/outfits/coat-6.svg";
import face from "../../../../art/outfits/face.svg";
import hat1 from "../../../../art/outfits/hat-1.svg";
import hat2 from "../../../../art/outfits/hat-2.svg";
import hat3 from "../../../../art/outfits/hat-3.svg";
import hat4 from "../../../../art/outfits/hat-4.svg";
import hat5 from "../../../../art/outfits/hat-5.svg";
import hat6 from "../../../../art/outfits/hat-6.svg";
import { Art } from "../../../figures/Art";
import { stripeEdges } from "../../../figures/BuildingCard";
import { useHost } from "../../../screens/host";
import type { BuildingSettings } from "../../../types";
import { type Pane, turned } from "../overlap";
import { nameOf } from "./counting";
import type { Poses } from "./poses";

const HATS = [hat1, hat2, hat3, hat4, hat5, hat6];
const COATS = [coat1, coat2, coat3, coat4, coat5, coat6];

/** From a card's middle to the hat or coat at the end of a stripe. */
const MARGIN = 44;

/** The hat and coat in a window, from 1. The first card lies on its side, last stripe on top. */
export const outfitIn = ({ stripes }: Pane, hats: number) => ({
  hat: hats - stripes[0],
  coat: stripes[1] + 1,
});

function Outfit({ hat, coat, size }: { hat: number; coat: number; size: number }) {
  return (
    <>
      <Art of={COATS[coat - 1]} size={size} />
      <Art of={face} size={size} />
      <Art of={HATS[hat - 1]} size={size} />
    </>
  );
}

/** Somebody in each window, in its hat and its coat. The `chosen` one is also shown large. */
export function Outfits({ panes, chosen }: { panes: Pane[]; chosen?: Pane }) {
  const { link } = useHost<BuildingSettings>();
  const [a, b] = [link.get("a"), link.get("b")];
  const [[left, right] = [0, 0]] = stripeEdges(Math.max(a, b));
  return (
    <g class="mw-outfits">
      {panes.map((pane) => (
        <g key={nameOf(pane)} class="mw-outfit" transform={`translate(${pane.centre.join(" ")})`}>
          <Outfit {...outfitIn(pane, a)} size={(right - left) * 1.4} />
        </g>
      ))}
      {chosen && (
        <g key={nameOf(chosen)} class="mw-mirror" transform="translate(-74 25)">
          <path d="M-19 25V-8a19 19 0 0 1 38 0v33z" />
          <g transform="translate(0 2)">
            <Outfit {...outfitIn(chosen, a)} size={44} />
          </g>
        </g>
      )}
    </g>
  );
}

/** A hat at the end of each stripe of the first card, and a coat at each of the second's. */
export function Clothes({ poses }: { poses: Poses }) {
  const { link } = useHost<BuildingSettings>();
  // Hats are drawn near the top of their files, and coats near the foot.
  const rails = [
    { clothes: HATS.slice(0, link.get("a")).reverse(), end: -MARGIN, lift: 4.2 },
    { clothes: COATS.slice(0, link.get("b")), end: MARGIN, lift: -3.9 },
  ];
  return (
    <g class="mw-outfits">
      {rails.map(({ clothes, end, lift }, card) =>
        stripeEdges(clothes.length).map(([left, right], n) => {
          const pose = poses[card];
          const [x, y] = turned([(left + right) / 2, end], pose.angle);
          return (
            <g key={`${card} ${n}`} transform={`translate(${pose.x + x} ${pose.y + y})`}>
              <circle class="mw-peg" r={6} />
              <Art of={clothes[n]} size={14} y={lift - 7} />
            </g>
          );
        }),
      )}
    </g>
  );
}
