// Installs what the tests need, before `npm test`: the npm packages, Chromium and, where possible, Redis. Chromium comes
// from Debian, or else from Playwright.
import { execSync, spawn } from "node:child_process";
import { once } from "node:events";
import { findChromium, findHeadlessShell, findRedis, installFromDebian } from "./programs.js";

// npm and apt run in parallel, because each keeps only one core busy.
const packages = once(spawn(process.execPath, ["scripts/install.js"], { stdio: "inherit" }), "exit");
const missing = [
  !findChromium() && "chromium",
  // A developer's own Chromium is enough, but CI also gets the headless shell, which is faster.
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
