// Measures the win rate and CPU time of the Mines solver. It can compare them with another solver, called the peer,
// on the same boards.
//
//   tsx bench/mines.ts [--games N] [--seed WORD]              plays the three presets, with both kinds of first click
//   … --only PATTERN                                          plays only those that match, such as "Expert, safe"
//   tsx bench/mines.ts --ids FILE [--games N] [--wins FILE]   plays Tatham IDs; --wins has a peer's 1s and 0s for them
//   … --peer COMMAND [--peer-games N]                         also times a peer on the first expert boards
//
// The peer reads Tatham IDs, and prints a line of 1s and 0s for its wins and losses, then its CPU seconds.
import { execSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { Budget } from "../src/core/contract/budget.ts";
import { openFile } from "../src/core/files/open.ts";
import { writeFile } from "../src/core/files/write.ts";
import { solve } from "../src/core/tasks/tasks.ts";
import { pointOf } from "../src/core/util/grid.ts";
import { count, range } from "../src/core/util/lists.ts";
import { unwrap } from "../src/core/util/result.ts";
import { mines } from "../src/puzzles/mines/index.ts";
import { type FirstClick, type Minefield, type MinesLevel, randomLayoutRows } from "../src/puzzles/mines/level.ts";
import { firstCell } from "../src/puzzles/mines/solver/moves.ts";
import { numberFrom } from "./argument.ts";
import { cpuSeconds } from "./cpu.ts";

const text = { type: "string" } as const;
const { values: options } = parseArgs({
  options: { games: text, seed: text, only: text, ids: text, wins: text, peer: text, "peer-games": text },
});
const games = numberFrom(options.games ?? (options.ids ? Number.POSITIVE_INFINITY : 10_000));

function randomLevels(field: Minefield, firstClick: FirstClick): MinesLevel[] {
  const first = firstCell(field, firstClick);
  const { x, y } = pointOf(field, first);
  return range(games).map((game) => ({
    ...field,
    layout: randomLayoutRows(field, { seed: `${options.seed ?? "bench"}/${game}`, firstClick }, first),
    opened: [x, y],
  }));
}

function fromFile(path: string): MinesLevel[] {
  const { entries } = unwrap(openFile([mines], readFileSync(path), path));
  return entries.slice(0, games).map((entry) => unwrap(entry).level as MinesLevel);
}

async function play(levels: readonly MinesLevel[]) {
  const wins: boolean[] = [];
  const seconds: number[] = [];
  const start = cpuSeconds();
  for (const level of levels) {
    wins.push(unwrap(await solve(mines, { level }, new Budget())).status === "solved");
    seconds.push(cpuSeconds() - start);
  }
  return { wins, msEach: (first = levels.length) => (1000 * seconds[first - 1]) / first };
}

/** Writes a mean in percentage points, with its 95% confidence interval. */
function interval(values: readonly number[]): string {
  const mean = values.reduce((sum, value) => sum + value, 0) / values.length;
  const variance = values.reduce((sum, value) => sum + (value - mean) ** 2, 0) / (values.length - 1);
  return `${(100 * mean).toFixed(2)} ± ${(196 * Math.sqrt(variance / values.length)).toFixed(2)}`;
}

function compare(ours: readonly boolean[], results: string): string {
  const theirs = [...results.replace(/\s/g, "")].slice(0, ours.length).map(Number);
  const lead = interval(theirs.map((won, game) => Number(ours[game]) - won));
  return `the peer won ${count(theirs, Boolean)} of ${theirs.length}; our lead on those boards is ${lead} points`;
}

async function report(name: string, levels: readonly MinesLevel[], peer?: string): Promise<void> {
  const { wins, msEach } = await play(levels);
  console.log(`${name}: ${interval(wins.map(Number))}% of ${wins.length}, ${msEach().toFixed(2)} CPU ms a game`);
  if (options.ids && options.wins) console.log(`  stored: ${compare(wins, readFileSync(options.wins, "utf8"))}`);
  if (!peer) return;
  const shared = levels.slice(0, numberFrom(options["peer-games"] ?? 500)).map((level) => ({ level }));
  const { content } = unwrap(writeFile(mines, "tatham", { games: shared }));
  const [results, seconds] = execSync(peer, { input: content, encoding: "utf8" }).trim().split("\n");
  const [ours, theirs] = [msEach(shared.length), (1000 * Number(seconds)) / shared.length];
  console.log(`  live: ${compare(wins, results)}`);
  console.log(
    `  CPU ms a game there: ${ours.toFixed(2)} against ${theirs.toFixed(2)}, a ratio of ${(ours / theirs).toFixed(3)}`,
  );
}

if (options.ids) await report(options.ids, fromFile(options.ids), options.peer);
else {
  for (const [name, field] of Object.entries(mines.menu.presets).reverse()) {
    for (const firstClick of ["safe", "opening"] as const) {
      if (!new RegExp(options.only ?? "").test(`${name}, ${firstClick}`)) continue;
      const peer = name === "Expert" && firstClick === "safe" ? options.peer : undefined;
      await report(`${name}, ${firstClick}`, randomLevels(field as unknown as Minefield, firstClick), peer);
    }
  }
}
