// Flow's view. It turns a position into the shapes of its picture: the grid, the paths as rounded pipes, the labelled
// dots, the overlay and the cursor. It also gives the figures for the status line.

import { plainStatus } from "../../../core/contract/status-line.ts";
import type { Frame, View } from "../../../core/contract/view.ts";
import { mix, textColourOn, translucent } from "../../../core/scene/colour.ts";
import { memoizeLast } from "../../../core/scene/memoize.ts";
import {
  cellArea,
  circle,
  gridLines,
  group,
  label,
  lineThrough,
  ORIGIN,
  path,
  rect,
  type Shape,
  type ShapeStyle,
  square,
} from "../../../core/scene/shapes.ts";
import { boxAround, boxesOverlap, clamp } from "../../../core/util/geometry.ts";
import { cellsIn, centreOf, parseCellName } from "../../../core/util/grid.ts";
import { plural } from "../../../core/util/text.ts";
import { type FlowUiState, withStroke } from "../input.ts";
import { labelOf } from "../labels.ts";
import { type FlowState, filledCount, isJoined, joinedCount, NO_PAIR, placesLeftToFill } from "../rules.ts";
import { borderOf, gridColourOf } from "../settings.ts";
import { drawOverlay } from "./overlay.ts";
import { appearanceOf, COLOURS, PIPE_WIDTH, styleOf } from "./styles.ts";
import { columnsOf, text } from "./text.ts";

type FlowFrame = Frame<FlowState, FlowUiState>;

/** The shapes of the dots. Each time the colours repeat, the next shape is used. */
const ENDPOINTS = [
  (style: ShapeStyle) => circle(ORIGIN, 0.39, style),
  (style: ShapeStyle) => square(ORIGIN, 0.72, 0.06, style),
  (style: ShapeStyle) => group(ORIGIN, [square(ORIGIN, 0.68, 0.06, style)], { turn: 45 }),
  (style: ShapeStyle) => path("M0 -.47L.46 -.12L.3 .4H-.3L-.46 -.12Z", style),
];

/** Labels are not drawn when a cell has fewer pixels than this, as they could not be read. */
const LETTER_SCALE = 10;
const MS_PER_CELL = 30;

/** Returns the cells of a pair's path, as far as the animation has drawn it. */
function shownPath(state: FlowState, pair: number, { motion }: FlowFrame): readonly number[] {
  const cells = state.paths[pair];
  const before = motion?.from.paths[pair];
  if (!motion || !before || before === cells) return cells;
  let shared = 0;
  while (shared < cells.length && cells[shared] === before[shared]) shared++;
  return cells.slice(0, shared + Math.round((cells.length - shared) * motion.progress));
}

/** Draws a path as a pipe. Once the path joins its pair, its cells are tinted too. */
function drawPath(state: FlowState, style: number, cells: readonly number[], frame: FlowFrame) {
  const points = cells.map((place) => centreOf(state, state.graph.cellOf(place)));
  const box = boxAround(points, 0.5);
  const { theme } = frame;
  const { colour, texture } = appearanceOf(style, frame);
  const data = lineThrough(points);
  const pipe = [path(data, { stroke: colour, lineWidth: PIPE_WIDTH })];
  if (texture) {
    const dash = texture.length > 0 ? texture : undefined;
    pipe.push(path(data, { stroke: textColourOn(colour), lineWidth: dash ? 0.16 : 0.09, dash }));
  }
  if (theme.name === "mono" || !isJoined(state, cells)) return { style, box, tint: [], pipe };
  const inOrder = cells.toSorted((a, b) => a - b);
  return { style, box, tint: [path(cellArea(state, inOrder), { fill: mix(theme.surface, colour, 0.17) })], pipe };
}

/** Caches the shapes of each path, because a move leaves most paths unchanged. */
const pathCache = memoizeLast<WeakMap<readonly number[], ReturnType<typeof drawPath>>>();

function drawPaths(state: FlowState, frame: FlowFrame) {
  const cache = pathCache([state.width, frame.theme], () => new WeakMap());
  const all = state.paths.map((_, pair) => {
    const cells = shownPath(state, pair, frame);
    if (cells.length === 0) return undefined;
    const [cached, style] = [cache.get(cells), styleOf(state.level, pair)];
    // In the editor, an unchanged path can get another style, for example when an earlier pair is removed.
    const shapes = cached?.style === style ? cached : drawPath(state, style, cells, frame);
    if (shapes !== cached) cache.set(cells, shapes);
    return boxesOverlap(shapes.box, frame.visible) ? shapes : undefined;
  });
  return all.filter((shapes) => shapes !== undefined);
}

