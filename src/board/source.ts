// The interface between a mounted board and what it shows. A source draws the shapes, receives the pointer's input, and
// emits an event when its picture changes. `play-source.ts` is the source for a game; the app's editor has its own.
import type { PointerInput } from "../core/contract/input.ts";
import type { Values } from "../core/contract/settings.ts";
import type { Frame, View } from "../core/contract/view.ts";
import type { Shape } from "../core/scene/shapes.ts";
import type { Box, Point, Size } from "../core/util/geometry.ts";
import type { Transition } from "../play/session.ts";

/** The part of a view's frame that the board knows. The source adds the rest. */
export type BoardFrame = Omit<Frame, "ui" | "motion" | "overlay">;

/** A move in the middle of its animation. At a `progress` of 0 it has not begun, and at 1 it is made. */
export interface AnimatedMove {
  readonly transition: Transition;
  readonly progress: number;
}

/** Every event makes the board paint again in the next frame. Points are in board units. */
export type BoardEvent =
  | { readonly type: "changed" }
  /** There is a new level, so the camera starts again from the remembered zoom, or else from its first. */
  | { readonly type: "replaced" }
  /** The camera should bring a point into view. */
  | { readonly type: "follow"; readonly point: Point | undefined }
  /** The camera should bring all of an area into view, and zoom out if that is necessary. */
  | { readonly type: "show"; readonly area: Box }
  /** The position has changed. The camera follows each of the points in turn, and any earlier animation ends. */
  | {
      readonly type: "moved";
      readonly points: readonly (Point | undefined)[];
      readonly animation?: { readonly transition: Transition; durationMs(settings: Values): number };
    };

export interface BoardSource {
  readonly scales: View["scales"];
  readonly turnsToFit?: View["turnsToFit"];
  /** Returns the board's extent in its own units, for a viewport of that many pixels. */
  size(viewport: Size): Size;
  /** Returns the point on which the camera starts, if the board is too large to show whole. */
  initialCentre?(): Point | undefined;
  draw(frame: BoardFrame, move?: AnimatedMove): Shape[];
  /** Draws what is hidden from the player, for the second canvas. */
  drawSecondBoard?(frame: BoardFrame): Shape[];
  /** Returns a message. Each cell that it names as `x,y` gets a tag with that name. */
  messageToTag?(): string;
  /** Returns true if the source has no use for this drag, which then pans the camera. */
  pointer(pointer: PointerInput): boolean;
  /** Tells the source which point is under the mouse, which may change when the camera moves. */
  setMouseAt?(at: Point): void;
  /** Abandons the gesture that is under way, for example because a second finger has begun a pinch. */
  cancelGesture(): void;
  /** Returns true if the source uses the wheel, which then does not zoom. `notch` is 1 or -1, or 0 between notches. */
  wheel?(at: Point, notch: number, control: boolean, viewport: Size): boolean;
  /** Returns a function that removes the listener. */
  subscribe(listener: (event: BoardEvent) => void): () => void;
}
