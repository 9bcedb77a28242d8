// Answers every request on standard input with a fixed number of bytes, and does nothing else. environments.py uses it
// to measure what the pipes alone cost.
//
// Usage: node bench/echo.js REQUEST_BYTES ANSWER_BYTES
import { readSync, writeSync } from "node:fs";

const [request, answer] = process.argv.slice(2).map((length) => Buffer.alloc(Number(length)));
for (;;) {
  for (let filled = 0; filled < request.length; ) {
    const count = readSync(0, request, filled, request.length - filled, null);
    if (count === 0) process.exit();
    filled += count;
  }
  for (let written = 0; written < answer.length; ) written += writeSync(1, answer, written);
}