function drawEndpoint(state: FlowState, cell: number, frame: FlowFrame): Shape[] {
  const pair = state.endpoints[cell];
  const style = styleOf(state.level, pair);
  const { colour } = appearanceOf(style, frame);
  const centre = centreOf(state, cell);
  const name = labelOf(state.level, pair);
  const disc = group(centre, [ENDPOINTS[Math.floor(style / COLOURS.length) % ENDPOINTS.length]({ fill: colour })]);
  if (frame.scale < LETTER_SCALE) return [disc];
  const columns = columnsOf(name);
  return [disc, label(centre, name, [0.5, 0.4, 0.3][columns - 1] ?? 0.92 / columns, textColourOn(colour))];
}

const isJoinedButUnfilled = (state: FlowState): boolean =>
  joinedCount(state) === state.paths.length && placesLeftToFill(state) > 0;

function drawCursorAndStroke(state: FlowState, frame: FlowFrame): Shape[] {
  const { cursor, stroke } = frame.ui ?? {};
  const shapes: Shape[] = [];
  if (stroke) {
    const fill = translucent(appearanceOf(styleOf(state.level, state.owners[stroke[0]]), frame).colour, 0.28);
    shapes.push(circle(centreOf(state, stroke[stroke.length - 1]), 0.6, { fill }));
  }
  if (cursor !== undefined) {
    shapes.push(square(centreOf(state, cursor), 0.92, 0.14, { stroke: frame.theme.cursor, lineWidth: 0.07 }));
  }
  return shapes;
}

function drawBorder({ width, height }: FlowState, { theme, settings, scale }: FlowFrame): Shape[] {
  const { pixels, colour = theme.line } = borderOf(settings);
  const lineWidth = pixels === undefined ? 0.07 : pixels / scale;
  const [corner, style] = [0.005 - lineWidth / 2, { stroke: colour, lineWidth }];
  return pixels === 0 ? [] : [rect(corner, corner, width - 2 * corner, height - 2 * corner, 0.1, style)];
}

function draw(seen: FlowState, frame: FlowFrame): Shape[] {
  const state = withStroke(seen, frame.ui?.stroke);
  const { width, height } = state;
  const { theme } = frame;
  const cells = cellsIn(state, frame.visible);
  const gaps = isJoinedButUnfilled(state) ? cells.filter((cell) => state.owners[cell] === NO_PAIR) : [];
  // The marks belong to the position before the stroke. They stay while it is drawn, so that the player can trace a
  // hint.
  const marks = drawOverlay(state, frame);
  const paths = drawPaths(state, frame);
  return [
    rect(0, 0, width, height, 0, { fill: theme.surface }),
    ...paths.flatMap(({ tint }) => tint),
    ...marks.underGrid,
    path(gridLines(state, frame.visible), {
      stroke: theme.name === "mono" ? "#b0b0b0" : (gridColourOf(frame.settings) ?? theme.line),
      lineWidth: Math.min(0.06, 1.2 / frame.scale),
    }),
    ...drawBorder(state, frame),
    ...paths.flatMap(({ pipe }) => pipe),
    ...marks.underEnds,
    ...gaps.map((cell) =>
      circle(centreOf(state, cell), 0.24, { stroke: theme.danger, lineWidth: 0.07, dash: [0.15, 0.1] }),
    ),
    ...drawCursorAndStroke(state, frame),
    ...cells.filter((cell) => state.endpoints[cell] !== NO_PAIR).flatMap((cell) => drawEndpoint(state, cell, frame)),
    ...marks.overEnds,
  ];
}

export const view: View<FlowState, FlowState, FlowUiState> = {
  size: ({ width, height }) => ({ width, height }),
  scales: { mouse: 14, touch: 21, most: 110 },
  namesCells: true,
  draw,
  text,
  loadTextView: async () => (await import("./characters.ts")).characters,
  statusLine: plainStatus,
  duration: (moves) => clamp(MS_PER_CELL * moves.join(" ").split(" ").length, 180, 700),
  figures: (state) => [
    { key: "pairs", label: "Pairs", value: `${joinedCount(state)}/${state.paths.length}` },
    { key: "filled", label: "Filled", value: `${filledCount(state)}/${state.graph.places.length}` },
  ],
  focus: (state, { cursor }) => (cursor === undefined ? undefined : centreOf(state, cursor)),
  locateMoves(state, moves) {
    const start = moves.at(-1)?.split(" ", 1)[0];
    return start ? centreOf(state, parseCellName(state, start)) : undefined;
  },
  advice(state) {
    if (!isJoinedButUnfilled(state)) return undefined;
    return `All pairs are joined, but the paths must also fill the board: ${plural(placesLeftToFill(state), "cell")} left`;
  },
};
