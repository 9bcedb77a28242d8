import { expect, test } from "vitest";
import { Budget } from "../../../core/budget.ts";
import { seededRandom } from "../../../core/random.ts";
import { solve } from "../../../core/tasks.ts";
import { findDeadlock } from "../deadlocks/index.ts";
import { sokoban } from "../index.ts";
import { copyOf, step, warehouseOf } from "../warehouse.ts";

/** The fewest pushes that win, by trying every step, or nothing. */
function fewestPushes(rows) {
  const seen = new Set();
  let layer = [warehouseOf(rows)];
  for (let pushes = 1; layer.length > 0; pushes++) {
    const nextLayer = [];
    for (const state of layer) {
      if (seen.size === seen.add(`${state.worker} ${state.crates.join("")}`).size) continue;
      for (let direction = 0; direction < 4; direction++) {
        const draft = copyOf(state);
        if (!step(draft, direction)) continue;
        if (draft.pushes > state.pushes && draft.emptyGoals === 0) return pushes;
        (draft.pushes > state.pushes ? nextLayer : layer).push(draft);
      }
    }
    layer = nextLayer;
  }
}

function randomLevels(seed, total) {
  const random = seededRandom(seed);
  const levels = [];
  while (levels.length < total) {
    const [width, height, crates] = [4 + random.below(3), 4 + random.below(2), 1 + random.below(3)];
    const squares = [...Array(width * height).keys()];
    const marks = squares.map(() => (random.below(7) ? " " : "#"));
    const isInner = (square) => square > width && square < width * (height - 1) && (square + 1) % width > 1;
    const [worker, ...others] = random.shuffled(squares);
    marks[worker] = "@";
    for (const square of others.filter((square) => isInner(square) || !random.below(6)).slice(0, crates))
      marks[square] = "$";
    for (const square of random.shuffled(squares).slice(0, crates))
      marks[square] = { $: "*", "@": "+" }[marks[square]] ?? ".";
    const level = sokoban.rules.check({ rows: marks.join("").match(new RegExp(`.{${width}}`, "g")) });
    if (level.ok) levels.push(level.value);
  }
  return levels;
}

test("verdicts, fewest pushes and deadlocks agree with trying every step", async () => {
  let solvable = 0;
  for (const level of randomLevels("verdicts", Number(process.env.RUNS ?? 400))) {
    const pushes = fewestPushes(level.rows);
    const { value } = await solve(sokoban, { level }, new Budget(), { optimal: true });
    const name = level.rows.join("|");
    expect([value.status, value.figures?.[0].value], name).toEqual([pushes ? "solved" : "unsolvable", pushes]);
    if (!pushes) continue;
    solvable++;
    expect([value.optimal, findDeadlock(warehouseOf(level.rows), new Budget())], name).toEqual([true, undefined]);
  }
  expect(solvable).toBeGreaterThan(50);
});
