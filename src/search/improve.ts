// The loop by which a solver shortens a solution that it already has (an anytime search). It runs rounds of search,
// each with three times the effort of the one before, and keeps the best solution and the best lower bound.
import { type Budget, MEGABYTE } from "../core/contract/budget.ts";
import type { Answer } from "../core/contract/skills.ts";
import { plural } from "../core/util/text.ts";
import type { MovePath } from "./space.ts";

/** The shortest solution found so far, and the best lower bound proved so far. */
export class BestSoFar {
  path: MovePath;
  /** It has been proved that no solution has fewer moves than this. */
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

  /** Keeps the path if it is shorter than the best so far. */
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

/** The answer of a solver whose budget ran out before it found any solution. */
export const OUT_OF_TIME: Answer = { status: "gave-up", moves: [], reason: "the search reached its limit" };

/** The memory limit of one search. None needs more, even if its budget allows it. */
export const MAX_SEARCH_BYTES = 200 * MEGABYTE;

/** Returns a part of the budget whose memory limit leaves out the bytes that other tables already use. */
export const withoutBytes = (bytesInUse: number, budget: Budget): Budget =>
  budget.part(Number.POSITIVE_INFINITY, Math.max(0, budget.bytes - bytesInUse));

/**
 * With this effort and growth, rounds end after about 0.25, 0.8, 2.3 and 7 seconds in total. Each of those times is a
 * little less than a common time limit.
 */
const FIRST_EFFORT = 6400;
const GROWTH = 3;
/** The effort of the last round of a quick search. A smaller round that fails does not count as fruitless. */
const QUICK_EFFORT = FIRST_EFFORT * GROWTH ** 4;
const FRUITLESS_ROUNDS = 2;
/** The effort of the last round. At this size a round is limited by memory, so more effort would not help. */
const LAST_EFFORT = FIRST_EFFORT * GROWTH ** 9;

interface RoundOptions {
  /** Whether to stop early because a person is waiting. */
  readonly quick?: boolean;
  /** The search ends after this many large rounds in a row that find nothing shorter. */
  readonly patience?: number;
}

/**
 * Calls `round` with a growing effort, which is roughly the work that it should do. It stops when the solution is
 * proved the shortest, when the budget is spent, or when further rounds are unlikely to help.
 */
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
    budget.reportProgress(`${plural(before, "move")} so far`);
    round(effort);
    fruitless = bestSoFar.length < before || effort < QUICK_EFFORT ? 0 : fruitless + 1;
  }
}
