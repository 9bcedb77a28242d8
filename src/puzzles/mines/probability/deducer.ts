// Finds safe cells and mines by constraint propagation, with two cheap rules. The one-clue rule applies when a clue
// needs no more mines, or needs all its unknown neighbours. The two-clue rule compares two clues that share cells, as
// in the 1-1 and 1-2 patterns. Harder deductions need the layouts to be counted, which `odds.ts` does.

import { NO_CELL } from "../../../core/util/grid.ts";
import { range } from "../../../core/util/lists.ts";
import { lowestBit } from "../../../search/lowest-bit.ts";
import { BIT_COUNT, type ClueBoard, MINED, OPEN, SAFE, UNKNOWN } from "./clue-board.ts";

/** The kinds of deduction, from the simplest to the hardest. Users see these words. */
export const DEDUCTION_RULES = ["one clue", "two clues", "several clues", "the mine count"] as const;

export type DeductionRule = (typeof DEDUCTION_RULES)[number];

/** One step of reasoning: the clues that it uses, and the cells that it proves to be safe or mines. */
export interface MinesDeduction {
  readonly rule: DeductionRule;
  /** For the two-clue rule, the clue that needs more mines comes first. */
  readonly clues: readonly number[];
  readonly safe: readonly number[];
  readonly mines: readonly number[];
}

/** The mask of a cell's neighbours that also touch the cell at the offset `x`, `y` from it. */
function sharedWith(x: number, y: number): number {
  const touches = (bit: number) => Math.max(Math.abs((bit % 3) - 1 - x), Math.abs(Math.floor(bit / 3) - 1 - y)) === 1;
  return range(9).reduce((mask, bit) => (touches(bit) ? mask | (1 << bit) : mask), 0);
}

/**
 * Every offset at which a second clue can share cells with a first one. `here` is the mask of the shared cells around
 * the first clue, and `there` is their mask around the second.
 */
export const OVERLAPS = range(25)
  .map((place) => ({ x: (place % 5) - 2, y: Math.floor(place / 5) - 2 }))
  .filter(({ x, y }) => x !== 0 || y !== 0)
  .map(({ x, y }) => ({ x, y, here: sharedWith(x, y), there: sharedWith(-x, -y) }));

/** Applies the two rules to a board. A clue is examined again only after something around it has changed. */
export class MinesDeducer {
  readonly board: ClueBoard;
  /** The cells that were proved safe, in the order in which they were found. */
  readonly safe: number[] = [];
  /** The first clue that was found impossible to meet, or `NO_CELL`. */
  violatedClue = NO_CELL;
  /** If a caller sets this, every deduction is appended to it. */
  log?: MinesDeduction[];
  #oneClueQueue: number[];
  readonly #twoClueStack: number[] = [];
  readonly #isInTwoClueStack: Uint8Array;

  constructor(board: ClueBoard) {
    this.board = board;
    this.#oneClueQueue = board.clues();
    this.#isInTwoClueStack = new Uint8Array(board.known.length);
  }

  /** Makes an unknown cell `SAFE` or `MINED`, and queues the clues around it. */
  assign(cell: number, state: number): void {
    const { board } = this;
    board.assign(cell, state);
    if (state === SAFE) this.safe.push(cell);
    for (let rest = board.openAround(cell); rest; rest &= rest - 1) this.enqueue(cell + board.offsets[lowestBit(rest)]);
  }

  open(cell: number, number: number): void {
    if (this.board.known[cell] === UNKNOWN) this.assign(cell, SAFE);
    this.board.open(cell, number);
    this.enqueue(cell);
  }

  /** Queues a clue to be examined, unless it is already met and has no unknown neighbour. */
  enqueue(clue: number): void {
    if (this.board.unknownAround(clue) !== 0 || this.board.need[clue] !== 0) this.#oneClueQueue.push(clue);
  }

  /** Applies the one-clue rule until it finds nothing more. */
  applyOneClueRule(): void {
    while (this.#oneClueQueue.length > 0) {
      const clues = this.#oneClueQueue;
      this.#oneClueQueue = [];
      for (const clue of clues) this.#tryOneClue(clue);
    }
  }

  /** Makes one two-clue deduction, and returns false if there is none. Call `applyOneClueRule` first. */
  applyTwoClueRule(): boolean {
    for (let clue = this.#twoClueStack.pop(); clue !== undefined; clue = this.#twoClueStack.pop()) {
      this.#isInTwoClueStack[clue] = 0;
      if (this.#tryTwoClues(clue)) return true;
    }
    return false;
  }

  /** Applies both rules until they find nothing more, or until a clue is violated. */
  propagate(): void {
    do this.applyOneClueRule();
    while (this.violatedClue === NO_CELL && this.applyTwoClueRule());
  }

  #tryOneClue(clue: number): void {
    const unknown = this.board.unknownAround(clue);
    const need = this.board.need[clue];
    const room = BIT_COUNT[unknown];
    if (need < 0 || need > room) {
      if (this.violatedClue === NO_CELL) this.violatedClue = clue;
    } else if (room === 0) return;
    else if (need === 0) this.#conclude(clue, 0, clue, unknown);
    else if (need === room) this.#conclude(clue, unknown, clue, 0);
    else if (!this.#isInTwoClueStack[clue]) {
      this.#isInTwoClueStack[clue] = 1;
      this.#twoClueStack.push(clue);
    }
  }

  /**
   * Suppose that clue A needs `n` more mines than clue B, and that exactly `n` of A's cells do not touch B. Then those
   * cells are mines, and B's cells that do not touch A are safe.
   */
  #tryTwoClues(clue: number): boolean {
    const { board } = this;
    const { width, known, need } = board;
    const unknown = board.unknownAround(clue);
    const column = clue % width;
    for (const { x, y, here, there } of OVERLAPS) {
      if ((unknown & here) === 0 || column + x < 0 || column + x >= width) continue;
      const other = clue + y * width + x;
      if (other < 0 || other >= known.length || known[other] !== OPEN) continue;
      const own = unknown & ~here;
      const others = board.unknownAround(other) & ~there;
      if (own === 0 && others === 0) continue;
      const excess = need[clue] - need[other];
      if (excess === BIT_COUNT[own]) this.#conclude(clue, own, other, others);
      else if (-excess === BIT_COUNT[others]) this.#conclude(other, others, clue, own);
      else continue;
      this.enqueue(clue);
      return true;
    }
    return false;
  }

  /**
   * Records a deduction and applies it. `mines` is a mask around `mineClue`, and `safe` is a mask around `safeClue`.
   */
  #conclude(mineClue: number, mines: number, safeClue: number, safe: number): void {
    const { board } = this;
    this.log?.push({
      rule: mineClue === safeClue ? "one clue" : "two clues",
      clues: mineClue === safeClue ? [mineClue] : [mineClue, safeClue],
      safe: board.cellsInMask(safeClue, safe),
      mines: board.cellsInMask(mineClue, mines),
    });
    for (let rest = mines; rest; rest &= rest - 1) this.assign(mineClue + board.offsets[lowestBit(rest)], MINED);
    for (let rest = safe; rest; rest &= rest - 1) this.assign(safeClue + board.offsets[lowestBit(rest)], SAFE);
  }
}
