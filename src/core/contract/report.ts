import type { Point } from "../util/geometry.ts";

/** A labelled value. `key` is its field in JSON. */
export interface Figure {
  readonly key: string;
  readonly label: string;
  readonly value: number | string | boolean;
}

/** Something to show on a cell. The puzzle that makes a mark also draws it, and so names its kinds. */
export interface Mark extends Point {
  readonly kind: string;
  /** Such as a probability. */
  readonly value?: number;
  /** For a mark that runs on from its cell. */
  readonly points?: readonly Point[];
  /** For a mark that shows a move. */
  readonly move?: string;
}

export type Overlay = readonly Mark[];

/** What the engine knows of a position. */
export interface Report {
  readonly figures: readonly Figure[];
  readonly overlay: Overlay;
  /** What it comes to, in a sentence or two. */
  readonly summary?: string;
  /** Solutions that bear the summary out, as moves from the level's start. Only the command shows them. */
  readonly examples?: readonly (readonly string[])[];
  /** JSON that is too large or too odd for a figure. A field takes the place of the figure with its key. */
  readonly fields?: Readonly<Record<string, unknown>>;
  /** Why the position makes no sense, as a clause. The overlay shows where. */
  readonly fault?: string;
}

/** The report of a puzzle whose positions can be solved, or cannot for a reason. */
export function solvabilityReport(obstacle: string | undefined): Report {
  const solvable = { key: "solvable", label: "Solvable", value: obstacle === undefined };
  return {
    figures: obstacle ? [solvable, { key: "reason", label: "Reason", value: obstacle }] : [solvable],
    overlay: [],
  };
}

export const figureText = ({ value }: Figure): string =>
  typeof value === "boolean" ? (value ? "yes" : "no") : String(value);

export const fieldsOf = (figures: readonly Figure[] = []): object =>
  Object.fromEntries(figures.map(({ key, value }) => [key, value]));

export const describeFigures = (figures: readonly Figure[]): string =>
  figures.map((figure) => `${figure.label}: ${figureText(figure)}`).join(", ");

export const unsolvableWarning = (obstacle: string | undefined): string[] =>
  obstacle ? [`the position cannot be solved: ${obstacle}`] : [];
