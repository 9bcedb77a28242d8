// Installs the dependencies in package-lock.json, unless they are up to date and were installed by this Node. This file
// is plain JavaScript because it runs before any package is installed.
import { execSync } from "node:child_process";
import { changedAt } from "./changed-at.js";
import { recordInstallingNode, requireNodeThatCanBuild, wasInstalledByThisNode } from "./node-version.js";

requireNodeThatCanBuild();
if (!wasInstalledByThisNode() || changedAt("node_modules/.package-lock.json") < changedAt("package-lock.json")) {
  // No dependency needs an install script, and running the project's own `prepare` here would build it twice.
  execSync("npm ci --include=dev --ignore-scripts --prefer-offline --no-audit --no-fund", { stdio: "inherit" });
  recordInstallingNode();
}
