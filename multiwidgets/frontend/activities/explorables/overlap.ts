/** Where two cards' stripes really cross, at any offset and angle. */

import { REACH, stripeEdges } from "../../figures/BuildingCard";

export type Point = [x: number, y: number];

export interface Pose {
  x: number;
  y: number;
  /** In degrees, clockwise. */
  angle: number;
}

export interface Pane {
  corners: Point[];
  centre: Point;
  /** Which stripe of each card. */
  stripes: [number, number];
}

export function turned([x, y]: Point, degrees: number): Point {
  const [cos, sin] = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)];
  return [x * cos - y * sin, x * sin + y * cos];
}

/** The corners of the stripes that have these left and right edges, on a card in this pose. */
export function stripesBetween(edges: number[][], pose: Pose) {
  return edges.map(([left, right]) => {
    const corners: Point[] = [
      [left, -REACH],
      [right, -REACH],
      [right, REACH],
      [left, REACH],
    ];
    return corners.map((corner): Point => {
      const [x, y] = turned(corner, pose.angle);
      return [x + pose.x, y + pose.y];
    });
  });
}

export const stripesAt = (count: number, pose: Pose) => stripesBetween(stripeEdges(count), pose);

const following = (polygon: Point[], n: number) => polygon[(n + 1) % polygon.length];

/** The part of one convex polygon inside another, cutting along each edge in turn. */
function clipped(polygon: Point[], by: Point[]) {
  return by.reduce((kept, [x0, y0], edge) => {
    const [x1, y1] = following(by, edge);
    const depth = ([x, y]: Point) => (x1 - x0) * (y - y0) - (y1 - y0) * (x - x0);
    return kept.flatMap((from, n) => {
      const to = following(kept, n);
      const [a, b] = [depth(from), depth(to)];
      const points: Point[] = a >= 0 ? [from] : [];
      if (a >= 0 !== b >= 0) {
        const share = a / (a - b);
        points.push([from[0] + share * (to[0] - from[0]), from[1] + share * (to[1] - from[1])]);
      }
      return points;
    });
  }, polygon);
}

function area(polygon: Point[]) {
  const twice = polygon.reduce((sum, [x, y], n) => {
    const [nextX, nextY] = following(polygon, n);
    return sum + x * nextY - nextX * y;
  }, 0);
  return Math.abs(twice) / 2;
}

export function crossings(first: Point[][], second: Point[][]): Pane[] {
  return first.flatMap((a, i) =>
    second.flatMap((b, j): Pane[] => {
      const corners = clipped(a, b);
      if (area(corners) < 0.5) return [];
      const mean = (axis: number) => corners.reduce((sum, p) => sum + p[axis], 0) / corners.length;
      return [{ corners, centre: [mean(0), mean(1)], stripes: [i, j] }];
    }),
  );
}
