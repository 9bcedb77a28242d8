import type { Budget } from "../../../core/budget.ts";
import { cellNamed } from "../../../core/grid.ts";
import type { GameData } from "../../../core/record.ts";
import type { Draft } from "../../../core/rules.ts";
import { Board, OPEN, SAFE } from "../engine/board.ts";
import { Census } from "../engine/census.ts";
import { Deducer } from "../engine/deducer.ts";
import { Contradiction, recount, settleCertain, survey } from "../engine/survey.ts";
import { around, EXPLODED, HIDDEN, isOpen } from "../field.ts";
import type { MinesLevel } from "../level.ts";
import { apply, chordTargets, type MinesState, rules } from "../rules.ts";
import { findTosses } from "../solver/coin-tosses.ts";

/** A cell that was opened without being certainly safe. */
export interface GuessMade {
  /** Counting from 1. */
  readonly move: number;
  readonly cell: number;
  readonly risk: number;
  /** Of any hidden cell at the time, so 0 if one was certainly safe. */
  readonly lowestRisk: number;
  /** A cell with that risk. */
  readonly safest: number;
  /** The cell was a certain mine, or another was certainly safe and this was no coin toss that had to come anyway. */
  readonly isNeedless: boolean;
  readonly isFatal: boolean;
  /** The layouts could be counted. If not, the cell may have been safe after all. */
  readonly isExact: boolean;
}

type Judgement = Omit<GuessMade, "move" | "isFatal">;

const MOVE_WORK = 3;

/** Follows a game with all that a perfect player would know. That only grows, so it is kept from move to move. */
class Onlooker {
  readonly #deducer: Deducer;
  readonly #budget: Budget;

  constructor(start: MinesState, budget: Budget) {
    this.#deducer = new Deducer(new Board(start));
    this.#budget = budget;
  }

  /** Nothing if the cell is certainly safe. */
  judge(cell: number): Judgement | undefined {
    const deducer = this.#deducer;
    const { known } = deducer.board;
    deducer.exhaust();
    if (known[cell] === SAFE) return undefined;
    const odds = survey(deducer, this.#budget);
    if (odds instanceof Contradiction) throw new Error("a layout contradicts its own numbers");
    const risk = odds.riskOf(cell);
    if (risk === 0) return void settleCertain(deducer, odds);
    let safest = cell;
    for (let other = 0; other < known.length; other++) {
      if (known[other] !== OPEN && odds.riskOf(other) < odds.riskOf(safest)) safest = other;
    }
    const lowestRisk = odds.riskOf(safest);
    const census = lowestRisk === 0 && risk < 1 ? recount(deducer, odds) : undefined;
    const isForced = census !== undefined && findTosses(census).forced.includes(cell);
    return {
      cell,
      risk,
      lowestRisk,
      safest,
      isNeedless: risk === 1 || (lowestRisk === 0 && !isForced),
      isExact: odds instanceof Census,
    };
  }

  /** Takes in the numbers that opening these cells has shown. */
  watch(state: MinesState, opened: readonly number[]): void {
    const waiting = [...opened];
    for (let cell = waiting.pop(); cell !== undefined; cell = waiting.pop()) {
      if (!isOpen(state.cells[cell]) || this.#deducer.board.known[cell] === OPEN) continue;
      this.#deducer.open(cell, state.cells[cell]);
      if (state.cells[cell] === 0) waiting.push(...around(state, cell));
    }
  }
}

function cellsOpenedBy(state: MinesState, move: string): number[] {
  const [verb, name] = move.split(" ");
  const cell = cellNamed(state, name);
  if (verb === "chord") return chordTargets(state, cell);
  return verb === "open" && state.cells[cell] === HIDDEN ? [cell] : [];
}

/** The guesses of a game whose moves are legal, in order. `isWhole` is false if the budget ended before the game did. */
export function findGuesses(
  { level, moves = [] }: GameData<MinesLevel>,
  budget: Budget,
): { guesses: GuessMade[]; isWhole: boolean } {
  const start = rules.start(level);
  const state: Draft<MinesState> = { ...start, cells: start.cells.slice() };
  const onlooker = new Onlooker(start, budget);
  const guesses: GuessMade[] = [];
  for (const [index, move] of moves.entries()) {
    if (rules.status(state) !== "playing") break;
    const cells = cellsOpenedBy(state, move);
    const isFirst = state.openCount === 0;
    const judged = cells.map((cell) => onlooker.judge(cell)).filter((one) => one !== undefined);
    if (!budget.spend(MOVE_WORK) || budget.isSpent) return { guesses, isWhole: false };
    apply(state, move);
    for (const judgement of judged) {
      const shown = state.cells[judgement.cell];
      // A laid level no longer tells whether its first click was promised to be safe, so one that was is let pass.
      if (shown === EXPLODED || (isOpen(shown) && !isFirst))
        guesses.push({ ...judgement, move: index + 1, isFatal: shown === EXPLODED });
    }
    onlooker.watch(state, cells);
  }
  return { guesses, isWhole: true };
}
