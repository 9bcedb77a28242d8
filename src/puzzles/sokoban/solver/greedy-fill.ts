// A greedy method for levels that are too large to search. It hauls the crates to goals one at a time and never takes a
// move back, which is enough for open warehouses.
import type { Floor } from "./board/floor.ts";
import { PUSH, pushTo } from "./board/hauls.ts";
import { SokobanPosition } from "./board/position.ts";
import { walkDistancesFrom } from "./board/walk-distances.ts";
import type { ResumableSearch, SearchContext } from "./context.ts";

/** Returns for each square its distance from the nearest square that is not a goal. */
const depthsOf = (floor: Floor): Int32Array =>
  walkDistancesFrom(
    floor,
    [...floor.cellOf.keys()].filter((square) => !floor.isGoal[square]),
  );

/**
 * Hauls each crate to the reachable goal that lies deepest inside a group of goals, or the nearest of equally deep
 * ones. It repeats this for the remaining crates until none can be placed.
 */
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
