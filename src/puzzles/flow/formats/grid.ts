// The grid format. Each level is a `W H` header followed by rows of characters, or of numbers with spaces between them.
// `#` comments may stand between the grids. Files without headers are read by bare-grid.ts, and those
// from a spreadsheet by table.ts. grid-level.ts makes the level, with its holes and bridges.
import {
  CONFIDENCE,
  type Confidence,
  type Format,
  type FoundContents,
  isContentLine,
  isUnread,
  levelsToWrite,
} from "../../../core/files/format.ts";
import { writeCredits } from "../../../core/files/notes.ts";
import { type Source, truncateSource } from "../../../core/files/source.ts";
import type { Credits } from "../../../core/game/record.ts";
import type { Size } from "../../../core/util/geometry.ts";
import { requireLevelCount } from "../../../core/util/limits.ts";
import { count, rowsOf } from "../../../core/util/lists.ts";
import { attempt, throwInputError, unwrap } from "../../../core/util/result.ts";
import { plural } from "../../../core/util/text.ts";
import { cellNumber } from "../board/features.ts";
import { LABEL_LETTERS } from "../labels.ts";
import { checkSize, type FlowLevel, MAX_CELLS, pairCells } from "../level.ts";
import { describeFilledGrid, hasSokobanRow, isTitleWord, readBareGrids, recogniseBareGrids } from "./bare-grid.ts";
import { type CaptionedEntry, withCaptions } from "./captions.ts";
import { dropLabels, labelsByCell } from "./cell-labels.ts";
import { type GridSource, separateFeatureLines, writeFeatureLines } from "./feature-lines.ts";
import { type GridCells, isLikelyPair, isSign, readGridEntry, SIGNS } from "./grid-level.ts";
import { readTables, recogniseTables } from "./table.ts";

