// The way to play by taps. A tap on a piece selects its ring and the nearest cut. Four buttons then stand round the
// shaded ball: the lower two turn the ring, and the upper two flip the halves on either side of the cut.
import { distance, type Point, type Size } from "../../../core/util/geometry.ts";
import type { BallShape } from "../level.ts";
import { CLOCKWISE, COUNTERCLOCKWISE, flipDirections, type MasterballMove } from "../moves.ts";
import { arrangementFor, facing, onScreen, type Projection } from "../projections.ts";
import { FULL_TURN, longitudeOf, placeOf, pointAt, type Vector3 } from "../sphere.ts";

export interface BallSelection {
  readonly ring: number;
  /** The wedge that begins at the selected cut. */
  readonly cut: number;
}

export interface MoveButton extends Point {
  readonly move: MasterballMove;
}

/** In board units. On a phone, a button is 48 pixels wide, and takes taps in a circle of 62. */
export const BUTTON_RADIUS = 0.31;
const BUTTON_REACH = 0.4;

export const selectionAt = (shape: BallShape, point: Vector3): BallSelection => ({
  ring: placeOf(shape, point).ring,
  cut: Math.round((longitudeOf(point) / FULL_TURN) * shape.wedges) % shape.wedges,
});

export function buttonsFor(
  { wedges }: BallShape,
  { ring, cut }: BallSelection,
  ball: Projection,
  viewport: Size,
): MoveButton[] {
  const offset = arrangementFor(viewport).buttons;
  const onEquator = (wedge: number) => pointAt(Math.PI / 2, (wedge * FULL_TURN) / wedges);
  const halves = [cut, (cut + wedges / 2) % wedges];
  // Both halves roll towards the end of the cut that faces the player, as they do when they are dragged downwards.
  const direction = flipDirections(wedges)[halves[facing(ball, onEquator(cut)) >= 0 ? 0 : 1]];
  const [left, right] = onScreen(ball, onEquator(cut + wedges / 4)).x <= 0 ? halves : halves.toReversed();
  const button = (across: number, down: number, wedge: number, direction: number): MoveButton => ({
    x: ball.x + across * offset.x,
    y: ball.y + down * offset.y,
    move: { wedge, ring, direction, control: false },
  });
  return [
    button(-1, -1, left, direction),
    button(1, -1, right, direction),
    button(-1, 1, cut, CLOCKWISE),
    button(1, 1, cut, COUNTERCLOCKWISE),
  ];
}

export const isOnButton = (button: MoveButton, point: Point): boolean => distance(button, point) <= BUTTON_REACH;
