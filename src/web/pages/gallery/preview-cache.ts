// Keeps the latest preview of each puzzle in the browser, so that the gallery can show it without loading the puzzle.
import { openDB } from "idb";
import type { GameData } from "../../../core/game/record.ts";
import { displayOptions, settingsOf } from "../../app/settings.ts";
import type { PreviewScenes } from "./preview-scenes.ts";

/** The latest preview of one puzzle. `subject` is the fingerprint of what it shows. */
interface CachedPreview {
  readonly subject: string;
  readonly scenes: PreviewScenes;
}

const STORE = "previews";

/** The cache has a database of its own. Everything in it can be drawn again, so its failures are ignored. */
const cache = (async () =>
  openDB<{ [STORE]: { key: string; value: CachedPreview } }>("fivefold-previews", 1, {
    upgrade: (fresh) => fresh.createObjectStore(STORE),
  }))().catch(() => undefined);

/**
 * Returns a text of everything that affects a puzzle's preview, so that a stale preview is never shown. It is empty for
 * the sample level with default settings.
 */
export function fingerprintOf(id: string, game?: GameData): string {
  const { foreground, background, reverse } = displayOptions.value;
  const choices = [settingsOf(id), { foreground, background, reverse }]
    .flatMap(Object.entries)
    .filter(([, value]) => value !== undefined && value !== null);
  return game || choices.length > 0 ? JSON.stringify([choices.sort(), game?.level, game?.moves]) : "";
}

export function writePreview(id: string, fingerprint: string, scenes: PreviewScenes): void {
  cache
    .then((database) => {
      const transaction = database?.transaction(STORE, "readwrite");
      const written = transaction?.store.put({ subject: fingerprint, scenes }, id);
      // Commit at once. A page that is closing would be gone before the transaction committed by itself.
      transaction?.commit();
      return Promise.all([written, transaction?.done]);
    })
    .catch(() => undefined);
}

export async function readPreview(id: string, fingerprint: string): Promise<PreviewScenes | undefined> {
  const cached = await (await cache)?.get(STORE, id);
  return cached?.subject === fingerprint ? cached.scenes : undefined;
}
