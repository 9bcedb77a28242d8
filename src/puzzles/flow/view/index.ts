// Flow's view. It turns a position into the shapes of its picture: the grid and its features, the paths as rounded
// pipes, the labelled dots, the overlay and the cursor. It also gives the figures for the status line.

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
import { boxAround, boxesOverlap, clamp, type Point } from "../../../core/util/geometry.ts";
import { cellsIn, centreOf, parseCellName } from "../../../core/util/grid.ts";
import { plural } from "../../../core/util/text.ts";
import { type FlowUiState, headOf, withStroke } from "../input/stroke.ts";
import { labelOf } from "../labels.ts";
import { pairCells } from "../level.ts";
import { type FlowState, filledCount, isJoined, joinedCount, NO_PAIR, placesLeftToFill } from "../rules.ts";
import { borderOf, gridColourOf } from "../settings.ts";
import { drawFeatures } from "./features.ts";
import { lineThroughCells, pointOnStep } from "./lines.ts";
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
/** The halo at the head of a stroke has at least this radius, so that it shows around a fingertip. */
const HALO_PIXELS = 32;

/** Returns the cells of a pair's path, as far as the animation has drawn it. */
function shownPath(state: FlowState, pair: number, { motion }: FlowFrame): readonly number[] {
  const cells = state.paths[pair];
  const before = motion?.from.paths[pair];
  if (!motion || !before || before === cells) return cells;
  let shared = 0;
  while (shared < cells.length && cells[shared] === before[shared]) shared++;
  return cells.slice(0, shared + Math.round((cells.length - shared) * motion.progress));
}

/**
 * Returns the path data of a path in two layers. `under` has its parts in the down lanes of bridges, and `over` has the
 * rest.
 */
function layersOf({ graph }: FlowState, places: readonly number[], points: readonly Point[]) {
  let [under, over] = ["", ""];
  let part: Point[] = [];
  let entry = "";
  for (const [index, point] of points.entries()) {
    if (graph.laneOf(places[index]) !== "down") {
      part.push(point);
      continue;
    }
    const [before, after] = [points[index - 1], points.at(index + 1)];
    under += lineThrough([pointOnStep(point, before, 0.5), after ? pointOnStep(point, after, 0.5) : point]);
    if (part.length > 0) over += entry + lineThroughCells(part) + halfStep(before, point);
    [part, entry] = [[], after ? halfStep(after, point) : ""];
  }
  return { under, over: part.length > 0 ? over + entry + lineThroughCells(part) : over };
}

/** Returns the path data of a line from a cell's centre to the side through which the next cell is reached. */
const halfStep = (from: Point, to: Point): string => lineThrough([from, pointOnStep(from, to, 0.5)]);

/** Draws a path as a pipe. Once the path joins its pair, its cells are tinted too, except for bridges. */
function drawPath(state: FlowState, style: number, places: readonly number[], frame: FlowFrame) {
  const { graph } = state;
  const points = places.map((place) => centreOf(state, graph.cellOf(place)));
  const { theme } = frame;
  const { colour, texture } = appearanceOf(style, frame);
  const pipeAlong = (data: string): Shape[] => {
    if (!data) return [];
    const pipe = path(data, { stroke: colour, lineWidth: PIPE_WIDTH });
    const dash = texture?.length ? texture : undefined;
    return texture ? [pipe, path(data, { stroke: textColourOn(colour), lineWidth: dash ? 0.16 : 0.09, dash })] : [pipe];
  };
  const { under, over } = layersOf(state, places, points);
  const shapes = { graph, style, box: boxAround(points, 0.5), underBridges: pipeAlong(under), pipe: pipeAlong(over) };
  if (theme.name === "mono" || !isJoined(state, places)) return { ...shapes, tint: [] };
  const cells = places.filter((place) => !graph.laneOf(place)).sort((a, b) => a - b);
  return { ...shapes, tint: [path(cellArea(state, cells), { fill: mix(theme.surface, colour, 0.17) })] };
}

/** Caches the shapes of each path, because a move leaves most paths unchanged. */
const pathCache = memoizeLast<WeakMap<readonly number[], ReturnType<typeof drawPath>>>();

