// Tests that each kind of deadlock is found with the right crates, and that no test reports a deadlock in a position
// that exhaustive search can win.
import { expect, test } from "vitest";
import { Budget } from "../../../core/contract/budget.ts";
import { analyse } from "../../../core/tasks/tasks.ts";
import { cellName } from "../../../core/util/grid.ts";
import { unwrap } from "../../../core/util/result.ts";
import { sokoban } from "../index.ts";
import { Floor } from "../solver/board/floor.ts";
import { PULL, PUSH } from "../solver/board/hauls.ts";
import { SearchContext } from "../solver/context.ts";
import { rowsOfWarehouse, warehouseOf } from "../warehouse.ts";
import { findDeadlock } from "./index.ts";

const SHUT_OFF = ["#######", "# $  .#", "#$  @ #", "#.    #", "#######"];

test.each([
  ["dead-square", "2,1", ["#####", "# $ #", "# @.#", "#####"]],
  ["freeze", "2,1 3,1", ["########", "# $$ ..#", "#  @   #", "########"]],
  ["matching", "2,1 4,1", ["########", "# $ $ .#", "#      #", "# @  . #", "########"]],
  ["corral", "2,1 1,2", SHUT_OFF],
])("a %s deadlock is found, with just the crates at fault", (kind, crates, rows) => {
  const warehouse = warehouseOf(rows);
  const found = findDeadlock(warehouse, new Budget());
  expect([found.kind, found.crates.map((crate) => cellName(warehouse, crate)).join(" ")]).toEqual([kind, crates]);
});

test("the analysis finds a corral deadlock", async () => {
  const { figures } = unwrap(await analyse(sokoban, { level: { rows: SHUT_OFF } }, new Budget()));
  expect(figures.find(({ key }) => key === "deadlocked").value).toBe(true);
});

/** Lists every position that pushes can reach, without pruning, and says for each whether it can be won. */
function everyPosition({ position, floor }) {
  const nothingBarred = floor.emptyBoard();
  const known = new Map();
  const enter = () => {
    const crates = position.crates.toSorted();
    const key = `${position.worker} ${crates}`;
    if (!known.has(key)) known.set(key, { crates, worker: position.worker, parents: [], isSolved: position.isSolved });
    return known.get(key);
  };
  enter();
  for (const parent of known.values()) {
    for (const crate of parent.crates) {
      for (let side = 0; side < 4; side++) {
        position.load(parent.crates);
        position.placeWorker(parent.worker);
        const stance = position.stanceAfter(crate, side, PUSH, nothingBarred);
        if (stance < 0) continue;
        position.applyHaul(crate, stance);
        enter().parents.push(parent);
      }
    }
  }
  const winnable = new Set([...known.values()].filter(({ isSolved }) => isSolved));
  for (const { parents } of winnable) for (const parent of parents) winnable.add(parent);
  return [...known.values()].map((each) => ({ ...each, isWinnable: winnable.has(each) }));
}

test("no test rejects a position that can be won or pulled back to the start, and most lost ones are detected", () => {
  const tally = { lost: 0, detected: 0, corrals: 0 };
  for (const { level } of sokoban.packs[1].load().games.slice(0, Number(process.env.RUNS ?? 40))) {
    const start = warehouseOf(level.rows);
    const context = new SearchContext(new Floor(start), new Budget());
    const { position, floor } = context;
    for (const { crates, worker, isWinnable, isSolved } of everyPosition(context)) {
      if (isSolved || crates.some((crate) => floor.isDead[crate])) continue;
      const now = { ...start, crates: new Uint8Array(start.crates.length), worker: floor.cellOf[worker] };
      for (const crate of crates) now.crates[floor.cellOf[crate]] = 1;
      position.load(crates);
      position.placeWorker(worker);
      const found = findDeadlock(now, new Budget());
      const passes = context.passesDeadlockTests(PUSH);
      if (!context.passesDeadlockTests(PULL) || (isWinnable && (found || !passes)))
        expect.fail(rowsOfWarehouse(now).join("\n"));
      if (!isWinnable) tally.lost++;
      if (found) tally.detected++;
      if (found?.kind === "corral") tally.corrals++;
    }
  }
  expect(tally.corrals).toBeGreaterThan(100);
  expect(tally.detected / tally.lost).toBeGreaterThan(0.5);
});
