// Measures the length of Sokoban solutions as the search finds them, as `solve` gives them, and after `optimise`. The
// baseline for each level is the known solution in LEVEL.sol, as in Debian's cavepacker-data.
//
// Usage: tsx bench/sokoban-optimiser.ts [--seconds 2] [--by pushes|moves] [--cache FILE] LEVEL.sok...
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { parseArgs } from "node:util";
import { Budget } from "../src/core/contract/budget.ts";
import { openFile } from "../src/core/files/open.ts";
import { optimise } from "../src/core/tasks/tasks.ts";
import { unwrap } from "../src/core/util/result.ts";
import { readMoves } from "../src/puzzles/sokoban/formats/lurd.ts";
import { sokoban } from "../src/puzzles/sokoban/index.ts";
import { shortenBriefly } from "../src/puzzles/sokoban/solver/index.ts";
import { rawSolver } from "../src/puzzles/sokoban/solver/raw-solver.ts";
import { warehouseOf } from "../src/puzzles/sokoban/warehouse.ts";
import { numberFrom } from "./argument.ts";
import { cpuBudget, cpuSeconds } from "./cpu.ts";

const SOLVING_SECONDS = 10;

const { values, positionals: files } = parseArgs({
  allowPositionals: true,
  options: {
    seconds: { type: "string", default: "2" },
    by: { type: "string", default: "pushes" },
    // The cache file keeps the solver's answers from one run to the next.
    cache: { type: "string" },
  },
});

const found: Record<string, string> =
  values.cache && existsSync(values.cache) ? JSON.parse(readFileSync(values.cache, "utf8")) : {};
const totals = new Map<string, { pushes: number; moves: number; seconds: number }>();
let solved = 0;

for (const file of files) {
  const { level } = unwrap(unwrap(openFile([sokoban], readFileSync(file), file)).entries[0]);
  const start = warehouseOf(level.rows);
  const name = basename(file);
  found[name] ??= (await rawSolver(start, cpuBudget(SOLVING_SECONDS), {})).moves.join("");
  if (values.cache) writeFileSync(values.cache, JSON.stringify(found));
  const moves = [...found[name]];
  if (moves.length === 0) continue;
  solved++;

  const stages = {
    known: () => readMoves([readFileSync(file.replace(/sok$/, "sol"), "utf8")]),
    unpolished: () => ({ moves }),
    solve: () => shortenBriefly(start, { status: "solved", moves }, new Budget()),
    optimise: async () =>
      unwrap(await optimise(sokoban, { level, moves }, cpuBudget(numberFrom(values.seconds)), values.by)),
  };
  const line = [name];
  for (const [stage, run] of Object.entries(stages)) {
    const before = cpuSeconds();
    const end = unwrap(sokoban.rules.play(start, (await run()).moves));
    const { pushes, moves, seconds } = totals.get(stage) ?? { pushes: 0, moves: 0, seconds: 0 };
    totals.set(stage, {
      pushes: pushes + end.pushes,
      moves: moves + end.moves,
      seconds: seconds + cpuSeconds() - before,
    });
    line.push(`${stage} ${end.pushes}/${end.moves}`);
  }
  console.log(line.join("  "));
}

console.log(`\n${solved} of ${files.length} levels solved. Their totals, and ratios to the known solutions:`);
const known = totals.get("known");
for (const [stage, total] of totals) {
  const lengths = (["pushes", "moves"] as const).map(
    (measure) => `${total[measure]} ${measure} (${(total[measure] / (known?.[measure] ?? 1)).toFixed(3)})`,
  );
  console.log(`${stage.padEnd(11)}${lengths.join(", ")}, ${(total.seconds / solved).toFixed(2)} CPU s a level`);
}
