// A short run; `bench/fuzz.ts` makes a long one.
import { expect, test } from "vitest";
import { fuzz, TARGET_NAMES } from "./fuzzer.ts";

const CASES = 400;

test.each(TARGET_NAMES)("damaged %s give a result or a located error", async (target) => {
  let accepted = 0;
  for (let seed = 0; seed < CASES; seed++) accepted += Number(await fuzz(target, seed));
  // Damage that was always or never fatal would try only half of the code.
  expect(accepted).toBeGreaterThan(0.05 * CASES);
  expect(accepted).toBeLessThan(0.95 * CASES);
});
