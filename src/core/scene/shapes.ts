// The shapes that views draw, and functions that make them. A scene is plain data, so the same scene can be painted on
// a canvas or written as SVG. Colours are `#rrggbb` or `#rrggbbaa`.
import { type Box, clamp, type Point, type Size } from "../util/geometry.ts";

/** A gradient around a centre. Each stop is a share of the radius and a colour. */
export interface RadialGradient extends Point {
  readonly radius: number;
  readonly stops: readonly (readonly [number, string])[];
}

export interface ShapeStyle {
  /** The colour or gradient of the inside. */
  readonly fill?: string | RadialGradient;
  /** The colour of the outline. Lines have round ends and joins, but dashes have square ends. */
  readonly stroke?: string;
  /** The width of the outline. */
  readonly lineWidth?: number;
  /** The lengths of the dashes and the gaps, in turn. */
  readonly dash?: readonly number[];
}

/**
 * One element of a scene: a rectangle, a circle, an SVG path, a text, or a group of shapes. `x` and `y` are the top
 * left corner of a rectangle, the centre of a circle or a text, and the origin of a group.
 */
export type Shape =
  | ({ readonly kind: "rect"; readonly radius: number } & Point & Size & ShapeStyle)
  | ({ readonly kind: "circle"; readonly radius: number } & Point & ShapeStyle)
  | ({ readonly kind: "path"; readonly data: string } & ShapeStyle)
  | ({ readonly kind: "text"; readonly text: string; readonly size: number; readonly fill: string } & Point)
  | ({ readonly kind: "group"; readonly shapes: readonly Shape[] } & Required<GroupTransform> & Point);

interface GroupTransform {
  readonly scale?: number;
  /** The rotation, clockwise in degrees. */
  readonly turn?: number;
}

/** A picture as plain data. */
export interface Scene extends Size {
  /** The shapes, in the order in which they are painted. */
  readonly shapes: readonly Shape[];
}

export const FONT_FAMILY = "'Nunito Variable', Nunito, 'DejaVu Sans', Arial, sans-serif";
export const FONT_WEIGHT = 800;
/** Renderers lay out very small text badly, so text is set at this font size and then scaled. */
export const BASE_FONT_SIZE = 100;
/** How far below a text's centre its baseline lies, as a share of its size: half the height of a capital. */
export const BASELINE = 0.355;

export const rect = (
  x: number,
  y: number,
  width: number,
  height: number,
  radius: number,
  style: ShapeStyle,
): Shape => ({
  kind: "rect",
  x,
  y,
  width,
  height,
  radius,
  ...style,
});

/** Makes a square around a centre. */
export const square = ({ x, y }: Point, side: number, radius: number, style: ShapeStyle): Shape =>
  rect(x - side / 2, y - side / 2, side, side, radius, style);

export const circle = ({ x, y }: Point, radius: number, style: ShapeStyle): Shape => ({
  kind: "circle",
  x,
  y,
  radius,
  ...style,
});

/** `data` is SVG path data. */
export const path = (data: string, style: ShapeStyle): Shape => ({ kind: "path", data, ...style });

/** Makes bold text around a centre. */
export const label = ({ x, y }: Point, text: string, size: number, fill: string): Shape => ({
  kind: "text",
  x,
  y,
  text,
  size,
  fill,
});

/** Makes a group of shapes whose origin is placed at a point. */
export const group = (
  { x, y }: Point,
  shapes: readonly Shape[],
  { scale = 1, turn = 0 }: GroupTransform = {},
): Shape => ({
  kind: "group",
  x,
  y,
  scale,
  turn,
  shapes,
});

export const ORIGIN: Point = { x: 0, y: 0 };

/** Rounds to three decimal places, which keeps path data short. */
export const roundCoordinate = (value: number): number => Math.round(value * 1000) / 1000;

/** Returns the path data of a line through the points. */
export const lineThrough = (points: readonly Point[]): string =>
  points.map(({ x, y }, index) => `${index === 0 ? "M" : "L"}${roundCoordinate(x)} ${roundCoordinate(y)}`).join("");

export const polygon = (points: readonly Point[]): string => `${lineThrough(points)}Z`;

/**
 * Returns path data that covers grid cells, which must be in reading order. Adjacent cells in a row are merged, so that
 * a huge board is still one small shape.
 */
export function cellArea({ width }: Size, cells: readonly number[]): string {
  let data = "";
  for (let index = 0; index < cells.length; ) {
    const first = cells[index];
    let length = 1;
    while (cells[index + length] === first + length && (first + length) % width > 0) length++;
    data += `M${first % width} ${Math.floor(first / width)}h${length}v1h${-length}z`;
    index += length;
  }
  return data;
}

/** Returns the path data of the lines between a grid's cells. With `visible`, it leaves out what lies outside that area. */
export function gridLines({ width, height }: Size, visible: Box = { ...ORIGIN, width, height }): string {
  const [left, right] = [Math.floor(visible.x), Math.ceil(visible.x + visible.width)].map((x) => clamp(x, 0, width));
  const [top, bottom] = [Math.floor(visible.y), Math.ceil(visible.y + visible.height)].map((y) => clamp(y, 0, height));
  let data = "";
  for (let x = left + 1; x < right; x++) data += `M${x} ${top}V${bottom}`;
  for (let y = top + 1; y < bottom; y++) data += `M${left} ${y}H${right}`;
  return data;
}
