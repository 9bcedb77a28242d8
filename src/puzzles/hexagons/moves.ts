// The state of a Hexagons game, and the slides that change it.
import { NO_CELL } from "../../core/util/grid.ts";
import { type HexagonsLayout, type HexagonsShape, layoutOf, oppositeHexDirection } from "./layout.ts";
import type { HexagonsLevel } from "./level.ts";

/** A position in a game of Hexagons. */
export interface HexagonsState extends HexagonsShape {
  /** The geometry of the board's cells. */
  readonly layout: HexagonsLayout;
  /** The contents of the cells, as in `HexagonsLevel.tiles`. */
  readonly tiles: Int16Array;
  /** The cells that are empty. */
  readonly spaces: number[];
  /** The number of moves made so far. */
  readonly moves: number;
}

export interface Slide {
  readonly from: number;
  readonly to: number;
}

/**
 * Returns the slide in a direction, if any tile can go that way. At most one tile can. With corners, the tile and the
 * two spaces must form a triangle.
 */
export function slideOf({ layout: { neighbours }, spaces }: HexagonsState, direction: number): Slide | undefined {
  for (const to of spaces) {
    const from = neighbours[to][oppositeHexDirection(direction)];
    if (from === NO_CELL) continue;
    const fits = (other: number) =>
      other === to || (neighbours[other].includes(from) && neighbours[other].includes(to));
    if (spaces.every(fits)) return { from, to };
  }
  return undefined;
}

export function startOf({ tiles, ...shape }: HexagonsLevel): HexagonsState {
  const spaces = [...tiles.keys()].filter((cell) => tiles[cell] <= 0);
  return { ...shape, layout: layoutOf(shape), tiles: Int16Array.from(tiles), spaces, moves: 0 };
}

export const copyState = (state: HexagonsState): HexagonsState => ({
  ...state,
  tiles: state.tiles.slice(),
  spaces: [...state.spaces],
});

/** Makes a slide in place, so pass it a copy. Each space keeps its number as it moves, as in xhexagons' saves. */
export function makeSlide({ tiles, spaces }: HexagonsState, { from, to }: Slide): void {
  [tiles[from], tiles[to]] = [tiles[to], tiles[from]];
  spaces[spaces.indexOf(to)] = from;
}

export const isSolved = ({ tiles }: HexagonsState): boolean =>
  tiles.every((tile, cell) => tile <= 0 || tile === cell + 1);
