// Finds the guesses in a finished game. It replays the moves, and works out before each one what a perfect player would
// have known. That shows each guess's risk, and whether the guess was needless.
import type { Budget } from "../../../core/contract/budget.ts";
import type { MutableState } from "../../../core/contract/rules.ts";
import type { GameData } from "../../../core/game/record.ts";
import { parseCellName } from "../../../core/util/grid.ts";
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
  /** The number of the move, counting from 1. */
  readonly move: number;
  readonly cell: number;
  readonly risk: number;
  /** The lowest risk of any hidden cell at the time. It is 0 if some cell was certainly safe. */
  readonly lowestRisk: number;
  /** A cell that had the lowest risk. */
  readonly safest: number;
  /**
   * True if the cell was certainly a mine. Also true if another cell was certainly safe, unless this guess was an
   * unavoidable 50/50.
   */
  readonly isNeedless: boolean;
  readonly isFatal: boolean;
  /** True if the layouts could be counted. Otherwise the cell may have been provably safe after all. */
  readonly isExact: boolean;
}

type GuessAssessment = Omit<ReviewedGuess, "move" | "isFatal">;

const MOVE_WORK = 3;

/** Tracks everything that a perfect player would know. That knowledge only grows, so it is kept from move to move. */
class KnowledgeTracker {
  readonly #deducer: MinesDeducer;
  readonly #budget: Budget;

  constructor(start: MinesState, budget: Budget) {
    this.#deducer = new MinesDeducer(new ClueBoard(start));
    this.#budget = budget;
  }

  /** Assesses a cell that is about to be opened. Returns undefined if it is certainly safe. */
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

  /** Adds the numbers that a move has revealed, including those of any area that it opened. */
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
  const cell = parseCellName(state, name);
  if (verb === "chord") return chordTargets(state, cell);
  return verb === "open" && state.cells[cell] === HIDDEN ? [cell] : [];
}

/** Lists a game's guesses in order. Its moves must be legal. `isComplete` is false if the budget ran out first. */
export function findGuesses(
  { level, moves = [] }: GameData<MinesLevel>,
  budget: Budget,
): { guesses: ReviewedGuess[]; isComplete: boolean } {
  const start = rules.start(level);
  const state: MutableState<MinesState> = { ...start, cells: start.cells.slice() };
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
      // A level with a layout does not record whether its first click was guaranteed to be safe. So a first click
      // counts as a guess only if it hit a mine.
      if (shown === EXPLODED || (isOpen(shown) && !isFirst))
        guesses.push({ ...assessment, move: index + 1, isFatal: shown === EXPLODED });
    }
    tracker.recordOpened(state, cells);
  }
  return { guesses, isComplete: true };
}
