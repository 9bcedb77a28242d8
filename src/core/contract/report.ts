// Reports: labelled figures, and marks to draw on the board. An analysis, a review and an editor's verdict all return
// one, so that a front end can show any of them in the same way.
import type { VariantChoice } from "../game/variants.ts";
import type { Point } from "../util/geometry.ts";

/** A labelled value, such as a number of pushes. */
export interface Figure {
  /** The name of the figure's field in JSON output. */
  readonly key: string;
  /** The name that is shown to people. */
  readonly label: string;
  /** The value. A boolean is shown as "yes" or "no". */
  readonly value: number | string | boolean;
  /** True if the figure means little to a player. Games and editors leave it out, and commands show it. */
  readonly isTechnical?: boolean;
}

/** Something to draw on the cell at `x` and `y`. */
export interface Mark extends Point {
  /** What the mark means. Each puzzle names its own kinds, and its view draws them. */
  readonly kind: string;
  /** A number to show, such as a probability. */
  readonly value?: number;
  /** The points of a mark that extends beyond its cell, such as a path. */
  readonly points?: readonly Point[];
  /** The move that the mark shows, if it shows one. */
  readonly move?: string;
}

/** The marks to draw over a board. */
export type Overlay = readonly Mark[];

/** What the engine has found out about a position or a game. */
export interface Report {
  /** The measured values. */
  readonly figures: readonly Figure[];
  /** Marks for the board, which can be passed to `picture`. */
  readonly overlay: Overlay;
  /** The conclusion, in a sentence or two. */
  readonly summary?: string;
  /** Solutions that support the summary, as moves from the level's start. Only the command line shows them. */
  readonly examples?: readonly (readonly string[])[];
  /** JSON data that is too large or too complex for a figure. A field replaces the figure that has the same key. */
  readonly fields?: Readonly<Record<string, unknown>>;
  /** A clause that says why the position makes no sense. The overlay shows where. */
  readonly fault?: string;
  /** If the level has no solution, but is proved to have one under a variant of the rules: the choice of that variant. */
  readonly solvableAs?: VariantChoice;
}

/** Makes a report that says only whether a position can be solved. `obstacle` is the reason why it cannot. */
export function solvabilityReport(obstacle: string | undefined): Report {
  const solvable = { key: "solvable", label: "Solvable", value: obstacle === undefined };
  return {
    figures: obstacle ? [solvable, { key: "reason", label: "Reason", value: obstacle }] : [solvable],
    overlay: [],
  };
}

export const withoutTechnicalFigures = (report: Report): Report => ({
  ...report,
  figures: report.figures.filter(({ isTechnical }) => !isTechnical),
});

export const formatFigureValue = ({ value }: Figure): string =>
  typeof value === "boolean" ? (value ? "yes" : "no") : String(value);

/** Turns figures into a JSON object, with a field for each. */
export const figuresToJson = (figures: readonly Figure[] = []): object =>
  Object.fromEntries(figures.map(({ key, value }) => [key, value]));

export const describeFigures = (figures: readonly Figure[]): string =>
  figures.map((figure) => `${figure.label}: ${formatFigureValue(figure)}`).join(", ");

/** Returns the list for `Rules.warnings`: one warning if there is an obstacle, and otherwise none. */
export const unsolvableWarning = (obstacle: string | undefined): string[] =>
  obstacle ? [`the position cannot be solved: ${obstacle}`] : [];
