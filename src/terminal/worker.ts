// The entry of a thread that thinks for the player.
import { parentPort } from "node:worker_threads";
import { type Job, runJob } from "../core/jobs.ts";
import { throttle } from "../core/thinker.ts";
import { loadPuzzle } from "../puzzles/index.ts";

const now = () => performance.now();

parentPort?.on("message", async (job: Job) => {
  const onProgress = throttle((words) => parentPort?.postMessage(words), now);
  parentPort?.postMessage(await runJob(await loadPuzzle(job.puzzle), job, { now, onProgress }));
});
