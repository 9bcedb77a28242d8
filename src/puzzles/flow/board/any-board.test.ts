// Tests the solver, the hints, the generator and the packs on boards with features, against brute force.
import { describe, expect, test } from "vitest";
import { gameIn, play } from "../../../../test/helpers.ts";
import { Budget } from "../../../core/contract/budget.ts";
import { withVariants } from "../../../core/game/variants.ts";
import { analyse, generate, hint, solve } from "../../../core/tasks/tasks.ts";
import { range } from "../../../core/util/lists.ts";
import { seededRandom } from "../../../core/util/random.ts";
import { unwrap } from "../../../core/util/result.ts";
import { boardOf } from "../board.ts";
import { rateBoard } from "../generator/grade.ts";
import { flow } from "../index.ts";
import { pairCells } from "../level.ts";
import { isPrefixOf } from "../solver/extend-drawing.ts";
import { NegotiatedRouter } from "../solver/heuristics/negotiated-router.ts";
import { linkGraphOf } from "../solver/links/link-graph.ts";
import { GAME_LINKS } from "../solver/links/link-rules.ts";
import { LinkPropagator } from "../solver/links/propagator.ts";
import { LinkSatSolver } from "../solver/links/sat-solver.ts";
import { findObstacle } from "../solver/obstacles.ts";
import { findSolutions } from "../solver/portfolio.ts";
import { strokeThrough } from "../strokes.ts";
import { bruteForceSolutions, countSolutions, smallLevelWithFeatures } from "../testing.ts";
import { featuresUsedBy } from "./features.ts";
import { graphOf } from "./graph.ts";

const random = seededRandom("any board");
const SMALL = range(500).map(() => smallLevelWithFeatures(random));
/** Small levels with all their solutions. Levels with very many are left out. */
const LISTED = SMALL.slice(0, 300).flatMap((level) => {
  const solutions = [];
  for (const solution of bruteForceSolutions(level)) if (solutions.push(solution) > 100) return [];
  return { level, solutions };
});
const asText = (routings) => routings.map((paths) => paths.join(";")).sort();

test("none, one or many agrees with brute force, and a level that can only be joined says so", async () => {
  const tally = [0, 0, 0];
  for (const level of SMALL) {
    const truth = countSolutions(level);
    tally[truth]++;
    const { fields, examples = [] } = unwrap(await analyse(flow, { level }, new Budget()));
    expect(fields.solutions).toBe([0, 1, "many"][truth]);
    expect(new Set(examples.map(String)).size).toBe(truth < 2 ? 0 : 2);
    for (const moves of examples) expect(play(flow, level, moves).status).toBe("won");
    const { status, solvableAs } = unwrap(await solve(flow, { level }, new Budget()));
    expect(status).toBe(truth ? "solved" : "unsolvable");
    expect(solvableAs?.key).toBe(truth === 0 && countSolutions({ ...level, fill: false }) > 0 ? "fill" : undefined);
  }
  expect(Math.min(...tally)).toBeGreaterThan(70);
});

// The first search that gets a turn decides most small boards, so the others are also tested alone.
describe("each part alone", () => {
  const filled = LISTED.filter(({ level }) => level.fill !== false);

  test("clause learning lists exactly the solutions", () => {
    for (const { level, solutions } of filled) {
      const [search, found] = [new LinkSatSolver(boardOf(level), GAME_LINKS, 1e6), []];
      for (let next = search.next(new Budget()); next !== "exhausted"; next = search.next(new Budget()))
        found.push(next);
      expect(asText(found)).toEqual(asText(solutions));
    }
  });

  test("no simple reason is given for a board that has a solution", () => {
    const solvable = SMALL.filter((level) => countSolutions(level) > 0);
    expect(solvable.filter((level) => findObstacle(boardOf(level)))).toEqual([]);
  });

  test("what propagation and probing decide is true of every solution", () => {
    let decided = 0;
    for (const { level, solutions } of filled.filter(({ solutions }) => solutions.length > 0)) {
      const links = linkGraphOf(boardOf(level));
      const propagator = new LinkPropagator(links, false);
      expect(propagator.isConsistent && propagator.probe(new Budget(), 2)).toBe(true);
      for (const link of range(links.linkCount).filter((one) => propagator.isUsed(one) !== undefined)) {
        const [one, other] = [0, 1].map((side) => links.places[links.linkSites[2 * link + side]]);
        const uses = (path) => path.includes(one) && [-1, 1].some((step) => path[path.indexOf(one) + step] === other);
        expect(new Set(solutions.map((paths) => paths.some(uses)))).toEqual(new Set([propagator.isUsed(link)]));
        decided++;
      }
    }
    expect(decided).toBeGreaterThan(1000);
  });

  test("the router joins the pairs", () => {
    for (const { level } of LISTED.filter(({ solutions }) => solutions.length > 0)) {
      const paths = new NegotiatedRouter(boardOf(level), random).next(new Budget());
      const moves = paths.map((path) => strokeThrough(graphOf(level), path));
      expect(play(flow, { ...level, fill: false }, moves).status).toBe("won");
    }
  });
});

