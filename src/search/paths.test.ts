// Tests the shared path searches on pancake sorting, a small puzzle whose distances are known.
import { expect, test } from "vitest";
import { Budget } from "../core/contract/budget.ts";
import { range } from "../core/util/lists.ts";
import { seededRandom } from "../core/util/random.ts";
import { beamSearch } from "./beam.ts";
import { BidirectionalBfs } from "./bidirectional-bfs.ts";
import { BestSoFar, improveInRounds } from "./improve.ts";
import { takeShortcuts } from "./shortcuts.ts";
import { stateAfter } from "./space.ts";

/** A stack of up to 16 pancakes as a search space. A move reverses the top two or more. */
const pancakes = (size) => ({
  stateSize: size,
  moveCount: size - 1,
  work: 1,
  applyMove: (states, at, move) => Boolean(states.subarray(at, at + move + 2).reverse()),
  inverse: (move) => move,
  key(states, at, key) {
    key.fill(0x51ed270b);
    for (const index of range(size)) key[index % 2] = Math.imul(key[index % 2], 0x01000193) ^ states[at + index];
    key[0] ^= Math.imul(key[1], 0x9e3779b1);
  },
  symmetryKey(states, at, key) {
    this.key(states, at, key);
  },
});
const sorted = (size) => Int32Array.from(range(size));
const shuffled = (size, seed) => Int32Array.from(seededRandom(seed).shuffled(range(size)));

function searchFrom(start, budget = new Budget()) {
  const bfs = new BidirectionalBfs(pancakes(start.length), [start], sorted(start.length));
  bfs.deepen(Number.POSITIVE_INFINITY, Number.POSITIVE_INFINITY, budget);
  return bfs;
}

test("bidirectional search finds the known numbers of stacks of six pancakes at each distance", () => {
  const stacks = (items) =>
    items.length ? items.flatMap((item, at) => stacks(items.toSpliced(at, 1)).map((rest) => [item, ...rest])) : [[]];
  const counts = range(8).fill(0);
  for (const stack of stacks(range(6)).map((one) => Int32Array.from(one))) {
    const { path } = searchFrom(stack);
    expect(stateAfter(pancakes(6), stack, path)).toEqual(sorted(6));
    counts[path.length]++;
  }
  expect(counts).toEqual([1, 5, 20, 79, 199, 281, 133, 2]);
});

test("a bidirectional search that runs out of work or memory claims only what it has proved", () => {
  const start = shuffled(9, "limits");
  const { length } = searchFrom(start).path;
  for (const allowance of [{ work: 0 }, { work: 300 }, { bytes: 2000 }, { bytes: 12_000 }]) {
    const { path, lowerBound } = searchFrom(start, new Budget(allowance));
    expect([path, lowerBound <= length]).toEqual([undefined, true]);
  }
  const { bytes } = searchFrom(shuffled(14, "limits"), new Budget({ bytes: 1_000_000 }));
  expect([bytes > 250_000, bytes < 1_000_000]).toEqual([true, true]);
});

test("a beam that counts gaps sorts sixteen pancakes, and a stopped beam returns its best state", () => {
  const [space, start] = [pancakes(16), shuffled(16, "beam")];
  const gaps = (stack) => stack.filter((cake, at) => Math.abs(cake - (stack[at + 1] ?? 16)) > 1).length;
  const heuristic = {
    work: 1,
    expand(states, at, _, undoMove, candidates) {
      for (const move of range(space.moveCount))
        if (move !== undoMove) candidates.add(move, gaps(stateAfter(space, states.slice(at, at + 16), [move])));
    },
    pathToGoal: (states, at) => (gaps(states.slice(at, at + 16)) === 0 ? [] : undefined),
  };
  const beam = { width: 50, depth: 40, patience: 5 };
  const { path, reachedGoal } = beamSearch(space, heuristic, [start], beam, new Budget());
  expect([reachedGoal, stateAfter(space, start, path)]).toEqual([true, sorted(16)]);
  expect(path.length).toBeLessThanOrEqual(gaps(start) + 2);
  const stopped = beamSearch(space, heuristic, [start], beam, new Budget({ work: 400 }));
  expect(stopped.reachedGoal).toBe(false);
  expect(gaps(stateAfter(space, start, stopped.path))).toBeLessThan(gaps(start));
});

test("shortcuts keep the final state, remove every loop, and give a shortest path when the radius is large enough", () => {
  const [space, random] = [pancakes(5), seededRandom("shortcuts")];
  for (const radius of [0, 0, 1, 1, 2, 2, 5, 5, 5]) {
    const walk = range(60).map(() => random.below(space.moveCount));
    const end = stateAfter(space, sorted(5), walk);
    const path = takeShortcuts(space, sorted(5), walk, radius, new Budget());
    expect(stateAfter(space, sorted(5), path)).toEqual(end);
    const visited = range(path.length + 1).map((length) => stateAfter(space, sorted(5), path.slice(0, length)).join());
    expect(new Set(visited).size).toBe(visited.length);
    if (radius === 5) expect(path.length).toBe(searchFrom(end).path.length);
  }
});

test("rounds continue while they improve, and end early at a proof, in a quick search, or when they stop improving", () => {
  const rounds = (wishes, act) => {
    const bestSoFar = new BestSoFar(range(100));
    let made = 0;
    improveInRounds(bestSoFar, new Budget(), wishes, () => act(bestSoFar, ++made));
    return made;
  };
  const shorten = (bestSoFar) => bestSoFar.offer(bestSoFar.path.slice(1));
  expect(rounds({}, shorten)).toBe(10);
  expect(rounds({ quick: true }, shorten)).toBe(5);
  expect(rounds({}, () => {})).toBe(6);
  expect(rounds({ patience: 3 }, () => {})).toBe(7);
  expect(rounds({}, (bestSoFar, round) => bestSoFar.raiseLowerBound(98 + round))).toBe(2);
});
