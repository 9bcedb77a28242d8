// Notices Ctrl+C while a search blocks the main thread. Node calls signal handlers only from the main thread's event
// loop, but `breakOnSigint` of node:vm interrupts a script on any thread. So a small thread sleeps inside such a script,
// and sets a flag in shared memory when it is interrupted.
import { Worker } from "node:worker_threads";

/**
 * A signal that is repeated within this time is ignored, because `npx` and `timeout` forward one that has already
 * arrived.
 */
export const SIGNAL_REPEAT_MS = 500;

/** The outer script absorbs a repeated signal. Once it has ended, Ctrl+C ends the process again. */
const WATCHER = `
const { runInNewContext } = require("node:vm");
const { parentPort, workerData: flag } = require("node:worker_threads");
const sleep = (ms) => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);
function untilSigint(action) {
  try {
    runInNewContext("action()", { action }, { breakOnSigint: true });
  } catch (error) {
    if (error.code !== "ERR_SCRIPT_EXECUTION_INTERRUPTED") throw error;
    Atomics.store(flag, 0, 1);
    parentPort.postMessage("SIGINT");
  }
}
untilSigint(() => {
  untilSigint(sleep);
  sleep(${SIGNAL_REPEAT_MS});
});`;

/**
 * Starts the watcher. After SIGINT, `onSigint` is called from the event loop, and also by the returned function, which a
 * search should call regularly. Until the watcher's thread runs, SIGINT has the same effect as without a watcher.
 */
export function watchForSigint(onSigint: () => void): () => void {
  const flag = new Int32Array(new SharedArrayBuffer(4));
  new Worker(WATCHER, { eval: true, workerData: flag }).on("message", onSigint).unref();
  return () => {
    if (Atomics.load(flag, 0) !== 0) onSigint();
  };
}
