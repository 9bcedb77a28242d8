// Checks `shortHash` against the example in the SHA-256 standard.
import { expect, test } from "vitest";
import { shortHash } from "./hash.ts";

test("the hash of several parts is the SHA-256 of their joined text", () => {
  expect(shortHash(16, ["a", Buffer.from("bc")])).toBe("ba7816bf8f01cfea");
});
