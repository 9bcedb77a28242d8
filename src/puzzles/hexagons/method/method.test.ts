// Tests the human method of Hexagons, and the hints that follow it.
import { expect, test } from "vitest";
import { byId, play } from "../../../../test/helpers.ts";
import { range, sumBy } from "../../../core/util/lists.ts";
import { seededRandom } from "../../../core/util/random.ts";
import { Budget, generate, hint, solve, unwrap } from "../../../index.ts";
import { humanSolver } from "../human-solver.ts";
import { solved } from "../level.ts";
import { scramble } from "../menu.ts";
import { afterSlides, isHome, slideOf, startOf } from "../moves.ts";
import { solvablePositions } from "../solvability.ts";
import { stepsFrom } from "./index.ts";
import { progressOf } from "./order.ts";
import { slidesOf } from "./steps.ts";

const { hexagons } = byId;
const CLASSIC = { corners: true, sizeX: 3, sizeY: 3 };
const scrambled = (shape, seed) => unwrap(scramble(shape, seededRandom(String(seed))));
const ask = async (game, plan, wishes) =>
  structuredClone(unwrap(await hint(hexagons, game.record(), new Budget(), plan, true, wishes)));
const isWonBy = (state, moves) => hexagons.rules.status(unwrap(hexagons.rules.play(state, moves))) === "won";

test.each([true, false])("every shape is solved, in steps of at most 30 slides (corners: %s)", (corners) => {
  for (const [sizeX, sizeY] of range(20).map((index) => [1 + (index % 4), 2 + (index >> 2)])) {
    for (const seed of range(3)) {
      const state = startOf(scrambled({ corners, sizeX, sizeY }, seed));
      const { moves, steps } = humanSolver(state, new Budget({ work: 1e6 }));
      expect(isWonBy(state, moves)).toBe(true);
      expect(steps.filter((step) => step.moves.length === 0 || step.moves.length > 30)).toEqual([]);
    }
  }
});

test.each([
  [true, 1, 2],
  [true, 2, 2],
  [true, 1, 3],
  [false, 1, 2],
  [false, 20, 1],
])("every position of a tiny board is solved (corners: %s, %ix%i)", (corners, sizeX, sizeY) => {
  for (const state of solvablePositions({ corners, sizeX, sizeY }).values()) {
    expect(isWonBy(state, humanSolver(state, new Budget({ work: 1e6 })).moves)).toBe(true);
  }
});

test.each([
  [true, 310],
  [false, 105],
])("3x3 takes few enough moves, and no step leaves a finished tile out of place (corners: %s)", (corners, most) => {
  const steps = range(60).flatMap((seed) => [...stepsFrom(startOf(scrambled({ ...CLASSIC, corners }, seed)))]);
  expect(sumBy(steps, ({ parts }) => slidesOf(parts).length) / 60).toBeLessThan(most);
  for (const { state, parts } of steps) {
    const [after, { isFinished }] = [afterSlides(state, slidesOf(parts)), progressOf(state)];
    expect(range(19).filter((cell) => isFinished(cell) && !isHome(after, cell))).toEqual([]);
  }
});

test.each([
  [true, "1; 2 3; 4 8; 5; 6 7 12; 9 13 17; 10 11 14 15 16"],
  [false, "1; 2; 3; 4; 5; 6; 7; 8; 9; 10; 12 11; 13; 17; 14; 18; 15; 16"],
])("the groups of 3x3 are those that the lessons list (corners: %s)", (corners, expected) => {
  const steps = range(20).flatMap((seed) => [...stepsFrom(startOf(scrambled({ ...CLASSIC, corners }, seed)))]);
  const groups = new Set(steps.map(({ group }) => group.cells.map((cell) => cell + 1).join(" ")));
  expect(groups).toEqual(new Set(expected.split("; ")));
});

test("an unsolvable position gets the reason, and a spent budget gives up", async () => {
  const level = { ...CLASSIC, tiles: [2, 1, ...solved(CLASSIC).tiles.slice(2)] };
  const verdict = unwrap(await solve(hexagons, { level }, new Budget(), { method: "human" }));
  expect([verdict.status, verdict.reason]).toEqual(["unsolvable", "two tiles are exchanged, which no slides can undo"]);
  expect((await ask(play(hexagons, level))).reason).toMatch(/^This cannot be solved: two tiles/);
  expect(humanSolver(startOf(scrambled(CLASSIC, 0)), new Budget({ work: 10 })).status).toBe("gave-up");
});

