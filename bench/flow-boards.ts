// Benchmarks Flow on boards with holes, walls, bridges, warps or the Numberlink rule. All times are CPU times.
//   solve SIZE PAIRS [COUNT] [PEER]    solves planted levels. PEER is a SAT solver's command, which reads DIMACS
//   generate SIZE [COUNT] [GRADE]      generates levels that have one solution
//
// A planted level is a random cover of taut paths with that many pairs, as commercial levels are. It may have several
// solutions. The peer gets the plain encoding: a colour for each place, and a variable for each link.
import { spawnSync } from "node:child_process";
import { Budget } from "../src/core/contract/budget.ts";
import { generate, solve } from "../src/core/tasks/tasks.ts";
import type { Size } from "../src/core/util/geometry.ts";
import { range, sumBy } from "../src/core/util/lists.ts";
import { type Random, seededRandom } from "../src/core/util/random.ts";
import { unwrap } from "../src/core/util/result.ts";
import { type FeatureField, featuresOf } from "../src/puzzles/flow/board/features.ts";
import { graphOf } from "../src/puzzles/flow/board/graph.ts";
import { boardForPaths, boardOf } from "../src/puzzles/flow/board.ts";
import { randomLayout } from "../src/puzzles/flow/generator/layout.ts";
import { PathCover } from "../src/puzzles/flow/generator/path-cover.ts";
import { flow } from "../src/puzzles/flow/index.ts";
import { type FlowLevel, levelFromCells } from "../src/puzzles/flow/level.ts";
import { linkGraphOf } from "../src/puzzles/flow/solver/links/link-graph.ts";
import { addLinkClauses, unused } from "../src/puzzles/flow/solver/links/link-rules.ts";
import { numberFrom } from "./argument.ts";
import { cpuBudget, cpuSeconds } from "./cpu.ts";
import { median } from "./median.ts";

const KINDS: Record<string, readonly FeatureField[]> = {
  holes: ["holes"],
  walls: ["walls"],
  bridges: ["bridges"],
  warps: ["warps"],
  numberlink: ["fill"],
  "all four": ["holes", "walls", "bridges", "warps"],
};
const SECONDS_A_LEVEL = 5;
const WARM_UP_LEVELS = 10;
const WORK_TO_PLANT = 1_000_000;

function plantedLevel(size: Size, features: readonly FeatureField[], pairs: number, random: Random): FlowLevel {
  const layout = randomLayout(size, features, random);
  const [cover, budget] = [new PathCover(graphOf(layout), random), new Budget({ work: WORK_TO_PLANT })];
  cover.mutate(15 * size.width * size.height, pairs, budget);
  if (budget.isSpent) return plantedLevel(size, features, pairs + 1, random);
  return { ...levelFromCells(size, boardForPaths(layout, cover.paths).ends), ...featuresOf(layout) };
}

/** Writes the plain encoding as DIMACS. It allows detached loops, which makes the peer's task a little easier. */
function plainEncoding(level: FlowLevel): string {
  const links = linkGraphOf(boardOf(level));
  const colours = range(level.pairs.length);
  const has = (site: number, colour: number) => 2 * (links.linkCount + (site - 1) * colours.length + colour);
  const clauses = links.ends.flatMap((sites, colour) => sites.map((site) => [has(site, colour)]));
  addLinkClauses(links, { mustFill: level.fill !== false, isTaut: false }, (clause) => clauses.push(clause));
  for (let site = 1; site < links.size; site++) {
    clauses.push(colours.map((colour) => has(site, colour)));
    for (const one of colours) for (const other of range(one)) clauses.push([has(site, one) ^ 1, has(site, other) ^ 1]);
  }
  for (const link of range(links.linkCount)) {
    for (const colour of colours) {
      const [one, other] = [0, 1].map((side) => has(links.linkSites[2 * link + side], colour));
      clauses.push([unused(link), one ^ 1, other], [unused(link), one, other ^ 1]);
    }
  }
  const lines = clauses.map(
    (clause) => `${clause.map((literal) => ((literal >> 1) + 1) * (literal & 1 ? -1 : 1)).join(" ")} 0`,
  );
  return `p cnf ${has(links.size, 0) / 2} ${clauses.length}\n${lines.join("\n")}\n`;
}

