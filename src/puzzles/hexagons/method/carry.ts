// How the human method moves the spaces and a tile about a board with corners: from ring to ring, one turn at a time.
import { maxBy } from "../../../core/util/lists.ts";
import { HEX_DIRECTIONS, hexDistance } from "../layout.ts";
import { afterSlides, type HexagonsState, slideOf } from "../moves.ts";
import { isCentre, nameOfRotation, type RingTurn, turnUntil } from "./rings.ts";
import type { StepPart } from "./steps.ts";

/** Passing a tile from one ring to the next takes about as many slides as moving one space this many cells. */
const TILE_STEP_COST = 6;

/** Describes a turn. `until` ends the sentence "Turn the outlined ring clockwise until …". */
export const partForTurn = (centre: number, { rotation, moves }: RingTurn, until: string): StepPart => ({
  text: `Turn the outlined ring ${nameOfRotation(rotation)} until ${until}.`,
  moves,
  centre,
});

/**
 * Gets a space onto a centre that is not before `first` in reading order. From the edge of the unfinished part that
 * takes one slide, and from a tip of the board it takes two. No tile is moved from a cell that `isFixed`.
 */
export function reachCentre(state: HexagonsState, first: number, isFixed: (cell: number) => boolean): StepPart {
  const isOpen = (cell: number) => cell >= first && isCentre(state.layout, cell);
  const paths: number[][] = [[]];
  for (const moves of paths) {
    const later = afterSlides(state, moves);
    const centre = later.spaces.find(isOpen);
    if (centre !== undefined) {
      return { text: "Slide the tile off the starred centre, so that its ring can turn.", moves, spaceGoal: centre };
    }
    for (const direction of moves.length < 2 ? HEX_DIRECTIONS.keys() : []) {
      const slide = slideOf(later, direction);
      if (slide && !isFixed(slide.from)) paths.push([...moves, direction]);
    }
  }
  throw new Error("the spaces cannot reach a centre");
}

/**
 * Returns the next turn that brings a tile towards the ring round `target`, using no centre before `first`. If the
 * tile is not in a ring that can turn, the turn brings the spaces towards the tile instead. Each turn ends with the
 * outer space on a neighbouring centre, whose ring is turned next.
 */
export function carryTowards(state: HexagonsState, tile: number, target: number, first: number): StepPart {
  const { layout, tiles, spaces } = state;
  const isOpen = (cell: number) => cell >= first && isCentre(layout, cell);
  const nearestTo = (goal: number, centres: readonly number[]) =>
    maxBy(centres, (centre) => -hexDistance(layout, centre, goal));
  const cell = tiles.indexOf(tile);
  const holders = layout.neighbours[cell].filter(isOpen);
  const turnable = spaces.filter((space) => holders.includes(space));
  const hasTile = turnable.length > 0;
  // Without the tile, the spaces head for the ring of the tile that makes the whole journey shortest.
  const journey = (via: number) =>
    TILE_STEP_COST * hexDistance(layout, via, target) +
    hexDistance(layout, via, spaces[0]) +
    hexDistance(layout, via, spaces[1]);
  const heading = hasTile ? target : maxBy(holders, (via) => -journey(via));
  const centre = nearestTo(heading, hasTile ? turnable : spaces.filter(isOpen));
  const isNearer = (other: number) =>
    isOpen(other) && hexDistance(layout, other, heading) < hexDistance(layout, centre, heading);
  const isTileBeside = (later: HexagonsState, next: number) =>
    layout.neighbours[next].some((other) => later.tiles[other] === tile);
  const turn = turnUntil(state, centre, (later, outer) => isNearer(outer) && (!hasTile || isTileBeside(later, outer)));
  const after = afterSlides(state, turn.moves);
  const spaceGoal = after.spaces.find((space) => space !== centre);
  const until = hasTile
    ? `tile ${tile} touches the starred centre and that centre is empty`
    : `the starred centre is empty, which brings the spaces nearer to tile ${tile}`;
  return { ...partForTurn(centre, turn, until), spaceGoal };
}
