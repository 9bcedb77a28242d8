// Runs the four deadlock tests on a player's position, and names the crates that cause the deadlock. The tests are for
// dead squares, frozen crates, bipartite matching and corrals. The solver runs the same tests from `solver/context.ts`,
// and `dead-end-detector.ts` puts the result into words.
import type { Budget } from "../../../core/contract/budget.ts";
import { Corrals } from "../solver/board/corrals.ts";
import { Floor } from "../solver/board/floor.ts";
import { SokobanPosition } from "../solver/board/position.ts";
import { fitsPairTables } from "../solver/context.ts";
import type { Warehouse } from "../warehouse.ts";
import { CorralSearch } from "./corral-search.ts";
import { FreezeDetector } from "./freeze.ts";
import { MatchingDetector } from "./matching.ts";
import { findUnmatchableCrates } from "./unmatchable-crates.ts";

/** A proof that a position cannot be won. */
export interface Deadlock {
  /**
   * - `dead-square`: the crate can reach no goal, even without the other crates.
   * - `freeze`: the crates block one another for good, and not all are on goals.
   * - `matching`: the crates cannot each reach a goal of their own. Frozen crates that block the way are included.
   * - `corral`: the crates close off a part of the floor, and no pushes can open or finish it.
   */
  readonly kind: "dead-square" | "freeze" | "matching" | "corral";
  /** The crates that cause the deadlock, as indices into the warehouse's grid. */
  readonly crates: number[];
}

/**
 * A player's position is tested only once, so its corral searches can be much longer than the solver's. The limit on
 * work keeps them from delaying a frame.
 */
const CORRAL_EFFORT = 500;
const CORRAL_WORK = 15_000;

/** Drops each crate in turn if the deadlock remains without it, for as long as the budget lasts. */
function minimalSubset(
  crates: readonly number[],
  isStillDeadlock: (crates: number[]) => boolean,
  budget: Budget,
): number[] {
  let kept = [...crates];
  for (const crate of crates) {
    if (!budget.spend(kept.length / 4)) break;
    const others = kept.filter((other) => other !== crate);
    if (isStillDeadlock(others)) kept = others;
  }
  return kept;
}

function findCorralDeadlock(position: SokobanPosition, budget: Budget): number[] | undefined {
  const corrals = new Corrals(position);
  corrals.find();
  if (corrals.count === 0) return undefined;
  const search = new CorralSearch(position.floor, budget.part(CORRAL_WORK));
  if (!search.provesDeadlock(position, corrals, CORRAL_EFFORT)) return undefined;
  const isLost = (crates: number[]) => search.isLost(crates, crates.length, position.worker, CORRAL_EFFORT);
  return minimalSubset(search.fence.list(), isLost, budget);
}

function findDeadlockOn(floor: Floor, budget: Budget): Deadlock | undefined {
  const stranded = floor.crates.find((crate) => floor.isDead[crate] > 0);
  if (stranded !== undefined) return { kind: "dead-square", crates: [stranded] };

  const position = new SokobanPosition(floor);
  const freeze = new FreezeDetector(floor);
  const frozen = freeze.frozenAmong(position.blocked, floor.crates);
  const offGoal = frozen.find((crate) => !floor.isGoal[crate]);
  if (offGoal !== undefined) {
    const isDeadlock = (crates: number[]) => {
      position.load(crates);
      return freeze.frozenAmong(position.blocked, crates).some((crate) => !floor.isGoal[crate]);
    };
    return {
      kind: "freeze",
      crates: minimalSubset(freeze.frozenAmong(position.blocked, [offGoal]), isDeadlock, budget),
    };
  }

  const fenced = findCorralDeadlock(position, budget);
  // The solver's matching test is much faster with many crates, but it cannot name the crates at fault.
  const canMatch =
    fitsPairTables(floor, budget) && new MatchingDetector(floor, budget).deadSquaresIn(position) !== undefined;
  const unmatchable = canMatch ? undefined : findUnmatchableCrates(floor, frozen, budget);
  if (!unmatchable) return fenced && { kind: "corral", crates: fenced };
  const walls = minimalSubset(frozen, (others) => findUnmatchableCrates(floor, others, budget) !== undefined, budget);
  return { kind: "matching", crates: [...(findUnmatchableCrates(floor, walls, budget) ?? unmatchable), ...walls] };
}

/** Returns a deadlock only if it is proved. Undefined means only that no proof was found within the budget. */
export function findDeadlock(warehouse: Warehouse, budget: Budget): Deadlock | undefined {
  const floor = new Floor(warehouse);
  budget.spend(floor.size / 2);
  const deadlock = findDeadlockOn(floor, budget);
  return (
    deadlock && {
      kind: deadlock.kind,
      crates: deadlock.crates.map((crate) => floor.cellOf[crate]).sort((a, b) => a - b),
    }
  );
}
