import { proxy, wrap } from "comlink";
import { reportFailure } from "../../web/app/failure.ts";
import { isMissingPart, NO_WORKER } from "../../web/app/release/missing.tsx";
import { wait } from "../../web/app/wait.ts";
import type { Staff } from "../runner.ts";
import { type WorkerHandle, WorkerRunner } from "../worker-runner.ts";
import type { Work } from "./worker.ts";

let hasMissedPart = false;

/** What nobody has asked for is tried after every move, so a part that it misses is told only once. */
function hire(isAskedFor: boolean): WorkerHandle {
  const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  const work = wrap<Work>(worker);
  // A call alone would never tell that the worker cannot start.
  const failed = new Promise<never>((_, reject) => {
    worker.onerror = ({ message }) => reject(new Error(message ?? NO_WORKER));
  });
  return {
    work: (job, report) =>
      Promise.race([work(job, proxy(report)), failed]).catch((error) => {
        const isMissing = isMissingPart(error);
        if (!isMissing || isAskedFor || !hasMissedPart) reportFailure(error);
        hasMissedPart ||= isMissing;
        throw isMissing ? new Error(NO_WORKER) : error;
      }),
    dismiss: () => worker.terminate(),
  };
}

const thinker = (isAskedFor: boolean) => new WorkerRunner(() => hire(isAskedFor), wait);

/** The workers outlive a game, and so keep their tables. */
export const staff: Staff = { foreground: thinker(true), background: thinker(false), wait };
