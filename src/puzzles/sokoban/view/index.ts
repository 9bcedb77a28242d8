// The Sokoban view, which turns a position into the shapes of a picture. It draws in layers: the walls and floor, the
// marks on the floor, the pieces, the marks on crates, and the selected crate. Only the visible squares are drawn.

import { moveInProgress } from "../../../core/contract/motion.ts";
import { plainStatus } from "../../../core/contract/status-line.ts";
import type { Frame, View } from "../../../core/contract/view.ts";
import { darker, translucent } from "../../../core/scene/colour.ts";
import { memoizeLast } from "../../../core/scene/memoize.ts";
import { cellArea, circle, group, lineThrough, path, type Shape, square } from "../../../core/scene/shapes.ts";
import { interpolate, type Point } from "../../../core/util/geometry.ts";
import { adjacentCell, cellsIn, centreOf, NO_CELL, pointOf } from "../../../core/util/grid.ts";
import { count } from "../../../core/util/lists.ts";
import type { SokobanUiState } from "../input.ts";
import type { PushChain } from "../routes.ts";
import { rules } from "../rules.ts";
import { characterAt, directionOf, type Warehouse } from "../warehouse.ts";
import { drawCrateMarks, drawFloorMarks, legend } from "./overlay.ts";
import { PALETTES, spritesFor } from "./sprites.ts";
import { text } from "./text.ts";
import { workerSprite } from "./worker.ts";

type SokobanFrame = Frame<Warehouse, SokobanUiState>;

/** Below this many pixels per square, plain colours replace the sprites, because they are much faster to draw. */
const PICTURE_SCALE = 7;

/** Returns the position to draw. During an animation, `share` says how much of the step in `direction` is done. */
function poseOf(seen: Warehouse, { motion }: SokobanFrame): { warehouse: Warehouse; direction: number; share: number } {
  if (!motion) return { warehouse: seen, direction: seen.facing, share: 0 };
  const { state, move, share } = moveInProgress(rules, motion);
  return { warehouse: state, direction: directionOf(move), share };
}

function drawWallsAndFloor(warehouse: Warehouse, squares: number[], { theme, scale }: SokobanFrame): Shape[] {
  const palette = PALETTES[theme.name];
  const points = (test: (square: number) => unknown) =>
    squares.filter(test).map((square) => pointOf(warehouse, square));
  const floor = squares.filter((square) => warehouse.inside[square]);
  const walls = cellArea(
    warehouse,
    squares.filter((square) => warehouse.walls[square]),
  );
  const ground = path(cellArea(warehouse, floor), { fill: palette.floor });
  if (scale < PICTURE_SCALE) return [ground, path(walls, { fill: palette.wall })];

  const chequer = floor.filter((square) => (square + Math.floor(square / warehouse.width) * (warehouse.width + 1)) % 2);
  const joints = points((square) => warehouse.walls[square]).map(
    ({ x, y }) => `M${x} ${y}m0 .25h1m-1 .5h1m-.75 -.75v.25m0 .5v.25m.5 -.75v.5`,
  );
  const slab = (colour: string) => path(walls, { fill: colour, stroke: colour, lineWidth: 0.05 });
  return [
    ground,
    path(cellArea(warehouse, chequer), { fill: palette.chequer }),
    ...(theme.name === "mono" ? [] : [group({ x: 0, y: 0.07 }, [slab(darker(palette.wall, 0.3))])]),
    slab(palette.wall),
    path(joints.join(""), { stroke: palette.joint, lineWidth: 0.035 }),
  ];
}

const wallsAndFloorCache = memoizeLast<WeakMap<Warehouse["inside"], Shape[]>>();

/** No move changes the walls or the floor, so their shapes are cached until the camera or the theme changes. */
function drawCachedWallsAndFloor(warehouse: Warehouse, squares: number[], frame: SokobanFrame): Shape[] {
  const known = wallsAndFloorCache([frame.theme, frame.visible, frame.scale], () => new WeakMap());
  const shapes = known.get(warehouse.inside) ?? drawWallsAndFloor(warehouse, squares, frame);
  known.set(warehouse.inside, shapes);
  return shapes;
}

