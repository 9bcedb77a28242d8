// How a puzzle is put on paper. A puzzle's printer draws one level and its answer, and `html.ts` lays many out in a booklet.
import type { Budget } from "../contract/budget.ts";
import type { Scene, ShapeStyle } from "../scene/shapes.ts";

/** One level as it is printed. Its pictures are in board units, in which a cell is about one unit wide. */
export interface PaperPuzzle {
  readonly picture: Scene;
  /** A picture, or moves in words. It is missing if no solution is known. */
  readonly answer?: Scene | string;
  readonly grade?: string;
  /** A few words to print beside the level's number, such as its number of mines. */
  readonly remark?: string;
  /** The rules that a reader needs for this level, in paragraphs. A booklet prints each paragraph once. */
  readonly instructions: readonly string[];
}

/** `solve` gives moves that win the level from its start, or undefined if none are stored and none were found. */
export type Printer<Level = unknown> = (
  level: Level,
  solve: () => Promise<readonly string[] | undefined>,
  budget: Budget,
) => PaperPuzzle | Promise<PaperPuzzle>;

export const BLACK = "#000000";
export const WHITE = "#ffffff";

/** The styles of all printers. In a cell of 10 mm, a thin line is 0.15 mm wide. */
export const PAPER = {
  thin: { stroke: BLACK, lineWidth: 0.015 },
  medium: { stroke: BLACK, lineWidth: 0.04 },
  thick: { stroke: BLACK, lineWidth: 0.08 },
  /** A light grey, which takes little ink and is still told from white in a photocopy. */
  shaded: { fill: "#d0d0d0" },
} as const satisfies Record<string, ShapeStyle>;
