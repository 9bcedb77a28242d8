// Keeps square pieces (tiles) of a large picture on canvases outside the page, so that a pan can copy what comes into
// view instead of painting it. Every box here is in the screen's pixels, measured from the picture's origin.
import { type Box, boxesOverlap, growBox } from "../../core/util/geometry.ts";
import type { CanvasPainter } from "./painter.ts";

/**
 * The side of a tile in CSS pixels. A larger tile would delay input while it is painted. With a smaller one, too many
 * shapes would lie on an edge, and be painted twice.
 */
const TILE_SIDE = 128;

export const tileSide = (): number => Math.round(TILE_SIDE * devicePixelRatio);

interface CachedTile {
  readonly painter: CanvasPainter;
  readonly box: Box;
  /** It is false if the picture has changed since the tile was painted. */
  isCurrent: boolean;
}

function intersection(one: Box, other: Box): Box {
  const [x, y] = [Math.max(one.x, other.x), Math.max(one.y, other.y)];
  const width = Math.min(one.x + one.width, other.x + other.width) - x;
  return { x, y, width, height: Math.min(one.y + one.height, other.y + other.height) - y };
}

/** Returns the tiles that hold a part of `wanted` which lies in `limit` but not in `known`. */
export function tilesBeyond(known: Box, wanted: Box, limit = wanted): Box[] {
  const [side, area] = [tileSide(), intersection(wanted, limit)];
  const tiles: Box[] = [];
  for (let y = Math.floor(area.y / side) * side; y < area.y + area.height; y += side) {
    for (let x = Math.floor(area.x / side) * side; x < area.x + area.width; x += side) {
      const tile = { x, y, width: side, height: side };
      const part = intersection(tile, area);
      const knownPart = intersection(part, known);
      if (knownPart.width < part.width || knownPart.height < part.height) tiles.push(tile);
    }
  }
  return tiles;
}

export class TileCache {
  readonly #tiles: CachedTile[] = [];
  readonly #parent: CanvasPainter;

  /** `parent` is the painter into which the tiles are pasted. */
  constructor(parent: CanvasPainter) {
    this.#parent = parent;
  }

  /** Call it when the picture has changed. A tile keeps its pixels, so that only what differs is painted again. */
  invalidate(): void {
    for (const tile of this.#tiles) tile.isCurrent = false;
  }

  forgetPixels(): void {
    this.invalidate();
    for (const { painter } of this.#tiles) painter.forgetPixels();
  }

  isCurrent(box: Box): boolean {
    return this.#find(box)?.isCurrent === true;
  }

  /** Returns the painter of a tile, after `paint` has brought it up to date if that is necessary. */
  get(box: Box, shown: Box, paint: (painter: CanvasPainter) => void): CanvasPainter {
    const tile = this.#find(box) ?? this.#add(box, shown);
    if (!tile.isCurrent) paint(tile.painter);
    tile.isCurrent = true;
    return tile.painter;
  }

  #find({ x, y }: Box): CachedTile | undefined {
    return this.#tiles.find(({ box }) => box.x === x && box.y === y);
  }

  /** A new tile replaces one that is far from the area that is shown, so the cache stays small and reuses its canvases. */
  #add(box: Box, shown: Box): CachedTile {
    const surroundings = growBox(shown, box.width);
    const far = this.#tiles.findIndex((tile) => !boxesOverlap(tile.box, surroundings));
    const painter = far < 0 ? this.#parent.createOffscreen() : this.#tiles.splice(far, 1)[0].painter;
    painter.forgetPixels();
    const tile = { painter, box, isCurrent: false };
    this.#tiles.push(tile);
    return tile;
  }
}
