// Tracks which games of a run have been played and which are left. Every result comes here, wherever its game was
// played, and is written to the run's folder exactly once.

import type { Puzzle } from "../../core/contract/puzzle.ts";
import { sumBy } from "../../core/util/lists.ts";
import { throwInputError } from "../../core/util/result.ts";
import { captureFiles, captureName } from "./captures.ts";
import type { RunFolder, RunPlan } from "./folder.ts";
import type { RunGames } from "./games.ts";
import { BotTally, type PlayedGame, type ResultRow } from "./results.ts";

/** A game that some bots have not played yet. `bots` are their indexes in the plan's commands. */
export interface PendingGame {
  readonly index: number;
  readonly number: number;
  readonly bots: readonly number[];
}

/** Adds "(2)", "(3)" and so on to repeated names, because a result identifies its bot by name. */
function makeUnique(names: readonly string[]): string[] {
  const taken = new Set<string>();
  for (const name of names) {
    let unique = name;
    for (let copy = 2; taken.has(unique); copy++) unique = `${name} (${copy})`;
    taken.add(unique);
  }
  return [...taken];
}

/** Call `open` before anything else. */
export class RunProgress {
  tallies: BotTally[] = [];
  /** This is called after each result is recorded. */
  onResult: (() => void) | undefined;
  readonly #puzzle: Puzzle;
  readonly #plan: RunPlan;
  readonly #games: RunGames;
  readonly #folder: RunFolder;

  constructor(puzzle: Puzzle, plan: RunPlan, games: RunGames, folder: RunFolder) {
    this.#puzzle = puzzle;
    this.#plan = plan;
    this.#games = games;
    this.#folder = folder;
  }

  /** A game counts once for each bot that has yet to play it. */
  get gamesLeft(): number {
    return sumBy(this.tallies, ({ games }) => this.#games.count - games);
  }

  /** Loads the results of an existing run. For a new run, it asks for the bots' names and writes `run.json`. */
  async open(startBots: () => Promise<readonly string[]>): Promise<void> {
    const known = this.#folder.readRun()?.names;
    const names = known ?? makeUnique(await startBots());
    const lastGame = this.#games.numberAt(this.#games.count - 1);
    this.tallies = names.map((name) => new BotTally(name, lastGame));
    if (!known) return this.#folder.create({ ...this.#plan, names });
    for await (const result of this.#folder.results(true)) {
      const tally = this.tallies[names.indexOf(result.bot)];
      if (!tally || result.game > lastGame) throwInputError(`${this.#folder.path} holds results of another run`);
      tally.add(result);
    }
  }

  *pendingGames(): Generator<PendingGame, undefined> {
    for (let index = 0; index < this.#games.count; index++) {
      const number = this.#games.numberAt(index);
      const bots = [...this.tallies.keys()].filter((bot) => !this.tallies[bot].has(number));
      if (bots.length > 0) yield { index, number, bots };
    }
  }

  /** Stores a result and its capture. A second result for the same bot and game is ignored. */
  addResult(bot: number, game: number, played: PlayedGame): void {
    const tally = this.tallies[bot];
    if (tally.has(game)) return;
    const { outcome, moveCount, ms, blame, message } = played;
    const capture = outcome === "won" || this.#plan.captures === false ? null : captureName(bot, game);
    const result: ResultRow = { bot: tally.name, game, outcome, moveCount, ms, capture, blame, message };
    this.#folder.append(result, captureFiles(this.#puzzle, result, played));
    tally.add(result);
    this.onResult?.();
  }
}
