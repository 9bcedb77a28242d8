// All that needs BullMQ, which is loaded only for `--queue`.

export { queuedRunner } from "./game-runner.ts";
export { QueueRunner } from "./job-runner.ts";
export { serveQueue } from "./worker.ts";
