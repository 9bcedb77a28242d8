import { expect, test } from "vitest";
import { Budget } from "../core/budget.ts";
import { range } from "../core/lists.ts";
import { seededRandom } from "../core/random.ts";
import { beamSearch } from "./beam.ts";
import { improve, Leader } from "./improve.ts";
import { Meeting } from "./meeting.ts";
import { takeShortcuts } from "./shortcuts.ts";
import { after } from "./space.ts";

/** A stack of up to 16 pancakes. A move turns over its top two or more. */
const pancakes = (size) => ({
  size,
  moves: size - 1,
  work: 1,
  make: (states, at, move) => Boolean(states.subarray(at, at + move + 2).reverse()),
  inverse: (move) => move,
  key(states, at, key) {
    key.fill(0x51ed270b);
    for (const index of range(size)) key[index % 2] = Math.imul(key[index % 2], 0x01000193) ^ states[at + index];
    key[0] ^= Math.imul(key[1], 0x9e3779b1);
  },
  likeness(states, at, key) {
    this.key(states, at, key);
  },
});
const sorted = (size) => Int32Array.from(range(size));
const shuffled = (size, seed) => Int32Array.from(seededRandom(seed).shuffled(range(size)));

function meet(start, budget = new Budget()) {
  const meeting = new Meeting(pancakes(start.length), [start], sorted(start.length));
  meeting.deepen(Number.POSITIVE_INFINITY, Number.POSITIVE_INFINITY, budget);
  return meeting;
}

test("a meeting finds the known numbers of stacks of six pancakes at each distance", () => {
  const stacks = (items) =>
    items.length ? items.flatMap((item, at) => stacks(items.toSpliced(at, 1)).map((rest) => [item, ...rest])) : [[]];
  const counts = range(8).fill(0);
  for (const stack of stacks(range(6)).map((one) => Int32Array.from(one))) {
    const { path } = meet(stack);
    expect(after(pancakes(6), stack, path)).toEqual(sorted(6));
    counts[path.length]++;
  }
  expect(counts).toEqual([1, 5, 20, 79, 199, 281, 133, 2]);
});

test("a meeting that runs out of work or memory claims only what it has proved", () => {
  const start = shuffled(9, "limits");
  const { length } = meet(start).path;
  for (const allowance of [{ work: 0 }, { work: 300 }, { bytes: 2000 }, { bytes: 12_000 }]) {
    const { path, least } = meet(start, new Budget(allowance));
    expect([path, least <= length]).toEqual([undefined, true]);
  }
  const { bytes } = meet(shuffled(14, "limits"), new Budget({ bytes: 1_000_000 }));
  expect([bytes > 250_000, bytes < 1_000_000]).toEqual([true, true]);
});

test("a beam that counts gaps sorts sixteen pancakes, and one that is stopped gives the nearest that it saw", () => {
  const [space, start] = [pancakes(16), shuffled(16, "beam")];
  const gaps = (stack) => stack.filter((cake, at) => Math.abs(cake - (stack[at + 1] ?? 16)) > 1).length;
  const guide = {
    work: 1,
    offer(states, at, _, barred, offers) {
      for (const move of range(space.moves))
        if (move !== barred) offers.add(move, gaps(after(space, states.slice(at, at + 16), [move])));
    },
    finish: (states, at) => (gaps(states.slice(at, at + 16)) === 0 ? [] : undefined),
  };
  const beam = { width: 50, depth: 40, patience: 5 };
  const { path, isHome } = beamSearch(space, guide, [start], beam, new Budget());
  expect([isHome, after(space, start, path)]).toEqual([true, sorted(16)]);
  expect(path.length).toBeLessThanOrEqual(gaps(start) + 2);
  const stopped = beamSearch(space, guide, [start], beam, new Budget({ work: 400 }));
  expect(stopped.isHome).toBe(false);
  expect(gaps(after(space, start, stopped.path))).toBeLessThan(gaps(start));
});

test("shortcuts keep the end, leave no loop, and are exact when the radius covers the way", () => {
  const [space, random] = [pancakes(5), seededRandom("shortcuts")];
  for (const radius of [0, 0, 1, 1, 2, 2, 5, 5, 5]) {
    const walk = range(60).map(() => random.below(space.moves));
    const end = after(space, sorted(5), walk);
    const path = takeShortcuts(space, sorted(5), walk, radius, new Budget());
    expect(after(space, sorted(5), path)).toEqual(end);
    const visited = range(path.length + 1).map((length) => after(space, sorted(5), path.slice(0, length)).join());
    expect(new Set(visited).size).toBe(visited.length);
    if (radius === 5) expect(path.length).toBe(meet(end).path.length);
  }
});

test("rounds go on while they improve, and end at a proof, in haste, or soon after they stop paying", () => {
  const rounds = (wishes, act) => {
    const leader = new Leader(range(100));
    let made = 0;
    improve(leader, new Budget(), wishes, () => act(leader, ++made));
    return made;
  };
  const shorten = (leader) => leader.offer(leader.path.slice(1));
  expect(rounds({}, shorten)).toBe(10);
  expect(rounds({ quick: true }, shorten)).toBe(5);
  expect(rounds({}, () => {})).toBe(6);
  expect(rounds({ patience: 3 }, () => {})).toBe(7);
  expect(rounds({}, (leader, round) => leader.prove(98 + round))).toBe(2);
});
