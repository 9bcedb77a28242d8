// The tile sets that a player can choose for Mines, each with its colours and its pictures of a hidden cell, a flag and
// a mine. Each picture is centred on the origin, and fits a cell that is one unit wide.

import type { Values } from "../../../core/contract/settings.ts";
import { darker, lighter } from "../../../core/scene/colour.ts";
import { memoizeLast } from "../../../core/scene/memoize.ts";
import { circle, group, ORIGIN, path, rect, type Shape, square } from "../../../core/scene/shapes.ts";
import type { Theme } from "../../../core/scene/theme.ts";
import { range } from "../../../core/util/lists.ts";
import { tileSet } from "../settings.ts";

export interface TileSet {
  /** The background colour, which shows on open cells. */
  readonly ground: string;
  readonly grid: string;
  /** The colour of a hidden cell, for when it is too small for its picture. */
  readonly cover: string;
  /** The colour for an exploded mine or a wrong flag. */
  readonly alarm: string;
  /** The colours of the numbers 1 to 8. */
  readonly digits: readonly string[];
  readonly hidden: readonly Shape[];
  readonly flag: readonly Shape[];
  readonly mine: readonly Shape[];
}

const DARK_DIGITS = ["#1d5fd6", "#1a7f37", "#d1242f", "#5b34b8", "#8f2d12", "#0b7a80", "#1b1d24", "#62666f"];
const LIGHT_DIGITS = ["#7db1ff", "#62d486", "#ff8a8a", "#c3a2ff", "#ffb066", "#5fdbe0", "#f1f2f6", "#aab0bf"];
const ALARM = "#ef4b50";

const spokes = (count: number, shape: Shape, turn = 0): Shape[] =>
  range(count).map((spoke) => group(ORIGIN, [shape], { turn: turn + (spoke * 360) / count }));

export const softTile = (colour: string, radius = 0.16): Shape[] => [
  rect(-0.46, -0.42, 0.92, 0.88, radius, { fill: darker(colour, 0.2) }),
  rect(-0.46, -0.46, 0.92, 0.85, radius, { fill: colour }),
];

const pennant = (cloth: string, pole: string): Shape[] => [
  path("M-.12 -.27L.25 -.12L-.12 .04Z", { fill: cloth, stroke: cloth, lineWidth: 0.05 }),
  path("M-.14 -.28V.22M-.24 .23H.02", { stroke: pole, lineWidth: 0.07 }),
];

const seaMine = (colour: string, glint: string): Shape[] => [
  path("M0 -.33V.33M-.33 0H.33M-.23 -.23L.23 .23M.23 -.23L-.23 .23", { stroke: colour, lineWidth: 0.075 }),
  circle(ORIGIN, 0.235, { fill: colour }),
  circle({ x: -0.075, y: -0.075 }, 0.06, { fill: glint }),
];

const petal = (fill: string, stroke: string, length: number, breadth: number): Shape =>
  path(`M0 0Q${breadth} ${-length * 0.6} 0 ${-length}Q${-breadth} ${-length * 0.6} 0 0Z`, {
    fill,
    stroke,
    lineWidth: 0.025,
  });

function mines({ name, surface, ink }: Theme): TileSet {
  const dark = name === "dark";
  const cover = dark ? "#4665a8" : "#8fb4f5";
  return {
    ground: surface,
    grid: dark ? "#2c3240" : "#e6e9f0",
    cover,
    alarm: ALARM,
    digits: dark ? LIGHT_DIGITS : DARK_DIGITS,
    hidden: softTile(cover),
    flag: pennant(dark ? "#ff7a70" : "#dc2626", ink),
    mine: seaMine(ink, surface),
  };
}

function classic({ name }: Theme): TileSet {
  const dark = name === "dark";
  const [cover, ink] = dark ? ["#565b66", "#f1f2f6"] : ["#c3c5ca", "#111111"];
  return {
    ground: dark ? "#31353d" : "#d4d6da",
    grid: dark ? "#1d2026" : "#9a9da5",
    cover: darker(cover, dark ? 0 : 0.15),
    alarm: ALARM,
    digits: dark ? LIGHT_DIGITS : DARK_DIGITS.map((colour) => darker(colour, 0.15)),
    hidden: [
      square(ORIGIN, 1, 0, { fill: darker(cover, 0.38) }),
      path("M-.5 .5V-.5H.5Z", { fill: lighter(cover, dark ? 0.25 : 0.85) }),
      square(ORIGIN, 0.78, 0, { fill: cover }),
    ],
    flag: [
      path("M.06 -.3V.02L-.27 -.14Z", { fill: "#e11d1d" }),
      path("M.02 -.3H.09V.15H.17V.21H.26V.3H-.24V.21H-.12V.15H.02Z", { fill: ink }),
    ],
    mine: seaMine(ink, dark ? "#31353d" : "#ffffff"),
  };
}

