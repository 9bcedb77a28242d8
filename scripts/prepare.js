// Builds, unless nothing has changed since the last build. To install from git, npm asks for this twice.
import { execSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { changedAt } from "./changed-at.js";

/** Of the library, the command and the app, a file that is written late. */
const BUILT = ["dist/index.d.ts", "dist/cli.js", "dist/web/sw.js"];

// A folder changes when a file leaves it.
const sources = [
  "src",
  ...readdirSync("src", { recursive: true }).map((name) => `src/${name}`),
  ...readdirSync(".").filter((name) => /\.(json|ts)$/.test(name)),
];

if (Math.min(...BUILT.map(changedAt)) <= Math.max(...sources.map(changedAt)))
  execSync("npm run build", { stdio: "inherit" });
