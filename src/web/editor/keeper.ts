import { type Design, storedForm } from "../../core/editor/stored.ts";
import type { Draft } from "../../store/store.ts";
import { notify } from "../notices.ts";
import { randomId, reportUnstored, store } from "../storage.ts";

/** A stored draft's `stamp` is new at every write. */
export type Stamped = Draft & { readonly stamp?: string };

let lastWrite = Promise.resolve();

/** Settles once the last change is stored, so that the next page reads the draft as it was left. */
export const whenDraftSaved = (): Promise<void> => lastWrite;

/**
 * One writer of a draft. A draft is first stored when it is first changed, so that looking at a level leaves nothing
 * behind. If another tab has changed it meanwhile, theirs stays and this one goes on as a copy.
 */
export class Keeper {
  readonly #puzzle: string;
  readonly #named: (id: string) => void;
  #stored: Stamped | undefined;
  #waiting: Design | undefined;
  #isWriting = false;
  #hasFailed = false;

  /** `named` learns each id that the draft gets. */
  constructor(puzzle: string, stored: Stamped | undefined, named: (id: string) => void) {
    this.#puzzle = puzzle;
    this.#stored = stored;
    this.#named = named;
  }

  get id(): string | undefined {
    return this.#stored?.id;
  }

  /** Changes that come during a write go into the next. */
  keep(design: Design): void {
    this.#waiting = design;
    if (!this.#isWriting) lastWrite = this.#write();
  }

  async #write(): Promise<void> {
    this.#isWriting = true;
    for (let design = this.#waiting; design; design = this.#waiting) {
      this.#waiting = undefined;
      try {
        await this.#put(design);
        this.#hasFailed = false;
      } catch (error) {
        if (!this.#hasFailed) reportUnstored("The draft", error);
        this.#hasFailed = true;
      }
    }
    this.#isWriting = false;
  }

  async #put(design: Design): Promise<void> {
    const before = this.#stored;
    const id = before?.id ?? randomId();
    const after = await store.updateDraft(id, (found?: Stamped) => ({
      ...storedForm(design),
      id: found && found.stamp !== before?.stamp ? randomId() : id,
      puzzle: this.#puzzle,
      savedAt: Date.now(),
      stamp: randomId(),
    }));
    this.#stored = after;
    if (after.id !== id) notify("This draft has also been changed in another tab. Both versions are kept.");
    if (after.id !== before?.id) this.#named(after.id);
  }
}

/** Removes a draft, and offers to bring it back. `restored` is then called. */
export async function discard(id: string, restored: () => void): Promise<void> {
  const stored = await store.draft(id);
  if (!stored) return;
  await store.removeDraft(id);
  const restore = async () => {
    await store.updateDraft(id, () => stored);
    notify("The draft is back");
    restored();
  };
  notify("The draft is discarded", "plain", { label: "Undo", run: restore });
}
