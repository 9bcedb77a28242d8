import type { Budget } from "../../../core/budget.ts";
import { cellNamed } from "../../../core/grid.ts";
import type { GameData } from "../../../core/record.ts";
import type { Draft } from "../../../core/rules.ts";
import { EXPLODED, HIDDEN, isOpen, neighboursOf } from "../cells.ts";
import type { MinesLevel } from "../level.ts";
import { ClueBoard, OPEN, SAFE } from "../probability/clue-board.ts";
import { MinesDeducer } from "../probability/deducer.ts";
import { ExactOdds } from "../probability/exact-odds.ts";
import { assignAndRecount, assignCertainCells, Contradiction, computeOdds } from "../probability/odds.ts";
import { applyMove, chordTargets, type MinesState, rules } from "../rules.ts";
import { findFiftyFifties } from "../solver/fifty-fifties.ts";

/** A cell that was opened without being certainly safe. */
export interface ReviewedGuess {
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

type GuessAssessment = Omit<ReviewedGuess, "move" | "isFatal">;

const MOVE_WORK = 3;

/** Follows a game with all that a perfect player would know. That only grows, so it is kept from move to move. */
class KnowledgeTracker {
  readonly #deducer: MinesDeducer;
  readonly #budget: Budget;

  constructor(start: MinesState, budget: Budget) {
    this.#deducer = new MinesDeducer(new ClueBoard(start));
    this.#budget = budget;
  }

  /** Nothing if the cell is certainly safe. */
  assess(cell: number): GuessAssessment | undefined {
    const deducer = this.#deducer;
    const { known } = deducer.board;
    deducer.propagate();
    if (known[cell] === SAFE) return undefined;
    const odds = computeOdds(deducer, this.#budget);
    if (odds instanceof Contradiction) throw new Error("a layout contradicts its own numbers");
    const risk = odds.riskOf(cell);
    if (risk === 0) return void assignCertainCells(deducer, odds);
    let safest = cell;
    for (let other = 0; other < known.length; other++) {
      if (known[other] !== OPEN && odds.riskOf(other) < odds.riskOf(safest)) safest = other;
    }
    const lowestRisk = odds.riskOf(safest);
    const exactOdds = lowestRisk === 0 && risk < 1 ? assignAndRecount(deducer, odds) : undefined;
    const isForced = exactOdds !== undefined && findFiftyFifties(exactOdds).forced.includes(cell);
    return {
      cell,
      risk,
      lowestRisk,
      safest,
      isNeedless: risk === 1 || (lowestRisk === 0 && !isForced),
      isExact: odds instanceof ExactOdds,
    };
  }

  /** Takes in the numbers that opening these cells has shown. */
  recordOpened(state: MinesState, opened: readonly number[]): void {
    const stack = [...opened];
    for (let cell = stack.pop(); cell !== undefined; cell = stack.pop()) {
      if (!isOpen(state.cells[cell]) || this.#deducer.board.known[cell] === OPEN) continue;
      this.#deducer.open(cell, state.cells[cell]);
      if (state.cells[cell] === 0) stack.push(...neighboursOf(state, cell));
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
): { guesses: ReviewedGuess[]; isComplete: boolean } {
  const start = rules.start(level);
  const state: Draft<MinesState> = { ...start, cells: start.cells.slice() };
  const tracker = new KnowledgeTracker(start, budget);
  const guesses: ReviewedGuess[] = [];
  for (const [index, move] of moves.entries()) {
    if (rules.status(state) !== "playing") break;
    const cells = cellsOpenedBy(state, move);
    const isFirst = state.openCount === 0;
    const assessments = cells.map((cell) => tracker.assess(cell)).filter((one) => one !== undefined);
    if (!budget.spend(MOVE_WORK) || budget.isSpent) return { guesses, isComplete: false };
    applyMove(state, move);
    for (const assessment of assessments) {
      const shown = state.cells[assessment.cell];
      // A laid level no longer tells whether its first click was promised to be safe, so one that was is let pass.
      if (shown === EXPLODED || (isOpen(shown) && !isFirst))
        guesses.push({ ...assessment, move: index + 1, isFatal: shown === EXPLODED });
    }
    tracker.recordOpened(state, cells);
  }
  return { guesses, isComplete: true };
}
