// Masterball as an environment for reinforcement learning. The first actions turn each ring clockwise and back, and the
// others flip the half that starts at each wedge.
import { type Encoding, type Environment, USUAL_REWARDS } from "../../../core/environment/contract.ts";
import type { Size } from "../../../core/util/geometry.ts";
import { range } from "../../../core/util/lists.ts";
import { colourOf, MAX_RINGS, MAX_WEDGES, type MasterballLevel } from "../level.ts";
import {
  CLOCKWISE,
  COUNTERCLOCKWISE,
  flipDirections,
  flippedHalfStart,
  isTurn,
  moveFields,
  moveText,
} from "../moves.ts";
import type { MasterballState } from "../state.ts";

const TURNS = range(MAX_RINGS).flatMap((ring) =>
  [CLOCKWISE, COUNTERCLOCKWISE].map((direction) => [moveText({ wedge: 0, ring, direction, control: false })]),
);

/** For each even number of wedges from 2 up, the flip of the half that starts at each wedge. */
const FLIPS = range(MAX_WEDGES / 2).map((index) =>
  flipDirections(2 * index + 2).map((direction, wedge) => [moveText({ wedge, ring: 0, direction, control: false })]),
);

/** Returns the bits of a piece that matter. Without orient, it does not matter which way up a piece is. */
const visibleBits = ({ orient }: MasterballState): number => (orient ? 0xff : 0xfe);

function turnChanges(state: MasterballState, ring: number): boolean {
  const { pieces, wedges } = state;
  for (let index = ring * wedges + 1; index < (ring + 1) * wedges; index++)
    if ((pieces[index] ^ pieces[index - 1]) & visibleBits(state)) return true;
  return false;
}

/** A flip puts each piece of the half upside down in the place that is opposite to its own within the half. */
function flipChanges(state: MasterballState, firstWedge: number): boolean {
  const { pieces, wedges, rings } = state;
  for (let ring = 0; ring < rings; ring++) {
    for (let near = firstWedge, far = firstWedge + wedges / 2 - 1; far >= firstWedge; near++, far--) {
      const arriving = pieces[(rings - 1 - ring) * wedges + (far % wedges)] ^ 1;
      if ((pieces[ring * wedges + (near % wedges)] ^ arriving) & visibleBits(state)) return true;
    }
  }
  return false;
}

function encodingFor({ width: mostWedges, height: mostRings }: Size): Encoding<MasterballState> {
  const firstFlip = 2 * mostRings;
  return {
    shape: [mostRings, mostWedges],
    highest: 2 * mostWedges,
    actionCount: firstFlip + mostWedges,
    // This is several times the length of the solver's first, unshortened answers.
    maxSteps: 30 * mostWedges * mostRings,
    writeObservation(state, observation) {
      const { pieces, wedges, rings } = state;
      for (let ring = 0; ring < rings; ring++) {
        for (let wedge = 0; wedge < wedges; wedge++)
          observation[ring * mostWedges + wedge] = 1 + (pieces[ring * wedges + wedge] & visibleBits(state));
      }
    },
    writeMask(state, mask) {
      for (let ring = 0; ring < state.rings; ring++)
        if (turnChanges(state, ring)) mask[2 * ring] = mask[2 * ring + 1] = 1;
      for (let wedge = 0; wedge < state.wedges; wedge++) if (flipChanges(state, wedge)) mask[firstFlip + wedge] = 1;
    },
    movesOf: ({ wedges }, action) => (action < firstFlip ? TURNS[action] : FLIPS[wedges / 2 - 1][action - firstFlip]),
    // The solver never moves the whole ball, so each of its moves is one action.
    actionsOf({ wedges }, text) {
      const move = moveFields(text);
      if (isTurn(move)) return [2 * move.ring + Number(move.direction === COUNTERCLOCKWISE)];
      return [firstFlip + flippedHalfStart(wedges, move)];
    },
  };
}

/** Returns the share of the pieces below the first ring that have the colour of the piece above them. */
function shareOfMatchingPieces({ pieces, wedges }: MasterballState): number {
  let matching = 0;
  for (let index = wedges; index < pieces.length; index++)
    if (colourOf(pieces[index]) === colourOf(pieces[index - wedges])) matching++;
  return matching / Math.max(1, pieces.length - wedges);
}

export const environment: Environment<MasterballLevel, MasterballState> = {
  sizeOf: ({ wedges, rings }) => ({ width: wedges, height: rings }),
  encodingFor,
  rewards: USUAL_REWARDS,
  progress: shareOfMatchingPieces,
};
