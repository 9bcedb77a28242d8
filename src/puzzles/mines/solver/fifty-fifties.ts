// Patterns in which two layouts differ, but no number outside the pattern can ever tell them apart.
import { cellAt, NO_CELL } from "../../../core/grid.ts";
import { BIT_COUNT, type ClueBoard, MINED, UNKNOWN } from "../probability/clue-board.ts";
import type { ExactOdds } from "../probability/exact-odds.ts";

type Offsets = readonly (readonly [x: number, y: number])[];

/** A pattern's mines can swap with its safe cells unseen, so long as every blocker is a mine or off the board. */
interface Pattern {
  readonly mined: Offsets;
  readonly safe: Offsets;
  readonly blockers: Offsets;
}

const column = (x: number): Offsets => [-1, 0, 1].map((y) => [x, y]);
const transposed = (offsets: Offsets): Offsets => offsets.map(([x, y]) => [y, x]);
const PAIR_BLOCKERS = [...column(-1), ...column(2)];

// biome-ignore format: a pattern a line
const PATTERNS: readonly Pattern[] = [
  { mined: [[0, 0]], safe: [[1, 0]], blockers: PAIR_BLOCKERS },
  { mined: [[0, 0]], safe: [[0, 1]], blockers: transposed(PAIR_BLOCKERS) },
  { mined: [[0, 0], [1, 1]], safe: [[1, 0], [0, 1]], blockers: [[-1, -1], [2, -1], [-1, 2], [2, 2]] },
];

/** With more unknown blockers than this, a pattern is too unlikely to be worth counting. */
const MAX_BLOCKERS = 2;
/** Two counts of the same layouts differ by less, through rounding. */
const ROUNDING = 1e-9;

export interface FiftyFifties {
  /** Cells that are either safe or part of a coin toss, so that no later moment to open them can be better. */
  readonly forced: readonly number[];
  /** By cell, the chance of losing a later coin toss that opening this cell now would forestall. */
  readonly influences: ReadonlyMap<number, number>;
}

/** The unknown cells at these offsets, if the others are all off the board or mined. */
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

/** The cells that clues of two cells and one mine link to this one: 1 for those that go as it does, -1 for the rest. */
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

/** Whether turning a chain over changes neither the mine count nor any number that could show outside it. */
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

/** The board's certain mines must have been settled. */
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
      // The pattern is as likely either way round, and whoever must toss for it loses one of the two.
      const influence = odds.chanceOf([...mined, ...blockers], safe);
      for (const member of [...mined, ...safe])
        if (influence > odds.riskOf(member) * (1 - ROUNDING)) forced.push(member);
      for (const other of [...mined, ...safe, ...blockers])
        influences.set(other, (influences.get(other) ?? 0) + influence);
    }
  }
  return { forced, influences };
}
