// The stage of the human method that builds a band's north row, one piece at a time and at either end.
import { modulo } from "../../../core/util/geometry.ts";
import { range } from "../../../core/util/lists.ts";
import type { PiecePlace } from "../sphere.ts";
import { type Band, type BandRow, crossed, wantedAt, wedgesOfRow } from "./band.ts";
import { STAGES } from "./names.ts";
import {
  type BallHalf,
  type BallSide,
  farEndOf,
  flipOf,
  isInHalf,
  LEFT,
  movesOf,
  RIGHT,
  SIDES,
  THREE_CYCLE,
  turnsBy,
} from "./sequences.ts";
import { type Assessment, type BallStep, placeIn } from "./step.ts";

/** A piece that could be the next one at an end of a row. */
interface Candidate extends Pick<BallStep, "piece" | "target" | "done"> {
  /** The side of the row on which the piece goes. */
  readonly side: BallSide;
}

function candidatesFor(band: Band, row: BandRow): Candidate[] {
  const { shape, rings, north, south } = band;
  const own = wedgesOfRow(band, row);
  const done = own.map((wedge) => placeIn(shape, rings.north, wedge));
  return SIDES.flatMap((side) => {
    const target = placeIn(shape, rings.north, side === LEFT ? row.start + row.length : row.start - 1);
    const wanted = wantedAt(band, row, target.wedge);
    const pieces = range(shape.wedges).flatMap((wedge): PiecePlace[] => [
      ...(wanted.includes(crossed(shape, south[wedge])) ? [{ wedge, ring: rings.south }] : []),
      ...(wanted.includes(north[wedge]) && !own.includes(wedge) ? [{ wedge, ring: rings.north }] : []),
    ]);
    return pieces.map((piece) => ({ piece, target, done, side }));
  });
}

/** Flips the half beside the row, turns the piece to that half's far end, and flips it back. */
function inserts({ shape, rings }: Band, { side, ...places }: Candidate): BallStep[] {
  const { piece, target, done } = places;
  if (done.length > shape.wedges / 2) return [];
  const half = { near: target.wedge, side };
  const [farEnd, flip] = [farEndOf(shape, half), flipOf(shape, half)];
  const insert = (before: string[], afterFlip: number): BallStep => {
    const moves = [...before, flip, ...turnsBy(shape, rings.south, farEnd - afterFlip), flip];
    return { case: "insert", moves, half, ...places };
  };
  const isFlipped = isInHalf(shape, half, piece.wedge);
  if (piece.ring === rings.north) return isFlipped ? [insert([], half.near + farEnd - piece.wedge)] : [];
  if (!isFlipped) return [insert([], piece.wedge)];
  // The flip would take the piece to the north, so it first leaves the half by one of its ends.
  return [farEnd + side, half.near - side].map((out) => insert(turnsBy(shape, rings.south, out - piece.wedge), out));
}

/** Brings the piece into the row by the three-cycle, or else sends it to the south ring, from where it can be lifted. */
function lifts({ shape, rings }: Band, { side, ...places }: Candidate): BallStep[] {
  const { piece, target, done } = places;
  const cycle = (half: BallHalf) => ({ half, moves: movesOf(shape, THREE_CYCLE, rings, half) });
  const beyond = { near: modulo(target.wedge + side, shape.wedges), side };
  if (piece.ring === rings.south) {
    const setup = turnsBy(shape, rings.south, farEndOf(shape, beyond) - piece.wedge);
    return [{ case: "lift", ...places, half: beyond, moves: [...setup, ...cycle(beyond).moves] }];
  }
  if (piece.wedge === beyond.near)
    return [{ case: "slide", ...places, ...cycle({ near: target.wedge, side: side === LEFT ? RIGHT : LEFT }) }];
  return SIDES.map((away) => ({ near: piece.wedge, side: away }))
    .filter((half) => done.every(({ wedge }) => wedge !== modulo(half.near - half.side, shape.wedges)))
    .map((half) => ({
      case: "sendDown",
      ...places,
      ...cycle(half),
      target: placeIn(shape, rings.south, farEndOf(shape, half)),
    }));
}

/** Assesses a band whose longest rows, which are given, are not complete. */
export const assessRow = (band: Band, rows: readonly BandRow[]): Assessment => ({
  stage: STAGES.row,
  progress: rows[0].length,
  steps() {
    const candidates = rows.flatMap((row) => candidatesFor(band, row));
    const quick = candidates.flatMap((candidate) => inserts(band, candidate));
    if (quick.length > 0) return quick;
    const slow = candidates.flatMap((candidate) => lifts(band, candidate));
    const direct = slow.filter((step) => step.case !== "sendDown");
    return direct.length > 0 ? direct : slow;
  },
});
