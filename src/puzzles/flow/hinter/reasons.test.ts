// Tests that the reasons of hints are true, on small boards with every feature. Brute force lists the solutions, and a
// reason's picture is checked without the code that made it.
import { expect, test } from "vitest";
import { gameIn, play } from "../../../../test/helpers.ts";
import { Budget } from "../../../core/contract/budget.ts";
import { range } from "../../../core/util/lists.ts";
import { seededRandom } from "../../../core/util/random.ts";
import { graphOf } from "../board/graph.ts";
import { generator } from "../generator/index.ts";
import { flow } from "../index.ts";
import { pairCells } from "../level.ts";
import { isPrefixOf } from "../solver/extend-drawing.ts";
import { strokeThrough } from "../strokes.ts";
import { followHints } from "../techniques/practice.ts";
import { bruteForceSolutions, smallLevel, smallLevelWithFeatures } from "../testing.ts";
import { Deduction } from "./deduction.ts";
import { hinter } from "./index.ts";
import { refute } from "./refutation.ts";

const random = seededRandom("reasons");
const LEVELS = range(450).flatMap((index) => {
  const level = index % 3 === 0 ? smallLevel(random) : smallLevelWithFeatures(random);
  const solutions = [];
  for (const solution of bruteForceSolutions(level)) if (solutions.push(solution) > 200) return [];
  return solutions.length > 0 ? { level, solutions, graph: graphOf(level) } : [];
});

/** Random levels hardly ever need more than the rules, so these are generated. */
async function uniqueLevels() {
  const kinds = [{ walls: true }, { holes: true }, { bridges: true }, { warps: true }, {}, { fill: false }];
  const levels = [];
  for (const seed of range(36)) {
    const values = { width: 6, height: 6, grade: "medium", ...kinds[seed % kinds.length] };
    const { level } = await generator(values, String(seed), new Budget());
    levels.push({ level, solutions: [...bruteForceSolutions(level)], graph: graphOf(level) });
  }
  return levels;
}

const keyOf = (one, other) => `${Math.min(one, other)}-${Math.max(one, other)}`;
const linksOf = (paths) => new Set(paths.flatMap((path) => path.slice(1).map((place, at) => keyOf(path[at], place))));

/** Tells whether three steps of a path go round a square of four links. */
const doublesBack = (graph, path) =>
  path.slice(3).some((last, at) => {
    const [first, third] = [at, at + 2].map((index) => graph.directionBetween(path[index], path[index + 1]));
    return first !== third && graph.neighbours(last).includes(path[at]);
  });

const obeys = (graph, solution, { fillsBoard, hasNoUTurn }) =>
  (!fillsBoard || solution.flat().length === graph.places.length) &&
  !(hasNoUTurn && solution.some((path) => doublesBack(graph, path)));

/** Returns the places that can be reached from `start` through places that no drawn path or dot has. */
function reachable(graph, start, isEmpty) {
  const region = new Set([start]);
  for (const place of region) for (const next of graph.neighbours(place)) if (isEmpty(next)) region.add(next);
  return [...region];
}

/** Checks that a failure can be seen on the board from the drawing and the refutation's own links alone. */
function expectVisible({ level, graph }, drawn, { way, links, failure }, premises) {
  const shown = new Set([...linksOf([...drawn, way]), ...links.map(({ from, to }) => keyOf(from, to))]);
  const linked = (place) => graph.neighbours(place).filter((next) => shown.has(keyOf(place, next)));
  const pairs = pairCells(level);
  const lacks = (place) => (pairs.flat().includes(place) ? 1 : 2) - linked(place).length;
  const runFrom = (start) => {
    const run = new Set([start]);
    for (const place of run) for (const next of linked(place)) run.add(next);
    return [...run];
  };
  const pairOf = (place) => pairs.findIndex((ends) => ends.some((end) => runFrom(place).includes(end)));
  const tipsOf = (pair) => pairs[pair].map((end) => runFrom(end).at(-1));
  const around = (start) => reachable(graph, start, (next) => pairOf(next) < 0).flatMap((one) => graph.neighbours(one));
  if (failure.kind === "u-turn") {
    expect(doublesBack(graph, failure.uTurn) && premises.hasNoUTurn).toBe(true);
    expect([...linksOf([failure.uTurn])].filter((key) => !shown.has(key))).toEqual([]);
  } else if (failure.kind === "cut-off-pair") {
    const [one, other] = tipsOf(failure.pair);
    expect(around(one)).not.toContain(other);
  } else if (failure.kind === "cut-off-cells") {
    expect(premises.fillsBoard).toBe(true);
    for (const place of failure.places) {
      const isDeadEnd = graph.neighbours(place).filter((next) => pairOf(next) < 0 || lacks(next) > 0).length < 2;
      const canPass = (pair) => tipsOf(pair).every((tip) => lacks(tip) > 0 && around(place).includes(tip));
      expect(isDeadEnd || !range(pairs.length).some(canPass)).toBe(true);
    }
  } else if (failure.kind === "dead-end") {
    const { place, pair, obstructions } = failure;
    const open = graph.neighbours(place).filter((next) => lacks(next) > 0 && !linked(place).includes(next));
    expect(pairOf(place)).toBe(pair);
    if ([...obstructions].every((one) => one === "full")) expect(open.length).toBeLessThan(lacks(place));
    else if (pair >= 0 && !obstructions.has("u-turn"))
      expect(open.filter((next) => [-1, pair].includes(pairOf(next)))).toEqual([]);
  }
}

