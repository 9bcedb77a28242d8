const ENGINE = "^src/(core|search|puzzles)/";
const PUZZLE_FOLDER = "^src/puzzles/[^/]+/";

const forbid = (name, from, to) => ({ name, severity: "error", from, to });

module.exports = {
  forbidden: [
    forbid("no-cycles", {}, { circular: true, viaOnly: { dependencyTypesNot: ["type-only"] } }),
    forbid("no-unresolved", {}, { couldNotResolve: true }),
    forbid("core-stands-alone", { path: "^src/core/" }, { path: "^src/", pathNot: "^src/core/" }),
    forbid("search-knows-only-core", { path: "^src/search/" }, { path: "^src/", pathNot: "^src/(core|search)/" }),
    forbid(
      "puzzles-know-no-other-puzzle",
      { path: "^src/puzzles/([^/]+)/" },
      { path: "^src/", pathNot: "^src/(core|search|puzzles/$1)/" },
    ),
    forbid("engine-knows-no-front-end", { path: ENGINE }, { path: "^src/", pathNot: ENGINE }),
    forbid("only-the-manifest-names-puzzles", { pathNot: "^src/puzzles/" }, { path: PUZZLE_FOLDER }),
    forbid(
      "manifest-loads-on-demand",
      { path: "^src/puzzles/[^/]+$" },
      { path: PUZZLE_FOLDER, dependencyTypesNot: ["dynamic-import"] },
    ),
    forbid("no-node-in-engine-or-browser", { path: [ENGINE, "^src/(table|web)/"] }, { dependencyTypes: ["core"] }),
    forbid(
      "store-knows-only-core",
      { path: "^src/(store|system)/" },
      { path: "^src/", pathNot: "^src/(core|system|$1)/" },
    ),
    forbid("table-knows-no-front-end", { path: "^src/table/" }, { path: "^src/", pathNot: "^src/(core|store|table)/" }),
    forbid(
      "exerciser-knows-only-core",
      { path: "^src/exerciser/" },
      { path: "^src/", pathNot: "^src/(core|system|exerciser)/" },
    ),
    forbid(
      "queue-and-agents-stand-on-the-exerciser",
      { path: "^src/(queue|mcp)/" },
      { path: "^src/", pathNot: "^src/(core|system|exerciser|$1)/" },
    ),
    forbid(
      "the-app-takes-only-the-protocol",
      { path: "^src/web/" },
      { path: "^src/exerciser/", pathNot: "/(protocol|relay-messages)\\.ts$" },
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
