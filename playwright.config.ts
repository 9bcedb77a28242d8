import { availableParallelism } from "node:os";
import { defineConfig } from "@playwright/test";
import { findChromium, findHeadlessShell } from "./scripts/programs.js";

export default defineConfig({
  testDir: "e2e",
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
