// The rules for imports between the folders of src/. docs/internals/architecture.md has them as a diagram.
const ENGINE = "^src/(core|search|puzzles)/";
const PUZZLE_FOLDER = "^src/puzzles/[^/]+/";
const PUZZLE_LIST = "puzzles/index\\.ts$";

const forbid = (name, from, to) => ({ name, severity: "error", from, to });

/** Within src/, the files of a folder may import only each other and what `allowed` matches. */
const layer = (folder, ...allowed) =>
  forbid(
    `imports-of-${folder}`,
    { path: `^src/${folder}/` },
    { path: "^src/", pathNot: [`${folder}/`, ...allowed].map((path) => `^src/${path}`) },
  );

module.exports = {
  forbidden: [
    forbid("no-cycles", {}, { circular: true }),
    forbid("no-unresolved", {}, { couldNotResolve: true }),
    layer("core"),
    layer("search", "core/"),
    layer("puzzles", "core/", "search/"),
    layer("system", "core/"),
    layer("store", "core/", "system/"),
    layer("jobs", "core/", PUZZLE_LIST),
    layer("play", "core/", "store/", "jobs/[^/]+$"),
    layer("board", "core/", "play/"),
    layer("element", "core/", "play/", "board/", "jobs/", "puzzles/[^/]+$"),
    layer("exerciser", "core/", "system/", "jobs/[^/]+$"),
    forbid(
      "puzzles-know-no-other-puzzle",
      { path: "^src/puzzles/([^/]+)/" },
      { path: "^src/puzzles/", pathNot: "^src/puzzles/$1/" },
    ),
    forbid("only-the-list-names-puzzles", { pathNot: "^src/puzzles/" }, { path: PUZZLE_FOLDER }),
    forbid(
      "the-list-loads-puzzles-on-demand",
      { path: "^src/puzzles/[^/]+$" },
      { path: PUZZLE_FOLDER, dependencyTypesNot: ["dynamic-import"] },
    ),
    forbid(
      "no-node-in-engine-or-browser",
      { path: [ENGINE, "^src/(play|board|element|web)/", "^src/jobs/(?!node/)"] },
      { dependencyTypes: ["core"] },
    ),
    forbid("no-preact-outside-the-app", { pathNot: "^src/web/" }, { path: "node_modules/(@?preact|lucide-preact)" }),
    forbid(
      "the-app-takes-only-the-protocol",
      { path: "^src/web/" },
      { path: "^src/exerciser/", pathNot: "^src/exerciser/protocol/" },
    ),
    forbid("nothing-imports-the-app", { pathNot: "^src/web/" }, { path: "^src/web/" }),
    forbid("nothing-imports-the-command", { pathNot: "^src/cli/" }, { path: "^src/cli/" }),
  ],
  options: {
    doNotFollow: { path: "node_modules" },
    exclude: { path: "\\.test\\.ts$" },
    tsConfig: { fileName: "tsconfig.json" },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ["exports"], conditionNames: ["import", "node", "default", "types"] },
  },
};
