// Finds the patterns that players know by name: 1-1, 1-2, 1-2-1 and 1-2-2-1, and any other pair of clues that decides a
// cell. A pattern is read from what the clues still need, so it is also found when known mines reduce larger numbers.
import { distance } from "../../../core/util/geometry.ts";
import { cellAt, NO_CELL, pointOf } from "../../../core/util/grid.ts";
import { BIT_COUNT, type ClueBoard, type MinesPosition, OPEN } from "../probability/clue-board.ts";
import { OVERLAPS } from "../probability/deducer.ts";
import { ONE_ONE, ONE_TWO, ONE_TWO_ONE, ONE_TWO_TWO_ONE, SHARED_CELLS } from "../techniques/names.ts";
import { type PatternStep, unknownNeighbours } from "./step.ts";

type FoundPattern = Omit<PatternStep, "kind" | "isReduced">;

/** The longer patterns come before the 1-2, which they contain and which would otherwise always be named instead. */
const PREFERENCE = [ONE_ONE, ONE_TWO_ONE, ONE_TWO_TWO_ONE, ONE_TWO];

/** The two directions of a line of clues. Each has the masks of the three neighbours on either side of the line. */
const LINES = [
  { x: 1, y: 0, sides: [0o007, 0o700] },
  { x: 0, y: 1, sides: [0o111, 0o444] },
];

/** Returns the open cell at an offset from a cell, or `NO_CELL`. */
function clueAtOffset(board: ClueBoard, cell: number, x: number, y: number): number {
  const from = pointOf(board, cell);
  const other = cellAt(board, { x: from.x + x, y: from.y + y });
  return other !== NO_CELL && board.known[other] === OPEN ? other : NO_CELL;
}

/** Finds the pairs in which `clue` needs as many more mines than the other clue as it has cells of its own. */
function pairsFrom(board: ClueBoard, clue: number): FoundPattern[] {
  const { need } = board;
  const unknown = board.unknownAround(clue);
  const found: FoundPattern[] = [];
  for (const { x, y, here, there } of OVERLAPS) {
    const other = unknown & here ? clueAtOffset(board, clue, x, y) : NO_CELL;
    if (other === NO_CELL) continue;
    const [own, others] = [unknown & ~here, board.unknownAround(other) & ~there];
    if ((own === 0 && others === 0) || need[clue] - need[other] !== BIT_COUNT[own]) continue;
    found.push({
      pattern: (need[other] === 1 && [ONE_ONE, ONE_TWO][need[clue] - 1]) || SHARED_CELLS,
      clues: [clue, other],
      safe: board.cellsInMask(other, others),
      mines: board.cellsInMask(clue, own),
    });
  }
  return found;
}

/** Finds a 1-2-1 or a 1-2-2-1 whose first 2 is `clue`. Each 2 must have just three unknown cells, all on one side. */
function linesFrom(board: ClueBoard, clue: number): FoundPattern[] {
  const side = board.unknownAround(clue);
  const line = LINES.find(({ sides }) => sides.includes(side));
  if (!line || board.need[clue] !== 2) return [];
  const [before, second, third] = [-1, 1, 2].map((steps) => clueAtOffset(board, clue, steps * line.x, steps * line.y));
  const needs = (cell: number, mines: number) => cell !== NO_CELL && board.need[cell] === mines;
  const isLong = needs(second, 2) && board.unknownAround(second) === side;
  const after = isLong ? third : second;
  if (!needs(before, 1) || !needs(after, 1)) return [];
  const [first, middle, last] = unknownNeighbours(board, clue);
  const mines = [isLong ? middle : first, last];
  const others = [before, after].flatMap((end) => unknownNeighbours(board, end));
  return [
    {
      pattern: isLong ? ONE_TWO_TWO_ONE : ONE_TWO_ONE,
      clues: isLong ? [before, clue, second, after] : [before, clue, after],
      safe: [...new Set(others)].filter((cell) => !mines.includes(cell)).sort((a, b) => a - b),
      mines,
    },
  ];
}

/** Ranks the kinds of pattern. The plain ones come first, then the reduced ones, and last the pairs without a name. */
function rankOf({ pattern, isReduced }: PatternStep): number {
  const place = pattern === SHARED_CELLS ? 2 * PREFERENCE.length : PREFERENCE.indexOf(pattern);
  return place + (isReduced ? PREFERENCE.length : 0);
}

/**
 * Lists all the patterns of the easiest kind that the board has. Those that prove a cell safe come first, and then
 * those whose clues are closest together. The one-clue rule must have nothing left to find.
 */
export function easiestPatterns(view: MinesPosition, board: ClueBoard): PatternStep[] {
  const steps = board
    .clues()
    .flatMap((clue) => [...linesFrom(board, clue), ...pairsFrom(board, clue)])
    .map((found): PatternStep => {
      const isReduced = found.clues.some((clue) => board.need[clue] < view.cells[clue]);
      return { kind: "pattern", ...found, isReduced };
    });
  const easiest = steps.reduce((least, step) => Math.min(least, rankOf(step)), Infinity);
  const gapOf = ({ clues }: PatternStep) => distance(pointOf(board, clues[0]), pointOf(board, clues[1]));
  return steps
    .filter((step) => rankOf(step) === easiest)
    .sort((a, b) => Math.sign(b.safe.length) - Math.sign(a.safe.length) || gapOf(a) - gapOf(b));
}
