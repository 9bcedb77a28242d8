// Tests Flow's solver, and each of its complete searches alone, against brute force and on large or unusual boards.
import { describe, expect, test } from "vitest";
import { gameIn, play } from "../../../../test/helpers.ts";
import { Budget } from "../../../core/contract/budget.ts";
import { analyse, solve } from "../../../core/tasks/tasks.ts";
import { range } from "../../../core/util/lists.ts";
import { seededRandom } from "../../../core/util/random.ts";
import { unwrap } from "../../../core/util/result.ts";
import { boardOf, emptyPlaceCount } from "../board.ts";
import { flow } from "../index.ts";
import { levelFromCells } from "../level.ts";
import { strokeText } from "../strokes.ts";
import { bruteForceSolutions, countSolutions, plantedLevel, smallLevel } from "../testing.ts";
import { diagonalDfs } from "./backtracking/dfs.ts";
import { FrontierSearch } from "./backtracking/frontier-search.ts";
import { GAME_LINKS } from "./links/link-rules.ts";
import { LinkSatSolver } from "./links/sat-solver.ts";
import { GAME_RULES, LOOSE_RULES } from "./model/pieces.ts";
import { findObstacle } from "./obstacles.ts";
import { findSolutions } from "./portfolio.ts";

const random = seededRandom("small boards");
const SMALL = range(1200).map(() => smallLevel(random));
const levelIn = (text) => gameIn(text).seen.level;
const solved = async (game, budget = new Budget()) => unwrap(await solve(flow, game, budget));

function allFrom(search) {
  const found = [];
  for (let next = search.next(new Budget()); next !== "exhausted"; next = search.next(new Budget())) found.push(next);
  return found;
}

const asText = (routings) => routings.map((paths) => paths.join(";")).sort();

test("none, one or many agrees with brute force, and every solution wins", async () => {
  const tally = [0, 0, 0];
  for (const level of SMALL) {
    const truth = countSolutions(level);
    tally[truth]++;
    const { fields, examples } = unwrap(await analyse(flow, { level }, new Budget()));
    expect(fields.solutions).toBe([0, 1, "many"][truth]);
    expect((await solved({ level })).status).toBe(truth ? "solved" : "unsolvable");
    if (truth < 2) continue;
    expect(examples[0]).not.toEqual(examples[1]);
    for (const moves of examples) expect(play(flow, level, moves).status).toBe("won");
  }
  expect(Math.min(...tally)).toBeGreaterThan(150);
});

// On boards this small, the first stage that gets a turn decides everything. So each search is also tested alone.
describe("each search alone", () => {
  const cases = SMALL.slice(0, 250).map((level) => ({
    board: boardOf(level),
    truth: asText([...bruteForceSolutions(level)]),
  }));

  test.each([
    ["depth-first search", (board, index) => diagonalDfs(board, GAME_RULES, index % 8)],
    ["frontier search", (board) => new FrontierSearch(board, GAME_RULES, 1e6)],
    ["frontier search with too little memory", (board) => new FrontierSearch(board, GAME_RULES, 500)],
    ["clause learning", (board) => new LinkSatSolver(board, GAME_LINKS, 1e6)],
  ])("%s lists exactly the solutions", (_, start) => {
    for (const [index, { board, truth }] of cases.entries())
      expect(asText(allFrom(start(board, index)))).toEqual(truth);
  });

  test("the loose search lists the solutions, unless it finds a routing with an empty cell", () => {
    for (const { board, truth } of cases) {
      const routings = allFrom(new FrontierSearch(board, LOOSE_RULES, 1e6));
      if (routings.every((routing) => emptyPlaceCount(board, routing) === 0)) expect(asText(routings)).toEqual(truth);
    }
  });

  test("clause learning with little memory agrees with frontier search on boards too large for brute force", () => {
    const verdicts = range(30).map(() => {
      const board = boardOf(plantedLevel({ width: 9, height: 9 }, 7, random));
      const [[a, b], [c, d], ...rest] = board.ends;
      const crossed = { ...board, ends: [[a, c], [b, d], ...rest] };
      const searches = [new FrontierSearch(crossed, GAME_RULES, 1e8), new LinkSatSolver(crossed, GAME_LINKS, 3e4)];
      const [byFrontier, bySat] = searches.map((search) => search.next(new Budget()) === "exhausted");
      expect(bySat).toBe(byFrontier);
      return byFrontier;
    });
    expect(new Set(verdicts).size).toBe(2);
  });
});

