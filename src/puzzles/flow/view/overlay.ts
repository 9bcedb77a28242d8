// Draws the marks of hints and analyses, as shapes for the picture and as characters for text. Each kind of mark has a
// shape of its own, so a player need not tell colours apart.

import type { Mark, Overlay } from "../../../core/contract/report.ts";
import type { Frame } from "../../../core/contract/view.ts";
import { mix } from "../../../core/scene/colour.ts";
import { cellArea, circle, group, label, lineThrough, path, type Shape, square } from "../../../core/scene/shapes.ts";
import type { Theme } from "../../../core/scene/theme.ts";
import { isInBox, type Point, type Size } from "../../../core/util/geometry.ts";
import { cellAt } from "../../../core/util/grid.ts";
import { MARK } from "../marks.ts";
import { type FlowState, NO_PAIR } from "../rules.ts";
import { directionOfStep, lineThroughCells, pointOnStep, splitAtWarps } from "./lines.ts";
import { appearanceOf, PIPE_WIDTH, styleOf } from "./styles.ts";

const centre = ({ x, y }: Point): Point => ({ x: x + 0.5, y: y + 0.5 });

const centres = ({ points = [] }: Mark): Point[] => points.map(centre);

/** A bridge's lane across reaches this far above and below the centre of its cell. */
const BRIDGE_REACH = 0.3;

/**
 * Returns the path data of a mark's line, which crosses warps. Where it passes under a bridge it has a gap, so that it
 * does not cover the lane across. `lineWidth` keeps the line's round ends out of that gap.
 */
function lineOf({ graph }: FlowState, { points = [] }: Mark, lineWidth: number, start?: Point): string {
  const gap = Math.min(0.45, BRIDGE_REACH + lineWidth / 2);
  const steps = points.slice(1).flatMap((point, index) => {
    const [from, to] = [points[index], point].map(centre);
    const isUnder = (end: Point) => from.x === to.x && graph.laneOf(cellAt(graph, end)) !== undefined;
    const parts = splitAtWarps([from, to]);
    const last = parts[parts.length - 1];
    if (isUnder(points[index])) parts[0][0] = pointOnStep(from, to, gap);
    if (isUnder(point)) last[last.length - 1] = pointOnStep(to, from, gap);
    if (index === 0 && start) parts[0][0] = start;
    return parts;
  });
  return steps.map(lineThrough).join("");
}

const colourOf = ({ level }: FlowState, { value = 0 }: Mark, theme: Theme): string =>
  appearanceOf(styleOf(level, value), { theme }).colour;

/** Draws a cross with an outline in the board's colour, so that it is visible on any pipe. */
function cross(at: Point, reach: number, theme: Theme): Shape {
  const data = `M${-reach} ${-reach}L${reach} ${reach}M${reach} ${-reach}L${-reach} ${reach}`;
  return group(at, [
    path(data, { stroke: theme.surface, lineWidth: 0.2 }),
    path(data, { stroke: theme.danger, lineWidth: 0.09 }),
  ]);
}

/** Returns a stroke's mark without its first cells, as far as the player's path already runs through them. */
function withoutDrawnPart({ paths, graph }: FlowState, mark: Mark): Mark {
  const { points = [], value = 0 } = mark;
  const drawn = paths[value]?.map((place) => graph.cellOf(place)) ?? [];
  const start = drawn.indexOf(cellAt(graph, points[0]));
  const firstMissing = points.findIndex((point, index) => drawn[start + index] !== cellAt(graph, point));
  // A stroke that only shortens the path lies on it from end to end, and must still show.
  const isShortening = firstMissing < 0 && start + points.length < drawn.length;
  if (start < 0 || isShortening) return mark;
  return { ...mark, points: firstMissing < 0 ? [] : points.slice(firstMissing - 1) };
}

/** Draws what is left of the next stroke as a hollow pipe, with an arrowhead in each cell that it enters. */
function drawStep(state: FlowState, stroke: Mark, theme: Theme): Shape[] {
  const mark = withoutDrawnPart(state, stroke);
  if (!mark.points?.length) return [];
  const colour = colourOf(state, mark, theme);
  const points = centres(mark);
  const data = lineOf(state, mark, PIPE_WIDTH);
  const arrows = points.slice(1).map((point, index) =>
    group(
      pointOnStep(points[index], point, 0.56),
      [path("M.05 -.1L-.05 0L.05 .1", { stroke: theme.ink, lineWidth: 0.055 })],
      {
        turn: 90 * directionOfStep(points[index], point),
      },
    ),
  );
  return [
    path(data, { stroke: colour, lineWidth: PIPE_WIDTH + 0.1 }),
    path(data, { stroke: mix(theme.surface, colour, theme.name === "mono" ? 0 : 0.25), lineWidth: PIPE_WIDTH - 0.02 }),
    ...arrows,
  ];
}

/** Fades a path from the point where it goes wrong, by drawing dashes of the board's colour over it. */
function drawWrong(state: FlowState, mark: Mark, theme: Theme): Shape[] {
  const [first, second] = centres(mark);
  const data = lineOf(state, mark, 0, pointOnStep(first, second, 0.5));
  return [path(data, { stroke: theme.surface, lineWidth: PIPE_WIDTH + 0.02, dash: [0.11, 0.14] })];
}

