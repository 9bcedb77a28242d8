// For floors too large to search: put the crates away one at a time, and never take a move back.
import type { Floor } from "./board/floor.ts";
import { PUSH, pushTo } from "./board/hauls.ts";
import { SokobanPosition } from "./board/position.ts";
import { walkDistancesFrom } from "./board/walk-distances.ts";
import type { ResumableSearch, SearchContext } from "./context.ts";

/** By square, how far it lies inside a cluster of goals. */
const depthsOf = (floor: Floor): Int32Array =>
  walkDistancesFrom(
    floor,
    [...floor.cellOf.keys()].filter((square) => !floor.isGoal[square]),
  );

/** Hauls each crate to the goal that lies deepest among goals, or else nearest, and goes round again for those left. */
export function* fillGoalsGreedily(context: SearchContext): ResumableSearch {
  const { floor, haulSearch, budget } = context;
  const position = new SokobanPosition(floor);
  const depths = depthsOf(floor);
  const pushes: number[] = [];
  for (let before = -1; pushes.length > before; ) {
    before = pushes.length;
    for (const crate of position.crates.filter((square) => !floor.isGoal[square])) {
      if (!position.canMove(crate, PUSH, floor.isDead)) continue;
      haulSearch.searchCrate(position.blocked, crate, position.worker, PUSH, floor.isDead);
      budget.spend(haulSearch.work + floor.size / 64);
      let chosen = haulSearch.stances[0];
      for (const stance of haulSearch.stances.subarray(1, haulSearch.count))
        if (depths[stance >> 2] > depths[chosen >> 2]) chosen = stance;
      if (floor.isGoal[chosen >> 2]) {
        for (const stance of haulSearch.pathTo(chosen).reverse()) pushes.push(pushTo(floor, stance));
        position.applyHaul(crate, chosen);
      }
      yield 8 * pushes.length;
    }
  }
  if (position.isSolved && pushes.length > 0) context.transpositions.solution = pushes;
  return "ended";
}
