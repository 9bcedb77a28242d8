// Merges wins into the store, and always keeps the better value. Wins are stored apart from saves, so that they outlive
// them. A tick belongs to a slot of a collection, or to a day. Best solutions belong to a board, in any collection.
import type { Transaction } from "../backends/backend.ts";
import type { BestSolution, CollectionTicks, LevelPlace, LevelSolutions, Tick, Win } from "../row-types.ts";

/** Returns the key of a board's row in the area `solutions`. */
export const solutionsKey = (puzzle: string, levelKey: string): string => `${puzzle}.${levelKey}`;

/** Returns a row of the area `wins` that has just this tick. */
export const tickAt = ({ collection, index }: LevelPlace, tick: Tick): CollectionTicks => ({
  collection,
  ticks: { [index]: tick },
});

function isBetter(solution: BestSolution, other: BestSolution): boolean {
  const deciding = solution.ranking.find((figure) => solution.figures[figure] !== other.figures[figure]);
  return deciding !== undefined && solution.figures[deciding] < other.figures[deciding];
}

/** Returns the best solution for each ranking. If two are equal, the first one is kept. */
export function bestOf(solutions: readonly BestSolution[]): BestSolution[] {
  const best = new Map<string, BestSolution>();
  for (const solution of solutions) {
    const current = best.get(solution.ranking[0]);
    if (!current || isBetter(solution, current)) best.set(solution.ranking[0], solution);
  }
  return [...best.values()];
}

/** Stores the ticks that are new or better, and returns their number. */
export async function mergeTicks(transaction: Transaction, { collection, ticks }: CollectionTicks): Promise<number> {
  const stored = (await transaction.get("wins", collection))?.ticks ?? {};
  const better = Object.entries(ticks).filter(([slot, { moves }]) => moves < (stored[Number(slot)]?.moves ?? Infinity));
  if (better.length > 0)
    await transaction.put("wins", collection, { collection, ticks: { ...stored, ...Object.fromEntries(better) } });
  return better.length;
}

/** Stores the solutions that are new or better, and returns whether there were any. */
export async function mergeSolutions(transaction: Transaction, solutions: LevelSolutions): Promise<boolean> {
  const key = solutionsKey(solutions.puzzle, solutions.levelKey);
  const stored = (await transaction.get("solutions", key))?.best ?? [];
  const best = bestOf([...stored, ...solutions.best]);
  const isBetter = best.some((solution) => !stored.includes(solution));
  if (isBetter) await transaction.put("solutions", key, { ...solutions, best });
  return isBetter;
}

export async function mergeWins(transaction: Transaction, wins: readonly Win[]): Promise<void> {
  for (const { ticks, solutions } of wins) {
    if (ticks) await mergeTicks(transaction, ticks);
    if (solutions) await mergeSolutions(transaction, solutions);
  }
}
