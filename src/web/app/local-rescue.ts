// Keeps unsaved work in local storage while a page closes. IndexedDB may not finish a write at that moment, but local
// storage writes synchronously. The next page moves the work into the database (see unsaved-changes.ts).
import type { RescueArea } from "../../store/saves/save-target.ts";

/** Returns `undefined` on any error. If a browser blocks storage, even reading the name `localStorage` throws. */
function withLocalStorage<Value>(work: (storage: Storage) => Value): Value | undefined {
  try {
    return work(localStorage);
  } catch {
    return undefined;
  }
}

/** Creates the rescue area for one kind of work, such as games or drafts. Each writer has a key of its own. */
export function localRescueArea<Work>(kind: string): RescueArea<Work> {
  const prefix = `fivefold:${kind}:`;
  return {
    hold: (writer, work) => withLocalStorage((storage) => storage.setItem(prefix + writer, JSON.stringify(work))),
    release: (writer) => withLocalStorage((storage) => storage.removeItem(prefix + writer)),
    async recover(save) {
      const keys = (withLocalStorage((storage) => Object.keys(storage)) ?? []).filter((key) => key.startsWith(prefix));
      const recoverOne = async (key: string) => {
        const work = withLocalStorage((storage): Work => JSON.parse(storage[key]));
        if (work) await save(work).then(() => localStorage.removeItem(key));
      };
      const failed = (await Promise.allSettled(keys.map(recoverOne))).find((result) => result.status === "rejected");
      if (failed) throw failed.reason;
    },
  };
}
