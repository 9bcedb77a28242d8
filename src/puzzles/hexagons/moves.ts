import { type HexagonsLayout, type HexagonsShape, layoutOf, NO_CELL, opposite } from "./layout.ts";
import type { HexagonsLevel } from "./level.ts";

export interface HexagonsState extends HexagonsShape {
  readonly layout: HexagonsLayout;
  readonly tiles: Int16Array;
  /** The cells that are empty. */
  readonly spaces: number[];
  readonly moves: number;
}

export interface Slide {
  readonly from: number;
  readonly to: number;
}

/** The one slide that a direction allows, if any. With corners, the tile and both spaces form a triangle. */
export function slideOf({ layout: { neighbours }, spaces }: HexagonsState, direction: number): Slide | undefined {
  for (const to of spaces) {
    const from = neighbours[to][opposite(direction)];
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

export const copyOf = (state: HexagonsState): HexagonsState => ({
  ...state,
  tiles: state.tiles.slice(),
  spaces: [...state.spaces],
});

/** Changes a copy. The space's label travels with it, as in xhexagons' saves. */
export function makeSlide({ tiles, spaces }: HexagonsState, { from, to }: Slide): void {
  [tiles[from], tiles[to]] = [tiles[to], tiles[from]];
  spaces[spaces.indexOf(to)] = from;
}

export const isSolved = ({ tiles }: HexagonsState): boolean =>
  tiles.every((tile, cell) => tile <= 0 || tile === cell + 1);
