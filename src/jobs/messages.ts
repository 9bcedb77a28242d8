// The messages in which a job on another thread reports to its listener, and the code for both ends.
import type { JobListener } from "./job.ts";

/** A description of the job's progress, or its request for the other shards. */
export type JobMessage = { readonly progress: string } | { readonly startedAt: number };

const MS_BETWEEN_REPORTS = 200;

/** For use inside a worker: returns a listener that sends messages. It limits progress to a rate that can be read. */
export function sendingListener(send: (message: JobMessage) => void, now: () => number): JobListener {
  let nextReport = 0;
  return {
    onProgress(progress) {
      if (now() < nextReport) return;
      nextReport = now() + MS_BETWEEN_REPORTS;
      send({ progress });
    },
    onSplit: (startedAt) => send({ startedAt }),
  };
}

export function deliverMessage(message: JobMessage, listener: JobListener): void {
  if ("progress" in message) listener.onProgress?.(message.progress);
  else listener.onSplit?.(message.startedAt);
}