test.each([
  ["A.B.A.B", "the two ends of A are walled off from each other"],
  [".AA\nBB.\nCC.", "no path can pass through 0,0"],
  [".A.\nB.B\n.A.", "the paths of A and B would have to cross"],
  ["..A..\n.....\nB...B\n.....\n..A..", "the paths of A and B would have to cross"],
  ["....\n.AB.\n.BA.\n....", "the paths of A and B would have to cross"],
  ["A.....A\n.B.D.B.\n.C.D.C.\n.......", "3 pairs must cross column 3, which has 2 empty cells"],
  ["A..\n...\n.A.", "on a chessboard the paths would leave 1 cell of one colour empty, however they ran"],
])("%j has a simple reason", (text, reason) => {
  expect(findObstacle(boardOf(levelIn(text)))).toBe(reason);
});

test("the reason says whether a puzz.link level can be solved with cells left empty", async () => {
  const reasonFor = async (text) => (await solved({ level: levelIn(text) })).reason;
  expect(await reasonFor("https://puzz.link/p?arukone/4/4/1t1")).toMatch(/chessboard.*can be solved as a Numberlink/);
  expect(await reasonFor("https://puzz.link/p?arukone/3/3/1g2i2g1")).toBe("the paths of 1 and 2 would have to cross");
});

test.each([
  [20, 20, 20],
  [7, 60, 12],
  [40, 40, 1],
])("a %ix%i board of %i pairs whose paths run beside themselves is solved", async (width, height, pairs) => {
  const level = plantedLevel({ width, height }, pairs, random);
  const { status, moves } = await solved({ level }, new Budget({ work: 2e6 }));
  expect([status, moves.length]).toEqual(["solved", pairs]);
});

test("a sparse board whose paths must go far round each other is solved", async () => {
  const level = levelIn(
    "100x100,73871893,39552742,16842604,61977128,48178895,41519014,51527815,34011640,6495200,1720446",
  );
  expect((await solved({ level }, new Budget({ work: 1e6 }))).status).toBe("solved");
});

test("the moves win from any drawing, and keep the finished paths that fit a solution", async () => {
  for (const level of SMALL.filter((level) => level.pairs.length > 1 && countSolutions(level) === 2).slice(0, 60)) {
    const paths = random.pick([...bruteForceSolutions(level)]);
    const kept = await solved({ level, moves: [strokeText(level, paths[0].toReversed())] });
    expect(kept.moves).toHaveLength(paths.length - 1);
    const [other] = findSolutions(boardOf(level), 1, new Budget()).solutions;
    const moves = [strokeText(level, paths[0]), strokeText(level, other[1]), strokeText(level, other[0].slice(0, 2))];
    expect((await solved({ level, moves })).status).toBe("solved");
  }
});

test("a search that runs out of budget claims neither a solution nor a count", async () => {
  const level = plantedLevel({ width: 30, height: 30 }, 30, random);
  expect((await solved({ level }, new Budget({ work: 100 }))).status).toBe("gave-up");
  expect(unwrap(await analyse(flow, { level }, new Budget({ work: 100 }))).fields.solutions).toBeNull();
});

test.each([
  ["one long row", 10_000, 1, [[0, 9999]], 1],
  ["a column of dominoes", 1, 2000, range(1000).map((pair) => [2 * pair, 2 * pair + 1]), 1],
  ["a ladder", 2, 1500, range(750).map((pair) => [4 * pair, 4 * pair + 1]), 1],
  ["a field", 60, 60, [[0, 59]], "many"],
  ["a field of the wrong colours", 100, 100, [[0, 9999]], 0],
])("%s is counted", async (_, width, height, pairs, solutions) => {
  const level = levelFromCells({ width, height }, pairs);
  expect(unwrap(await analyse(flow, { level }, new Budget({ work: 3e6 }))).fields.solutions).toBe(solutions);
});
