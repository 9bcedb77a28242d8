import type { SessionData } from "../core/session.ts";
import type { Save, Summary } from "../store/store.ts";
import { notify } from "./notices.ts";
import { randomId, store } from "./storage.ts";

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

/** The part of a save that play changes. */
export interface Snapshot {
  readonly summary: Omit<Summary, "id" | "puzzle" | "savedAt" | "stamp">;
  readonly session: SessionData;
}

/** One writer of a saved game. It writes after every change; those that come during a write go into the next. */
export class Autosave {
  readonly #writer = randomId();
  readonly #loaded: Summary;
  readonly #snapshot: () => Snapshot;
  readonly #onCopied: (id: string) => void;
  #id: string;
  #playedAt: number | undefined;
  #revision = 0;
  #stored = 0;
  #isWriting = false;
  #hasFailed = false;

  /** `onCopied` learns the new id when another tab has changed the game, and this one goes on in a copy. */
  constructor(loaded: Summary, snapshot: () => Snapshot, onCopied: (id: string) => void) {
    this.#loaded = loaded;
    this.#id = loaded.id;
    this.#snapshot = snapshot;
    this.#onCopied = onCopied;
  }

  played(): void {
    this.#playedAt = Date.now();
    this.timePassed();
  }

  /** Time alone is no reason to write from a tab that was only looked at, nor does it make a game the latest. */
  timePassed(): void {
    if (this.#playedAt === undefined) return;
    this.#revision++;
    if (!this.#isWriting) lastWrite = this.#write();
  }

  /** For a page that is closing: the database may no longer finish a write, but local storage takes one at once. */
  rescue(): void {
    if (this.#stored === this.#revision) return;
    withLocalStorage((storage) => storage.setItem(UNSAVED + this.#writer, JSON.stringify(this.#save())));
  }

  #save(): Save {
    const { summary, session } = this.#snapshot();
    const { puzzle, savedAt, stamp: basedOn } = this.#loaded;
    const stamp = { writer: this.#writer, revision: this.#revision };
    return {
      summary: { ...summary, id: this.#id, puzzle, savedAt: this.#playedAt ?? savedAt, stamp },
      session,
      basedOn,
    };
  }

  async #write(): Promise<void> {
    this.#isWriting = true;
    try {
      while (this.#stored < this.#revision) {
        const revision = this.#revision;
        const id = await store.save(this.#save());
        if (id !== this.#id) this.#onCopied(id);
        [this.#id, this.#stored] = [id, revision];
      }
      this.#hasFailed = false;
      withLocalStorage((storage) => storage.removeItem(UNSAVED + this.#writer));
    } catch (error) {
      if (!this.#hasFailed) reportFailure(error);
      this.#hasFailed = true;
    }
    this.#isWriting = false;
  }
}
