// Opens the browser's database, and exports the store, the saved games and the drafts that the whole app shares. If the
// browser allows no storage, everything is kept in memory. A lost connection to the database is opened again.
import { signal } from "@preact/signals";
import { sleep } from "../../jobs/sleep.ts";
import { AREAS, type Backend } from "../../store/backends/backend.ts";
import { indexedDbBackend } from "../../store/backends/indexed-db.ts";
import { memoryBackend } from "../../store/backends/memory.ts";
import { SavedDrafts } from "../../store/saves/drafts.ts";
import { SavedGames } from "../../store/saves/saved-games.ts";
import { Store } from "../../store/store.ts";
import { saveFile } from "../files/save-file.ts";
import { localRescueArea } from "./local-rescue.ts";
import { notify } from "./notices.ts";

export { randomId } from "../../store/random-id.ts";

/** This is false if the browser allows no storage, so that everything is kept in memory. */
export const isStorageAvailable = signal(true);

const BACKUP_ACTION = { label: "Download a backup", run: downloadBackup };

const OUTDATED = "a newer Fivefold has been opened in another tab; reload this one";

const REOPEN_DELAY_MS = 500;

/** While the browser is still clearing the site's data, it may fail to open the database. */
const reopen = (): Promise<Backend> => indexedDbBackend().catch(() => sleep(REOPEN_DELAY_MS).then(indexedDbBackend));

function connect(open: () => Promise<Backend>): Promise<Backend> {
  return open().catch((error) => {
    // A newer release has upgraded the database. The data is still there, so writes must fail and not go to memory. The
    // failed writes are kept in local storage for the next page.
    if (Object(error).name === "VersionError") return { transact: () => Promise.reject(new Error(OUTDATED)) };
    isStorageAvailable.value = false;
    notify("This browser allows no storage, so what you do lasts only until the page closes.", "alarm", BACKUP_ACTION);
    return memoryBackend();
  });
}

let connection = connect(indexedDbBackend);

/**
 * Tells whether the browser has closed or lost the database under the page, as it does when the site's data is cleared.
 * A transaction that was under way at that moment fails with `AbortError`, and none of its writes remain.
 */
const isConnectionLost = (error: unknown): boolean =>
  error instanceof DOMException && ["AbortError", "InvalidStateError", "UnknownError"].includes(error.name);

/** A connection that is opened while the data is still being cleared can be lost again, so one retry is not enough. */
const MAX_RECONNECTIONS = 3;

export const store = new Store({
  async transact(work) {
    for (let reconnections = 0; ; reconnections++) {
      const used = connection;
      try {
        return await (await used).transact(work);
      } catch (error) {
        if (!isConnectionLost(error) || reconnections === MAX_RECONNECTIONS) throw error;
        if (connection === used) connection = connect(reopen);
      }
    }
  },
});

export const savedGames = new SavedGames(store, localRescueArea);
export const savedDrafts = new SavedDrafts(store, localRescueArea);

/** Downloads a backup of everything. The backup includes the games and drafts that could not be stored. */
export async function downloadBackup(): Promise<void> {
  const [{ writeBackup }] = await Promise.all([
    import("../../store/backup/backup.ts"),
    savedGames.writes.done,
    savedDrafts.writes.done,
  ]);
  const day = new Date().toISOString().slice(0, 10);
  const unstored = { saves: savedGames.unstored, drafts: savedDrafts.unstored, wins: savedGames.unstoredWins };
  saveFile(`fivefold-backup-${day}.json`, await writeBackup(store.backend, AREAS, unstored));
}

/** Says that something, such as "The game", could not be stored. */
export function reportSaveFailure(what: string, error: unknown): void {
  const { name, message } = Object(error);
  const cause =
    name === "QuotaExceededError"
      ? "this browser's storage is full"
      : `this browser's storage failed (${message || name})`;
  notify(`${what} could not be saved, as ${cause}. You can play on.`, "alarm", BACKUP_ACTION);
}
