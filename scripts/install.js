// Installs the locked dependencies, unless they are already there. Plain JavaScript: it runs before anything is.
import { execSync } from "node:child_process";
import { changedAt } from "./changed-at.js";

if (changedAt("node_modules/.package-lock.json") < changedAt("package-lock.json")) {
  // No dependency needs an install script, and the project's own would build it twice.
  execSync("npm ci --include=dev --ignore-scripts --prefer-offline --no-audit --no-fund", { stdio: "inherit" });
}
