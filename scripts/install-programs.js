// Gets the tests a Chromium, Debian's or else Playwright's, and where it can a Redis.
import { execSync } from "node:child_process";
import { existsSync } from "node:fs";
import { chromium } from "@playwright/test";
import { findChromium, findHeadlessShell, findRedis, installFromDebian } from "./programs.js";

const hasBrowser = () => findChromium() || existsSync(chromium.executablePath());

const missing = [
  !hasBrowser() && "chromium",
  // A person's own Chromium will do, but a build machine gets the quicker one too.
  process.env.CI && !findHeadlessShell() && "chromium-headless-shell",
  !findRedis() && "redis-server",
];
installFromDebian(missing.filter(Boolean));
if (!hasBrowser()) execSync("npx playwright install chromium", { stdio: "inherit" });
if (!findRedis()) {
  const outcome = process.env.REQUIRE_REDIS ? "fail" : "are skipped";
  console.warn(`There is no redis-server on PATH, and it cannot be installed here, so the queue's tests ${outcome}.`);
}
