import { NO_CELL } from "../../../core/grid.ts";
import { range } from "../../../core/lists.ts";
import { BIT_COUNT, type ClueBoard, lowestBit, MINED, OPEN, SAFE, UNKNOWN } from "./clue-board.ts";

/** From the simplest up. */
export const DEDUCTION_RULES = ["one clue", "two clues", "several clues", "the mine count"] as const;

export type DeductionRule = (typeof DEDUCTION_RULES)[number];

export interface MinesDeduction {
  readonly rule: DeductionRule;
  /** Of two clues, the first is the one that needs more. */
  readonly clues: readonly number[];
  readonly safe: readonly number[];
  readonly mines: readonly number[];
}

/** The neighbours of a cell that also touch the cell this far from it. */
function sharedWith(x: number, y: number): number {
  const touches = (bit: number) => Math.max(Math.abs((bit % 3) - 1 - x), Math.abs(Math.floor(bit / 3) - 1 - y)) === 1;
  return range(9).reduce((mask, bit) => (touches(bit) ? mask | (1 << bit) : mask), 0);
}

/** Every place, from a clue, at which another can share a cell with it. */
export const OVERLAPS = range(25)
  .map((place) => ({ x: (place % 5) - 2, y: Math.floor(place / 5) - 2 }))
  .filter(({ x, y }) => x !== 0 || y !== 0)
  .map(({ x, y }) => ({ x, y, here: sharedWith(x, y), there: sharedWith(-x, -y) }));

/** Deduces from one clue or two. A clue is looked at again only when something around it has changed. */
export class MinesDeducer {
  readonly board: ClueBoard;
  /** The cells found safe, in the order of finding. */
  readonly safe: number[] = [];
  /** A clue that cannot be met, or `NO_CELL`. */
  violatedClue = NO_CELL;
  /** Given a list, it notes each deduction. */
  log?: MinesDeduction[];
  #oneClueQueue: number[];
  readonly #twoClueStack: number[] = [];
  readonly #isInTwoClueStack: Uint8Array;

  constructor(board: ClueBoard) {
    this.board = board;
    this.#oneClueQueue = board.clues();
    this.#isInTwoClueStack = new Uint8Array(board.known.length);
  }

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

  enqueue(clue: number): void {
    if (this.board.unknownAround(clue) !== 0 || this.board.need[clue] !== 0) this.#oneClueQueue.push(clue);
  }

  /** Draws all that follows from single clues. */
  applyOneClueRule(): void {
    while (this.#oneClueQueue.length > 0) {
      const clues = this.#oneClueQueue;
      this.#oneClueQueue = [];
      for (const clue of clues) this.#tryOneClue(clue);
    }
  }

  /** Makes one deduction from two clues, if there is one. Single clues must have been exhausted. */
  applyTwoClueRule(): boolean {
    for (let clue = this.#twoClueStack.pop(); clue !== undefined; clue = this.#twoClueStack.pop()) {
      this.#isInTwoClueStack[clue] = 0;
      if (this.#tryTwoClues(clue)) return true;
    }
    return false;
  }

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

  /** If one clue needs more than another by as many cells as it has to itself, those are mines and the other's safe. */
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
