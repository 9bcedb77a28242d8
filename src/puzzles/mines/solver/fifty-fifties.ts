// Detects unavoidable 50/50s: patterns with two layouts that no number outside the pattern can ever tell apart. Such a
// guess is best made at once, because the risk must be taken anyway and the number that it shows may help elsewhere.
// This file finds chains of linked pairs, and tests pairs of adjacent cells and 2x2 blocks by counting layouts. For a
// pattern that only might become a 50/50, it computes an "influence", which the look-ahead uses as a bonus.
import { cellAt, NO_CELL } from "../../../core/util/grid.ts";
import { BIT_COUNT, type ClueBoard, MINED, UNKNOWN } from "../probability/clue-board.ts";
import type { ExactOdds } from "../probability/exact-odds.ts";

type Offsets = readonly (readonly [x: number, y: number])[];

/**
 * The mines and the safe cells of a pattern can swap places. The blockers are the cells whose numbers would show the
 * difference. If every blocker is a mine or is off the board, the pattern is a 50/50.
 */
interface Pattern {
  readonly mined: Offsets;
  readonly safe: Offsets;
  readonly blockers: Offsets;
}

const column = (x: number): Offsets => [-1, 0, 1].map((y) => [x, y]);
const transposed = (offsets: Offsets): Offsets => offsets.map(([x, y]) => [y, x]);
const PAIR_BLOCKERS = [...column(-1), ...column(2)];

// biome-ignore format: one pattern on each line is easier to read
const PATTERNS: readonly Pattern[] = [
  { mined: [[0, 0]], safe: [[1, 0]], blockers: PAIR_BLOCKERS },
  { mined: [[0, 0]], safe: [[0, 1]], blockers: transposed(PAIR_BLOCKERS) },
  { mined: [[0, 0], [1, 1]], safe: [[1, 0], [0, 1]], blockers: [[-1, -1], [2, -1], [-1, 2], [2, 2]] },
];

/** With more unknown blockers than this, a pattern is too unlikely to be worth counting. */
const MAX_BLOCKERS = 2;
/** The tolerance for rounding errors when two chances are compared. */
const ROUNDING = 1e-9;

interface FiftyFifties {
  /** The cells that are either safe or part of a 50/50 in every layout. Waiting cannot make them safer to open. */
  readonly forced: readonly number[];
  /** For each cell, the chance of losing a later 50/50 that opening this cell now would avoid. */
  readonly influences: ReadonlyMap<number, number>;
}

/** Lists the unknown cells at these offsets from `cell`. Returns undefined if a cell there is safe or open. */
function unknownAt(board: ClueBoard, cell: number, offsets: Offsets): number[] | undefined {
  const x = cell % board.width;
  const y = (cell - x) / board.width;
  const cells: number[] = [];
  for (const offset of offsets) {
    const other = cellAt(board, { x: x + offset[0], y: y + offset[1] });
    if (other === NO_CELL || board.known[other] === MINED) continue;
    if (board.known[other] !== UNKNOWN) return undefined;
    cells.push(other);
  }
  return cells;
}

/**
 * Follows the clues that have exactly two unknown cells and need one mine. Each cell of the chain is mapped to 1 if it
 * always matches `start`, or to -1 if it is always the opposite.
 */
function chainFrom(board: ClueBoard, start: number): Map<number, number> {
  const sides = new Map([[start, 1]]);
  for (const [cell, side] of sides) {
    for (const clue of board.cellsInMask(cell, board.openAround(cell))) {
      if (board.need[clue] !== 1 || BIT_COUNT[board.unknownAround(clue)] !== 2) continue;
      for (const other of board.cellsInMask(clue, board.unknownAround(clue)))
        if (!sides.has(other)) sides.set(other, -side);
    }
  }
  return sides;
}

/** Tells whether swapping a chain's mines and safe cells keeps the mine count and every number outside the chain. */
function isFlipUndetectable(board: ClueBoard, sides: ReadonlyMap<number, number>): boolean {
  const changes = new Map<number, number>();
  let total = 0;
  for (const [cell, side] of sides) {
    total += side;
    for (const other of board.cellsInMask(cell, board.allAround(cell))) {
      if (board.known[other] !== MINED && !sides.has(other)) changes.set(other, (changes.get(other) ?? 0) + side);
    }
  }
  return total === 0 && [...changes.values()].every((change) => change === 0);
}

/** Lists the cells of all the chains that are unavoidable 50/50s. */
function chainedCells(odds: ExactOdds): number[] {
  const forced: number[] = [];
  const seen = new Set<number>();
  for (const { order } of odds.components) {
    for (const cell of order.cells) {
      if (Math.abs(odds.risks[cell] - 0.5) > ROUNDING || seen.has(cell)) continue;
      const sides = chainFrom(odds.board, cell);
      const isForced = isFlipUndetectable(odds.board, sides);
      for (const linked of sides.keys()) {
        seen.add(linked);
        if (isForced) forced.push(linked);
      }
    }
  }
  return forced;
}

/** Finds the 50/50s of a position. The board's certain mines must have been assigned first. */
export function findFiftyFifties(odds: ExactOdds): FiftyFifties {
  const { board } = odds;
  const forced = chainedCells(odds);
  const influences = new Map<number, number>();
  if (forced.length > 0) return { forced, influences };
  for (let cell = 0; cell < board.known.length && odds.counter.budget.spend(0.02); cell++) {
    if (board.known[cell] !== UNKNOWN || BIT_COUNT[board.unknownAround(cell)] === 8) continue;
    for (const pattern of PATTERNS) {
      const blockers = unknownAt(board, cell, pattern.blockers);
      if (!blockers || blockers.length > MAX_BLOCKERS) continue;
      const mined = unknownAt(board, cell, pattern.mined);
      const safe = unknownAt(board, cell, pattern.safe);
      if (mined?.length !== pattern.mined.length || safe?.length !== pattern.safe.length) continue;
      // Both layouts of the pattern are equally likely, and a player who must guess between them loses one. So the
      // chance of that loss is the chance of one layout with all the blockers mined.
      const influence = odds.chanceOf([...mined, ...blockers], safe);
      for (const member of [...mined, ...safe])
        if (influence > odds.riskOf(member) * (1 - ROUNDING)) forced.push(member);
      for (const other of [...mined, ...safe, ...blockers])
        influences.set(other, (influences.get(other) ?? 0) + influence);
    }
  }
  return { forced, influences };
}
