// For a page that is closing: the database may no longer finish a write, but local storage takes one at once.

import { type TypedCredit, withTypedCredit } from "../../store/collections/credits.ts";
import type { Autosave } from "../../store/saves/autosave.ts";
import type { DraftSave, Save, TimePlayed } from "../../store/store.ts";
import { draftFolder, reportUnstored, savedGames, store } from "./storage.ts";

/** Browsers that allow no storage throw at the mere mention of it. */
function withLocalStorage<Value>(work: (storage: Storage) => Value): Value | undefined {
  try {
    return work(localStorage);
  } catch {
    return undefined;
  }
}

/** Holds each writer's unsaved work of one kind, such as "The game", until a later page stores it. */
function lifeboat<Work>(prefix: string, what: string, save: (work: Work) => Promise<unknown>) {
  const failed = (error: unknown): void => reportUnstored(what, error);
  return {
    failed,
    hold: (writer: string, work: Work) =>
      withLocalStorage((storage) => storage.setItem(prefix + writer, JSON.stringify(work))),
    release: (writer: string) => withLocalStorage((storage) => storage.removeItem(prefix + writer)),
    async recover(): Promise<void> {
      for (const key of withLocalStorage((storage) => Object.keys(storage)) ?? []) {
        const work = key.startsWith(prefix) && withLocalStorage((storage): Work => JSON.parse(storage[key]));
        if (work) await save(work).then(() => localStorage.removeItem(key), failed);
      }
    },
  };
}

const unsavedGames = lifeboat("fivefold:unsaved:", "The game", (save: Save) => savedGames.save(save));
const unsavedTimes = lifeboat("fivefold:unsaved-time:", "The game", (time: TimePlayed) =>
  savedGames.store.saveTime(time),
);
export const unsavedDrafts = lifeboat("fivefold:unsaved-draft:", "The draft", (save: DraftSave) =>
  draftFolder.save(save),
);
export const unsavedCredits = lifeboat("fivefold:unsaved-credit:", "The text", (typed: TypedCredit) =>
  store.collections.change(typed.collection, (edits) => withTypedCredit(edits, typed)),
);

export const gameLifeboats = {
  failed: unsavedGames.failed,
  hold({ writer, unsaved, unsavedTime }: Autosave): void {
    if (unsaved) unsavedGames.hold(writer, unsaved);
    if (unsavedTime) unsavedTimes.hold(writer, unsavedTime);
  },
  release({ writer }: Autosave): void {
    for (const boat of [unsavedGames, unsavedTimes]) boat.release(writer);
  },
};

export const recoverUnsaved = () =>
  Promise.all([unsavedGames, unsavedTimes, unsavedDrafts, unsavedCredits].map((boat) => boat.recover()));
