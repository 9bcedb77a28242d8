import { type Design, storedForm } from "../../../play/editing/stored.ts";
import type { Draft, DraftSave, Stamp } from "../../../store/store.ts";
import { notify } from "../../app/notices.ts";
import { draftFolder, randomId } from "../../app/storage.ts";
import { unsavedDrafts } from "../../app/unsaved-changes.ts";

/**
 * One writer of a draft. A draft is first stored when it is first changed, so that looking at a level leaves nothing
 * behind. If another tab has changed it meanwhile, theirs stays and this one goes on as a copy.
 */
export class Keeper {
  readonly #puzzle: string;
  readonly #named: (id: string) => void;
  readonly #writer = randomId();
  readonly #basedOn: Stamp | undefined;
  #id: string | undefined;
  #revision = 0;
  /** The latest change, until it is stored. */
  #unsaved: DraftSave["draft"] | undefined;
  #isWriting = false;
  #hasFailed = false;

  /** `named` learns each id that the draft gets. */
  constructor(puzzle: string, stored: Draft | undefined, named: (id: string) => void) {
    this.#puzzle = puzzle;
    this.#id = stored?.id;
    this.#basedOn = stored?.stamp;
    this.#named = named;
  }

  get id(): string | undefined {
    return this.#id;
  }

  /** Changes that come during a write go into the next. */
  keep(design: Design): void {
    // An address without an id opens the latest draft, which after a reload may be another tab's.
    const id = this.#id && this.#revision > 0 ? this.#id : this.#name(this.#id ?? randomId());
    const stamp = { writer: this.#writer, revision: ++this.#revision };
    this.#unsaved = { ...storedForm(design), id, puzzle: this.#puzzle, savedAt: Date.now(), stamp };
    if (!this.#isWriting) draftFolder.writes.add(this.#write());
  }

  /** Tells whether the stored draft is a version that another tab has made, and that this one has never shown. */
  async isChangedElsewhere(): Promise<boolean> {
    const stamp = (await draftFolder.list(this.#puzzle)).find(({ id }) => id === this.#id)?.stamp;
    if (!stamp || stamp.writer === this.#writer) return false;
    return stamp.writer !== this.#basedOn?.writer || stamp.revision !== this.#basedOn.revision;
  }

  /** For a page that is closing. */
  rescue(): void {
    if (this.#unsaved) unsavedDrafts.hold(this.#writer, { draft: this.#unsaved, basedOn: this.#basedOn });
  }

  /** Leaves nothing to rescue: the draft is stored, or discarded. */
  forget(): void {
    this.#unsaved = undefined;
    unsavedDrafts.release(this.#writer);
  }

  #name(id: string): string {
    this.#id = id;
    this.#named(id);
    return id;
  }

  async #write(): Promise<void> {
    this.#isWriting = true;
    for (let tried: Draft | undefined; this.#unsaved && this.#unsaved !== tried; ) {
      tried = this.#unsaved;
      await this.#put(this.#unsaved).catch((error) => {
        if (!this.#hasFailed) unsavedDrafts.failed(error);
        this.#hasFailed = true;
      });
    }
    this.#isWriting = false;
  }

  async #put(draft: DraftSave["draft"]): Promise<void> {
    const id = await draftFolder.save({ draft, basedOn: this.#basedOn });
    this.#hasFailed = false;
    if (this.#unsaved === draft) this.forget();
    if (id === this.#id) return;
    notify("This draft has also been changed in another tab. Both versions are kept.");
    this.#name(id);
  }
}

/** Removes a draft, and offers to bring it back. `restored` is then called. */
export async function discard(puzzle: string, id: string, restored: () => void): Promise<void> {
  const draft = (await draftFolder.list(puzzle)).find((one) => one.id === id);
  if (!draft) return;
  await draftFolder.remove(id);
  const restore = async () => {
    const stamp = draft.stamp ?? { writer: randomId(), revision: 0 };
    await draftFolder
      .save({ draft: { ...draft, stamp } })
      .then(() => notify("The draft is back"), unsavedDrafts.failed);
    restored();
  };
  notify("The draft is discarded", "plain", { label: "Undo", run: restore });
}
