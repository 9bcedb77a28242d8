import { isNear } from "../../../core/geometry.ts";
import { range } from "../../../core/lists.ts";
import { darker, mix } from "../../../core/scene/colour.ts";
import { circle, group, label, ORIGIN, path, polygon, type Shape, type Style } from "../../../core/scene/shapes.ts";
import { classicStatus } from "../../../core/status-line.ts";
import type { Frame, View } from "../../../core/view.ts";
import { centreOf, RADIUS, sizeOf } from "../geometry.ts";
import { cellsAtHome } from "../glance.ts";
import { type HexagonsHand, runsOf } from "../input.ts";
import { tileCount } from "../level.ts";
import type { HexagonsState } from "../moves.ts";
import { base, delay, speed, textColour } from "../settings.ts";
import { drawMarks } from "./overlay.ts";
import { faceOf, placeOf } from "./poses.ts";
import { numeralOf, text } from "./text.ts";

type HexagonsFrame = Frame<HexagonsState, HexagonsHand>;

const ROUNDING = 0.16;
const HEXAGON = polygon(
  range(6).map((corner) => {
    const [angle, radius] = [(corner * Math.PI) / 3, RADIUS - 0.135];
    return { x: radius * Math.sin(angle), y: radius * Math.cos(angle) };
  }),
);

/** A piece about the origin: a hexagon with soft corners, or a disc where the corners are cut off. */
function piece(corners: boolean, colour: string, inset = 0): Shape {
  if (!corners) return circle(ORIGIN, 0.465 - inset, { fill: colour });
  return path(HEXAGON, { fill: colour, stroke: colour, lineWidth: ROUNDING - 2 * inset });
}

function drawTray({ layout }: HexagonsState, { theme }: HexagonsFrame): Shape[] {
  const { rows } = layout;
  const [top, middle, bottom] = [rows[0], rows[rows.length >> 1], rows[rows.length - 1]].map(({ cells }) => cells);
  const corners = [...[top, middle, bottom].map((row) => row[row.length - 1]), bottom[0], middle[0], top[0]];
  const outline = polygon(corners.map((cell) => centreOf(layout, cell)));
  const slab = (colour: string, lineWidth: number): Style => ({ fill: colour, stroke: colour, lineWidth });
  const tray = path(outline, slab(theme.tray, 1.6));
  return theme.name === "mono" ? [tray, path(outline, slab(theme.page, 1.52))] : [tray];
}

function drawTile(state: HexagonsState, cell: number, frame: HexagonsFrame): Shape {
  const { theme, settings } = frame;
  const { corners } = state;
  const radix = base.of(settings);
  const number = numeralOf(state.tiles[cell], radix);
  const size = Math.min(0.44, 1.1 / tileCount(state).toString(radix).length);
  const movable = corners && runsOf(state, cell).length > 0;
  const at = placeOf(state, cell, frame);
  if (theme.name === "mono") {
    const [face, ink] = movable ? [theme.ink, theme.page] : [theme.page, theme.ink];
    return group(at, [piece(corners, theme.ink), piece(corners, face, 0.04), label(ORIGIN, number, size, ink)]);
  }
  const colour = faceOf(state, cell, settings);
  const text = textColour.of(settings);
  return group(at, [
    group({ x: 0, y: 0.035 }, [piece(corners, darker(colour, 0.28))]),
    group({ x: 0, y: -0.012 }, [piece(corners, colour), label(ORIGIN, number, size, text)]),
    ...(movable ? [circle(ORIGIN, 0.37, { stroke: mix(colour, text, 0.55), lineWidth: 0.03 })] : []),
  ]);
}

function drawChoice(state: HexagonsState, { hand, theme }: HexagonsFrame): Shape[] {
  if (hand?.chosen === undefined) return [];
  const style = { stroke: theme.cursor, lineWidth: 0.06 };
  return [
    circle(centreOf(state.layout, hand.chosen), 0.42, style),
    ...state.spaces.map((cell) => circle(centreOf(state.layout, cell), 0.3, { ...style, dash: [0.12, 0.115] })),
  ];
}

function draw(state: HexagonsState, frame: HexagonsFrame): Shape[] {
  const { layout, tiles, corners } = state;
  const { theme } = frame;
  const cells = [...tiles.keys()].filter((cell) => isNear(frame.visible, centreOf(layout, cell), 2));
  const socket = [piece(corners, darker(theme.tray, theme.name === "dark" ? 0.4 : 0.12), 0.02)];
  // Only the cells that are empty or being left can show their sockets.
  const bare = (cell: number) =>
    tiles[cell] <= 0 ||
    frame.hand?.drag?.cells.includes(cell) ||
    (frame.motion?.from ?? state).tiles[cell] !== tiles[cell];
  return [
    ...drawTray(state, frame),
    ...(theme.name === "mono" ? [] : cells.filter(bare).map((cell) => group(centreOf(layout, cell), socket))),
    ...cells.filter((cell) => tiles[cell] > 0).map((cell) => drawTile(state, cell, frame)),
    ...(frame.motion ? [] : drawMarks(layout, frame.overlay ?? [], theme)),
    ...drawChoice(state, frame),
  ];
}

export const view: View<HexagonsState, HexagonsState, HexagonsHand> = {
  size: sizeOf,
  scales: { mouse: 22, touch: 30, most: 150 },
  draw,
  text,
  characters: async () => (await import("./characters.ts")).characters,
  statusLine: ({ sizeX, sizeY }, standing) => classicStatus(`${standing.name}: ${sizeX}x${sizeY}`, standing),
  duration: (_, settings) => (delay.of(settings) * speed.of({})) / speed.of(settings),
  figures(state) {
    const home = cellsAtHome(state).length;
    return [{ key: "home", label: "In place", value: `${home}/${tileCount(state)}` }];
  },
  focus: ({ layout, spaces }) => centreOf(layout, spaces[0]),
};
