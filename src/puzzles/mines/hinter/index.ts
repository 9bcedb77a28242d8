// Gives a hint for a Mines position. It first corrects flags that are provably wrong. Then it explains a step towards a
// safe cell, or offers the best guess if no cell is safe. `deductions.ts` chooses the step. `hint-wording.ts` has the
// sentences with coordinates, and the two files of captions have those for the app.
import type { Budget } from "../../../core/contract/budget.ts";
import type { Hint } from "../../../core/contract/skills.ts";
import { cellName, NO_CELL } from "../../../core/util/grid.ts";
import { range } from "../../../core/util/lists.ts";
import { FLAG, isOpen, neighboursOf } from "../cells.ts";
import { describeContradiction } from "../contradiction-wording.ts";
import { markCell, markCells } from "../marks.ts";
import { ClueBoard, MINED } from "../probability/clue-board.ts";
import { MinesDeducer } from "../probability/deducer.ts";
import { ExactOdds, type Odds } from "../probability/exact-odds.ts";
import { Contradiction, computeOdds } from "../probability/odds.ts";
import type { MinesView } from "../rules.ts";
import { chooseGuess } from "../solver/guess.ts";
import { firstCell, movesToOpen } from "../solver/moves.ts";
import { flaggedBoard, hasSafeCell, stepsToSafeCell } from "./deductions.ts";
import {
  describeFirstClick,
  describeGuessHint,
  describeNoLayout,
  describeStep,
  describeTooManyFlags,
  describeWrongFlag,
} from "./hint-wording.ts";
import {
  explainFirstClick,
  explainGuess,
  explainNoLayout,
  explainTooManyFlags,
  explainWrongFlag,
} from "./other-captions.ts";
import { type ReasoningStep, sharedCells } from "./step.ts";
import { describeUnprovedFlags, explainStep } from "./step-captions.ts";
import { easiestProof } from "./supposition.ts";

const toggleFlags = (view: MinesView, cells: readonly number[]): string[] =>
  cells.map((cell) => `flag ${cellName(view, cell)}`);

/** Gives a hint about that one of the provably wrong flags which is easiest to explain. */
function wrongFlagHint(view: MinesView, board: ClueBoard, wrongFlags: readonly number[], budget: Budget): Hint {
  const proof = easiestProof(board, wrongFlags, budget);
  return {
    moves: movesToOpen(view, proof.safe),
    reason: describeWrongFlag(view, board, proof, budget),
    explanation: explainWrongFlag(view, board, proof, budget),
    certain: true,
    overlay: [...markCells(view, "clue", proof.clues), ...markCells(view, "wrong", proof.safe)],
  };
}

/** Gives a hint if a clue has too many flags around it. They cannot all be right, although any one of them may be. */
function tooManyFlagsHint(view: MinesView, flags: readonly number[], odds: Odds): Hint | undefined {
  const flagsAround = (cell: number) => neighboursOf(view, cell).filter((other) => view.cells[other] === FLAG);
  const hasTooManyFlags = (cell: number) => isOpen(view.cells[cell]) && flagsAround(cell).length > view.cells[cell];
  const isUnproved = (flag: number) => odds.riskOf(flag) < 1;
  const clue = flags
    .filter(isUnproved)
    .flatMap((flag) => neighboursOf(view, flag))
    .find(hasTooManyFlags);
  if (clue === undefined) return undefined;
  const unproved = flagsAround(clue).filter(isUnproved);
  return {
    moves: toggleFlags(view, unproved),
    reason: describeTooManyFlags(view, clue, flagsAround(clue).length),
    explanation: explainTooManyFlags(view, clue, flagsAround(clue).length, unproved),
    certain: true,
    overlay: [markCell(view, "clue", clue), ...markCells(view, "wrong", unproved)],
  };
}

function stepHint(view: MinesView, board: ClueBoard, step: ReasoningStep, budget: Budget): Hint {
  const { kind, clues, safe, mines } = step;
  if ("unflaggedMines" in step) for (const mine of step.unflaggedMines) board.assign(mine, MINED);
  const unflagged = mines.filter((mine) => view.cells[mine] !== FLAG);
  return {
    moves: [...movesToOpen(view, safe), ...toggleFlags(view, unflagged)],
    reason: describeStep(view, board, step, budget) + describeUnprovedFlags(view, board, step),
    explanation: explainStep(view, board, step, budget),
    certain: true,
    overlay: [
      ...markCells(view, "clue", clues),
      ...markCells(view, "shared", kind === "pattern" && clues.length === 2 ? sharedCells(board, clues) : []),
      ...markCells(view, "safe", safe),
      ...markCells(view, "mine", mines),
    ],
  };
}

function guessHint(view: MinesView, deducer: MinesDeducer, odds: Odds, budget: Budget): Hint {
  const chosen = chooseGuess(deducer, odds, budget);
  return {
    moves: movesToOpen(view, [chosen.cell]),
    reason: describeGuessHint(view, chosen, odds instanceof ExactOdds),
    explanation: explainGuess(view, deducer.board, odds, chosen),
    certain: false,
    overlay: [markCell(view, "guess", chosen.cell, chosen.risk)],
  };
}

function firstClickHint(view: MinesView, cell: number): Hint {
  return {
    moves: movesToOpen(view, [cell]),
    reason: describeFirstClick(view, cell),
    explanation: explainFirstClick(view, cell),
    certain: true,
    overlay: [markCell(view, "safe", cell)],
  };
}

function noLayoutHint(view: MinesView, contradiction: Contradiction, budget: Budget): Hint {
  const { fault, overlay } = describeContradiction(view, contradiction, budget);
  const explanation = explainNoLayout(overlay, contradiction.clue === NO_CELL ? fault : undefined);
  return { moves: [], reason: describeNoLayout(fault), explanation, certain: false, overlay };
}

/**
 * Every hint opens a cell, flags a proved mine or removes an unproved flag. So following hints always ends the game.
 */
export function hinter(view: MinesView, budget: Budget): Hint {
  if (view.firstClick) return firstClickHint(view, firstCell(view, view.firstClick));
  const deducer = new MinesDeducer(new ClueBoard(view));
  const odds = computeOdds(deducer, budget);
  if (odds instanceof Contradiction) return noLayoutHint(view, odds, budget);
  const flags = range(view.cells.length).filter((cell) => view.cells[cell] === FLAG);
  const board = flaggedBoard(view, odds);
  const wrongFlags = flags.filter((flag) => odds.riskOf(flag) === 0);
  if (wrongFlags.length > 0) return wrongFlagHint(view, board, wrongFlags, budget);
  const tooManyFlags = tooManyFlagsHint(view, flags, odds);
  if (tooManyFlags) return tooManyFlags;
  if (!hasSafeCell(view, odds)) return guessHint(view, deducer, odds, budget);
  return stepHint(view, board, stepsToSafeCell(view, odds, budget)[0], budget);
}
