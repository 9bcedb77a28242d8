// Runs each fuzz target for a few cases. `bench/fuzz.ts` runs many more.
import { afterAll, expect, test } from "vitest";
import { cleanUp, fuzz, TARGET_NAMES } from "./index.ts";

/** The other targets get fewer cases, because each case uses a whole store, a folder or another process. */
const CASES = { files: 400, links: 400, botCalls: 400, other: 80 };

afterAll(cleanUp);

test.each(TARGET_NAMES)("damaged %s give a result or a located error", async (target) => {
  const cases = CASES[target] ?? CASES.other;
  let accepted = 0;
  for (let seed = 0; seed < cases; seed++) accepted += Number(await fuzz(target, seed));
  // If the input were always accepted, or never, only half of the code would be tested.
  expect(accepted).toBeGreaterThan(0.05 * cases);
  expect(accepted).toBeLessThan(0.95 * cases);
});