/** Returns strokes that are random walks from some of the endpoints. */
function scribble(level) {
  const [graph, pairs] = [graphOf(level), pairCells(level)];
  return range(random.below(4)).map(() => {
    const path = [random.pick(random.pick(pairs))];
    for (let steps = random.below(9); steps > 0; steps--) {
      const next = random.pick(graph.neighbours(path.at(-1)));
      if (!path.includes(next) && !pairs.flat().includes(next)) path.push(next);
    }
    return strokeThrough(graph, path);
  });
}

test("hints and the solver win from any drawing, and a certain step is in every solution that keeps it", async () => {
  const tally = { wrong: 0, forced: 0, planned: 0 };
  for (const { level, solutions } of LISTED.filter(({ solutions }) => solutions.length > 0)) {
    const moves = scribble(level);
    expect(unwrap(await solve(flow, { level, moves }, new Budget())).status).toBe("solved");
    const keeping = ({ seen }) =>
      solutions.filter((paths) => seen.paths.every((path, pair) => isPrefixOf(path, paths[pair])));
    const hints = [];
    for (let game = play(flow, level, moves); game.status !== "won"; ) {
      const given = unwrap(await hint(flow, { level, moves }, new Budget(), hints.at(-1)?.plan));
      const before = keeping(game);
      expect(moves.push(...given.moves)).toBeLessThan(50);
      hints.push(given);
      game = play(flow, level, moves);
      expect(given.overlay.at(-1).kind).toBe(before.length > 0 ? "step" : "wrong");
      if (before.length > 0 && given.certain) expect(keeping(game)).toEqual(before);
      if (before.length > 0) expect(keeping(game)).not.toEqual([]);
      tally[before.length === 0 ? "wrong" : given.certain ? "forced" : "planned"]++;
    }
  }
  for (const count of Object.values(tally)) expect(count).toBeGreaterThan(20);
});

test("a variant changes the rule of any level, and keeps its labels and moves", () => {
  const game = { level: gameIn("7..\n...\n.7.\n").level, moves: ["0,0 0,1 0,2 1,2"] };
  const numberlink = withVariants(flow, game, { fill: false });
  expect(play(flow, numberlink.level, numberlink.moves).status).toBe("won");
  expect(JSON.stringify(numberlink.level)).toBe(JSON.stringify(unwrap(flow.rules.check(numberlink.level))));
  expect(withVariants(flow, numberlink, { fill: true })).toEqual(game);
  expect(withVariants(flow, game, { fill: true, width: 5 })).toBe(game);
});

test.each([
  [{ holes: true, grade: "easy" }],
  [{ walls: true, grade: "medium" }],
  [{ bridges: true, grade: "easy" }],
  [{ warps: true, grade: "hard" }],
  [{ fill: false, grade: "medium" }],
  [{ holes: true, walls: true, bridges: true, warps: true, fill: false, grade: "easy" }],
])("%j generates such a level, with one solution", async (values) => {
  const side = values.fill === false ? 5 : 6;
  const settings = { ...values, width: side, height: side };
  const { level, grade, solution } = unwrap(await generate(flow, settings, "features"));
  expect({ ...flow.menu.settingsOf(level), grade }).toMatchObject(settings);
  expect(countSolutions(level)).toBe(1);
  expect(play(flow, level, solution).status).toBe("won");
  expect(unwrap(await generate(flow, settings, "features")).level).toEqual(level);
});

test.each([
  ["bridges", "bridges"],
  ["warps", "warps"],
  ["walls", "walls"],
  ["shapes", "holes"],
  ["numberlink", "fill"],
])("the pack %s has 30 levels with one solution each, from easy to hard", async (id, feature) => {
  const { games } = await flow.lazyPacks.find((pack) => pack.id === id).load();
  expect(new Set(games.map((game) => JSON.stringify(game))).size).toBe(30);
  for (const { level } of games) {
    expect([unwrap(flow.rules.check(level)), featuresUsedBy(level)]).toEqual([level, [feature]]);
    const { solutions, isExhaustive } = findSolutions(boardOf(level), 2, new Budget());
    expect([solutions.length, isExhaustive]).toEqual([1, true]);
  }
  const gradeOf = ({ level }) => rateBoard(boardOf(level), new Budget()).technique.grade;
  expect([games[0], games[29]].map(gradeOf)).toEqual(["easy", "hard"]);
});
