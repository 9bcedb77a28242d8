import { readdirSync } from "node:fs";
import { defineConfig } from "tsdown";

const puzzles = readdirSync("src/puzzles", { withFileTypes: true }).filter((entry) => entry.isDirectory());

export default defineConfig({
  entry: {
    index: "src/index.ts",
    cli: "src/cli/main.ts",
    ...Object.fromEntries(puzzles.map(({ name }) => [name, `src/puzzles/${name}/index.ts`])),
  },
  platform: "neutral",
  target: "es2023",
  deps: { neverBundle: [/^node:/] },
  dts: true,
  checks: { pluginTimings: false },
  logLevel: "warn",
});
