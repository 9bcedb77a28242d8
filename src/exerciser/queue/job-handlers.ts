// The two kinds of run as a worker does them, with the parts that a local run uses.
import * as z from "zod/mini";
import type { Puzzle } from "../../core/contract/puzzle.ts";
import { Game } from "../../core/game/game.ts";
import { throwInputError, unwrap } from "../../core/util/result.ts";
import { conform } from "../../core/util/schema.ts";
import { formatList, quote } from "../../core/util/text.ts";
import type { SearchLimits, StoppableRunner } from "../../jobs/stoppable-runner.ts";
import { BUILTIN, contestant } from "../bots/contestants.ts";
import { planSchema } from "../run/folder.ts";
import { GameWorker } from "../run/game-worker.ts";
import { seededGames } from "../run/games.ts";
import { type Played, travelledGame } from "../run/results.ts";
import type { Warn } from "./connection.ts";
import type { RunNote } from "./heartbeats.ts";

const limitsSchema = z.object({ timeLimit: z.optional(z.number()), memory: z.optional(z.number()) });

const exerciseSchema = z.extend(z.omit(planSchema, { levels: true, retry: true }), {
  startLimit: z.number(),
});

const termsSchema = z.union([z.object({ search: limitsSchema }), z.object({ exercise: exerciseSchema })]);

const searchSchema = z.object({
  task: z.enum(["solve", "optimise"]),
  puzzle: z.string(),
  given: z.object({
    game: travelledGame,
    wishes: z._default(z.record(z.string(), z.optional(z.boolean())), {}),
    measure: z.optional(z.string()),
  }),
  seconds: z.optional(z.number()),
  work: z.optional(z.number()),
  bytes: z.optional(z.number()),
});

/** Without `start`, the worker deals the game from the seed. */
const fixtureSchema = z.object({ number: z.int(), bots: z.array(z.int()), start: z.optional(travelledGame) });

/** The item that asks for the bots' names. */
export const INTRODUCE = "introduce";

export type Terms = z.infer<typeof termsSchema>;
export type FixtureItem = z.infer<typeof fixtureSchema>;

/** What a worker's own command line and machine give it. */
export interface Equipment {
  /** Commands by name. Nothing else is ever run. */
  readonly bots: ReadonlyMap<string, string>;
  /** The ids that `loadPuzzle` knows. */
  readonly puzzles: readonly string[];
  readonly lanes: number;
  readonly warn: Warn;
  hire(limits: SearchLimits): StoppableRunner;
  loadPuzzle(id: string): Promise<Puzzle>;
}

export interface Trade {
  readonly description: string;
  /** Gives nothing once it is stopped. */
  do(item: unknown): Promise<unknown>;
  stop(isRunOver: boolean): Promise<void>;
}

/** What was cut short has not had its time, so neither its answer nor its failure counts. */
async function unlessStopped(jobs: StoppableRunner, doing: Promise<unknown>): Promise<unknown> {
  await Promise.allSettled([doing]);
  return jobs.isStopped ? undefined : doing;
}

const known = (id: string, { puzzles }: Equipment): string =>
  puzzles.includes(id) ? id : throwInputError(`there is no puzzle ${quote(id)}`);

function searching(limits: SearchLimits, equipment: Equipment): Trade {
  const jobs = equipment.hire(limits);
  return {
    description: "levels to solve",
    async do(item) {
      const { puzzle, given, ...job } = conform(searchSchema, item, "the level");
      return unlessStopped(jobs, jobs.run({ ...job, puzzle: known(puzzle, equipment), input: given }));
    },
    stop: () => jobs.close(),
  };
}

async function exercising(terms: z.infer<typeof exerciseSchema>, equipment: Equipment): Promise<Trade> {
  const { commands: names, settings, seed = "", games: count } = terms;
  const puzzle = await equipment.loadPuzzle(known(terms.puzzle, equipment));
  const jobs = equipment.hire({});
  const conditions = { ...terms, puzzle, jobs, warn: equipment.warn };
  const games = seededGames(puzzle, settings, seed, count, jobs);
  const commandOf = (name: string) =>
    name === BUILTIN ? name : (equipment.bots.get(name) ?? throwInputError(`the worker has no bot ${name}`));
  const lanes = Array.from({ length: equipment.lanes }, () => {
    const contestants = names.map((name) => contestant(commandOf(name), conditions, name));
    return new GameWorker(contestants, conditions);
  });
  const idle = [...lanes];

  async function play(lane: GameWorker, { number, bots, start }: FixtureItem): Promise<Played[] | undefined> {
    if (bots.some((bot) => !(bot in names))) throwInputError("the game asks for a bot that is not in the run");
    if (start) unwrap(Game.from(puzzle, start));
    const game = start ?? (await games.startAt(number - 1));
    const answers: Played[] = [];
    for (const bot of bots) {
      const played = game && (await lane.play(bot, number, game));
      if (!played) return undefined;
      answers.push(played);
    }
    return answers;
  }

  return {
    description: `${puzzle.id} with ${formatList(names)}`,
    async do(item) {
      const lane = idle.pop() ?? throwInputError("the worker has no free lane");
      const doing = item === INTRODUCE ? lane.introduce() : play(lane, conform(fixtureSchema, item, "the game"));
      return unlessStopped(jobs, doing).finally(() => idle.push(lane));
    },
    async stop(isRunOver) {
      const dismissed = jobs.close();
      await Promise.all(lanes.map((lane) => (isRunOver && idle.includes(lane) ? lane.finish() : lane.stop())));
      await dismissed;
    },
  };
}

export async function tradeFor(run: RunNote, equipment: Equipment): Promise<Trade> {
  const terms = conform(termsSchema, run.terms, "the run");
  return "search" in terms ? searching(terms.search, equipment) : exercising(terms.exercise, equipment);
}
