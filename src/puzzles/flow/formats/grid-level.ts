// Makes a level from the cells of a text grid and the feature lines below it. Every form of grid ends here.
//
// `#` is a hole and `+` is a bridge. But published files with many pairs use every character as a label, so a sign that
// marks exactly two cells could also be a pair. A feature line can say which it is. Without one, there is a warning.
import { type Entry, tryReadEntry } from "../../../core/files/format.ts";
import type { Size } from "../../../core/util/geometry.ts";
import { range } from "../../../core/util/lists.ts";
import { attempt, unwrap } from "../../../core/util/result.ts";
import { checkFeatures, type FlowFeatures } from "../board/features.ts";
import { checkLevel, coordinatesOf, type FlowLevel } from "../level.ts";
import { levelFromCellLabels } from "./cell-labels.ts";
import { BRIDGE, type FeatureLine, type GridSource, HOLE, readFeatureLine } from "./feature-lines.ts";

/** The cells of a grid, as a reader has found them. */
export interface GridCells {
  readonly size: Size;
  /** The text of each cell that is not empty, in reading order. */
  readonly labels: ReadonlyMap<number, string>;
  /** Returns the line of the file on which a row stands. */
  lineOfRow(y: number): number;
}

/** Each sign, and the level's field for the cells that it marks. */
export const SIGNS = [
  { sign: HOLE, field: "holes" },
  { sign: BRIDGE, field: "bridges" },
] as const;

export const isSign = (label: string | undefined): boolean => label === HOLE || label === BRIDGE;

/** Turns a list of the cells' texts, in which an empty cell is undefined, into `GridCells.labels`. */
export const labelsOfCells = (cells: readonly (string | undefined)[]): Map<number, string> =>
  new Map(cells.flatMap((label, cell) => (label === undefined ? [] : [[cell, label] as const])));

type Warning = NonNullable<Entry["warnings"]>[number];

/** Tells whether a sign that marks two cells is more likely a pair: other punctuation is too, or nothing else is. */
export function isLikelyPair(labels: readonly string[]): boolean {
  const others = labels.filter((label) => !isSign(label));
  return others.length === 0 || others.some((label) => /^[!-/:-@[-`{-~]$/.test(label));
}

function readLevel(grid: GridCells, given: readonly FeatureLine[], warnings: Warning[]): FlowLevel {
  const { size } = grid;
  const lineOf = (cell: number) => grid.lineOfRow(Math.floor(cell / size.width));
  const labels = new Map(grid.labels);
  const parts: FlowFeatures[] = [];
  for (const { sign, field } of SIGNS) {
    const cells = [...labels.keys()].filter((cell) => labels.get(cell) === sign);
    const declared = given.find(({ key, value }) => (key === "pairs" || key === field) && value.includes(sign))?.key;
    const isAmbiguous = !declared && cells.length === 2;
    const isPair = declared === "pairs" || (isAmbiguous && isLikelyPair([...grid.labels.values()]));
    if (isAmbiguous) {
      const [taken, other] = isPair ? ["a pair", field] : [field, "a pair"];
      const cause = `the two ${sign} are read as ${taken}, but could be ${other}; to say which, put the line "${field}: ${sign}" or "pairs: ${sign}" below the grid`;
      warnings.push({ line: lineOf(cells[0]), cause });
    }
    if (isPair) continue;
    for (const cell of cells) labels.delete(cell);
    parts.push({ [field]: cells.map((cell) => coordinatesOf(size, cell)) });
  }
  const level = levelFromCellLabels(size, labels, lineOf);
  // Each line is checked by itself first, so that an error names it.
  for (const one of given)
    parts.push(unwrap(attempt(() => checkFeatures(size, readFeatureLine(one, size), []), one.line)));
  return checkLevel({
    ...level,
    holes: parts.flatMap(({ holes = [] }) => holes),
    walls: parts.flatMap(({ walls = [] }) => walls),
    bridges: parts.flatMap(({ bridges = [] }) => bridges),
    warps: parts.flatMap(({ warps = [] }) => warps),
    fill: parts.every(({ fill }) => fill !== false),
  });
}

/**
 * Reads the level of a grid that takes the lines from `line` to `lastLine`. `findCells` may throw an input error.
 * `keptLines` returns the lines that stand for a bad grid when the file is written again.
 */
export function readGridEntry(
  { readerVersion, featureLines }: GridSource,
  [line, lastLine]: readonly [number, number],
  findCells: () => GridCells,
  keptLines: () => string[],
): Entry<FlowLevel> {
  const given = featureLines ? range(lastLine - line + 1).flatMap((row) => featureLines.get(line + row) ?? []) : [];
  const warnings: Warning[] = [];
  const read = () => {
    const grid = findCells();
    const { size, labels } = grid;
    if (readerVersion > 1 && (given.length > 0 || [...labels.values()].some(isSign)))
      return { level: readLevel(grid, given, warnings) };
    return { level: levelFromCellLabels(size, labels, (cell) => grid.lineOfRow(Math.floor(cell / size.width))) };
  };
  const keep = () => ({ lines: [...keptLines(), ...given.map(({ key, value }) => `${key}: ${value}`)] });
  const entry = tryReadEntry(line, read, keep);
  return entry.ok && warnings.length > 0 ? { ...entry, warnings } : entry;
}
