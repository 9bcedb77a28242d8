import { type Plugin, runnerImport } from "vite";

/** Has the puzzles' own views draw the gallery's samples during the build, so that the gallery need not load them. */
export const samplesPlugin = (): Plugin => ({
  name: "fivefold:samples",
  async generateBundle() {
    const { module } = await runnerImport<typeof import("./samples.ts")>("./scripts/samples.ts");
    this.emitFile({ type: "asset", ...module.samples });
  },
});
