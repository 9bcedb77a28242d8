// Plays a known layout by deduction alone, to learn whether it needs a guess and which rules it needs. The generator
// grades boards with it, and the editor checks drafts with it.

import type { Budget } from "../../../core/contract/budget.ts";
import { lowestBit } from "../../../search/lowest-bit.ts";
import { HIDDEN } from "../cells.ts";
import type { Minefield } from "../level.ts";
import { ClueBoard, SAFE } from "../probability/clue-board.ts";
import { DEDUCTION_RULES, type DeductionRule, MinesDeducer } from "../probability/deducer.ts";
import { ExactOdds } from "../probability/exact-odds.ts";
import { assignCertainCells, Contradiction, computeOdds } from "../probability/odds.ts";

/** The measured cost, in microseconds, of opening one cell and deducing around it. */
const CELL_WORK = 0.4;

export const isNoHarderThan = (rule: DeductionRule, limit: DeductionRule): boolean =>
  DEDUCTION_RULES.indexOf(rule) <= DEDUCTION_RULES.indexOf(limit);

/** One game played by deduction. A harder rule is used only when the easier rules find nothing. */
export class DeductionRun {
  readonly deducer: MinesDeducer;
  readonly mined: Uint8Array;
  /** The hardest rule that has been needed so far. */
  hardest: DeductionRule = "one clue";
  readonly #safeCount: number;
  #openCount = 0;

  constructor(field: Minefield, mined: Uint8Array, first: number) {
    this.deducer = new MinesDeducer(new ClueBoard({ ...field, cells: new Uint8Array(mined.length).fill(HIDDEN) }));
    this.deducer.assign(first, SAFE);
    this.mined = mined;
    this.#safeCount = mined.length - field.mines;
  }

  /** Plays on with rules no harder than `limit` until they find nothing more. Returns whether the board is cleared. */
  advance(limit: DeductionRule, budget: Budget): boolean {
    const { deducer } = this;
    while (budget.spend(CELL_WORK)) {
      if (this.#openCount === this.#safeCount) return true;
      if (this.#openCount < deducer.safe.length) {
        this.#open(deducer.safe[this.#openCount++]);
        continue;
      }
      deducer.applyOneClueRule();
      if (this.#openCount < deducer.safe.length) continue;
      const rule = this.#deduceHarder(limit, budget);
      if (!rule) break;
      if (!isNoHarderThan(rule, this.hardest)) this.hardest = rule;
    }
    return false;
  }

  #open(cell: number): void {
    const { board } = this.deducer;
    let number = 0;
    for (let rest = board.allAround(cell); rest; rest &= rest - 1)
      number += this.mined[cell + board.offsets[lowestBit(rest)]];
    this.deducer.open(cell, number);
  }

  #deduceHarder(limit: DeductionRule, budget: Budget): DeductionRule | undefined {
    const { deducer } = this;
    if (limit === "one clue") return undefined;
    if (deducer.applyTwoClueRule()) return "two clues";
    if (limit === "two clues") return undefined;
    const odds = computeOdds(deducer, budget);
    if (odds instanceof Contradiction) throw new Error("a layout contradicts its own numbers");
    const byClues = odds instanceof ExactOdds ? odds.safeByClues() : undefined;
    if (byClues?.length) for (const cell of byClues) deducer.assign(cell, SAFE);
    else assignCertainCells(deducer, odds);
    if (this.#openCount === deducer.safe.length) return undefined;
    return byClues?.length === 0 ? "the mine count" : "several clues";
  }
}
