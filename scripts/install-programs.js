// Installs what the tests need, before `npm test`: the npm packages, Chromium and, where possible, Redis and the Python
// tests' packages. Chromium comes from Debian, or else from Playwright. If REQUIRE_ENGINES is set, it also installs
// Debian's Firefox and WebKit.
import { execSync, spawn } from "node:child_process";
import { once } from "node:events";
import { requireNodeThatCanBuild } from "./node-version.js";
import { findChromium, findHeadlessShell, findRedis, installFromDebian, missingEnginePackages } from "./programs.js";

requireNodeThatCanBuild();

// The installs run in parallel, because each keeps only one core busy.
const start = (script) => once(spawn(process.execPath, [script], { stdio: "inherit" }), "exit");
const [packages, python] = [start("scripts/install.js"), start("scripts/install-python.js")];
const missing = [
  !findChromium() && "chromium",
  // A developer's own Chromium is enough, but CI also gets the headless shell, which is faster.
  process.env.CI && !findHeadlessShell() && "chromium-headless-shell",
  !findRedis() && "redis-server",
  ...(process.env.REQUIRE_ENGINES ? Object.values(missingEnginePackages()).flat() : []),
];
installFromDebian(missing.filter(Boolean));
await python;
if ((await packages)[0] !== 0) process.exit(1);

if (!findChromium()) execSync("npx playwright install chromium", { stdio: "inherit" });
if (!findRedis()) {
  const outcome = process.env.REQUIRE_REDIS ? "fail" : "are skipped";
  console.warn(`There is no redis-server on PATH, and it cannot be installed here, so the queue's tests ${outcome}.`);
}
