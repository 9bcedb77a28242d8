// Configures the short suite for Firefox and WebKit. Playwright only runs the tests: WebDriver works the browsers.
import { defineConfig } from "@playwright/test";
import { missingEnginePackages } from "../../scripts/programs.js";

const engines = Object.entries(missingEnginePackages());
const missing = engines.filter(([, packages]) => packages.length > 0);

// Each worker loads this file again, but only the main process should report.
if (missing.length > 0 && !process.env.TEST_WORKER_INDEX) {
  const names = missing.map(([name]) => name).join(" and ");
  const advice = `On Debian, install ${missing.flatMap(([, packages]) => packages).join(" ")}.`;
  if (process.env.REQUIRE_ENGINES) throw new Error(`The tests in ${names} cannot run. ${advice}`);
  console.warn(`The tests in ${names} are skipped, because programs are missing. ${advice}`);
}

export default defineConfig({
  testMatch: "suite.ts",
  outputDir: "../../test-results/engines",
  projects: engines.map(([name, packages]) => ({
    name,
    testIgnore: packages.length > 0 ? "*" : [],
    // WebKitWebDriver 2.50 releases the left button whichever one it is told to release.
    grepInvert: name === "WebKit" ? /@right-button/ : undefined,
  })),
  forbidOnly: true,
  workers: 2,
  reporter: "dot",
  // No test measures time; the limits only have to outlast a busy machine.
  timeout: 300_000,
  expect: { timeout: 120_000 },
});