const MAX_TITLE_LINES = 3;
const HEADER = /^\s*(\d+)\s+(\d+)(?:\s+#.*)?$/;

/** Tells a possible row from prose: a row is one word or a list of numbers. */
const mayBeRow = (line: string): boolean => /^\s*([^\s#]\S*|[\d.-][\d\s.-]*)$/.test(line) && !isTitleWord(line);

/**
 * Splits a row into cells: its words if it has spaces, or else its characters. A row of plain ASCII stays a string,
 * which is faster in files with thousands of rows.
 */
function cellsOf(line: string, width: number): string | string[] {
  if (width > 1 && /^[!-~]*$/.test(line)) return line;
  const row = line.trim();
  return /\s/.test(row) || (width === 1 && /^\d+$/.test(row)) ? row.split(/\s+/) : [...row];
}

/** Returns the label of each cell that is not empty. In a grid of numbers, `0` and `-` are empty cells too. */
function readCellLabels(rows: readonly string[], width: number): Map<number, string> {
  const numbers = width === 1 ? rows.every((row) => /^\s*(\d+|-)$/.test(row)) : /\S\s/.test(rows[0]);
  const cellLabels = new Map<number, string>();
  rows.forEach((row, y) => {
    const cells = cellsOf(row, width);
    for (let x = nextLabelledCell(cells, 0); x < width; x = nextLabelledCell(cells, x + 1)) {
      if (!numbers) cellLabels.set(y * width + x, cells[x]);
      else if (!/^(0+|-)$/.test(cells[x])) cellLabels.set(y * width + x, cells[x].replace(/^0+/, ""));
    }
  });
  return cellLabels;
}

const DOTS = /\.*/y;

/** Returns the index of the first cell at or after `from` that is not a dot, or the row's length if there is none. */
function nextLabelledCell(cells: string | string[], from: number): number {
  if (typeof cells === "string") {
    DOTS.lastIndex = from;
    DOTS.test(cells);
    return DOTS.lastIndex;
  }
  let place = from;
  while (cells[place] === ".") place++;
  return place;
}

class GridReader {
  readonly #source: GridSource;
  readonly #lines: readonly string[];
  #next = 0;
  /** The width of the last grid. */
  #width = 0;

  constructor(source: GridSource) {
    this.#source = source;
    this.#lines = source.lines;
  }

  read(): FoundContents<FlowLevel> {
    const levels: (() => CaptionedEntry)[] = [];
    // The text above the next grid starts at this index.
    let top = 0;
    while (this.#next < this.#lines.length) {
      const [, width, height] = (HEADER.exec(this.#lines[this.#next]) ?? []).map(Number);
      if (width === 0 && height === 0) break;
      if (width === undefined && !this.#isAtStrayRows()) {
        this.#next++;
        continue;
      }
      const line = ++this.#next;
      const found = attempt(() =>
        width === undefined
          ? throwInputError("these rows have no header of width and height")
          : this.#hasRowsFirst(width, height)
            ? this.#findRows(height, width)
            : this.#findRows(width, height),
      );
      if (!found.ok) this.#skipRows();
      const [start, end] = [top, this.#next];
      const read = () => {
        const entry = readGridEntry(
          this.#source,
          [line, end],
          () => this.#cells(unwrap(found), line, end),
          () => this.#lines.slice(line - 1, end).filter(Boolean),
        );
        return { above: this.#lines.slice(start, line - 1), entry };
      };
      requireLevelCount(levels.push(read), this.#source.levelLimit);
      top = end;
    }
    return withCaptions(levels, this.#lines.slice(top, this.#next));
  }

  /** Tells whether the next lines are rows without a header. Those are an error, and must not be read as a caption. */
  #isAtStrayRows(): boolean {
    const [line, next = ""] = this.#lines.slice(this.#next, this.#next + 2);
    if (this.#width === 0 || !mayBeRow(line)) return false;
    const cells = cellsOf(line, this.#width).length;
    if (mayBeRow(next) && !HEADER.test(next)) return cellsOf(next, this.#width).length === cells;
    return cells === this.#width && /[.\s]/.test(line.trim());
  }

  /** Skips the rest of a bad grid, up to a blank line or a header that is followed by a row of the right width. */
  #skipRows(): void {
    for (; this.#lines[this.#next]; this.#next++) {
      const width = Number(HEADER.exec(this.#lines[this.#next])?.[1]);
      if (cellsOf(this.#lines[this.#next + 1] ?? "", width).length === width) return;
    }
  }

  /** Tells whether a header gives the height first: the lines below it are exactly `first` rows of `second` cells. */
  #hasRowsFirst(first: number, second: number): boolean {
    if (this.#source.readerVersion === 1 || first === second || first * second > MAX_CELLS) return false;
    let rows = 0;
    for (let index = this.#next; rows <= first && index < this.#lines.length; index++) {
      const line = this.#lines[index];
      if (line === "" && rows < first) continue;
      if (cellsOf(line, second).length !== second || (rows === first && (HEADER.test(line) || !mayBeRow(line)))) break;
      rows++;
    }
    return rows === first && rows > 0;
  }

  /** Passes the rows of a grid, and checks that they fit its header. */
  #findRows(width: number, height: number): Size {
    const size = checkSize(width, height);
    this.#width = width;
    const rowLines: number[] = [];
    for (; rowLines.length < height; this.#next++) {
      const line = this.#lines[this.#next];
      if (line === "") continue;
      const cells = cellsOf(line ?? "", width).length;
      if (cells === width) rowLines.push(this.#next + 1);
      else if (line === undefined || HEADER.test(line))
        throwInputError(`the grid has ${rowLines.length} of its ${height} rows`);
      else throwInputError(`the row has ${plural(cells, "cell")}, but the header says ${width}`, this.#next + 1);
    }
    const after = this.#lines[this.#next] ?? "";
    if (mayBeRow(after) && cellsOf(after, width).length === width && !HEADER.test(after)) {
      throwInputError(`the grid has more than the ${plural(height, "row")} that its header says`, this.#next + 1);
    }
    return size;
  }

  /** Parses the rows that `#findRows` has found between two indexes. */
  #cells(size: Size, start: number, end: number): GridCells {
    const rowLines = this.#lines.slice(start, end).flatMap((row, offset) => (row ? start + offset + 1 : []));
    const rows = rowLines.map((line) => this.#lines[line - 1]);
    return { size, labels: readCellLabels(rows, size.width), lineOfRow: (y) => rowLines[y] };
  }
}

function recogniseHeaded(source: Source): Confidence {
  const { lines, readerVersion } = source;
  const at = lines.findIndex((line) => HEADER.test(line));
  const row = at < 0 ? undefined : lines.slice(at + 1).find(Boolean);
  if (!row || count(lines.slice(0, at), isContentLine) > MAX_TITLE_LINES) return CONFIDENCE.no;
  const width = Number.parseInt(lines[at], 10);
  // A row with `###` is more likely the wall of a Sokoban level than a row of holes, unless the grid has no worker or crate.
  const mayBeSokoban = /###/.test(row) && (readerVersion === 1 || hasSokobanRow(source));
  if (cellsOf(row, width).length === width) return mayBeSokoban ? CONFIDENCE.possible : CONFIDENCE.strong;
  // Any text may have a line of two numbers, so the line below it must at least look like a row.
  if (
    readerVersion > 1 &&
    !mayBeRow(row) &&
    !row
      .trim()
      .split(/\s+/)
      .every(({ length }) => length <= 2)
  )
    return CONFIDENCE.no;
  return /^[\d\sx,]+$/.test(row) && !/\b0\b/.test(row) ? CONFIDENCE.possible : CONFIDENCE.likely;
}

/** The first grid with a header lies within this many characters. */
const FIRST_GRID_LENGTH = 2 ** 17;

/** Chooses among the three readers. A table may look as if it had a header, so a header counts only if its rows fit it. */
function chooseReader(source: GridSource): { confidence: Confidence; read(): FoundContents<FlowLevel> } {
  const headed = recogniseHeaded(source);
  const table = recogniseTables(source);
  const startsWell = () => new GridReader(truncateSource(source, FIRST_GRID_LENGTH)).read().entries.at(0)?.ok;
  const isTable =
    table && (!headed || (table.separator !== " " && table.confidence === CONFIDENCE.strong && !startsWell()));
  if (isTable) return { confidence: table.confidence, read: () => readTables(source, table.separator) };
  if (headed) return { confidence: headed, read: () => new GridReader(source).read() };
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
