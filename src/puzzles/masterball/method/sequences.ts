// The fixed move sequences of the human method. Each is made while facing one cut, and has a mirror image.
import { modulo } from "../../../core/util/geometry.ts";
import { range } from "../../../core/util/lists.ts";
import type { BallShape } from "../level.ts";
import { CLOCKWISE, COUNTERCLOCKWISE, flipDirections, moveText } from "../moves.ts";

/** A direction round the ball, as a change of the wedge's index. Indices rise to the left on an upright ball. */
export type BallSide = 1 | -1;
export const [LEFT, RIGHT]: readonly BallSide[] = [1, -1];
export const SIDES = [RIGHT, LEFT];

/** A half of the ball. It starts at the wedge `near`, beside the cut that the player faces, and runs to one side. */
export interface BallHalf {
  readonly near: number;
  readonly side: BallSide;
}

/** The two rings of a band. */
export interface BandRings {
  readonly north: number;
  readonly south: number;
}

/** Returns the cut at which a half starts. Cut c lies between the wedges c - 1 and c. */
export const cutOf = ({ wedges }: BallShape, { near, side }: BallHalf): number =>
  modulo(side === LEFT ? near : near + 1, wedges);

/** Returns the half's last wedge, to which a flip takes its first. */
export const farEndOf = ({ wedges }: BallShape, { near, side }: BallHalf): number =>
  modulo(near + side * (wedges / 2 - 1), wedges);

export const isInHalf = ({ wedges }: BallShape, { near, side }: BallHalf, wedge: number): boolean =>
  modulo(side * (wedge - near), wedges) < wedges / 2;

/** Returns the flip that a player who faces the half's cut makes by dragging the half downwards. */
export const flipOf = (shape: BallShape, half: BallHalf): string =>
  moveText({
    wedge: modulo(half.near, shape.wedges),
    ring: 0,
    direction: flipDirections(shape.wedges)[cutOf(shape, half)],
    control: false,
  });

const turnOf = (ring: number, by: number): string =>
  moveText({ wedge: 0, ring, direction: by > 0 ? CLOCKWISE : COUNTERCLOCKWISE, control: false });

/** Returns the fewest moves that turn a ring by this many wedges. */
export function turnsBy({ wedges }: BallShape, ring: number, by: number): string[] {
  const steps = modulo(by + wedges / 2, wedges) - wedges / 2;
  return range(Math.abs(steps)).map(() => turnOf(ring, steps));
}

/** A move of a sequence: a flip of the half, or a turn of a ring towards the half's side (1) or away from it (-1). */
export type SequenceMove = "flip" | readonly [ring: keyof BandRings, by: 1 | -1];

/** Puts a flip before each turn. */
const afterFlips = (...turns: SequenceMove[]): SequenceMove[] => turns.flatMap((turn) => ["flip", turn]);

/**
 * Cycles three pieces. The north piece at the half's near end goes to its far end in the south. The piece from there
 * goes to the north, just across the cut, and the piece from there goes to the near end.
 */
export const THREE_CYCLE = afterFlips(["south", 1], ["north", 1], ["north", -1], ["south", -1]);

/** Moves the north piece just across the cut past the half's first two north pieces. */
export const HOP: readonly SequenceMove[] = [
  ...afterFlips(["south", 1], ["south", -1], ["south", 1], ["north", 1], ["north", -1]),
  ["south", -1],
  "flip",
];

export const movesOf = (shape: BallShape, sequence: readonly SequenceMove[], rings: BandRings, half: BallHalf) =>
  sequence.map((move) => (move === "flip" ? flipOf(shape, half) : turnOf(rings[move[0]], move[1] * half.side)));

/** Returns flips of the halves that start this many wedges further to the side than the given half. */
const shiftedFlips = (shape: BallShape, { near, side }: BallHalf, shifts: readonly number[]): string[] =>
  shifts.map((shift) => flipOf(shape, { near: near + side * shift, side }));

/**
 * Cycles three whole wedges. The half's first wedge goes just past the wedge opposite it. The wedge from there goes to
 * the half's far end, and the wedge from there goes to the near end.
 */
export const fourFlips = (shape: BallShape, half: BallHalf): string[] => shiftedFlips(shape, half, [0, 1, 2, 1]);

/** Turns over the half's wedges and the next one, each in its place. A half must have an odd number of wedges. */
export const turnOverRun = (shape: BallShape, half: BallHalf): string[] =>
  shiftedFlips(
    shape,
    half,
    range(shape.wedges / 2 + 1).map((flip) => flip % 2),
  );
