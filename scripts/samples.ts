// The file of the gallery's samples. samples-plugin.ts runs this apart, to keep the engine out of Vite's configuration.
import { rounded } from "../src/core/scene/shapes.ts";
import { loadPuzzles } from "../src/puzzles/index.ts";
import { drawScenes, SAMPLES_FILE } from "../src/web/pages/gallery/preview-scenes.ts";

const scenes = Object.fromEntries((await loadPuzzles()).map((puzzle) => [puzzle.id, drawScenes(puzzle)]));

export const samples = {
  fileName: SAMPLES_FILE,
  source: JSON.stringify(scenes, (_, value) => (typeof value === "number" ? rounded(value) : value)),
};
