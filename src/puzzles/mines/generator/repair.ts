import type { Budget } from "../../../core/budget.ts";
import type { Random } from "../../../core/random.ts";
import { type ClueBoard, MINED, UNKNOWN } from "../probability/clue-board.ts";
import type { DeductionRun } from "./deduction-run.ts";

/** So many cells are drawn at random before the whole board is searched for one. */
const PROBES = 30;
const PROBE_WORK = 0.1;
const SCAN_WORK = 0.02;

/**
 * Moves mines so that a stuck trial can go on. What the trial knows stays true, but numbers that it has used may change,
 * so a mended layout must be tried again from the start.
 */
export class LayoutRepairer {
  readonly #run: DeductionRun;
  readonly #board: ClueBoard;
  readonly #random: Random;
  readonly #budget: Budget;
  /** Clues that were stuck when the board was last searched for them. */
  #stuck: number[] = [];

  constructor(run: DeductionRun, random: Random, budget: Budget) {
    this.#run = run;
    this.#board = run.deducer.board;
    this.#random = random;
    this.#budget = budget;
  }

  /** Makes a stuck clue's cells all mines or all safe, whichever moves fewer. Returns whether it could. */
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
      // A cell that no clue touches disturbs least, and a mine that is already known most.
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

  /** With no clue left, the safe cells are walled in by known mines. One of those is moved inside. */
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

  /** Lays a mine or takes one away, and corrects the numbers around it. */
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
