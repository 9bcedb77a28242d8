// The last stage of a band in the human method, when its south ring is in order. In orient mode one north piece may
// still have to hop to its place. Then the rings are lined up.
import { modulo } from "../../../core/util/geometry.ts";
import { range } from "../../../core/util/lists.ts";
import { allBest, around, type Band, isInOrder } from "./band.ts";
import { STAGES } from "./names.ts";
import { HOP, movesOf, SIDES, turnsBy } from "./sequences.ts";
import { type Assessment, type BallStep, placeIn } from "./step.ts";

/** Returns whether two lists hold the same pieces in the same cyclic order. */
function isRotationOf(one: readonly number[], other: readonly number[]): boolean {
  const offset = other.indexOf(one[0]);
  return offset >= 0 && one.every((piece, index) => piece === around(other, offset + index));
}

function assessLineUp({ shape, rings, north, south, guide = south }: Band): Assessment {
  const steps = [
    { ring: rings.south, pieces: south },
    { ring: rings.north, pieces: north },
  ].flatMap(({ ring, pieces }): BallStep[] => {
    // The step is described by the piece that faces the player at the start of a game.
    const piece = placeIn(shape, ring, shape.wedges / 2);
    const target = placeIn(shape, ring, guide.indexOf(pieces[piece.wedge]));
    const moves = turnsBy(shape, ring, target.wedge - piece.wedge);
    return moves.length > 0 ? [{ case: "lineUp", moves, piece, target, done: [] }] : [];
  });
  return { stage: STAGES.finish, progress: 2 * shape.wedges + 2 - steps.length, steps: () => steps };
}

/** Lists the first hop of each north piece whose hops alone would put the ring in order, with their number. */
function hopsIn({ shape, rings, north, south }: Band): { step: BallStep; hops: number }[] {
  return north.flatMap((moved, wedge) => {
    const isOther = (piece: number) => piece !== moved;
    if (!south.includes(moved) || !isRotationOf(north.filter(isOther), south.filter(isOther))) return [];
    return SIDES.flatMap((side) => {
      const lastPassed = north.indexOf(around(south, south.indexOf(moved) - side));
      const hops = modulo(side * (lastPassed - wedge), shape.wedges) / 2;
      if (!Number.isInteger(hops)) return [];
      const half = { near: wedge + side, side };
      const [piece, target] = [wedge, wedge + 2 * side].map((at) => placeIn(shape, rings.north, at));
      const done = range(shape.wedges).map((at) => placeIn(shape, rings.south, at));
      return [{ hops, step: { case: "hop", moves: movesOf(shape, HOP, rings, half), half, piece, target, done } }];
    });
  });
}

/** Assesses a band that needs only hops and turns. It returns `undefined` for any other band. */
export function assessFinish(band: Band): Assessment | undefined {
  const { shape, north, south, guide } = band;
  if (!(guide ? isRotationOf(south, guide) : isInOrder(shape, south))) return undefined;
  if (isRotationOf(north, south)) return assessLineUp(band);
  const hops = shape.orient ? allBest(hopsIn(band), ({ hops }) => -hops) : [];
  if (hops.length === 0) return undefined;
  return { stage: STAGES.finish, progress: 2 * shape.wedges - 2, steps: () => hops.map(({ step }) => step) };
}
