// What the editors of boards of square cells share.

import { type Style, square } from "../scene/shapes.ts";
import { minus, type Point, type Size } from "../util/geometry.ts";
import { beside, cellAt, centreOf, NO_CELL, pointOf } from "../util/grid.ts";
import { range } from "../util/lists.ts";
import type { DraftBoard, EditAction } from "./contract.ts";
import { drawEditorCursor } from "./signs.ts";

type PuzzleParts<Draft> = Pick<DraftBoard<Draft>, "scales" | "draw" | "describe">;

/** A board of a draft's own size, with the hand drawn over it. */
export function squareBoard<Draft extends Size>(own: PuzzleParts<Draft>): DraftBoard<Draft> {
  return {
    ...own,
    size: ({ width, height }) => ({ width, height }),
    draw(draft, frame) {
      // In the grid's own ink, an outline shows only if it is heavy and stands clear of the lines.
      const [side, weight] = frame.theme.name === "mono" ? [0.84, 0.12] : [0.96, undefined];
      const outline = (cell: number, style: Style) => square(centreOf(draft, cell), side, 0.16, style);
      return [...own.draw(draft, frame), ...drawEditorCursor(frame, outline, weight)];
    },
    cellCount: ({ width, height }) => width * height,
    cellAt,
    beside,
    centreOf,
  };
}

/** A board of a new size, and where each point of the old one lies on it. */
export interface Remapping extends Size {
  place(point: Point): Point;
}

/** The board in a frame of that size, whose top left corner is at a point of the old one. */
export const framed = ({ width, height }: Size, corner: Point = { x: 0, y: 0 }): Remapping => ({
  width,
  height,
  place: (point) => minus(point, corner),
});

/** A cell's new number, or `NO_CELL` if it is cut off. */
export const remapCell = (from: Size, to: Remapping, cell: number): number => cellAt(to, to.place(pointOf(from, cell)));

/** Rows of characters, with `filler` in the new cells. */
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

export const markIn = (rows: readonly string[], cell: number): string =>
  rows[Math.floor(cell / rows[0].length)][cell % rows[0].length];

/** Rows with some cells changed. Each is changed once, however often it is listed. */
export function painted(rows: readonly string[], cells: Iterable<number>, paint: (mark: string) => string): string[] {
  const changed = [...rows];
  for (const cell of cells) {
    const { x, y } = pointOf({ width: rows[0].length, height: rows.length }, cell);
    changed[y] = changed[y].slice(0, x) + paint(rows[y][x]) + changed[y].slice(x + 1);
  }
  return changed;
}

export const lastOf = (stroke: readonly number[]): number => stroke[stroke.length - 1];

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
