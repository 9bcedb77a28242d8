// Draws the tiles of Hexagons, and caches their pictures between frames.

import type { Frame } from "../../../core/contract/view.ts";
import { darker, mix, readableOn } from "../../../core/scene/colour.ts";
import { memoizeLast } from "../../../core/scene/memoize.ts";
import { circle, group, label, ORIGIN, path, roundCoordinate, type Shape } from "../../../core/scene/shapes.ts";
import { range } from "../../../core/util/lists.ts";
import { RADIUS } from "../geometry.ts";
import type { HexagonsUiState } from "../input.ts";
import { HEX_DIRECTIONS } from "../layout.ts";
import { shapeOf, tileCount } from "../level.ts";
import { type HexagonsState, slideOf } from "../moves.ts";
import { base, textColour } from "../settings.ts";
import { drawnPositionOf, faceColourOf } from "./appearance.ts";
import { tileNumeral } from "./text.ts";

export type HexagonsFrame = Frame<HexagonsState, HexagonsUiState>;

/** The radius of a tile's rounded corners. */
const ROUNDING = 0.08;

/**
 * Returns the path data of a hexagon with rounded corners. A plain hexagon with a thick stroke would look the same, but
 * takes several times as long to paint.
 */
function roundedHexagon(rounding: number): string {
  const around = (corner: number, side: number) => {
    const [angle, outwards] = [corner, corner + side / 2].map((sixths) => (sixths * Math.PI) / 3);
    const along = (wave: (angle: number) => number) =>
      roundCoordinate((RADIUS - 0.135) * wave(angle) + rounding * wave(outwards));
    return `${along(Math.sin)} ${along(Math.cos)}`;
  };
  const corners = range(6).map((corner) => `${around(corner, -1)}A${rounding} ${rounding} 0 0 0 ${around(corner, 1)}`);
  return `M${corners.join("L")}Z`;
}

const outlines = new Map<number, string>();

/** Returns a tile's shape, centred on the origin: a rounded hexagon with corners, and a disc without. */
export function tileShape(corners: boolean, fill: string, inset = 0): Shape {
  if (!corners) return circle(ORIGIN, 0.465 - inset, { fill });
  const outline = outlines.get(inset) ?? roundedHexagon(roundCoordinate(ROUNDING - inset));
  outlines.set(inset, outline);
  return path(outline, { fill });
}

/** Draws a tile centred on the origin. */
function drawTile(state: HexagonsState, cell: number, movable: boolean, { theme, settings }: HexagonsFrame): Shape[] {
  const { corners } = state;
  const radix = base.of(settings);
  const number = tileNumeral(state.tiles[cell], radix);
  const size = Math.min(0.44, 1.1 / tileCount(state).toString(radix).length);
  if (theme.name === "mono") {
    const [face, ink] = movable ? [theme.ink, theme.page] : [theme.page, theme.ink];
    return [tileShape(corners, theme.ink), tileShape(corners, face, 0.04), label(ORIGIN, number, size, ink)];
  }
  const colour = faceColourOf(state, cell, settings);
  const text = readableOn(colour, textColour.of(settings));
  return [
    group({ x: 0, y: 0.035 }, [tileShape(corners, darker(colour, 0.28))]),
    group({ x: 0, y: -0.012 }, [tileShape(corners, colour), label(ORIGIN, number, size, text)]),
    ...(movable ? [circle(ORIGIN, 0.37, { stroke: mix(colour, text, 0.55), lineWidth: 0.03 })] : []),
  ];
}

/** The pictures of the tiles that cannot move, indexed by the tile's number. */
const pictureCache = memoizeLast<Shape[][]>();

export function drawTiles(state: HexagonsState, cells: readonly number[], frame: HexagonsFrame): Shape[] {
  const pictures = pictureCache([shapeOf(state), frame.theme, frame.settings], () => []);
  // A picture that numbers the cells is not a position to play, so it circles no tile as movable.
  const showsMovable = state.corners && !frame.overlay?.some(({ kind }) => kind === "number");
  const movable = showsMovable ? HEX_DIRECTIONS.map((_, direction) => slideOf(state, direction)?.from) : [];
  return cells.map((cell) => {
    pictures[state.tiles[cell]] ??= drawTile(state, cell, false, frame);
    const picture = movable.includes(cell) ? drawTile(state, cell, true, frame) : pictures[state.tiles[cell]];
    return group(drawnPositionOf(state, cell, frame), picture);
  });
}
