// Reads and writes Demine's .min files and DemineExercizer's .bum files. A .min holds one grid, which is a layout or a
// view. A .bum holds two .min grids: first the layout, and then the view.
import { CONFIDENCE, type Format, singleGameContents } from "../../../core/files/format.ts";
import { Scanner } from "../../../core/files/scanner.ts";
import { count, range } from "../../../core/util/lists.ts";
import { throwInputError } from "../../../core/util/result.ts";
import { plural } from "../../../core/util/text.ts";
import { CELL_CHARS } from "../cells.ts";
import { checkLevel, checkRows, LARGEST_SIDE, type MinesLevel } from "../level.ts";
import { DROPPED_PROGRESS, layoutShownBy, levelFromView, positionOf, requireLayout, singleGrid } from "./position.ts";
import { writeMin } from "./write-min.ts";

const BUM_SIGNATURE = "DemineExercizer_G1@nn1Luc1@n1(2006)";
const BUM_START = /DemineExercizer_G1/i;
const MIN_START = /Demineur_G1|^[ \t]*Width[ \t]*=[ \t]*\d+\s+Height[ \t]*=[ \t]*\d+\s+Bombs/im;

function readGrid(scanner: Scanner) {
  scanner.take(/Demineur_\S+/iy);
  const width = scanner.field("Width", 1, LARGEST_SIDE);
  const height = scanner.field("Height", 1, LARGEST_SIDE);
  const field = { width, height, mines: scanner.field("Bombs", 0, width * height - 1) };
  const lines: number[] = [];
  const rows = range(height).map((y) => {
    const [row] = scanner.expect(/(?!Demineur_)\S+/iy, `row ${y + 1} of ${height}`);
    lines.push(scanner.line);
    return row.replace(/[fx]/g, (character) => character.toUpperCase()).replaceAll("0", ".");
  });
  checkRows(field, rows, CELL_CHARS, lines);
  if (scanner.take(/[.=*F\d]+(?!\S)/y))
    throwInputError(`there are more rows than the height of ${height}`, scanner.line);
  return { field, rows, lines };
}

function requireAllMines({ field, rows, lines }: ReturnType<typeof readGrid>): string[] {
  const shown = count(rows.join(""), (character) => "*FX".includes(character));
  return (
    layoutShownBy(field, rows) ??
    throwInputError(`the layout has ${plural(shown, "mine")}, but Bombs is ${field.mines}`, lines[0])
  );
}

export const min: Format<MinesLevel> = {
  id: "min",
  name: "Demine board",
  fileName: "board.min",
  holds: ["position"],
  recognise: ({ text }) => (MIN_START.test(text) && !BUM_START.test(text) ? CONFIDENCE.certain : CONFIDENCE.no),
  read({ text }) {
    const scanner = new Scanner(text);
    scanner.skipTo(MIN_START);
    const grid = readGrid(scanner);
    scanner.rejectSecondGame(MIN_START);
    const { field, rows, lines } = grid;
    // A grid without hidden cells is a layout, unless its flags give the wrong number of mines.
    const isView = rows.some((row) => row.includes("=") || (row.includes("F") && !layoutShownBy(field, rows)));
    return singleGameContents({
      level: isView ? levelFromView(field, rows, lines) : checkLevel({ ...field, layout: requireAllMines(grid) }),
    });
  },
  write({ games: [game] }, dropped) {
    const { rows, isLayout } = singleGrid(game, dropped);
    // With no hidden cell left, the file will be read as a layout.
    if (!isLayout && !rows.some((row) => row.includes("="))) dropped.push(DROPPED_PROGRESS);
    return writeMin(game.level, rows);
  },
};

export const bum: Format<MinesLevel> = {
  id: "bum",
  name: "DemineExercizer game",
  fileName: "game.bum",
  holds: ["position"],
  recognise: ({ text }) => (BUM_START.test(text) ? CONFIDENCE.certain : CONFIDENCE.no),
  read({ text }) {
    const scanner = new Scanner(text);
    scanner.skipTo(BUM_START);
    scanner.expect(/DemineExercizer_\S+/iy, "the signature");
    const first = readGrid(scanner);
    const layout = requireAllMines(first);
    if (scanner.isAtEnd) throwInputError("the file ends after the layout, without the view", scanner.line);
    const { field, rows, lines } = readGrid(scanner);
    scanner.rejectSecondGame(MIN_START);
    if (JSON.stringify(field) !== JSON.stringify(first.field))
      throwInputError("the view's size or mines differ from the layout's", lines[0]);
    const view = rows.some((row) => /[^=]/.test(row)) ? { view: rows } : {};
    return singleGameContents({
      level: checkLevel({ ...field, layout, ...view }, { layout: first.lines, view: lines }),
    });
  },
  write({ games: [game] }) {
    const position = positionOf(game);
    const grids = [requireLayout(position, game.level), position.view].map((rows) => writeMin(game.level, rows));
    return `${BUM_SIGNATURE}\r\n${grids.join("")}`;
  },
};
