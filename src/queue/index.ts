// All that needs BullMQ, which is loaded only for `--queue`.
export { QueueRunner } from "./crew.ts";
export { queuedRunner } from "./runner.ts";
export { work } from "./worker.ts";
