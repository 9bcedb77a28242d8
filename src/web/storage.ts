import { memoryBackend } from "../store/backend.ts";
import { indexedDbBackend } from "../store/indexed-db.ts";
import { Store } from "../store/store.ts";
import { notify } from "./notices.ts";

const backend = indexedDbBackend().catch(() => {
  notify(
    "This browser allows no storage, so games last only until the page closes. Save a game as a file to keep it.",
    "alarm",
  );
  return memoryBackend();
});

export const store = new Store({ transact: async (work) => (await backend).transact(work) });

/** `randomUUID` is missing on plain HTTP, which is how a phone reaches `serve --host`. */
export const randomId = (): string =>
  Array.from(crypto.getRandomValues(new Uint8Array(10)), (byte) => (byte % 32).toString(32)).join("");
