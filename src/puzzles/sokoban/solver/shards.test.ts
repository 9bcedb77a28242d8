// Tests how the solver divides its searches between shards, by running each shard on its own.
import { expect, test } from "vitest";
import { Budget } from "../../../core/contract/budget.ts";
import { solve } from "../../../core/tasks/tasks.ts";
import { sokoban } from "../index.ts";

const ROOMS = sokoban.packs[1].load().games.map(({ level }) => level);

async function solveAsShard(level, shard) {
  let isSplit = false;
  const budget = new Budget({ work: 3e6, shard, onSplit: () => (isSplit = true) });
  return { verdict: (await solve(sokoban, { level }, budget)).value, isSplit };
}

test("shard 0 solves an easy level alone, with the same answer as a single thread", async () => {
  for (const level of ROOMS.slice(40, 43))
    expect(await solveAsShard(level, { index: 0, count: 4 })).toEqual(await solveAsShard(level, undefined));
});

test("every other shard can solve a level by itself", async () => {
  for (const count of [2, 5])
    for (let index = 1; index < count; index++)
      expect((await solveAsShard(ROOMS[40], { index, count })).verdict.status).toBe("solved");
});
