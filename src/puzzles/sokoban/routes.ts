// The steps behind a click on a square, and behind a drag of a crate.
import { beside, DIRECTIONS, opposite } from "../../core/grid.ts";
import { CrateSides } from "./crate-sides.ts";
import { reachableSquares } from "./quick-analysis.ts";
import { copyOf, isFree, letterOf, step, type Warehouse } from "./warehouse.ts";

/** The shortest walk to a square, or nothing if it is out of reach. */
export function walkTo(warehouse: Warehouse, target: number): string[] | undefined {
  // A map, as most walks are a few steps round a crate on a board that may be huge.
  const cameBy = new Map([[warehouse.worker, 0]]);
  for (const [square] of cameBy) {
    if (square === target) break;
    for (const direction of DIRECTIONS.keys()) {
      const next = beside(warehouse, square, direction);
      if (isFree(warehouse, next) && !cameBy.has(next)) cameBy.set(next, direction);
    }
  }
  if (!cameBy.has(target)) return undefined;
  const letters: string[] = [];
  for (let square = target; square !== warehouse.worker; ) {
    const direction = cameBy.get(square) ?? 0;
    letters.push(letterOf(direction, false));
    square = beside(warehouse, square, opposite(direction));
  }
  return letters.reverse();
}

/** The square that a push brings the crate to, and the push before it. */
export interface PushChain {
  readonly to: number;
  readonly direction: number;
  readonly before?: PushChain;
}

/** For each square to which one crate can be pushed while the others stay, the last push of the fewest that do it. */
export function pushesOf(warehouse: Warehouse, crate: number): Map<number, PushChain> {
  const isOpen = (square: number) => square === crate || isFree(warehouse, square);
  const sides = new CrateSides(warehouse, crate, isOpen);
  const reached = new Set(reachableSquares(warehouse));
  const tried = new Uint8Array(warehouse.walls.length * 4);
  const queue: PushChain[] = [];
  const pushFrom = (square: number, canStandAt: (behind: number) => boolean, before?: PushChain) => {
    for (let direction = 0; direction < 4; direction++) {
      const to = beside(warehouse, square, direction);
      const behind = beside(warehouse, square, opposite(direction));
      if (!isOpen(to) || !isOpen(behind) || !canStandAt(behind) || tried[to * 4 + direction]) continue;
      tried[to * 4 + direction] = 1;
      queue.push({ to, direction, before });
    }
  };
  pushFrom(crate, (behind) => reached.has(behind));
  const best = new Map<number, PushChain>();
  for (const push of queue) {
    if (push.to !== crate && !best.has(push.to)) best.set(push.to, push);
    const worker = beside(warehouse, push.to, opposite(push.direction));
    pushFrom(push.to, (behind) => sides.connected(push.to, worker, behind), push);
  }
  return best;
}

/** Every step that it takes to make a push and those before it. */
export function movesOfPushChain(warehouse: Warehouse, last: PushChain): string[] {
  const pushes: PushChain[] = [];
  for (let push: PushChain | undefined = last; push; push = push.before) pushes.push(push);
  const draft = copyOf(warehouse);
  return pushes.reverse().flatMap(({ to, direction }) => {
    const behind = beside(draft, beside(draft, to, opposite(direction)), opposite(direction));
    const walk = walkTo(draft, behind) ?? [];
    draft.worker = behind;
    step(draft, direction);
    return [...walk, letterOf(direction, true)];
  });
}
