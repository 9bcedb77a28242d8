// Tests the solvability rules of Hexagons against exhaustive search, and tests that scrambles are uniform.
import { expect, test } from "vitest";
import { explore, permutations } from "../../../test/helpers.ts";
import { range } from "../../core/util/lists.ts";
import { seededRandom } from "../../core/util/random.ts";
import { cleared, solved } from "./level.ts";
import { scramble } from "./menu.ts";
import { rules } from "./rules.ts";
import { solvablePositions, unsolvableReason } from "./solvability.ts";

const MOVES = [..."012345"];
const keyOf = ({ tiles }) => [...tiles].map((tile) => Math.max(0, tile)).join();
const shape = (corners, sizeX, sizeY) => ({ corners, sizeX, sizeY });
const SHAPES = [true, false].flatMap((corners) =>
  range(36).map((n) => shape(corners, 1 + (n % 6), 1 + Math.floor(n / 6))),
);

test.each([
  [true, 1, 2, 5],
  [true, 2, 2, 60],
  [true, 1, 3, 80],
  [false, 1, 2, 24],
  [false, 2, 2, 5040],
])("corners %s, %ix%i has the known %i positions", (corners, sizeX, sizeY, count) => {
  expect(solvablePositions(shape(corners, sizeX, sizeY)).size).toBe(count);
});

test.each([shape(true, 1, 2), shape(true, 2, 2), shape(true, 4, 1), shape(false, 5, 1)])(
  "the verdict on every position of %j agrees with search",
  (size) => {
    const goal = solved(size);
    const reachable = explore(rules, rules.start(goal), MOVES, keyOf);
    const states = permutations(goal.tiles).map((tiles) => rules.start({ ...goal, tiles }));
    expect(states.filter((state) => (unsolvableReason(state) === undefined) !== reachable.has(keyOf(state)))).toEqual(
      [],
    );
  },
);

test("parity agrees with search on 3x2 with corners", () => {
  const goal = solved(shape(true, 3, 2));
  const reachable = solvablePositions(goal);
  expect(reachable.size).toBe(383_040);
  const random = seededRandom("parity");
  const states = range(5000).map(() => rules.start({ ...goal, tiles: random.shuffled(goal.tiles) }));
  expect(states.filter((state) => (unsolvableReason(state) === undefined) !== reachable.has(keyOf(state)))).toEqual([]);
});

test("moves keep a large board solvable, and an exchange or a wrong tip does not", () => {
  const random = seededRandom("walk");
  for (const size of [shape(true, 1, 5), shape(true, 4, 7), shape(true, 20, 20)]) {
    let state = rules.start(solved(size));
    for (const _ of range(2000)) state = rules.play(state, [random.pick(MOVES)]).value ?? state;
    const relabelled = (change) => ({ ...state, tiles: state.tiles.map((tile) => change[tile] ?? tile) });
    expect(unsolvableReason(state)).toBeUndefined();
    expect(unsolvableReason(relabelled({ 2: 3, 3: 2 }))).toMatch(/exchanged/);
    if (size.sizeX === 1) expect(unsolvableReason(relabelled({ 1: 2, 2: 3, 3: 1 }))).toMatch(/tips/);
  }
});

test("at every size a scramble and the opening are solvable and unsolved, or an error explains why not", () => {
  const random = seededRandom("sizes");
  for (const size of [...SHAPES, shape(true, 30, 30)]) {
    const level = scramble(size, random);
    if (size.sizeY === 1 && (size.corners || size.sizeX === 1))
      expect(level.problem.cause).toMatch(/cannot be scrambled/);
    else {
      for (const state of [level.value, cleared(size)].map((one) => rules.start(rules.check(one).value))) {
        expect([size, rules.status(state), unsolvableReason(state)]).toEqual([size, "playing", undefined]);
      }
    }
  }
});

test.each([
  [shape(true, 2, 2), 59],
  [shape(false, 1, 2), 23],
])("scrambles of %j are spread evenly over its %i unsolved positions", (size, positions) => {
  const random = seededRandom("fair");
  const counts = {};
  for (const _ of range(positions * 50)) {
    const key = keyOf(scramble(size, random).value);
    counts[key] = (counts[key] ?? 0) + 1;
  }
  expect(Object.keys(counts)).toHaveLength(positions);
  const chiSquared = Object.values(counts).reduce((sum, count) => sum + (count - 50) ** 2 / 50, 0);
  expect(chiSquared).toBeLessThan(2 * positions);
});
