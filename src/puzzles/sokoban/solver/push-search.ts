// Best-first search by single pushes or pulls. It is complete: when it runs out of positions, there is no solution.
import { withRoom } from "../../../search/grow.ts";
import { Heap } from "../../../search/heap.ts";
import { IMPOSSIBLE } from "./assignment.ts";
import { PUSH, type Way } from "./hauls.ts";
import { Visitor } from "./trail.ts";
import type { Search, Workshop } from "./workshop.ts";

/** The fields of a move that waits its turn. */
const STEP = 0;
const FROM = 1;
const STANCE = 2;
const DEPTH = 3;
const FIELDS = 4;

/** Of positions that rank alike, the one that seems nearest the end goes first. */
const TIE_BREAK = 2 ** -25;

/**
 * Ranks positions by the moves made, times `depthWeight`, plus a lower bound on those left. At a weight of 1 this is A*,
 * and with the trail to itself it gives the fewest pushes. It seeks only solutions shorter than the ceiling.
 */
export function* searchPushes(shop: Workshop, way: Way, depthWeight: number, ceiling = IMPOSSIBLE): Search {
  const { position, budget, trail } = shop;
  const side = shop.side(way);
  const visitor = new Visitor(way, "single");
  const heap = new Heap();
  let moves = new Int32Array(64 * FIELDS);
  let end = 0;
  const rank = (depth: number, left: number) => depthWeight * depth + left + left * TIE_BREAK;

  const expand = (step: number, depth: number, left: number) => {
    const { crates, count, barred } = shop;
    if (end + 4 * FIELDS * count > moves.length) moves = withRoom(moves, end + 4 * FIELDS * count);
    for (let slot = 0; slot < count && budget.spend(0.05); slot++) {
      const crate = crates[slot];
      for (let at = 0; at < 4; at++) {
        const stance = position.stanceAfter(crate, at, way, barred);
        if (stance < 0 || (way === PUSH && shop.freezes(crate, stance >> 2))) continue;
        const least = left + side.bound.leastRise(crate, stance);
        if (depth + 1 + least >= ceiling) continue;
        moves[end + STEP] = step;
        moves[end + FROM] = crate;
        moves[end + STANCE] = stance;
        moves[end + DEPTH] = depth + 1;
        heap.push(end, rank(depth + 1, least));
        end += FIELDS;
        budget.spend(0.3);
      }
    }
  };

  for (const worker of side.workers) {
    shop.begin(way, worker);
    const step = trail.visit(visitor);
    const left = side.bound.estimate();
    if (step >= 0 && left < IMPOSSIBLE && shop.inspect(way)) expand(step, 0, left);
    yield heap.bytes + moves.byteLength;
  }
  for (; heap.size > 0; yield heap.bytes + moves.byteLength) {
    const promised = heap.leastKey;
    const move = heap.pop();
    trail.load(moves[move + STEP]);
    position.haul(moves[move + FROM], moves[move + STANCE]);
    budget.spend(0.5 + (position.count + position.regionSize) / 64);
    if (trail.knows(visitor)) continue;
    const left = side.bound.estimate();
    const depth = moves[move + DEPTH];
    if (depth + left >= ceiling) continue;
    if (rank(depth, left) > promised && rank(depth, left) > heap.leastKey) {
      heap.push(move, rank(depth, left));
      continue;
    }
    const step = trail.visit(visitor, moves[move + STEP], moves[move + FROM], moves[move + STANCE]);
    if (step < 0) continue;
    if (way === PUSH && left === 0) trail.endAt(step);
    else if (shop.inspect(way)) expand(step, depth, left);
    else trail.markLost(step);
  }
  // Pulls cannot tell the start of a level that starts solved from its end.
  return way === PUSH || !shop.startsSolved ? "exhausted" : "ended";
}
