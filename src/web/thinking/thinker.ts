import { proxy, wrap } from "comlink";
import type { Staff } from "../../core/staff.ts";
import { type Hired, WorkerThinker } from "../../core/thinker.ts";
import { reportFailure } from "../failure.ts";
import { wait } from "../wait.ts";
import type { Work } from "./worker.ts";

function hire(): Hired {
  const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  const work = wrap<Work>(worker);
  // A call alone would never tell that the worker cannot start.
  const failed = new Promise<never>((_, reject) => {
    worker.onerror = ({ message }) => reject(new Error(message ?? "the worker could not be loaded"));
  });
  return {
    work(job, report) {
      const working = work(job, proxy(report));
      working.catch(reportFailure);
      return Promise.race([working, failed]);
    },
    dismiss: () => worker.terminate(),
  };
}

const thinker = () => new WorkerThinker(hire, wait);

/** The workers outlive a game, and so keep their tables. */
export const staff: Staff = { foreground: thinker(), background: thinker(), wait };
