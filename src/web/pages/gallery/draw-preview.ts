// Draws the preview of a game with the player's settings, and caches it for the gallery.
import type { Puzzle } from "../../../core/contract/puzzle.ts";
import { Game } from "../../../core/game/game.ts";
import type { GameData } from "../../../core/game/record.ts";
import { isInProgress } from "../../../store/saves/summary.ts";
import { displayOptions, settingsOf } from "../../app/settings.ts";
import { fingerprintOf, writePreview } from "./preview-cache.ts";
import { drawScenes, type PreviewScenes } from "./preview-scenes.ts";

function drawAndCache(puzzle: Puzzle, game: Game | undefined, fingerprint: string): PreviewScenes {
  const scenes = drawScenes(puzzle, game, settingsOf(puzzle.id), displayOptions.value);
  writePreview(puzzle.id, fingerprint, scenes);
  return scenes;
}

/** Caches the preview of a game. Call it when the game's page is left or hidden. */
export function cachePreview(puzzle: Puzzle, game: Game): void {
  const shown = isInProgress(game) ? game : undefined;
  const fingerprint = fingerprintOf(puzzle.id, shown && { level: shown.level, moves: shown.moves });
  if (fingerprint) drawAndCache(puzzle, shown, fingerprint);
}

/** Draws and caches the preview of a saved game or, without one that can be read, of the sample level. */
export function drawPreview(puzzle: Puzzle, record: GameData | undefined, fingerprint: string): PreviewScenes {
  const game = record && Game.from(puzzle, record);
  return drawAndCache(puzzle, game?.ok ? game.value : undefined, fingerprint);
}
