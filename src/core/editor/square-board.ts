// The parts that editors of square grids share: the board, helpers for rows of characters, and the actions that rotate
// and mirror a draft.

import { type ShapeStyle, square } from "../scene/shapes.ts";
import { minus, type Point, type Size } from "../util/geometry.ts";
import { adjacentCell, cellAt, centreOf, NO_CELL, pointOf } from "../util/grid.ts";
import { range } from "../util/lists.ts";
import type { DraftBoard, EditAction } from "./contract.ts";
import { drawEditorCursor } from "./icons.ts";
import { drawSelection } from "./regions.ts";

type PuzzleParts<Draft> = Pick<DraftBoard<Draft>, "scales" | "draw" | "describe">;

/** Builds the board of a square grid from the puzzle's own parts, and draws the cursor over it. */
export function squareBoard<Draft extends Size>(own: PuzzleParts<Draft>): DraftBoard<Draft> {
  return {
    ...own,
    size: ({ width, height }) => ({ width, height }),
    draw(draft, frame) {
      // In the mono theme an outline has the grid's colour, so it must be heavy and keep clear of the grid lines.
      const [side, weight] = frame.theme.name === "mono" ? [0.84, 0.12] : [0.96, undefined];
      const outline = (cell: number, style: ShapeStyle) => square(centreOf(draft, cell), side, 0.16, style);
      // The frame of a selection takes the place of the mark on the stroke's first cell.
      const ui = frame.ui?.selection ? { ...frame.ui, stroke: undefined } : frame.ui;
      return [
        ...own.draw(draft, frame),
        ...drawSelection(frame),
        ...drawEditorCursor({ ...frame, ui }, outline, weight),
      ];
    },
    cellCount: ({ width, height }) => width * height,
    cellAt,
    adjacentCell,
    nextRow: (draft, cell) => cellAt(draft, { x: 0, y: pointOf(draft, cell).y + 1 }),
    centreOf,
  };
}

/** The size of a new board, and where each point of the old board lies on it. */
export interface Remapping extends Size {
  place(point: Point): Point;
}

/**
 * Makes a remapping that crops or extends a board to this size. `corner` is the point of the old board that becomes the
 * top left corner.
 */
export const reframe = ({ width, height }: Size, corner: Point = { x: 0, y: 0 }): Remapping => ({
  width,
  height,
  place: (point) => minus(point, corner),
});

/** Returns a cell's number on the new board, or `NO_CELL` if it is cut off. */
export const remapCell = (from: Size, to: Remapping, cell: number): number => cellAt(to, to.place(pointOf(from, cell)));

/** Moves rows of characters onto the new board. New cells get `filler`. */
export function remapRows(rows: readonly string[], to: Remapping, filler: string): string[] {
  const marks = new Array<string>(to.width * to.height).fill(filler);
  for (const [y, row] of rows.entries()) {
    for (let x = 0; x < row.length; x++) {
      const cell = cellAt(to, to.place({ x, y }));
      if (cell !== NO_CELL) marks[cell] = row[x];
    }
  }
  return range(to.height).map((y) => marks.slice(y * to.width, (y + 1) * to.width).join(""));
}

export const filledRows = ({ width, height }: Size, mark: string): string[] =>
  new Array<string>(height).fill(mark.repeat(width));

export const charInCell = (rows: readonly string[], cell: number): string =>
  rows[Math.floor(cell / rows[0].length)][cell % rows[0].length];

/** Returns the rows with `paint` applied to some cells. A cell that is listed several times is changed only once. */
export function mapCells(rows: readonly string[], cells: Iterable<number>, paint: (mark: string) => string): string[] {
  const changed = [...rows];
  for (const cell of cells) {
    const { x, y } = pointOf({ width: rows[0].length, height: rows.length }, cell);
    changed[y] = changed[y].slice(0, x) + paint(rows[y][x]) + changed[y].slice(x + 1);
  }
  return changed;
}

export const lastOf = (stroke: readonly number[]): number => stroke[stroke.length - 1];

/** Makes the actions that rotate, mirror and flip a draft. */
export function symmetryActions<Draft extends Size>(
  remap: (draft: Draft, to: Remapping) => Draft,
): EditAction<Draft>[] {
  const by =
    (remapping: (size: Size) => Remapping): EditAction<Draft>["run"] =>
    ({ draft }) => ({ draft: remap(draft, remapping(draft)) });
  return [
    {
      label: "Rotate clockwise",
      keys: ["r"],
      button: { word: "Rotate", icon: "rotate" },
      run: by(({ width, height }) => ({
        width: height,
        height: width,
        place: ({ x, y }) => ({ x: height - 1 - y, y: x }),
      })),
    },
    {
      label: "Mirror left and right",
      keys: ["m"],
      button: { word: "Mirror", icon: "mirror" },
      run: by(({ width, height }) => ({ width, height, place: ({ x, y }) => ({ x: width - 1 - x, y }) })),
    },
    {
      label: "Flip top and bottom",
      keys: ["f"],
      button: { word: "Flip", icon: "flip" },
      run: by(({ width, height }) => ({ width, height, place: ({ x, y }) => ({ x, y: height - 1 - y }) })),
    },
  ];
}
