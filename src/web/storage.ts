import { memoryBackend } from "../store/backend.ts";
import { indexedDbBackend } from "../store/indexed-db.ts";
import { Library } from "../store/library.ts";
import { Store } from "../store/store.ts";
import { notify } from "./notices.ts";

export { randomId } from "../store/store.ts";

const backend = indexedDbBackend().catch(() => {
  notify(
    "This browser allows no storage, so games last only until the page closes. Save a game as a file to keep it.",
    "alarm",
  );
  return memoryBackend();
});

export const store = new Store({ transact: async (work) => (await backend).transact(work) });

export const library = new Library(store);

/** Says that something, such as "The game", could not be stored. */
export function reportUnstored(what: string, error: unknown): void {
  const cause = error instanceof Error ? error.message || error.name : error;
  notify(`${what} could not be saved in this browser (${cause}). You can play on, and save it as a file.`, "alarm");
}
