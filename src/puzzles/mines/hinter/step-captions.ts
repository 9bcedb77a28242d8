// The app's words for a step of reasoning: where to look, why, and the move. They name what is marked, such as "the
// ringed 2", and never a direction, because a narrow screen may turn the board. `board` is the state before the step.
import type { Budget } from "../../../core/contract/budget.ts";
import type { Mark } from "../../../core/contract/report.ts";
import type { Caption, Explanation } from "../../../core/teaching/explanation.ts";
import { sumBy } from "../../../core/util/lists.ts";
import { capitalise, formatNumber, plural } from "../../../core/util/text.ts";
import { FLAG } from "../cells.ts";
import { type MarkKind, markCell, markCells } from "../marks.ts";
import { type ClueBoard, type MinesPosition, UNKNOWN } from "../probability/clue-board.ts";
import { ONE_TWO_ONE, SHARED_CELLS } from "../techniques/names.ts";
import { describeImpossibleCount, describeNeed, describeSatisfied } from "./hint-wording.ts";
import {
  type CountStep,
  type PatternStep,
  type ReasoningStep,
  type SuppositionStep,
  sharedCells,
  techniqueOf,
  unknownNeighbours,
} from "./step.ts";

/** The first two captions of a hint, and the marks on its clues, which stay for the third. */
interface Reasoning extends Pick<Explanation, "look" | "why"> {
  readonly clueMarks: readonly Mark[];
}

/** Returns the first words if there is one item, and the second otherwise. */
export const oneOrMany = ({ length }: readonly unknown[], one: string, many: string): string =>
  length === 1 ? one : many;

/** Returns words such as "the ringed 2". A clue of zero shows no digit. */
export const markedClue = (view: MinesPosition, mark: "ringed" | "boxed", clue: number): string =>
  `the ${mark} ${view.cells[clue] || "empty cell"}`;

/** Marks a clue. If known mines have reduced it, the mark also shows what it still needs. */
const markWithNeed = (view: MinesPosition, { need }: ClueBoard, kind: MarkKind, clue: number): Mark =>
  markCell(view, kind, clue, need[clue] < view.cells[clue] ? need[clue] : undefined);

function oneClueReasoning(view: MinesPosition, board: ClueBoard, { clues, safe, mines }: ReasoningStep): Reasoning {
  const [clue] = clues;
  const name = markedClue(view, "ringed", clue);
  const clueMarks = markCells(view, "clue", clues);
  const dashed = `the dashed ${oneOrMany([...safe, ...mines], "cell", "cells")}`;
  const text =
    mines.length > 0
      ? `needs ${describeNeed(view, board, clue)}, and has only ${dashed} left for ${oneOrMany(mines, "it", "them")}`
      : `${describeSatisfied(view.cells[clue])}, so ${dashed} must be safe`;
  return {
    clueMarks,
    look: { text: `Look at ${name}. How many mines does it still need, and where can they be?`, overlay: clueMarks },
    why: {
      text: `${capitalise(name)} ${text}.`,
      overlay: [...markCells(view, "shared", [...safe, ...mines]), ...clueMarks],
    },
  };
}

/** Returns a sentence on how known mines reduce the numbers, or `plain` if they do not. */
function describeReading({ pattern, isReduced }: PatternStep, plain: string): string {
  if (!isReduced) return plain;
  if (pattern === SHARED_CELLS) return "A small digit shows how many more mines its number needs.";
  return `Subtract the flags that each touches, and they read ${pattern.name}.`;
}

function pairReasoning(view: MinesPosition, board: ClueBoard, step: PatternStep): Reasoning {
  const { clues, safe, mines } = step;
  const [mineClue, safeClue] = clues;
  // The ringed clue is the one that the reasoning starts from.
  const [first, second] = mines.length === 0 ? clues : [safeClue, mineClue];
  const [ringed, boxed] = [markedClue(view, "ringed", first), markedClue(view, "boxed", second)];
  const clueMarks = [markWithNeed(view, board, "clue", first), markWithNeed(view, board, "boxed", second)];
  const need = describeNeed(view, board, first);
  const rest = `other hidden ${oneOrMany(safe, "cell is", "cells are")} safe`;
  const sentences =
    mines.length === 0
      ? [
          `${capitalise(ringed)} needs ${need} in the dashed cells, which all touch ${boxed} too.`,
          `That is all that ${boxed} needs, so its ${rest}.`,
        ]
      : [
          `${capitalise(boxed)} needs ${describeNeed(view, board, second)}, but ${ringed} allows only ${board.need[first]} in the dashed cells.`,
          `So the other hidden ${oneOrMany(mines, "cell", "cells")} of ${boxed} ${oneOrMany(mines, "is a mine", "are mines")}.`,
          ...(safe.length > 0 ? [`The dashed cells then satisfy ${ringed}, so its ${rest}.`] : []),
        ];
  return {
    clueMarks,
    look: {
      text: `Look at ${ringed} and ${boxed}. ${describeReading(step, "Which hidden cells do they share?")}`,
      overlay: clueMarks,
    },
    why: {
      text: sentences.join(" "),
      overlay: [...markCells(view, "shared", sharedCells(board, clues)), ...clueMarks],
    },
  };
}

