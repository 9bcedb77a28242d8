// Converts between board units and pixels, for a board that can be zoomed and panned.
import { type Box, clamp, type Point, type Size } from "../util/geometry.ts";
import { group, ORIGIN, type Scene, type Shape } from "./shapes.ts";

/** The free space around a fitted board, as a share of the viewport's shorter side. */
const MARGIN = 0.025;
/** The nearest that a followed point may come to the viewport's edge, as a share of the viewport. */
const FOLLOW_MARGIN = 0.2;
/** How far a board can be zoomed, as a multiple of its largest fitted scale. */
const MAX_ZOOM = 2;

/**
 * The part of a board that a viewport shows. A camera is immutable. It always keeps the board in view, and it centres a
 * board that fits.
 */
export class Camera {
  readonly board: Size;
  readonly viewport: Size;
  /** The scale at which the whole board is visible. */
  readonly fitScale: number;
  /** The number of pixels in one board unit. */
  readonly scale: number;
  readonly centre: Point;
  readonly #largestFit: number;

  constructor(board: Size, viewport: Size, largestFit: number, scale = 0, centre?: Point) {
    const margin = MARGIN * Math.min(viewport.width, viewport.height);
    const [roomX, roomY] = [viewport.width, viewport.height].map((side) => Math.max(1, side - 2 * margin));
    this.board = board;
    this.viewport = viewport;
    this.#largestFit = largestFit;
    this.fitScale = Math.min(roomX / board.width, roomY / board.height, largestFit);
    this.scale = clamp(scale, this.fitScale, largestFit * MAX_ZOOM);
    const keepInView = (wanted: number | undefined, length: number, room: number) => {
      const half = Math.min(length, room / this.scale) / 2;
      return clamp(wanted ?? length / 2, half, length - half);
    };
    this.centre = { x: keepInView(centre?.x, board.width, roomX), y: keepInView(centre?.y, board.height, roomY) };
  }

  get isFitted(): boolean {
    return this.scale === this.fitScale;
  }

  /** The visible area, in board units. */
  get visible(): Box {
    const [width, height] = [this.viewport.width / this.scale, this.viewport.height / this.scale];
    return { x: this.centre.x - width / 2, y: this.centre.y - height / 2, width, height };
  }

  /** For each direction (left, up, right, down), whether more of the board lies beyond the viewport. */
  get cropped(): boolean[] {
    const { x, y, width, height } = this.visible;
    return [x > 0, y > 0, x + width < this.board.width, y + height < this.board.height];
  }

  toBoard(pixel: Point): Point {
    const { x, y } = this.visible;
    return { x: x + pixel.x / this.scale, y: y + pixel.y / this.scale };
  }

  toPixel(point: Point): Point {
    const { x, y } = this.visible;
    return { x: (point.x - x) * this.scale, y: (point.y - y) * this.scale };
  }

  /** Returns the camera after the board has been dragged by this many pixels. */
  panned({ x, y }: Point): Camera {
    return this.#with(this.scale, { x: this.centre.x - x / this.scale, y: this.centre.y - y / this.scale });
  }

  /** Returns a zoomed camera in which the point under `pixel` has not moved. */
  zoomed(factor: number, pixel: Point = this.toPixel(this.centre)): Camera {
    const zoomed = this.#with(this.scale * factor, this.centre);
    const moved = zoomed.toPixel(this.toBoard(pixel));
    return zoomed.panned({ x: pixel.x - moved.x, y: pixel.y - moved.y });
  }

  /** Returns a camera that has moved just enough to keep a point away from the viewport's edges. */
  following({ x, y }: Point): Camera {
    const { width, height } = this.visible;
    const [slackX, slackY] = [width, height].map((side) => side * (0.5 - FOLLOW_MARGIN));
    return this.#with(this.scale, {
      x: clamp(this.centre.x, x - slackX, x + slackX),
      y: clamp(this.centre.y, y - slackY, y + slackY),
    });
  }

  /** Turns shapes in board units into a scene in pixels. */
  project(shapes: readonly Shape[]): Scene {
    return { ...this.viewport, shapes: [group(this.toPixel(ORIGIN), shapes, { scale: this.scale })] };
  }

  #with(scale: number, centre: Point): Camera {
    return new Camera(this.board, this.viewport, this.#largestFit, scale, centre);
  }
}
