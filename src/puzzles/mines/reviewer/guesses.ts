// Finds the guesses in a finished game. It replays the moves, and works out before each one what a perfect player would
// have known. That shows each guess's risk, and whether the guess was needless.
import type { Budget } from "../../../core/contract/budget.ts";
import type { MutableState } from "../../../core/contract/rules.ts";
import type { GameData } from "../../../core/game/record.ts";
import { parseCellName } from "../../../core/util/grid.ts";
import { maxBy } from "../../../core/util/lists.ts";
import { EXPLODED, FLAG, HIDDEN, isOpen, neighboursOf } from "../cells.ts";
import type { MinesLevel } from "../level.ts";
import { ClueBoard, OPEN, SAFE } from "../probability/clue-board.ts";
import { MinesDeducer } from "../probability/deducer.ts";
import { ExactOdds, type Odds } from "../probability/exact-odds.ts";
import { assignAndRecount, assignCertainCells, Contradiction, computeOdds } from "../probability/odds.ts";
import { applyMove, chordTargets, type MinesState, rules } from "../rules.ts";
import { findFiftyFifties } from "../solver/fifty-fifties.ts";

/** A chord that opened a cell which was not certainly safe. */
interface RiskyChord {
  /** The number that was clicked. */
  readonly clue: number;
  /** The flags around that number which had no mine under them. */
  readonly wrongFlags: readonly number[];
}

/** A click or a chord that opened a cell which was not certainly safe. */
export interface ReviewedGuess {
  /** The number of the move, counting from 1. */
  readonly move: number;
  /** The cell that was opened. For a chord, it is the cell that exploded, or else the riskiest one. */
  readonly cell: number;
  readonly chord?: RiskyChord;
  /** The chance that the move hits a mine, in any of the cells that it opens. */
  readonly risk: number;
  /** The lowest risk of any hidden cell at the time. It is 0 if some cell was certainly safe. */
  readonly lowestRisk: number;
  /** A cell that had the lowest risk. */
  readonly safest: number;
  /**
   * True if the move was certain to hit a mine, or was a chord that was notably riskier than one of its own cells. Also
   * true if another cell was certainly safe, unless this guess was an unavoidable 50/50.
   */
  readonly isNeedless: boolean;
  readonly isFatal: boolean;
  /** True if the layouts could be counted. Otherwise the cell may have been provably safe after all. */
  readonly isExact: boolean;
}

type GuessAssessment = Omit<ReviewedGuess, "move" | "chord" | "isFatal">;

const MOVE_WORK = 3;

/**
 * A move is notably safer than another if its risk is lower by at least this much. The solver's own guesses are seldom
 * further than this from the safest cell.
 */
export const NOTABLY_SAFER = 0.1;

/** Returns the chance of a mine in at least one of the cells. Without exact odds, it is that of the riskiest cell. */
function combinedRisk(odds: Odds, cells: readonly number[]): number {
  const highest = Math.max(...cells.map((cell) => odds.riskOf(cell)));
  if (cells.length === 1 || highest === 1 || !(odds instanceof ExactOdds)) return highest;
  const allSafe = odds.chanceOf([], cells);
  return odds.counter.budget.isSpent ? highest : Math.max(highest, 1 - allSafe);
}

/** Tracks everything that a perfect player would know. That knowledge only grows, so it is kept from move to move. */
class KnowledgeTracker {
  readonly #deducer: MinesDeducer;
  readonly #budget: Budget;

  constructor(start: MinesState, budget: Budget) {
    this.#deducer = new MinesDeducer(new ClueBoard(start));
    this.#budget = budget;
  }

  /** Assesses the cells that a move is about to open. Returns undefined if they are all certainly safe. */
  assess(cells: readonly number[]): GuessAssessment | undefined {
    if (cells.length === 0) return undefined;
    const deducer = this.#deducer;
    const { known } = deducer.board;
    deducer.propagate();
    if (cells.every((cell) => known[cell] === SAFE)) return undefined;
    const odds = computeOdds(deducer, this.#budget);
    if (odds instanceof Contradiction) throw new Error("a layout contradicts its own numbers");
    const risky = cells.filter((cell) => odds.riskOf(cell) > 0);
    if (risky.length === 0) return void assignCertainCells(deducer, odds);
    const cell = maxBy(risky, (other) => odds.riskOf(other));
    const risk = combinedRisk(odds, risky);
    const isReckless = risky.some((other) => risk - odds.riskOf(other) >= NOTABLY_SAFER);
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
      isNeedless: risk === 1 || isReckless || (lowestRisk === 0 && !isForced),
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

/** Returns the cells that a move opens, apart from any area around them, and the clicked number if it is a chord. */
function cellsOpenedBy(state: MinesState, move: string): { cells: number[]; clue?: number } {
  const [verb, name] = move.split(" ");
  const cell = parseCellName(state, name);
  if (verb === "chord") return { cells: chordTargets(state, cell), clue: cell };
  return { cells: verb === "open" && state.cells[cell] === HIDDEN ? [cell] : [] };
}

const wrongFlagsAround = (state: MinesState, clue: number): number[] =>
  neighboursOf(state, clue).filter((cell) => state.cells[cell] === FLAG && !state.mined?.[cell]);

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
    const { cells, clue } = cellsOpenedBy(state, move);
    const isFirst = state.openCount === 0;
    const assessment = tracker.assess(cells);
    if (!budget.spend(MOVE_WORK) || budget.isSpent) return { guesses, isComplete: false };
    const chord = assessment && clue !== undefined ? { clue, wrongFlags: wrongFlagsAround(state, clue) } : undefined;
    applyMove(state, move);
    const exploded = cells.find((cell) => state.cells[cell] === EXPLODED);
    const isFatal = exploded !== undefined;
    // A level with a layout does not record whether its first click was guaranteed to be safe. So a first click counts
    // as a guess only if it hit a mine.
    if (assessment && (isFatal || !isFirst))
      guesses.push({ ...assessment, cell: exploded ?? assessment.cell, chord, move: index + 1, isFatal });
    tracker.recordOpened(state, cells);
  }
  return { guesses, isComplete: true };
}
