import type { Budget } from "../../../core/budget.ts";
import { flood } from "../../../core/grid.ts";
import type { Answer, Solver } from "../../../core/skills.ts";
import { Freeze } from "../deadlocks/freeze.ts";
import type { Warehouse } from "../warehouse.ts";
import { Floor, movesOf } from "./floor.ts";
import { PUSH } from "./hauls.ts";
import { portfolio } from "./portfolio.ts";
import { Position } from "./position.ts";
import { searchPushes } from "./push-search.ts";
import { race } from "./race.ts";
import { Workshop } from "./workshop.ts";

const unsolvable = (reason: string): Answer => ({ status: "unsolvable", moves: [], reason });

/** The floor with walls in place of the crates that are frozen on goals, or nothing if that shuts off work to be done. */
function livingFloor(warehouse: Warehouse): Floor | undefined {
  const floor = new Floor(warehouse);
  const frozen = new Freeze(floor).among(new Position(floor).blocked, floor.crates);
  const walls = new Set(frozen.filter((crate) => floor.isGoal[crate]).map((crate) => floor.cellOf[crate]));
  const inside = new Uint8Array(warehouse.inside.length);
  for (const cell of flood(warehouse, warehouse.worker, (cell) => warehouse.inside[cell] > 0 && !walls.has(cell)))
    inside[cell] = 1;
  if (inside.some((within, cell) => !within && warehouse.crates[cell] !== warehouse.goals[cell])) return undefined;
  return walls.size > 0 ? new Floor({ ...warehouse, inside }) : floor;
}

function solvedBy(floor: Floor, pushes: readonly number[], optimal: boolean): Answer {
  const figures = [{ key: "pushes", label: "Pushes", value: pushes.length }];
  return { status: "solved", moves: movesOf(floor, pushes), optimal, figures };
}

/** The pushes of some solution, or else the answer. */
function anySolution(floor: Floor, budget: Budget): number[] | Answer {
  const shop = new Workshop(floor, budget);
  const ending = race(shop, portfolio(shop));
  if (ending === "exhausted") return unsolvable("every way of pushing the crates ends in a deadlock");
  return shop.trail.solution ?? { status: "gave-up", moves: [], reason: `the search ran ${ending}` };
}

/** Seeks fewer pushes than those known. Finding that there are none proves the known ones the fewest. */
function fewestPushes(floor: Floor, known: readonly number[], budget: Budget): Answer {
  const shop = new Workshop(floor, budget);
  const ending = race(shop, [{ search: searchPushes(shop, PUSH, 1, known.length), share: 1 }]);
  return solvedBy(floor, shop.trail.solution ?? known, ending === "solved" || ending === "exhausted");
}

/** Takes the first way that it finds, unless it is asked for the shortest. */
export const roughSolver: Solver<Warehouse> = (warehouse, budget, wishes) => {
  const floor = livingFloor(warehouse);
  budget.spend(warehouse.inside.length / 2);
  if (!floor) return unsolvable("a goal or a crate is shut off for good");
  if (floor.crates.length === 0) return unsolvable("no crate can be moved");
  const found = anySolution(floor, budget);
  if (!Array.isArray(found)) return found;
  return wishes.optimal ? fewestPushes(floor, found, budget) : solvedBy(floor, found, false);
};
