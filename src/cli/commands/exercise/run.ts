// Runs `exercise`: it has the games played on this machine or on a queue, shows the progress, handles Ctrl+C, and
// prints the summary.
import { availableParallelism } from "node:os";
import type { Puzzle } from "../../../core/contract/puzzle.ts";
import { range } from "../../../core/util/lists.ts";
import { throwInputError } from "../../../core/util/result.ts";
import { plural } from "../../../core/util/text.ts";
import { BotStartError, createBot } from "../../../exerciser/bots/bot.ts";
import { splitCommand } from "../../../exerciser/bots/bot-process.ts";
import { FLUSH_ADVICE } from "../../../exerciser/bots/bot-session.ts";
import { requireBotName } from "../../../exerciser/queue/bot-names.ts";
import { formatPercent, summariseRun } from "../../../exerciser/report/summary.ts";
import { RunFolder } from "../../../exerciser/run/folder.ts";
import { createLocalRunner, type GameRunner } from "../../../exerciser/run/game-runner.ts";
import { GameWorker } from "../../../exerciser/run/game-worker.ts";
import { PoolRunner } from "../../../jobs/node/pool.ts";
import { shellQuote } from "../../../system/platform.ts";
import { EXIT_BAD_INPUT, EXIT_UNSOLVED, print, printJson, warn } from "../../io/output.ts";
import { startProgress } from "../../io/progress.ts";
import { onStopSignal } from "../../io/stop-signal.ts";
import { loadQueue } from "../../options/queue.ts";
import { executeRun } from "./execute.ts";
import { type PreparedRun, prepareRun, type RunCommandOptions } from "./prepare.ts";
import { summaryLines } from "./summary.ts";

export interface ExerciseCommandOptions extends RunCommandOptions {
  readonly queue?: string;
  readonly json?: boolean;
}

/** A bot that is silent for this long at its start has probably not flushed its output, so the user is warned early. */
const SILENCE_MS = 4000;

function runnerOnThisMachine({ plan, games, conditions }: PreparedRun, jobs = availableParallelism()): GameRunner {
  const createWorker = () =>
    new GameWorker(
      plan.commands.map((command) => createBot(command, conditions)),
      conditions,
    );
  const runner = createLocalRunner(games, range(Math.min(jobs, games.count)).map(createWorker));
  return {
    ...runner,
    startBots() {
      const silence = setTimeout(() => warn(`waiting for a bot to call next. ${FLUSH_ADVICE}`), SILENCE_MS);
      return runner.startBots().finally(() => clearTimeout(silence));
    },
  };
}

const withProgress = (runner: GameRunner): GameRunner => ({
  ...runner,
  async play(progress) {
    const bar = await startProgress(progress.gamesLeft);
    const rates = () => progress.tallies.map(({ outcomes, games }) => formatPercent(games && outcomes.won / games));
    progress.onResult = () => bar.advance(`${rates().join(", ")} won`);
    await runner.play(progress).finally(bar.end);
  },
});

async function playAndReport(
  run: PreparedRun,
  pool: PoolRunner,
  { queue, jobs, json }: ExerciseCommandOptions,
): Promise<void> {
  const { plan, games, folder, progress, conditions } = run;
  const runner =
    queue !== undefined
      ? await (await loadQueue()).queuedRunner(queue, plan, games, conditions.startLimit, warn)
      : runnerOnThisMachine(run, jobs);
  onStopSignal(() => {
    runner.stop();
    pool.stop();
  });
  const resumeAdvice = `to finish, run it again with --resume --out ${shellQuote(folder.path)}`;
  try {
    const summary = await executeRun(run, withProgress(runner));
    if (json) printJson({ ...summary, out: folder.path });
    else print(summaryLines(summary, run));
    if (summary.finished) return;
    warn(`stopped with ${plural(progress.gamesLeft, "game")} to go; ${resumeAdvice}`);
    process.exitCode ||= EXIT_UNSOLVED;
  } catch (error) {
    if (pool.isStopped && progress.tallies.length === 0) throwInputError("stopped before the first game");
    if (!(error instanceof BotStartError)) throw error;
    for (const line of error.lines) warn(line);
    if (folder.isUsed) warn(`the results so far are kept; ${resumeAdvice}`);
    process.exitCode = EXIT_BAD_INPUT;
  }
}

export async function runExercise(puzzle: Puzzle, options: ExerciseCommandOptions): Promise<void> {
  for (const bot of options.bot) (options.queue === undefined ? splitCommand : requireBotName)(bot);
  if (options.resume && options.out && !new RunFolder(options.out).isUsed)
    warn(`${options.out} holds no run to resume, so a new one begins`);
  const pool = new PoolRunner(options, { keepsMainThreadFree: true });
  try {
    const run = await prepareRun(puzzle, options, pool);
    if (run.games.count > 0) return await playAndReport(run, pool, options);
    if (options.json) printJson(summariseRun(run.plan, run.games, []));
    warn(`every game in ${run.plan.retry} was won, so there is none to play again`);
  } finally {
    await pool.close();
  }
}
