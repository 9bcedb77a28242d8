// Runs before each test file. It fixes the seed of the property tests, and resets the modules that test files share.
import fc from "fast-check";
import { vi } from "vitest";

// A fixed seed keeps every run the same. Set SEED and RUNS to explore other cases.
fc.configureGlobal({ seed: Number(process.env.SEED ?? 5505), numRuns: Number(process.env.RUNS ?? 100) });

// Files share a worker, but each gets the tests' own helpers afresh, and with them a folder of its own.
vi.resetModules();
