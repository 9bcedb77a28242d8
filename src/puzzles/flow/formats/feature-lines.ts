// The lines below a text grid that give what its cells cannot show:
//
//     walls: 1,0-2,0 3,3-3,4
//     warps: row 2, column 0
//     rule: numberlink
//
// They are taken out of a file before its grids are read, so every form of grid can have them.
import { changeSource, type Source } from "../../../core/files/source.ts";
import type { Size } from "../../../core/util/geometry.ts";
import { range } from "../../../core/util/lists.ts";
import { throwInputError } from "../../../core/util/result.ts";
import { quote } from "../../../core/util/text.ts";
import type { Coordinates, FlowFeatures, TwoCells } from "../board/features.ts";

/** The characters for a cell that is a hole or a bridge. */
export const [HOLE, BRIDGE] = ["#", "+"];

/** The characters with which `show` draws walls between the cells, and warps in each direction outside them. */
export const WALL_CHARACTERS = { upright: "┃", level: "━" };
export const WARP_ARROWS = "◂▴▸▾";

/** A line that gives a feature. `key` is in lower case, and `line` counts from 1. */
export interface FeatureLine {
  readonly key: string;
  readonly value: string;
  readonly line: number;
}

/** A file of grids, in which the feature lines have been made blank. */
export interface GridSource extends Source {
  /** The feature lines, by the line of the row that they follow. */
  readonly featureLines?: ReadonlyMap<number, readonly FeatureLine[]>;
  /** The first feature line that follows no row. */
  readonly strayLine?: FeatureLine;
}

const KEY = String.raw`^[ \t"]*(?:(hole|wall|bridge|warp|rule)s?|(pair)s(?=\s*:[\s#+,]+$))[ \t]*:`;
const FEATURE_LINE = new RegExp(`${KEY}(.*)`, "i");
const DRAWING = new RegExp(`[${Object.values(WALL_CHARACTERS).join("")}${WARP_ARROWS}]`, "g");

