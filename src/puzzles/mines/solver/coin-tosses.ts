// Patterns in which two layouts differ, but no number outside the pattern can ever tell them apart.
import { cellAt, NO_CELL } from "../../../core/grid.ts";
import { type Board, MINED, SIZE_OF_MASK, UNKNOWN } from "../engine/board.ts";
import type { Census } from "../engine/census.ts";

type Offsets = readonly (readonly [x: number, y: number])[];

/** A pattern's mines can swap with its safe cells unseen, so long as every blocker is a mine or off the board. */
interface Pattern {
  readonly mined: Offsets;
  readonly safe: Offsets;
  readonly blockers: Offsets;
}

const line = (x: number): Offsets => [-1, 0, 1].map((y) => [x, y]);
const turned = (offsets: Offsets): Offsets => offsets.map(([x, y]) => [y, x]);
const PAIR_BLOCKERS = [...line(-1), ...line(2)];

// biome-ignore format: a pattern a line
const PATTERNS: readonly Pattern[] = [
  { mined: [[0, 0]], safe: [[1, 0]], blockers: PAIR_BLOCKERS },
  { mined: [[0, 0]], safe: [[0, 1]], blockers: turned(PAIR_BLOCKERS) },
  { mined: [[0, 0], [1, 1]], safe: [[1, 0], [0, 1]], blockers: [[-1, -1], [2, -1], [-1, 2], [2, 2]] },
];

/** With more unknown blockers than this, a pattern is too unlikely to be worth counting. */
const MOST_BLOCKERS = 2;
/** Two counts of the same layouts differ by less, through rounding. */
const ROUNDING = 1e-9;

export interface Tosses {
  /** Cells that are either safe or part of a coin toss, so that no later moment to open them can be better. */
  readonly forced: readonly number[];
  /** By cell, the chance of losing a later coin toss that opening this cell now would forestall. */
  readonly stakes: ReadonlyMap<number, number>;
}

/** The unknown cells at these offsets, if the others are all off the board or mined. */
function unknownAt(board: Board, cell: number, offsets: Offsets): number[] | undefined {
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

/** The cells that clues of two cells and one mine link to this one: 1 for those that go as it does, -1 for the rest. */
function chainFrom(board: Board, start: number): Map<number, number> {
  const sides = new Map([[start, 1]]);
  for (const [cell, side] of sides) {
    for (const clue of board.cellsIn(cell, board.openAround(cell))) {
      if (board.need[clue] !== 1 || SIZE_OF_MASK[board.unknownAround(clue)] !== 2) continue;
      for (const other of board.cellsIn(clue, board.unknownAround(clue)))
        if (!sides.has(other)) sides.set(other, -side);
    }
  }
  return sides;
}

/** Whether turning a chain over changes neither the mine count nor any number that could show outside it. */
function isUnseen(board: Board, sides: ReadonlyMap<number, number>): boolean {
  const changes = new Map<number, number>();
  let total = 0;
  for (const [cell, side] of sides) {
    total += side;
    for (const other of board.cellsIn(cell, board.allAround(cell))) {
      if (board.known[other] !== MINED && !sides.has(other)) changes.set(other, (changes.get(other) ?? 0) + side);
    }
  }
  return total === 0 && [...changes.values()].every((change) => change === 0);
}

function chainedCells(census: Census): number[] {
  const forced: number[] = [];
  const seen = new Set<number>();
  for (const { sweep } of census.regions) {
    for (const cell of sweep.cells) {
      if (Math.abs(census.risks[cell] - 0.5) > ROUNDING || seen.has(cell)) continue;
      const sides = chainFrom(census.board, cell);
      const isForced = isUnseen(census.board, sides);
      for (const linked of sides.keys()) {
        seen.add(linked);
        if (isForced) forced.push(linked);
      }
    }
  }
  return forced;
}

/** The board's certain mines must have been settled. */
export function findTosses(census: Census): Tosses {
  const { board } = census;
  const forced = chainedCells(census);
  const stakes = new Map<number, number>();
  if (forced.length > 0) return { forced, stakes };
  for (let cell = 0; cell < board.known.length && census.counter.budget.spend(0.02); cell++) {
    if (board.known[cell] !== UNKNOWN || SIZE_OF_MASK[board.unknownAround(cell)] === 8) continue;
    for (const pattern of PATTERNS) {
      const blockers = unknownAt(board, cell, pattern.blockers);
      if (!blockers || blockers.length > MOST_BLOCKERS) continue;
      const mined = unknownAt(board, cell, pattern.mined);
      const safe = unknownAt(board, cell, pattern.safe);
      if (mined?.length !== pattern.mined.length || safe?.length !== pattern.safe.length) continue;
      // The pattern is as likely either way round, and whoever must toss for it loses one of the two.
      const stake = census.chanceOf([...mined, ...blockers], safe);
      for (const member of [...mined, ...safe]) if (stake > census.riskOf(member) * (1 - ROUNDING)) forced.push(member);
      for (const other of [...mined, ...safe, ...blockers]) stakes.set(other, (stakes.get(other) ?? 0) + stake);
    }
  }
  return { forced, stakes };
}