test("a refuted way is in no solution, and its picture shows what goes wrong", () => {
  const kinds = new Set();
  for (const board of LEVELS) {
    const { level, graph, solutions } = board;
    const drawn = random.pick(solutions).map((path) => path.slice(0, random.pick([0, 0, 2, 3])));
    const premises = { fillsBoard: level.fill !== false || random.below(2) === 0, hasNoUTurn: random.below(2) === 0 };
    const keeping = solutions
      .filter((solution) => drawn.every((path, pair) => isPrefixOf(path, solution[pair])))
      .filter((solution) => obeys(graph, solution, premises));
    if (keeping.length === 0) continue;
    const possible = linksOf(keeping.flat());
    const deduction = new Deduction(level, drawn, premises);
    const byRules = new Deduction(level, drawn, { ...premises, hasNoUTurn: false });
    for (const tip of deduction.board.ends.flat()) {
      for (const next of byRules.waysFrom(tip)) {
        const refutation = refute(deduction, [tip, next], 2, new Budget());
        if (!refutation) continue;
        expect(possible.has(keyOf(tip, next))).toBe(false);
        expectVisible(board, drawn, refutation, premises);
        kinds.add(refutation.failure.kind);
      }
    }
  }
  expect([...kinds].sort()).toEqual(["cut-off-cells", "cut-off-pair", "dead-end", "fork", "u-turn"]);
});

test("a hint assumes only what is true of every solution, and names only what it marks", async () => {
  const named = {
    ring: "head",
    shaded: "clue",
    framed: "stuck",
    "red dashes": "u-turn",
    arrows: "step",
    cross: "wrong",
  };
  const tally = { uTurn: 0, full: 0, explainedMistake: 0 };
  for (const { level, graph, solutions } of [...LEVELS.slice(0, 150), ...(await uniqueLevels())]) {
    const [start] = random.pick(pairCells(level));
    const stray = graph.neighbours(start).filter((next) => !pairCells(level).flat().includes(next));
    const strayHints = stray.map((next) =>
      hinter(play(flow, level, [strokeThrough(graph, [start, next])]).seen, new Budget()),
    );
    const hints = [...followHints(level, new Budget())].map(({ hint }) => hint);
    for (const { explanation, overlay } of [...hints, ...strayHints]) {
      const { look, why, move, technique } = explanation;
      const premises = { fillsBoard: /uses every cell/.test(why.text), hasNoUTurn: /doubl/.test(why.text) };
      expect(solutions.every((solution) => obeys(graph, solution, premises))).toBe(true);
      for (const { text, overlay } of [look, why, move]) {
        expect(text).not.toMatch(/\d,\d|undefined/);
        for (const [word, kind] of Object.entries(named))
          if (new RegExp(`\\b${word}`).test(text)) expect(overlay.map((mark) => mark.kind)).toContain(kind);
      }
      tally.uTurn += premises.hasNoUTurn;
      tally.full += premises.fillsBoard;
      tally.explainedMistake += overlay.at(-1).kind === "wrong" && technique !== undefined;
    }
  }
  for (const count of Object.values(tally)) expect(count).toBeGreaterThan(1);
});

test("a level whose only solution doubles back never gets that rule as a reason", () => {
  const { level } = gameIn("A..\nA..\n").seen;
  const reasons = [...followHints(level, new Budget())].map(({ hint }) => hint.reason);
  expect(reasons.join(" ")).toMatch(/^A must go right/);
  expect(reasons.join(" ")).not.toMatch(/doubl/);
});
