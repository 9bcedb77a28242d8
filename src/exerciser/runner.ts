import { range } from "../core/lists.ts";
import { refuse } from "../core/problem.ts";
import type { GameData } from "../core/record.ts";
import { captureFiles, captureName } from "./captures.ts";
import { type Conditions, type Contestant, contestant } from "./contestants.ts";
import type { Plan, RunFolder } from "./folder.ts";
import type { Games } from "./games.ts";
import { Match } from "./match.ts";
import { type GameResult, Tally } from "./results.ts";

/** Enough to count the layouts at every guess of a usual game. */
const REVIEW_WORK = 5e6;

/** Names tell results apart, so no two may be the same. */
function distinct(names: readonly string[]): string[] {
  const taken = new Set<string>();
  for (const name of names) {
    let own = name;
    for (let copy = 2; taken.has(own); copy++) own = `${name} (${copy})`;
    taken.add(own);
  }
  return [...taken];
}

/**
 * Plays a plan's games into a folder. A lane has a process of each bot, and takes the next game through all of them, so
 * that a run which is stopped has still been fair to each.
 */
export class Runner {
  tallies: Tally[] = [];
  readonly #plan: Plan;
  readonly #games: Games;
  readonly #folder: RunFolder;
  readonly #conditions: Conditions;
  readonly #lanes: Contestant[][];
  #nextIndex = 0;
  #isStopped = false;

  constructor(plan: Plan, games: Games, folder: RunFolder, conditions: Conditions, lanes: number) {
    this.#plan = plan;
    this.#games = games;
    this.#folder = folder;
    this.#conditions = conditions;
    this.#lanes = range(Math.min(lanes, games.count)).map(() =>
      plan.commands.map((command) => contestant(command, conditions)),
    );
  }

  get gamesLeft(): number {
    return this.tallies.reduce((left, { games }) => left + this.#games.count - games, 0);
  }

  /** Takes in what the folder has, or else starts every bot to learn its name, and begins the folder. */
  async prepare(): Promise<void> {
    const known = this.#folder.readRun()?.names;
    const names = known ?? distinct(await Promise.all(this.#lanes[0].map((bot) => bot.start())));
    const lastGame = this.#games.numberAt(this.#games.count - 1);
    this.tallies = names.map((name) => new Tally(name, lastGame));
    if (!known) return this.#folder.begin({ ...this.#plan, names });
    for await (const result of this.#folder.results(true)) {
      const tally = this.tallies[names.indexOf(result.bot)];
      if (!tally || result.game > lastGame) refuse(`${this.#folder.path} holds results of another run`);
      tally.add(result);
    }
  }

  async play(onResult: () => void): Promise<void> {
    const lanes = this.#lanes.map((lane) =>
      this.#playLane(lane, onResult).catch((error) => {
        if (this.#isStopped) return;
        this.stop();
        throw error;
      }),
    );
    await Promise.allSettled(lanes);
    await Promise.all(lanes);
  }

  /** Ends every bot. The games under way leave no result. */
  async stop(): Promise<void> {
    this.#isStopped = true;
    await Promise.all(this.#lanes.flat().map((bot) => bot.dismiss(true)));
  }

  async #playLane(lane: readonly Contestant[], onResult: () => void): Promise<void> {
    while (this.#nextIndex < this.#games.count && !this.#isStopped) {
      const index = this.#nextIndex++;
      const number = this.#games.numberAt(index);
      const due = [...lane.keys()].filter((bot) => !this.tallies[bot].has(number));
      const start = due.length > 0 ? await this.#games.startAt(index) : undefined;
      for (const bot of due) {
        if (!start || this.#isStopped) return;
        await this.#playGame(lane[bot], bot, number, start);
        onResult();
      }
    }
    await Promise.all(lane.map((bot) => bot.dismiss(false)));
  }

  async #playGame(player: Contestant, bot: number, number: number, start: GameData): Promise<void> {
    const { puzzle, think } = this.#conditions;
    const match = new Match(puzzle, number, start, this.#plan.maxMoves);
    const trace = await player.play(match);
    const { game, ending } = match;
    const wantsReview = ending?.outcome === "lost" && puzzle.skills.reviewer;
    const reviewed = wantsReview ? await think("review", puzzle.id, { game: game.record() }, REVIEW_WORK) : undefined;
    if (!ending || this.#isStopped) return;
    const review = reviewed?.ok ? reviewed.value : undefined;
    const result: GameResult = {
      bot: this.tallies[bot].name,
      game: number,
      outcome: ending.outcome,
      moveCount: game.moveCount,
      ms: Math.round(trace.ms * 100) / 100,
      capture: ending.outcome === "won" ? null : captureName(bot, number),
      blame: review?.blame,
      message: ending.message ?? review?.summary,
    };
    this.#folder.append(result, captureFiles(puzzle, game, result, trace));
    this.tallies[bot].add(result);
  }
}
