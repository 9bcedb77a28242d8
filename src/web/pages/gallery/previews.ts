// Finds the previews for the gallery's cards without loading a puzzle. The build draws the sample levels, and the play
// page caches a preview of its game when the player leaves it. A puzzle is loaded only if neither preview fits.
import { openDB } from "idb";
import type { Puzzle } from "../../../core/contract/puzzle.ts";
import { Game } from "../../../core/game/game.ts";
import type { GameData } from "../../../core/game/record.ts";
import type { Listing } from "../../../puzzles/index.ts";
import { isInProgress } from "../../../store/saves/summary.ts";
import { displayOptions, settingsOf } from "../../app/settings.ts";
import { savedGames } from "../../app/storage.ts";
import { drawScenes, type PreviewScenes, SAMPLES_FILE } from "./preview-scenes.ts";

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

let samples: Promise<Partial<Record<string, PreviewScenes>>> | undefined;

/**
 * Returns a text of everything that affects a puzzle's preview, so that a stale preview is never shown. It is empty for
 * the sample level with default settings.
 */
function fingerprintOf(id: string, game?: GameData): string {
  const { foreground, background, reverse } = displayOptions.value;
  const choices = [settingsOf(id), { foreground, background, reverse }]
    .flatMap(Object.entries)
    .filter(([, value]) => value !== undefined && value !== null);
  return game || choices.length > 0 ? JSON.stringify([choices.sort(), game?.level, game?.moves]) : "";
}

function drawAndCache(puzzle: Puzzle, game: Game | undefined, fingerprint: string): PreviewScenes {
  const scenes = drawScenes(puzzle, game, settingsOf(puzzle.id), displayOptions.value);
  cache
    .then((database) => {
      const transaction = database?.transaction(STORE, "readwrite");
      const written = transaction?.store.put({ subject: fingerprint, scenes }, puzzle.id);
      // Commit at once. A page that is closing would be gone before the transaction committed by itself.
      transaction?.commit();
      return Promise.all([written, transaction?.done]);
    })
    .catch(() => undefined);
  return scenes;
}

/** Caches the preview of a game. Call it when the game's page is left or hidden. */
export function cachePreview(puzzle: Puzzle, game: Game): void {
  const shown = isInProgress(game) ? game : undefined;
  const fingerprint = fingerprintOf(puzzle.id, shown && { level: shown.level, moves: shown.moves });
  if (fingerprint) drawAndCache(puzzle, shown, fingerprint);
}

async function findDrawnScenes(id: string, fingerprint: string): Promise<PreviewScenes | undefined> {
  if (fingerprint) {
    const cached = await (await cache)?.get(STORE, id);
    return cached?.subject === fingerprint ? cached.scenes : undefined;
  }
  samples ??= fetch(SAMPLES_FILE).then((response) => response.json());
  return (await samples)[id];
}

/**
 * Returns the preview of a saved game or, without an id, of the sample level. The puzzle is loaded only if the preview
 * has not been drawn yet, as for a game from a backup.
 */
export async function previewOf(listing: Listing, saveId?: string): Promise<PreviewScenes> {
  const record = saveId === undefined ? undefined : (await savedGames.loadSave(saveId))?.session.record;
  const fingerprint = fingerprintOf(listing.id, record);
  const ready = await findDrawnScenes(listing.id, fingerprint).catch(() => undefined);
  if (ready) return ready;
  const puzzle = await listing.load();
  const game = record && Game.from(puzzle, record);
  return drawAndCache(puzzle, game?.ok ? game.value : undefined, fingerprint);
}
