// Gets the tests a Chromium, Debian's or else Playwright's, and where it can a Redis.
import { execSync } from "node:child_process";
import { existsSync } from "node:fs";
import { chromium } from "@playwright/test";
import { findChromium, findRedis, installFromDebian } from "./programs.js";

const hasBrowser = () => findChromium() || existsSync(chromium.executablePath());

installFromDebian([!hasBrowser() && "chromium", !findRedis() && "redis-server"].filter(Boolean));
if (!hasBrowser()) execSync("npx playwright install chromium", { stdio: "inherit" });
if (!findRedis()) {
  const outcome = process.env.REQUIRE_REDIS ? "fail" : "are skipped";
  console.warn(`There is no redis-server on PATH, and it cannot be installed here, so the queue's tests ${outcome}.`);
}
