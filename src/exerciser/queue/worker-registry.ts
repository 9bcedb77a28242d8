// Keeps track of the workers that serve a run, from their heartbeats. It warns the coordinator's user when a worker is
// refused, or when no worker serves the run.
import { sumBy } from "../../core/util/lists.ts";
import { plural } from "../../core/util/text.ts";
import type { Warn } from "./connection.ts";
import { type RunHeartbeat, refusalReason, type WorkerHeartbeat } from "./heartbeats.ts";

/**
 * The wait before a warning that no worker serves the run. A worker needs up to two heartbeats to find a run and say
 * so, and longer if it has only just been started.
 */
const WARN_AFTER_MS = 2500;

export class WorkerRegistry {
  /** How many items the run's workers can do side by side. */
  concurrency = 0;
  /** Is true if a worker has failed to start the bots, and no other worker is left that could try. */
  haveAllFailed = false;
  readonly #id: string;
  readonly #run: RunHeartbeat;
  readonly #publicAddress: string;
  readonly #warn: Warn;
  readonly #refused = new Set<string>();
  #servedAt = performance.now();
  #warning: string | undefined;

  constructor(id: string, run: RunHeartbeat, publicAddress: string, warn: Warn) {
    this.#id = id;
    this.#run = run;
    this.#publicAddress = publicAddress;
    this.#warn = warn;
  }

  update(workers: ReadonlyMap<string, WorkerHeartbeat>): void {
    const eligible = [...workers].flatMap(([id, worker]) => (this.#accepts(id, worker) ? worker : []));
    const serving = eligible.filter(({ run }) => run === this.#id);
    this.concurrency = sumBy(serving, ({ lanes }) => lanes);
    this.haveAllFailed = eligible.length === 0 && [...workers.values()].some(({ failed }) => failed.includes(this.#id));
    if (serving.length > 0) {
      if (this.#warning) this.#warn(`going on with ${plural(serving.length, "worker")}`);
      [this.#servedAt, this.#warning] = [performance.now(), undefined];
    } else if (performance.now() - this.#servedAt > WARN_AFTER_MS) {
      // An eligible worker that has no run is about to take this one.
      if (eligible.some(({ run }) => run === undefined)) return;
      const warning = eligible.length > 0 ? "the workers are busy with an earlier run; waiting" : this.#noWorkerWarning;
      if (warning !== this.#warning) this.#warn(warning);
      this.#warning = warning;
    }
  }

  get #noWorkerWarning(): string {
    const bots = this.#run.bots.map((bot) => ` --bot ${bot}=COMMAND`).join("");
    return `no worker is listening for this run; waiting for one: fivefold worker --queue ${this.#publicAddress}${bots}`;
  }

  #accepts(id: string, worker: WorkerHeartbeat): boolean {
    const reason = refusalReason(worker, this.#id, this.#run);
    if (reason && !this.#refused.has(id)) this.#warn(`${worker.name} is refused: ${reason}`);
    if (reason) this.#refused.add(id);
    return reason === undefined;
  }
}
