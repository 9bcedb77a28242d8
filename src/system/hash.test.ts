import { expect, test } from "vitest";
import { shortHash } from "./hash.ts";

test("parts hash as the text that they make up, by the standard's example", () => {
  expect(shortHash(16, ["a", Buffer.from("bc")])).toBe("ba7816bf8f01cfea");
});
