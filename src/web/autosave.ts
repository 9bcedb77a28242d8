import type { Save } from "../store/store.ts";
import { notify } from "./notices.ts";
import { store } from "./storage.ts";

const UNSAVED = "fivefold:unsaved:";

let lastWrite = Promise.resolve();

/** Settles once the game that was last played is stored, so that the next page reads it as it was left. */
export const whenSaved = (): Promise<void> => lastWrite;

/** Browsers that allow no storage throw at the mere mention of it. */
function withLocalStorage<Value>(work: (storage: Storage) => Value): Value | undefined {
  try {
    return work(localStorage);
  } catch {
    return undefined;
  }
}

/** Stores the games that a closing page could only leave in local storage. */
export async function recoverUnsaved(): Promise<void> {
  for (const key of withLocalStorage((storage) => Object.keys(storage)) ?? []) {
    const save = key.startsWith(UNSAVED) && withLocalStorage((storage): Save => JSON.parse(storage[key]));
    if (save) await store.save(save).then(() => localStorage.removeItem(key), reportFailure);
  }
}

function reportFailure(error: unknown): void {
  const cause = error instanceof Error ? error.message || error.name : error;
  notify(`The game could not be saved in this browser (${cause}). You can play on, and save it as a file.`, "alarm");
}

/** Writes a game after every change. Changes that come during a write are gathered into the next. */
export class Autosave {
  readonly #key: string;
  readonly #snapshot: () => Save;
  readonly #onSaved: (id: string) => void;
  #changes = 0;
  #saved = 0;
  #writing = false;
  #hasFailed = false;

  constructor(writer: string, snapshot: () => Save, onSaved: (id: string) => void) {
    this.#key = UNSAVED + writer;
    this.#snapshot = snapshot;
    this.#onSaved = onSaved;
  }

  changed(): void {
    this.#changes++;
    if (!this.#writing) lastWrite = this.#write();
  }

  /** For a page that is closing: the database may no longer finish a write, but local storage takes one at once. */
  rescue(): void {
    if (this.#saved === this.#changes) return;
    withLocalStorage((storage) => storage.setItem(this.#key, JSON.stringify(this.#snapshot())));
  }

  async #write(): Promise<void> {
    this.#writing = true;
    try {
      while (this.#saved < this.#changes) {
        const changes = this.#changes;
        this.#onSaved(await store.save(this.#snapshot()));
        this.#saved = changes;
      }
      this.#hasFailed = false;
      withLocalStorage((storage) => storage.removeItem(this.#key));
    } catch (error) {
      if (!this.#hasFailed) reportFailure(error);
      this.#hasFailed = true;
    }
    this.#writing = false;
  }
}
