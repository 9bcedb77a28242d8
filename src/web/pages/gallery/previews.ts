// Finds the previews for the gallery's cards without loading a puzzle. The build draws the sample levels, and the play
// page caches a preview of its game when the player leaves it. A puzzle is loaded only if neither preview fits.
import type { Listing } from "../../../puzzles/index.ts";
import { savedGames } from "../../app/storage.ts";
import { fingerprintOf, readPreview } from "./preview-cache.ts";
import type { PreviewScenes } from "./preview-scenes.ts";
import { SAMPLES_FILE } from "./samples-file.ts";

let samples: Promise<Partial<Record<string, PreviewScenes>>> | undefined;

async function findDrawnScenes(id: string, fingerprint: string): Promise<PreviewScenes | undefined> {
  if (fingerprint) return readPreview(id, fingerprint);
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
  const [puzzle, { drawPreview }] = await Promise.all([listing.load(), import("./draw-preview.ts")]);
  return drawPreview(puzzle, record, fingerprint);
}
