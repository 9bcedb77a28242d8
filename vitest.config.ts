import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["src/**/*.test.ts", "test/**/*.test.ts"],
    setupFiles: ["test/setup.ts"],
    // Many tests mostly wait for other processes.
    maxWorkers: availableParallelism() + 1,
    // No test measures time; the limits only have to outlast a busy machine.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
