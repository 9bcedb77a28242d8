// The values of the bit mixer, on which the order of several searches depends.
import { expect, test } from "vitest";
import { hashKey, mixBits } from "./mix.ts";

test("mixBits is the finaliser of MurmurHash3", () => {
  // These are the published hashes of an empty input with the seeds 0, 1 and 0xffffffff.
  expect([0, 1, -1].map((seed) => mixBits(seed) >>> 0)).toEqual([0, 0x514e28b7, 0x81f16f39]);
});

test("hash keys stay the same", () => {
  expect([0, 1, 70_000, -5].map(hashKey)).toEqual([-1241516279, -2066317307, -1980889823, 1763521282]);
});
