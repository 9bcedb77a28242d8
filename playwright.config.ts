import { availableParallelism } from "node:os";
import { defineConfig } from "@playwright/test";
import { findChromium, findHeadlessShell } from "./scripts/programs.js";

/** They begin first, or they would leave the other cores idle at the end. */
const LONG = /(accessible|lessons|mines|release)\.spec\.ts$/;
/** They are about the pages round a board, and need not paint every frame of its moves. */
const STILL = /(collections|design-safety|editor-(page|regions|text)|keyboard|records|saving)\.spec\.ts$/;

export default defineConfig({
  testDir: "e2e",
  projects: [
    { name: "long", testMatch: LONG },
    { name: "animated", testIgnore: [LONG, STILL] },
    { name: "still", testMatch: STILL, use: { reducedMotion: "reduce" } },
  ],
  forbidOnly: true,
  fullyParallel: true,
  // A test spends much of its time waiting for the next frame.
  workers: Math.min(availableParallelism() + 1, 8),
  reporter: "dot",
  // No test measures time; the limits only have to outlast a busy machine.
  timeout: 180_000,
  expect: { timeout: 20_000 },
  use: {
    viewport: { width: 1100, height: 720 },
    serviceWorkers: "block",
    actionTimeout: 20_000,
    permissions: ["clipboard-read", "clipboard-write"],
    launchOptions: { executablePath: findHeadlessShell() ?? findChromium() },
  },
});
