// Prints a Mines board as a pencil puzzle: some numbers are given, and the reader marks all the mines.
import { BLACK, PAPER, type Printer } from "../../../core/booklet/contract.ts";
import type { Grade } from "../../../core/contract/menu.ts";
import { circle, gridLines, label, path, rect, type Scene } from "../../../core/scene/shapes.ts";
import type { Size } from "../../../core/util/geometry.ts";
import { cellAt, centreOf } from "../../../core/util/grid.ts";
import { range } from "../../../core/util/lists.ts";
import { plural } from "../../../core/util/text.ts";
import { isOpen, minesAround } from "../cells.ts";
import { type MinesLevel, randomMines } from "../level.ts";
import { rules } from "../rules.ts";
import { chooseClues } from "./clues.ts";

const INSTRUCTIONS = [
  "Mark every mine. A number tells how many of the eight cells around it hold a mine, and no cell with a number holds one. The total is given above each board.",
];

/** The fewest comparisons of two numbers for each grade. They divide 300 random 9x9 boards roughly into thirds. */
const LEAST_COMPARISONS = { medium: 6, hard: 9 };

const gradeOf = (comparisons: number): Grade =>
  comparisons >= LEAST_COMPARISONS.hard ? "hard" : comparisons >= LEAST_COMPARISONS.medium ? "medium" : "easy";

function draw(size: Size, numbers: readonly (readonly [cell: number, value: number])[], mines: number[] = []): Scene {
  const { width, height } = size;
  const shapes = [
    path(gridLines(size), PAPER.thin),
    rect(0, 0, width, height, 0, PAPER.thick),
    ...numbers.map(([cell, value]) => label(centreOf(size, cell), String(value), 0.6, BLACK)),
    ...mines.map((cell) => circle(centreOf(size, cell), 0.27, { fill: BLACK })),
  ];
  return { width, height, shapes };
}

export const printer: Printer<MinesLevel> = (level) => {
  const { cells, mined: laid } = rules.start(level);
  const all = range(cells.length);
  const open = all.filter((cell) => isOpen(cells[cell]));
  const about = { remark: plural(level.mines, "mine"), instructions: INSTRUCTIONS };
  const centre = cellAt(level, { x: level.width >> 1, y: level.height >> 1 });
  const mined = laid ?? (level.pending && randomMines(level, level.pending, centre));
  // A level that is only a view has no layout, and so no answer.
  if (!mined)
    return {
      ...about,
      picture: draw(
        level,
        open.map((cell) => [cell, cells[cell]]),
      ),
    };
  const clues = chooseClues(level, mined, open);
  const numbers = [...clues.cells].map((cell) => [cell, minesAround(level, mined, cell)] as const);
  return {
    ...about,
    picture: draw(level, numbers),
    answer: draw(
      level,
      numbers,
      all.filter((cell) => mined[cell]),
    ),
    grade: gradeOf(clues.comparisons),
  };
};
