// The state of one collection's page. Each change is stored at once, and can be undone and redone. Undo restores a
// snapshot of the collection's edits, so the history is dropped when another tab changes the collection.
import { signal } from "@preact/signals";
import type { Puzzle } from "../../../core/contract/puzzle.ts";
import { createSerialQueue } from "../../../store/backends/serial-queue.ts";
import type { CollectionEdits } from "../../../store/collections/edits.ts";
import type { LoadedCollection } from "../../../store/collections/loaded-collection.ts";
import { notify } from "../../app/notices.ts";
import { reportSaveFailure, savedGames, store } from "../../app/storage.ts";

/** A state of the collection to go back or forward to, and the change that lies between. */
interface UndoStep {
  readonly edits: CollectionEdits;
  readonly label: string;
  readonly group?: object;
}

/** Changes run one at a time, in the order in which they were asked for. */
export class CollectionModel {
  readonly puzzle: Puzzle;
  readonly collection;
  readonly past = signal<readonly UndoStep[]>([]);
  readonly future = signal<readonly UndoStep[]>([]);
  /** The text that screen readers announce after a change. */
  readonly announcement = signal("");
  readonly #inTurn = createSerialQueue();
  /** The collection's revision after the last change that this tab made. */
  #revision: number;

  constructor(puzzle: Puzzle, collection: LoadedCollection) {
    this.puzzle = puzzle;
    this.collection = signal(collection);
    this.#revision = collection.revision;
  }

  /**
   * Applies a change, and returns the collection's new edits. If the change cannot be stored, this shows a notice and
   * returns `undefined`. Consecutive changes with the same `group` are one undo step.
   */
  change(
    label: string,
    change: (edits: CollectionEdits) => CollectionEdits,
    group?: object,
  ): Promise<CollectionEdits | undefined> {
    return this.#inTurn(async () => {
      const changed = await this.#write(change);
      if (!changed || changed.after === changed.before) return changed?.after;
      if (!group || group !== this.past.value.at(-1)?.group)
        this.past.value = [...this.past.value, { edits: changed.before, label, group }];
      this.future.value = [];
      this.announcement.value = `Done: ${label}`;
      return changed.after;
    });
  }

  undo = () => this.#moveInHistory(this.past, this.future, "Undone");

  redo = () => this.#moveInHistory(this.future, this.past, "Redone");

  /** Returns the collection after all pending changes, such as a title whose field the current click has just left. */
  afterPendingChanges = (): Promise<LoadedCollection> => this.#inTurn(async () => this.collection.value);

  /** Shows what another tab may have changed. */
  refresh = (): Promise<void> => this.#inTurn(() => this.#load());

  async #load(): Promise<void> {
    this.collection.value =
      (await savedGames.catalogue.load(this.puzzle, this.collection.value.id)) ?? this.collection.value;
  }

  #moveInHistory(towards: CollectionModel["past"], behind: CollectionModel["past"], verb: string): Promise<void> {
    return this.#inTurn(async () => {
      const step = towards.value.at(-1);
      const changed = step && (await this.#write((edits) => (this.#isFromThisTab(edits) ? step.edits : edits)));
      if (!changed) return;
      if (towards.value.length === 0)
        return notify("This collection has been changed in another tab, so that can no longer be undone.");
      towards.value = towards.value.slice(0, -1);
      behind.value = [...behind.value, { label: step.label, edits: changed.before }];
      this.announcement.value = `${verb}: ${step.label}`;
    });
  }

  #isFromThisTab({ arrangement }: CollectionEdits): boolean {
    return arrangement.revision === this.#revision;
  }

  async #write(change: (edits: CollectionEdits) => CollectionEdits) {
    try {
      const changed = await store.collections.change(this.collection.value.id, change);
      if (!changed) return void notify("This collection is no longer stored in this browser.", "error");
      // Undoing past another tab's change would lose that change.
      if (!this.#isFromThisTab(changed.before)) this.past.value = this.future.value = [];
      this.#revision = changed.after.arrangement.revision;
      await this.#load();
      return changed;
    } catch (error) {
      return void reportSaveFailure("The change", error);
    }
  }
}
