// Tests which shards start, whose result wins and which are discarded. The workers are fakes that a test controls.
import { expect, test } from "vitest";
import { MEGABYTE } from "../core/contract/budget.ts";
import { ShardedWorkerRunner, threadCountFor } from "./sharded-worker-runner.ts";
import { sleep } from "./sleep.ts";

const solving = (wishes = {}) => ({ task: "solve", puzzle: "any", input: { game: {}, wishes } });
const solved = (pushes, optimal = false) => ({ status: "solved", optimal, figures: [{ value: pushes }] });
const gaveUp = (reason) => ({ status: "gave-up", reason });

/** Starts a job on a runner with three threads. `workers` holds the fake worker of each shard that has started. */
async function begin(job, options = {}) {
  const workers = [];
  const runner = new ShardedWorkerRunner((index) => {
    const worker = { isTerminated: false };
    workers[index] = worker;
    return {
      run: (job, send) =>
        new Promise((resolve, fail) => {
          const finish = (value, ms = 0) => {
            resolve({ ok: true, value, ms });
            return sleep(0);
          };
          Object.assign(worker, { job, send, finish, fail });
        }),
      terminate: () => (worker.isTerminated = true),
    };
  }, 3);
  const result = runner.run(job, options);
  await sleep(0);
  return { runner, workers, result };
}

async function beginAndSplit(job, options) {
  const begun = await begin(job, options);
  begun.workers[0].send({ startedAt: 1234 });
  await sleep(0);
  return begun;
}

test("a job that does not split uses one worker, and keeps it", async () => {
  const { workers, result } = await begin(solving());
  await workers[0].finish(gaveUp("too hard"));
  expect((await result).value).toEqual(gaveUp("too hard"));
  expect(workers).toMatchObject([{ isTerminated: false }]);
});

test("a task whose results cannot be compared is offered no shards", async () => {
  const { workers } = await begin({ task: "findLastWinnable", puzzle: "any", input: {} });
  expect([workers[0].job.shard, workers[0].job.bytes]).toEqual([undefined, 256 * MEGABYTE]);
});

test("the shards of a split job have the same limits, and count their time from the start of shard 0", async () => {
  const { workers } = await beginAndSplit(solving());
  const limits = { seconds: 60, bytes: 768 * MEGABYTE };
  expect(workers.map(({ job }) => job)).toMatchObject([
    { ...limits, shard: { index: 0, count: 3 } },
    { ...limits, shard: { index: 1, count: 3 }, startedAt: 1234 },
    { ...limits, shard: { index: 2, count: 3 }, startedAt: 1234 },
  ]);
});

test.each([
  ["a solution", solving(), gaveUp(), solved(9)],
  ["a proof that there is no solution", solving(), gaveUp(), { status: "unsolvable" }],
  ["a solution that is proved shortest", solving({ optimal: true }), solved(8), solved(8, true)],
  ["a hint", { task: "hint" }, { moves: [], certain: false }, { moves: ["R"], certain: true }],
  ["a hint to undo", { task: "hint" }, { moves: [], certain: false }, { moves: [], certain: true }],
  ["a verdict", { task: "checkDraft" }, { report: { status: "undecided" } }, { report: { status: "sound" } }],
])("%s wins although shard 0 has ended without one, and the other workers end", async (_, job, open, definite) => {
  const { workers, result } = await beginAndSplit(job);
  await workers[0].finish(open);
  await workers[2].finish(definite);
  expect((await result).value).toEqual(definite);
  expect(workers.map(({ isTerminated }) => isTerminated)).toEqual([false, true, true]);
});

test("without a proof, the shortest solution is returned, with the time of the last shard", async () => {
  const { workers, result } = await beginAndSplit(solving({ optimal: true }));
  await workers[0].finish(solved(12), 1);
  await workers[1].finish(solved(10), 2);
  await workers[2].finish(gaveUp(), 3);
  expect(await result).toEqual({ ok: true, value: solved(10), ms: 3 });
});

test("if all shards give up, the last says why, and a worker that has failed does not count", async () => {
  const { workers, result } = await beginAndSplit(solving());
  await workers[1].finish(gaveUp("memory"));
  await workers[0].finish(gaveUp("time"));
  workers[2].fail(new Error("it could not be loaded"));
  expect((await result).value).toEqual(gaveUp("time"));
});

test.each(["an abort", "a new job"])("%s discards every shard", async (cause) => {
  const controller = new AbortController();
  const { runner, workers, result } = await beginAndSplit(solving(), { signal: controller.signal });
  await workers[0].finish(gaveUp("memory"));
  if (cause === "an abort") controller.abort();
  else runner.run({ task: "analyse" });
  expect(await result).toBeUndefined();
  expect(workers.map(({ isTerminated }) => isTerminated)).toEqual([false, true, true]);
});

test("progress comes from the first shard that still runs", async () => {
  const reports = [];
  const { workers } = await beginAndSplit(solving(), { onProgress: (words) => reports.push(words) });
  const report = () => workers.map(({ send }, index) => send({ progress: `${index} searched` }));
  report();
  await workers[0].finish(gaveUp());
  report();
  expect(reports).toEqual(["0 searched on one of 3 threads", "1 searched on one of 3 threads"]);
});

test.each([
  [1, 8, 1],
  [2, 8, 2],
  [4, 8, 3],
  [32, 64, 4],
  [8, 4, 2],
  [8, 0.5, 1],
])("a device with %i cores and %d GB gives a search %i threads", (cores, gigabytes, threads) => {
  expect(threadCountFor(cores, gigabytes * 1024 * MEGABYTE)).toBe(threads);
});
