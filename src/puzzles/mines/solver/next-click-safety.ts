// The evaluation function of the look-ahead: it scores a position by how safe the next useful click is. A "dead" cell
// does not count, because its number is already known and opening it would teach nothing. The other cells are "living".
import { lowestBit } from "../../../search/lowest-bit.ts";
import { BIT_COUNT, OPEN } from "../probability/clue-board.ts";
import { OVERLAPS } from "../probability/deducer.ts";
import type { ExactOdds } from "../probability/exact-odds.ts";

/** The mask of a cell's unknown neighbours whose risk is neither 0 nor 1. */
function uncertainAround({ board, risks, interiorRisk }: ExactOdds, cell: number): number {
  let uncertain = 0;
  for (let rest = board.unknownAround(cell); rest; rest &= rest - 1) {
    const other = cell + board.offsets[lowestBit(rest)];
    const risk = board.openAround(other) === 0 ? interiorRisk : risks[other];
    if (risk > 0 && risk < 1) uncertain |= rest & -rest;
  }
  return uncertain;
}

/**
 * Tells whether the clues already fix the number that a cell would show. This quick test misses a few dead cells, but
 * it never calls a living cell dead.
 */
export function isDead(odds: ExactOdds, cell: number): boolean {
  const { board } = odds;
  let unexplained = uncertainAround(odds, cell);
  for (let rest = unexplained; rest; rest &= rest - 1)
    if (board.openAround(cell + board.offsets[lowestBit(rest)]) === 0) return false;
  const column = cell % board.width;
  for (const { x, y, here, there } of OVERLAPS) {
    const clue = cell + y * board.width + x;
    if ((unexplained & here) === 0 || column + x < 0 || column + x >= board.width || board.known[clue] !== OPEN)
      continue;
    const itself = Math.abs(x) < 2 && Math.abs(y) < 2 ? 1 << (4 - 3 * y - x) : 0;
    const cells = uncertainAround(odds, clue) & ~itself;
    if ((cells & ~there) === 0 && BIT_COUNT[cells] === BIT_COUNT[unexplained & here]) unexplained &= ~here;
  }
  return unexplained === 0;
}

// The weight of the second safest cell. This value and the next are David Hill's. Weights that were fitted to 60,000
// games did not win more often.
const SECOND_SHARE = 0.2;
/** Breaks ties in favour of a position with a safe cell. */
const NO_SAFE_CELL_FACTOR = 0.999;

/** The chance of surviving the next click, as a weighted mean over the two safest living cells. */
export function nextClickSafety(odds: ExactOdds): number {
  const { risks, components, board } = odds;
  let frontier = 0;
  for (const { order } of components) frontier += order.cells.length;
  const interior = board.unknownCount - frontier;
  let first = interior > 0 ? odds.interiorRisk : 1;
  let second = interior > 1 ? first : 1;
  for (const { order } of components) {
    for (const cell of order.cells) {
      const risk = risks[cell];
      if (risk >= second || isDead(odds, cell)) continue;
      second = Math.max(first, risk);
      first = Math.min(first, risk);
    }
  }
  if (first === 1) return 1;
  if (second === 1) second = first;
  return (1 - (1 - SECOND_SHARE) * first - SECOND_SHARE * second) * (first === 0 ? 1 : NO_SAFE_CELL_FACTOR);
}
