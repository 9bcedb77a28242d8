// What a player has won. It is stored apart from the saved games, so that it outlives them. A tick belongs to a level's
// place in a collection, or to a day. The best solutions belong to a board, in whichever collection it is.
import type { Figures } from "../../core/contract/scoring.ts";
import type { Transaction } from "../backends/backend.ts";
import type { Place, Summary } from "../store.ts";

/** A level has been won, in this many moves at best. */
export interface Tick {
  readonly moves: number;
  readonly levelKey: string;
}

/** The ticks of one collection, by slot. This is a row of the area `wins`. */
export interface CollectionTicks {
  readonly collection: string;
  readonly ticks: Readonly<Record<number, Tick>>;
}

/** The player's best solution by one ranking. */
export interface BestSolution {
  /** The figure that decides, and then those that settle a tie. */
  readonly ranking: readonly string[];
  readonly figures: Figures;
  readonly moves: readonly string[];
}

/** The best solutions of one board. This is a row of the area `solutions`. */
export interface LevelSolutions {
  readonly puzzle: string;
  readonly levelKey: string;
  readonly level: unknown;
  readonly best: readonly BestSolution[];
}

/** What one win adds to the store. */
export interface Win {
  readonly ticks?: CollectionTicks;
  readonly solutions?: LevelSolutions;
}

export const solutionsKey = (puzzle: string, levelKey: string): string => `${puzzle}.${levelKey}`;

export const tickAt = ({ collection, index }: Place, tick: Tick): CollectionTicks => ({
  collection,
  ticks: { [index]: tick },
});

function isBetter(solution: BestSolution, other: BestSolution): boolean {
  const deciding = solution.ranking.find((figure) => solution.figures[figure] !== other.figures[figure]);
  return deciding !== undefined && solution.figures[deciding] < other.figures[deciding];
}

/** Keeps the best solution by each ranking. Of two equal ones, the first stays. */
export function bestOf(solutions: readonly BestSolution[]): BestSolution[] {
  const best = new Map<string, BestSolution>();
  for (const solution of solutions) {
    const standing = best.get(solution.ranking[0]);
    if (!standing || isBetter(solution, standing)) best.set(solution.ranking[0], solution);
  }
  return [...best.values()];
}

/** Stores the ticks that are new or better, and returns how many those are. */
export async function mergeTicks(data: Transaction, { collection, ticks }: CollectionTicks): Promise<number> {
  const stored = ((await data.get("wins", collection)) as CollectionTicks | undefined)?.ticks ?? {};
  const better = Object.entries(ticks).filter(([slot, { moves }]) => moves < (stored[Number(slot)]?.moves ?? Infinity));
  if (better.length > 0)
    await data.put("wins", collection, { collection, ticks: { ...stored, ...Object.fromEntries(better) } });
  return better.length;
}

/** Stores the solutions that are new or better, and returns whether there were any. */
export async function mergeSolutions(data: Transaction, solutions: LevelSolutions): Promise<boolean> {
  const key = solutionsKey(solutions.puzzle, solutions.levelKey);
  const stored = ((await data.get("solutions", key)) as LevelSolutions | undefined)?.best ?? [];
  const best = bestOf([...stored, ...solutions.best]);
  const isBetter = best.some((solution) => !stored.includes(solution));
  if (isBetter) await data.put("solutions", key, { ...solutions, best });
  return isBetter;
}

export async function mergeWins(data: Transaction, wins: readonly Win[]): Promise<void> {
  for (const { ticks, solutions } of wins) {
    if (ticks) await mergeTicks(data, ticks);
    if (solutions) await mergeSolutions(data, solutions);
  }
}

/** All that is needed to show a player's progress in any collection. */
export interface Activity {
  /** The latest first. */
  readonly saves: readonly Summary[];
  readonly wins: readonly CollectionTicks[];
}

export interface Progress {
  /** The fewest moves with which the level has been won. */
  readonly best?: number;
  readonly isStarted: boolean;
}

/** The progress on each level of a collection that has been opened or won, by slot. */
export function progressIn(collection: string, { saves, wins }: Activity): Map<number, Progress> {
  const progress = new Map<number, Progress>();
  for (const { place, moveCount } of saves) {
    if (place?.collection !== collection) continue;
    progress.set(place.index, { isStarted: progress.get(place.index)?.isStarted || moveCount > 0 });
  }
  const ticks = wins.filter((row) => row.collection === collection).flatMap((row) => Object.entries(row.ticks));
  for (const [slot, { moves }] of ticks) {
    const { best = moves, isStarted = false } = progress.get(Number(slot)) ?? {};
    progress.set(Number(slot), { best: Math.min(best, moves), isStarted });
  }
  return progress;
}
