// Tests the solver's fast ways of finding regions and hauls against plain ones, on random floors. The floors are up to 70
// squares wide, so that a row takes up to three words of a bitboard.
import { expect, test } from "vitest";
import { Budget } from "../../../../core/contract/budget.ts";
import { range } from "../../../../core/util/lists.ts";
import { seededRandom } from "../../../../core/util/random.ts";
import { warehouseOf } from "../../warehouse.ts";
import { SearchContext } from "../context.ts";
import { Floor } from "./floor.ts";
import { HaulSearch, PULL, PUSH } from "./hauls.ts";

function* randomContexts(seed) {
  const random = seededRandom(seed);
  for (const width of [3, 5, 8, 12, 30, 31, 32, 33, 34, 63, 64, 65, 70]) {
    for (let round = 0; round < 12; round++) {
      const height = 2 + random.below(9);
      const marks = range(width * height).map(() => random.pick([..."#*       "]));
      marks[random.below(marks.length)] = "@";
      const rows = marks.join("").match(new RegExp(`.{${width}}`, "g"));
      yield [new SearchContext(new Floor(warehouseOf(rows)), new Budget()), rows.join("|")];
    }
  }
}

/** Returns the regions of free squares, with the worker's first. */
function regionsOf({ floor, blocked, worker }) {
  const regions = [];
  for (const first of [worker, ...range(floor.size)]) {
    if (blocked[first] || regions.some((region) => region.has(first))) continue;
    const region = new Set([first]);
    for (const square of region)
      for (const other of floor.next.subarray(4 * square, 4 * square + 4)) if (!blocked[other]) region.add(other);
    regions.push(region);
  }
  return regions;
}

test("bitboards find the same regions as a flood fill square by square", () => {
  for (const [{ position, floor }, name] of randomContexts("regions")) {
    const [own, ...corrals] = regionsOf({ floor, blocked: position.blocked, worker: floor.worker });
    const reached = range(floor.size + 1).filter((square) => position.reaches(square));
    expect(new Set(reached), name).toEqual(own);
    expect([position.worker, position.regionSize], name).toEqual([reached[0], own.size]);
    expect(position.countCorrals(), name).toBe(corrals.length);
  }
});

test("groups of obstacles give the same hauls as biconnected blocks, and count the regions after each", () => {
  const haulsOf = ({ stances, sides, count }) => range(count).map((index) => [stances[index] >> 2, sides[index]]);
  let hauls = 0;
  for (const [context, name] of randomContexts("hauls")) {
    const { position, floor, groups, haulSearch } = context;
    const [reference, barred] = [new HaulSearch(floor), floor.emptyBoard()];
    const corrals = position.countCorrals();
    for (const mode of [PUSH, PULL]) {
      for (const crate of floor.crates.filter((crate) => position.canMove(crate, mode, barred)).slice(0, 6)) {
        groups.update();
        context.searchHauls(crate, mode, barred);
        reference.searchCrate(position.blocked, crate, position.worker, mode, barred);
        expect(haulsOf(haulSearch), name).toEqual(haulsOf(reference));
        const stances = haulSearch.stances.subarray(1, haulSearch.count);
        const counted = stances.map((stance) => {
          position.applyHaul(crate, stance);
          const count = position.countCorrals();
          position.move(stance >> 2, crate);
          return count;
        });
        expect(stances.map((stance) => corrals - groups.parts(crate) + groups.parts(stance >> 2))).toEqual(counted);
        position.placeWorker(floor.worker);
        hauls += stances.length;
      }
    }
  }
  expect(hauls).toBeGreaterThan(10_000);
});
