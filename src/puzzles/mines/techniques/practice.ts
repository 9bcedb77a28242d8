// Makes Mines positions in which a technique is the next thing needed. It plays small random boards by deduction, and
// keeps a position if its hint names the technique and the rest of the board needs nothing harder.
import type { Budget } from "../../../core/contract/budget.ts";
import type { TechniqueName } from "../../../core/teaching/explanation.ts";
import type { Practice } from "../../../core/teaching/techniques.ts";
import { count, range } from "../../../core/util/lists.ts";
import { type Random, seededRandom } from "../../../core/util/random.ts";
import { throwInputError } from "../../../core/util/result.ts";
import { cellsFromRows, FLAG, HIDDEN, isOpen, layoutRows, minesAround, neighboursOf, viewRows } from "../cells.ts";
import { hasSafeCell, stepsToSafeCell } from "../hinter/deductions.ts";
import { type ReasoningStep, techniqueOf } from "../hinter/step.ts";
import { type MinesLevel, randomMines } from "../level.ts";
import { ClueBoard, MINED, type MinesPosition, SAFE } from "../probability/clue-board.ts";
import { MinesDeducer } from "../probability/deducer.ts";
import type { Odds } from "../probability/exact-odds.ts";
import { Contradiction, computeOdds } from "../probability/odds.ts";
import type { MinesView } from "../rules.ts";
import { chooseGuess } from "../solver/guess.ts";
import * as names from "./names.ts";

/** The cells of this board are large enough for a finger on a phone. */
const FIELD = { width: 8, height: 8, mines: 12 };
const CELLS = range(FIELD.width * FIELD.height);
/** A practice starts with at most this many safe cells still hidden, so that it is soon finished. */
const MOST_SAFE_CELLS = 20;
/** With fewer, a lucky click or two would end a practice. The basic techniques are quick to use, and get more. */
const FEWEST_SAFE_CELLS = { basic: 8, harder: 3 };
/** This is many times the number of boards that the rarest technique needs on average. */
const MOST_BOARDS = 20_000;
/** In the practice of guessing, the best cell has at most this risk, and another has at least twice this risk. */
const MOST_RISK = 0.25;

const PATTERNS = [names.ONE_ONE, names.ONE_TWO, names.ONE_TWO_ONE, names.ONE_TWO_TWO_ONE];

/** A random board, on which cells are opened and flagged in place. */
class PracticeBoard {
  readonly mined: Uint8Array;
  readonly view: MinesPosition = { ...FIELD, cells: new Uint8Array(CELLS.length).fill(HIDDEN) };

  constructor(random: Random) {
    const first = random.pick(CELLS);
    this.mined = randomMines(FIELD, { seed: `${random.below(2 ** 30)}`, firstClick: "opening" }, first);
    this.open(first);
  }

  get safeCellsLeft(): number {
    return CELLS.length - FIELD.mines - count(this.view.cells, isOpen);
  }

  get level(): MinesLevel {
    return { ...FIELD, layout: layoutRows(FIELD, this.mined), view: viewRows(FIELD, this.view.cells) };
  }

  open(cell: number): void {
    const { cells } = this.view;
    if (isOpen(cells[cell])) return;
    cells[cell] = minesAround(FIELD, this.mined, cell);
    if (cells[cell] === 0) for (const other of neighboursOf(FIELD, cell)) this.open(other);
  }

  apply({ safe, mines }: Pick<ReasoningStep, "safe" | "mines">): void {
    for (const mine of mines) this.view.cells[mine] = FLAG;
    for (const cell of safe) this.open(cell);
  }

  /** Opens and flags all that single clues decide, until they decide nothing more. */
  applySingleClues(): void {
    for (let isStuck = false; !isStuck; ) {
      const board = new ClueBoard(this.view);
      new MinesDeducer(board).applyOneClueRule();
      const safe = board.cellsInState(SAFE);
      this.apply({ safe, mines: board.cellsInState(MINED) });
      isStuck = safe.length === 0;
    }
  }

  analyse(budget: Budget): { deducer: MinesDeducer; odds: Odds } {
    const deducer = new MinesDeducer(new ClueBoard(this.view));
    const odds = computeOdds(deducer, budget);
    if (odds instanceof Contradiction) throw new Error("a layout contradicts its own numbers");
    return { deducer, odds };
  }

  /** Returns the step that a hint would explain, or undefined if a guess is needed. */
  nextStep(budget: Budget): ReasoningStep | undefined {
    const { odds } = this.analyse(budget);
    return hasSafeCell(this.view, odds) ? stepsToSafeCell(this.view, odds, budget)[0] : undefined;
  }
}

/** Tells whether single clues clear the board. It plays the board to find out. */
function isClearedBySingleClues(board: PracticeBoard): boolean {
  board.applySingleClues();
  return board.safeCellsLeft === 0;
}

/** Tells whether the board can be cleared without a guess. It plays the board for as long as it can. */
function isClearedByDeduction(board: PracticeBoard, budget: Budget): boolean {
  while (!isClearedBySingleClues(board)) {
    const step = board.nextStep(budget);
    if (!step) return false;
    board.apply(step);
  }
  return true;
}

