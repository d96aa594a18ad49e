import { useHost } from "../../../screens/host";
import type { AreaModelSettings } from "../../../types";
import { Cutter } from "../Cutter";
import { arrows, useDrag } from "../input";
import type { Axis } from "./axes";
import { cuts, reach, type Side, withCut } from "./parts";

interface KnobProps {
  side: Side;
  parts: number[];
  line: number;
  axis: Axis;
  style: Record<string, string>;
  pointed(side: Side, event: PointerEvent): number;
}

/** The handle of one line through a side. */
export function Knob({ side, parts, line, axis, style, pointed }: KnobProps) {
  const { link, t } = useHost<AreaModelSettings>();
  const at = cuts(parts)[line];
  const [least, most] = reach(parts, line);
  function cut(to: number) {
    const moved = withCut(parts, line, axis.within(to, least, most));
    if (`${moved}` !== `${parts}`) link.set({ [`${side}_parts`]: moved });
  }
  const drag = useDrag((event) => cut(axis.nearest(pointed(side, event))));
  return (
    <Cutter
      aria-label={t(`cut.${side}`, { n: line + 1 })}
      aria-orientation={side === "a" ? "vertical" : "horizontal"}
      aria-valuemin={least}
      aria-valuemax={most}
      aria-valuenow={at}
      aria-valuetext={parts.join(" + ")}
      style={style}
      onKeyDown={arrows((across, down) => cut(axis.moved(at, across + down)))}
      {...drag}
    />
  );
}