function lineReasoning(view: MinesPosition, board: ClueBoard, step: PatternStep): Reasoning {
  const { clues, pattern, isReduced } = step;
  const clueMarks = clues.map((clue) => markWithNeed(view, board, "clue", clue));
  const dashed = new Set(clues.slice(1, -1).flatMap((clue) => unknownNeighbours(board, clue)));
  const reason =
    pattern === ONE_TWO_ONE
      ? "the 2 needs two of the three dashed cells. Two mines side by side would be too many for a 1, so they are at the ends"
      : "each 2 needs two of its three dashed cells, but the 1 beside it allows only one in the two that they share. So the middle two are mines";
  const plain = `They read ${pattern.name} along a row of hidden cells.`;
  return {
    clueMarks,
    look: { text: `Look at the ringed numbers. ${describeReading(step, plain)}`, overlay: clueMarks },
    why: {
      text: `${isReduced ? `Read as ${pattern.name}, ${reason}` : capitalise(reason)}, and they satisfy both 1s.`,
      overlay: [...markCells(view, "shared", [...dashed]), ...clueMarks],
    },
  };
}

/**
 * Says what goes wrong with a mine in the step's safe cell, in a sentence that follows "Suppose that…". The marks are
 * those of the clues and of the consequences.
 */
export function contradictionCaption(
  view: MinesPosition,
  board: ClueBoard,
  step: SuppositionStep | CountStep,
  budget: Budget,
): Caption {
  const { clues } = step;
  const overlay = markCells(view, "clue", clues);
  if (step.kind !== "supposition")
    return { text: `Then ${describeImpossibleCount(view, board, step.safe[0], budget)}.`, overlay };
  if (clues.length === 1) {
    const because = view.cells[clues[0]] > 0 ? ", because its other flags are certain" : "";
    return { text: `Then ${markedClue(view, "ringed", clues[0])} touches too many mines${because}.`, overlay };
  }
  if (!step.consequences) return { text: "Then no way of placing mines meets all the ringed numbers.", overlay };
  const { safe, mines, conflict } = step.consequences;
  const ringed = clues.filter((clue) => clue !== conflict.clue);
  const others = oneOrMany(ringed, markedClue(view, "ringed", ringed[0]), "the ringed numbers");
  const boxed = markedClue(view, "boxed", conflict.clue);
  const fault = conflict.isIndirect
    ? `meeting ${others} puts too ${conflict.hasTooMany ? "many" : "few"} mines around ${boxed}`
    : `${boxed} ${conflict.hasTooMany ? "gets too many mines" : "has too few cells left"}`;
  const forced = [...(safe.length > 0 ? ["ticks"] : []), ...(mines.length > 0 ? ["small mines"] : [])].join(" and ");
  return {
    text: forced ? `${capitalise(forced)} show what follows, and then ${fault}.` : `Then ${fault}.`,
    overlay: [
      ...markCells(view, "clue", ringed),
      markCell(view, "boxed", conflict.clue),
      ...markCells(view, "supposedSafe", safe),
      ...markCells(view, "supposedMine", mines),
    ],
  };
}

function suppositionReasoning(view: MinesPosition, board: ClueBoard, step: SuppositionStep, budget: Budget): Reasoning {
  const clueMarks = markCells(view, "clue", step.clues);
  const dashed = markCell(view, "shared", step.safe[0]);
  const { text, overlay } = contradictionCaption(view, board, step, budget);
  return {
    clueMarks,
    look: {
      text: "Look at the ringed numbers together. What would a mine in the dashed cell do to them?",
      overlay: [dashed, ...clueMarks],
    },
    why: {
      text: `Suppose that the dashed cell is a mine. ${text}`,
      overlay: [dashed, markCell(view, "supposedMine", step.safe[0]), ...overlay],
    },
  };
}