function drawPaths(state: FlowState, frame: FlowFrame) {
  const cache = pathCache(frame.theme, () => new WeakMap());
  const all = state.paths.map((_, pair) => {
    const cells = shownPath(state, pair, frame);
    if (cells.length === 0) return undefined;
    const [cached, style] = [cache.get(cells), styleOf(state.level, pair)];
    // In the editor, an unchanged path can get another graph, or another style when an earlier pair is removed.
    const shapes =
      cached?.style === style && cached.graph === state.graph ? cached : drawPath(state, style, cells, frame);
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
    const pair = state.owners[stroke[0]];
    const { colour } = appearanceOf(styleOf(state.level, pair), frame);
    const head = state.graph.cellOf(headOf(stroke));
    const fill = translucent(colour, 0.28);
    shapes.push(circle(centreOf(state, head), Math.max(0.6, HALO_PIXELS / frame.scale), { fill }));
    // The dot that the stroke has to reach gets a halo too, so that it is easy to find on a large board.
    for (const end of pairCells(state.level)[pair])
      if (end !== head && end !== state.graph.cellOf(stroke[0]))
        shapes.push(circle(centreOf(state, end), 0.6, { fill }));
    // A ring shows where the stroke would come out if it went through a warp.
    for (const end of state.graph.warpsFrom(head))
      shapes.push(circle(centreOf(state, end), 0.44, { stroke: colour, lineWidth: 0.06, dash: [0.14, 0.09] }));
  }
  if (cursor !== undefined) {
    shapes.push(square(centreOf(state, cursor), 0.92, 0.14, { stroke: frame.theme.cursor, lineWidth: 0.07 }));
  }
  return shapes;
}

/** A board with warps has no border, because `drawFeatures` draws a wall with gaps in its place. */
function drawBorder({ width, height, graph }: FlowState, { theme, settings, scale }: FlowFrame): Shape[] {
  const { pixels, colour = theme.line } = borderOf(settings);
  const lineWidth = pixels === undefined ? 0.07 : pixels / scale;
  const [corner, style] = [0.005 - lineWidth / 2, { stroke: colour, lineWidth }];
  return pixels === 0 || graph.hasWarps
    ? []
    : [rect(corner, corner, width - 2 * corner, height - 2 * corner, 0.1, style)];
}

function draw(seen: FlowState, frame: FlowFrame): Shape[] {
  const state = withStroke(seen, frame.ui);
  const { width, height, graph } = state;
  const { theme } = frame;
  const cells = cellsIn(state, frame.visible);
  const hasEmptyPlace = (cell: number) => graph.placesAt(cell).some((place) => state.owners[place] === NO_PAIR);
  const gaps = isJoinedButUnfilled(state) ? cells.filter(hasEmptyPlace) : [];
  const features = drawFeatures(graph, cells, frame);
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
    ...features.ground,
    ...paths.flatMap(({ underBridges }) => underBridges),
    ...features.bridges,
    ...paths.flatMap(({ pipe }) => pipe),
    ...marks.underEnds,
    ...features.warps,
    ...gaps.map((cell) =>
      circle(centreOf(state, cell), 0.24, { stroke: theme.danger, lineWidth: 0.07, dash: [0.15, 0.1] }),
    ),
    ...drawCursorAndStroke(seen, frame),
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
    ...(state.level.fill === false ? [{ key: "rule", label: "Rule", value: "Numberlink" }] : []),
  ],
  focus: (state, { cursor }) => (cursor === undefined ? undefined : centreOf(state, cursor)),
  locateMoves(state, moves) {
    const start = moves.at(-1)?.split(" ", 1)[0];
    return start ? centreOf(state, parseCellName(state, start)) : undefined;
  },
  praise: ({ strokes, paths }) => (strokes === paths.length ? "Perfect: one move for each pair." : undefined),
  advice(state) {
    if (!isJoinedButUnfilled(state)) return undefined;
    return `All pairs are joined, but the paths must also fill the board: ${plural(placesLeftToFill(state), "cell")} left`;
  },
};
