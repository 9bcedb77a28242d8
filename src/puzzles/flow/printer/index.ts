// Prints a Flow level for paper and pencil: a thin grid with a number on each endpoint, and thin paths in the answer.
import { BLACK, PAPER, type Printer, WHITE } from "../../../core/booklet/contract.ts";
import type { Budget } from "../../../core/contract/budget.ts";
import {
  cellArea,
  circle,
  group,
  label,
  lineThrough,
  path,
  type Scene,
  type Shape,
} from "../../../core/scene/shapes.ts";
import type { Point } from "../../../core/util/geometry.ts";
import { adjacentCell, centreOf, DIRECTIONS, NO_CELL } from "../../../core/util/grid.ts";
import { range } from "../../../core/util/lists.ts";
import { unwrap } from "../../../core/util/result.ts";
import { type FeatureField, featuresUsedBy } from "../board/features.ts";
import { NO_PLACE } from "../board/graph.ts";
import { boardOf } from "../board.ts";
import { rateBoard } from "../generator/grade.ts";
import { type FlowLevel, pairCells } from "../level.ts";
import { type FlowState, rules } from "../rules.ts";
import { findSolutions } from "../solver/portfolio.ts";

const AIM =
  "Join each pair of equal numbers with a line. Lines go from cell to cell, across or down, and may not cross or share a cell. Together they must fill every cell.";

const FEATURE_RULES: Readonly<Record<FeatureField, string>> = {
  holes: "A grey cell is not part of the board.",
  walls: "No line may pass through a thick wall.",
  bridges: "A cell with a crossing is a bridge. One line goes straight across it, and one goes straight down.",
  warps: "A line that leaves the board at an arrow comes back at the arrow on the opposite side.",
  fill: "In a puzzle that is marked Numberlink, cells may stay empty.",
};

/** The work after which a level counts as hard. The editor has the same limit, so both give the same grade. */
const WORK_TO_RATE = 1_000_000;

/** How far a warp's arrow reaches beyond the board. */
const WARP_ROOM = 0.35;
/** Half the width of a bridge's lanes. */
const LANE = 0.24;

/** Returns the point that lies `along` from a centre in a direction, and `aside` to the side of that. */
function pointBeside(centre: Point, direction: number, along: number, aside = 0): Point {
  const { x, y } = DIRECTIONS[direction];
  return { x: centre.x + x * along - y * aside, y: centre.y + y * along + x * aside };
}

/** Draws each side of each open cell: thin where a path may pass, and thick where it may not. */
function drawGrid({ graph, level, strokes }: FlowState): Shape[] {
  const lines = { thin: "", medium: "", thick: "" };
  for (const cell of range(level.width * level.height).filter((one) => !graph.holes.has(one))) {
    for (const direction of range(DIRECTIONS.length)) {
      const at = (along: number, aside: number) => pointBeside(centreOf(level, cell), direction, along, aside);
      const next = adjacentCell(level, cell, direction);
      const isOpen = graph.placesAt(cell).some((place) => graph.step(place, direction) !== NO_PLACE);
      // A side between two open cells is drawn by the first of them.
      if (next === NO_CELL || next > cell || graph.holes.has(next))
        lines[isOpen ? "thin" : "thick"] += lineThrough([at(0.5, -0.5), at(0.5, 0.5)]);
      if (isOpen && next === NO_CELL) lines.medium += lineThrough([at(0.62, -0.18), at(0.8, 0), at(0.62, 0.18)]);
      if (graph.laneOf(cell)) lines.medium += lineThrough([at(0.42, LANE), at(LANE, LANE), at(LANE, 0.42)]);
    }
  }
  const holes = cellArea(
    level,
    [...graph.holes].sort((a, b) => a - b),
  );
  return [
    path(holes, PAPER.shaded),
    // In an answer the grid is grey, so that it is not taken for a path.
    path(lines.thin, { ...PAPER.thin, ...(strokes > 0 && { stroke: "#a0a0a0" }) }),
    path(lines.medium, PAPER.medium),
    path(lines.thick, { ...PAPER.thick, ...(level.walls && { lineWidth: 0.13 }) }),
  ];
}

/** Draws each step as two halves, so that a warp is no special case. The lane down has a gap where it passes under. */
function drawPaths({ graph, paths }: FlowState): Shape {
  const half = (place: number, towards: number) => {
    const [centre, direction] = [centreOf(graph, graph.cellOf(place)), graph.directionBetween(place, towards)];
    const [from, to] = [graph.laneOf(place) === "down" ? LANE : 0, graph.isWarp(place, towards) ? 0.8 : 0.5];
    return lineThrough([pointBeside(centre, direction, from), pointBeside(centre, direction, to)]);
  };
  const steps = paths.flatMap((places) =>
    places.slice(1).map((to, index) => half(places[index], to) + half(to, places[index])),
  );
  return path(steps.join(""), { stroke: BLACK, lineWidth: 0.06 });
}

/** A level keeps its own labels only if they are numbers. */
function drawNumbers(level: FlowLevel): Shape[] {
  const own = level.labels?.every((text) => /^\d{1,4}$/.test(text)) ? level.labels : undefined;
  return pairCells(level).flatMap((cells, pair) => {
    const text = own?.[pair] ?? String(pair + 1);
    return cells.flatMap((cell) => [
      circle(centreOf(level, cell), 0.36, { fill: WHITE }),
      label(centreOf(level, cell), text, Math.min(0.6, 1.1 / text.length), BLACK),
    ]);
  });
}

function draw(state: FlowState): Scene {
  const room = state.level.warps ? WARP_ROOM : 0;
  const shapes = [...drawGrid(state), drawPaths(state), ...drawNumbers(state.level)];
  return {
    width: state.width + 2 * room,
    height: state.height + 2 * room,
    shapes: [group({ x: room, y: room }, shapes)],
  };
}

/** As in the editor, only a level with exactly one solution has a grade. */
function rate(level: FlowLevel, budget: Budget): { grade?: string; hasMany: boolean } {
  const board = boardOf(level);
  const { solutions, isExhaustive } = findSolutions(board, 2, budget);
  if (solutions.length !== 1 || !isExhaustive) return { hasMany: solutions.length > 1 };
  return { grade: rateBoard(board, budget.part(WORK_TO_RATE))?.technique.grade ?? "hard", hasMany: false };
}

export const printer: Printer<FlowLevel> = async (level, solve, budget) => {
  const start = rules.start(level);
  const moves = await solve();
  const { grade, hasMany } = moves ? rate(level, budget) : { grade: undefined, hasMany: false };
  return {
    picture: draw(start),
    answer: moves && draw(unwrap(rules.play(start, moves))),
    grade,
    remark: [level.fill === false && "Numberlink", hasMany && "several solutions"].filter(Boolean).join(" · "),
    instructions: [AIM, ...featuresUsedBy(level).map((feature) => FEATURE_RULES[feature])],
  };
};
