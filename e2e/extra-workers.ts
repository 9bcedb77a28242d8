// Functions that run in the page, for tests of the extra workers that a slow search gets.

/**
 * Makes the device one on which a search gets two threads, and records the workers of shards other than the first. Jobs
 * lose their time limits, so that a busy machine changes no result. The solver is asked for the shortest solution, so
 * that on a slow level it goes on until it is cancelled.
 */
export function watchExtraWorkers() {
  Object.defineProperties(navigator, { hardwareConcurrency: { value: 2 }, deviceMemory: { value: 8 } });
  window.extraWorkers = [];
  window.Worker = class extends Worker {
    postMessage(message, transfer) {
      const job = message.argumentList?.[0].value ?? {};
      job.seconds = undefined;
      if (job.task === "solve") job.input.wishes.optimal = true;
      if (job.shard?.index > 0) window.extraWorkers.push(this);
      super.postMessage(message, transfer);
    }
    terminate() {
      this.isTerminated = true;
      super.terminate();
    }
  };
}

export const extraWorkerStates = () =>
  window.extraWorkers.map(({ isTerminated }) => (isTerminated ? "ended" : "running"));
