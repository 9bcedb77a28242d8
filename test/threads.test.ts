// Tests several threads for one level, with real searches: first the runner, and then `solve --threads`. The threads run
// the built worker, so `npm run build` comes first.
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, onTestFinished, test } from "vitest";
import { runJob } from "../src/jobs/job.ts";
import { ShardedPoolRunner } from "../src/jobs/node/sharded-pool.ts";
import { JobThread } from "../src/jobs/node/thread.ts";
import { sokoban } from "../src/puzzles/sokoban/index.ts";
import { folder, json, launch, run } from "./command.ts";
import { read } from "./helpers.ts";
import { DEAD, EASY, SLOW } from "./levels.ts";

/** A thread that records its jobs, and whether it is working on one. */
class WatchedThread extends JobThread {
  jobs = [];
  isBusy = false;

  run(job, listener) {
    this.jobs.push(job);
    this.isBusy = true;
    const onResult = (result) => {
      this.isBusy = false;
      listener.onResult(result);
    };
    super.run(job, { ...listener, onResult });
  }

  terminate() {
    this.isBusy = false;
    return super.terminate();
  }
}

/** Opens a runner that works on one job at a time, with two threads. */
function openRunner() {
  const threads = [];
  const startThread = () => threads[threads.push(new WatchedThread(pathToFileURL("dist/worker.js"))) - 1];
  const runner = new ShardedPoolRunner({ jobs: 1 }, 2, { startThread });
  onTestFinished(() => runner.close());
  return { runner, threads };
}

const solving = (board, wishes = {}) => ({
  task: "solve",
  puzzle: "sokoban",
  input: { game: { level: { rows: board.trim().split("\n") } }, wishes },
});
const afterSplit = (act) => (words) => words.endsWith("on one of 2 threads") && act();
const UNPROVED = { ok: true, value: expect.not.objectContaining({ optimal: true }) };

test("easy levels start no second thread", async () => {
  const { runner, threads } = openRunner();
  const results = await Promise.all([EASY, DEAD, EASY].map((board) => runner.run(solving(board))));
  expect(results.map(({ value }) => value.status)).toEqual(["solved", "unsolvable", "solved"]);
  expect(threads.length).toBe(1);
});

test("a slow level gets a second thread, and both have stopped when it is solved", async () => {
  const { runner, threads } = openRunner();
  expect((await runner.run(solving(SLOW))).value.status).toBe("solved");
  expect(threads).toMatchObject([0, 1].map((index) => ({ isBusy: false, jobs: [{ shard: { index, count: 2 } }] })));
});

test("a stop makes both threads return their best answers, and discards the jobs that wait", async () => {
  const { runner, threads } = openRunner();
  const results = await Promise.all([
    runner.run(solving(SLOW, { optimal: true }), { onProgress: afterSplit(() => runner.stop()) }),
    runner.run(solving(EASY)),
  ]);
  expect(results).toMatchObject([UNPROVED, undefined]);
  expect(threads).toMatchObject([{ isBusy: false }, { isBusy: false }]);
});

test("an abort discards both threads and a job that waits, and the next job still runs", async () => {
  const { runner, threads } = openRunner();
  const controller = new AbortController();
  const { signal } = controller;
  const results = await Promise.all([
    runner.run(solving(SLOW, { optimal: true }), { signal, onProgress: afterSplit(() => controller.abort()) }),
    runner.run(solving(EASY), { signal }),
    runner.run(solving(EASY)),
  ]);
  expect(results).toMatchObject([undefined, undefined, { value: { status: "solved" } }]);
  expect(threads.map(({ isBusy, jobs }) => [isBusy, jobs.length])).toEqual(Array(3).fill([false, 1]));
});

test("a shard's time counts from the start of its job's first shard", async () => {
  const job = { ...solving(SLOW), seconds: 1000, shard: { index: 1, count: 2 }, startedAt: Date.now() - 1_000_000 };
  const { value, ms } = await runJob(sokoban, job, { now: () => 0 });
  expect(value).toMatchObject({ status: "gave-up", reason: "the search ran out of time" });
  expect(ms).toBeGreaterThanOrEqual(1_000_000);
});

writeFileSync(join(folder, "mixed.xsb"), [EASY, SLOW, DEAD].join("\n"));

test("solve --threads gives each level's verdict in order, also with several levels at once", () => {
  expect(json(..."solve mixed.xsb --threads 2 --jobs 2 --time-limit 1000".split(" "))).toMatchObject([
    { status: "solved", moves: ["R", "R"] },
    { status: "solved" },
    { status: "unsolvable" },
  ]);
});

test.each([
  ["--time-limit", "2", "--memory", "1024"],
  ["--memory", "16", "--time-limit", "1000"],
])("%s ends a search on several threads, without a false proof", (...limits) => {
  const [{ status, optimal }] = json("solve", SLOW, "--optimal", "--threads", "3", ...limits);
  expect([["gave-up", "solved"].includes(status), optimal]).toEqual([true, false]);
});

test("Ctrl+C ends solve --threads, and keeps what was solved", async () => {
  const child = launch("solve mixed.xsb --optimal --time-limit 1000 --threads 2 --jobs 1 --out some.sok".split(" "));
  await once(child.stdout, "data");
  child.kill("SIGINT");
  expect(await once(child, "exit")).toEqual([1, null]);
  const { games } = read(readFileSync(join(folder, "some.sok"), "utf8"));
  expect([games.length, games[0].solutions[0].moves]).toEqual([3, ["R", "R"]]);
});

test("a puzzle that cannot divide its search ignores --threads", () => {
  const level = run("generate flow --seed threads".split(" ")).stdout;
  const [alone] = json("solve", level);
  expect(json("solve", level, "--threads", "4")).toEqual([{ ...alone, status: "solved", ms: expect.any(Number) }]);
});

test.each([
  ["--threads 0", "from 1 to 64"],
  ["--threads 2 --queue redis://localhost", "cannot be used with"],
])("solve %s ends with code 2 and a cause", (words, cause) => {
  expect(run(["solve", EASY, ...words.split(" ")])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(cause),
  });
});
