// How the human method brings a tile home on a board without corners. The space goes round to the cell in front of the
// tile, the tile slides into it, and that repeats.
import { NO_CELL } from "../../../core/util/grid.ts";
import { HEX_DIRECTIONS, hexDistance, oppositeHexDirection } from "../layout.ts";
import { copyState, type HexagonsState, isHome, makeSlides } from "../moves.ts";
import type { MethodProgress } from "./order.ts";
import { type HexagonsStep, LONGEST_STEP, STAGES, type StepPart, slidesOf } from "./steps.ts";

/** Returns the slides that take the space to the nearest cell that `isTarget`, through cells that are `isFree`. */
function routeSpace(
  { layout, spaces: [space] }: HexagonsState,
  isFree: (cell: number) => boolean,
  isTarget: (cell: number) => boolean,
): { readonly moves: number[]; readonly end: number } {
  // Each reached cell has the direction in which its tile slides when the space arrives.
  const slides = new Map([[space, NO_CELL]]);
  for (const end of slides.keys()) {
    if (isTarget(end)) {
      const moves: number[] = [];
      for (let cell = end; cell !== space; cell = layout.neighbours[cell][moves[0]])
        moves.unshift(slides.get(cell) ?? NO_CELL);
      return { moves, end };
    }
    for (const [direction, next] of layout.neighbours[end].entries()) {
      if (next !== NO_CELL && !slides.has(next) && isFree(next)) slides.set(next, oppositeHexDirection(direction));
    }
  }
  throw new Error("the space cannot get in front of the tile");
}

/** Moves the tile of the cell `home` one cell nearer to it. */
function advance(state: HexagonsState, home: number, isFixed: (cell: number) => boolean): StepPart[] {
  const { layout } = state;
  const tile = home + 1;
  const cell = state.tiles.indexOf(tile);
  const ahead = layout.neighbours[cell].filter(
    (next) => next !== NO_CELL && hexDistance(layout, next, home) < hexDistance(layout, cell, home),
  );
  const { moves, end } = routeSpace(
    state,
    (next) => next !== cell && !isFixed(next),
    (next) => ahead.includes(next),
  );
  const direction = layout.neighbours[cell].indexOf(end);
  const text = `Bring the space to the starred cell, without moving tile ${tile} or a finished tile.`;
  return [
    { text, moves, goal: home, spaceGoal: end },
    { text: `Slide tile ${tile} ${HEX_DIRECTIONS[direction].name}, into the space.`, moves: [direction], goal: home },
  ];
}

function chooseTechnique({ group }: MethodProgress, tile: number): Pick<HexagonsStep, "technique" | "why"> {
  if (group.stage === STAGES.lastRows) {
    return {
      technique: "zigzag",
      why: `The last two rows are filled from the left in a zigzag, and tile ${tile} is next.`,
    };
  }
  if (group.cells.length === 1) return { technique: "lead", why: `Tile ${tile} is the lowest tile that is not home.` };
  const [last, other] = group.cells.map((cell) => cell + 1);
  const why =
    tile === last
      ? `The row's last cell has only one neighbour below it, so tile ${last} must come home before tile ${other}.`
      : `Tile ${last} is home at the end of the row, so tile ${other} can come in from below.`;
  return { technique: "row-end", why };
}

/** Returns the step that brings the next tile home, or as near as a step's length allows. */
export function leadStep(state: HexagonsState, progress: MethodProgress): HexagonsStep {
  const { cells } = progress.group;
  const placed = cells.slice(
    0,
    cells.findIndex((cell) => !isHome(state, cell)),
  );
  const home = cells[placed.length];
  const later = copyState(state);
  const parts: StepPart[] = [];
  while (!isHome(later, home)) {
    const next = advance(later, home, (cell) => progress.isFinished(cell) || placed.includes(cell));
    if (slidesOf([...parts, ...next]).length > LONGEST_STEP) {
      // On a large board, the space's way to the tile may be longer than a step.
      if (parts.length === 0) parts.push({ ...next[0], moves: next[0].moves.slice(0, LONGEST_STEP) });
      break;
    }
    parts.push(...next);
    makeSlides(later, slidesOf(next));
  }
  const tile = home + 1;
  const how = `Lead tile ${tile} towards its home: bring the space in front of it, slide it in, and repeat.`;
  return { ...chooseTechnique(progress, tile), tile, how, parts };
}
