// Stores the high scores, which players call records, and the result of each finished game, from which the statistics
// are computed. Games that compete for the same high score form a contest. Each puzzle's `scoring.ts` defines those.

import type { Puzzle } from "../../core/contract/puzzle.ts";
import { type HighScore, whyUnfair } from "../../core/contract/scoring.ts";
import type { Game } from "../../core/game/game.ts";
import {
  beats,
  contestId,
  contestOf,
  holderName,
  type ScoreResult,
  scoresOf,
  type WinDetails,
} from "../../core/game/high-scores.ts";
import { HELP } from "../../core/game/record.ts";
import { digest } from "../../core/util/hash.ts";
import type { Backend, Transaction } from "../backends/backend.ts";
import { levelKeyOf } from "../level-key.ts";
import type { PlayerResult } from "../row-types.ts";
import { helpOnLevel } from "../saves/revealed-help.ts";
import { loadGameMeasurer, type MeasureGame } from "./charts.ts";

/**
 * A game with any of this help gets no result. It is practice, or the person did not play it, or it was counted when it
 * first ended.
 */
const UNCOUNTED_HELP = [
  HELP.bot,
  HELP.capture,
  HELP.solver,
  HELP.solution,
  HELP.pasted,
  HELP.practice,
  HELP.takenOver,
  HELP.undoneLoss,
  HELP.undoneWin,
];

export const scoreKey = (puzzle: string, contest: string, measure: string): string => `${puzzle}.${contest}.${measure}`;

/** Results are grouped by month, so that adding one never rewrites a large row. */
const monthKey = ({ puzzle, at }: PlayerResult): string => `${puzzle}.${new Date(at).toISOString().slice(0, 7)}`;

export const allResults = async (transaction: Transaction) => (await transaction.all("results")).flat();

/** Stores the scores that beat the stored ones, and returns them. */
export async function mergeScores(transaction: Transaction, puzzles: readonly Puzzle[], scores: readonly HighScore[]) {
  const kept: HighScore[] = [];
  for (const score of scores) {
    const puzzle = puzzles.find(({ id }) => id === score.puzzle);
    const key = scoreKey(score.puzzle, score.contest, score.measure);
    if (!puzzle || !beats(puzzle, score, await transaction.get("scores", key))) continue;
    await transaction.put("scores", key, score);
    kept.push(score);
  }
  return kept;
}

/** Stores the results that are not stored yet, and returns their number. */
export async function mergeResults(transaction: Transaction, results: readonly PlayerResult[]): Promise<number> {
  const months = new Map<string, Map<string, PlayerResult>>();
  const identify = (result: PlayerResult) => `${result.at} ${result.contest} ${result.moves}`;
  let added = 0;
  for (const result of results) {
    const key = monthKey(result);
    const stored = months.has(key) ? [] : ((await transaction.get("results", key)) ?? []);
    const month = months.get(key) ?? new Map(stored.map((one) => [identify(one), one]));
    months.set(key, month);
    if (month.has(identify(result))) continue;
    month.set(identify(result), result);
    added++;
  }
  for (const [key, month] of months) await transaction.put("results", key, [...month.values()]);
  return added;
}

async function storedScoresOf(transaction: Transaction, puzzle: Puzzle, contest: string): Promise<HighScore[]> {
  const keys = puzzle.scoring.measures.map(([measure]) => scoreKey(puzzle.id, contest, measure));
  return (await Promise.all(keys.map((key) => transaction.get("scores", key)))).filter((score) => score !== undefined);
}

/**
 * Returns a function that enters a finished game within a transaction. It reads the game at once, because the player
 * may play on before the transaction starts. Help in other saves of the level counts up to the time `helpUntil`.
 */
