// Puts a step of the human method into words and marks. Hints and the Learn page's demonstrations share them.
import type { Overlay } from "../../../core/contract/report.ts";
import type { Caption } from "../../../core/teaching/explanation.ts";
import { NO_CELL } from "../../../core/util/grid.ts";
import { HEX_DIRECTIONS } from "../layout.ts";
import { markForCell } from "../marks.ts";
import type { PlacedStep } from "../method/index.ts";
import { nameTilesOf, STAGES, type StepPart } from "../method/steps.ts";
import { copyState, type HexagonsState, makeSlide, slideOf } from "../moves.ts";

/** Circles a tile, wherever it is. */
export const markTile = ({ layout, tiles }: HexagonsState, tile: number) =>
  markForCell(layout, tiles.indexOf(tile), "tile");

/** Marks the cells that one part of a step refers to, and the tile to watch, which is usually the step's own. */
export function marksOfPart(state: HexagonsState, stepTile: number, part: StepPart): Overlay {
  const { tile = stepTile, centre, goal, spaceGoal } = part;
  const marks = (kind: "ring" | "goal" | "star", cell?: number) =>
    cell === undefined ? [] : [markForCell(state.layout, cell, kind)];
  return [...marks("ring", centre), ...marks("goal", goal), markTile(state, tile), ...marks("star", spaceGoal)];
}

/** Says where to look: at the tiles being worked on, and where they belong. `state` may be partway through the step. */
export function lookCaption(state: HexagonsState, { group, tile }: PlacedStep): Caption {
  const { layout } = state;
  const ring = group.centre === NO_CELL ? [] : [markForCell(layout, group.centre, "ring")];
  if (group.stage === STAGES.lastRing) {
    const text =
      ring.length > 0 ? "Look at the clockwise order of the tiles in the outlined ring." : "Look at the two tiles.";
    return { text, overlay: ring };
  }
  const { cells } = group;
  const homes = cells.length > 1 ? "their dashed homes" : "its dashed home";
  return {
    text: `Look at the circled ${cells.length > 1 ? nameTilesOf(cells) : `tile ${tile}`} and ${homes}${ring.length > 0 ? " in the outlined ring" : ""}.`,
    overlay: [
      ...ring,
      ...cells.map((cell) => markForCell(layout, cell, "goal")),
      ...cells.map((cell) => markTile(state, cell + 1)),
    ],
  };
}

/**
 * Makes a caption for each of some slides. `describe` gets the position before a slide, the slide's index, and words
 * such as "tile 5 up left". The slide's arrow is added to the marks that it returns.
 */
export function captionSlides(
  start: HexagonsState,
  directions: readonly number[],
  describe: (state: HexagonsState, index: number, slide: string) => Caption,
): Caption[] {
  const state = copyState(start);
  return directions.flatMap((direction, index) => {
    const slide = slideOf(state, direction);
    if (!slide) return [];
    const { text, overlay } = describe(
      state,
      index,
      `tile ${state.tiles[slide.from]} ${HEX_DIRECTIONS[direction].name}`,
    );
    makeSlide(state, slide);
    return { text, overlay: [...overlay, { ...markForCell(state.layout, slide.to, "move"), move: String(direction) }] };
  });
}
