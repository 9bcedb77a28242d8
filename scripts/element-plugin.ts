// A Vite plugin that builds `<fivefold-board>` into the folder `element/` of the built app. It makes three kinds of
// bundle: the page's script with its small chunks, the full reader, and a worker for each puzzle.
// docs/internals/element.md explains why they are apart.
import { existsSync, readdirSync } from "node:fs";
import { join, resolve } from "node:path";
import { Rolldown } from "tsdown";
import type { Plugin } from "vite";

const IDS = readdirSync("src/puzzles").filter((name) => existsSync(`src/puzzles/${name}/playable`));
const EMPTY = "\0empty";
const workerFile = (id: string) => `worker-${id}.js`;

/** Replaces a module that is imported on demand with an empty one, unless `isNeeded` says that the bundle needs it. */
const keepOnly = (importers: RegExp, isNeeded: (source: string) => boolean): Rolldown.Plugin => ({
  name: "keep-only",
  resolveDynamicImport: (source, importer = "") => (importers.test(importer) && !isNeeded(source) ? EMPTY : null),
  load: { filter: { id: /^\0empty$/ }, handler: () => "export {}" },
});

const PUZZLE_LIST = /puzzles[\\/]index\.ts$/;
const PUZZLE_ENTRIES = /puzzles[\\/]\w+[\\/](view[\\/])?index\.ts$|define-puzzle\.ts$/;

/**
 * Modules that the page's script imports but never runs, with what stands in for each. Its controller has no saves, no
 * scores, no analysis, no reverse game and no recording. It never changes a game's rules, and gives `toSource` only text.
 */
const NEVER_RUN: Readonly<Record<string, string>> = {
  [resolve("src/play/game-saver.ts")]: "export class GameSaver {}",
  [resolve("src/play/score-tracker.ts")]: "export class ScoreTracker {}",
  [resolve("src/play/background-analysis.ts")]:
    "export class BackgroundAnalysis { restart() {} stop() {} noteInsightAsHelp() {} }",
  [resolve("src/play/snapshots/meeting.ts")]: "export class MeetingWatcher { overlay = []; join() {} }",
  [resolve("src/play/level-rules.ts")]: "export let newRulesOfLevel, settingsAfterMeeting",
  [resolve("src/store/scores/best-solutions.ts")]: "export let withSolutions, isOwnWin = () => false",
  [resolve("src/store/level-key.ts")]: "export let levelKeyOf",
  [resolve("src/core/game/high-scores.ts")]: "export let formatScore, formatScoreResult",
  [resolve("src/core/game/recording.ts")]: "export class Recorder {}",
  [resolve("src/core/files/encoding.ts")]: "export const FIRST_ENCODINGS = [], decodeText = undefined",
};

/** Every board needs these, but the entry point does not import them all. */
const COMMON_MODULES =
  /element[\\/](element|small-zod)\.ts$|util[\\/]schema\.ts$|contract[\\/](level-check|motion)\.ts$/;

const pagePlugin: Rolldown.Plugin = {
  name: "page",
  resolveDynamicImport: (source) => (source === "./full-reader.ts" ? { id: "./full-reader.js", external: true } : null),
  resolveId: (source, importer = "") =>
    source === "./assistant.ts" && importer.endsWith("controller.ts") ? resolve("src/element/idle-assistant.ts") : null,
  load: (id) => NEVER_RUN[resolve(id)],
  generateBundle() {
    this.emitFile({ type: "asset", fileName: "index.d.ts", source: 'export * from "../../element-types.js";\n' });
  },
};

/** A bundler copies a file whose address is written in this way. */
const workerAddresses = `{${IDS.map((id) => `${id}: new URL("./${workerFile(id)}", import.meta.url)`)}}`;

export async function buildElement(dir: string): Promise<void> {
  const bundle = (input: string, { output, ...options }: Rolldown.BuildOptions) =>
    Rolldown.build({
      input,
      // A name that `small-zod.ts` lacks would otherwise fail only in a browser.
      onLog: (_, log, handle) => log.code === "IMPORT_IS_UNDEFINED" && handle("error", log),
      ...options,
      output: { dir, minify: true, comments: false, chunkFileNames: "part-[hash].js", ...output },
    });
  await Promise.all([
    bundle("src/element/index.ts", {
      plugins: [pagePlugin, keepOnly(PUZZLE_ENTRIES, () => false)],
      transform: { define: { WORKER_ADDRESSES: workerAddresses } },
      treeshake: { moduleSideEffects: false },
      resolve: { alias: { "zod/mini": resolve("src/element/small-zod.ts") } },
      preserveEntrySignatures: false,
      // One chunk compresses better than several small ones.
      output: { codeSplitting: { groups: [{ name: "common", test: COMMON_MODULES }] } },
    }),
    bundle("src/element/full-reader.ts", { plugins: [keepOnly(PUZZLE_ENTRIES, () => false)] }),
    ...IDS.map((id) =>
      bundle("src/jobs/browser/worker.ts", {
        plugins: [
          keepOnly(PUZZLE_LIST, (source) => source.includes(`/${id}/`)),
          keepOnly(PUZZLE_ENTRIES, (source) => /solver|hinter/.test(source)),
        ],
        external: ["jschardet"],
        output: { entryFileNames: workerFile(id), codeSplitting: false },
      }),
    ),
  ]);
}

export const elementPlugin = (): Plugin => ({
  name: "fivefold:element",
  apply: "build",
  async writeBundle({ dir = "" }) {
    await buildElement(join(dir, "element"));
  },
});
