// A `SaveTarget` is where one kind of work, such as games or drafts, is written. A version that the store refuses, for
// example because it is full, stays in memory here, so that it can still be opened, listed and backed up.
import type { Stamp } from "../row-types.ts";
import type { PendingWrites } from "./pending-writes.ts";

/** Storage that takes a write at once. A page that is closing leaves there what the database may no longer finish. */
export interface RescueArea<Work> {
  hold(writer: string, work: Work): void;
  release(writer: string): void;
  /** Passes on the work that earlier pages have left, and forgets each piece once it is stored. */
  recover(save: (work: Work) => Promise<unknown>): Promise<void>;
}

/** Gives the rescue area of one kind of work. The kinds are a part of stored keys, and must not change. */
export type RescueAreas = <Work>(kind: "unsaved" | "unsaved-time" | "unsaved-draft") => RescueArea<Work>;

interface SaveTargetOptions<Work> {
  readonly writes: PendingWrites;
  readonly rescue?: RescueArea<Work>;
  /** Returns the id under which the work now lies. */
  write(work: Work): Promise<string>;
  versionOf(work: Work): { readonly id: string; readonly basedOn?: Stamp };
}

export class SaveTarget<Work> {
  readonly writes: PendingWrites;
  readonly rescue: RescueArea<Work> | undefined;
  readonly #options: SaveTargetOptions<Work>;
  readonly #unstored = new Map<string, Work>();

  constructor(options: SaveTargetOptions<Work>) {
    this.writes = options.writes;
    this.rescue = options.rescue;
    this.#options = options;
  }

  /** The work whose latest version is only in memory, by id. */
  get unstored(): ReadonlyMap<string, Work> {
    return this.#unstored;
  }

  /** The stored version that a writer takes over from. One that is only in memory was never stored, and cannot be it. */
  baseOf(id: string, loaded: Stamp | undefined): Stamp | undefined {
    const unstored = this.#unstored.get(id);
    return (unstored && this.#options.versionOf(unstored).basedOn) ?? loaded;
  }

  /** Returns the id under which the work now lies. That is a copy's if another writer has changed it meanwhile. */
  async save(work: Work): Promise<string> {
    const { id } = this.#options.versionOf(work);
    try {
      const storedAs = await this.#options.write(work);
      this.#unstored.delete(id);
      return storedAs;
    } catch (error) {
      this.#unstored.set(id, work);
      throw error;
    }
  }

  /** Drops the version in memory, for work that is being removed. */
  forget(id: string): void {
    this.#unstored.delete(id);
  }

  /** Stores the work that earlier pages have left in the rescue area. */
  async recover(): Promise<void> {
    await this.rescue?.recover((work) => this.save(work));
  }
}
