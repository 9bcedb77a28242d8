// Grids under a `W H` header, of characters or of numbers, with `#` comments between them.
import {
  type Contents,
  type Entry,
  entryAt,
  type Format,
  isContent,
  LIKENESS,
  type Likeness,
} from "../../../core/files/format.ts";
import { readCredits, writeCredits } from "../../../core/files/notes.ts";
import type { Source } from "../../../core/files/source.ts";
import { count, rowsOf } from "../../../core/lists.ts";
import { refuse } from "../../../core/problem.ts";
import type { Credits } from "../../../core/record.ts";
import { plural } from "../../../core/words.ts";
import { checkSize, type FlowLevel, LETTERS } from "../level.ts";
import { readBareGrids, recogniseBareGrids } from "./bare-grid.ts";
import { levelFromMarks, pairNumbers } from "./marks.ts";

const MOST_TITLE_LINES = 3;
const HEADER = /^\s*(\d+)\s+(\d+)$/;

/** A row's cells: its words if it has spaces, else its characters. */
function cellsOf(line: string, width: number): string[] {
  const row = line.trim();
  return /\s/.test(row) || (width === 1 && /^\d+$/.test(row)) ? row.split(/\s+/) : [...row];
}

function marksOf(rows: readonly string[], width: number): (string | undefined)[] {
  const cells = rows.flatMap((row) => cellsOf(row, width));
  const numbers = width === 1 ? cells.every((cell) => /^(\d+|-)$/.test(cell)) : /\S\s/.test(rows[0]);
  return cells.map((cell) => {
    if (cell === "." || (numbers && /^(0+|-)$/.test(cell))) return undefined;
    return numbers ? cell.replace(/^0+/, "") : cell;
  });
}

class GridReader {
  readonly #lines: readonly string[];
  #next = 0;

  constructor(lines: readonly string[]) {
    this.#lines = lines;
  }

  read(): Contents<FlowLevel> {
    const entries: Entry<FlowLevel>[] = [];
    let heading: Credits | undefined;
    for (;;) {
      const comments = this.#comments();
      // The comments that touch a header are its level's; earlier ones at the top are the file's.
      heading ??= readCredits(uncommented(comments.splice(0, comments.lastIndexOf("") + 1)));
      const header = HEADER.exec(this.#lines[this.#next++] ?? "");
      if (!header || Number(header[1]) + Number(header[2]) === 0) return { ...heading, entries };
      const credits = readCredits(uncommented(comments));
      const read = () => ({ ...credits, level: this.#level(Number(header[1]), Number(header[2])) });
      entries.push(entryAt(this.#next, read, credits.title));
    }
  }

  #comments(): string[] {
    const first = this.#next;
    while (this.#next < this.#lines.length && !HEADER.test(this.#lines[this.#next])) this.#next++;
    return this.#lines.slice(first, this.#next);
  }

  #level(width: number, height: number): FlowLevel {
    const size = checkSize(width, height);
    const rowLines: number[] = [];
    for (; rowLines.length < height; this.#next++) {
      const line = this.#lines[this.#next];
      if (line === "") continue;
      const cells = cellsOf(line ?? "", width).length;
      if (cells === width) rowLines.push(this.#next + 1);
      else if (line === undefined || HEADER.test(line)) refuse(`the grid has ${rowLines.length} of its ${height} rows`);
      else refuse(`the row has ${plural(cells, "cell")}, but the header says ${width}`, this.#next + 1);
    }
    const after = this.#lines[this.#next] ?? "";
    if (cellsOf(after, width).length === width && /^(?!#).*\.|^[\d\s-]+$/.test(after) && !HEADER.test(after)) {
      refuse(`the grid has more than the ${plural(height, "row")} that its header says`, this.#next + 1);
    }
    const rows = rowLines.map((line) => this.#lines[line - 1]);
    return levelFromMarks(size, marksOf(rows, width), (cell) => rowLines[Math.floor(cell / width)]);
  }
}

const uncommented = (lines: readonly string[]): string[] =>
  lines.filter((line) => /^\s*#/.test(line)).map((line) => line.replace(/^\s*# ?/, ""));

function recogniseHeaded({ lines }: Source): Likeness {
  const at = lines.findIndex((line) => HEADER.test(line));
  const row = at < 0 ? undefined : lines.slice(at + 1).find(Boolean);
  if (!row || count(lines.slice(0, at), isContent) > MOST_TITLE_LINES) return LIKENESS.no;
  const width = Number.parseInt(lines[at], 10);
  // A row of walls under a size is no Flow board.
  if (cellsOf(row, width).length === width) return /###/.test(row) ? LIKENESS.possible : LIKENESS.strong;
  return /^[\d\sx,]+$/.test(row) && !/\b0\b/.test(row) ? LIKENESS.possible : LIKENESS.likely;
}

function writeRows(level: FlowLevel): string[] {
  const marks = `.${LETTERS}0123456789`;
  const rows = rowsOf(pairNumbers(level), level.width);
  // In a single column a digit would be read as a number.
  const asCharacters = level.pairs.length <= (level.width === 1 ? LETTERS.length : marks.length - 1);
  if (asCharacters) return rows.map((row) => row.map((number) => marks[number]).join(""));
  return rows.map((row) => row.map((number) => String(number).padStart(String(level.pairs.length).length)).join(" "));
}

const comments = (credits: Credits): string[] => writeCredits(credits).map((line) => `# ${line}`.trimEnd());

export const grid: Format<FlowLevel> = {
  id: "grid",
  name: "Letter grid",
  fileName: "grid.txt",
  holds: ["levels", "credits"],
  recognise: (source) => recogniseHeaded(source) || recogniseBareGrids(source.lines),
  read: (source) => (recogniseHeaded(source) ? new GridReader(source.lines).read() : readBareGrids(source.lines)),
  write(collection) {
    const levels = collection.games.map((game) => [
      ...comments(game),
      `${game.level.width} ${game.level.height}`,
      ...writeRows(game.level),
    ]);
    const blocks = [comments(collection), ...levels].filter((block) => block.length > 0);
    return `${blocks.map((block) => block.join("\n")).join("\n\n")}\n`;
  },
};
