import fc from "fast-check";

// A fixed seed keeps every run the same. Set SEED and RUNS to explore other cases.
fc.configureGlobal({ seed: Number(process.env.SEED ?? 5505), numRuns: Number(process.env.RUNS ?? 100) });
