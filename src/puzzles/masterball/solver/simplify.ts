// Shortens a sequence of twists without a search. It merges the turns of each ring, cancels two equal flips in a row,
// and removes moves of the whole ball. Such a move need not be made at all, because the later twists can be renumbered
// to match.
import { modulo } from "../../../core/util/geometry.ts";
import { maxBy, range } from "../../../core/util/lists.ts";
import type { MovePath } from "../../../search/space.ts";
import type { BallShape } from "../level.ts";
import { type Twist, twistsOf } from "./twists.ts";

function simplifyOnce({ wedges, rings }: BallShape, twists: readonly Twist[]): Twist[] {
  const half = wedges / 2;
  const shortWay = (steps: number) => modulo(steps + half, wedges) - half;
  const simplified: Twist[] = [];
  /** Wedge w of the input is wedge `origin + sense * w` of the output. A sense of -1 means the ball is upside down. */
  let [origin, sense] = [0, 1];
  const pendingTurns = range(rings).fill(0);

  /**
   * Emits the pending turns. Turning all rings together is free, so it first subtracts the common turn that leaves the
   * fewest moves.
   */
  function turnRings(): void {
    const free = maxBy(
      range(wedges),
      (all) => -pendingTurns.reduce((sum, by) => sum + Math.abs(shortWay(by - all)), 0),
    );
    for (const [ring, by] of pendingTurns.entries()) {
      const steps = shortWay(by - free);
      simplified.push(...range(Math.abs(steps)).map(() => ({ ring, by: Math.sign(steps) })));
    }
    origin -= free;
    pendingTurns.fill(0);
  }

  for (const twist of twists) {
    if ("ring" in twist) {
      pendingTurns[sense > 0 ? twist.ring : rings - 1 - twist.ring] += sense * twist.by;
      continue;
    }
    turnRings();
    const first = modulo(sense > 0 ? origin + twist.cut : origin - twist.cut - half + 1, wedges);
    if (first >= half) [origin, sense] = [2 * first + half - 1 - origin, -sense];
    const last = simplified.at(-1);
    if (last && "cut" in last && last.cut === first % half) simplified.pop();
    else simplified.push({ cut: first % half });
  }
  turnRings();
  return simplified;
}

/**
 * Returns a path of `ballSpace` that is no longer than the twists, and has the same effect apart from moves of the
 * whole ball.
 */
export function simplifyTwists(shape: BallShape, twists: readonly Twist[]): MovePath {
  let [before, simplified] = [twists, simplifyOnce(shape, twists)];
  while (simplified.length < before.length) [before, simplified] = [simplified, simplifyOnce(shape, simplified)];
  const nameOf = (twist: Twist) => ("cut" in twist ? twist.cut : `${twist.ring} ${twist.by}`);
  const moves = new Map(twistsOf(shape).map((twist, move) => [nameOf(twist), move]));
  return simplified.flatMap((twist) => moves.get(nameOf(twist)) ?? []);
}
