// Runs `mcp`: it serves tools to an AI agent over the Model Context Protocol, on standard input and output. In free
// play the agent chooses its own games. In an exam it plays the games of a run, as a bot would.

import type { Puzzle } from "../../../core/contract/puzzle.ts";
import { describeProblem, problemOf, throwInputError } from "../../../core/util/result.ts";
import { BotStartError, createBot } from "../../../exerciser/bots/bot.ts";
import { splitCommand } from "../../../exerciser/bots/bot-process.ts";
import { Exam, examInstructions } from "../../../exerciser/mcp/exam.ts";
import { FREE_PLAY_INSTRUCTIONS, freePlayTools } from "../../../exerciser/mcp/free-play.ts";
import { type McpTool, serveTools } from "../../../exerciser/mcp/server.ts";
import { createLocalRunner, type GameRunner } from "../../../exerciser/run/game-runner.ts";
import { GameWorker } from "../../../exerciser/run/game-worker.ts";
import { type PoolOptions, PoolRunner } from "../../../jobs/node/pool.ts";
import { warn } from "../../io/output.ts";
import { toPng } from "../../io/png.ts";
import { onStopSignal } from "../../io/stop-signal.ts";
import { executeRun } from "../exercise/execute.ts";
import { prepareRun, type RunCommandOptions } from "../exercise/prepare.ts";
import { summaryLines } from "../exercise/summary.ts";

export interface ExamCommandOptions extends Omit<RunCommandOptions, "bot"> {
  readonly bot?: string[];
  readonly name?: string;
}

/** Serves the tools until a signal arrives, or until the client has disconnected and `finish` has ended. */
async function serve(instructions: string, tools: readonly McpTool[], finish?: () => Promise<void>): Promise<void> {
  const server = serveTools(instructions, tools);
  const disconnected = new Promise((resolve) => process.stdin.once("end", resolve).once("close", resolve));
  await Promise.race([disconnected.then(finish), new Promise<void>(onStopSignal)]);
  await server.close();
}

/** Writes the cause of a failure to the server's log, and throws an error for the agent. */
function reportExamFailure(error: unknown): never {
  for (const line of error instanceof BotStartError ? error.lines : [describeProblem(problemOf(error))]) warn(line);
  if (error instanceof BotStartError)
    throwInputError("another program in this exam did not start; the server's log says why");
  throw error;
}

export async function serveFreePlay(puzzles: readonly Puzzle[], options: PoolOptions): Promise<void> {
  const pool = new PoolRunner(options, { jobCount: 1, keepsMainThreadFree: true });
  const tools = freePlayTools(puzzles, pool, toPng);
  await serve(FREE_PLAY_INSTRUCTIONS, tools).finally(() => pool.close());
}

export async function serveExam(puzzle: Puzzle, { bot: otherBots = [], name = "agent", ...given }: ExamCommandOptions) {
  if (!name.trim()) throwInputError("--name is empty");
  for (const command of otherBots) splitCommand(command);
  // A client starts its server with the same arguments every time, so a folder that holds this exam is always resumed.
  const options = { ...given, bot: [`mcp ${name}`, ...otherBots], resume: given.out !== undefined };
  const pool = new PoolRunner({}, { jobCount: 1, keepsMainThreadFree: true });
  try {
    const run = await prepareRun(puzzle, options, pool);
    const { games, progress, conditions } = run;
    let runner: GameRunner | undefined;
    const exam = new Exam(puzzle, name, progress, async (agent) => {
      const contestants = [agent, ...otherBots.map((command) => createBot(command, conditions))];
      runner = createLocalRunner(games, [new GameWorker(contestants, conditions)]);
      const summary = await executeRun(run, runner).catch(reportExamFailure);
      for (const line of summaryLines(summary, run)) if (line) warn(line);
      if (!summary.finished) warn("the exam is not finished; a server with the same --out goes on with it");
      return summary;
    });
    await serve(examInstructions(puzzle, games.count), exam.tools(toPng), () => exam.waitForOtherBots());
    await Promise.all([runner?.stop(), pool.stop(), exam.waitForReport()]);
  } finally {
    await pool.close();
  }
}
