// The grid format. Each level is a `W H` header followed by rows of characters, or of numbers with spaces between them.
// `#` comments may stand between the grids. Such files are read by headed-grid.ts, those without headers by
// bare-grid.ts, and those from a spreadsheet by table.ts. grid-level.ts makes the level, with its holes and bridges.
import {
  CONFIDENCE,
  type Confidence,
  type Format,
  type FoundContents,
  isUnread,
  levelsToWrite,
} from "../../../core/files/format.ts";
import { writeCredits } from "../../../core/files/notes.ts";
import type { Source } from "../../../core/files/source.ts";
import type { Credits } from "../../../core/game/record.ts";
import { rowsOf } from "../../../core/util/lists.ts";
import { throwInputError } from "../../../core/util/result.ts";
import { cellNumber } from "../board/features.ts";
import { LABEL_LETTERS } from "../labels.ts";
import { type FlowLevel, pairCells } from "../level.ts";
import { describeFilledGrid, readBareGrids, recogniseBareGrids } from "./bare-grid.ts";
import { dropLabels, labelsByCell } from "./cell-labels.ts";
import { type GridSource, separateFeatureLines, writeFeatureLines } from "./feature-lines.ts";
import { isLikelyPair, isSign, SIGNS } from "./grid-level.ts";
import { cellsOf, readCellLabels, readHeadedGrids, recogniseHeaded, startsWithValidGrid } from "./headed-grid.ts";
import { readTables, recogniseTables } from "./table.ts";

/** Chooses among the three readers. A table may look as if it had a header, so a header counts only if its rows fit it. */
function chooseReader(source: GridSource): { confidence: Confidence; read(): FoundContents<FlowLevel> } {
  const headed = recogniseHeaded(source);
  const table = recogniseTables(source);
  const isTable =
    table &&
    (!headed || (table.separator !== " " && table.confidence === CONFIDENCE.strong && !startsWithValidGrid(source)));
  if (isTable) return { confidence: table.confidence, read: () => readTables(source, table.separator) };
  if (headed) return { confidence: headed, read: () => readHeadedGrids(source) };
  return { confidence: recogniseBareGrids(source), read: () => readBareGrids(source) };
}

function readGrids(file: Source): FoundContents<FlowLevel> {
  const source = separateFeatureLines(file);
  const { strayLine } = source;
  if (strayLine)
    throwInputError(`put the line "${strayLine.key}:" directly below the rows of its grid`, strayLine.line);
  return chooseReader(source).read();
}

/** Returns the text of each cell: a pair's label, the sign of a hole or a bridge, or `empty`. */
function cellTexts(level: FlowLevel, labels: ArrayLike<string>, empty: string): string[] {
  const texts = labelsByCell(level, (pair) => labels[pair], empty);
  for (const { sign, field } of SIGNS) for (const cell of level[field] ?? []) texts[cellNumber(level, cell)] = sign;
  return texts;
}

function characterRows(level: FlowLevel, labels: ArrayLike<string>): string[] {
  const cellLabels = cellTexts(level, labels, ".");
  return rowsOf(cellLabels, level.width).map((row) => row.join(""));
}

function spacedRows(level: FlowLevel, labels: readonly string[]): string[] {
  const columns = Math.max(...labels.map(({ length }) => length));
  const cellLabels = cellTexts(level, labels, "0").map((label) => label.padStart(columns));
  return rowsOf(cellLabels, level.width).map((row) => row.join(" "));
}

/** Returns the rows with the level's own labels, or undefined if the reader would not find the same labels in them. */
function labelledRows(level: FlowLevel, labels: readonly string[]): string[] | undefined {
  if (SIGNS.some(({ sign, field }) => level[field] && labels.includes(sign))) return undefined;
  const areCharacters = labels.every((label) => [...label].length === 1);
  const rows = areCharacters ? characterRows(level, labels) : spacedRows(level, labels);
  if (rows.some((row) => cellsOf(row, level.width).length !== level.width)) return undefined;
  // Among numbers, for example, the label 0 would be read as an empty cell.
  const cellLabels = readCellLabels(rows, level.width);
  return pairCells(level).every(([cell], pair) => cellLabels.get(cell) === labels[pair]) ? rows : undefined;
}

function writeRows(level: FlowLevel, dropped: string[]): string[] {
  const rows = level.labels && labelledRows(level, level.labels);
  // Other programs do not know the line of pairs, so it is written only if the signs would be misread without it.
  const signLabels = level.labels && !isLikelyPair(level.labels) ? level.labels.filter(isSign) : [];
  if (rows) return signLabels.length > 0 ? [...rows, `pairs: ${signLabels.join(" ")}`] : rows;
  dropLabels(level, dropped);
  // In a single column a digit would be read as a number.
  const characters = level.width === 1 ? LABEL_LETTERS : `${LABEL_LETTERS}0123456789`;
  if (level.pairs.length <= characters.length) return characterRows(level, characters);
  const numbers = level.pairs.map((_, pair) => String(pair + 1));
  return spacedRows(level, numbers);
}

function writeGrid(level: FlowLevel, dropped: string[]): string[] {
  // Exactly two holes or two bridges would look like a pair.
  const twos = SIGNS.filter(({ field }) => level[field]?.length === 2).map(({ sign, field }) => `${field}: ${sign}`);
  return [`${level.width} ${level.height}`, ...writeRows(level, dropped), ...twos, ...writeFeatureLines(level)];
}

const comments = (credits: Credits): string[] => writeCredits(credits).map((line) => `# ${line}`.trimEnd());

export const grid: Format<FlowLevel> = {
  id: "grid",
  name: "Letter grid",
  fileName: "grid.txt",
  holds: ["levels", "credits"],
  recognise: (source) => chooseReader(separateFeatureLines(source)).confidence,
  describeNearMiss: describeFilledGrid,
  isReadByLevel: true,
  read: readGrids,
  write(collection, dropped) {
    const levels = levelsToWrite(collection).map((one) => [
      ...comments(one),
      ...(isUnread(one) ? one.lines : writeGrid(one.level, dropped)),
    ]);
    const blocks = [comments(collection), ...levels].filter((block) => block.length > 0);
    return `${blocks.map((block) => block.join("\n")).join("\n\n")}\n`;
  },
};
