// Converts between board units and pixels, for a board that can be zoomed, panned and turned by a quarter.
import { type Box, boxAround, clamp, isInBox, minus, type Point, type Size } from "../util/geometry.ts";
import { group, ORIGIN, type Scene, type Shape } from "./shapes.ts";

/** The free space around a fitted board, as a share of the viewport's shorter side. */
const MARGIN = 0.025;
/** The nearest that a followed point may come to the viewport's edge, as a share of the viewport. */
const FOLLOW_MARGIN = 0.2;
/** How far a board can be zoomed, as a multiple of its largest fitted scale. */
const MAX_ZOOM = 2;

/** Rotates a vector a quarter turn clockwise, as it is seen on the screen. */
const clockwise = ({ x, y }: Point): Point => ({ x: -y, y: x });
const counterclockwise = ({ x, y }: Point): Point => ({ x: y, y: -x });

/** Moves a shape to its place on a turned board. A text or a group stays upright, so numbers and sprites stay readable. */
function turnShape(shape: Shape): Shape {
  if (shape.kind === "path") return group(ORIGIN, [shape], { turn: 90 });
  if (shape.kind !== "rect") return { ...shape, ...clockwise(shape) };
  const { x, y, width, height } = shape;
  return { ...shape, ...clockwise({ x, y: y + height }), width: height, height: width };
}

function mapBox({ x, y, width, height }: Box, map: (corner: Point) => Point): Box {
  return boxAround([map({ x, y }), map({ x: x + width, y: y + height })]);
}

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
  /** Whether the board is shown a quarter turn clockwise, so that its rows run down the screen. */
  readonly isTurned: boolean;
  /** The scale at which the board fills the viewport in one direction, and may have to scroll in the other. */
  readonly fillScale: number;
  readonly #largestFit: number;

  constructor(board: Size, viewport: Size, largestFit: number, scale = 0, centre?: Point, isTurned = false) {
    const margin = MARGIN * Math.min(viewport.width, viewport.height);
    this.board = board;
    this.viewport = viewport;
    this.isTurned = isTurned;
    const [roomX, roomY] = this.#viewportSides.map((side) => Math.max(1, side - 2 * margin));
    this.fillScale = Math.max(roomX / board.width, roomY / board.height);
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
    const [width, height] = this.#viewportSides.map((side) => side / this.scale);
    return { x: this.centre.x - width / 2, y: this.centre.y - height / 2, width, height };
  }

  /** For each direction on the screen (left, up, right, down), whether more of the board lies beyond the viewport. */
  get cropped(): boolean[] {
    const { x, y, width, height } = this.visible;
    const [left, up, right, down] = [x > 0, y > 0, x + width < this.board.width, y + height < this.board.height];
    return this.isTurned ? [down, left, up, right] : [left, up, right, down];
  }

  toBoard(pixel: Point): Point {
    const { x, y } = this.#toBoardUnits({
      x: pixel.x - this.viewport.width / 2,
      y: pixel.y - this.viewport.height / 2,
    });
    return { x: this.centre.x + x, y: this.centre.y + y };
  }

  toPixel(point: Point): Point {
    const offset = minus(point, this.centre);
    const { x, y } = this.isTurned ? clockwise(offset) : offset;
    return { x: this.viewport.width / 2 + x * this.scale, y: this.viewport.height / 2 + y * this.scale };
  }

  /** Returns the area of the board that a box of pixels shows. */
  toBoardBox(pixels: Box): Box {
    return mapBox(pixels, (corner) => this.toBoard(corner));
  }

  /** Returns the pixels that an area of the board covers. */
  toPixelBox(area: Box): Box {
    return mapBox(area, (corner) => this.toPixel(corner));
  }

  /** Returns the camera after the board has been dragged by this many pixels. */
  panned(by: Point): Camera {
    return this.#with(this.scale, minus(this.centre, this.#toBoardUnits(by)));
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

  /** Returns a camera that shows all of an area. It is this one if that already does, and it zooms out only if it must. */
  showing({ x, y, width, height }: Box): Camera {
    const { visible } = this;
    if (isInBox(visible, { x, y }, 0) && isInBox(visible, { x: x + width, y: y + height }, 0)) return this;
    const factor = Math.min(1, visible.width / width, visible.height / height);
    return this.#with(this.scale * factor, { x: x + width / 2, y: y + height / 2 });
  }

  /** Turns shapes in board units into a scene in pixels. `origin` is the pixel of the board's point 0,0. */
  project(shapes: readonly Shape[], origin = this.toPixel(ORIGIN)): Scene {
    const placed = this.isTurned ? shapes.map(turnShape) : shapes;
    return { ...this.viewport, shapes: [group(origin, placed, { scale: this.scale })] };
  }

  /** The viewport's lengths in pixels along the board's x and y axes. */
  get #viewportSides(): [number, number] {
    const { width, height } = this.viewport;
    return this.isTurned ? [height, width] : [width, height];
  }

  /** Converts a vector on the screen to one on the board. */
  #toBoardUnits(pixels: Point): Point {
    const { x, y } = this.isTurned ? counterclockwise(pixels) : pixels;
    return { x: x / this.scale, y: y / this.scale };
  }

  #with(scale: number, centre: Point): Camera {
    return new Camera(this.board, this.viewport, this.#largestFit, scale, centre, this.isTurned);
  }
}
