// Plays a run's games one at a time, and reviews each loss to find whether it was bad luck or a mistake. A run has one
// `GameWorker` for each of its parallel jobs, on this machine or behind the queue. A `GameWorker` is not a thread.
import type { GameData } from "../../core/game/record.ts";
import type { Bot, RunConfig } from "../bots/bot.ts";
import { BotGame } from "./bot-game.ts";
import type { PlayedGame } from "./results.ts";

/** This is enough work to count the layouts at every guess of a typical game. */
const REVIEW_WORK = 5e6;

/** Holds its own instance of each of the run's bots. */
export class GameWorker {
  readonly #bots: readonly Bot[];
  readonly #config: RunConfig;
  #isStopped = false;

  constructor(bots: readonly Bot[], config: RunConfig) {
    this.#bots = bots;
    this.#config = config;
  }

  /** Starts every bot, and returns their names. */
  startBots(): Promise<string[]> {
    return Promise.all(this.#bots.map((bot) => bot.start()));
  }

  /**
   * Has the bot at that index play a game. Returns nothing if the worker is stopped first, as the outcome is then not
   * valid.
   */
  async play(bot: number, number: number, start: GameData): Promise<PlayedGame | undefined> {
    if (this.#isStopped) return undefined;
    const { puzzle, jobs, maxMoves } = this.#config;
    const botGame = new BotGame(puzzle, number, start, maxMoves);
    const { ms, log, exchange } = await this.#bots[bot].play(botGame);
    const { game, result } = botGame;
    const wantsReview = result?.outcome === "lost" && puzzle.skills.reviewer;
    const reviewed = wantsReview
      ? await jobs.run({ task: "review", puzzle: puzzle.id, input: { game: game.record() }, work: REVIEW_WORK })
      : undefined;
    if (!result || this.#isStopped) return undefined;
    const review = reviewed?.ok ? reviewed.value : undefined;
    return {
      outcome: result.outcome,
      moveCount: game.moveCount,
      ms: Math.round(ms * 100) / 100,
      blame: review?.blame,
      message: result.message ?? review?.summary,
      ...(result.outcome !== "won" && { record: game.record(), log, exchange }),
    };
  }

  /** Tells the bots that the run is over. */
  async finish(): Promise<void> {
    await Promise.all(this.#bots.map((bot) => bot.stop(false)));
  }

  async stop(): Promise<void> {
    this.#isStopped = true;
    await Promise.all(this.#bots.map((bot) => bot.stop(true)));
  }
}
