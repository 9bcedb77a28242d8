// Draws the marks of hints and analyses, as shapes for the picture and as characters for text. Each kind of mark has a
// shape of its own, so a player need not tell colours apart.

import type { Mark, Overlay } from "../../../core/contract/report.ts";
import type { Frame } from "../../../core/contract/view.ts";
import { mix } from "../../../core/scene/colour.ts";
import { cellArea, circle, group, label, lineThrough, path, type Shape, square } from "../../../core/scene/shapes.ts";
import type { Theme } from "../../../core/scene/theme.ts";
import { isInBox, type Point, type Size } from "../../../core/util/geometry.ts";
import { cellAt } from "../../../core/util/grid.ts";
import type { Labelled } from "../labels.ts";
import { MARK } from "../marks.ts";
import { type FlowState, NO_PAIR } from "../rules.ts";
import { directionOfStep, lineThroughCells, pointOnStep } from "./lines.ts";
import { appearanceOf, PIPE_WIDTH, styleOf } from "./styles.ts";

const centre = ({ x, y }: Point): Point => ({ x: x + 0.5, y: y + 0.5 });

const centres = ({ points = [] }: Mark): Point[] => points.map(centre);

/** Draws a cross with an outline in the board's colour, so that it is visible on any pipe. */
function cross(at: Point, reach: number, theme: Theme): Shape {
  const data = `M${-reach} ${-reach}L${reach} ${reach}M${reach} ${-reach}L${-reach} ${reach}`;
  return group(at, [
    path(data, { stroke: theme.surface, lineWidth: 0.2 }),
    path(data, { stroke: theme.danger, lineWidth: 0.09 }),
  ]);
}

/** Draws the next stroke as a hollow pipe, with an arrowhead in each cell that it enters. */
function drawStep(level: Labelled, mark: Mark, theme: Theme): Shape[] {
  const { colour } = appearanceOf(styleOf(level, mark.value ?? 0), { theme });
  const points = centres(mark);
  const data = lineThroughCells(points);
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
function drawWrong(mark: Mark, theme: Theme): Shape[] {
  const [first, ...rest] = centres(mark);
  const data = lineThrough([pointOnStep(rest[0], first, 0.5), rest[0]]) + lineThroughCells(rest);
  return [path(data, { stroke: theme.surface, lineWidth: PIPE_WIDTH + 0.02, dash: [0.11, 0.14] })];
}

function underEnds(level: Labelled, mark: Mark, theme: Theme): Shape[] {
  if (mark.kind === MARK.step) return drawStep(level, mark, theme);
  if (mark.kind === MARK.wrong) return drawWrong(mark, theme);
  if (mark.kind === MARK.forced)
    return [path(lineThroughCells(centres(mark)), { stroke: theme.faintInk, lineWidth: 0.08 })];
  if (mark.kind === MARK.cutOff) return [cross(centre(mark), 0.15, theme)];
  return [];
}

function overEnds(mark: Mark, theme: Theme, isTaken: boolean): Shape[] {
  const at = centre(mark);
  const ring = { stroke: theme.danger, lineWidth: 0.07 };
  if (mark.kind === MARK.wrong || mark.kind === MARK.barred) {
    return [cross(pointOnStep(at, centres(mark)[1], 0.56), 0.15, theme)];
  }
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
    underEnds: shown.flatMap((mark) => underEnds(state.level, mark, theme)),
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
      if (kind === MARK.step) symbols.set(cellAt(size, points[index]), ARROWS[directionOfStep(points[index], point)]);
      if (kind === MARK.wrong || kind === MARK.barred) symbols.set(cellAt(size, point), "×");
    }
  }
  return symbols;
}
