// Symbols that several puzzles draw on their boards: an arrow and a tick.
import { distance, type Point } from "../util/geometry.ts";
import { circle, lineThrough, path, polygon, type Shape } from "./shapes.ts";

/** Draws an arrow along two or more points. It has an edge in another colour, so that it shows on any background. */
export function arrow(points: readonly Point[], width: number, colour: string, edge: string): Shape[] {
  const tip = points[points.length - 1];
  const neck = points.findLast((point) => distance(point, tip) >= 1.5 * width) ?? points[0];
  const [x, y] = [tip.x - neck.x, tip.y - neck.y].map((along) => (along * width) / distance(neck, tip));
  const behind = (back: number, aside: number) => ({
    x: tip.x - back * x - aside * y,
    y: tip.y - back * y + aside * x,
  });
  const shaft = lineThrough([...points.slice(0, points.indexOf(neck) + 1), behind(1.5, 0)]);
  const head = polygon([tip, behind(1.7, 1.15), behind(1.7, -1.15)]);
  const layer = (stroke: string, margin: number) => [
    path(shaft, { stroke, lineWidth: (1 + margin) * width }),
    path(head, { fill: stroke, stroke, lineWidth: (0.4 + margin) * width }),
  ];
  return [...layer(edge, 0.7), ...layer(colour, 0)];
}

/** Draws a tick in a disc. */
export function tick({ x, y }: Point, radius: number, colour: string, ink: string): Shape[] {
  const corners = [
    [-0.45, 0.03],
    [-0.13, 0.36],
    [0.45, -0.32],
  ].map(([across, down]) => ({ x: x + across * radius, y: y + down * radius }));
  return [
    circle({ x, y }, radius, { fill: colour, stroke: ink, lineWidth: 0.16 * radius }),
    path(lineThrough(corners), { stroke: ink, lineWidth: 0.3 * radius }),
  ];
}
