// A Vite plugin that adds the gallery's sample scenes to the build. The puzzles' own views draw them at build time, so
// the gallery can show previews without loading any puzzle.
import { type Plugin, runnerImport } from "vite";

export const samplesPlugin = (): Plugin => ({
  name: "fivefold:samples",
  async generateBundle() {
    const { module } = await runnerImport<typeof import("./samples.ts")>("./scripts/samples.ts");
    this.emitFile({ type: "asset", ...module.samples });
  },
});
