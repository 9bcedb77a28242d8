// The result of a game, as it is stored and as a worker sends it, and the running totals of one bot's results.
import * as z from "zod/mini";
import { gameSchema } from "../../core/files/record-format.ts";
import type { GameData } from "../../core/game/record.ts";
import { type GameOutcome, OUTCOMES } from "./bot-game.ts";
import { MAX_GAMES } from "./games.ts";

/** A line of `results.jsonl`. */
export const resultRowSchema = z.object({
  bot: z.string(),
  game: z.int().check(z.gte(1), z.lte(MAX_GAMES)),
  outcome: z.enum(OUTCOMES),
  moveCount: z.number(),
  ms: z.number().check(z.gte(0)),
  /** The path of the capture, relative to the run's folder. It is null for a win, and under `--no-captures`. */
  capture: z.nullable(z.string()),
  blame: z.optional(z.enum(["luck", "mistake"])),
  message: z.optional(z.string()),
});

export type ResultRow = z.infer<typeof resultRowSchema>;

/** Checks a game that came through the queue. It does not rebuild the object, so the fields keep their order. */
export const receivedGameSchema = z.custom<GameData>((data) => gameSchema.safeParse(data).success);

/** What a worker reports about a game. If the game was not won, this includes the data for its capture. */
export const playedGameSchema = z.extend(z.omit(resultRowSchema, { bot: true, game: true, capture: true }), {
  record: z.optional(receivedGameSchema),
  log: z.optional(z.string()),
  exchange: z.optional(z.readonly(z.array(z.string()))),
});

export type PlayedGame = z.infer<typeof playedGameSchema>;

/** For each kind of failure, this many of the earliest games are kept as examples. */
const MAX_EXAMPLES = 12;

/** The totals of one bot's results so far. It needs one byte per game, and results may come in any order. */
export class BotTally {
  readonly name: string;
  readonly outcomes = Object.fromEntries(OUTCOMES.map((outcome) => [outcome, 0])) as Record<GameOutcome, number>;
  readonly blames = { luck: 0, mistake: 0 };
  /**
   * A histogram of game times. Entry n counts the games of up to 2 ** n milliseconds that are not in an earlier entry.
   */
  readonly times: number[] = [];
  games = 0;
  moves = 0;
  ms = 0;
  /** The state of each game, by its number: 0 for not played yet, 1 for won, and 2 for not won. */
  readonly #played: Uint8Array;
  readonly #examples = new Map<string, ResultRow[]>();

  constructor(name: string, lastGame: number) {
    this.name = name;
    this.#played = new Uint8Array(lastGame + 1);
  }

  has(game: number): boolean {
    return this.#played[game] > 0;
  }

  hasWon(game: number): boolean {
    return this.#played[game] === 1;
  }

  /** Some games of each kind that were not won. The bot's faults and mistakes come before bad luck. */
  get examples(): ResultRow[] {
    const rank = ({ outcome, blame }: ResultRow) =>
      blame === "luck" ? -1 : OUTCOMES.indexOf(outcome) + (blame ? 0.5 : 0);
    return [...this.#examples.values()].sort(([a], [b]) => rank(b) - rank(a)).flat();
  }

  add(result: ResultRow): void {
    const { game, outcome, moveCount, ms, blame } = result;
    if (this.has(game)) return;
    this.#played[game] = outcome === "won" ? 1 : 2;
    this.games++;
    this.outcomes[outcome]++;
    this.moves += moveCount;
    this.ms += ms;
    if (blame) this.blames[blame]++;
    const bucket = Math.max(0, Math.ceil(Math.log2(ms)));
    while (this.times.length <= bucket) this.times.push(0);
    this.times[bucket]++;
    if (outcome === "won") return;
    const sameKind = [...(this.#examples.get(blame ?? outcome) ?? []), result];
    this.#examples.set(blame ?? outcome, sameKind.sort((a, b) => a.game - b.game).slice(0, MAX_EXAMPLES));
  }
}
