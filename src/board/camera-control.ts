// Remembers how the player has zoomed and panned a board, and makes the `Camera` that results. A camera is immutable and
// fits one size of board and viewport, so a new one is made whenever it is needed.
import type { View } from "../core/contract/view.ts";
import { Camera } from "../core/scene/camera.ts";
import type { Box, Point, Size } from "../core/util/geometry.ts";

/** The zoom and pan that have been asked for. The camera clamps both to what the board allows. */
export interface CameraTarget {
  /** Pixels to a board unit, or 0 to fit the board. It is undefined until the player zooms. */
  readonly scale?: number;
  readonly centre?: Point;
}

/** Everything besides the target that decides a camera. */
export interface CameraConstraints {
  /** The size of the canvas, in CSS pixels. */
  readonly viewport: Size;
  /** The size of the board, in its own units. */
  readonly board: Size;
  readonly scales: View["scales"];
  readonly isTouchScreen: boolean;
  /** Whether the board may be turned by a quarter to suit a touch screen. */
  readonly mayTurn?: boolean;
  /** The height that decides the turning, if the canvas has been made lower for a while, as by a panel. */
  readonly fullHeight?: number;
  /** A scale that the user has chosen for every board. It applies until the player zooms. */
  readonly magnification?: number;
}

/** A board that fits at this share of the least scale for the pointer is shown whole, rather than scrolled. */
const NEARLY_FITS = 0.75;

/** A board is turned only if that makes it this many times larger, so that a nearly square one stays as it is. */
const LEAST_GAIN_OF_TURNING = 1.15;

/** A board is turned only where its cells would otherwise be smaller than is comfortable for a finger. */
function shouldTurn({ viewport, board, scales, isTouchScreen, mayTurn, fullHeight }: CameraConstraints): boolean {
  if (!mayTurn || !isTouchScreen) return false;
  const room = { width: viewport.width, height: fullHeight ?? viewport.height };
  const fitScale = (isTurned: boolean) => new Camera(board, room, scales.most, 0, undefined, isTurned).fitScale;
  return fitScale(false) < scales.touch && fitScale(true) > LEAST_GAIN_OF_TURNING * fitScale(false);
}

/**
 * Until the player zooms, the camera shows the whole board. If that would make the cells too small for the mouse or for a
 * finger, it shows a part of the board at the least scale that the puzzle allows. It goes a little below that scale if the
 * board then scrolls in only one direction.
 */
export function cameraFor(constraints: CameraConstraints, { scale, centre }: CameraTarget): Camera {
  const { viewport, board, scales, isTouchScreen, magnification } = constraints;
  const isTurned = shouldTurn(constraints);
  if (magnification !== undefined && scale === undefined)
    return new Camera(board, viewport, magnification, magnification, centre, isTurned);
  const at = (wanted: number) => new Camera(board, viewport, scales.most, wanted, centre, isTurned);
  if (scale !== undefined) return at(scale);
  const comfortable = scales[isTouchScreen ? "touch" : "mouse"];
  const least = (isTouchScreen && scales.leastTappable) || comfortable * NEARLY_FITS;
  const whole = at(0);
  if (whole.fitScale >= least) return whole;
  return at(whole.fillScale >= least ? Math.min(whole.fillScale, comfortable) : comfortable);
}

export class CameraControl {
  readonly #constraints: () => CameraConstraints;
  readonly #onChange: () => void;
  readonly #onZoom: (scale: number) => void;
  #target: CameraTarget;

  /** `onZoom` gets each scale that the player chooses, as a `CameraTarget` holds it. */
  constructor(
    target: CameraTarget,
    constraints: () => CameraConstraints,
    onChange: () => void,
    onZoom: (scale: number) => void,
  ) {
    this.#onZoom = onZoom;
    this.#target = target;
    this.#constraints = constraints;
    this.#onChange = onChange;
  }

  get target(): CameraTarget {
    return this.#target;
  }

  /** The camera as it is once any animation has ended. */
  get camera(): Camera {
    return cameraFor(this.#constraints(), this.#target);
  }

  /** Moves the board by that many pixels. */
  pan(by: Point): void {
    this.moveTo({ ...this.#target, centre: this.camera.panned(by).centre });
  }

  /** Zooms about a pixel, or about the middle of the viewport. */
  zoom(factor: number, about?: Point): void {
    if (factor === 1) return;
    const { scale, centre, isFitted } = this.camera.zoomed(factor, about);
    this.moveTo({ scale: isFitted ? 0 : scale, centre });
    this.#onZoom(isFitted ? 0 : scale);
  }

  /** Shows the whole board. */
  fit(): void {
    this.moveTo({ scale: 0 });
    this.#onZoom(0);
  }

  /** Brings all of an area of the board into view, and zooms out if that is necessary. */
  show(area: Box): void {
    const { camera } = this;
    const { scale, centre } = camera.showing(area);
    this.moveTo({ scale: scale < camera.scale ? scale : this.#target.scale, centre });
  }

  /** Pans as little as it takes to bring a point of the board into view. */
  follow(point: Point | undefined): void {
    if (point) this.moveTo({ ...this.#target, centre: this.camera.following(point).centre });
  }

  moveTo(target: CameraTarget): void {
    this.#target = target;
    this.#onChange();
  }
}
