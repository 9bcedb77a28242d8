import { plural } from "../../core/util/text.ts";
import type { Warn } from "./connection.ts";
import { objection, type RunNote, type WorkerNote } from "./heartbeats.ts";

/** A worker takes up to two beats to find a run and say so, and more if it was started at the same time. */
const PATIENCE_MS = 2500;

/** Keeps a coordinator, and its user, informed of who works for it. */
export class WorkerRegistry {
  /** How many games its workers play side by side. */
  lanes = 0;
  /** Workers have tried to start the bots, and none is left that has not failed. */
  isHopeless = false;
  readonly #id: string;
  readonly #run: RunNote;
  readonly #place: string;
  readonly #warn: Warn;
  readonly #refused = new Set<string>();
  #servedAt = performance.now();
  #complaint: string | undefined;

  constructor(id: string, run: RunNote, place: string, warn: Warn) {
    this.#id = id;
    this.#run = run;
    this.#place = place;
    this.#warn = warn;
  }

  call(workers: ReadonlyMap<string, WorkerNote>): void {
    const fit = [...workers].flatMap(([id, worker]) => (this.#accepts(id, worker) ? worker : []));
    const serving = fit.filter(({ run }) => run === this.#id);
    this.lanes = serving.reduce((total, { lanes }) => total + lanes, 0);
    this.isHopeless = fit.length === 0 && [...workers.values()].some(({ failed }) => failed.includes(this.#id));
    if (serving.length > 0) {
      if (this.#complaint) this.#warn(`going on with ${plural(serving.length, "worker")}`);
      [this.#servedAt, this.#complaint] = [performance.now(), undefined];
    } else if (performance.now() - this.#servedAt > PATIENCE_MS) {
      // A fit worker without a run is about to take this one.
      if (fit.some(({ run }) => run === undefined)) return;
      const complaint = fit.length > 0 ? "the workers are busy with an earlier run; waiting" : this.#invitation;
      if (complaint !== this.#complaint) this.#warn(complaint);
      this.#complaint = complaint;
    }
  }

  get #invitation(): string {
    const bots = this.#run.bots.map((bot) => ` --bot ${bot}=COMMAND`).join("");
    return `no worker is listening for this run; waiting for one: fivefold worker --queue ${this.#place}${bots}`;
  }

  #accepts(id: string, worker: WorkerNote): boolean {
    const reason = objection(worker, this.#id, this.#run);
    if (reason && !this.#refused.has(id)) this.#warn(`${worker.name} is refused: ${reason}`);
    if (reason) this.#refused.add(id);
    return reason === undefined;
  }
}