function meadow({ name }: Theme): TileSet {
  const dark = name === "dark";
  const cover = dark ? "#3d7a3a" : "#93cf62";
  return {
    ground: dark ? "#2d2820" : "#f8eed6",
    grid: dark ? "#3b352a" : "#eadcba",
    cover,
    alarm: "#c9793a",
    digits: dark ? LIGHT_DIGITS : DARK_DIGITS,
    hidden: [
      ...softTile(cover),
      path("M.12 .26L.08 .13M.19 .26V.08M.26 .26L.3 .15", { stroke: darker(cover, 0.16), lineWidth: 0.04 }),
    ],
    flag: [
      path("M0 0V.28", { stroke: "#6b4220", lineWidth: 0.08 }),
      rect(-0.26, -0.29, 0.52, 0.35, 0.06, { fill: "#fff6dc", stroke: "#6b4220", lineWidth: 0.04 }),
      circle({ x: 0, y: -0.115 }, 0.09, { fill: "#e23d6d" }),
    ],
    mine: [...spokes(8, petal("#b583f0", "#6d35b5", 0.42, 0.24)), circle(ORIGIN, 0.12, { fill: "#f5b70f" })],
  };
}

function pond({ name }: Theme): TileSet {
  const dark = name === "dark";
  const cover = dark ? "#2c8062" : "#52b788";
  return {
    ground: dark ? "#14293a" : "#dff2fb",
    grid: dark ? "#1a3347" : "#cfe8f5",
    cover,
    alarm: "#4b7bd1",
    digits: dark ? LIGHT_DIGITS : DARK_DIGITS,
    hidden: [
      path("M.08 -.1L.36 -.3A.47 .47 0 1 1 .2 -.425Z", { fill: cover, stroke: darker(cover, 0.2), lineWidth: 0.03 }),
    ],
    flag: [
      circle({ x: 0, y: -0.17 }, 0.1, { fill: "#1b1d24" }),
      circle({ x: 0, y: 0.04 }, 0.22, { fill: "#e5383b" }),
      path("M0 -.16V.25M-.11 -.02h.001M.11 -.02h.001M-.1 .13h.001M.1 .13h.001", { stroke: "#1b1d24", lineWidth: 0.05 }),
    ],
    mine: [
      ...spokes(6, petal("#f48fc0", "#c2487f", 0.43, 0.26)),
      ...spokes(6, petal("#ffd9ec", "#c2487f", 0.3, 0.18), 30),
      circle(ORIGIN, 0.08, { fill: "#f5b70f" }),
    ],
  };
}

/** The mono theme has only this tile set, in which hidden cells are hatched. */
function mono({ ink, page }: Theme): TileSet {
  const hatching = "M-.42 -.14L-.14 -.42M-.42 .14L.14 -.42M-.42 .42L.42 -.42M-.14 .42L.42 -.14M.14 .42L.42 .14";
  return {
    ground: page,
    grid: "#b0b0b0",
    cover: "#808080",
    alarm: "#a0a0a0",
    digits: DARK_DIGITS.map(() => ink),
    hidden: [
      square(ORIGIN, 0.88, 0.06, { fill: page, stroke: ink, lineWidth: 0.05 }),
      path(hatching, { stroke: ink, lineWidth: 0.03 }),
    ],
    flag: [square(ORIGIN, 0.88, 0.06, { fill: ink }), ...pennant(page, page)],
    mine: seaMine(ink, page),
  };
}

const memoizeTiles = memoizeLast<TileSet>();

export function tilesFor(theme: Theme, settings: Values): TileSet {
  const name = tileSet.of(settings);
  return memoizeTiles([theme, name], () =>
    (theme.name === "mono" ? mono : { mines, classic, meadow, pond }[name])(theme),
  );
}
