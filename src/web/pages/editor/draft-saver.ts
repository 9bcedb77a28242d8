// Saves the draft that is open in an editor, and discards drafts with an offer to undo that.
import { type DraftDocument, toStoredDraft } from "../../../play/editing/stored.ts";
import type { DraftRow, DraftSave } from "../../../store/row-types.ts";
import { Autosave } from "../../../store/saves/autosave.ts";
import { notify } from "../../app/notices.ts";
import { randomId, reportSaveFailure, savedDrafts } from "../../app/storage.ts";

const reportFailure = (error: unknown): void => reportSaveFailure("The draft", error);

/** Stores a draft from its first change onwards, so that only looking at a level creates no draft. */
export class DraftSaver {
  readonly autosave: Autosave<DraftSave>;
  readonly #puzzle: string;
  readonly #onId?: (id: string) => void;
  readonly #wasStored: boolean;
  #savedAt: number | undefined;

  /**
   * `getDocument` returns the current draft. `onId` receives the draft's id at the first change, and again if a
   * conflict with another tab makes the draft a copy.
   */
  constructor(
    puzzle: string,
    stored: DraftRow | undefined,
    getDocument: () => DraftDocument,
    onId?: (id: string) => void,
  ) {
    this.#puzzle = puzzle;
    this.#onId = onId;
    this.#wasStored = stored !== undefined;
    this.autosave = new Autosave(savedDrafts.target, {
      loaded: stored ?? { id: randomId() },
      snapshot: ({ id, stamp, basedOn }) => ({
        draft: { ...toStoredDraft(getDocument()), id, puzzle, savedAt: this.#savedAt ?? 0, stamp },
        basedOn,
      }),
      onCopy(id) {
        notify("This draft has also been changed in another tab. Both versions are kept.");
        onId?.(id);
      },
      onFailure: reportFailure,
    });
  }

  /** The id of the draft, or `undefined` if it has never been changed or stored. */
  get id(): string | undefined {
    return this.#wasStored || this.#savedAt !== undefined ? this.autosave.id : undefined;
  }

  save(): void {
    // An address without an id opens the latest draft, which after a reload may be another tab's.
    if (this.#savedAt === undefined) this.#onId?.(this.autosave.id);
    this.#savedAt = Date.now();
    this.autosave.changed();
  }

  /** Tells whether the stored draft is a version that another tab has made, and that this one has never shown. */
  async isChangedElsewhere(): Promise<boolean> {
    const stamp = (await savedDrafts.list(this.#puzzle)).find(({ id }) => id === this.id)?.stamp;
    return stamp !== undefined && !this.autosave.isOwnVersion(stamp);
  }
}

/** Removes a draft, and offers to bring it back. `onRestore` is called once it is back. */
export async function discardDraft(puzzle: string, id: string, onRestore: () => void): Promise<void> {
  const draft = (await savedDrafts.list(puzzle)).find((one) => one.id === id);
  if (!draft) return;
  await savedDrafts.remove(id);
  const restore = async () => {
    const stamp = draft.stamp ?? { writer: randomId(), revision: 0 };
    await savedDrafts.target
      .save({ draft: { ...draft, stamp } })
      .then(() => notify("The draft is back"), reportFailure);
    onRestore();
  };
  notify("The draft is discarded", "plain", { label: "Undo", run: restore });
}
