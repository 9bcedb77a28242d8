// `exercise` at a terminal: its runner, progress, Ctrl+C and summary.
import { availableParallelism } from "node:os";
import type { Puzzle } from "../../../core/contract/puzzle.ts";
import { range } from "../../../core/util/lists.ts";
import { throwInputError } from "../../../core/util/result.ts";
import { plural } from "../../../core/util/text.ts";
import { wordsOf } from "../../../exerciser/bots/bot-process.ts";
import { FLUSH_ADVICE } from "../../../exerciser/bots/bot-session.ts";
import { contestant, FailureToStart } from "../../../exerciser/bots/contestants.ts";
import { requireBotName } from "../../../exerciser/queue/heartbeats.ts";
import { percent, summarise } from "../../../exerciser/report/summary.ts";
import { RunFolder } from "../../../exerciser/run/folder.ts";
import { GameWorker } from "../../../exerciser/run/game-worker.ts";
import { localRunner, type Runner } from "../../../exerciser/run/runner.ts";
import { PoolRunner } from "../../../jobs/node/pool.ts";
import { BAD_INPUT, print, printJson, UNSOLVED, warn } from "../../io/output.ts";
import { startProgress } from "../../io/progress.ts";
import { onStopSignal } from "../../io/stop-signal.ts";
import { loadQueue } from "../../options/queue.ts";
import { conduct, prepareRun, type Run, type RunOptions } from "./prepare.ts";
import { quoted, summaryLines } from "./summary.ts";

export interface ExerciseOptions extends RunOptions {
  readonly queue?: string;
  readonly json?: boolean;
}

/** A bot that is silent for this long at its start has most likely not flushed, which is worth saying early. */
const SILENCE_MS = 4000;

function runnerHere({ plan, games, conditions }: Run, jobs = availableParallelism()): Runner {
  const lane = () =>
    new GameWorker(
      plan.commands.map((command) => contestant(command, conditions)),
      conditions,
    );
  const runner = localRunner(games, range(Math.min(jobs, games.count)).map(lane));
  return {
    ...runner,
    introduce() {
      const silence = setTimeout(() => warn(`waiting for a bot to call next. ${FLUSH_ADVICE}`), SILENCE_MS);
      return runner.introduce().finally(() => clearTimeout(silence));
    },
  };
}

const withProgress = (runner: Runner): Runner => ({
  ...runner,
  async play(ledger) {
    const progress = await startProgress(ledger.gamesLeft);
    const rates = () => ledger.tallies.map(({ outcomes, games }) => percent(games && outcomes.won / games));
    ledger.onEntry = () => progress.advance(`${rates().join(", ")} won`);
    await runner.play(ledger).finally(progress.end);
  },
});

async function playAndTell(run: Run, pool: PoolRunner, { queue, jobs, json }: ExerciseOptions): Promise<void> {
  const { plan, games, folder, ledger, conditions } = run;
  const runner =
    queue !== undefined
      ? await (await loadQueue()).queuedRunner(queue, plan, games, conditions.startLimit, warn)
      : runnerHere(run, jobs);
  onStopSignal(() => {
    runner.stop();
    pool.stop();
  });
  const toFinish = `to finish, run it again with --resume --out ${quoted(folder.path)}`;
  try {
    const summary = await conduct(run, withProgress(runner));
    if (json) printJson({ ...summary, out: folder.path });
    else print(summaryLines(summary, run));
    if (summary.finished) return;
    warn(`stopped with ${plural(ledger.gamesLeft, "game")} to go; ${toFinish}`);
    process.exitCode ||= UNSOLVED;
  } catch (error) {
    if (pool.isStopped && ledger.tallies.length === 0) throwInputError("stopped before the first game");
    if (!(error instanceof FailureToStart)) throw error;
    for (const line of error.lines) warn(line);
    if (folder.isUsed) warn(`the results so far are kept; ${toFinish}`);
    process.exitCode = BAD_INPUT;
  }
}

export async function exercise(puzzle: Puzzle, options: ExerciseOptions): Promise<void> {
  for (const bot of options.bot) (options.queue === undefined ? wordsOf : requireBotName)(bot);
  if (options.resume && options.out && !new RunFolder(options.out).isUsed)
    warn(`${options.out} holds no run to resume, so a new one begins`);
  const pool = new PoolRunner(options, { keepsMainThreadFree: true });
  try {
    const run = await prepareRun(puzzle, options, pool);
    if (run.games.count > 0) return await playAndTell(run, pool, options);
    if (options.json) printJson(summarise(run.plan, run.games, []));
    warn(`every game in ${run.plan.retry} was won, so there is none to play again`);
  } finally {
    await pool.close();
  }
}
