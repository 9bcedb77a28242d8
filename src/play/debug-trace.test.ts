// Tests the size limit and the escaping of a debug trace.
import { expect, test } from "vitest";
import { DebugTrace } from "./debug-trace.ts";

test("a dump has the last whole lines that fit in 64 kB, in plain characters", () => {
  const trace = new DebugTrace();
  trace.log("first");
  expect(trace.lines).toEqual(["1 first"]);
  for (let line = 0; line < 20_000; line++) trace.log("key é\x1b");
  const lines = JSON.parse(trace.dump(undefined, new Error("planted"))).trace;
  expect(lines.at(-1)).toBe("20001 key \\u00e9\\u001b");
  expect(lines[0]).toMatch(/^\d{5} key/);
  expect(64 * 1024 - lines.join("\n").length).toSatisfy((spare) => spare >= 0 && spare <= lines[0].length);
});
