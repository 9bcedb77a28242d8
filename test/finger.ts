// A sloppy finger for the tests of input. It reads arrows from a drawn scene, strays from them as a person does, and
// sends the result to a puzzle's input code. It knows nothing of any puzzle's geometry.
import { distance, interpolate } from "../src/core/util/geometry.ts";
import { range } from "../src/core/util/lists.ts";

const pointsOf = ({ data }) => [...data.matchAll(/(-?[\d.]+) (-?[\d.]+)/g)].map(([, x, y]) => ({ x: +x, y: +y }));

/** Returns the arrows of a scene, each as its points from tail to tip. An arrow is a line followed by a triangle. */
export function arrowsIn(shapes) {
  const arrows = shapes.flatMap((head, index) => {
    const shaft = shapes[index - 1];
    const isArrow = /^M[^LQ]+L[^LQ]+L[^LQ]+Z$/.test(head.data ?? "") && shaft?.data && shaft.stroke === head.fill;
    return isArrow ? [[...pointsOf(shaft), pointsOf(head)[0]]] : [];
  });
  // Each arrow is drawn twice, first as its edge.
  return arrows.filter((_, index) => index % 2 === 1);
}

const lengthOf = (line) => line.slice(1).reduce((sum, point, index) => sum + distance(point, line[index]), 0);

/** Returns the point at a distance along a line. Beyond its end, the line goes straight on. */
function pointAlong(line, length) {
  let [index, left] = [0, length];
  while (index < line.length - 2 && left > distance(line[index], line[index + 1]))
    left -= distance(line[index], line[++index]);
  return interpolate(line[index], line[index + 1], left / distance(line[index], line[index + 1]));
}

/** The ways in which a finger misses: where it lifts, as a share of the arrow, and how many pixels it is off. */
export const SLOPPY = { shortest: 0.6, longest: 1.35, offCentre: 9, wobble: 3 };

/**
 * Returns a finger's path along an arrow, at `scale` pixels to a unit. It starts off centre, wobbles, ends off centre in
 * another direction, and stops short or overshoots.
 */
export function sloppyPath(arrow, scale, random, { shortest, longest, offCentre, wobble } = SLOPPY) {
  const fraction = () => random.below(1001) / 1000;
  const offset = (pixels) => {
    const angle = 2 * Math.PI * fraction();
    return { x: (pixels * Math.cos(angle)) / scale, y: (pixels * Math.sin(angle)) / scale };
  };
  const length = lengthOf(arrow) * random.pick([shortest, longest, shortest + (longest - shortest) * fraction()]);
  const [first, last, steps] = [offset(offCentre), offset(offCentre / 2), random.pick([4, 8, 16])];
  return range(steps + 1).map((step) => {
    const [point, drift] = [pointAlong(arrow, (length * step) / steps), interpolate(first, last, step / steps)];
    const shake = offset(step === 0 ? 0 : wobble * fraction());
    return { x: point.x + drift.x + shake.x, y: point.y + drift.y + shake.y };
  });
}

/** Moves a finger through the points, and returns what the input code makes of each event. The last is the release. */
export function touch(input, points, { seen, ui = input.initialUi, viewport, scale, overlay = [], ms = 400 }) {
  const context = { seen, ui, settings: {}, isPractice: false };
  const press = { at: points[0], button: "left", touch: true, control: false, shift: false, ms, pixels: 0 };
  const events = [...points.map((at, index) => [index === 0 ? "down" : "move", at]), ["up", points.at(-1)]];
  const results = [];
  for (const [type, at] of events) {
    press.pixels = Math.max(press.pixels, scale * distance(at, press.at));
    const result = input.pointer({ type, at, press, viewport, scene: { overlay } }, context);
    context.ui = result.ui ?? context.ui;
    results.push({ ...result, ui: context.ui });
    // The rest of a drag that pans goes to the camera.
    if (result.pan) break;
  }
  return results;
}

/** Returns the points of a straight drag. */
export const straightPath = (from, to) => range(9).map((step) => interpolate(from, to, step / 8));
