// Measures the CPU time to generate Mines boards that need no guess, and can compare it with Simon Tatham's Mines.
// It then times generating, solving, analysing, hinting and reviewing on the largest board.
//
//   tsx bench/mines-boards.ts [--boards N] [--peer sgt-mines]
import { execFileSync } from "node:child_process";
import { parseArgs } from "node:util";
import { Budget } from "../src/core/contract/budget.ts";
import { analyse, generate, hint, review, solve } from "../src/core/tasks/tasks.ts";
import { range } from "../src/core/util/lists.ts";
import { type Result, unwrap } from "../src/core/util/result.ts";
import { mines } from "../src/puzzles/mines/index.ts";
import { numberFrom } from "./argument.ts";
import { cpuSeconds } from "./cpu.ts";

const { values: options } = parseArgs({ options: { boards: { type: "string" }, peer: { type: "string" } } });
const boards = numberFrom(options.boards ?? 200);

function peerMs(peer: string, count: number): number {
  const script = `TIMEFORMAT='%U %S'; { time "$0" --generate ${boards} 30x16n${count} >/dev/null; } 2>&1`;
  const [user, system] = execFileSync("bash", ["-c", script, peer], { encoding: "utf8" }).split(" ").map(Number);
  return (1000 * (user + system)) / boards;
}

for (const count of [99, 170]) {
  const start = cpuSeconds();
  for (const seed of range(boards))
    unwrap(await generate(mines, { width: 30, height: 16, mines: count, noGuess: true }, `bench/${seed}`));
  const ours = (1000 * (cpuSeconds() - start)) / boards;
  const theirs = options.peer && peerMs(options.peer, count);
  const beside = theirs ? ` against ${theirs.toFixed(2)}, a ratio of ${(ours / theirs).toFixed(2)}` : "";
  console.log(`30x16 with ${count} mines: ${ours.toFixed(2)} CPU ms a board${beside}`);
}

async function timed<Value>(name: string, work: () => Promise<Result<Value>>): Promise<Value> {
  const start = cpuSeconds();
  const value = unwrap(await work());
  console.log(`255x255, ${name}: ${(cpuSeconds() - start).toFixed(2)} CPU s`);
  return value;
}

const { level } = await timed("a no-guess board as dense as expert", () =>
  generate(mines, { width: 255, height: 255, mines: 13_400, noGuess: true }, "bench"),
);
const { moves, status } = await timed("the whole game", () => solve(mines, { level }, new Budget()));
if (status !== "solved") throw new Error(`a no-guess board was ${status}`);
const halfway = { level, moves: moves.slice(0, moves.length >> 1) };
await timed("analysis halfway", () => analyse(mines, halfway, new Budget()));
await timed("a hint halfway", () => hint(mines, halfway, new Budget()));
await timed("the review", () => review(mines, { level, moves }, new Budget()));
