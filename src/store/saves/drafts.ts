// Lists and removes the editors' drafts. It includes drafts that could not be stored, and so are only in memory.
import type { DraftRow, DraftSave } from "../row-types.ts";
import type { Store } from "../store.ts";
import { PendingWrites } from "./pending-writes.ts";
import { type RescueAreas, SaveTarget } from "./save-target.ts";

export class SavedDrafts {
  readonly writes = new PendingWrites();
  readonly target: SaveTarget<DraftSave>;
  readonly #store: Store;

  constructor(store: Store, rescueAreas?: RescueAreas) {
    this.#store = store;
    this.target = new SaveTarget<DraftSave>({
      writes: this.writes,
      rescue: rescueAreas?.("unsaved-draft"),
      write: (save) => store.saveDraft(save),
      versionOf: ({ draft, basedOn }) => ({ id: draft.id, basedOn }),
    });
  }

  /** The drafts whose latest version is only in memory. */
  get unstored(): DraftRow[] {
    return [...this.target.unstored.values()].map(({ draft }) => draft);
  }

  /** Returns a puzzle's drafts, the latest first. */
  async list(puzzle: string): Promise<DraftRow[]> {
    await this.writes.done;
    const stored = (await this.#store.drafts()).filter(({ id }) => !this.target.unstored.has(id));
    return [...this.unstored, ...stored].filter((one) => one.puzzle === puzzle).sort((a, b) => b.savedAt - a.savedAt);
  }

  remove(id: string): Promise<void> {
    this.target.forget(id);
    return this.#store.removeDraft(id);
  }
}
