import { readdirSync } from "node:fs";
import { defineConfig } from "tsdown";

const puzzles = readdirSync("src/puzzles", { withFileTypes: true }).filter((entry) => entry.isDirectory());

export default defineConfig({
  entry: {
    index: "src/index.ts",
    cli: "src/cli/main.ts",
    worker: "src/cli/worker.ts",
    ...Object.fromEntries(puzzles.map(({ name }) => [name, `src/puzzles/${name}/index.ts`])),
  },
  platform: "neutral",
  target: "es2023",
  // zod is a development dependency, and so is bundled: loading all of it would add half again to the command's start-up.
  deps: { neverBundle: [/^node:/], onlyBundle: ["zod"] },
  dts: true,
  checks: { pluginTimings: false },
  logLevel: "warn",
});
