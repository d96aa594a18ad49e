import "./arena.css";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { Art, seatColour } from "../../figures/Art";
import { usePieces } from "../../screens/faces";
import { useNames } from "../../screens/game/view";
import { classes, range, reducedMotion, useHost, useSize } from "../../screens/host";
import { flight, Jumps } from "./Jumps";
import { placed, type Standing, standAt } from "./standing";
import { Bunting, leastTextOn, Mat, onSpot, Road, Space } from "./Track";
import { type Spot, type TrackLayout, trackLayout } from "./trackLayout";
import { type CircusView, HOP, JUMP, TUMBLE } from "./view";

interface Props {
  view: CircusView;
  /** The player's pieces that may be picked, and where each would land if that is known. */
  choices: { piece: number; to?: number }[];
  picked: number | null;
  onPick(piece: number): void;
  children: ComponentChildren;
}

const at = ([x, y]: Spot, lift = 0) => `translate(${x}px,${y - lift}px)`;

/** The track with the pieces on it. */
export function Arena({ view, choices, picked, onPick, children }: Props) {
  const { t } = useHost();
  const names = useNames(view);
  const drawings = usePieces();
  const { board, pieces, advanced } = view.position;
  const [box, { width, height }] = useSize();
  const shape = JSON.stringify(board);
  const [layout, scenery] = useMemo(() => {
    const layout = trackLayout(board.length, width || 800, height || 300, 1.1);
    const { spots, radius } = layout;
    return [
      layout,
      <g key="scenery">
        <Bunting width={width} size={Math.max(radius * 0.8, 12)} />
        <Mat {...layout} />
        <Road {...layout} />
        {range(spots.length).map((space) => (
          <g key={space} transform={onSpot(spots[space], radius)}>
            <Space board={board} space={space} radius={radius} />
          </g>
        ))}
        <Jumps jumps={board.jumps} layout={layout} />
      </g>,
    ] as const;
  }, [shape, width, height]);
  const { spots, radius } = layout;

  const standing = placed(pieces, layout);
  useMotion(view, layout, standing, box);

  const jumps = (board.jumps ?? []).map(([start, end]) => t("jump", { start, end }));
  const where = names.map((name, seat) => t("where", { name, spaces: pieces[seat].join(", ") }));
  return (
    <div class="mw-arena" ref={box}>
      <svg role="img" aria-label={[t("track", { n: board.length }), ...jumps, ...where].join(" ")}>
        {scenery}
        {choices.map(
          ({ piece, to }) =>
            to !== undefined && (
              <g key={piece} transform={onSpot(spots[to], radius)}>
                <circle class="mw-landing" r={12.5} />
                {advanced && <Numbered piece={piece} radius={radius} />}
              </g>
            ),
        )}
        {standing.map(({ seat, piece, space, size, spot, top }) => {
          const mine = seat === view.player && !view.over;
          const choice = mine && choices.length > 1 && choices.some((one) => one.piece === piece);
          return (
            // biome-ignore lint/a11y/noStaticElementInteractions: a shortcut to the piece's button
            <g
              key={`${seat}/${piece}`}
              class={classes("mw-piece", choice && "mw-choice")}
              data-piece={`${seat}/${piece}`}
              data-space={space}
              style={{ transform: at(spot), "--own": seatColour(seat) }}
              onClick={() => choice && onPick(piece)}
            >
              <g transform={`scale(${(size * radius) / 20})`}>
                <circle r={11} cy={2.6} fill="var(--ink)" />
                <circle
                  r={10.6}
                  class={classes("mw-base", mine && (!advanced || picked === piece) && "mw-halo")}
                />
                <Art of={drawings[seat]} size={18} />
                {advanced && mine && top && <Numbered piece={piece} radius={(size * radius) / 2} />}
              </g>
            </g>
          );
        })}
      </svg>
      {children}
    </div>
  );
}

function Numbered({ piece, radius }: { piece: number; radius: number }) {
  const type = Math.max(7.5, leastTextOn(radius));
  return (
    <g class="mw-space" transform="translate(8 -8)">
      <circle r={0.62 * type} fill="var(--white)" />
      <text font-size={type}>{piece + 1}</text>
    </g>
  );
}

/** Hop the piece that has just moved, space by space, then tumble those that it bumped. */
function useMotion(
  view: CircusView,
  layout: TrackLayout,
  standing: Standing[],
  box: { current: HTMLElement | null },
) {
  const { spots, radius } = layout;
  const shown = useRef(view.step);
  useLayoutEffect(() => {
    const onward = view.step === shown.current + 1;
    if (view.step === shown.current) return;
    shown.current = view.step;
    const { last } = view.position;
    const find = (seat: number, piece: number) =>
      box.current?.querySelector(`[data-piece="${seat}/${piece}"]`);
    if (!onward) {
      for (const { seat, piece } of standing)
        for (const old of find(seat, piece)?.getAnimations() ?? []) old.cancel();
    }
    if (!onward || !last?.move || reducedMotion()) return;
    const end = (seat: number, piece: number) =>
      standing.find((one) => one.seat === seat && one.piece === piece)?.spot ?? spots[0];
    const { start: from, to, piece, jump, bumps } = last.move;

    const [spaces, way] = [Math.abs(to - from), Math.sign(to - from)];
    const path = range(spaces).map((n) => standAt(from + way * n, layout));
    path.push(jump === null ? end(last.seat, piece) : standAt(to, layout));
    const hops = path.flatMap((spot, n) => {
      const landed = { transform: at(spot), easing: "ease-out" };
      const next = path[n + 1];
      if (!next) return [landed];
      const middle: Spot = [(spot[0] + next[0]) / 2, (spot[1] + next[1]) / 2];
      return [landed, { transform: at(middle, radius * 1.1), easing: "ease-in" }];
    });
    const duration = spaces * HOP * 1000;
    find(last.seat, piece)?.animate(hops, duration);
    if (jump !== null) {
      const frames = flight(to, jump, [standAt(to, layout), end(last.seat, piece)], layout);
      find(last.seat, piece)?.animate(frames, {
        duration: JUMP * 1000,
        delay: duration,
        easing: "ease-in-out",
      });
    }

    for (const bump of bumps) {
      const [start, goal] = [spots[bump.start], end(bump.seat, bump.piece)];
      const middle: Spot = [(start[0] + goal[0]) / 2, Math.min(start[1], goal[1])];
      const tumble = [at(start, 0.4 * radius), at(middle, radius * 2), at(goal)].map(
        (place, n) => ({
          transform: `${place} rotate(${-360 * n}deg)`,
        }),
      );
      find(bump.seat, bump.piece)?.animate(tumble, {
        duration: TUMBLE * 1000,
        delay: duration,
        fill: "backwards",
      });
    }
  });
}
