import type { Draft, DraftSave, Store } from "../store.ts";
import { PendingWrites } from "./pending-writes.ts";

/** The editors' drafts. One that cannot be stored, such as when storage is full, stays at hand. */
export class DraftFolder {
  readonly writes = new PendingWrites();
  readonly #store: Store;
  readonly #unstored = new Map<string, Draft>();

  constructor(store: Store) {
    this.#store = store;
  }

  /** Those whose latest version is only in memory. */
  get unstored(): Draft[] {
    return [...this.#unstored.values()];
  }

  /** The latest first. */
  async list(puzzle: string): Promise<Draft[]> {
    await this.writes.done;
    const stored = (await this.#store.drafts()).filter(({ id }) => !this.#unstored.has(id));
    return [...this.unstored, ...stored].filter((one) => one.puzzle === puzzle).sort((a, b) => b.savedAt - a.savedAt);
  }

  /** Returns the id under which the draft now lies. */
  async save(save: DraftSave): Promise<string> {
    const { draft } = save;
    try {
      const id = await this.#store.saveDraft(save);
      this.#unstored.delete(draft.id);
      return id;
    } catch (error) {
      this.#unstored.set(draft.id, draft);
      throw error;
    }
  }

  remove(id: string): Promise<void> {
    this.#unstored.delete(id);
    return this.#store.removeDraft(id);
  }
}
