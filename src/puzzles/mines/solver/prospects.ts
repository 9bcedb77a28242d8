import { firstOf, OPEN, SIZE_OF_MASK } from "../engine/board.ts";
import type { Census } from "../engine/census.ts";
import { OVERLAPS } from "../engine/deducer.ts";

/** Of a cell's unknown neighbours, the mask of those that are not certain. */
function doubtfulAround({ board, risks, interiorRisk }: Census, cell: number): number {
  let doubtful = 0;
  for (let rest = board.unknownAround(cell); rest; rest &= rest - 1) {
    const other = cell + board.steps[firstOf(rest)];
    const risk = board.openAround(other) === 0 ? interiorRisk : risks[other];
    if (risk > 0 && risk < 1) doubtful |= rest & -rest;
  }
  return doubtful;
}

/** Whether clues already fix the number that a cell would show. It misses a few such cells, and names no other. */
export function isDead(census: Census, cell: number): boolean {
  const { board } = census;
  let unexplained = doubtfulAround(census, cell);
  for (let rest = unexplained; rest; rest &= rest - 1)
    if (board.openAround(cell + board.steps[firstOf(rest)]) === 0) return false;
  const column = cell % board.width;
  for (const { x, y, here, there } of OVERLAPS) {
    const clue = cell + y * board.width + x;
    if ((unexplained & here) === 0 || column + x < 0 || column + x >= board.width || board.known[clue] !== OPEN)
      continue;
    const itself = Math.abs(x) < 2 && Math.abs(y) < 2 ? 1 << (4 - 3 * y - x) : 0;
    const cells = doubtfulAround(census, clue) & ~itself;
    if ((cells & ~there) === 0 && SIZE_OF_MASK[cells] === SIZE_OF_MASK[unexplained & here]) unexplained &= ~here;
  }
  return unexplained === 0;
}

// The figures are David Hill's. Weights that were fitted to 60,000 games won no more.
const SECOND_SHARE = 0.2;
/** Breaks ties in favour of a position with a safe cell. */
const STUCK = 0.999;

/** The chance of surviving the next click: that of the safest living cell, with some regard to the second safest. */
export function prospects(census: Census): number {
  const { risks, regions, board } = census;
  let frontier = 0;
  for (const { sweep } of regions) frontier += sweep.cells.length;
  const interior = board.unknownCount - frontier;
  let first = interior > 0 ? census.interiorRisk : 1;
  let second = interior > 1 ? first : 1;
  for (const { sweep } of regions) {
    for (const cell of sweep.cells) {
      const risk = risks[cell];
      if (risk >= second || isDead(census, cell)) continue;
      second = Math.max(first, risk);
      first = Math.min(first, risk);
    }
  }
  if (first === 1) return 1;
  if (second === 1) second = first;
  return (1 - (1 - SECOND_SHARE) * first - SECOND_SHARE * second) * (first === 0 ? 1 : STUCK);
}
