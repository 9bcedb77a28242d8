// How a solver that already has an answer goes on to shorten it.
import { type Budget, MEGABYTE } from "../core/budget.ts";
import type { Answer } from "../core/skills.ts";
import { plural } from "../core/words.ts";
import type { MovePath } from "./space.ts";

/** The shortest solution so far. */
export class BestSoFar {
  path: MovePath;
  /** No solution is shorter. */
  #lowerBound = 1;

  constructor(path: MovePath) {
    this.path = path;
  }

  get length(): number {
    return this.path.length;
  }

  get isOptimal(): boolean {
    return this.length <= this.#lowerBound;
  }

  offer(path: MovePath | undefined): void {
    if (path && path.length < this.length) this.path = path;
  }

  raiseLowerBound(lowerBound: number): void {
    this.#lowerBound = Math.max(this.#lowerBound, lowerBound);
  }

  toAnswer(textOf: (move: number) => string): Answer {
    return { status: "solved", moves: this.path.map(textOf), optimal: this.isOptimal };
  }
}

export const OUT_OF_TIME: Answer = { status: "gave-up", moves: [], reason: "the search reached its limit" };

/** No one search needs more, even where the budget allows it. */
export const MAX_SEARCH_BYTES = 200 * MEGABYTE;

/** The budget, less the memory that other tables hold. */
export const withoutBytes = (bytesInUse: number, budget: Budget): Budget =>
  budget.part(Number.POSITIVE_INFINITY, Math.max(0, budget.bytes - bytesInUse));

/** Rounds then end after about 0.25, 0.8, 2.3 and 7 seconds in all, a little within the usual time limits. */
const FIRST_EFFORT = 6400;
const GROWTH = 3;
/** The last round for someone who is waiting, and the first whose failure to improve means anything. */
const QUICK_EFFORT = FIRST_EFFORT * GROWTH ** 4;
const FRUITLESS_ROUNDS = 2;
/** By now the memory, not the effort, limits a round. */
const LAST_EFFORT = FIRST_EFFORT * GROWTH ** 9;

interface RoundOptions {
  readonly quick?: boolean;
  /** So many large rounds in a row that gain nothing end the search. */
  readonly patience?: number;
}

/** Runs ever larger rounds of search, each told about how much work to do, until more would be in vain. */
export function improveInRounds(
  bestSoFar: BestSoFar,
  budget: Budget,
  options: RoundOptions,
  round: (effort: number) => void,
): void {
  const { quick, patience = FRUITLESS_ROUNDS } = options;
  const last = quick ? QUICK_EFFORT : LAST_EFFORT;
  let fruitless = 0;
  for (let effort = FIRST_EFFORT; effort <= last && fruitless < patience; effort *= GROWTH) {
    if (bestSoFar.isOptimal || budget.isSpent) return;
    const before = bestSoFar.length;
    budget.tell(`${plural(before, "move")} so far`);
    round(effort);
    fruitless = bestSoFar.length < before || effort < QUICK_EFFORT ? 0 : fruitless + 1;
  }
}
