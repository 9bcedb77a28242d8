// Keeps unsaved work in local storage while a page closes. The database may no longer finish a write then, but local
// storage takes one at once. The next page stores the work properly.
import type { RescueArea } from "../../store/saves/save-target.ts";

/** A browser that allows no storage throws at the mere mention of it. */
function withLocalStorage<Value>(work: (storage: Storage) => Value): Value | undefined {
  try {
    return work(localStorage);
  } catch {
    return undefined;
  }
}

/** Holds one kind of work, under one key for each writer. */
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
