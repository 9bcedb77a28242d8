// Processes the work items of a run on a worker. There is one handler for the searches of `solve` and `optimise`, and
// one for the games of `exercise`. Both use the same code as a run on one machine.

import type * as z from "zod/mini";
import type { Puzzle } from "../../core/contract/puzzle.ts";
import { Game } from "../../core/game/game.ts";
import { throwInputError, unwrap } from "../../core/util/result.ts";
import { parseWithSchema } from "../../core/util/schema.ts";
import { formatList, quote } from "../../core/util/text.ts";
import type { SearchLimits, StoppableRunner } from "../../jobs/stoppable-runner.ts";
import { BUILTIN, createBot } from "../bots/bot.ts";
import { GameWorker } from "../run/game-worker.ts";
import { seededGames } from "../run/games.ts";
import type { PlayedGame } from "../run/results.ts";
import type { Warn } from "./connection.ts";
import type { RunHeartbeat } from "./heartbeats.ts";
import {
  type exerciseSchema,
  type GameItem,
  gameItemSchema,
  INTRODUCE,
  searchItemSchema,
  termsSchema,
} from "./work-items.ts";

/** What a worker is given by its own command line and machine. */
export interface QueueWorkerConfig {
  /** The commands of the bots, by name. A worker never runs any other command. */
  readonly bots: ReadonlyMap<string, string>;
  /** The ids that `loadPuzzle` knows. */
  readonly puzzles: readonly string[];
  readonly concurrency: number;
  readonly warn: Warn;
  createRunner(limits: SearchLimits): StoppableRunner;
  loadPuzzle(id: string): Promise<Puzzle>;
}

export interface JobHandler {
  readonly description: string;
  /** Processes one item, and returns its answer. It returns undefined once the handler is stopped. */
  handle(item: unknown): Promise<unknown>;
  /** Ends the searches and the bots. If the run is over, idle bots are told so first. */
  stop(isRunOver: boolean): Promise<void>;
}

/**
 * Returns undefined if the runner was stopped meanwhile. Interrupted work has not had its full time, so neither its
 * answer nor its error counts.
 */
async function unlessStopped(jobs: StoppableRunner, pending: Promise<unknown>): Promise<unknown> {
  await Promise.allSettled([pending]);
  return jobs.isStopped ? undefined : pending;
}

const requirePuzzleId = (id: string, { puzzles }: QueueWorkerConfig): string =>
  puzzles.includes(id) ? id : throwInputError(`there is no puzzle ${quote(id)}`);

function searchHandler(limits: SearchLimits, config: QueueWorkerConfig): JobHandler {
  const jobs = config.createRunner(limits);
  return {
    description: "levels to solve",
    async handle(item) {
      const { puzzle, given, ...job } = parseWithSchema(searchItemSchema, item, "the level");
      return unlessStopped(jobs, jobs.run({ ...job, puzzle: requirePuzzleId(puzzle, config), input: given }));
    },
    stop: () => jobs.close(),
  };
}

async function gameHandler(terms: z.infer<typeof exerciseSchema>, config: QueueWorkerConfig): Promise<JobHandler> {
  const { commands: names, settings, seed = "", games: count } = terms;
  const puzzle = await config.loadPuzzle(requirePuzzleId(terms.puzzle, config));
  const jobs = config.createRunner({});
  const conditions = { ...terms, puzzle, jobs, warn: config.warn };
  const games = seededGames(puzzle, settings, seed, count, jobs);
  const commandOf = (name: string) =>
    name === BUILTIN ? name : (config.bots.get(name) ?? throwInputError(`the worker has no bot ${name}`));
  const workers = Array.from({ length: config.concurrency }, () => {
    const contestants = names.map((name) => createBot(commandOf(name), conditions, name));
    return new GameWorker(contestants, conditions);
  });
  const idle = [...workers];

  async function play(worker: GameWorker, { number, bots, start }: GameItem): Promise<PlayedGame[] | undefined> {
    if (bots.some((bot) => !(bot in names))) throwInputError("the game asks for a bot that is not in the run");
    if (start) unwrap(Game.from(puzzle, start));
    const game = start ?? (await games.startAt(number - 1));
    const answers: PlayedGame[] = [];
    for (const bot of bots) {
      const played = game && (await worker.play(bot, number, game));
      if (!played) return undefined;
      answers.push(played);
    }
    return answers;
  }

  return {
    description: `${puzzle.id} with ${formatList(names)}`,
    async handle(item) {
      const worker = idle.pop() ?? throwInputError("the worker has no free lane");
      const pending =
        item === INTRODUCE ? worker.startBots() : play(worker, parseWithSchema(gameItemSchema, item, "the game"));
      return unlessStopped(jobs, pending).finally(() => idle.push(worker));
    },
    async stop(isRunOver) {
      const closed = jobs.close();
      await Promise.all(
        workers.map((worker) => (isRunOver && idle.includes(worker) ? worker.finish() : worker.stop())),
      );
      await closed;
    },
  };
}

export async function createJobHandler(run: RunHeartbeat, config: QueueWorkerConfig): Promise<JobHandler> {
  const terms = parseWithSchema(termsSchema, run.terms, "the run");
  return "search" in terms ? searchHandler(terms.search, config) : gameHandler(terms.exercise, config);
}