/** Draws the way that a path would take as a thin, pale pipe. */
function drawWay(state: FlowState, mark: Mark, theme: Theme): Shape[] {
  const lineWidth = PIPE_WIDTH / 2;
  return [
    path(lineOf(state, mark, lineWidth), { stroke: mix(theme.surface, colourOf(state, mark, theme), 0.62), lineWidth }),
  ];
}

/** Draws a U-turn as red dashes along its inner side, where they hide none of the paths that make it. */
function drawUTurn(mark: Mark, theme: Theme): Shape[] {
  const inset = 0.25;
  const points = centres(mark).map((point, index, corners) => {
    const [one, other] = [1, 3].map((offset) => pointOnStep(point, corners[(index + offset) % 4], inset));
    return { x: one.x + other.x - point.x, y: one.y + other.y - point.y };
  });
  const data = lineThroughCells(points);
  return [
    path(data, { stroke: theme.surface, lineWidth: 0.13 }),
    path(data, { stroke: theme.danger, lineWidth: 0.075, dash: [0.11, 0.06] }),
  ];
}

function underEnds(state: FlowState, mark: Mark, theme: Theme): Shape[] {
  if (mark.kind === MARK.step) return drawStep(state, mark, theme);
  if (mark.kind === MARK.wrong) return drawWrong(state, mark, theme);
  if (mark.kind === MARK.way) return drawWay(state, mark, theme);
  if (mark.kind === MARK.forced) return [path(lineOf(state, mark, 0.08), { stroke: theme.faintInk, lineWidth: 0.08 })];
  if (mark.kind === MARK.cutOff) return [cross(centre(mark), 0.15, theme)];
  return [];
}

function overEnds(mark: Mark, theme: Theme, isTaken: boolean): Shape[] {
  const at = centre(mark);
  const ring = { stroke: theme.danger, lineWidth: 0.07 };
  if (mark.kind === MARK.wrong || mark.kind === MARK.barred) {
    return [cross(pointOnStep(at, centres(mark)[1], 0.56), 0.15, theme)];
  }
  if (mark.kind === MARK.uTurn) return drawUTurn(mark, theme);
  if (mark.kind === MARK.head) return [circle(at, 0.47, { ...ring, stroke: theme.ink })];
  if (mark.kind === MARK.stranded) return [circle(at, 0.47, { ...ring, dash: [0.2, 0.095] })];
  if (mark.kind === MARK.stuck) return [square(at, 0.88, 0.16, ring)];
  if (mark.kind === MARK.ambiguous && !isTaken) return [label(at, "?", 0.45, theme.faintInk)];
  return [];
}

/** Returns the overlay's shapes in three layers, which the view puts between its own layers. */
export function drawOverlay(state: FlowState, { overlay = [], theme, visible }: Frame) {
  const shown = overlay.filter((mark) => (mark.points ?? [mark]).some((point) => isInBox(visible, point, 2)));
  const shade = (kinds: readonly string[], colour: string, share: number): Shape[] => {
    const cells = new Set(shown.filter(({ kind }) => kinds.includes(kind)).map((mark) => cellAt(state, mark)));
    const area = cellArea(
      state,
      [...cells].sort((a, b) => a - b),
    );
    return area ? [path(area, { fill: mix(theme.surface, colour, share) })] : [];
  };
  return {
    underGrid: [
      ...shade([MARK.clue, MARK.ambiguous], theme.ink, 0.1),
      ...shade([MARK.cutOff, MARK.stuck], theme.danger, 0.14),
    ],
    underEnds: shown.flatMap((mark) => underEnds(state, mark, theme)),
    overEnds: shown.flatMap((mark) => overEnds(mark, theme, state.owners[cellAt(state, mark)] !== NO_PAIR)),
  };
}

const ARROWS = "←↑→↓";
const SYMBOLS: Readonly<Record<string, string>> = {
  [MARK.clue]: "*",
  [MARK.ambiguous]: "?",
  [MARK.cutOff]: "!",
  [MARK.stranded]: "!",
  [MARK.stuck]: "!",
};

/** Returns the character that marks each marked cell. */
export function symbolsOf(size: Size, overlay: Overlay): Map<number, string> {
  const symbols = new Map<number, string>();
  for (const mark of overlay) {
    const { kind, points = [] } = mark;
    if (kind in SYMBOLS) symbols.set(cellAt(size, mark), SYMBOLS[kind]);
    for (const [index, point] of points.slice(1).entries()) {
      if (kind === MARK.way && !symbols.has(cellAt(size, point))) symbols.set(cellAt(size, point), "~");
      if (kind === MARK.step) symbols.set(cellAt(size, points[index]), ARROWS[directionOfStep(points[index], point)]);
      if (kind === MARK.wrong || kind === MARK.barred) symbols.set(cellAt(size, point), "×");
    }
  }
  return symbols;
}
