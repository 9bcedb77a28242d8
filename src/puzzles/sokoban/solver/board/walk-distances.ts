// Computes walking distances on the floor without its crates, by breadth-first search.
import type { Floor } from "./floor.ts";

/** Returns for each square the number of steps from the nearest source. */
export function walkDistancesFrom({ size, next, wall }: Floor, sources: Iterable<number>): Int32Array {
  const walks = new Int32Array(size).fill(-1);
  const queue = [...sources];
  for (const square of queue) walks[square] = 0;
  for (const square of queue) {
    for (let edge = 4 * square; edge < 4 * square + 4; edge++) {
      if (next[edge] === wall || walks[next[edge]] >= 0) continue;
      walks[next[edge]] = walks[square] + 1;
      queue.push(next[edge]);
    }
  }
  return walks;
}
