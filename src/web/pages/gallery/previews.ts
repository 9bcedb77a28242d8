// The gallery loads no puzzle to show it: a sample was drawn by the build, and a game as it was left.
import { openDB } from "idb";
import type { Puzzle } from "../../../core/contract/puzzle.ts";
import { Game } from "../../../core/game/game.ts";
import type { GameData } from "../../../core/game/record.ts";
import type { Listing } from "../../../puzzles/index.ts";
import { isInProgress } from "../../../store/saves/summary.ts";
import { displayOptions, settingsOf } from "../../app/settings.ts";
import { savedGames } from "../../app/storage.ts";
import { drawScenes, type PreviewScenes, SAMPLES_FILE } from "./preview-scenes.ts";

/** The last that was drawn of a puzzle. */
interface CachedPreview {
  readonly subject: string;
  readonly scenes: PreviewScenes;
}

const STORE = "previews";

/** Apart from the games' database: all that it holds can be drawn again, so no failure of it matters. */
const cache = (async () =>
  openDB<{ [STORE]: { key: string; value: CachedPreview } }>("fivefold-previews", 1, {
    upgrade: (fresh) => fresh.createObjectStore(STORE),
  }))().catch(() => undefined);

let samples: Promise<Partial<Record<string, PreviewScenes>>> | undefined;

/** All that decides a puzzle's preview, so that a stale one is never shown. It is empty for the plain sample. */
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
      // A page that is closing is not there to hear that the write is done, and commit it then.
      transaction?.commit();
      return Promise.all([written, transaction?.done]);
    })
    .catch(() => undefined);
  return scenes;
}

/** For a game that goes out of sight. */
export function keepPreview(puzzle: Puzzle, game: Game): void {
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

/** Of a saved game, or else of the sample. Only one that nobody has drawn yet, such as a backup's, loads its puzzle. */
export async function previewOf(listing: Listing, saveId?: string): Promise<PreviewScenes> {
  const record = saveId === undefined ? undefined : (await savedGames.loadSave(saveId))?.session.record;
  const fingerprint = fingerprintOf(listing.id, record);
  const ready = await findDrawnScenes(listing.id, fingerprint).catch(() => undefined);
  if (ready) return ready;
  const puzzle = await listing.load();
  const game = record && Game.from(puzzle, record);
  return drawAndCache(puzzle, game?.ok ? game.value : undefined, fingerprint);
}
