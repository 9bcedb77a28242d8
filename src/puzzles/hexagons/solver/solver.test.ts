// Tests the Hexagons solver: that its solutions win, that proved ones are the shortest, and that it keeps to limits.
import { expect, test } from "vitest";
import { Budget, MEGABYTE } from "../../../core/contract/budget.ts";
import { range } from "../../../core/util/lists.ts";
import { seededRandom } from "../../../core/util/random.ts";
import { distancesFrom, movesToWin } from "../../../search/testing.ts";
import { layoutOf } from "../layout.ts";
import { cleared, solved } from "../level.ts";
import { scramble } from "../menu.ts";
import { rules } from "../rules.ts";
import { Flowers } from "./flowers.ts";
import { solver } from "./index.ts";

const MOVES = [..."012345"];
const shape = (corners, sizeX, sizeY) => ({ corners, sizeX, sizeY });
const randomState = (size, seed = "solver") => rules.start(scramble(size, seededRandom(seed)).value);

/** Solves, and checks that the moves win at their end and no sooner. */
function solve(start, allowance, wishes = {}) {
  const answer = solver(start, new Budget(allowance), wishes);
  expect([answer.status, movesToWin(rules, start, answer.moves)]).toEqual(["solved", answer.moves.length]);
  return answer;
}

test.each([
  shape(true, 1, 2),
  shape(true, 2, 2),
  shape(true, 1, 3),
  shape(false, 1, 2),
  shape(false, 2, 2),
  shape(false, 7, 1),
])("on %j the solutions are as short as breadth-first search finds", (size) => {
  const all = distancesFrom(rules, [rules.start(solved(size))], MOVES, ({ tiles }) =>
    tiles.map((tile) => Math.max(0, tile)).join(),
  );
  for (const { state, distance } of [...seededRandom("exact").shuffled(all.slice(1)).slice(0, 30), all.at(-1)]) {
    const { moves, optimal } = solve(state, {}, { optimal: true });
    expect([moves.length, optimal]).toEqual([distance, true]);
  }
});

test.each([
  [shape(true, 3, 2), 50],
  [shape(true, 4, 2), 84],
  [shape(true, 2, 3), 46],
  [shape(false, 3, 2), 17],
  [shape(false, 2, 3), 25],
])("the opening of %j is proved to take the known %i moves", (size, fewest) => {
  const { moves, optimal } = solve(rules.start(cleared(size)), {}, { optimal: true });
  expect([moves.length, optimal]).toEqual([fewest, true]);
});

test("flowers can be removed in any order until only the core is left, and free at most three cells each", () => {
  const random = seededRandom("flowers");
  for (const size of [
    ...range(64).map((n) => shape(true, 1 + (n % 8), 2 + (n >> 3))),
    shape(true, 1, 30),
    shape(true, 30, 30),
  ]) {
    const flowers = new Flowers(size);
    const freed = [flowers.tip];
    while (flowers.outer.size > 0) {
      const centre = random.pick([...flowers.outer]);
      freed.push(flowers.ownCellsOf(centre));
      flowers.remove(centre);
    }
    expect(Math.max(...freed.map(({ length }) => length))).toBeLessThanOrEqual(3);
    expect([...freed.flat(), ...flowers.core].sort((a, b) => a - b)).toEqual([...layoutOf(size).places.keys()]);
  }
});

test("diamonds, strips and large boards are solved in both modes", () => {
  const sizes = [
    [1, 4],
    [1, 7],
    [2, 4],
    [2, 6],
    [5, 2],
    [14, 2],
    [6, 3],
    [4, 5],
  ];
  for (const [sizeX, sizeY] of sizes) {
    for (const corners of [true, false])
      solve(randomState(shape(corners, sizeX, sizeY)), { work: corners ? 150_000 : 50_000 });
  }
  solve(randomState(shape(false, 12, 11)), { work: 200_000 });
});

test("search shortens the first answer a great deal, without calling it the shortest", () => {
  for (const [size, most] of [
    [shape(true, 3, 3), 105],
    [shape(false, 3, 3), 58],
    [shape(false, 5, 5), 380],
  ]) {
    const { moves, optimal } = solve(randomState(size), {}, { quick: true });
    expect(moves.length).toBeLessThanOrEqual(most);
    expect(optimal).toBe(false);
  }
});

test.each([shape(true, 30, 30), shape(false, 30, 30), shape(true, 1, 12)])(
  "a short scramble of %j is solved in no more moves than it took",
  (size) => {
    const random = seededRandom("few");
    let state = rules.start(solved(size));
    while (state.moves < 14 || rules.status(state) === "won")
      state = rules.play(state, [random.pick(MOVES)]).value ?? state;
    const { moves, optimal } = solve(state, {});
    expect([moves.length <= state.moves, optimal]).toEqual([true, true]);
  },
);

test("an unsolvable board is recognised without work, and too little work or memory causes no error", () => {
  const level = solved(shape(true, 4, 4));
  const exchanged = rules.start({ ...level, tiles: [2, 1, ...level.tiles.slice(2)] });
  expect(solver(exchanged, new Budget({ work: 0 }), {})).toMatchObject({ status: "unsolvable", reason: /exchanged/ });
  expect(solver(randomState(level), new Budget({ work: 100 }), {}).status).toBe("gave-up");
  expect(solver(randomState(level), new Budget({ bytes: 1000 }), {}).status).toBe("gave-up");
  solve(randomState(shape(true, 3, 3)), { bytes: 2 * MEGABYTE, work: 200_000 }, { optimal: true });
});
