// `mcp`: gives an agent its tools, and for an exam, a run to sit.

import type { Puzzle } from "../../../core/contract/puzzle.ts";
import { describeProblem, problemOf, throwInputError } from "../../../core/util/result.ts";
import { wordsOf } from "../../../exerciser/bots/bot-process.ts";
import { contestant, FailureToStart } from "../../../exerciser/bots/contestants.ts";
import { Exam, examInstructions } from "../../../exerciser/mcp/exam.ts";
import { FREE_PLAY, freePlayTools } from "../../../exerciser/mcp/free-play.ts";
import { serveTools, type Tool } from "../../../exerciser/mcp/server.ts";
import { GameWorker } from "../../../exerciser/run/game-worker.ts";
import { localRunner, type Runner } from "../../../exerciser/run/runner.ts";
import { type PoolOptions, PoolRunner } from "../../../jobs/node/pool.ts";
import { warn } from "../../io/output.ts";
import { toPng } from "../../io/png.ts";
import { onStopSignal } from "../../io/stop-signal.ts";
import { conduct, prepareRun, type RunOptions } from "../exercise/prepare.ts";
import { summaryLines } from "../exercise/summary.ts";

export interface ExamOptions extends Omit<RunOptions, "bot"> {
  readonly bot?: string[];
  readonly name?: string;
}

/** Until the client has hung up and what is left is finished, or a signal comes. */
async function serve(instructions: string, tools: readonly Tool[], finish?: () => Promise<void>): Promise<void> {
  const server = serveTools(instructions, tools);
  const hungUp = new Promise((resolve) => process.stdin.once("end", resolve).once("close", resolve));
  await Promise.race([hungUp.then(finish), new Promise<void>(onStopSignal)]);
  await server.close();
}

/** The agent is told that the exam has stopped, and the server's log why. */
function refuseExam(error: unknown): never {
  for (const line of error instanceof FailureToStart ? error.lines : [describeProblem(problemOf(error))]) warn(line);
  if (error instanceof FailureToStart)
    throwInputError("another program in this exam did not start; the server's log says why");
  throw error;
}

export async function hostFreePlay(puzzles: readonly Puzzle[], options: PoolOptions): Promise<void> {
  const pool = new PoolRunner(options, { jobCount: 1, keepsMainThreadFree: true });
  const tools = freePlayTools(puzzles, pool, toPng);
  await serve(FREE_PLAY, tools).finally(() => pool.close());
}

export async function hostExam(puzzle: Puzzle, { bot: rivals = [], name = "agent", ...given }: ExamOptions) {
  if (!name.trim()) throwInputError("--name is empty");
  for (const command of rivals) wordsOf(command);
  // A client starts its server with the same words every time, so a folder that holds this exam is always resumed.
  const options = { ...given, bot: [`mcp ${name}`, ...rivals], resume: given.out !== undefined };
  const pool = new PoolRunner({}, { jobCount: 1, keepsMainThreadFree: true });
  try {
    const run = await prepareRun(puzzle, options, pool);
    const { games, ledger, conditions } = run;
    let runner: Runner | undefined;
    const exam = new Exam(puzzle, name, ledger, async (candidate) => {
      const contestants = [candidate, ...rivals.map((command) => contestant(command, conditions))];
      runner = localRunner(games, [new GameWorker(contestants, conditions)]);
      const summary = await conduct(run, runner).catch(refuseExam);
      for (const line of summaryLines(summary, run)) if (line) warn(line);
      if (!summary.finished) warn("the exam is not finished; a server with the same --out goes on with it");
      return summary;
    });
    await serve(examInstructions(puzzle, games.count), exam.tools(toPng), () => exam.untilEven());
    await Promise.all([runner?.stop(), pool.stop(), exam.ended()]);
  } finally {
    await pool.close();
  }
}
