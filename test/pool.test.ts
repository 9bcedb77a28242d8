// Tests the pool of threads with real searches. Its threads run the built worker, so `npm run build` comes first.
import { pathToFileURL } from "node:url";
import { expect, onTestFinished, test } from "vitest";
import { PoolRunner } from "../src/jobs/node/pool.ts";
import { JobThread } from "../src/jobs/node/thread.ts";
import { EASY, ENDLESS } from "./levels.ts";

function openPool(jobs, usage = {}, entry = "dist/worker.js") {
  const threads = [];
  const startThread = () => threads[threads.push(new JobThread(pathToFileURL(entry))) - 1];
  const pool = new PoolRunner({ jobs }, { ...usage, startThread });
  onTestFinished(() => pool.close());
  return { pool, threads };
}

/** A job that counts its starts. Its game is read once by a run on the main thread, and once by a copy to a thread. */
function solving(board, seconds = 1000) {
  const job = {
    task: "solve",
    puzzle: "sokoban",
    seconds,
    starts: 0,
    input: {
      wishes: { optimal: true },
      get game() {
        job.starts++;
        return { level: { rows: board.trim().split("\n") } };
      },
    },
  };
  return job;
}

const SOLVED = { ok: true, value: { status: "solved", moves: ["R", "R"] } };
const UNPROVED = { ok: true, value: expect.not.objectContaining({ optimal: true }) };

test.each([
  [1, false, 0],
  [2, false, 1],
  [1, true, 1],
])("no job is run twice (%i at a time, main thread kept free: %s)", async (size, keepsMainThreadFree, leastThreads) => {
  const { pool, threads } = openPool(size, { keepsMainThreadFree });
  // The endless search lasts beyond the time in which jobs begin on the main thread.
  const jobs = [solving(ENDLESS, 1), solving(EASY), solving(EASY), solving(EASY)];
  expect(await Promise.all(jobs.map((job) => pool.run(job)))).toMatchObject([UNPROVED, SOLVED, SOLVED, SOLVED]);
  expect(jobs.map(({ starts }) => starts)).toEqual([1, 1, 1, 1]);
  expect(threads.length).toBeGreaterThanOrEqual(leastThreads);
  expect(threads.length).toBeLessThanOrEqual(leastThreads * size);
});

test("a thread works through the waiting jobs during a search on the main thread, and a stop ends both", async () => {
  const { pool, threads } = openPool(2);
  const results = await Promise.all([
    pool.run(solving(ENDLESS)),
    pool.run(solving(EASY)),
    pool.run(solving(ENDLESS), { onProgress: () => pool.stop() }),
    pool.run(solving(EASY)),
  ]);
  expect(results).toMatchObject([UNPROVED, SOLVED, UNPROVED, undefined]);
  expect(threads.length).toBe(1);
  expect(await pool.run(solving(EASY))).toBeUndefined();
});

test.each([false, true])("an aborted job is discarded (main thread kept free: %s)", async (keepsMainThreadFree) => {
  const { pool } = openPool(1, { keepsMainThreadFree });
  const controller = new AbortController();
  const { signal } = controller;
  const waiting = solving(EASY);
  const results = await Promise.all([
    pool.run(solving(ENDLESS), { signal, onProgress: () => controller.abort() }),
    pool.run(waiting, { signal }),
    pool.run(solving(EASY)),
  ]);
  expect(results).toMatchObject([undefined, undefined, SOLVED]);
  expect([await pool.run(waiting, { signal }), waiting.starts]).toEqual([undefined, 0]);
});

test("a thread that cannot start makes its job fail", async () => {
  const { pool } = openPool(1, { keepsMainThreadFree: true }, "dist/missing.js");
  await expect(pool.run(solving(EASY))).rejects.toThrow("missing.js");
});
