// A `SaveTarget` is where `Autosave` writes one kind of work, such as games or drafts. If a write fails, for example
// because the store is full, that version stays in memory here. It can then still be opened, listed and backed up.
import type { VersionStamp } from "../row-types.ts";
import type { PendingWrites } from "./pending-writes.ts";

/** Storage that writes synchronously. A closing page leaves its work there, as a database write may not finish. */
export interface RescueArea<Work> {
  hold(writer: string, work: Work): void;
  release(writer: string): void;
  /** Calls `save` for all work that earlier pages have left, and forgets each piece once it is stored. */
  recover(save: (work: Work) => Promise<unknown>): Promise<void>;
}

/** Returns the rescue area for one kind of work. The kinds are part of stored keys, and must not change. */
export type RescueAreas = <Work>(kind: "unsaved" | "unsaved-time" | "unsaved-draft") => RescueArea<Work>;

interface SaveTargetOptions<Work> {
  readonly writes: PendingWrites;
  readonly rescue?: RescueArea<Work>;
  /** Writes the work, and returns the id that it is stored under. */
  write(work: Work): Promise<string>;
  versionOf(work: Work): { readonly id: string; readonly basedOn?: VersionStamp };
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

  /**
   * Returns the stamp of the stored version that a new writer starts from. If the loaded version is only in memory,
   * that is the stamp which it was based on.
   */
  baseOf(id: string, loaded: VersionStamp | undefined): VersionStamp | undefined {
    const unstored = this.#unstored.get(id);
    return (unstored && this.#options.versionOf(unstored).basedOn) ?? loaded;
  }

  /** Writes the work, and returns its id. That is the id of a copy if another writer has changed the work. */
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

  /** Drops the version in memory. Call it for work that is being removed. */
  forget(id: string): void {
    this.#unstored.delete(id);
  }

  /** Stores the work that earlier pages have left in the rescue area. */
  async recover(): Promise<void> {
    await this.rescue?.recover((work) => this.save(work));
  }
}
