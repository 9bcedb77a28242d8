// The `worker` command, which plays games and solves levels for the runs on a Redis queue until it is stopped.
import { availableParallelism } from "node:os";
import { Command } from "commander";
import { throwInputError } from "../../core/util/result.ts";
import { quote } from "../../core/util/text.ts";
import { PoolRunner } from "../../jobs/node/pool.ts";
import type { SearchLimits } from "../../jobs/stoppable-runner.ts";
import { loadPuzzle, PUZZLES } from "../../puzzles/index.ts";
import { limitedWarnings, warn } from "../io/output.ts";
import { onStopSignal } from "../io/stop-signal.ts";
import { jobsOption, repeated } from "../options/common.ts";
import { loadQueue, queueOption } from "../options/queue.ts";

interface WorkerOptions {
  readonly queue: string;
  readonly bot?: string[];
  readonly jobs?: number;
}

/** Parses the `--bot NAME=COMMAND` options into commands by name. */
async function parseBots(given: readonly string[]): Promise<Map<string, string>> {
  const [{ splitCommand }, { BUILTIN }, { requireBotName }] = await Promise.all([
    import("../../exerciser/bots/bot-process.ts"),
    import("../../exerciser/bots/bot.ts"),
    import("../../exerciser/queue/bot-names.ts"),
  ]);
  const bots = new Map<string, string>();
  for (const text of given.filter((one) => one !== BUILTIN)) {
    const [, name, command] =
      /^([^=]*)=(.*)$/s.exec(text) ?? throwInputError(`--bot takes NAME=COMMAND, not ${quote(text)}`);
    if (bots.has(name) || name === BUILTIN) throwInputError(`there is already a bot ${quote(name)}`);
    splitCommand(command);
    bots.set(requireBotName(name), command);
  }
  return bots;
}

async function run({ queue, bot = [], jobs = availableParallelism() }: WorkerOptions): Promise<void> {
  const bots = await parseBots(bot);
  const { serveQueue } = await loadQueue();
  const stop = new AbortController();
  onStopSignal(() => stop.abort());
  const createRunner = (limits: SearchLimits) => new PoolRunner({ ...limits, jobs }, { keepsMainThreadFree: true });
  const puzzles = PUZZLES.map(({ id }) => id);
  await serveQueue(
    queue,
    { bots, puzzles, concurrency: jobs, warn: limitedWarnings(), createRunner, loadPuzzle },
    stop.signal,
    warn,
  );
  // If Redis is unreachable, BullMQ would keep the process alive by waiting for it.
  process.exit();
}

export const workerCommand = new Command("worker")
  .description("work for exercise, solve and optimise on a queue")
  .addOption(queueOption("such as redis://HOST:6379").makeOptionMandatory())
  .option("--bot <name=command>", "a bot that runs may ask for; nothing else is ever run", repeated)
  .addOption(jobsOption("games or levels to work on"))
  .action(run);
