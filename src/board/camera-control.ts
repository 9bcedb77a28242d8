// Remembers how the player has zoomed and panned a board, and makes the `Camera` that results. A camera is immutable and
// fits one size of board and viewport, so a new one is made whenever it is needed.
import type { View } from "../core/contract/view.ts";
import { Camera } from "../core/scene/camera.ts";
import type { Point, Size } from "../core/util/geometry.ts";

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
  /** A scale that the user has chosen for every board. It applies until the player zooms. */
  readonly magnification?: number;
}

/** A board that fits at this share of the least scale for the pointer is shown whole, rather than scrolled. */
const NEARLY_FITS = 0.75;

/**
 * Until the player zooms, the camera shows the whole board. If that would make the cells too small for the mouse or for a
 * finger, it shows a part of the board at the least scale that the puzzle allows.
 */
export function cameraFor(constraints: CameraConstraints, { scale, centre }: CameraTarget): Camera {
  const { viewport, board, scales, isTouchScreen, magnification } = constraints;
  if (magnification !== undefined && scale === undefined)
    return new Camera(board, viewport, magnification, magnification, centre);
  const at = (wanted: number) => new Camera(board, viewport, scales.most, wanted, centre);
  const least = scales[isTouchScreen ? "touch" : "mouse"];
  return at(scale ?? (at(0).fitScale >= least * NEARLY_FITS ? 0 : least));
}

export class CameraControl {
  readonly #constraints: () => CameraConstraints;
  readonly #onChange: () => void;
  #target: CameraTarget;

  constructor(target: CameraTarget, constraints: () => CameraConstraints, onChange: () => void) {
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
    const { scale, centre, isFitted } = this.camera.zoomed(factor, about);
    this.moveTo({ scale: isFitted ? 0 : scale, centre });
  }

  /** Shows the whole board. */
  fit(): void {
    this.moveTo({ scale: 0 });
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
