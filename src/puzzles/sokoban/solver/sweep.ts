// For floors too large to search: put the crates away one at a time, and never take a move back.
import type { Floor } from "./floor.ts";
import { PUSH, pushTo } from "./hauls.ts";
import { Position } from "./position.ts";
import { walksFrom } from "./walks.ts";
import type { Search, Workshop } from "./workshop.ts";

/** By square, how far it lies inside a cluster of goals. */
const depthsOf = (floor: Floor): Int32Array =>
  walksFrom(
    floor,
    [...floor.cellOf.keys()].filter((square) => !floor.isGoal[square]),
  );

/** Hauls each crate to the goal that lies deepest among goals, or else nearest, and goes round again for those left. */
export function* sweep(shop: Workshop): Search {
  const { floor, hauls, budget } = shop;
  const position = new Position(floor);
  const depths = depthsOf(floor);
  const pushes: number[] = [];
  for (let before = -1; pushes.length > before; ) {
    before = pushes.length;
    for (const crate of position.crates.filter((square) => !floor.isGoal[square])) {
      if (!position.canMove(crate, PUSH, floor.isDead)) continue;
      hauls.ofCrate(position.blocked, crate, position.worker, PUSH, floor.isDead);
      budget.spend(hauls.work + floor.size / 64);
      let chosen = hauls.stances[0];
      for (const stance of hauls.stances.subarray(1, hauls.count))
        if (depths[stance >> 2] > depths[chosen >> 2]) chosen = stance;
      if (floor.isGoal[chosen >> 2]) {
        for (const stance of hauls.pathTo(chosen).reverse()) pushes.push(pushTo(floor, stance));
        position.haul(crate, chosen);
      }
      yield 8 * pushes.length;
    }
  }
  if (position.isSolved && pushes.length > 0) shop.trail.solution = pushes;
  return "ended";
}
