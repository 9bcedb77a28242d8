// Builds the library and the command line, with its worker thread, into dist/.
import { readdirSync, readFileSync } from "node:fs";
import { defineConfig, type Rolldown, type UserConfig } from "tsdown";

const puzzles = readdirSync("src/puzzles", { withFileTypes: true }).filter((entry) => entry.isDirectory());

/** What every command needs. Node takes longer to find and link a module than to parse it, so they are bundled. */
const AT_START_UP = ["@noble/hashes", "@rgrove/parse-xml", "commander", "fflate", "pure-rand", "zod"];

/**
 * The modules that form one chunk with all that they import. Recognising an input needs every puzzle, but not its
 * skills. The small modules at the end would otherwise each be a file that every command has to load.
 */
const START_UP_MODULES =
  /puzzles[\\/](\w+[\\/])?index\.ts$|(jobs[\\/]job|node[\\/]thread|files[\\/]open|util[\\/]json|briefing)\.ts$/;

const licences: Rolldown.Plugin = {
  name: "licences",
  generateBundle() {
    const texts = AT_START_UP.map((name) => `${name}\n\n${readFileSync(`node_modules/${name}/LICENSE`, "utf8")}`);
    this.emitFile({ type: "asset", fileName: "licences.txt", source: texts.join("\n\n") });
  },
};

const shared: UserConfig = { target: "es2023", checks: { pluginTimings: false }, logLevel: "warn" };

export default defineConfig([
  {
    ...shared,
    entry: {
      index: "src/index.ts",
      // The element itself is built with the app, by scripts/element-plugin.ts.
      "element-types": "src/element/types.ts",
      ...Object.fromEntries(puzzles.map(({ name }) => [name, `src/puzzles/${name}/index.ts`])),
    },
    platform: "neutral",
    // zod is a development dependency, and so is bundled.
    deps: { onlyBundle: ["zod"] },
    dts: true,
  },
  {
    ...shared,
    entry: { cli: "src/cli/main.ts", worker: "src/jobs/node/worker.ts" },
    platform: "node",
    fixedExtension: false,
    deps: { alwaysBundle: AT_START_UP.flatMap((name) => [name, `${name}/**`]), onlyBundle: AT_START_UP },
    dts: false,
    plugins: [licences],
    // Short names are quicker to parse. Functions keep theirs, and lines stay apart, so that a stack trace can be read.
    minify: { compress: true, mangle: { keepNames: true }, codegen: { removeWhitespace: false } },
    outputOptions: {
      chunkFileNames: "cli-[name]-[hash].js",
      comments: false,
      codeSplitting: { groups: [{ name: "puzzles", test: START_UP_MODULES }] },
    },
  },
]);
