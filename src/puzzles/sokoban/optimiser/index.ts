// The optimiser, which shortens a solution by pushes or by moves. It first removes cycles and shortens the walks. Then
// it runs a schedule of passes, from cheap to costly, each of which searches for cheaper pushes in windows of the
// solution. It can be stopped at any time, and never makes a solution worse.
import type { Budget } from "../../../core/contract/budget.ts";
import type { Answer, Optimiser } from "../../../core/contract/skills.ts";
import { formatPushes, type Warehouse } from "../warehouse.ts";
import { EditableSolution } from "./editable-solution.ts";
import type { MoveCosts } from "./vicinity-search.ts";
import { type OptimiserPass, WindowOptimiser } from "./window-optimiser.ts";

/** The weight of the main measure. It is larger than any change of the other measure within one window. */
const PRIORITY_WEIGHT = 2 ** 20;
const PUSHES_ALONE: MoveCosts = { push: 1, step: 0 };
const PUSHES_FIRST: MoveCosts = { push: PRIORITY_WEIGHT + 1, step: 1 };
const MOVES_FIRST: MoveCosts = { push: PRIORITY_WEIGHT + 1, step: PRIORITY_WEIGHT };

/** The passes, ordered by how much they gained for their work on the solver's answers to XSokoban. */
const TIERS: OptimiserPass[][] = [
  [
    [1, 60, 4_000],
    [1, 2000, 60_000],
    [2, 100, 10_000],
    [2, 400, 40_000],
  ],
  [
    [3, 100, 20_000],
    [4, 40, 10_000],
    [2, 2000, 300_000],
  ],
  [
    [3, 400, 200_000],
    [6, 80, 100_000],
  ],
];

/** With up to this many crates, a search that frees them all at once often proves the solution optimal. */
const FEW_CRATES = 8;
const ALL_AT_ONCE = [20_000, 300_000, 3_000_000].map((work): OptimiserPass => [FEW_CRATES, 2000, work]);

/** A search that counts only pushes can leave a crate's pushes scattered. This pass brings them together again. */
const REGROUPING_PASS: OptimiserPass = [1, 40, 2_000];

/**
 * Lists the passes to run. For the measure "pushes", each tier first counts only pushes and then breaks ties by moves.
 * In the first of these, a crate that wastes no push needs no search.
 */
function scheduleFor(measure: string, crates: number): { pass: OptimiserPass; moveCosts: MoveCosts }[] {
  return TIERS.flatMap((tier, index) => {
    const passes = crates <= FEW_CRATES ? [ALL_AT_ONCE[index], ...tier] : tier;
    const costOptions = measure === "moves" ? [MOVES_FIRST] : [PUSHES_ALONE, PUSHES_FIRST];
    return costOptions.flatMap((moveCosts) => passes.map((pass) => ({ pass, moveCosts })));
  });
}

function shorten(warehouse: Warehouse, moves: readonly string[], measure: string, budget: Budget): Answer {
  const solution = new EditableSolution(warehouse, moves);
  budget.spend(solution.floor.size / 2 + moves.length / 16);
  solution.removeCycles(budget);
  solution.shortenWalks(budget);
  const windowOptimiser = new WindowOptimiser(solution);
  const schedule = scheduleFor(measure, solution.floor.crates.length);
  // Any gain may make a cheaper pass useful again, so the schedule restarts after each gain.
  for (let stage = 0; stage < schedule.length && !budget.isSpent; ) {
    const { pass, moveCosts } = schedule[stage];
    const hasGained = windowOptimiser.runPass(pass, moveCosts, budget);
    if (hasGained && moveCosts === PUSHES_ALONE) windowOptimiser.runPass(REGROUPING_PASS, PUSHES_FIRST, budget);
    if (hasGained) budget.reportProgress(`down to ${formatPushes(solution.segments.length)}`);
    stage = hasGained ? 0 : stage + 1;
  }
  const optimal = windowOptimiser.provedOptimalFor.size > 0;
  const figures = [{ key: "pushes", label: "Pushes", value: solution.segments.length }];
  return { status: "solved", moves: solution.moves, optimal, figures };
}

export const optimiser: Optimiser<Warehouse> = { measures: ["pushes", "moves"], shorten };
