// The draft that Flow's editor works on. Unlike a level, a draft may have pairs with only one dot, and it keeps the
// paths that the designer drew. Its holes, walls, bridges, warps and rule are written as in a level.
import * as z from "zod/mini";
import { type Remapping, remapCell } from "../../../core/editor/square-board.ts";
import { cellAt, NO_CELL } from "../../../core/util/grid.ts";
import { throwInputError } from "../../../core/util/result.ts";
import { parseWithSchema } from "../../../core/util/schema.ts";
import {
  type Coordinates,
  checkFeatures,
  type FlowFeatures,
  type FlowLayout,
  featuresOf,
  SHORTEST_WARP,
  type TwoCells,
} from "../board/features.ts";
import { graphOf, NO_PLACE, type PlaceGraph } from "../board/graph.ts";
import type { CellPath } from "../board.ts";
import { checkLabels, defaultLabel, unusedLabel, withLabels } from "../labels.ts";
import { checkSize, coordinatesOf, type FlowLevel } from "../level.ts";

/** A pair in a draft. Its cells are one end, or two ends, or, if `isDrawn` is set, the whole path between them. */
export interface DraftPair {
  readonly cells: CellPath;
  readonly isDrawn?: boolean;
  /** Either every pair of a draft has a label of its own, or none has. */
  readonly label?: string;
}

/** A level that is being designed. No two pairs share a cell, except that two paths may cross on a bridge. */
export interface FlowDraft extends FlowLayout {
  readonly pairs: readonly DraftPair[];
}

export const endsOf = ({ cells }: DraftPair): number[] =>
  cells.length > 1 ? [cells[0], cells[cells.length - 1]] : [...cells];

/** Gives a new pair the label of the pair that it replaces, if that had one. */
export const withLabelOf = (old: DraftPair | undefined, pair: DraftPair): DraftPair =>
  old?.label === undefined ? pair : { ...pair, label: old.label };

export const endsOnly = (pair: DraftPair): DraftPair => withLabelOf(pair, { cells: endsOf(pair) });

export const labelInDraft = ({ pairs }: FlowDraft, pair: number): string => pairs[pair].label ?? defaultLabel(pair);

const labelsOf = (pairs: readonly DraftPair[]): string[] => pairs.flatMap(({ label }) => label ?? []);

/** Among pairs that have labels of their own, a new pair gets one too. */
function labelNewPairs(pairs: readonly DraftPair[]): readonly DraftPair[] {
  const used = new Set(labelsOf(pairs));
  if (used.size === 0) return pairs;
  return pairs.map((pair) => {
    const label = pair.label ?? unusedLabel(used);
    used.add(label);
    return { ...pair, label };
  });
}

export const drawnPair = (cells: CellPath): DraftPair => (cells.length > 1 ? { cells, isDrawn: true } : { cells });

/** Returns the pair that has an end or its path on the cell, or -1. */
export const pairAt = ({ pairs }: FlowDraft, cell: number): number =>
  pairs.findIndex(({ cells }) => cells.includes(cell));

export const isEnd = ({ pairs }: FlowDraft, cell: number): boolean => pairs.some((pair) => endsOf(pair).includes(cell));

/** Returns the places of a pair's dots or path. It returns undefined if the board does not allow them. */
export function placesOf(graph: PlaceGraph, pair: DraftPair): number[] | undefined {
  if (endsOf(pair).some((cell) => graph.placesAt(cell).length !== 1)) return undefined;
  if (!pair.isDrawn) return [...pair.cells];
  const places = [pair.cells[0]];
  for (const cell of pair.cells.slice(1)) {
    const place = graph.stepToCell(places[places.length - 1], cell);
    if (place === NO_PLACE) return undefined;
    places.push(place);
  }
  return new Set(places).size === places.length ? places : undefined;
}

/** Makes a draft with that size and those features from the pairs, leaving out those that have no cells. */
export const withPairs = (layout: FlowLayout, pairs: readonly DraftPair[]): FlowDraft => ({
  width: layout.width,
  height: layout.height,
  ...featuresOf(layout),
  pairs: labelNewPairs(pairs.filter(({ cells }) => cells.length > 0)),
});

/**
 * Changes some features, and removes what the new board does not allow: a warp that ends in a hole, a dot in a hole or on
 * a bridge, and a path that can no longer run as it was drawn. Such a path keeps its ends.
 */
