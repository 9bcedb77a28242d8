// Makes the still pictures that stand in the lessons' text. They show which cells of a 3x3 board the words refer to.
import type { LessonPicture } from "../../../core/teaching/techniques.ts";
import { type HexagonsLevel, solved } from "../level.ts";
import { type HexagonsMarkKind, markForCell } from "../marks.ts";
import { startOf } from "../moves.ts";
import { CLASSIC_SIZE } from "./examples.ts";

interface PictureRequest {
  readonly title: string;
  readonly text: string;
  /** Each mark's kind and cell. The cells count from 1, as in the lessons. */
  readonly marks: readonly (readonly [HexagonsMarkKind, number])[];
  /** The cells' contents in reading order. If it is missing, every cell shows its own number. */
  readonly position?: string;
}

const SOLVED = solved({ corners: true, ...CLASSIC_SIZE });

/** Makes pictures that stand side by side, after a number of paragraphs. */
export const picturesAfter = (after: number, ...requests: PictureRequest[]): LessonPicture<HexagonsLevel>[] =>
  requests.map(({ title, text, marks, position }) => {
    const level = position ? { ...SOLVED, tiles: position.split(" ").map(Number) } : SOLVED;
    const { layout, spaces } = startOf(level);
    // The tiles of the solved board are the cells' numbers, so only its spaces need a mark.
    const numbers = position ? [] : spaces.map((cell) => markForCell(layout, cell, "number"));
    const overlay = [...numbers, ...marks.map(([kind, cell]) => markForCell(layout, cell - 1, kind))];
    return { title, text, after, game: { level }, overlay };
  });
