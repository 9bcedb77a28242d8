import { type Snapshot, Autosave as Writer } from "../store/autosave.ts";
import type { Save, Summary } from "../store/store.ts";
import { library, reportUnstored } from "./storage.ts";

export type { Snapshot };

const UNSAVED = "fivefold:unsaved:";

/** Browsers that allow no storage throw at the mere mention of it. */
function withLocalStorage<Value>(work: (storage: Storage) => Value): Value | undefined {
  try {
    return work(localStorage);
  } catch {
    return undefined;
  }
}

const failed = (error: unknown): void => reportUnstored("The game", error);

/** Stores the games that a closing page could only leave in local storage. */
export async function recoverUnsaved(): Promise<void> {
  for (const key of withLocalStorage((storage) => Object.keys(storage)) ?? []) {
    const save = key.startsWith(UNSAVED) && withLocalStorage((storage): Save => JSON.parse(storage[key]));
    if (save) await library.save(save).then(() => localStorage.removeItem(key), failed);
  }
}

/** Has the records catch up with saves of which they have not been told. What that takes loads only if there are any. */
export async function judgeOldSaves(): Promise<void> {
  if ((await library.listSaves()).every(({ isJudged }) => isJudged)) return;
  await (await import("./records/catch-up.ts")).enterUnjudged();
}

export class Autosave extends Writer {
  /** `copied` learns the new id when another tab has changed the game, and this one goes on in a copy. */
  constructor(loaded: Summary, snapshot: () => Snapshot, copied: (id: string) => void) {
    const stored = () => withLocalStorage((storage) => storage.removeItem(UNSAVED + this.writer));
    super(library, loaded, { snapshot, copied, failed, stored });
  }

  /** For a page that is closing: the database may no longer finish a write, but local storage takes one at once. */
  rescue(): void {
    const { unsaved } = this;
    if (unsaved) withLocalStorage((storage) => storage.setItem(UNSAVED + this.writer, JSON.stringify(unsaved)));
  }
}
