// Keeps a canvas showing a part of a picture that may be much larger. When the camera pans, the canvas's pixels are
// shifted, and what comes into view is copied from tiles. Between frames, the tiles around the canvas are painted in
// advance, one in each task, so that input never waits long.
import type { Scene } from "../../core/scene/shapes.ts";
import { type Box, boxesOverlap, distance, dot, growBox, minus, type Size } from "../../core/util/geometry.ts";
import { maxBy } from "../../core/util/lists.ts";
import type { FrameScheduler } from "../frame-scheduler.ts";
import { Renderer } from "./renderer.ts";
import { TileCache, tileSide, tilesBeyond } from "./tile-cache.ts";

/** A picture as the camera of one frame sees it. Its boxes are in CSS pixels, measured from the picture's origin. */
export interface PictureFrame {
  /** Two frames with the same content and `zoom` differ only by a shift. */
  readonly zoom: number;
  /** The part that the canvas shows. */
  readonly shown: Box;
  /** The part that holds the board. Nothing outside it is painted in advance. */
  readonly extent: Box;
  /** Returns any part of the picture as a scene of that size. */
  draw(part: Box): Scene;
}

/** After a change, tiles are not painted until the board has been still for this long, as more changes often follow. */
const REST_MS = 250;

const mapSides = ({ x, y, width, height }: Box, map: (length: number) => number): Box => ({
  x: map(x),
  y: map(y),
  width: map(width),
  height: map(height),
});

/** Rounds a box to whole pixels of the screen, so that a shift never blurs the picture. */
const toScreenPixels = (box: Box): Box => mapSides(box, (length) => Math.round(length * devicePixelRatio));

const drawPart = (frame: PictureFrame, part: Box): Scene =>
  frame.draw(mapSides(part, (length) => length / devicePixelRatio));

export class PanningRenderer extends Renderer {
  readonly #frameFor: (viewport: Size) => PictureFrame;
  readonly #tiles = new TileCache(this.painter);
  /** What the canvas shows. `area` is in the screen's pixels, and `key` holds all that must stay the same in a pan. */
  #shown: { readonly area: Box; readonly key: string } | undefined;
  #hasChanged = false;
  /** The timer of the next task between frames. */
  #timer: ReturnType<typeof setTimeout> | undefined;

  /** `frameFor` is called once for each painting, with the size of the canvas. */
  constructor(canvas: HTMLCanvasElement, frames: FrameScheduler, frameFor: (viewport: Size) => PictureFrame) {
    super(canvas, frames);
    this.#frameFor = frameFor;
  }

  /** Call it when the picture has changed. If only the camera has, call `requestPaint`. */
  invalidate(): void {
    clearTimeout(this.#timer);
    this.#hasChanged = true;
    this.requestPaint();
  }

  override destroy(): void {
    clearTimeout(this.#timer);
    super.destroy();
  }

  protected override forgetPixels(): void {
    super.forgetPixels();
    this.#tiles.forgetPixels();
    this.#shown = undefined;
  }

  protected paint(viewport: Size): void {
    const { painter, font } = this;
    const frame = this.#frameFor(viewport);
    const area = toScreenPixels(frame.shown);
    const key = `${[frame.zoom, viewport.width, viewport.height, devicePixelRatio]}`;
    const before = this.#shown?.key === key ? this.#shown.area : undefined;
    const hasChanged = this.#hasChanged || !before;
    this.#shown = { area, key };
    this.#hasChanged = false;
    if (!before) this.#tiles.forgetPixels();
    else if (hasChanged) this.#tiles.invalidate();
    const paintedTile = (tile: Box) =>
      this.#tiles.get(tile, area, (tilePainter) => tilePainter.paint(drawPart(frame, tile), font));

    const isPan = before && distance(before, area) > 0 && boxesOverlap(before, area);
    if (isPan && (!hasChanged || painter.knowsScene)) {
      // A finger often changes the picture as it begins to pan, for example by letting go of a pressed cell.
      if (hasChanged) painter.paint(drawPart(frame, before), font);
      painter.shift(minus(before, area));
      for (const tile of tilesBeyond(before, area)) painter.paste(paintedTile(tile), minus(tile, area));
    } else if (hasChanged || distance(before, area) > 0) painter.paint(drawPart(frame, area), font);

    clearTimeout(this.#timer);
    const around = tilesBeyond(area, growBox(area, tileSide()), toScreenPixels(frame.extent));
    if (around.length === 0) return;
    // The tiles towards which the camera is moving come first.
    const urgency = (tile: Box) => dot(tile, minus(area, before ?? area));
    const paintNextTile = () => {
      const missing = around.filter((tile) => !this.#tiles.isCurrent(tile));
      if (missing.length > 0) paintedTile(maxBy(missing, urgency));
      this.#timer =
        missing.length > 0
          ? setTimeout(paintNextTile)
          : setTimeout(() => painter.assumeScene(() => drawPart(frame, area)), REST_MS);
    };
    this.#timer = setTimeout(paintNextTile, hasChanged ? REST_MS : 0);
  }
}
