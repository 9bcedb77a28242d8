import { NO_CELL } from "../../../core/grid.ts";
import { range } from "../../../core/lists.ts";
import { type Board, firstOf, MINED, OPEN, SAFE, SIZE_OF_MASK, UNKNOWN } from "./board.ts";

/** From the simplest up. */
export const RULES = ["one clue", "two clues", "several clues", "the mine count"] as const;

export type Rule = (typeof RULES)[number];

export interface Deduction {
  readonly rule: Rule;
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
export class Deducer {
  readonly board: Board;
  /** The cells found safe, in the order of finding. */
  readonly safe: number[] = [];
  /** A clue that cannot be met, or `NO_CELL`. */
  broken = NO_CELL;
  /** Given a list, it notes each deduction. */
  trail?: Deduction[];
  #singles: number[];
  readonly #pairs: number[] = [];
  readonly #awaitsPairing: Uint8Array;

  constructor(board: Board) {
    this.board = board;
    this.#singles = board.clues();
    this.#awaitsPairing = new Uint8Array(board.known.length);
  }

  settle(cell: number, kind: number): void {
    const { board } = this;
    board.settle(cell, kind);
    if (kind === SAFE) this.safe.push(cell);
    for (let rest = board.openAround(cell); rest; rest &= rest - 1) this.revisit(cell + board.steps[firstOf(rest)]);
  }

  open(cell: number, number: number): void {
    if (this.board.known[cell] === UNKNOWN) this.settle(cell, SAFE);
    this.board.open(cell, number);
    this.revisit(cell);
  }

  revisit(clue: number): void {
    if (this.board.unknownAround(clue) !== 0 || this.board.need[clue] !== 0) this.#singles.push(clue);
  }

  /** Draws all that follows from single clues. */
  byOneClue(): void {
    while (this.#singles.length > 0) {
      const clues = this.#singles;
      this.#singles = [];
      for (const clue of clues) this.#examine(clue);
    }
  }

  /** Makes one deduction from two clues, if there is one. Single clues must have been exhausted. */
  byTwoClues(): boolean {
    for (let clue = this.#pairs.pop(); clue !== undefined; clue = this.#pairs.pop()) {
      this.#awaitsPairing[clue] = 0;
      if (this.#pair(clue)) return true;
    }
    return false;
  }

  exhaust(): void {
    do this.byOneClue();
    while (this.broken === NO_CELL && this.byTwoClues());
  }

  #examine(clue: number): void {
    const unknown = this.board.unknownAround(clue);
    const need = this.board.need[clue];
    const room = SIZE_OF_MASK[unknown];
    if (need < 0 || need > room) {
      if (this.broken === NO_CELL) this.broken = clue;
    } else if (room === 0) return;
    else if (need === 0) this.#conclude(clue, 0, clue, unknown);
    else if (need === room) this.#conclude(clue, unknown, clue, 0);
    else if (!this.#awaitsPairing[clue]) {
      this.#awaitsPairing[clue] = 1;
      this.#pairs.push(clue);
    }
  }

  /** If one clue needs more than another by as many cells as it has to itself, those are mines and the other's safe. */
  #pair(clue: number): boolean {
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
      if (excess === SIZE_OF_MASK[own]) this.#conclude(clue, own, other, others);
      else if (-excess === SIZE_OF_MASK[others]) this.#conclude(other, others, clue, own);
      else continue;
      this.revisit(clue);
      return true;
    }
    return false;
  }

  #conclude(needy: number, mines: number, sated: number, safe: number): void {
    const { board } = this;
    this.trail?.push({
      rule: needy === sated ? "one clue" : "two clues",
      clues: needy === sated ? [needy] : [needy, sated],
      safe: board.cellsIn(sated, safe),
      mines: board.cellsIn(needy, mines),
    });
    for (let rest = mines; rest; rest &= rest - 1) this.settle(needy + board.steps[firstOf(rest)], MINED);
    for (let rest = safe; rest; rest &= rest - 1) this.settle(sated + board.steps[firstOf(rest)], SAFE);
  }
}