/** Finds a position from which single clues clear the board, and whose next step uses the technique. */
function basicPosition(board: PracticeBoard, technique: TechniqueName, budget: Budget): MinesLevel | undefined {
  while (board.safeCellsLeft >= FEWEST_SAFE_CELLS.basic) {
    const step = board.nextStep(budget);
    if (step?.kind !== "one clue") return undefined;
    if (techniqueOf(step) === technique && board.safeCellsLeft <= MOST_SAFE_CELLS) {
      const { level } = board;
      return isClearedBySingleClues(board) ? level : undefined;
    }
    board.apply(step);
  }
  return undefined;
}

/** Finds a basic position, and puts a flag on a cell that its next step would open. */
function wrongFlagPosition(board: PracticeBoard, random: Random, budget: Budget): MinesLevel | undefined {
  const level = basicPosition(board, names.ALL_SAFE, budget);
  if (!level?.view) return undefined;
  board.view.cells.set(cellsFromRows(level.view));
  board.view.cells[random.pick(board.nextStep(budget)?.safe ?? [])] = FLAG;
  return board.level;
}

/** Finds the last position in which single clues are stuck and the wanted step is next, with no harder step after it. */
function stuckPosition(
  board: PracticeBoard,
  technique: TechniqueName,
  isWanted: (step: ReasoningStep) => boolean,
  budget: Budget,
): MinesLevel | undefined {
  let found: MinesLevel | undefined;
  while (!isClearedBySingleClues(board)) {
    const step = board.nextStep(budget);
    if (!step) return undefined;
    const hasRightLength = board.safeCellsLeft >= FEWEST_SAFE_CELLS.harder && board.safeCellsLeft <= MOST_SAFE_CELLS;
    if (techniqueOf(step) === technique && isWanted(step) && hasRightLength) found = board.level;
    else if (names.difficultyOf(techniqueOf(step)) > names.difficultyOf(technique)) found = undefined;
    board.apply(step);
  }
  return found;
}

/** Finds a position that needs one guess. The safest cells hold no mine, and deduction does the rest after the best. */
function guessPosition(board: PracticeBoard, budget: Budget): MinesLevel | undefined {
  if (isClearedByDeduction(board, budget) || board.safeCellsLeft > MOST_SAFE_CELLS) return undefined;
  const { level, mined, view } = board;
  const { deducer, odds } = board.analyse(budget);
  const hidden = CELLS.filter((cell) => view.cells[cell] === HIDDEN);
  const risks = hidden.map((cell) => odds.riskOf(cell));
  const lowest = Math.min(...risks);
  const safest = hidden.filter((_, place) => risks[place] < lowest + 0.01);
  if (lowest > MOST_RISK || Math.max(...risks) < 2 * MOST_RISK || safest.some((cell) => mined[cell])) return undefined;
  const { cell } = chooseGuess(deducer, odds, budget);
  if (!safest.includes(cell)) return undefined;
  board.open(cell);
  return isClearedByDeduction(board, budget) ? level : undefined;
}

function makePosition(technique: TechniqueName, seed: string, budget: Budget): MinesLevel {
  const random = seededRandom(`${technique.id} ${seed}`);
  // Left to chance, nearly every reduced pattern would be a 1-1.
  const pattern = random.pick(PATTERNS);
  /** A practice has only steps that a hint can show in full, and that need no other step first. */
  function isWanted(step: ReasoningStep): boolean {
    if (step.kind === "pattern") return technique !== names.REDUCTION || step.pattern === pattern;
    return step.kind === "supposition"
      ? step.consequences !== undefined
      : step.kind === "count" && step.clues.length > 0 && step.unflaggedMines.length === 0;
  }
  function tryBoard(board: PracticeBoard): MinesLevel | undefined {
    if (technique === names.ALL_MINES || technique === names.ALL_SAFE) return basicPosition(board, technique, budget);
    if (technique === names.CHECK_FLAGS) return wrongFlagPosition(board, random, budget);
    return technique === names.GUESSING
      ? guessPosition(board, budget)
      : stuckPosition(board, technique, isWanted, budget);
  }
  for (let tries = 0; tries < MOST_BOARDS && !budget.isSpent; tries++) {
    const level = tryBoard(new PracticeBoard(random));
    if (level) return level;
  }
  return throwInputError("no practice position was found");
}

/** The practice page has no counter, so the task says how many mines are left. */
function describeMinesLeft({ mines, cells, status }: MinesView): string {
  const left = status === "won" ? 0 : mines - count(cells, (shown) => shown === FLAG);
  if (left < 0) return "There are more flags than mines.";
  return left < 2 ? `${left === 0 ? "No" : "1"} mine is left to flag.` : `${left} mines are left to flag.`;
}

/** Returns the practice of a technique. `advice` says how to start, and the practice is done when its board is won. */
export const practiceOf = (technique: TechniqueName, advice: string): Practice<MinesLevel, MinesView> => ({
  make: (seed, budget) => ({ level: makePosition(technique, seed, budget) }),
  task: (seen) => ({ text: `Clear the board. ${advice} ${describeMinesLeft(seen)}`, overlay: [] }),
  isDone: ({ status }) => status === "won",
});
