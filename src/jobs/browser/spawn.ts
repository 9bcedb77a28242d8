// Starts the app's Web Worker, which runs jobs.
import type { WorkerHandle } from "../worker-runner.ts";
import { connectToWorker } from "./connect.ts";

export const spawnWorker = (): WorkerHandle =>
  connectToWorker(new Worker(new URL("./worker.ts", import.meta.url), { type: "module" }));
