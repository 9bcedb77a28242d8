import { randomBytes } from "node:crypto";
import { availableParallelism } from "node:os";
import { refuse } from "../core/problem.ts";
import type { Puzzle } from "../core/puzzle.ts";
import { plural } from "../core/words.ts";
import { wordsOf } from "../exerciser/bot-process.ts";
import { FailureToStart } from "../exerciser/contestants.ts";
import { type Plan, RunFolder } from "../exerciser/folder.ts";
import type { Games, Think } from "../exerciser/games.ts";
import { report } from "../exerciser/report.ts";
import { Runner } from "../exerciser/runner.ts";
import { FLUSH_ADVICE } from "../exerciser/seat.ts";
import { percent, summarise } from "../exerciser/summary.ts";
import { ownPath } from "../server/places.ts";
import { Crew, onStopSignal } from "./crew.ts";
import { requireWritable } from "./destination.ts";
import { type PlanOptions, planRun, requireSameRun } from "./exercise-plan.ts";
import { summaryLines } from "./exercise-summary.ts";
import { BAD_INPUT, causeOf, codeOf, print, printJson, UNSOLVED, warn } from "./output.ts";
import { startProgress } from "./progress.ts";

export interface RunOptions extends PlanOptions {
  readonly out?: string;
  readonly resume?: boolean;
  readonly jobs?: number;
  readonly startLimit: number;
  readonly json?: boolean;
}

/** A bot that is silent for this long at its start has most likely not flushed, which is worth saying early. */
const SILENCE_MS = 4000;
const MOST_WARNINGS = 3;

function folderFor({ id }: Puzzle, { out, resume }: RunOptions): RunFolder {
  if (resume && !out) refuse("--resume needs the run's folder: give --out");
  const day = new Date().toISOString().slice(0, 10);
  const folder = new RunFolder(out ?? ownPath("data", "runs", `${day}-${id}-${randomBytes(3).toString("hex")}`));
  requireWritable(folder.reportPath);
  if (folder.isUsed && !resume)
    refuse(`${folder.path} already holds a run; add --resume to finish it, or choose another --out`);
  if (folder.isUsed && !folder.readRun()) refuse(`${folder.path} has results but no run.json, so it cannot be resumed`);
  return folder;
}

async function playPlan(
  puzzle: Puzzle,
  [plan, games]: [Plan, Games],
  folder: RunFolder,
  crew: Crew,
  think: Think,
  options: RunOptions,
) {
  const warnings = new Set<string>();
  const warnOnce = (text: string) =>
    warnings.size < MOST_WARNINGS && !warnings.has(text) && warnings.add(text) && warn(text);
  const conditions = { puzzle, think, ...options, settings: plan.settings, moveLimit: plan.moveLimit, warn: warnOnce };
  const runner = new Runner(plan, games, folder, conditions, options.jobs ?? availableParallelism());
  onStopSignal(() => {
    runner.stop();
    crew.stop();
  });
  const silence = setTimeout(() => warn(`waiting for a bot to call next. ${FLUSH_ADVICE}`), SILENCE_MS);
  try {
    await runner.prepare().finally(() => clearTimeout(silence));
    const progress = await startProgress(runner.gamesLeft);
    const rates = () => runner.tallies.map(({ outcomes, games }) => percent(games && outcomes.won / games)).join(", ");
    await runner.play(() => progress.advance(`${rates()} won`)).finally(progress.end);
  } catch (error) {
    if (!crew.isStopped) throw error;
  } finally {
    await runner.stop();
  }
  if (runner.tallies.length === 0) return refuse("stopped before the first game");

  const summary = summarise(plan, games, runner.tallies);
  folder.writeReport(report(puzzle, plan, summary, runner.tallies, folder));
  if (options.json) printJson({ ...summary, out: folder.path });
  else print(summaryLines(summary, runner.tallies, folder));
  if (summary.finished) return;
  warn(
    `stopped with ${plural(runner.gamesLeft, "game")} to go; to finish, run it again with --resume --out ${folder.path}`,
  );
  process.exitCode ||= UNSOLVED;
}

export async function exercise(puzzle: Puzzle, options: RunOptions): Promise<void> {
  for (const command of options.bot) wordsOf(command);
  const folder = folderFor(puzzle, options);
  const crew = new Crew(options, Number.POSITIVE_INFINITY, true);
  const think: Think = (...order) => crew.do(...order);
  let unlock: (() => void) | undefined;
  try {
    const resumed = folder.readRun();
    const planned = await planRun(puzzle, options, think, resumed);
    if (resumed) requireSameRun(planned[0], resumed, folder.path);
    if (planned[1].count === 0) {
      if (options.json) printJson(summarise(...planned, []));
      return warn(`every game in ${planned[0].retry} was won, so there is none to play again`);
    }
    unlock = folder.lock();
    await playPlan(puzzle, planned, folder, crew, think, options);
  } catch (error) {
    if (codeOf(error) && error instanceof Error && "path" in error) refuse(`${error.path}: ${causeOf(error)}`);
    if (codeOf(error) === "ENOSPC") refuse(`${folder.path}: ${causeOf(error)}; make room, and add --resume`);
    if (!(error instanceof FailureToStart)) throw error;
    for (const line of [error.message, ...error.log.map((line) => `  ${line}`)]) warn(line);
    if (folder.isUsed) warn(`the results so far are kept; to finish, run it again with --resume --out ${folder.path}`);
    process.exitCode = BAD_INPUT;
  } finally {
    unlock?.();
    await crew.dismiss();
  }
}
