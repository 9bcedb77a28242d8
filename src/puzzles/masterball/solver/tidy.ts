// Moves of the whole ball are free, and need not even be made: the moves after one can be renamed instead.
import { modulo } from "../../../core/geometry.ts";
import { best, range } from "../../../core/lists.ts";
import type { Path } from "../../../search/space.ts";
import type { BallShape } from "../level.ts";
import { type Twist, twistsOf } from "./twists.ts";

function tidyOnce({ wedges, rings }: BallShape, twists: readonly Twist[]): Twist[] {
  const half = wedges / 2;
  const shortWay = (steps: number) => modulo(steps + half, wedges) - half;
  const tidied: Twist[] = [];
  /** What `twists` calls wedge w is now wedge `origin + sense * w`. A sense of -1 is a ball upside down. */
  let [origin, sense] = [0, 1];
  const owed = range(rings).fill(0);

  /** Between two flips, all rings may turn by as much as leaves the least to do. */
  function turnRings(): void {
    const free = best(range(wedges), (all) => -owed.reduce((sum, by) => sum + Math.abs(shortWay(by - all)), 0));
    for (const [ring, by] of owed.entries()) {
      const steps = shortWay(by - free);
      tidied.push(...range(Math.abs(steps)).map(() => ({ ring, by: Math.sign(steps) })));
    }
    origin -= free;
    owed.fill(0);
  }

  for (const twist of twists) {
    if ("ring" in twist) {
      owed[sense > 0 ? twist.ring : rings - 1 - twist.ring] += sense * twist.by;
      continue;
    }
    turnRings();
    const first = modulo(sense > 0 ? origin + twist.cut : origin - twist.cut - half + 1, wedges);
    if (first >= half) [origin, sense] = [2 * first + half - 1 - origin, -sense];
    const last = tidied.at(-1);
    if (last && "cut" in last && last.cut === first % half) tidied.pop();
    else tidied.push({ cut: first % half });
  }
  turnRings();
  return tidied;
}

/** The same effect, up to moves of the whole ball, in no more moves, and as a path of the ball's model. */
export function tidy(shape: BallShape, twists: readonly Twist[]): Path {
  let [before, tidied] = [twists, tidyOnce(shape, twists)];
  while (tidied.length < before.length) [before, tidied] = [tidied, tidyOnce(shape, tidied)];
  const nameOf = (twist: Twist) => ("cut" in twist ? twist.cut : `${twist.ring} ${twist.by}`);
  const moves = new Map(twistsOf(shape).map((twist, move) => [nameOf(twist), move]));
  return tidied.flatMap((twist) => moves.get(nameOf(twist)) ?? []);
}
