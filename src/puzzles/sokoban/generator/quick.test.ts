// Tests Sokoban's quick generator. `generate` itself replays each solution, and throws unless it wins.
import { expect, test } from "vitest";
import { GRADES } from "../../../core/contract/menu.ts";
import { generate } from "../../../core/tasks/tasks.ts";
import { range } from "../../../core/util/lists.ts";
import { unwrap } from "../../../core/util/result.ts";
import { sokoban } from "../index.ts";
import { byPushes, cheapestSolution } from "../testing.ts";
import { isPush, warehouseOf } from "../warehouse.ts";

const quick = async (values, seed) => unwrap(await generate(sokoban, { quick: true, ...values }, String(seed)));

test.each([1, 2, 3, 4, 5, 6, 7, 8])(
  "levels of %i crates have their size, differ, and have no crate on a goal",
  async (crates) => {
    const made = await Promise.all(range(30).map((seed) => quick({ width: 10, height: 9, crates }, seed)));
    for (const { level, solution } of made) {
      expect(level.rows.map(({ length }) => length)).toEqual(Array(9).fill(10));
      expect(level.rows.join("").replace(/[^$*]/g, "")).toBe("$".repeat(crates));
      expect(sokoban.rules.warnings(level)).toEqual([]);
      const early = unwrap(sokoban.rules.play(sokoban.rules.start(level), solution.slice(0, -1)));
      expect(sokoban.rules.status(early)).toBe("playing");
    }
    expect(new Set(made.map(({ identity }) => identity)).size).toBe(30);
  },
);

test("every size gives a level with as many crates as the help allows", async () => {
  const { least, most } = sokoban.menu.size[0];
  const sides = range(most - least + 1).map((index) => least + index);
  for (const width of sides)
    for (const height of sides) {
      const crates = Math.min(8, Math.floor(((width - 2) * (height - 2)) / 3));
      expect((await quick({ width, height, crates }, "size")).level.rows).toHaveLength(height);
    }
});

test.each(GRADES)("the distance of a %s level fits its grade, and is at most its fewest pushes", async (grade) => {
  const [least, most] = { easy: [2, 4], medium: [5, 8], hard: [9, 99] }[grade];
  for (const seed of range(5)) {
    const made = await quick({ width: 8, height: 7, crates: 2, grade }, seed);
    const distance = made.figures[0].value;
    expect([made.grade, distance >= least, distance <= most]).toEqual([grade, true, true]);
    expect(distance).toBeLessThanOrEqual(
      cheapestSolution(warehouseOf(made.level.rows), byPushes).filter(isPush).length,
    );
  }
});

test.each([{ crates: 1 }, { crates: 8 }, { width: 5, height: 5 }])(
  "%o gets a quick level without asking",
  async (values) => {
    expect(unwrap(await generate(sokoban, values, "one"))).toEqual(await quick(values, "one"));
  },
);
