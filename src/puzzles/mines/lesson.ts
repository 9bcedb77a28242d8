// The Mines lesson. In one small game, it teaches how to open a cell, flag a mine, read a number and chord.

import { ARROW_KEYS, type Guidance, type Lesson, type LessonStep } from "../../core/contract/lesson.ts";
import { centreOf, parseCellName } from "../../core/util/grid.ts";
import { capitalise } from "../../core/util/text.ts";
import { FLAG, isOpen, minesFromRows } from "./cells.ts";
import type { MinesUiState } from "./input/pointer.ts";
import type { MinesLevel } from "./level.ts";
import { markCell, markCells } from "./marks.ts";
import { chordTargets, type MinesView } from "./rules.ts";
import { firstClick } from "./settings.ts";

const LAYOUT = [".....", "....*", "..*..", ".....", "*...."];
const LEVEL: MinesLevel = { width: 5, height: 5, mines: 3, layout: LAYOUT };
const MINED = minesFromRows(LAYOUT);

/** The moves of the lesson's game. `clue` is the cell whose number proves that the move is right. */
const GAME: readonly { readonly move: string; readonly clue?: string }[] = [
  { move: "open 0,0" },
  { move: "flag 2,2", clue: "1,1" },
  { move: "open 2,3", clue: "1,2" },
  { move: "chord 2,3" },
  { move: "flag 4,1", clue: "3,2" },
  { move: "open 4,0", clue: "3,0" },
];

function partsOf(move: string) {
  const [verb, name] = move.split(" ");
  return { verb, cell: parseCellName(LEVEL, name) };
}

/** Tells whether a move has yet to be made in this position. */
function isNeeded(view: MinesView, move: string): boolean {
  const { verb, cell } = partsOf(move);
  if (verb === "chord") return chordTargets(view, cell).length > 0;
  return verb === "flag" ? view.cells[cell] !== FLAG : !isOpen(view.cells[cell]);
}

/** Finds the player's mistake, if any. `first` is the step's first index in `GAME`, and `last` is the last move. */
function faultIn(view: MinesView, first: number, last = ""): Guidance | undefined {
  if (view.status === "lost") return { fault: "That was a mine, and opening one loses the game." };
  const wrongFlag = view.cells.findIndex((shown, cell) => shown === FLAG && !MINED[cell]);
  if (wrongFlag >= 0)
    return { fault: "No number says that a mine is there.", overlay: [markCell(view, "wrong", wrongFlag)] };
  if (GAME.slice(0, first).some(({ move }) => isNeeded(view, move)))
    return { fault: "That took the flag away, but the mine is still there." };
  const isChordDue = GAME[first].move.startsWith("chord") && /^(open|flag)/.test(last);
  return isChordDue ? { fault: "Leave the covered cells alone this time, and use the number itself." } : undefined;
}

/** Makes a step that teaches the moves of `GAME` from index `first` up to, but not including, `end`. */
function stepFor(first: number, end = first + 1): Pick<LessonStep<MinesLevel, MinesView>, "game" | "guidance"> {
  return {
    game: { level: LEVEL, moves: GAME.slice(0, first).map(({ move }) => move) },
    guidance(view, made) {
      if (view.status === "won") return undefined;
      const next = GAME.slice(first, end).find(({ move }) => isNeeded(view, move));
      const clues = next?.clue ? markCells(view, "clue", [parseCellName(view, next.clue)]) : [];
      return faultIn(view, first, made.slice(first).at(-1)) ?? (next && { moves: [next.move], overlay: clues });
    },
  };
}

const atCell = (cell: string, key: string) => `Move to the ${cell} with ${ARROW_KEYS}, and press <${key}>.`;

const howToOpen = (cell: string) => ({
  touch: `Tap the ${cell}.`,
  mouse: `Click the ${cell}.`,
  keys: atCell(cell, "Space"),
});

export const lesson: Lesson<MinesLevel, MinesView, MinesUiState> = {
  // A first click that shows only one number would leave a beginner nothing to do but guess.
  firstGame: { [firstClick.key]: "opening" },
  steps: [
    {
      title: "Open a cell",
      text: "Three mines lie hidden here. To win, open every cell that has none.",
      instructions: howToOpen("marked corner"),
      successMessage: "A cell with no mine around it opens its neighbours too.",
      ...stepFor(0),
    },
    {
      title: "Flag a mine",
      text: "A number counts the mines in the eight cells around it. The marked 1 touches only one covered cell, so that is its mine.",
      instructions: {
        touch: "Press and hold that covered cell.",
        mouse: "Right-click that covered cell.",
        keys: atCell("covered cell", "f"),
      },
      successMessage: "A flag reminds you, and keeps the cell from being opened.",
      ...stepFor(1),
    },
    {
      title: "Find a safe cell",
      text: "This 1 already touches a flagged mine, so its other neighbours are safe.",
      instructions: howToOpen("marked cell"),
      successMessage: "Safe, and with a new number to read.",
      ...stepFor(2),
    },
    {
      title: "Open many at once",
      text: "When a number has all its flags, it can open the rest of its neighbours in one move: a chord.",
      instructions: howToOpen("marked 1"),
      successMessage: "A chord trusts your flags, so place them with care.",
      ...stepFor(3),
    },
    {
      title: "Clear the board",
      text: "The 2 needs one more mine, and has one cell left for it. That mine also satisfies the 1 at the top.",
      instructions: {
        touch: "Hold to flag the mine, then tap the safe corner.",
        mouse: "Right-click the mine, then click the safe corner.",
        keys: `${ARROW_KEYS} move, <f> flags the mine, and <Space> opens the safe corner.`,
      },
      successMessage: "Every safe cell is open, so the game is won!",
      ...stepFor(4, GAME.length),
    },
  ],
  promptFor(view, [move]) {
    const { verb, cell } = partsOf(move);
    return {
      overlay: [markCell(view, verb === "open" ? "safe" : verb === "flag" ? "shared" : "clue", cell)],
      description: `${capitalise(move)}.`,
      gesture: { kind: verb === "flag" ? "other" : "tap", points: [centreOf(view, cell)] },
    };
  },
};
