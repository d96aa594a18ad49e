import { useMemo, useState } from "preact/hooks";
import { Jumps } from "../../../games/circus/Jumps";
import { Bunting, onSpot, Road, Space } from "../../../games/circus/Track";
import { trackLayout } from "../../../games/circus/trackLayout";
import { classes, range, useHost, useSize } from "../../../screens/host";
import type { Shape } from "../../../types";
import { arrows, clamp } from "../input";
import { jumpsOf, kindOf } from "./view";

interface Props {
  shape: Shape;
  pointed?: number;
  /** The start of a jump that has no end yet. It may end on the triangle or the circle too. */
  jumpFrom?: number;
  onPoint(space?: number): void;
  onPress(space: number): void;
}

/** The track, with a button on each space between the triangle and the circle. */
export function Course({ shape, pointed, jumpFrom, onPoint, onPress }: Props) {
  const { t } = useHost();
  const [box, { width, height }] = useSize();
  const { length } = shape;
  const layout = useMemo(
    () => trackLayout(length, width || 800, height || 300),
    [length, width, height],
  );
  const { spots, radius } = layout;
  const board = { length, stars: shape.stars, fours: shape.four_cards, jumps: jumpsOf(shape) };
  // In one column the track's height follows its length, and a wide column needs less of it.
  const share = Math.min(400 / width, 1);
  const [focused, setFocused] = useState(1);
  const [first, last] = jumpFrom ? [0, length] : [1, length - 1];
  const within = (space: number) => clamp(space, first, last);

  const walk = (space: number) =>
    arrows((right, down) => {
      box.current
        ?.querySelector<HTMLElement>(`[data-space="${within(space + right - down)}"]`)
        ?.focus();
    });

  return (
    <div
      class="mw-arena mw-design-course mw-untucked"
      ref={box}
      style={{ "--spaces": length * share }}
    >
      <svg aria-hidden="true">
        <Bunting width={width} size={Math.max(radius * 0.7, 12)} />
        <Road {...layout} />
        {spots.map((spot, space) => (
          <g key={space} transform={onSpot(spot, radius)}>
            <g
              key={kindOf(shape, space)}
              class={classes(kindOf(shape, space) !== "plain" && "mw-design-placed")}
            >
              <Space board={board} space={space} radius={radius} />
            </g>
          </g>
        ))}
        <Jumps jumps={board.jumps} layout={layout} />
      </svg>
      <fieldset aria-label={t("track")} style={{ "--across": `${2.2 * radius}px` }}>
        {range(last - first + 1).map((n) => {
          const space = n + first;
          return (
            <button
              key={space}
              type="button"
              class={classes(
                "mw-design-space",
                (space === pointed || space === jumpFrom) && "mw-design-pointed",
              )}
              style={{ left: `${spots[space][0]}px`, top: `${spots[space][1]}px` }}
              tabIndex={space === within(focused) ? 0 : -1}
              data-space={space}
              data-repeat // Two taps make a four-card space.
              aria-label={t(`space.${kindOf(shape, space)}`, { n: space, end: shape.jumps[space] })}
              onClick={() => onPress(space)}
              onPointerEnter={() => onPoint(space)}
              onPointerLeave={(event) => event.pointerType === "touch" || onPoint()}
              onFocus={() => {
                setFocused(space);
                onPoint(space);
              }}
              onKeyDown={walk(space)}
            />
          );
        })}
      </fieldset>
    </div>
  );
}