export function prepareEntry(
  puzzle: Puzzle,
  game: Game,
  player: WinDetails,
  measure: MeasureGame,
  helpUntil = Infinity,
): (transaction: Transaction) => Promise<ScoreResult> {
  const contest = contestOf(puzzle, game);
  const isWon = game.status === "won";
  const scores = isWon ? scoresOf(puzzle, game, player) : [];
  const barred = whyUnfair(puzzle, game);
  const hidden = puzzle.scoring.secretOf?.(game.level);
  const { disqualifiers } = puzzle.scoring.contestOf(game.level, game.about.mode);
  const levelKey = levelKeyOf(puzzle, game.level);
  const isCounted = !UNCOUNTED_HELP.some((help) => game.hadHelp(help));
  const figures = isCounted && !barred ? measure(puzzle, game) : undefined;
  const result = {
    puzzle: puzzle.id,
    contest: contestId(contest),
    name: contest.name,
    user: holderName(player.user),
    at: player.at,
    isWon,
    moves: game.moveCount,
    time: Math.round(game.elapsedMs),
    secret: hidden && digest(hidden),
  };
  return async (transaction) => {
    const isKnown = result.secret && (await allResults(transaction)).some(({ secret }) => secret === result.secret);
    const otherHelp = isWon && disqualifiers ? await helpOnLevel(transaction, levelKey, helpUntil) : [];
    const disqualifiedByOthers = Object.entries(disqualifiers ?? {}).find(([help]) => otherHelp.includes(help))?.[1];
    const unfair = barred ?? (isKnown ? "this layout was seen before" : disqualifiedByOthers);
    const before = await storedScoresOf(transaction, puzzle, result.contest);
    if (isCounted)
      await mergeResults(transaction, [{ ...result, isFair: !unfair, ...(figures && !unfair && { figures }) }]);
    return { set: unfair ? [] : await mergeScores(transaction, [puzzle], scores), before, user: result.user, unfair };
  };
}

const compareLabels = new Intl.Collator("en", { numeric: true }).compare;

export class HighScoreStore {
  readonly #backend: Backend;

  constructor(backend: Backend) {
    this.#backend = backend;
  }

  /** Returns the high scores of a game's contest, in the order of the puzzle's measures. */
  scoresToBeat(puzzle: Puzzle, game: Game): Promise<HighScore[]> {
    const contest = contestId(contestOf(puzzle, game));
    return this.#backend.transact((transaction) => storedScoresOf(transaction, puzzle, contest));
  }

  /** Enters a game that has just ended, whether it is won or lost, and fair or not. The game must not change meanwhile. */
  async enter(puzzle: Puzzle, game: Game, player: WinDetails): Promise<ScoreResult> {
    const measure = await loadGameMeasurer([puzzle]);
    return this.#backend.transact(prepareEntry(puzzle, game, player, measure));
  }

  /** Stores the scores that beat the stored ones, and returns them. It also stores the results that are new. */
  merge(
    puzzles: readonly Puzzle[],
    scores: readonly HighScore[],
    results: readonly PlayerResult[] = [],
  ): Promise<HighScore[]> {
    return this.#backend.transact((transaction) =>
      mergeResults(transaction, results).then(() => mergeScores(transaction, puzzles, scores)),
    );
  }

  async remove({ puzzle, contest, measure }: HighScore): Promise<void> {
    await this.#backend.transact((transaction) => transaction.delete("scores", scoreKey(puzzle, contest, measure)));
  }

  /** Returns all high scores, sorted by puzzle, name and measure. */
  async all(): Promise<HighScore[]> {
    const scores = await this.#backend.transact((transaction) => transaction.all("scores"));
    // A name such as "Level 2 · Set" is reversed, so that the levels of one collection stay together.
    const label = ({ puzzle, name, contest, measure }: HighScore) =>
      [puzzle, ...name.split(" · ").reverse(), contest, measure].join(" ");
    return scores.sort((a, b) => compareLabels(label(a), label(b)));
  }

  /** Returns all results, the earliest first. */
  async results(): Promise<PlayerResult[]> {
    return (await this.#backend.transact(allResults)).sort((a, b) => a.at - b.at);
  }
}
