// Tests Sokoban's rules, the quick analysis, the routes for clicks and drags, and the worker's walk.
import fc from "fast-check";
import { expect, test } from "vitest";
import { explore, play } from "../../../test/helpers.ts";
import { THEMES } from "../../core/scene/theme.ts";
import { sokoban } from "./index.ts";
import { movesOfPushChain, pushesOf, walkTo } from "./routes.ts";
import { warehouseOf } from "./warehouse.ts";

const { rules } = sokoban;
const keyOf = ({ worker, crates }) => `${worker} ${crates.join("")}`;
const figuresOf = (...rows) =>
  Object.fromEntries(sokoban.analyse(warehouseOf(rows)).figures.map(({ key, value }) => [key, value]));

test("walls, a second crate and the board's edge all block, and a row does not wrap", () => {
  for (const rows of [["@$#."], ["@$$.."], [".@$", "   "]]) expect(rules.play(warehouseOf(rows), ["r"]).ok).toBe(false);
  expect(rules.warnings({ rows: ["#@$."] })).toEqual(["the walls are open at 1,0; the board's edge acts as a wall"]);
});

test("a level that starts solved is won only after a push", () => {
  const level = { rows: ["#    #", "#@*  #", "######"] };
  expect(play(sokoban, level).status).toBe("playing");
  expect(play(sokoban, level, [..."RurrdL"]).status).toBe("won");
});

test("reach counts squares, crates beside them and empty goals", () => {
  expect(figuresOf("########", "#.+ $ $#", "# #*####", "########")).toEqual({
    reach: 4,
    crates: 2,
    goals: 2,
    deadlocked: true,
    winnable: false,
  });
  expect(figuresOf("#####", "#@$.#", "#####")).toEqual({
    reach: 1,
    crates: 1,
    goals: 0,
    deadlocked: false,
    winnable: "not known",
  });
});

test("the text view marks reach as the tutorial does", () => {
  const warehouse = warehouseOf(["#@ $.#"]);
  expect(sokoban.view.text(warehouse, sokoban.analyse(warehouse).overlay)).toEqual(["##@@::!!..##"]);
});

test("the largest board is filled, walked and pushed across without recursion", () => {
  const rows = ["@", " $", ...new Array(253).fill(""), ".".padStart(256)];
  const warehouse = warehouseOf(rows);
  expect(figuresOf(...rows).reach).toBe(65_535);
  expect(walkTo(warehouse, 65_535)).toHaveLength(510);
  expect(play(sokoban, { rows }, movesOfPushChain(warehouse, pushesOf(warehouse, 257).get(65_535))).status).toBe("won");
});

test("a crate can be dragged to exactly the squares that exhaustive search finds", () => {
  const cells = fc.array(fc.constantFrom(" ", " ", " ", "#"), { minLength: 36, maxLength: 36 });
  fc.assert(
    fc.property(cells, fc.uniqueArray(fc.nat(35), { minLength: 2, maxLength: 2 }), (marks, [worker, crate]) => {
      const start = warehouseOf(marks.with(worker, "@").with(crate, "$").join("").match(/.{6}/g));
      const expected = [...explore(rules, start, [..."lurd"], keyOf).values()].map(({ crates }) => crates.indexOf(1));
      const pushes = pushesOf(start, crate);
      expect(new Set([crate, ...pushes.keys()])).toEqual(new Set(expected));
      for (const [square, push] of pushes)
        expect(rules.play(start, movesOfPushChain(start, push)).value.crates[square]).toBe(1);
    }),
    { numRuns: 400 },
  );
});

test.each(sokoban.packs[0].load().games)(
  "$title can be won, and no position on the way is called deadlocked",
  ({ level }) => {
    expect([rules.check(level).value, rules.warnings(level)]).toEqual([level, []]);
    const queue = [[rules.start(level)]];
    const seen = new Set();
    for (const line of queue) {
      if (rules.status(line.at(-1)) === "won") break;
      for (const { value } of [..."lurd"].map((move) => rules.play(line.at(-1), [move]))) {
        if (value && seen.size < seen.add(keyOf(value)).size) queue.push([...line, value]);
      }
    }
    const winning = queue.find((line) => rules.status(line.at(-1)) === "won");
    expect(
      winning.filter((state) => sokoban.analyse(state).figures.find(({ key }) => key === "deadlocked").value),
    ).toEqual([]);
  },
);

test("the worker's legs move during a step, and take turns to lead", () => {
  const from = warehouseOf(["@   $."]);
  const frame = { theme: THEMES.light, settings: {}, scale: 40, visible: { x: 0, y: 0, width: 6, height: 1 } };
  const workerAt = (progress) =>
    sokoban.view
      .draw(from, { ...frame, motion: { from, moves: ["r", "r"], progress } })
      .findLast(({ kind }) => kind === "group").shapes;
  expect(new Set([0, 0.25, 0.75].map((progress) => JSON.stringify(workerAt(progress)))).size).toBe(3);
  expect(workerAt(1)).toBe(workerAt(0));
});
