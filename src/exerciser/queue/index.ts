// The entry of the queue, which spreads the games of a run or the searches of `solve` over several machines, through
// Redis and BullMQ. The process that owns the run is the coordinator (dispatcher.ts), and the others are workers
// (worker.ts). This file is loaded only for `--queue`, because BullMQ and ioredis are optional packages.

export { queuedRunner } from "./game-runner.ts";
export { QueueRunner } from "./job-runner.ts";
export { serveQueue } from "./worker.ts";
