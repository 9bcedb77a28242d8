// The app's words for the hints that are not a step of reasoning: a wrong flag, a guess, the first click, and a position
// that no layout fits. Like those in `step-captions.ts`, they name what is marked.
import type { Budget } from "../../../core/contract/budget.ts";
import type { Overlay } from "../../../core/contract/report.ts";
import type { Explanation } from "../../../core/teaching/explanation.ts";
import { capitalise, plural } from "../../../core/util/text.ts";
import { FLAG } from "../cells.ts";
import { formatChance, markCell, markCells } from "../marks.ts";
import { type ClueBoard, UNKNOWN } from "../probability/clue-board.ts";
import { ExactOdds, type Odds } from "../probability/exact-odds.ts";
import type { MinesView } from "../rules.ts";
import type { MinesGuess } from "../solver/guess.ts";
import { CHECK_FLAGS, GUESSING } from "../techniques/names.ts";
import type { CountStep, SuppositionStep } from "./step.ts";
import { contradictionCaption, markedClue, oneOrMany } from "./step-captions.ts";

/** `proof` shows that its one safe cell, which the player has flagged, cannot be a mine. */
export function explainWrongFlag(
  view: MinesView,
  board: ClueBoard,
  proof: SuppositionStep | CountStep,
  budget: Budget,
): Explanation {
  const { clues, safe } = proof;
  const rings = markCells(view, "clue", clues);
  const framed = markCells(view, "wrong", safe);
  const { text, overlay } = contradictionCaption(view, board, proof, budget);
  const numbers = oneOrMany(clues, markedClue(view, "ringed", clues[0]), "the ringed numbers");
  return {
    technique: CHECK_FLAGS,
    look: {
      text: `One of your flags is wrong. Check them against ${proof.kind === "supposition" ? numbers : "the number of mines"}.`,
      overlay: rings,
    },
    why: { text: `Suppose that the flag in the red frame is right. ${text}`, overlay: [...overlay, ...framed] },
    move: { text: "Take away the flag in the red frame, and open its cell.", overlay: [...rings, ...framed] },
  };
}

/** `unproved` lists those of the clue's flags that are not certainly right. */
export function explainTooManyFlags(
  view: MinesView,
  clue: number,
  flagCount: number,
  unproved: readonly number[],
): Explanation {
  const name = markedClue(view, "ringed", clue);
  const ring = markCell(view, "clue", clue);
  const overlay = [ring, ...markCells(view, "wrong", unproved)];
  return {
    technique: CHECK_FLAGS,
    look: { text: `Count the flags around ${name}.`, overlay: [ring] },
    why: {
      text: `${capitalise(name)} touches ${plural(flagCount, "flag")}, so at least one is wrong. The numbers do not yet tell which of the framed ones it is.`,
      overlay,
    },
    move: { text: "Take away the flags in the red frames.", overlay },
  };
}

/** A guess counts as the safest if its risk is within this much of the lowest, which rounding would hide. */
const SAME_RISK = 0.005;

function describeChoice({ method, risk, winChance = 0 }: MinesGuess, lowestRisk: number): string {
  if (method === "forced") return "Nothing elsewhere can ever decide the dashed cell, so waiting will not help.";
  if (method === "endgame")
    return `Few ways to place the mines are left. The dashed cell gives the best chance of winning, which is ${formatChance(winChance)}.`;
  return risk - lowestRisk < SAME_RISK
    ? "No cell is less likely to be a mine than the dashed one."
    : "The dashed cell is not quite the safest, but its number is more likely to help with the next moves.";
}

/** `board` must have its certain cells assigned, as it does after `chooseGuess`. */
export function explainGuess(view: MinesView, board: ClueBoard, odds: Odds, guess: MinesGuess): Explanation {
  const { cell, risk } = guess;
  const isExact = odds instanceof ExactOdds;
  const uncertain = board.cellsInState(UNKNOWN);
  const frontier = uncertain.filter((other) => !board.isInterior(other));
  const interior = uncertain.find((other) => board.isInterior(other));
  const shown = frontier.includes(cell) ? frontier : [...frontier, cell];
  const riskMarks = shown.map((other) => markCell(view, isExact ? "risk" : "estimate", other, odds.riskOf(other)));
  const lowestRisk = uncertain.reduce((least, other) => Math.min(least, odds.riskOf(other)), 1);
  const away = interior === undefined ? "" : ` Away from the numbers it is ${formatChance(odds.riskOf(interior))}.`;
  const noSafeCell = isExact ? "No cell is certainly safe" : "No cell could be proved safe";
  const open = view.cells[cell] === FLAG ? "Take away the flag under the question mark, and open that cell" : undefined;
  return {
    technique: GUESSING,
    look: {
      text: `${noSafeCell}, so you must guess. Which cell is least likely to be a mine?`,
      overlay: [],
    },
    why: {
      text: `The percentages give the ${isExact ? "" : "estimated "}risk of a mine.${away} ${describeChoice(guess, lowestRisk)}`,
      overlay: [...riskMarks, markCell(view, "shared", cell)],
    },
    move: {
      text: `${open ?? "Open the cell with the question mark"}. Its risk of a mine is ${formatChance(risk)}.`,
      overlay: [markCell(view, "guess", cell, risk)],
    },
  };
}

export function explainFirstClick(view: MinesView, cell: number): Explanation {
  const dashed = [markCell(view, "shared", cell)];
  const why =
    view.firstClick === "safe"
      ? "A corner has the fewest neighbours, so it is the likeliest cell to open an area."
      : "The first click always opens an area. A few cells in from the corner, that area has numbers on more sides.";
  return {
    look: { text: "The first click is always safe. The dashed cell is a good place for it.", overlay: dashed },
    why: { text: why, overlay: dashed },
    move: { text: "Open the ticked cell.", overlay: [markCell(view, "safe", cell)] },
  };
}

/** `overlay` marks the clues that conflict. `countFault` is a clause for clues that only disagree with the mine count. */
export function explainNoLayout(overlay: Overlay, countFault?: string): Explanation {
  const fault = countFault ?? `the framed ${oneOrMany(overlay, "number cannot", "numbers cannot all")} be met`;
  return {
    look: { text: "Something is wrong with this position.", overlay },
    why: { text: `No layout fits this position: ${fault}.`, overlay },
    move: { text: "Correct the position in the editor, or open another.", overlay },
  };
}
