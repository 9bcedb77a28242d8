import type { Budget } from "../../../core/budget.ts";
import type { Answer, Solver } from "../../../core/skills.ts";
import { plural } from "../../../core/words.ts";
import type { Warehouse } from "../warehouse.ts";
import { Floor, movesOf } from "./floor.ts";
import { PULL, PUSH } from "./hauls.ts";
import { searchPushes } from "./push-search.ts";
import { Trail } from "./trail.ts";
import { type Search, Workshop } from "./workshop.ts";

const SLICE = 500;
const WORK_BETWEEN_WORDS = 250_000;

type Ending = "solved" | "exhausted" | "full" | "spent";

/** Gives turns to whichever search has worked least, until one of them ends the matter. */
function race(shop: Workshop, trail: Trail, searches: Search[], budget: Budget): Ending {
  const runners = searches.map((search) => ({ search, work: 0, bytes: 0 }));
  let nextWord = budget.work + WORK_BETWEEN_WORDS;
  while (runners.length > 0) {
    const runner = runners.reduce((least, other) => (other.work < least.work ? other : least));
    const start = budget.work;
    while (budget.work < start + SLICE) {
      const { value } = runner.search.next();
      if (trail.solution) return "solved";
      if (!budget.spend(0.1)) return "spent";
      if (value === "exhausted") return value;
      if (value === "ended") {
        runners.splice(runners.indexOf(runner), 1);
        break;
      }
      runner.bytes = value;
    }
    runner.work += budget.work - start;
    const bytes = runners.reduce(
      (sum, other) => sum + other.bytes,
      shop.bytes + (trail === shop.trail ? 0 : trail.bytes),
    );
    if (2 * bytes > budget.bytes) return "full";
    if (budget.work < nextWord) continue;
    nextWord += WORK_BETWEEN_WORDS;
    budget.tell(`${plural(trail.size, "position")} searched`);
  }
  return "spent";
}

function solvedBy(floor: Floor, pushes: readonly number[], optimal: boolean): Answer {
  const figures = [{ key: "pushes", label: "Pushes", value: pushes.length }];
  return { status: "solved", moves: movesOf(floor, pushes), optimal, figures };
}

export const solver: Solver<Warehouse> = (warehouse, budget, wishes) => {
  const floor = new Floor(warehouse);
  if (floor.goals.length < floor.crates.length)
    return { status: "unsolvable", moves: [], reason: "a goal is walled off" };
  const shop = new Workshop(floor, budget);
  const ending = race(
    shop,
    shop.trail,
    [searchPushes(shop, shop.trail, PUSH, 0.25), searchPushes(shop, shop.trail, PULL, 0.25)],
    budget,
  );
  if (ending === "exhausted")
    return { status: "unsolvable", moves: [], reason: "every way of pushing the crates ends in a deadlock" };
  const { solution } = shop.trail;
  if (!solution) return { status: "gave-up", moves: [], reason: ending === "full" ? "memory ran out" : "time ran out" };
  if (!wishes.optimal) return solvedBy(floor, solution, false);
  const own = new Trail(shop.position);
  race(shop, own, [searchPushes(shop, own, PUSH, 1)], budget);
  return solvedBy(floor, own.solution ?? solution, own.solution !== undefined);
};
