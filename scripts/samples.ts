// Draws each puzzle's sample scenes for the gallery, and exports them as the name and content of a JSON file.
// samples-plugin.ts imports this module separately, to keep the engine out of Vite's configuration.
import { roundCoordinate } from "../src/core/scene/shapes.ts";
import { loadPuzzles } from "../src/puzzles/index.ts";
import { drawScenes } from "../src/web/pages/gallery/preview-scenes.ts";
import { SAMPLES_FILE } from "../src/web/pages/gallery/samples-file.ts";

const scenes = Object.fromEntries((await loadPuzzles()).map((puzzle) => [puzzle.id, drawScenes(puzzle)]));

export const samples = {
  fileName: SAMPLES_FILE,
  source: JSON.stringify(scenes, (_, value) => (typeof value === "number" ? roundCoordinate(value) : value)),
};