export function withFeatures(draft: FlowDraft, changes: FlowFeatures): FlowDraft {
  const given = { ...draft, ...changes };
  const holes = new Set(given.holes?.map(String));
  const warps = given.warps?.filter((warp) => !warp.some((end) => holes.has(String(end))));
  const layout = { width: draft.width, height: draft.height, ...checkFeatures(draft, { ...given, warps }, []) };
  const graph = graphOf(layout);
  const taken = new Set<number>();
  const pairs = draft.pairs.map((pair) => {
    const places = placesOf(graph, pair);
    if (!places || places.some((place) => taken.has(place)))
      return withLabelOf(pair, { cells: endsOf(pair).filter((cell) => graph.placesAt(cell).length === 1) });
    for (const place of places) taken.add(place);
    return pair;
  });
  return withPairs(layout, pairs);
}

export function levelOf(draft: FlowDraft): FlowLevel {
  const level: FlowLevel = {
    width: draft.width,
    height: draft.height,
    pairs: draft.pairs.map(({ cells }) => [
      coordinatesOf(draft, cells[0]),
      coordinatesOf(draft, cells[cells.length - 1]),
    ]),
    ...featuresOf(draft),
  };
  return withLabels(level, labelsOf(draft.pairs));
}

/** Moves the features to a turned, mirrored or resized board. A warp stays in its row or column, between the new edges. */
export function remapFeatures(draft: FlowDraft, to: Remapping): FlowFeatures {
  const move = ([x, y]: Coordinates): Coordinates => {
    const point = to.place({ x, y });
    return [point.x, point.y];
  };
  const fits = ([x, y]: Coordinates) => cellAt(to, { x, y }) !== NO_CELL;
  const stretch = ([[x, y], other]: TwoCells): TwoCells =>
    y === other[1]
      ? [
          [0, y],
          [to.width - 1, y],
        ]
      : [
          [x, 0],
          [x, to.height - 1],
        ];
  const isLongEnough = ([one, other]: TwoCells) => other[0] - one[0] + other[1] - one[1] + 1 >= SHORTEST_WARP;
  const moveBoth = ([one, other]: TwoCells): TwoCells => [move(one), move(other)];
  return {
    holes: draft.holes?.map(move).filter(fits),
    walls: draft.walls?.map(moveBoth).filter((wall) => wall.every(fits)),
    bridges: draft.bridges?.map(move).filter(fits),
    warps: draft.warps
      ?.map(moveBoth)
      .map(stretch)
      .filter((warp) => warp.every(fits) && isLongEnough(warp)),
    fill: draft.fill,
  };
}

/** Moves everything to a turned, mirrored or resized board. A path that no longer fits keeps only the ends that do. */
export function remap(draft: FlowDraft, to: Remapping): FlowDraft {
  const moved = (cells: CellPath) => cells.map((cell) => remapCell(draft, to, cell));
  const pairs = draft.pairs.map((pair) => {
    const cells = moved(pair.cells);
    return cells.includes(NO_CELL)
      ? withLabelOf(pair, { cells: moved(endsOf(pair)).filter((cell) => cell !== NO_CELL) })
      : { ...pair, cells };
  });
  return withFeatures(withPairs(checkSize(to.width, to.height), pairs), remapFeatures(draft, to));
}

const schema = z.object({
  width: z.number(),
  height: z.number(),
  pairs: z.array(
    z.object({ cells: z.array(z.int()), isDrawn: z.optional(z.boolean()), label: z.optional(z.string()) }),
  ),
});

/** Makes a draft from untrusted data, or refuses the data with the cause. */
export function parseDraft(data: unknown): FlowDraft {
  const { pairs, ...given } = parseWithSchema(schema, data, "the draft");
  const size = checkSize(given.width, given.height);
  const draft = { ...size, ...checkFeatures(size, Object(data), []), pairs };
  if (pairs.some(({ cells }) => cells.some((cell) => cell < 0 || cell >= size.width * size.height)))
    throwInputError("a pair of the draft is off the board");
  const places = pairs.flatMap((pair) => {
    const hasValidLength = pair.isDrawn ? pair.cells.length > 1 : [1, 2].includes(pair.cells.length);
    return (
      (hasValidLength && placesOf(graphOf(draft), pair)) ||
      throwInputError("a pair of the draft is neither its ends nor a path")
    );
  });
  if (new Set(places).size < places.length) throwInputError("two pairs of the draft share a cell");
  const labels = labelsOf(draft.pairs);
  if (labels.length > 0) checkLabels(labels, draft.pairs.length);
  return draft;
}
