// Declares what a bot or an AI agent needs to play Mines: the rules in words, the board as text, and how a game is
// replayed.
import { type Exercise, movesMatching } from "../../core/contract/exercise.ts";
import type { GameData } from "../../core/game/record.ts";
import { parseCellName, pointOf } from "../../core/util/grid.ts";
import { minesFromRows, viewRows } from "./cells.ts";
import { writeMin } from "./formats/write-min.ts";
import type { MinesUiState } from "./input/pointer.ts";
import type { MinesLevel } from "./level.ts";
import type { MinesView } from "./rules.ts";

const cellIn = (level: MinesLevel | MinesView, move: string): number => parseCellName(level, move.split(" ")[1]);

/**
 * Returns the level from which a game is played again. The mines were placed to keep the first click safe, so that cell
 * starts open. In a view of a lost game, the exploded mine is hidden again.
 */
function replayLevel({ level, moves = [] }: GameData<MinesLevel>): MinesLevel {
  if (level.view) return { ...level, view: level.view.map((row) => row.replaceAll("X", "=")) };
  const first = moves.find((move) => move.startsWith("open"));
  if (!first || !level.layout || level.opened || minesFromRows(level.layout)[cellIn(level, first)]) return level;
  const { x, y } = pointOf(level, cellIn(level, first));
  return { ...level, opened: [x, y] };
}

export const exercise: Exercise<MinesLevel, MinesView, MinesUiState> = {
  briefing: {
    rules:
      "Open every cell that holds no mine; opening a mine loses. A number tells how many of the eight cells around it hold one. The first cell that is opened on a new board is safe. Flags are only notes, and a win does not need them.",
    board:
      "`rows` are from the top: = hidden, F flag, . open with no mine around it, 1 to 8 a number, and after the end * a mine and X the one that was opened. `mines` counts all of them, flagged or not.",
    notation:
      'A move is "open X,Y", "flag X,Y", which also takes a flag away, or "chord X,Y", which opens the rest around a number that has all its flags. X is the column and Y the row, from 0 at the top left.',
  },
  readMoves: movesMatching(/(?:open|flag|chord) \d+,\d+/g),
  text: (view) => writeMin(view, viewRows(view, view.cells)),
  // The limit is generous, because a bot may name a cell once for each number beside it, and may add and remove flags.
  maxMoves: ({ width, height }) => 1000 + 50 * width * height,
  click: (x, y, button) => `${button === "left" ? "open" : "flag"} ${x},${y}`,
  replayLevel,
  captureFormat: "bum",
  pointAt: (view, move) => ({ cursor: cellIn(view, move) }),
};
