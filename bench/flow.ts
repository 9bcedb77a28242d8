// Benchmarks Flow's solver and generator. The first three modes time whole processes, so build first.
//   solve FILE [PEER]              PEER is a command that reads the file on its standard input
//   analyse FILE [PEER]
//   generate SIZE COUNT [PEER]     PEER is a command that makes as many levels
//   verdicts [COUNT]               compares the answers for small boards with brute force
//   verdicts-features [COUNT]      the same for boards with holes, walls, bridges, warps or the Numberlink rule
//   touching SIDE [COUNT]          solves boards whose paths touch themselves, also by clause learning alone
import { execFileSync } from "node:child_process";
import { Budget } from "../src/core/contract/budget.ts";
import { analyse, solve } from "../src/core/tasks/tasks.ts";
import { range } from "../src/core/util/lists.ts";
import { seededRandom } from "../src/core/util/random.ts";
import { unwrap } from "../src/core/util/result.ts";
import { boardOf } from "../src/puzzles/flow/board.ts";
import { flow } from "../src/puzzles/flow/index.ts";
import { GAME_LINKS } from "../src/puzzles/flow/solver/links/link-rules.ts";
import { LinkSatSolver } from "../src/puzzles/flow/solver/links/sat-solver.ts";
import { countSolutions, plantedLevel, smallLevel, smallLevelWithFeatures } from "../src/puzzles/flow/testing.ts";
import { numberFrom } from "./argument.ts";
import { cpuBudget, cpuSeconds } from "./cpu.ts";
import { median } from "./median.ts";

/** Rounds are repeated until they have taken this many seconds, or until there are this many. */
const [SECONDS_OF_ROUNDS, MAX_ROUNDS] = [10, 21];
const SECONDS_A_BOARD = 2;

/** Runs a shell command. Bash's `times` ends its output with the CPU time of its children. */
function run(command: string) {
  const lines = execFileSync("bash", ["-c", `${command}; times`], { encoding: "utf8", maxBuffer: 2 ** 30 })
    .trimEnd()
    .split("\n");
  const times = [...lines[lines.length - 1].matchAll(/(\d+)m([\d.]+)s/g)];
  const seconds = times.reduce((sum, [, minutes, rest]) => sum + 60 * Number(minutes) + Number(rest), 0);
  return { seconds, lines: lines.slice(0, -2) };
}

function compare(words: string, field: string, peer?: string): void {
  const commands = {
    fivefold: `node dist/cli.js ${words} --json --jobs 1`,
    "node -e 0": "node -e 0",
    ...(peer && { peer }),
  };
  const rounds: ReturnType<typeof run>[][] = [];
  const spent = () => rounds.flat().reduce((sum, { seconds }) => sum + seconds, 0);
  // The commands take turns, so that the machine's noise affects all of them equally.
  while (rounds.length < MAX_ROUNDS && spent() < SECONDS_OF_ROUNDS) rounds.push(Object.values(commands).map(run));
  const medians = Object.keys(commands).map((_, index) => median(rounds.map((round) => round[index].seconds)));
  const baseline = medians[medians.length - 1];
  console.table(
    Object.keys(commands).map((name, index) => ({
      name,
      seconds: +medians[index].toFixed(3),
      ratio: +(medians[index] / baseline).toFixed(2),
    })),
  );
  const tally: Record<string, number> = {};
  for (const value of rounds[0][0].lines.map((line) => JSON.parse(line)[field])) tally[value] = (tally[value] ?? 0) + 1;
  console.log(`median of ${rounds.length}; ${field}:`, tally);
}

async function verdicts(count: number, makeLevel = smallLevel): Promise<void> {
  const random = seededRandom("verdicts");
  const tally = { none: 0, one: 0, many: 0, wrong: 0 };
  for (let done = 0; done < count; done++) {
    const level = makeLevel(random);
    const truth = countSolutions(level);
    const { fields } = unwrap(await analyse(flow, { level }, new Budget()));
    const { status } = unwrap(await solve(flow, { level }, new Budget()));
    tally[(["none", "one", "many"] as const)[truth]]++;
    if (fields?.solutions === [0, 1, "many"][truth] && status === (truth ? "solved" : "unsolvable")) continue;
    tally.wrong++;
    console.log("wrong:", JSON.stringify(level));
    process.exitCode = 1;
  }
  console.table([tally]);
}

async function touching(side: number, count: number): Promise<void> {
  const random = seededRandom("touching");
  const levels = range(count).map(() => plantedLevel({ width: side, height: side }, side, random));
  const methods = {
    fivefold: async (level, budget: Budget) => unwrap(await solve(flow, { level }, budget)).status === "solved",
    "clause learning alone": (level, budget: Budget) =>
      new LinkSatSolver(boardOf(level), GAME_LINKS, budget.bytes).next(budget) !== "paused",
  };
  const rows = [];
  for (const [name, method] of Object.entries(methods)) {
    const start = cpuSeconds();
    let solved = 0;
    for (const level of levels) if (await method(level, cpuBudget(SECONDS_A_BOARD))) solved++;
    rows.push({ name, solved: `${solved} of ${count}`, seconds: +(cpuSeconds() - start).toFixed(2) });
  }
  console.table(rows);
}

const [mode, first, second, third] = process.argv.slice(2);
const fed = second && `${second} < "${first}"`;
if (mode === "solve") compare(`solve "${first}"`, "status", fed);
else if (mode === "analyse") compare(`analyse "${first}"`, "solutions", fed);
else if (mode === "generate")
  compare(`generate flow --size ${first} --count ${second} --seed bench`, "technique", third);
else if (mode === "verdicts") await verdicts(numberFrom(first ?? 100_000));
else if (mode === "verdicts-features") await verdicts(numberFrom(first ?? 100_000), smallLevelWithFeatures);
else if (mode === "touching") await touching(numberFrom(first), numberFrom(second ?? 10));
else throw new Error("the modes are solve, analyse, generate, verdicts, verdicts-features and touching");
