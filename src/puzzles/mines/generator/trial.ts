import type { Budget } from "../../../core/budget.ts";
import { Board, firstOf, SAFE } from "../engine/board.ts";
import { Census } from "../engine/census.ts";
import { Deducer, RULES, type Rule } from "../engine/deducer.ts";
import { Contradiction, settleCertain, survey } from "../engine/survey.ts";
import { HIDDEN } from "../field.ts";
import type { Field } from "../level.ts";

/** To open a cell and deduce around it, as measured. */
const CELL_WORK = 0.4;

export const isWithin = (rule: Rule, limit: Rule): boolean => RULES.indexOf(rule) <= RULES.indexOf(limit);

/** A layout being played by deduction alone. A harder rule is used only when the easier ones give nothing. */
export class Trial {
  readonly deducer: Deducer;
  readonly mined: Uint8Array;
  hardest: Rule = "one clue";
  readonly #safeCount: number;
  #openCount = 0;

  constructor(field: Field, mined: Uint8Array, first: number) {
    this.deducer = new Deducer(new Board({ ...field, cells: new Uint8Array(mined.length).fill(HIDDEN) }));
    this.deducer.settle(first, SAFE);
    this.mined = mined;
    this.#safeCount = mined.length - field.mines;
  }

  /** Goes on until no rule within the limit gives anything, and returns whether the board is cleared. */
  advance(limit: Rule, budget: Budget): boolean {
    const { deducer } = this;
    while (budget.spend(CELL_WORK)) {
      if (this.#openCount === this.#safeCount) return true;
      if (this.#openCount < deducer.safe.length) {
        this.#open(deducer.safe[this.#openCount++]);
        continue;
      }
      deducer.byOneClue();
      if (this.#openCount < deducer.safe.length) continue;
      const rule = this.#deduceHarder(limit, budget);
      if (!rule) break;
      if (!isWithin(rule, this.hardest)) this.hardest = rule;
    }
    return false;
  }

  #open(cell: number): void {
    const { board } = this.deducer;
    let number = 0;
    for (let rest = board.allAround(cell); rest; rest &= rest - 1)
      number += this.mined[cell + board.steps[firstOf(rest)]];
    this.deducer.open(cell, number);
  }

  #deduceHarder(limit: Rule, budget: Budget): Rule | undefined {
    const { deducer } = this;
    if (limit === "one clue") return undefined;
    if (deducer.byTwoClues()) return "two clues";
    if (limit === "two clues") return undefined;
    const odds = survey(deducer, budget);
    if (odds instanceof Contradiction) throw new Error("a layout contradicts its own numbers");
    const byClues = odds instanceof Census ? odds.safeByClues() : undefined;
    if (byClues?.length) for (const cell of byClues) deducer.settle(cell, SAFE);
    else settleCertain(deducer, odds);
    if (this.#openCount === deducer.safe.length) return undefined;
    return byClues?.length === 0 ? "the mine count" : "several clues";
  }
}
