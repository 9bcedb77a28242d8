// The rings of a board with corners, and how a ring is turned.
//
// A "centre" is a cell with six neighbours, and those neighbours are its "ring". While one space stays on the centre,
// the five tiles of the ring can slide round it through the other space, which is called the "outer space".
import { NO_CELL } from "../../../core/util/grid.ts";
import type { HexagonsLayout } from "../layout.ts";
import { copyState, type HexagonsState, makeSlide } from "../moves.ts";

/** Tiles move round a ring clockwise (1) or counterclockwise (-1). */
export type Rotation = 1 | -1;

export const nameOfRotation = (rotation: Rotation): string => (rotation > 0 ? "clockwise" : "counterclockwise");

export const isCentre = ({ neighbours }: HexagonsLayout, cell: number): boolean =>
  cell !== NO_CELL && !neighbours[cell].includes(NO_CELL);

/** Returns the cell that is some steps clockwise from `cell` in the ring round `centre`. */
export function cellAlong({ neighbours }: HexagonsLayout, centre: number, cell: number, steps: number): number {
  return neighbours[centre][(neighbours[centre].indexOf(cell) + steps + 6) % 6];
}

/** Returns the tiles of the ring round `centre`, clockwise. */
export const tilesAround = ({ layout, tiles }: HexagonsState, centre: number): number[] =>
  layout.neighbours[centre].map((cell) => tiles[cell]).filter((tile) => tile > 0);

export const outerSpace = ({ spaces }: HexagonsState, centre: number): number =>
  spaces[0] === centre ? spaces[1] : spaces[0];

/** Slides the next tile of a ring into the outer space, in place. Returns the direction of the slide. */
export function slideAround(state: HexagonsState, centre: number, rotation: Rotation): number {
  const to = outerSpace(state, centre);
  const from = cellAlong(state.layout, centre, to, -rotation);
  makeSlide(state, { from, to });
  return state.layout.neighbours[from].indexOf(to);
}

/** After this many slides, a ring is back as it was: each of its five tiles has passed all six cells. */
const FULL_TURN = 30;

export interface RingTurn {
  readonly rotation: Rotation;
  readonly moves: readonly number[];
}

/**
 * Returns the turn of a ring, the shorter way round, after which `isReached` holds. It is given each position and the
 * cell of its outer space. A space must be on the centre.
 */
export function turnUntil(
  state: HexagonsState,
  centre: number,
  isReached: (state: HexagonsState, outer: number) => boolean,
): RingTurn {
  const turns = ([1, -1] as const).map((rotation) => ({ rotation, moves: [] as number[], later: copyState(state) }));
  for (let slides = 0; slides < FULL_TURN; slides++) {
    for (const { rotation, moves, later } of turns) {
      if (isReached(later, outerSpace(later, centre))) return { rotation, moves };
      moves.push(slideAround(later, centre, rotation));
    }
  }
  throw new Error("no turn of the ring reaches the position");
}
