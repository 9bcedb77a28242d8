// A test bot that opens the cells of a 4x4 Mines board in order. At game 40 it writes its parent's process id to
// GATE.held, and waits until the file GATE exists. GATE is its argument.
import { existsSync, writeFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { setTimeout as wait } from "node:timers/promises";

const [gate] = process.argv.slice(2);
const call = (method, params) => console.log(JSON.stringify({ jsonrpc: "2.0", id: 1, method, params }));

call("hello", { name: "In order" });
for await (const line of createInterface({ input: process.stdin })) {
  const { result } = JSON.parse(line);
  if (!result) break;
  if (result.game === 40 && !existsSync(gate)) writeFileSync(`${gate}.held`, String(process.ppid));
  while (result.game === 40 && !existsSync(gate)) await wait(20);
  if (result.status !== "playing") call("next");
  else call("move", { moves: Array.from({ length: 16 }, (_, cell) => `open ${cell % 4},${cell >> 2}`) });
}