function drawPieces(seen: Warehouse, squares: number[], frame: SokobanFrame): Shape[] {
  const { warehouse, direction, share } = poseOf(seen, frame);
  const { goals, crates, worker } = warehouse;
  const sprites = spritesFor(frame.theme);
  const pushed = share > 0 ? adjacentCell(warehouse, worker, direction) : NO_CELL;
  const placeOf = (square: number): Point => {
    const centre = centreOf(warehouse, square);
    if (share === 0 || (square !== worker && square !== pushed)) return centre;
    return interpolate(centre, centreOf(warehouse, adjacentCell(warehouse, square, direction)), share);
  };
  if (frame.scale < PICTURE_SCALE) {
    const palette = PALETTES[frame.theme.name];
    const area = (mark: string, fill: string) =>
      path(
        cellArea(
          warehouse,
          squares.filter((square) => characterAt(warehouse, square) === mark),
        ),
        { fill },
      );
    const crate = frame.theme.name === "mono" ? "#808080" : palette.crate;
    return [
      area(".", translucent(palette.goal, 0.3)),
      area("$", crate),
      area("*", palette.placed),
      circle(placeOf(worker), 0.8, { fill: palette.reach }),
    ];
  }
  const goalAt = (square: number) =>
    group(centreOf(warehouse, square), square === worker ? sprites.goalUnderfoot : sprites.goal);
  const crateAt = (square: number) =>
    group(placeOf(square), goals[square] && square !== pushed ? sprites.placed : sprites.crate);
  // His legs part and close once in each step, and they take turns to lead.
  const stride = Math.sin(Math.PI * share) * (warehouse.moves % 2 ? -1 : 1);
  const pose = { direction, stride, isPushing: crates[pushed] === 1 };
  return [
    ...squares.filter((square) => goals[square]).map(goalAt),
    ...squares.filter((square) => crates[square]).map(crateAt),
    group(placeOf(worker), workerSprite(frame.theme, pose)),
  ];
}

function drawHeldCrate(warehouse: Warehouse, squares: number[], { ui, theme, scale }: SokobanFrame): Shape[] {
  if (!ui?.held) return [];
  const { crate, pushes } = ui.held;
  const { reach } = PALETTES[theme.name];
  const route: Point[] = [];
  for (let push: PushChain | undefined = pushes.get(ui.over ?? NO_CELL); push; push = push.before)
    route.push(centreOf(warehouse, push.to));
  const style = { stroke: reach, lineWidth: 0.07 };
  const tint = { fill: translucent(reach, 0.22) };
  const targets = squares.filter((one) => pushes.has(one));
  return [
    ...(scale < PICTURE_SCALE
      ? [path(cellArea(warehouse, targets), tint)]
      : targets.map((one) => square(centreOf(warehouse, one), 0.62, 0.14, tint))),
    ...[centreOf(warehouse, crate), ...route.slice(0, 1)].map((centre) => square(centre, 0.94, 0.16, style)),
    path(lineThrough([...route, centreOf(warehouse, crate)]), style),
  ];
}

function draw(warehouse: Warehouse, frame: SokobanFrame): Shape[] {
  const { x, y, width, height } = frame.visible;
  // A square just outside the viewport may hold a piece that is sliding into view.
  const squares = cellsIn(warehouse, { x: x - 1, y: y - 1, width: width + 2, height: height + 2 });
  return [drawCachedWallsAndFloor, drawFloorMarks, drawPieces, drawCrateMarks, drawHeldCrate].flatMap((layer) =>
    layer(warehouse, squares, frame),
  );
}

export const view: View<Warehouse, Warehouse, SokobanUiState> = {
  size: ({ width, height }) => ({ width, height }),
  scales: { mouse: 14, touch: 16, most: 92 },
  namesCells: true,
  draw,
  legend,
  text,
  loadTextView: async () => (await import("./characters.ts")).characters,
  statusLine: plainStatus,
  duration: ({ length }) => Math.min(2000, 70 + 60 * length),
  figures({ pushes, goals, emptyGoals }) {
    const total = count(goals, Boolean);
    return [
      { key: "pushes", label: "Pushes", value: pushes },
      { key: "placed", label: "On goals", value: `${total - emptyGoals}/${total}` },
    ];
  },
  focus: (warehouse) => centreOf(warehouse, warehouse.worker),
  advice: ({ emptyGoals, pushes }) =>
    emptyGoals === 0 && pushes === 0 ? "Every crate starts on a goal: move some, and bring them all back" : undefined,
};
