// The Hexagons solver. It constructs a first solution, and then shortens it in rounds of growing effort. Each round
// runs IDA* to raise the lower bound, and a beam search to find a shorter solution. The constructive method finishes
// whatever the beam leaves unsolved. docs/internals/hexagons.md describes the method.
import type { Budget } from "../../../core/contract/budget.ts";
import type { Answer, Wishes } from "../../../core/contract/skills.ts";
import { BestSoFar, improveInRounds, MAX_SEARCH_BYTES, OUT_OF_TIME } from "../../../search/improve.ts";
import { takeShortcuts } from "../../../search/shortcuts.ts";
import { type MovePath, stateAfter } from "../../../search/space.ts";
import { shapeOf } from "../level.ts";
import type { HexagonsState } from "../moves.ts";
import { unsolvableReason } from "../solvability.ts";
import { HexagonsBoard } from "./board.ts";
import { ConstructiveSolver, firstAnswerWeight } from "./construct.ts";
import type { IdaStarResult } from "./ida-star.ts";
import { HexagonsSearch, PROVABLE_CELLS } from "./search.ts";

const UNLIMITED = Number.POSITIVE_INFINITY;
/**
 * The longest detour that is tried as a shortcut. It is enough to remove the waste where two stages join, and longer
 * detours found almost nothing more.
 */
const DETOUR = 2;
/** The best penalty depends on the position, and changes the length by several percent, so they are tried in turn. */
const DISTURBANCE_PENALTIES = [1.2, 1.5, 1, 1.35, 1.7, 1.1, 1.6, 1.3];

export function solver(state: HexagonsState, whole: Budget, wishes: Wishes): Answer {
  const reason = unsolvableReason(state);
  if (reason) return { status: "unsolvable", moves: [], reason };
  const budget = whole.part(UNLIMITED, MAX_SEARCH_BYTES);
  const board = new HexagonsBoard(shapeOf(state));
  const start = board.startOf(state);
  const [constructive, search] = [new ConstructiveSolver(board), new HexagonsSearch(board, start)];

  let attempts = 0;
  /** Completes a partial solution by the constructive method. */
  function construct(beginning: MovePath, heuristicWeight = 1): MovePath | undefined {
    const disturbancePenalty = DISTURBANCE_PENALTIES[attempts++ % DISTURBANCE_PENALTIES.length];
    const stages = constructive.stages(
      stateAfter(board, start, beginning),
      { disturbancePenalty, heuristicWeight },
      budget,
    );
    return stages && takeShortcuts(board, start, beginning.concat(...stages), DETOUR, budget);
  }

  budget.reportProgress("bringing the tiles home");
  const first = construct([], firstAnswerWeight(board));
  if (!first) return OUT_OF_TIME;
  const constructing = budget.work;
  const bestSoFar = new BestSoFar(first);
  const accept = ({ path, lowerBound }: IdaStarResult) => {
    bestSoFar.offer(path);
    bestSoFar.raiseLowerBound(lowerBound);
  };

  // If a proof is wanted and is feasible, the rounds are kept short to leave most of the time for the proof.
  const quick = wishes.quick || (wishes.optimal && board.cellCount <= PROVABLE_CELLS);
  improveInRounds(bestSoFar, budget, { quick }, (effort) => {
    search.buildLargerDatabases(effort, budget);
    accept(search.searchExact(effort, bestSoFar.length, budget));
    if (bestSoFar.isOptimal) return;
    const beamResult = search.searchBeam(effort, bestSoFar.length, budget);
    if (beamResult?.reachedGoal) bestSoFar.offer(takeShortcuts(board, start, beamResult.path, 0, budget));
    else if (beamResult || effort >= constructing) bestSoFar.offer(construct(beamResult?.path ?? []));
  });
  // The effort keeps growing, so that larger databases are built only if the proof turns out to need them.
  for (let effort = budget.work; wishes.optimal && !bestSoFar.isOptimal && !budget.isSpent; effort *= 4) {
    search.buildLargerDatabases(effort, budget);
    accept(search.searchExact(effort, bestSoFar.length, budget));
    if (search.isTooDeep) break;
  }
  return bestSoFar.toAnswer(String);
}
