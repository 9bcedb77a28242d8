// Solves a level without shortening the solution. It turns crates that are frozen on goals into walls, runs the
// portfolio of searches, and converts the pushes that they find into moves.
import { type Budget, ONLY_SHARD, type Shard } from "../../../core/contract/budget.ts";
import type { Answer, Wishes } from "../../../core/contract/skills.ts";
import { floodFill } from "../../../core/util/grid.ts";
import { FreezeDetector } from "../deadlocks/freeze.ts";
import type { Warehouse } from "../warehouse.ts";
import { Floor, movesForPushes } from "./board/floor.ts";
import { PUSH } from "./board/hauls.ts";
import { SokobanPosition } from "./board/position.ts";
import { SearchContext } from "./context.ts";
import { portfolio } from "./portfolio.ts";
import { searchPushes } from "./push-search.ts";
import { runSearches } from "./scheduler.ts";

/**
 * When several threads are on offer, the first runs alone for this much work. Starting the others takes about as long,
 * so a level that is solved by then is better off without them.
 */
const WORK_BEFORE_SPLIT = 300_000;

const unsolvable = (reason: string): Answer => ({ status: "unsolvable", moves: [], reason });

/**
 * Returns the floor with walls in place of the crates that are frozen on goals. Returns undefined if the worker is then
 * cut off from an empty goal, or from a crate that is not on a goal.
 */
function floorWithoutFrozenCrates(warehouse: Warehouse): Floor | undefined {
  const floor = new Floor(warehouse);
  const frozen = new FreezeDetector(floor).frozenAmong(new SokobanPosition(floor).blocked, floor.crates);
  const walls = new Set(frozen.filter((crate) => floor.isGoal[crate]).map((crate) => floor.cellOf[crate]));
  const inside = new Uint8Array(warehouse.inside.length);
  for (const cell of floodFill(warehouse, warehouse.worker, (cell) => warehouse.inside[cell] > 0 && !walls.has(cell)))
    inside[cell] = 1;
  if (inside.some((within, cell) => !within && warehouse.crates[cell] !== warehouse.goals[cell])) return undefined;
  return walls.size > 0 ? new Floor({ ...warehouse, inside }) : floor;
}

function solvedBy(floor: Floor, pushes: readonly number[], optimal: boolean): Answer {
  const figures = [{ key: "pushes", label: "Pushes", value: pushes.length }];
  return { status: "solved", moves: movesForPushes(floor, pushes), optimal, figures };
}

/** Runs one shard of the portfolio. Returns the pushes of a solution, or the answer that says why none was found. */
function anySolution(floor: Floor, budget: Budget, shard: Shard): number[] | Answer {
  const splitAt = shard.index === 0 ? budget.work + WORK_BEFORE_SPLIT : 0;
  const context = new SearchContext(floor, budget);
  const outcome = runSearches(context, portfolio(context, shard.index), shard.count > 1 ? splitAt : undefined);
  if (outcome === "exhausted") return unsolvable("every way of pushing the crates ends in a deadlock");
  return context.transpositions.solution ?? { status: "gave-up", moves: [], reason: `the search ran ${outcome}` };
}

/** Searches for a solution with fewer pushes than `known`. If there is none, that proves `known` optimal. */
function fewestPushes(floor: Floor, known: readonly number[], budget: Budget): Answer {
  const context = new SearchContext(floor, budget);
  const outcome = runSearches(context, [{ search: searchPushes(context, PUSH, 1, known.length), share: 1 }]);
  return solvedBy(floor, context.transpositions.solution ?? known, outcome === "solved" || outcome === "exhausted");
}

/**
 * Returns the first solution found, or one with the fewest pushes if `wishes.optimal` is set and the budget allows. It
 * uses one thread unless it is given the budget's `shard`.
 */
export function rawSolver(warehouse: Warehouse, budget: Budget, wishes: Wishes, shard = ONLY_SHARD): Answer {
  const floor = floorWithoutFrozenCrates(warehouse);
  budget.spend(warehouse.inside.length / 2);
  if (!floor) return unsolvable("a goal or a crate is shut off for good");
  if (floor.crates.length === 0) return unsolvable("no crate can be moved");
  const found = anySolution(floor, budget, shard);
  if (!Array.isArray(found)) return found;
  return wishes.optimal ? fewestPushes(floor, found, budget) : solvedBy(floor, found, false);
}
