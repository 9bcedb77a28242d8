// The names of the human method's stages and techniques, and the data that describes one step of it.
import type { TechniqueName } from "../../../core/teaching/explanation.ts";
import { formatList } from "../../../core/util/text.ts";

export const STAGES = {
  topRow: "Top row",
  middleRings: "Middle rings",
  bottomRings: "Bottom rings",
  lastRing: "Last ring",
  rows: "Rows, without corners",
  lastRows: "Last two rows, without corners",
} as const;

export const TECHNIQUES = {
  turn: { id: "turn", name: "Turn a ring" },
  carry: { id: "carry", name: "Carry" },
  chain: { id: "chain", name: "Chain" },
  "take-out": { id: "take-out", name: "Take out" },
  jump: { id: "jump", name: "Jump" },
  lead: { id: "lead", name: "Lead a tile" },
  "row-end": { id: "row-end", name: "Row end" },
  zigzag: { id: "zigzag", name: "Zigzag" },
} as const satisfies Record<string, TechniqueName>;

export type HexagonsTechniqueId = keyof typeof TECHNIQUES;

/** A step of a solution has at most this many slides, which is about as many as a person can follow at once. */
export const LONGEST_STEP = 30;

/** Slides that serve one purpose within a step. With corners, most are one turn of one ring. */
export interface StepPart {
  /** An instruction that says what the slides do, as a sentence. */
  readonly text: string;
  /** The directions of the slides. */
  readonly moves: readonly number[];
  /** The tile to watch, if it is not the step's own tile. */
  readonly tile?: number;
  /** The centre of the ring that is turned. */
  readonly centre?: number;
  /** The cell that the tile is heading for, which is shown dashed. */
  readonly goal?: number;
  /** The cell that a space is heading for, which is shown with a star. */
  readonly spaceGoal?: number;
}

/** One use of a technique. */
export interface HexagonsStep {
  readonly technique: HexagonsTechniqueId;
  /** The tile that the step works on. */
  readonly tile: number;
  /** Says why this technique is the one to use. It refers to no marks. */
  readonly why: string;
  /** Says in one sentence what the whole step does. It refers to no marks. */
  readonly how: string;
  readonly parts: readonly StepPart[];
}

export const slidesOf = (parts: readonly StepPart[]): number[] => parts.flatMap(({ moves }) => moves);

/** Lists the tiles that belong on some cells, as in "tiles 6, 7 and 12". */
export const nameTilesOf = (cells: readonly number[]): string =>
  `${cells.length > 1 ? "tiles" : "tile"} ${formatList(cells.map((cell) => String(cell + 1)))}`;
