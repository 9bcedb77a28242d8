// Stores a title, an author or notes while they are typed on a collection's page. The text is stored after every key.
// Everything that is typed into a field until it is left is one undo step.
import { type CreditKey, creditsOf } from "../../../core/game/record.ts";
import { type TypedCredit, withTypedCredit } from "../../../store/collections/credits.ts";
import type { CollectionEdits } from "../../../store/collections/edits.ts";
import type { LoadedCollection } from "../../../store/collections/loaded-collection.ts";
import { PendingWrites } from "../../../store/saves/pending-writes.ts";
import { notify } from "../../app/notices.ts";
import { randomId } from "../../app/storage.ts";
import { unsavedCredits } from "../../app/unsaved-changes.ts";
import type { CollectionModel } from "./model.ts";

/** A page that reads a collection waits for these writes, so that it finds the last key that was typed. */
export const typingWrites = new PendingWrites();

function levelIn({ entries, source }: LoadedCollection, slot: number): TypedCredit["level"] {
  const [entry, inFile] = [entries[slot], source?.entries[slot]];
  return entry.ok ? { slot, game: entry.value, inFile: inFile?.ok ? inFile.value : undefined } : undefined;
}

/** Stores the text of one field, from the first key until the field is left. */
class FieldSaver {
  readonly #model: CollectionModel;
  readonly #writer = randomId();
  readonly #label: string;
  readonly #initialText: string;
  #typed: TypedCredit;
  #isQueued = false;

  constructor(model: CollectionModel, key: CreditKey, slot?: number) {
    const collection = model.collection.value;
    const entry = slot === undefined ? undefined : collection.entries[slot];
    const level = slot === undefined ? undefined : levelIn(collection, slot);
    const text = (entry?.ok ? entry.value : collection)[key] ?? "";
    this.#model = model;
    this.#label = level
      ? `change the ${key} of level ${collection.order.indexOf(level.slot) + 1}`
      : `change the collection's ${key}`;
    this.#initialText = text;
    this.#typed = { collection: collection.id, key, text, earlier: [text], level, shown: creditsOf(collection) };
  }

  get isStored(): boolean {
    const { text, earlier } = this.#typed;
    return !this.#isQueued && earlier.every((one) => one === text);
  }

  /** Keys that come during a write go into the next write. */
  type(text: string): void {
    const { key, level } = this.#typed;
    // A collection must have a title.
    this.#typed = { ...this.#typed, text: text || (key === "title" && !level ? this.#initialText : "") };
    if (!this.#isQueued) typingWrites.add(this.#write());
  }

  rescue(): void {
    if (!this.isStored) unsavedCredits.hold(this.#writer, this.#typed);
  }

  async #write(): Promise<void> {
    this.#isQueued = true;
    let written: TypedCredit | undefined;
    let wasGone = false;
    const change = (edits: CollectionEdits) => {
      this.#isQueued = false;
      written = this.#typed;
      const { earlier, text, level } = written;
      this.#typed = { ...written, earlier: [...earlier, text] };
      wasGone = level !== undefined && !edits.arrangement.order.includes(level.slot);
      return withTypedCredit(edits, written);
    };
    const edits = await this.#model.change(this.#label, change, this);
    if (!written) this.#isQueued = false;
    if (!edits || !written) return this.rescue();
    this.#typed = { ...this.#typed, earlier: [written.text] };
    if (this.isStored) unsavedCredits.release(this.#writer);
    const number = edits.arrangement.order.indexOf(written.level?.slot ?? -1) + 1;
    if (wasGone && number > 0)
      notify(
        `That level was replaced or deleted in another tab. It is back as level ${number}, with your text.`,
        "lasting",
      );
  }
}

/** Stores the text of all the credit fields on a collection's page. */
export class CreditSaver {
  readonly #model: CollectionModel;
  /** The fields that are being typed in, or whose text has yet to be stored. */
  #fields: FieldSaver[] = [];
  #current: { readonly key: CreditKey; readonly slot?: number; readonly field: FieldSaver } | undefined;

  constructor(model: CollectionModel) {
    this.#model = model;
  }

  /** Stores a field's new text. With a slot the field belongs to that level, and without one to the collection. */
  type(key: CreditKey, text: string, slot?: number): void {
    if (this.#current?.key !== key || this.#current.slot !== slot) {
      this.#current = { key, slot, field: new FieldSaver(this.#model, key, slot) };
      this.#fields = [...this.#fields.filter(({ isStored }) => !isStored), this.#current.field];
    }
    this.#current.field.type(text);
  }

  /** Ends the undo step. Resolves when the page shows what was typed. */
  leave = (): Promise<unknown> => {
    this.#current = undefined;
    return this.#model.afterPendingChanges();
  };

  /** Puts text that is not yet in the database into local storage. Call it when the page closes. */
  rescue(): void {
    for (const field of this.#fields) field.rescue();
  }
}
