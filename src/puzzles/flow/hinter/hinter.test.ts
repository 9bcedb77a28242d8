// Tests Flow's hints against brute force: following them wins, and what they claim is true of the solutions.
import { expect, test } from "vitest";
import { gameIn, play } from "../../../../test/helpers.ts";
import { Budget } from "../../../core/contract/budget.ts";
import { analyse, generate, hint } from "../../../core/tasks/tasks.ts";
import { parseCellName } from "../../../core/util/grid.ts";
import { range } from "../../../core/util/lists.ts";
import { seededRandom } from "../../../core/util/random.ts";
import { unwrap } from "../../../core/util/result.ts";
import { neighbours } from "../board.ts";
import { flow } from "../index.ts";
import { pairCells } from "../level.ts";
import { strokeText } from "../strokes.ts";
import { bruteForceSolutions, plantedLevel, smallLevel } from "../testing.ts";

const random = seededRandom("hints");
const levelIn = (text) => gameIn(text).seen.level;
const hintAt = async (level, moves, plan) => unwrap(await hint(flow, { level, moves }, new Budget(), plan));

/** Returns strokes that are random walks from some of the endpoints. */
function scribble(level) {
  const pairs = pairCells(level);
  return range(random.below(4)).map(() => {
    const pair = random.pick(pairs);
    const cells = [random.pick(pair)];
    for (let steps = random.below(9); steps > 0 && (cells.length === 1 || !pair.includes(cells.at(-1))); steps--) {
      const next = random.pick(neighbours(level, cells.at(-1)));
      if (!cells.includes(next) && (pair.includes(next) || !pairs.flat().includes(next))) cells.push(next);
    }
    return strokeText(level, cells);
  });
}

/** Follows hints to a win. Returns each hint with the paths that were drawn when it was given. */
async function follow(level, start, keepsPlan = true) {
  const moves = [...start];
  const given = [];
  for (let game = play(flow, level, moves); game.status !== "won"; game = play(flow, level, moves)) {
    const next = await hintAt(level, moves, keepsPlan ? given.at(-1)?.plan : undefined);
    expect(given.length).toBeLessThan(2 * level.width * level.height);
    given.push({ ...next, paths: game.seen.paths });
    moves.push(...next.moves);
  }
  return given;
}

const holds = (solution, cells) =>
  solution.some((path) => [path, path.toReversed()].some((cellsInOrder) => `,${cellsInOrder},`.includes(`,${cells},`)));

test("hints win from any drawing, and all that they claim is true of every solution", async () => {
  const tally = { wrong: 0, together: 0, forced: 0, planned: 0 };
  for (const level of range(250).map(() => smallLevel(random))) {
    const solutions = [...bruteForceSolutions(level)];
    if (solutions.length === 0) continue;
    const mixed = level.pairs.map((_, pair) => strokeText(level, random.pick(solutions)[pair].slice(0, 4)));
    const start = random.pick([mixed, scribble(level)]);
    for (const { moves, reason, certain, overlay, paths } of await follow(level, start, random.below(2))) {
      const drawn = paths.filter((path) => path.length > 0);
      const keeping = solutions.filter((solution) => drawn.every((path) => holds(solution, path)));
      const { kind, points, value: pair } = overlay.at(-1);
      const cells = points.map(({ x, y }) => x + y * level.width);
      expect(kind).toBe(keeping.length > 0 ? "step" : "wrong");
      if (kind === "step") {
        expect(moves[0].split(" ").map((name) => parseCellName(level, name))).toEqual(cells);
        expect(keeping[certain ? "every" : "some"]((solution) => holds(solution, cells))).toBe(true);
        tally[certain ? "forced" : "planned"]++;
      } else if (reason.includes("No solution takes")) {
        const kept = paths[pair].indexOf(cells[0]) + 1;
        const isPossible = (length) => solutions.some((solution) => holds(solution, paths[pair].slice(0, length)));
        expect([isPossible(kept), isPossible(kept + 1)]).toEqual([true, false]);
        tally.wrong++;
      } else {
        expect(drawn.every((path) => solutions.some((solution) => holds(solution, path)))).toBe(true);
        tally.together++;
      }
    }
  }
  for (const count of Object.values(tally)) expect(count).toBeGreaterThan(3);
});

test.each([
  ["easy", "only-way"],
  ["medium", "cut-off-pair"],
  ["hard", "nested-bends"],
])("the hints of a generated %s level use the technique of its grade, and are all certain", async (grade, hardest) => {
  const { level } = unwrap(await generate(flow, { width: 8, height: 8, grade }, "reasons"));
  const given = await follow(level, []);
  const used = given.map(({ explanation }) => explanation.technique?.id);
  expect(used).toContain(hardest);
  expect(used).not.toContain(undefined);
  expect(given.some(({ reason }) => /doubl/.test(reason))).toBe(grade === "hard");
  expect(given.every(({ certain }) => certain)).toBe(true);
});

test("hints win a large level with many solutions, without taking a step back", async () => {
  const given = await follow(plantedLevel({ width: 12, height: 12 }, 9, random), []);
  expect(given.filter(({ overlay }) => overlay.at(-1).kind === "wrong")).toEqual([]);
});

test("a mistake is marked, explained and cut back", async () => {
  const level = levelIn("6,24,66,86,164,212,386");
  const moves = ["0,0 0,1 1,1 1,2"];
  const given = await hintAt(level, moves);
  expect(given).toMatchObject({ moves: ["0,1"], certain: true });
  expect(given.reason).toBe(
    "No solution takes A from 0,1 to 1,1: as it is drawn, the two ends of B would be cut off from each other. Taking the hint erases the path from there on.",
  );
  expect(flow.view.text(play(flow, level, moves).seen, given.overlay).slice(1, 3)).toEqual([
    "└─× . . F .",
    ". × C . . .",
  ]);
});

test("a level without a solution gets its reason", async () => {
  const { moves, reason } = await hintAt(levelIn("A.B.A.B"), []);
  expect([moves, reason]).toEqual([[], "The level has no solution: the two ends of A are walled off from each other."]);
});

test("the analysis marks what the drawing cuts off, and shows no path", async () => {
  const level = levelIn(".A.B\nA...\n...B\n");
  const game = { level, moves: ["3,0 2,0 2,1 1,1 1,2 2,2 3,2"] };
  const report = unwrap(await analyse(flow, game, new Budget()));
  expect(report.overlay.every(({ points }) => points === undefined)).toBe(true);
  const { seen } = play(flow, level, game.moves);
  expect(flow.view.text(seen, flow.analyse(seen).overlay)).toEqual([". A ┌─B", "A ┌─┘ !", "! └───B"]);
  const blocked = play(flow, levelIn("A.B\n...\nB.A\n"), ["0,0 1,0 1,1 1,2"]).seen;
  expect(flow.analyse(blocked).summary).toBe("B cannot be joined as the board stands.");
});
