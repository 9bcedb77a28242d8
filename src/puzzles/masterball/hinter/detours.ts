// Finds the two kinds of position in which hints leave the human method: one that is a few moves from solved, and one
// in which a slip or an unfinished sequence has broken up earlier work.
import type { Budget } from "../../../core/contract/budget.ts";
import { range, sumBy } from "../../../core/util/lists.ts";
import { BidirectionalBfs } from "../../../search/bidirectional-bfs.ts";
import { shapeOf } from "../level.ts";
import { isSameRing, readRing } from "../method/band.ts";
import { methodSteps, nextStep, progressOf, stateAfterMoves } from "../method/index.ts";
import { flipOf, HOP, LEFT, movesOf, SIDES, THREE_CYCLE, turnsBy } from "../method/sequences.ts";
import { ballSpace } from "../solver/space.ts";
import { spotsOf } from "../solver/spots.ts";
import type { MasterballState } from "../state.ts";

/** A player can still take in a solution of this many moves without a method. */
const SHORT_WAY_MOVES = 5;
/** The most work for one layer of the search for a short way. On the standard ball it is enough for every layer. */
const SHORT_WAY_WORK = 50_000;
/**
 * A repair that no plan confirms must restore a ring's worth of pieces, and at least this many. Among hundreds of tried
 * sequences, some gain a few pieces by chance.
 */
const MIN_REPAIR_GAIN = 8;
/** The work of trying one repair, for each piece of the ball. */
const REPAIR_WORK = 2;

/** Returns a shortest solution, if it has only a few moves and fewer than `bound`. */
export function findShortWay(state: MasterballState, bound: number, budget: Budget): string[] | undefined {
  const space = ballSpace(shapeOf(state));
  const search = new BidirectionalBfs(space, [spotsOf(state)], space.goal);
  search.deepen(SHORT_WAY_WORK, Math.min(bound, SHORT_WAY_MOVES + 1), budget);
  return search.path?.map((move) => space.textOf(move));
}

/** Lists the moves that take back a stray flip with another move or two, and the endings of the method's sequences. */
function possibleRepairs(state: MasterballState): string[][] {
  const { wedges, rings } = state;
  const flips = range(wedges).map((near) => flipOf(state, { near, side: LEFT }));
  // Flips keep the two rings of a finished band alike, so the player is at work on the innermost band where they differ.
  const north = range(rings >> 1).findLast(
    (ring) => !isSameRing(readRing(state, ring), readRing(state, rings - 1 - ring)),
  );
  const bands = north === undefined ? [] : [{ north, south: rings - 1 - north }];
  const turns = bands
    .flatMap((band) => [band.north, band.south])
    .flatMap((ring) => SIDES.flatMap((by) => turnsBy(state, ring, by)));
  const endings = bands.flatMap((band) =>
    range(wedges).flatMap((near) =>
      SIDES.flatMap((side) =>
        [THREE_CYCLE, HOP].flatMap((sequence) => {
          const moves = movesOf(state, sequence, band, { near, side });
          return range(moves.length - 2).map((made) => moves.slice(made + 1));
        }),
      ),
    ),
  );
  const slips = flips.flatMap((flip) => [
    ...[...flips, ...turns].map((other) => [other, flip]),
    ...turns.flatMap((turn) => [
      [flip, turn],
      [flip, turn, flip],
    ]),
  ]);
  return [...flips.map((flip) => [flip]), ...slips, ...endings];
}

const lengthByMethod = (state: MasterballState): number => sumBy(methodSteps(state), ({ moves }) => moves.length);

/**
 * Returns a few moves that bring back earlier work, if there are any. They either lead back to the line that the last
 * hint planned, or restore so many pieces that it cannot be chance.
 *
 * @param plannedProgress - Gives the progress that the last hint's plan had made at a position, if it passed through it.
 */
export function findRepair(
  state: MasterballState,
  plannedProgress: (state: MasterballState) => number | undefined,
  budget: Budget,
): string[] | undefined {
  const progress = progressOf(state);
  // Pieces fall into order easily in a small ring, or where any order of the colours will do.
  const isEasyByChance = state.wedges < 8 || !(state.orient || nextStep(state)?.hasGuide);
  let best = { moves: [] as string[], progress };
  for (const moves of possibleRepairs(state).sort((one, other) => one.length - other.length)) {
    if (!budget.spend(REPAIR_WORK * state.pieces.length)) break;
    const after = stateAfterMoves(state, moves);
    if ((plannedProgress(after) ?? 0) > progress) return moves;
    if (moves.length > 1 && isEasyByChance) continue;
    const reached = progressOf(after);
    if (reached > best.progress) best = { moves, progress: reached };
  }
  if (best.progress < progress + Math.max(state.wedges, MIN_REPAIR_GAIN)) return undefined;
  // A repair must leave the method less to do. Otherwise it could take back a step of the method, again and again.
  const length = best.moves.length + lengthByMethod(stateAfterMoves(state, best.moves));
  return length < lengthByMethod(state) ? best.moves : undefined;
}
