// The stage of the human method that sorts a middle ring in orient mode. Only flips change that ring. The piece with
// the number 1 never moves, and it fixes the place and the way up of every other. Places are filled along a route, on
// which any three places in a row are those that `fourFlips` cycles.
import { range } from "../../../core/util/lists.ts";
import { type BallShape, colourOf, flippedOf } from "../level.ts";
import { around } from "./band.ts";
import { type MethodCase, STAGES } from "./names.ts";
import { type BallHalf, flipOf, fourFlips, LEFT, RIGHT, turnOverRun } from "./sequences.ts";
import { type Assessment, type BallStep, placeIn } from "./step.ts";

/**
 * Lists the colours in the order in which their places are filled. Each is one more than half of the ball after the
 * last. If a half has an odd number of wedges, the even and the odd colours never mix, and each have their own route.
 */
export function routesOf(wedges: number): number[][] {
  const routes = wedges % 4 === 0 ? 1 : 2;
  return range(routes).map((first) =>
    range(wedges / routes).map((index) => (first + index * (wedges / 2 + 1)) % wedges),
  );
}

/** Assesses a middle ring that is solvable but not in order. */
export function assessMiddle(shape: BallShape, pieces: readonly number[]): Assessment {
  const { wedges, rings } = shape;
  const origin = pieces.findIndex((piece) => colourOf(piece) === 0);
  const [up, down] = flippedOf(pieces[origin]) ? [RIGHT, LEFT] : [LEFT, RIGHT];
  const wedgeOf = (colour: number) => origin + up * colour;
  const placeOf = (colour: number) => placeIn(shape, rings >> 1, wedgeOf(colour));
  const pieceOn = (colour: number) => around(pieces, wedgeOf(colour));
  const halfFrom = (colour: number, side = up): BallHalf => ({ near: wedgeOf(colour), side });

  const routes = routesOf(wedges);
  const all = routes.flat();
  const placed = all.findIndex((colour) => colourOf(pieceOn(colour)) !== colour);
  const upright = all.findIndex((colour) => flippedOf(pieceOn(colour)) !== flippedOf(pieces[origin]));
  const doneCount = placed >= 0 ? placed : upright;
  const colour = all[doneCount];
  const routeIndex = Math.floor(doneCount / routes[0].length);
  /** The rest of the route, from the place that is filled next. */
  const ahead = routes[routeIndex].slice(doneCount % routes[0].length);
  const done = all.slice(0, doneCount).map(placeOf);

  const step = (name: MethodCase, from: number, to: number, half: BallHalf, moves: string[]): BallStep => ({
    case: name,
    piece: placeOf(from),
    target: placeOf(to),
    done,
    half,
    moves,
  });

  function place(): BallStep {
    if (ahead.length === 2) {
      // No cycle of three can swap two pieces. This flip changes the parity of the route, and spares the number 1.
      const half = halfFrom(routeIndex === 0 ? 2 : 1);
      return step("oddFlip", ahead[1], colour, half, [flipOf(shape, half)]);
    }
    const distance = ahead.findIndex((other) => colourOf(pieceOn(other)) === colour);
    const half = distance === 1 ? halfFrom(ahead[1], down) : halfFrom(ahead[distance - 1]);
    const [name, to] = distance === 1 ? (["oneBack", 0] as const) : (["twoBack", distance - 2] as const);
    return step(name, ahead[distance], ahead[to], half, fourFlips(shape, half));
  }

  function turnOver(): BallStep {
    const half = halfFrom(ahead.length === 1 ? 1 : colour);
    if (wedges === 2) return step("turnOverOne", colour, colour, half, [flipOf(shape, half)]);
    if (ahead.length === 1) return step("turnOverRun", colour, colour, half, turnOverRun(shape, half));
    // The first run ends with the flip that the second one begins with, and the two cancel.
    const [first, second] = [half, halfFrom(colour + 1)].map((run) => turnOverRun(shape, run));
    return step("turnOverTwo", colour, colour, half, [...first.slice(0, -1), ...second.slice(1)]);
  }

  return {
    stage: STAGES.middle,
    progress: placed >= 0 ? placed : wedges + upright,
    steps: () => [placed >= 0 ? place() : turnOver()],
  };
}
