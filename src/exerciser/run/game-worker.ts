import type { GameData } from "../../core/game/record.ts";
import type { Conditions, Contestant } from "../bots/contestants.ts";
import { Match } from "./match.ts";
import type { Played } from "./results.ts";

/** Enough to count the layouts at every guess of a usual game. */
const REVIEW_WORK = 5e6;

/** One contestant for each bot of a run, playing one game at a time. */
export class GameWorker {
  readonly #contestants: readonly Contestant[];
  readonly #conditions: Conditions;
  #isStopped = false;

  constructor(contestants: readonly Contestant[], conditions: Conditions) {
    this.#contestants = contestants;
    this.#conditions = conditions;
  }

  /** Starts every bot, and gives their names. */
  introduce(): Promise<string[]> {
    return Promise.all(this.#contestants.map((bot) => bot.start()));
  }

  /** Gives nothing if the lane is stopped meanwhile, as the game then has no fair outcome. */
  async play(bot: number, number: number, start: GameData): Promise<Played | undefined> {
    if (this.#isStopped) return undefined;
    const { puzzle, jobs, maxMoves } = this.#conditions;
    const match = new Match(puzzle, number, start, maxMoves);
    const { ms, log, exchange } = await this.#contestants[bot].play(match);
    const { game, ending } = match;
    const wantsReview = ending?.outcome === "lost" && puzzle.skills.reviewer;
    const reviewed = wantsReview
      ? await jobs.run({ task: "review", puzzle: puzzle.id, input: { game: game.record() }, work: REVIEW_WORK })
      : undefined;
    if (!ending || this.#isStopped) return undefined;
    const review = reviewed?.ok ? reviewed.value : undefined;
    return {
      outcome: ending.outcome,
      moveCount: game.moveCount,
      ms: Math.round(ms * 100) / 100,
      blame: review?.blame,
      message: ending.message ?? review?.summary,
      ...(ending.outcome !== "won" && { record: game.record(), log, exchange }),
    };
  }

  /** Tells the bots that the run is over. */
  async finish(): Promise<void> {
    await Promise.all(this.#contestants.map((bot) => bot.dismiss(false)));
  }

  async stop(): Promise<void> {
    this.#isStopped = true;
    await Promise.all(this.#contestants.map((bot) => bot.dismiss(true)));
  }
}
