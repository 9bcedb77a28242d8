// Tests the human method: that it solves every shape, and that its sequences do what the lessons say.
import { expect, test } from "vitest";
import { range } from "../../../core/util/lists.ts";
import { seededRandom } from "../../../core/util/random.ts";
import { humanSolver } from "../human-solver.ts";
import { colourOf, solved } from "../level.ts";
import { scramble } from "../menu.ts";
import { isSolved, ringOf, startOf } from "../state.ts";
import { methodSteps, progressOf, stateAfterMoves } from "./index.ts";
import { routesOf } from "./middle-ring.ts";
import { fourFlips, HOP, LEFT, movesOf, RIGHT, THREE_CYCLE, turnOverRun } from "./sequences.ts";

const scrambled = (shape, seed) => startOf(scramble(shape, seededRandom(String(seed))).value);

/** Writes each ring with a digit for a piece's home wedge, and a prime if it is upside down. */
const written = (state) =>
  range(state.rings).map((ring) =>
    Array.from(ringOf(state, ring), (piece) => colourOf(piece) + (piece & 1 ? "'" : "")).join(" "),
  );

const BALL = startOf(solved({ wedges: 8, rings: 4, orient: true }));
const CAPS = { north: 0, south: 3 };
const WHOLE = "0 1 2 3 4 5 6 7";

test.each([
  ["right three-cycle", THREE_CYCLE, { near: 3, side: RIGHT }, "0 1 2 4 0' 5 6 7", "3' 1 2 3 4 5 6 7"],
  ["left three-cycle", THREE_CYCLE, { near: 4, side: LEFT }, "0 1 2 7' 3 5 6 7", "0 1 2 3 4 5 6 4'"],
  ["right hop", HOP, { near: 3, side: RIGHT }, "0 1 4 2 3 5 6 7", WHOLE],
])("the %s moves three pieces and nothing else", (_, sequence, half, north, south) => {
  expect(written(stateAfterMoves(BALL, movesOf(BALL, sequence, CAPS, half)))).toEqual([north, WHOLE, WHOLE, south]);
});

test("four flips cycle three places that follow each other on the route, and a run moves no piece", () => {
  const [eight, six] = [8, 6].map((wedges) => startOf(solved({ wedges, rings: 1, orient: true })));
  expect(routesOf(8)).toEqual([[0, 5, 2, 7, 4, 1, 6, 3]]);
  expect(written(stateAfterMoves(eight, fourFlips(eight, { near: 2, side: LEFT })))).toEqual(["0 1 5' 3 4 7 6 2'"]);
  expect(written(stateAfterMoves(six, turnOverRun(six, { near: 1, side: LEFT })))).toEqual(["0 1' 2' 3' 4' 5"]);
});

test.each([2, 4, 6, 8, 10, 12])("the method solves balls of %i wedges, in short steps", (wedges) => {
  for (const rings of [1, 2, 3, 4, 7]) {
    for (const orient of rings === 1 ? [true] : [false, true]) {
      for (const seed of range(8)) {
        const start = scrambled({ wedges, rings, orient }, seed);
        const { moves, steps } = humanSolver(start);
        expect(isSolved(stateAfterMoves(start, moves))).toBe(true);
        expect(Math.max(...steps.map((step) => step.moves.length))).toBeLessThanOrEqual(8 + wedges + 2);
      }
    }
  }
});

test.each([
  [false, 160],
  [true, 260],
])("on the standard ball with orient %s, it needs under %i moves and never loses ground", (orient, most) => {
  const solutions = range(30).map((seed) => methodSteps(scrambled({ wedges: 8, rings: 4, orient }, seed)));
  expect(solutions.flat().flatMap(({ moves }) => moves).length / solutions.length).toBeLessThan(most);
  for (const { from, moves } of solutions.flat())
    expect(progressOf(stateAfterMoves(from, moves))).toBeGreaterThanOrEqual(progressOf(from));
});

test("a ball that cannot be solved gets the reason, and no steps", () => {
  const state = { ...BALL, pieces: BALL.pieces.with(0, 2) };
  expect(humanSolver(state)).toEqual({
    status: "unsolvable",
    moves: [],
    reason: expect.stringMatching(/exactly twice/),
  });
});
