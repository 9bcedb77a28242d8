// Finds the crates that make a position unsolvable, when no deadlock test applies and only a complete search has proved
// it. It removes one crate at a time, and leaves that crate out if the others are still unsolvable.
import type { Budget } from "../../../core/contract/budget.ts";
import { ABSENT, StateTable } from "../../../search/state-table.ts";
import { Floor } from "../solver/board/floor.ts";
import { PUSH } from "../solver/board/hauls.ts";
import { SokobanPosition } from "../solver/board/position.ts";
import type { Warehouse } from "../warehouse.ts";

/** The work for testing one set of crates. This limit also keeps the search to a few megabytes. */
const WORK = 60_000;

/**
 * Returns whether these crates are proved unable to reach goals, even without the other crates. It searches depth
 * first, and tries pushes towards a goal first.
 */
function areUnsolvable(position: SokobanPosition, crates: readonly number[], budget: Budget): boolean {
  const { next, isDead, toGoal, worker } = position.floor;
  const known = new StateTable();
  const stack = [{ crates, worker, gain: 0 }];
  for (let top = stack.pop(); top; top = stack.pop()) {
    const squares = top.crates;
    position.load(squares);
    position.placeWorker(top.worker);
    if (position.isSolved || !budget.spend(1 + position.regionSize / 64)) return false;
    if (known.setIfAbsent(position.high, position.low, 0) !== ABSENT) continue;
    const children: typeof stack = [];
    for (const [index, crate] of squares.entries()) {
      for (let side = 0; side < 4; side++) {
        if (position.stanceAfter(crate, side, PUSH, isDead) < 0) continue;
        const to = next[4 * crate + (side ^ PUSH)];
        children.push({ crates: squares.with(index, to), worker: crate, gain: toGoal[crate] - toGoal[to] });
      }
    }
    if (!budget.spend(children.length * (0.2 + squares.length / 32))) return false;
    stack.push(...children.sort((a, b) => a.gain - b.gain));
  }
  return true;
}

/**
 * Returns the crates at fault in an unsolvable position. Returns undefined if the cause is not a crate: a goal is
 * walled off, or the level starts solved and cannot be solved again after a push.
 */
export function cratesAtFault(warehouse: Warehouse, whole: Budget): number[] | undefined {
  const floor = new Floor(warehouse);
  if (floor.goals.length < floor.crates.length || warehouse.emptyGoals === 0) return undefined;
  const position = new SokobanPosition(floor);
  const budget = whole.part(16 * WORK);
  let kept = [...floor.crates];
  for (const crate of floor.crates) {
    if (budget.isSpent) break;
    const others = kept.filter((other) => other !== crate);
    if (areUnsolvable(position, others, budget.part(WORK))) kept = others;
  }
  return kept.map((crate) => floor.cellOf[crate]);
}
