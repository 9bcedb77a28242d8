// The state of a Hexagons game, and the slides that change it.
import { NO_CELL } from "../../core/util/grid.ts";
import { HEX_DIRECTIONS, type HexagonsLayout, type HexagonsShape, layoutOf, oppositeHexDirection } from "./layout.ts";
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

/** Makes slides in place, so pass it a copy. Each direction must be possible when its turn comes. */
export function makeSlides(state: HexagonsState, directions: readonly number[]): void {
  for (const direction of directions) {
    const slide = slideOf(state, direction);
    if (!slide) throw new Error(`no tile can slide ${HEX_DIRECTIONS[direction].name}`);
    makeSlide(state, slide);
  }
}

/** Returns the position after some slides, which must all be possible. */
export function afterSlides(state: HexagonsState, directions: readonly number[]): HexagonsState {
  const later = copyState(state);
  makeSlides(later, directions);
  return later;
}

/** Returns whether two positions have the same tiles on the same cells. It does not matter which space is which. */
export const isSamePosition = (one: HexagonsState, other: HexagonsState): boolean =>
  one.tiles.length === other.tiles.length && one.tiles.every((tile, cell) => tile <= 0 || tile === other.tiles[cell]);

export const isHome = ({ tiles }: HexagonsState, cell: number): boolean => tiles[cell] === cell + 1;