/** A value that starts like this is never a note, wherever its line stands. */
const TELLING_VALUE = /^(\(?\d+\s*,\s*\d|(rows?|col(umn)?s?)\s*\d|all$|numberlink$)/i;

/** Tells a title or a comment from a row, which has no word in it. */
const isText = (line: string): boolean =>
  /^\s*#+ +\S*\p{L}{2}|\p{Lu}\p{Ll}{2}|\p{Ll}{3} /u.test(line) && !/\.\S*\./.test(line);

/** Removes the walls and the arrows that `show` draws. It lists the same features in lines below the grid. */
const withoutDrawing = (lines: readonly string[]): string[] =>
  lines.flatMap((line) => {
    const plain = line.replace(DRAWING, " ");
    return plain === line ? line : plain.trim() || [];
  });

/** Takes the feature lines out of a file. Version 1 of the reader knows none. */
export function separateFeatureLines(source: Source): GridSource {
  if (source.readerVersion === 1 || !new RegExp(KEY, "im").test(source.text)) return source;
  const lines = withoutDrawing(source.untrimmedText.split("\n"));
  const featureLines = new Map<number, FeatureLine[]>();
  let strayLine: FeatureLine | undefined;
  let [lastContent, lastFeature] = [-1, -1];
  for (const [index, text] of lines.entries()) {
    const [, key, pairKey, rest] = FEATURE_LINE.exec(text) ?? [];
    if (rest === undefined) {
      if (text.trim()) lastContent = index;
      continue;
    }
    // A spreadsheet puts quotes round a line with commas, and fills it up with separators.
    const value = rest.replace(/(?<!["\s,;])["\s,;]+$/, "").trim();
    const found = { key: `${key ?? pairKey}s`.toLowerCase().replace("rules", "rule"), value, line: index + 1 };
    const followsRow = lastContent >= 0 && !isText(lines[lastContent]);
    const touchesRow = followsRow && Math.max(lastContent, lastFeature) === index - 1;
    if (!touchesRow && !TELLING_VALUE.test(value)) continue;
    const startsNextGrid =
      !touchesRow &&
      Boolean(
        lines
          .slice(index + 1, index + 8)
          .find((one) => !FEATURE_LINE.test(one))
          ?.trim(),
      );
    if (!followsRow || startsNextGrid) strayLine ??= found;
    else if (!featureLines.get(lastContent + 1)?.push(found)) featureLines.set(lastContent + 1, [found]);
    [lines[index], lastFeature] = ["", index];
  }
  const changes = { untrimmedText: lines.join("\n"), text: lines.map((line) => line.trimEnd()).join("\n") };
  return Object.assign(changeSource(source, changes), { featureLines, strayLine });
}

/** Returns the matches of a pattern in a line's value. It refuses the line if anything but separators lies between them. */
function itemsOf({ key, value, line }: FeatureLine, pattern: RegExp, example: string): RegExpMatchArray[] {
  const rest = value.replace(pattern, "").replace(/\band\b|^none$|[\s,;()]/gi, "");
  if (rest) throwInputError(`${quote(value)} is no list of ${key}; write it like "${key}: ${example}"`, line);
  return [...value.matchAll(pattern)];
}

const CELL = String.raw`(?<!\d)(\d+) *, *(\d+)`;
const TWO_CELLS = String.raw`${CELL}\)? *[-–|/] *\(?${CELL}`;

const twoCellsOf = (match: readonly string[]): TwoCells => {
  const [x, y, otherX, otherY] = match.slice(1, 5).map(Number);
  return [
    [x, y],
    [otherX, otherY],
  ];
};

function readWarps(given: FeatureLine, { width, height }: Size): TwoCells[] {
  const row = (y: number): TwoCells => [
    [0, y],
    [width - 1, y],
  ];
  const column = (x: number): TwoCells => [
    [x, 0],
    [x, height - 1],
  ];
  const pattern = new RegExp(String.raw`${TWO_CELLS}|(row|col)(?:umn)?s?((?:[\s,]+\d+)+)|(all)`, "gi");
  return itemsOf(given, pattern, "row 2, column 0").flatMap((match) => {
    const [kind, numbers, all] = match.slice(5);
    if (all) return [...range(height).map(row), ...range(width).map(column)];
    if (!kind) return [twoCellsOf(match)];
    return (numbers.match(/\d+/g) ?? []).map(Number).map(/row/i.test(kind) ? row : column);
  });
}

/** Reads the features that one line gives. The signs `#` and `+` in its value are left to the caller. */
export function readFeatureLine(given: FeatureLine, size: Size): FlowFeatures {
  const { key, value, line } = given;
  if (key === "pairs") return {};
  if (key === "warps") return { warps: readWarps(given, size) };
  if (key === "walls") return { walls: itemsOf(given, new RegExp(TWO_CELLS, "g"), "1,0-2,0 3,3-3,4").map(twoCellsOf) };
  if (key === "rule") {
    if (!/^(numberlink|flow)$/i.test(value))
      throwInputError(`the rule is numberlink or flow, not ${quote(value)}`, line);
    return { fill: /flow/i.test(value) };
  }
  const pattern = new RegExp(`${CELL}|\\${key === "holes" ? HOLE : BRIDGE}`, "g");
  const cells = itemsOf(given, pattern, "1,0 3,3").filter(([, x]) => x !== undefined);
  return { [key]: cells.map(([, x, y]): Coordinates => [Number(x), Number(y)]) };
}

const nameOfWarp = ([[x, y], other]: TwoCells): string => (y === other[1] ? `row ${y}` : `column ${x}`);

/** Returns the lines for a level's walls, warps and rule. */
export function writeFeatureLines({ walls, warps, fill }: FlowFeatures): string[] {
  return [
    ...(walls?.length ? [`walls: ${walls.map((wall) => wall.join("-")).join(" ")}`] : []),
    ...(warps?.length ? [`warps: ${warps.map(nameOfWarp).join(", ")}`] : []),
    ...(fill === false ? ["rule: numberlink"] : []),
  ];
}
