// Benchmarks the Sokoban solver and checks its deadlock tests. Run it with tsx, in one of three modes.
//
// `solve [--seconds 10] [--peer COMMAND] COLLECTION...` counts the levels that the built command solves within a time
// limit, so build first. A peer's command reads the levels from the file $LEVELS and the limit from $LIMIT, and writes
// a .sok file to $OUT.
//
// `work [--millions 2] COLLECTION...` counts the levels solved within a limit on work, which gives the same result on
// any machine.
//
// `deadlocks COLLECTION...` counts the false alarms along the known solution of each LEVEL.sok, which is in LEVEL.sol.
//
// A COLLECTION is a file, or a prefix of several files' names, such as maps/xsokoban.
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, dirname, join } from "node:path";
import { parseArgs } from "node:util";
import { Budget } from "../src/core/contract/budget.ts";
import { openFile } from "../src/core/files/open.ts";
import { unwrap } from "../src/core/util/result.ts";
import { findDeadlock } from "../src/puzzles/sokoban/deadlocks/index.ts";
import { readMoves } from "../src/puzzles/sokoban/formats/lurd.ts";
import { sokoban } from "../src/puzzles/sokoban/index.ts";
import { Floor } from "../src/puzzles/sokoban/solver/board/floor.ts";
import { PULL, PUSH } from "../src/puzzles/sokoban/solver/board/hauls.ts";
import { SearchContext } from "../src/puzzles/sokoban/solver/context.ts";
import { rawSolver } from "../src/puzzles/sokoban/solver/raw-solver.ts";
import { copyWarehouse, directionOf, isPush, step, warehouseOf } from "../src/puzzles/sokoban/warehouse.ts";
import { numberFrom } from "./argument.ts";
import { cpuSeconds } from "./cpu.ts";

const FIVEFOLD = 'node dist/cli.js solve "$LEVELS" --time-limit "$LIMIT" --jobs 1 --out "$OUT"';

function filesOf(collection: string): string[] {
  if (existsSync(collection)) return [collection];
  const names = readdirSync(dirname(collection)).filter((name) => name.startsWith(basename(collection)));
  const files = names.filter((name) => name.endsWith(".sok")).map((name) => join(dirname(collection), name));
  if (files.length === 0) throw new Error(`there is no collection ${collection}`);
  return files.sort();
}

const entriesIn = (file: string) => unwrap(openFile([sokoban], readFileSync(file), file)).entries;
const gamesIn = (file: string) => entriesIn(file).map(unwrap);

function wins(rows: readonly string[], moves: readonly string[]): boolean {
  const end = sokoban.rules.play(warehouseOf(rows), moves);
  return end.ok && sokoban.rules.status(end.value) === "won";
}

/** Prints the numbers of the unsolved levels, and returns the collection's row of the table. */
function tally(collection: string, solved: readonly boolean[], seconds: number) {
  const missed = solved.flatMap((isSolved, index) => (isSolved ? [] : [index + 1]));
  console.log(`${basename(collection)} misses: ${missed.join(" ") || "none"}`);
  return { collection: basename(collection), solved: solved.length - missed.length, of: solved.length, seconds };
}

function compete(collection: string, command: string, limit: string) {
  const levels = filesOf(collection).flatMap((file) => gamesIn(file).map(({ level }) => level.rows));
  const folder = mkdtempSync(join(tmpdir(), "sokoban-"));
  try {
    const files = { LEVELS: join(folder, "levels.xsb"), OUT: join(folder, "solved.sok") };
    writeFileSync(files.LEVELS, levels.map((rows, index) => `; ${index + 1}\n\n${rows.join("\n")}\n\n`).join(""));
    const start = performance.now();
    // The exit status is ignored, because a solver may report failure when it gives up on one level.
    execFileSync("bash", ["-c", `${command}; test -s "$OUT"`], {
      env: { ...process.env, ...files, LIMIT: limit },
      stdio: "ignore",
    });
    const seconds = Math.round((performance.now() - start) / 1000);
    // A peer may redraw or leave out levels, so each solution is tried on every level.
    const solutions = entriesIn(files.OUT).flatMap((entry) => (entry.ok && entry.value.solutions) || []);
    const solved = levels.map((rows) => solutions.some(({ moves }) => wins(rows, moves)));
    return tally(collection, solved, seconds);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

async function withinWork(collection: string, work: number) {
  const start = cpuSeconds();
  const solved: boolean[] = [];
  for (const { level } of filesOf(collection).flatMap(gamesIn))
    solved.push(wins(level.rows, (await rawSolver(warehouseOf(level.rows), new Budget({ work }), {})).moves));
  return tally(collection, solved, Math.round(cpuSeconds() - start));
}

/**
 * After each push of a known solution, runs the player's deadlock tests and the solver's tests for pushes and pulls.
 * Walks are skipped, because they cannot change a verdict.
 */
function falseAlarms(collection: string) {
  const row = { collection: basename(collection), solutions: 0, pushes: 0, alarms: 0 };
  for (const file of filesOf(collection)) {
    const draft = copyWarehouse(warehouseOf(gamesIn(file)[0].level.rows));
    const context = new SearchContext(new Floor(draft), new Budget());
    const { floor, position } = context;
    for (const move of readMoves([readFileSync(file.replace(/sok$/, "sol"), "utf8")]).moves) {
      if (!isPush(step(draft, directionOf(move)) ?? "") || draft.emptyGoals === 0) continue;
      row.pushes++;
      position.load([...floor.cellOf.keys()].filter((square) => draft.crates[floor.cellOf[square]]));
      position.placeWorker(floor.squareOf[draft.worker]);
      if (context.passesDeadlockTests(PUSH) && context.passesDeadlockTests(PULL) && !findDeadlock(draft, new Budget()))
        continue;
      row.alarms++;
      process.exitCode = 1;
      console.log(`false alarm: ${file}, push ${draft.pushes}`);
    }
    if (draft.emptyGoals > 0) throw new Error(`${file} is not won by its solution`);
    row.solutions++;
  }
  return row;
}

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    seconds: { type: "string", default: "10" },
    millions: { type: "string", default: "2" },
    peer: { type: "string" },
  },
});
const [mode, ...collections] = positionals;
const commands = Object.entries({ fivefold: FIVEFOLD, ...(values.peer && { peer: values.peer }) });
const rows: object[] = [];
for (const collection of collections) {
  if (mode === "solve")
    for (const [name, command] of commands) rows.push({ name, ...compete(collection, command, values.seconds) });
  else if (mode === "work") rows.push(await withinWork(collection, numberFrom(values.millions) * 1e6));
  else if (mode === "deadlocks") rows.push(falseAlarms(collection));
  else throw new Error("the modes are solve, work and deadlocks");
}
console.table(rows);
