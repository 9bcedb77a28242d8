// The entry of every worker thread of the command line and the terminal app; thread.ts is its other end. The thread
// receives a job, sends messages about its progress, and then sends the result.
import { workerData } from "node:worker_threads";
import { loadPuzzle } from "../../puzzles/index.ts";
import { type Job, runJob } from "../job.ts";
import { sendingListener } from "../messages.ts";
import type { ThreadData } from "./thread.ts";

const { port, stopFlag } = workerData as ThreadData;
const now = () => performance.now();
const isOver = () => Atomics.load(stopFlag, 0) !== 0;

port.on("message", async (job: Job) => {
  const listener = sendingListener((message) => port.postMessage(message), now);
  port.postMessage(await runJob(await loadPuzzle(job.puzzle), job, { now, isOver, ...listener }));
});
