// Repairs a layout that needs a guess, in the way that Simon Tatham's Mines does. Where deduction is stuck, it moves
// mines so that the unknown cells around one clue become all safe or all mines. The total number of mines stays the
// same.
import type { Budget } from "../../../core/contract/budget.ts";
import type { Random } from "../../../core/util/random.ts";
import { type ClueBoard, MINED, UNKNOWN } from "../probability/clue-board.ts";
import type { DeductionRun } from "./deduction-run.ts";

/** To find a suitable cell, this many random cells are tried before the whole board is scanned. */
const PROBES = 30;
const PROBE_WORK = 0.1;
const SCAN_WORK = 0.02;

/**
 * Moves mines so that a stuck `DeductionRun` can continue. What the run knows stays true, but numbers that it has
 * already used may change. So a repaired layout must be played again from the start.
 */
export class LayoutRepairer {
  readonly #run: DeductionRun;
  readonly #board: ClueBoard;
  readonly #random: Random;
  readonly #budget: Budget;
  /** The clues that were stuck at the last scan of the board, in random order. */
  #stuck: number[] = [];

  constructor(run: DeductionRun, random: Random, budget: Budget) {
    this.#run = run;
    this.#board = run.deducer.board;
    this.#random = random;
    this.#budget = budget;
  }

  /** Makes a stuck clue's cells all mines or all safe, whichever moves fewer mines. Returns false if it cannot. */
  repair(): boolean {
    const board = this.#board;
    const { mined } = this.#run;
    const clue = this.#stuckClue();
    if (clue === undefined) return this.#moveEnclosingMine();
    const cells = board.cellsInMask(clue, board.unknownAround(clue));
    const need = board.need[clue];
    const freeElsewhere = board.unknownCount - board.minesLeft - (cells.length - need);
    const clears = freeElsewhere >= need && 2 * need + this.#random.below(2) <= cells.length;
    const wanted = clears ? 0 : 1;
    for (const cell of cells.filter((one) => mined[one] !== wanted)) {
      const fits = (other: number) => mined[other] === wanted && !cells.includes(other);
      // Swapping with an interior cell disturbs the run least, and swapping with a known mine disturbs it most.
      const partner =
        this.#find((other) => board.isInterior(other) && fits(other)) ??
        this.#find((other) => board.known[other] === UNKNOWN && fits(other)) ??
        this.#find((other) => board.known[other] === MINED && fits(other));
      if (partner === undefined) return false;
      this.#flip(cell);
      this.#flip(partner);
    }
    return true;
  }

  #stuckClue(): number | undefined {
    for (let clue = this.#stuck.pop(); clue !== undefined; clue = this.#stuck.pop()) {
      if (this.#board.unknownAround(clue) !== 0) return clue;
    }
    this.#budget.spend(this.#board.known.length * SCAN_WORK);
    this.#stuck = this.#random.shuffled(this.#board.clues());
    return this.#stuck.pop();
  }

  /** If no clue is left, known mines enclose the remaining safe cells. This moves one of those mines inside. */
  #moveEnclosingMine(): boolean {
    const board = this.#board;
    const inside = this.#find((cell) => board.known[cell] === UNKNOWN && !this.#run.mined[cell]);
    const enclosing = this.#find(
      (cell) => board.known[cell] === MINED && board.unknownAround(cell) !== 0 && board.openAround(cell) !== 0,
    );
    if (inside === undefined || enclosing === undefined) return false;
    this.#flip(enclosing);
    this.#flip(inside);
    return true;
  }

  /** Adds or removes a mine, and corrects the clues around it. */
  #flip(cell: number): void {
    const board = this.#board;
    const { mined, deducer } = this.#run;
    if (board.known[cell] === MINED) board.unassign(cell);
    mined[cell] ^= 1;
    for (const clue of board.cellsInMask(cell, board.openAround(cell))) {
      board.need[clue] += mined[cell] ? 1 : -1;
      deducer.enqueue(clue);
    }
  }

  #find(test: (cell: number) => boolean): number | undefined {
    const area = this.#board.known.length;
    for (let probe = 0; probe < PROBES && this.#budget.spend(PROBE_WORK); probe++) {
      const cell = this.#random.below(area);
      if (test(cell)) return cell;
    }
    const cells: number[] = [];
    for (let cell = 0; cell < area; cell++) if (test(cell)) cells.push(cell);
    this.#budget.spend(area * SCAN_WORK);
    return cells.length > 0 ? this.#random.pick(cells) : undefined;
  }
}
