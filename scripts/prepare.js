// Builds the project, unless no source has changed since the last build. The check saves time when npm installs from
// git, because npm then runs this script twice.
import { execSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { changedAt } from "./changed-at.js";
import { recordInstallingNode, requireNodeThatCanBuild } from "./node-version.js";

// npm runs this script after `npm install` and `npm ci`, so `npm start` can tell later which Node those ran on.
recordInstallingNode();
requireNodeThatCanBuild();

/** One file each of the library, the command and the app. The build writes these late, so they show that it finished. */
const BUILT = ["dist/index.d.ts", "dist/cli.js", "dist/web/sw.js"];

// Folders are included, because deleting a file changes its folder's modification time.
const sources = [
  "src",
  ...readdirSync("src", { recursive: true }).map((name) => `src/${name}`),
  ...readdirSync(".").filter((name) => /\.(json|ts)$/.test(name)),
];

if (Math.min(...BUILT.map(changedAt)) <= Math.max(...sources.map(changedAt)))
  execSync("npm run build", { stdio: "inherit" });
