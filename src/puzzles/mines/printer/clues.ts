// Chooses the numbers to print for a Mines board. Paper cannot uncover a cell, so all the numbers that a reader needs must
// show from the start. Numbers are added one at a time, each when two simple rules can decide no further cell.
import type { Size } from "../../../core/util/geometry.ts";
import { count, maxBy, range } from "../../../core/util/lists.ts";
import { neighboursOf } from "../cells.ts";

export interface PaperClues {
  /** The safe cells whose numbers are printed. */
  readonly cells: ReadonlySet<number>;
  /** How often two numbers had to be compared, because no single number decided a cell. */
  readonly comparisons: number;
}

class Deduction {
  readonly clues = new Set<number>();
  comparisons = 0;
  readonly #size: Size;
  readonly #mined: Uint8Array;
  readonly #isDecided: Uint8Array;
  /** The numbers that have a newly decided neighbour, to be looked at alone and then in pairs. */
  readonly #toCheck = new Set<number>();
  readonly #toCompare = new Set<number>();

  constructor(size: Size, mined: Uint8Array) {
    this.#size = size;
    this.#mined = mined;
    this.#isDecided = new Uint8Array(mined.length);
  }

  undecidedAround(cell: number): number[] {
    return neighboursOf(this.#size, cell).filter((one) => !this.#isDecided[one]);
  }

  isDecided(cell: number): boolean {
    return this.#isDecided[cell] === 1;
  }

  addClue(cell: number): void {
    this.clues.add(cell);
    this.#decide([cell]);
  }

  /** Applies the rules until they decide nothing more. */
  run(): void {
    this.#checkSingleNumbers();
    for (const clue of this.#toCompare) {
      this.#toCompare.delete(clue);
      const others = new Set(this.undecidedAround(clue).flatMap((cell) => neighboursOf(this.#size, cell)));
      for (const other of others) if (other !== clue && this.clues.has(other)) this.#compare(clue, other);
    }
  }

  #decide(cells: readonly number[]): void {
    for (const cell of cells) {
      this.#isDecided[cell] = 1;
      for (const one of [cell, ...neighboursOf(this.#size, cell)].filter((near) => this.clues.has(near))) {
        this.#toCheck.add(one);
        this.#toCompare.add(one);
      }
    }
  }

  #minesIn(cells: readonly number[]): number {
    return count(cells, (cell) => this.#mined[cell]);
  }

  /** A number that lacks no mine, or as many as it has undecided neighbours, decides them all. */
  #checkSingleNumbers(): void {
    for (const clue of this.#toCheck) {
      this.#toCheck.delete(clue);
      const cells = this.undecidedAround(clue);
      if ([0, cells.length].includes(this.#minesIn(cells))) this.#decide(cells);
    }
  }

  /** If one number lacks as many more mines than another as it has cells of its own, the cells of each alone are decided. */
  #compare(one: number, other: number): void {
    const [first, second] = [this.undecidedAround(one), this.undecidedAround(other)];
    const onlyFirst = first.filter((cell) => !second.includes(cell));
    const onlySecond = second.filter((cell) => !first.includes(cell));
    const difference = this.#minesIn(first) - this.#minesIn(second);
    const cells = [...onlyFirst, ...onlySecond];
    if (cells.length === 0 || (difference !== onlyFirst.length && -difference !== onlySecond.length)) return;
    this.comparisons++;
    this.#decide(cells);
    this.#checkSingleNumbers();
  }
}

/**
 * Returns numbers from which every safe cell follows, beginning with the `given` ones. A mine that has no safe neighbour
 * follows from the total number of mines.
 */
export function chooseClues(size: Size, mined: Uint8Array, given: readonly number[]): PaperClues {
  const deduction = new Deduction(size, mined);
  for (const cell of given) deduction.addClue(cell);
  deduction.run();
  for (const cell of range(mined.length)) {
    while (!deduction.isDecided(cell)) {
      const candidates = [...neighboursOf(size, cell), cell].filter((one) => !mined[one] && !deduction.clues.has(one));
      if (candidates.length === 0) break;
      deduction.addClue(maxBy(candidates, (one) => deduction.undecidedAround(one).length));
      deduction.run();
    }
  }
  return { cells: deduction.clues, comparisons: deduction.comparisons };
}
