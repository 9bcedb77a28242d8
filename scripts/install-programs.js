// Gets the tests their packages, a Chromium, Debian's or else Playwright's, and where it can a Redis.
import { execSync, spawn } from "node:child_process";
import { once } from "node:events";
import { findChromium, findHeadlessShell, findRedis, installFromDebian } from "./programs.js";

// Side by side, as each keeps only one core busy.
const packages = once(spawn(process.execPath, ["scripts/install.js"], { stdio: "inherit" }), "exit");
const missing = [
  !findChromium() && "chromium",
  // A person's own Chromium will do, but a build machine gets the quicker one too.
  process.env.CI && !findHeadlessShell() && "chromium-headless-shell",
  !findRedis() && "redis-server",
];
installFromDebian(missing.filter(Boolean));
if ((await packages)[0] !== 0) process.exit(1);

if (!findChromium()) execSync("npx playwright install chromium", { stdio: "inherit" });
if (!findRedis()) {
  const outcome = process.env.REQUIRE_REDIS ? "fail" : "are skipped";
  console.warn(`There is no redis-server on PATH, and it cannot be installed here, so the queue's tests ${outcome}.`);
}
