// Finds the moves for a drag of a crate in reverse play, by breadth-first search over pairs of a square and a direction.
// It mirrors what `routes.ts` does for pushes, and uses the same chains, so that the view can mark them.
import { adjacentCell, opposite } from "../../../core/util/grid.ts";
import { CrateSides } from "../crate-sides.ts";
import { reachableSquares } from "../quick-analysis.ts";
import { type PushChain, walkTo } from "../routes.ts";
import { copyWarehouse, isFree, letterOf, type Warehouse } from "../warehouse.ts";
import { jumpTo, makeReverseMove } from "./rules.ts";

/** A solution can end with the worker on any square. So he may jump to any square until he has pulled a crate. */
export const mayJump = ({ pushes }: Warehouse): boolean => pushes === 0;

/** Returns the moves that take the worker to a free square, or undefined if he can neither walk nor jump there. */
export function goTo(warehouse: Warehouse, square: number): string[] | undefined {
  const walk = isFree(warehouse, warehouse.worker) ? walkTo(warehouse, square) : undefined;
  return walk ?? (mayJump(warehouse) ? [jumpTo(warehouse, square)] : undefined);
}

/** Maps each square that a crate can be pulled to, while the others stay still, to the fewest pulls that take it there. */
export function pullsOf(warehouse: Warehouse, crate: number): Map<number, PushChain> {
  const isOpen = (square: number) => square === crate || isFree(warehouse, square);
  const sides = new CrateSides(warehouse, crate, isOpen);
  const reached = new Set(reachableSquares(warehouse));
  const tried = new Uint8Array(warehouse.walls.length * 4);
  const queue: PushChain[] = [];
  const pullFrom = (square: number, canStandAt: (beside: number) => boolean, before?: PushChain) => {
    for (let direction = 0; direction < 4; direction++) {
      const to = adjacentCell(warehouse, square, direction);
      if (!isOpen(to) || !isOpen(adjacentCell(warehouse, to, direction))) continue;
      if (!canStandAt(to) || tried[to * 4 + direction]) continue;
      tried[to * 4 + direction] = 1;
      queue.push({ to, direction, before });
    }
  };
  if (warehouse.inside[crate]) pullFrom(crate, (beside) => mayJump(warehouse) || reached.has(beside));
  const best = new Map<number, PushChain>();
  for (const pull of queue) {
    if (pull.to !== crate && !best.has(pull.to)) best.set(pull.to, pull);
    const worker = adjacentCell(warehouse, pull.to, pull.direction);
    pullFrom(pull.to, (beside) => sides.connected(pull.to, worker, beside), pull);
  }
  return best;
}

/** Returns the moves that make a chain of pulls, including the walks between them. */
export function movesOfPullChain(warehouse: Warehouse, last: PushChain): string[] {
  const pulls: PushChain[] = [];
  for (let pull: PushChain | undefined = last; pull; pull = pull.before) pulls.push(pull);
  const draft = copyWarehouse(warehouse);
  return pulls.reverse().flatMap(({ to, direction }) => {
    const moves = [...(goTo(draft, to) ?? []), letterOf(direction, true)];
    for (const move of moves) makeReverseMove(draft, move);
    return moves;
  });
}

/** Returns true if a step in this direction can pull a crate along. */
export const hasCrateBehind = (warehouse: Warehouse, direction: number): boolean =>
  warehouse.crates[adjacentCell(warehouse, warehouse.worker, opposite(direction))] === 1;
