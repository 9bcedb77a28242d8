import { defineConfig } from "vitest/config";

export default defineConfig({
  // No test measures time; the limit only has to outlast a busy machine.
  test: {
    include: ["src/**/*.test.ts", "test/**/*.test.ts"],
    setupFiles: ["test/setup.ts"],
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