/** Runs the peer under a limit of CPU time. Bash's `times` ends its output with the CPU time of its children. */
function runPeer(peer: string, level: FlowLevel) {
  const script = `ulimit -t ${SECONDS_A_LEVEL}; ${peer}; times`;
  const { stdout } = spawnSync("bash", ["-c", script], { input: plainEncoding(level), encoding: "utf8" });
  const times = [...stdout.matchAll(/(\d+)m([\d.]+)s/g)].slice(-2);
  const seconds = sumBy(times, ([, minutes, rest]) => 60 * Number(minutes) + Number(rest));
  return { ms: 1000 * seconds, isSolved: /^s SATISFIABLE/m.test(stdout) };
}

async function timed(task: () => Promise<boolean>) {
  const start = cpuSeconds();
  const isSolved = await task();
  return { ms: 1000 * (cpuSeconds() - start), isSolved };
}

function summary(runs: readonly { ms: number; isSolved: boolean }[], prefix = "") {
  const times = runs.map(({ ms }) => ms);
  return {
    [`${prefix}done`]: `${runs.filter(({ isSolved }) => isSolved).length} of ${runs.length}`,
    [`${prefix}median ms`]: +median(times).toFixed(1),
    [`${prefix}worst ms`]: Math.round(Math.max(...times)),
  };
}

async function solveRow(levels: readonly FlowLevel[], peer?: string): Promise<object> {
  const runs = [];
  for (const level of levels) {
    const budget = cpuBudget(SECONDS_A_LEVEL);
    runs.push(await timed(async () => unwrap(await solve(flow, { level }, budget)).status === "solved"));
  }
  const row = { pairs: median(levels.map(({ pairs }) => pairs.length)), ...summary(runs) };
  if (!peer) return row;
  const peerRuns = levels.map((level) => runPeer(peer, level));
  const ratio = sumBy(peerRuns, ({ ms }) => ms) / sumBy(runs, ({ ms }) => ms);
  return { ...row, ...summary(peerRuns, "peer "), "peer / fivefold": +ratio.toFixed(1) };
}

async function generateRow(
  size: Size,
  features: readonly FeatureField[],
  count: number,
  grade = "any",
): Promise<object> {
  const values = { ...size, grade, ...Object.fromEntries(features.map((field) => [field, field !== "fill"])) };
  const pairs: number[] = [];
  const runs = [];
  for (const seed of range(count)) {
    const run = await timed(async () => {
      const made = await generate(flow, values, `bench/${seed}`);
      if (made.ok) pairs.push(made.value.level.pairs.length);
      return made.ok;
    });
    runs.push(run);
  }
  return { pairs: median(pairs), ...summary(runs) };
}

const [mode, sizeText = "", ...rest] = process.argv.slice(2);
if (mode !== "solve" && mode !== "generate") throw new Error("the modes are solve and generate");
const [width, height = width] = sizeText.split("x").map(numberFrom);
// The first solves of a process mostly wait for the compiler, so these are not timed.
for (const features of Object.values(KINDS)) {
  const random = seededRandom("warm-up");
  await solveRow(range(WARM_UP_LEVELS).map(() => plantedLevel({ width: 12, height: 12 }, features, 12, random)));
}
const rows = [];
for (const [kind, features] of Object.entries(KINDS)) {
  const [size, random] = [{ width, height }, seededRandom(`bench/${kind}`)];
  const levels = () =>
    range(numberFrom(rest[1] ?? 20)).map(() => plantedLevel(size, features, numberFrom(rest[0]), random));
  const row =
    mode === "solve" ? solveRow(levels(), rest[2]) : generateRow(size, features, numberFrom(rest[0] ?? 10), rest[1]);
  rows.push({ kind, ...(await row) });
}
console.table(rows);
