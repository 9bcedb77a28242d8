// Reads the grids of the grid format that have a `W H` header. It is apart from `grid.ts` so that `<fivefold-board>` can
// load it without the readers of tables and bare grids, and without the writer.
import {
  CONFIDENCE,
  type Confidence,
  type Format,
  type FoundContents,
  isContentLine,
} from "../../../core/files/format.ts";
import { type Source, truncateSource } from "../../../core/files/source.ts";
import type { Size } from "../../../core/util/geometry.ts";
import { requireLevelCount } from "../../../core/util/limits.ts";
import { count } from "../../../core/util/lists.ts";
import { attempt, throwInputError, unwrap } from "../../../core/util/result.ts";
import { plural } from "../../../core/util/text.ts";
import { checkSize, type FlowLevel, MAX_CELLS } from "../level.ts";
import { hasSokobanRow, isTitleWord } from "./bare-grid.ts";
import { type CaptionedEntry, withCaptions } from "./captions.ts";
import { type GridSource, separateFeatureLines } from "./feature-lines.ts";
import { type GridCells, readGridEntry } from "./grid-level.ts";

const MAX_TITLE_LINES = 3;
const HEADER = /^\s*(\d+)\s+(\d+)(?:\s+#.*)?$/;

/** Tells a possible row from prose: a row is one word or a list of numbers. */
const mayBeRow = (line: string): boolean => /^\s*([^\s#]\S*|[\d.-][\d\s.-]*)$/.test(line) && !isTitleWord(line);

/**
 * Splits a row into cells: its words if it has spaces, or else its characters. A row of plain ASCII stays a string,
 * which is faster in files with thousands of rows.
 */
export function cellsOf(line: string, width: number): string | string[] {
  if (width > 1 && /^[!-~]*$/.test(line)) return line;
  const row = line.trim();
  return /\s/.test(row) || (width === 1 && /^\d+$/.test(row)) ? row.split(/\s+/) : [...row];
}

/** Returns the label of each cell that is not empty. In a grid of numbers, `0` and `-` are empty cells too. */
export function readCellLabels(rows: readonly string[], width: number): Map<number, string> {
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

export function recogniseHeaded(source: Source): Confidence {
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

export const startsWithValidGrid = (source: GridSource): boolean =>
  new GridReader(truncateSource(source, FIRST_GRID_LENGTH)).read().entries.at(0)?.ok === true;

export const readHeadedGrids = (source: GridSource): FoundContents<FlowLevel> => new GridReader(source).read();

/** Recognises only files that `grid` would read with this reader too, and that have no stray line. */
export const headedGrid: Pick<Format<FlowLevel>, "recognise" | "read"> = {
  recognise(file) {
    const source = separateFeatureLines(file);
    const confidence = recogniseHeaded(source);
    return confidence && !source.strayLine && startsWithValidGrid(source) ? confidence : CONFIDENCE.no;
  },
  read: (file) => readHeadedGrids(separateFeatureLines(file)),
};
