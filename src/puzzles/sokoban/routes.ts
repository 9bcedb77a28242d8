// Finds the moves for a click on a square and for a drag of a crate. Both use breadth-first search: over squares for a
// walk, and over pairs of a square and a direction for the pushes of a crate.
import { adjacentCell, DIRECTIONS, opposite } from "../../core/util/grid.ts";
import { CrateSides } from "./crate-sides.ts";
import { reachableSquares } from "./quick-analysis.ts";
import { copyWarehouse, isFree, letterOf, step, type Warehouse } from "./warehouse.ts";

/** Returns the shortest walk to a square, or undefined if the worker cannot reach it. */
export function walkTo(warehouse: Warehouse, target: number): string[] | undefined {
  // A map is cheaper than an array here, because most walks are a few steps on a board that may be huge.
  const cameBy = new Map([[warehouse.worker, 0]]);
  for (const [square] of cameBy) {
    if (square === target) break;
    for (const direction of DIRECTIONS.keys()) {
      const next = adjacentCell(warehouse, square, direction);
      if (isFree(warehouse, next) && !cameBy.has(next)) cameBy.set(next, direction);
    }
  }
  if (!cameBy.has(target)) return undefined;
  const letters: string[] = [];
  for (let square = target; square !== warehouse.worker; ) {
    const direction = cameBy.get(square) ?? 0;
    letters.push(letterOf(direction, false));
    square = adjacentCell(warehouse, square, opposite(direction));
  }
  return letters.reverse();
}

/** A linked list of the pushes of one crate, from the last to the first. `to` is the crate's square after the push. */
export interface PushChain {
  readonly to: number;
  readonly direction: number;
  readonly before?: PushChain;
}

/**
 * Maps each square that a crate can be pushed to, while the others stay still, to the fewest pushes that take it there.
 */
export function pushesOf(warehouse: Warehouse, crate: number): Map<number, PushChain> {
  const isOpen = (square: number) => square === crate || isFree(warehouse, square);
  const sides = new CrateSides(warehouse, crate, isOpen);
  const reached = new Set(reachableSquares(warehouse));
  const tried = new Uint8Array(warehouse.walls.length * 4);
  const queue: PushChain[] = [];
  const pushFrom = (square: number, canStandAt: (behind: number) => boolean, before?: PushChain) => {
    for (let direction = 0; direction < 4; direction++) {
      const to = adjacentCell(warehouse, square, direction);
      const behind = adjacentCell(warehouse, square, opposite(direction));
      if (!isOpen(to) || !isOpen(behind) || !canStandAt(behind) || tried[to * 4 + direction]) continue;
      tried[to * 4 + direction] = 1;
      queue.push({ to, direction, before });
    }
  };
  pushFrom(crate, (behind) => reached.has(behind));
  const best = new Map<number, PushChain>();
  for (const push of queue) {
    if (push.to !== crate && !best.has(push.to)) best.set(push.to, push);
    const worker = adjacentCell(warehouse, push.to, opposite(push.direction));
    pushFrom(push.to, (behind) => sides.connected(push.to, worker, behind), push);
  }
  return best;
}

/** Returns the LURD moves that make a chain of pushes, including the walks between them. */
export function movesOfPushChain(warehouse: Warehouse, last: PushChain): string[] {
  const pushes: PushChain[] = [];
  for (let push: PushChain | undefined = last; push; push = push.before) pushes.push(push);
  const draft = copyWarehouse(warehouse);
  return pushes.reverse().flatMap(({ to, direction }) => {
    const behind = adjacentCell(draft, adjacentCell(draft, to, opposite(direction)), opposite(direction));
    const walk = walkTo(draft, behind) ?? [];
    draft.worker = behind;
    step(draft, direction);
    return [...walk, letterOf(direction, true)];
  });
}
