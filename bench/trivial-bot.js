// Makes one kind of call many times in each game, or opens cells in order until it has lost.
import { createInterface } from "node:readline";

const [mode, trips] = process.argv.slice(2);
const call = (method, params) => process.stdout.write(`${JSON.stringify({ jsonrpc: "2.0", id: 1, method, params })}\n`);
const EVERY_CELL = Array.from({ length: 81 }, (_, cell) => `open ${cell % 9},${Math.floor(cell / 9)}`);
const CALLS = { capture: ["capture"], flag: ["move", { moves: ["flag 0,0"] }], lose: ["move", { moves: EVERY_CELL }] };

let left = 0;
function ask() {
  left = mode === "lose" ? 1 : Number(trips);
  call("next");
}

createInterface({ input: process.stdin }).on("line", (line) => {
  if (line.endsWith("null}")) process.exit();
  if (left-- > 0) call(...CALLS[mode]);
  else ask();
});
ask();
