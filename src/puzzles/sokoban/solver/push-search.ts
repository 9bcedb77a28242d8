// Best-first search (weighted A*) by single pushes or pulls. It is complete: if it runs out of positions, the level has
// no solution. A move is queued with a cheap estimate, and its exact bound is computed only when it leaves the queue.
import { ensureCapacity } from "../../../search/ensure-capacity.ts";
import { Heap } from "../../../search/heap.ts";
import { type MoveMode, PUSH } from "./board/hauls.ts";
import { IMPOSSIBLE } from "./bounds/min-cost-matching.ts";
import type { ResumableSearch, SearchContext } from "./context.ts";
import { VisitedEntries } from "./transposition-table.ts";

/** The fields of a queued move. */
const ENTRY = 0;
const FROM = 1;
const STANCE = 2;
const DEPTH = 3;
const FIELDS = 4;

/** Among positions of equal rank, the one that seems nearest the end goes first. */
const TIE_BREAK = 2 ** -25;

/**
 * Ranks each position by `depthWeight` times the moves made, plus a lower bound on the moves that remain. With a weight
 * of 1 this is A*, and it finds the fewest pushes if no other search shares its transposition table. It looks only for
 * solutions with fewer pushes than `ceiling`.
 */
export function* searchPushes(
  context: SearchContext,
  mode: MoveMode,
  depthWeight: number,
  ceiling = IMPOSSIBLE,
): ResumableSearch {
  const { position, budget, transpositions } = context;
  const levelEnd = context.levelEnd(mode);
  const visited = new VisitedEntries(mode, "single");
  const heap = new Heap();
  let moves = new Int32Array(64 * FIELDS);
  let end = 0;
  const rank = (depth: number, left: number) => depthWeight * depth + left + left * TIE_BREAK;

  const expand = (entry: number, depth: number, left: number) => {
    const { crates, count, barred } = context;
    if (end + 4 * FIELDS * count > moves.length) moves = ensureCapacity(moves, end + 4 * FIELDS * count);
    for (let slot = 0; slot < count && budget.spend(0.05); slot++) {
      const crate = crates[slot];
      for (let side = 0; side < 4; side++) {
        const stance = position.stanceAfter(crate, side, mode, barred);
        if (stance < 0 || (mode === PUSH && context.wouldFreeze(crate, stance >> 2))) continue;
        const least = left + levelEnd.bound.leastIncrease(crate, stance);
        if (depth + 1 + least >= ceiling) continue;
        moves[end + ENTRY] = entry;
        moves[end + FROM] = crate;
        moves[end + STANCE] = stance;
        moves[end + DEPTH] = depth + 1;
        heap.push(end, rank(depth + 1, least));
        end += FIELDS;
        budget.spend(0.3);
      }
    }
  };

  for (const worker of levelEnd.workers) {
    context.loadLevelEnd(mode, worker);
    const entry = transpositions.visit(visited);
    const left = levelEnd.bound.estimate();
    if (entry >= 0 && left < IMPOSSIBLE && context.passesDeadlockTests(mode)) expand(entry, 0, left);
    yield heap.bytes + moves.byteLength;
  }
  for (; heap.size > 0; yield heap.bytes + moves.byteLength) {
    const queuedRank = heap.minKey;
    const move = heap.pop();
    transpositions.load(moves[move + ENTRY]);
    position.applyHaul(moves[move + FROM], moves[move + STANCE]);
    budget.spend(0.5 + (position.count + context.floor.layout.length) / 64);
    if (transpositions.hasVisited(visited)) continue;
    const left = levelEnd.bound.estimate();
    const depth = moves[move + DEPTH];
    if (depth + left >= ceiling) continue;
    if (rank(depth, left) > queuedRank && rank(depth, left) > heap.minKey) {
      heap.push(move, rank(depth, left));
      continue;
    }
    const entry = transpositions.visit(visited, moves[move + ENTRY], moves[move + FROM], moves[move + STANCE]);
    if (entry < 0) continue;
    if (mode === PUSH && left === 0) transpositions.recordSolution(entry);
    else if (context.passesDeadlockTests(mode)) expand(entry, depth, left);
    else transpositions.markLost(entry);
  }
  // If a level starts solved, a search by pulls cannot distinguish its start from its end, so it proves nothing.
  return mode === PUSH || !context.startsSolved ? "exhausted" : "ended";
}
