// The records, and the results from which statistics are made.

import type { Puzzle } from "../../core/contract/puzzle.ts";
import { type HighScore, whyUnfair } from "../../core/contract/scoring.ts";
import type { Game } from "../../core/game/game.ts";
import {
  beats,
  contestId,
  contestOf,
  holderName,
  type Player,
  type ScoreResult,
  scoresOf,
} from "../../core/game/high-scores.ts";
import { HELP } from "../../core/game/record.ts";
import { digest } from "../../core/util/hash.ts";
import type { Backend, Transaction } from "../backends/backend.ts";

/** How a person's game ended. */
export interface GameResult {
  readonly puzzle: string;
  readonly contest: string;
  /** Of a size and mode. */
  readonly name?: string;
  readonly user: string;
  readonly at: number;
  readonly isWon: boolean;
  readonly isFair: boolean;
  readonly moves: number;
  readonly time: number;
  /** A digest of what the level hid. */
  readonly secret?: string;
}

/** A game with any of these is not a person's result: another played it, or it has been counted at an earlier end. */
const UNCOUNTED = [
  HELP.bot,
  HELP.capture,
  HELP.solver,
  HELP.solution,
  HELP.pasted,
  HELP.practice,
  HELP.undoneLoss,
  HELP.undoneWin,
];

const scoreKey = (puzzle: string, contest: string, measure: string): string => `${puzzle}.${contest}.${measure}`;

/** Results are kept by the month, so that adding one never rewrites many. */
const monthKey = ({ puzzle, at }: GameResult): string => `${puzzle}.${new Date(at).toISOString().slice(0, 7)}`;

export const allResults = async (data: Transaction) => ((await data.all("results")) as GameResult[][]).flat();

/** Keeps the scores that beat those which stand, and returns them. */
export async function mergeScores(data: Transaction, puzzles: readonly Puzzle[], scores: readonly HighScore[]) {
  const kept: HighScore[] = [];
  for (const score of scores) {
    const puzzle = puzzles.find(({ id }) => id === score.puzzle);
    const key = scoreKey(score.puzzle, score.contest, score.measure);
    if (!puzzle || !beats(puzzle, score, (await data.get("scores", key)) as HighScore | undefined)) continue;
    await data.put("scores", key, score);
    kept.push(score);
  }
  return kept;
}

/** Keeps the results that are not there yet, and returns how many those are. */
export async function mergeResults(data: Transaction, results: readonly GameResult[]): Promise<number> {
  const months = new Map<string, Map<string, GameResult>>();
  const identify = (result: GameResult) => `${result.at} ${result.contest} ${result.moves}`;
  let added = 0;
  for (const result of results) {
    const key = monthKey(result);
    const stored = months.has(key) ? [] : (((await data.get("results", key)) ?? []) as GameResult[]);
    const month = months.get(key) ?? new Map(stored.map((one) => [identify(one), one]));
    months.set(key, month);
    if (month.has(identify(result))) continue;
    month.set(identify(result), result);
    added++;
  }
  for (const [key, month] of months) await data.put("results", key, [...month.values()]);
  return added;
}

async function standing(data: Transaction, puzzle: Puzzle, contest: string): Promise<HighScore[]> {
  const keys = puzzle.scoring.measures.map(([measure]) => scoreKey(puzzle.id, contest, measure));
  return (await Promise.all(keys.map((key) => data.get("scores", key)))).filter(Boolean) as HighScore[];
}

/** Takes all that is needed of a game at once, as it may be played on, and gives the work that enters it. */
export function entering(puzzle: Puzzle, game: Game, player: Player): (data: Transaction) => Promise<ScoreResult> {
  const contest = contestOf(puzzle, game);
  const isWon = game.status === "won";
  const scores = isWon ? scoresOf(puzzle, game, player) : [];
  const barred = whyUnfair(puzzle, game);
  const hidden = puzzle.scoring.secretOf?.(game.level);
  const isCounted = !UNCOUNTED.some((help) => game.hadHelp(help));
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
  return async (data) => {
    const isKnown = result.secret && (await allResults(data)).some(({ secret }) => secret === result.secret);
    const unfair = barred ?? (isKnown ? "this layout was seen before" : undefined);
    const before = await standing(data, puzzle, result.contest);
    if (isCounted) await mergeResults(data, [{ ...result, isFair: !unfair }]);
    return { set: unfair ? [] : await mergeScores(data, [puzzle], scores), before, unfair };
  };
}

const inOrder = new Intl.Collator("en", { numeric: true }).compare;

export class HighScores {
  readonly #backend: Backend;

  constructor(backend: Backend) {
    this.#backend = backend;
  }

  /** The records of a game's level, or of its size and mode, in the order of the puzzle's measures. */
  standing(puzzle: Puzzle, game: Game): Promise<HighScore[]> {
    const contest = contestId(contestOf(puzzle, game));
    return this.#backend.transact((data) => standing(data, puzzle, contest));
  }

  /** To be called whenever a move has ended a game, won or lost, fair or not. */
  enter(puzzle: Puzzle, game: Game, player: Player): Promise<ScoreResult> {
    return this.#backend.transact(entering(puzzle, game, player));
  }

  /** Keeps the scores that beat those which stand, and returns them. Results that are new are kept too. */
  merge(
    puzzles: readonly Puzzle[],
    scores: readonly HighScore[],
    results: readonly GameResult[] = [],
  ): Promise<HighScore[]> {
    return this.#backend.transact((data) => mergeResults(data, results).then(() => mergeScores(data, puzzles, scores)));
  }

  async remove({ puzzle, contest, measure }: HighScore): Promise<void> {
    await this.#backend.transact((data) => data.delete("scores", scoreKey(puzzle, contest, measure)));
  }

  /** By puzzle, name and measure. */
  async all(): Promise<HighScore[]> {
    const scores = (await this.#backend.transact((data) => data.all("scores"))) as HighScore[];
    // "Level 2 · Set" goes with the other levels of its set.
    const label = ({ puzzle, name, contest, measure }: HighScore) =>
      [puzzle, ...name.split(" · ").reverse(), contest, measure].join(" ");
    return scores.sort((a, b) => inOrder(label(a), label(b)));
  }

  /** The earliest first. */
  async results(): Promise<GameResult[]> {
    return (await this.#backend.transact(allResults)).sort((a, b) => a.at - b.at);
  }
}
