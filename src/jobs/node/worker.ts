// The entry of a thread that thinks for the player.
import { parentPort } from "node:worker_threads";
import { loadPuzzle } from "../../puzzles/index.ts";
import { type Job, runJob } from "../job.ts";
import { throttle } from "../worker-runner.ts";

const now = () => performance.now();

parentPort?.on("message", async (job: Job) => {
  const onProgress = throttle((words) => parentPort?.postMessage(words), now);
  parentPort?.postMessage(await runJob(await loadPuzzle(job.puzzle), job, { now, onProgress }));
});