function describeSum(view: MinesPosition, board: ClueBoard, { clues, safe, mines }: CountStep): string {
  const others = [...safe, ...mines];
  if (clues.length === 0)
    return safe.length > 0 ? "With no mine left, every other cell is safe." : "Only as many hidden cells are left.";
  const needed = sumBy(clues, (clue) => board.need[clue]);
  const subject = oneOrMany(
    clues,
    `${capitalise(markedClue(view, "ringed", clues[0]))} still needs`,
    "The ringed numbers share no cell, and together still need",
  );
  const rest = safe.length > 0 ? "none" : formatNumber(mines.length);
  const elsewhere = oneOrMany(others, "the one other hidden cell", `the ${plural(others.length, "other hidden cell")}`);
  return `${subject} ${plural(needed, "mine")} in the dashed cells. That leaves ${rest} for ${elsewhere}.`;
}

function countReasoning(view: MinesPosition, board: ClueBoard, step: CountStep, budget: Budget): Reasoning {
  const { clues, safe, unflaggedMines } = step;
  const { minesLeft } = board;
  const known = markCells(view, "mine", unflaggedMines);
  const left = minesLeft === 1 ? "1 mine is" : `${minesLeft === 0 ? "no" : formatNumber(minesLeft)} mines are`;
  const besides = known.length > 0 ? ` and the ${oneOrMany(known, "mine that is", "mines that are")} shown` : "";
  const count = view.mines > minesLeft ? `Besides the flags${besides}, ${left}` : capitalise(left);
  const clueMarks = clues.map((clue) => markWithNeed(view, board, "clue", clue));
  const question = ["What follows?", "Where must it be?"][minesLeft] ?? "Where must they be?";
  const look = { text: `${count} left to find. ${question}`, overlay: [...known, ...clueMarks] };
  const dashed = step.kind === "count" ? clues.flatMap((clue) => unknownNeighbours(board, clue)) : safe;
  const text =
    step.kind === "count"
      ? describeSum(view, board, step)
      : `Suppose that the dashed cell is a mine. ${contradictionCaption(view, board, step, budget).text}`;
  return { clueMarks, look, why: { text, overlay: [...markCells(view, "shared", dashed), ...look.overlay] } };
}

function reasoningOf(view: MinesPosition, board: ClueBoard, step: ReasoningStep, budget: Budget): Reasoning {
  switch (step.kind) {
    case "one clue":
      return oneClueReasoning(view, board, step);
    case "pattern":
      return (step.clues.length === 2 ? pairReasoning : lineReasoning)(view, board, step);
    case "supposition":
      return suppositionReasoning(view, board, step, budget);
    default:
      return countReasoning(view, board, step, budget);
  }
}

function describeMove({ safe, mines }: ReasoningStep): string {
  const flag = mines.length > 0 ? [`flag the marked ${oneOrMany(mines, "mine", "mines")}`] : [];
  const open = safe.length > 0 ? [`open the ticked ${oneOrMany(safe, "cell", "cells")}`] : [];
  return `${capitalise([...flag, ...open].join(", and "))}.`;
}

/** Returns a remark if the step treats a flag as a hidden cell, which would otherwise look like a slip. */
export function describeUnprovedFlags(view: MinesPosition, board: ClueBoard, step: ReasoningStep): string {
  const isCount = step.kind === "count" || step.kind === "count supposition";
  const cells = isCount ? board.cellsInState(UNKNOWN) : step.clues.flatMap((clue) => unknownNeighbours(board, clue));
  return cells.some((cell) => view.cells[cell] === FLAG) ? " Flags that are not proved count as hidden cells." : "";
}

export function explainStep(view: MinesPosition, board: ClueBoard, step: ReasoningStep, budget: Budget): Explanation {
  const { look, why, clueMarks } = reasoningOf(view, board, step, budget);
  return {
    technique: techniqueOf(step),
    look: { ...look, text: look.text + describeUnprovedFlags(view, board, step) },
    why,
    move: {
      text: describeMove(step),
      overlay: [...markCells(view, "safe", step.safe), ...markCells(view, "mine", step.mines), ...clueMarks],
    },
  };
}