test.each([true, false])("hints win after steps that are cut short and wrong moves (corners: %s)", async (corners) => {
  const random = seededRandom("clumsy");
  for (const seed of range(6)) {
    const game = play(hexagons, scrambled({ ...CLASSIC, corners }, seed));
    let last = {};
    for (let turn = 0; turn < 100 && !game.isOver; turn++) {
      // Half of the games never pass the plan back, as on the command line.
      last = await ask(game, seed % 2 === 0 ? last.plan : undefined);
      const isClumsy = turn < 40 && random.below(3) === 0;
      unwrap(game.play(isClumsy ? last.moves.slice(0, 1 + random.below(last.moves.length)) : last.moves));
      const possible = range(6).filter((direction) => slideOf(game.seen, direction));
      if (isClumsy && !game.isOver && random.below(2) === 0) unwrap(game.play([String(random.pick(possible))]));
    }
    expect(game.status).toBe("won");
  }
});

test("partway through a jump, a hint gives the rest of it, also after a wrong slide", async () => {
  const game = play(hexagons, scrambled(CLASSIC, 1));
  let jump = await ask(game);
  for (; jump.explanation.technique.id !== "jump"; jump = await ask(game, jump.plan)) unwrap(game.play(jump.moves));
  unwrap(game.play(jump.moves.slice(0, 25)));
  const rest = await ask(game, jump.plan);
  expect([rest.moves, rest.explanation.stage]).toEqual([jump.moves.slice(25), "Last ring"]);
  expect(rest.explanation.moveCaptions).toEqual(jump.explanation.moveCaptions.slice(25));

  // The wrong slide is one that neither goes on nor goes back.
  const expected = [Number(jump.moves[25]), (Number(jump.moves[24]) + 3) % 6];
  const wrong = range(6).find((direction) => slideOf(game.seen, direction) && !expected.includes(direction));
  unwrap(game.play([String(wrong)]));
  const repair = await ask(game, rest.plan);
  expect(repair.reason).toMatch(/Take back 1 slide/);
  expect(repair.moves.slice(-20)).toEqual(jump.moves.slice(-20));
  unwrap(game.play(repair.moves));
  expect(range(9).every((cell) => isHome(game.seen, cell))).toBe(true);
});

test.each([true, false])("within six slides of solved, hints take the fewest (corners: %s)", async (corners) => {
  const shape = { corners, sizeX: 4, sizeY: 4 };
  const random = seededRandom("near");
  const techniques = new Set();
  for (const _ of range(20)) {
    let state = startOf(solved(shape));
    for (const _ of range(6)) state = afterSlides(state, [random.pick(range(6).filter((way) => slideOf(state, way)))]);
    const game = play(hexagons, { ...shape, tiles: [...state.tiles] });
    const best = unwrap(await solve(hexagons, game.record(), new Budget(), { optimal: true }));
    while (!game.isOver) {
      const { moves, explanation } = await ask(game);
      techniques.add(explanation.technique);
      unwrap(game.play(moves));
    }
    expect(game.seen.moves).toBe(best.moves.length);
  }
  expect(techniques).toContain(undefined);
});

test("every demonstration shows its own technique", async () => {
  for (const { id, demonstrations } of (await hexagons.techniques()).techniques) {
    for (const { game } of demonstrations) {
      const [first, ...later] = stepsFrom(startOf(game.level));
      // A chain begins by carrying its first tile to the door.
      expect((id === "chain" ? later[0] : first).technique).toBe(id);
    }
  }
});

test("the setting makes hints follow the shortest line", async () => {
  const game = play(hexagons, unwrap(await generate(hexagons, { sizeX: 3, sizeY: 2 }, "shortest")).level);
  const best = unwrap(await solve(hexagons, game.record(), new Budget(), { optimal: true }));
  expect((await ask(game, undefined, { shortest: true })).plan.moves).toHaveLength(best.moves.length);
  expect((await ask(game)).explanation.stage).toBe("Bottom rings");
});
