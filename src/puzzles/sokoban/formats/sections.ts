// Divides a Sokoban text into sections. A section is one board and the text below it. The first sections are parsed at
// once, and later ones on demand.

import type { LineIndex } from "../../../core/files/line-index.ts";
import type { Source } from "../../../core/files/source.ts";
import { LIMITS, requireLevelCount } from "../../../core/util/limits.ts";
import { sumBy } from "../../../core/util/lists.ts";
import {
  attempt,
  type Failure,
  type Problem,
  type Result,
  success,
  throwInputError,
  unwrap,
} from "../../../core/util/result.ts";
import { quote } from "../../../core/util/text.ts";
import { checkLevel, LARGEST_SIDE, type SokobanLevel } from "../level.ts";
import { sizeOfRows, warehouseOf } from "../warehouse.ts";
import { findBoards, hasBoardCharacters, type LineRange, readRows } from "./boards.ts";
import { uncommented } from "./passages.ts";
import { type SplitPassage, splitPassage } from "./stored-moves.ts";

interface Section extends SplitPassage {
  readonly index: number;
  readonly board: LineRange;
  readonly level: Result<SokobanLevel>;
  readonly warnings: readonly Problem[];
}

/** Throws an input error if a `Game:` line names a variant, such as Hexoban. */
function rejectOtherGame(lines: readonly string[]): void {
  const name = lines.map((line) => /^game\s*:\s*(\w*ban)$/i.exec(uncommented(line))?.[1]).find(Boolean);
  if (name && name.toLowerCase() !== "sokoban") throwInputError(`this is ${quote(name)}, not Sokoban`);
}

/**
 * Limits the total size of a file's expanded boards or moves. With run-length encoding, a few lines could otherwise
 * expand to more than fits in memory.
 */
class ExpansionLimit {
  #left: number;
  readonly #what: string;
  /** Holds 1 for each section that has been counted. This is needed because a section may be parsed more than once. */
  readonly #counted: Uint8Array;

  constructor(most: number, what: string, sections: number) {
    this.#left = most;
    this.#what = what;
    this.#counted = new Uint8Array(sections);
  }

  spend(index: number, amount: number, line: number): void {
    if (this.#counted[index]) return;
    if (amount > this.#left) throwInputError(`the ${this.#what} expand to more than a file may hold`, line);
    this.#left -= amount;
    this.#counted[index] = 1;
  }
}

export class Sections {
  /** The lines above the first board. */
  readonly heading: readonly string[];
  readonly #lines: LineIndex;
  readonly #readerVersion: number;
  readonly #starts: number[] = [];
  readonly #ends: number[] = [];
  readonly #squares: ExpansionLimit;
  readonly #moves: ExpansionLimit;
  /** The sections that are parsed when the file is opened. */
  readonly #checked: readonly Section[];
  /** A cache of the last few sections. Reading a level needs the sections on both sides of its own. */
  readonly #recent: Section[] = [];

  constructor(lines: LineIndex, { levelLimit, expansionLimit: size, readerVersion }: Source) {
    this.#lines = lines;
    this.#readerVersion = readerVersion;
    for (const { start, end } of findBoards(lines)) {
      requireLevelCount(this.#starts.push(start), levelLimit);
      this.#ends.push(end);
    }
    if (this.length === 0) throwInputError("there is no Sokoban board in it");
    this.heading = lines.slice(0, this.#starts[0]);
    rejectOtherGame(this.heading);

    // Ragged rows are padded, so even a plain file can have more squares than bytes.
    this.#squares = new ExpansionLimit(2 * size, "boards", this.length);
    this.#moves = new ExpansionLimit(size, "moves", this.length);
    // All these boards are expanded before any is checked, so that a file that expands too far is refused quickly.
    const boards = this.#starts.slice(0, LIMITS.checkedLevels).map((_, index) => this.#expand(index));
    this.#checked = boards.map((rows, index) => this.#parse(index, rows));
  }

  get length(): number {
    return this.#starts.length;
  }

  at(index: number): Section {
    const known = this.#checked[index] ?? this.#recent.find((section) => section.index === index);
    if (known) return known;
    // Once the file is open, passing the expansion limit makes only this level unreadable.
    const parsed = attempt(() => this.#parse(index, this.#expand(index)));
    const section = parsed.ok ? parsed.value : this.#unreadable(index, parsed);
    if (this.#recent.push(section) > 4) this.#recent.shift();
    return section;
  }

  #board(index: number): LineRange {
    return { start: this.#starts[index], end: this.#ends[index] };
  }

  #passage(index: number): string[] {
    return this.#lines.slice(this.#ends[index], this.#starts[index + 1]);
  }

  #expand(index: number) {
    const line = this.#starts[index] + 1;
    const read = attempt(() => readRows(this.#lines, this.#board(index)), line);
    const { width, height } = sizeOfRows(read.ok ? read.value.rows : []);
    this.#squares.spend(index, Math.min(width, LARGEST_SIDE) * height, line);
    return read;
  }

  #parse(index: number, expanded: Result<ReturnType<typeof readRows>>): Section {
    const [board, passage] = [this.#board(index), this.#passage(index)];
    const warnings: Problem[] = [];
    const read = attempt(() => {
      rejectOtherGame(passage);
      const { rows, lines } = unwrap(expanded);
      const level = checkLevel({ rows }, lines);
      if (this.#readerVersion > 1) this.#rejectDividedBoard(index, level);
      return { level, ...splitPassage(level, passage, board.end + 1, warnings) };
    }, board.start + 1);
    if (!read.ok) return this.#unreadable(index, read);
    const { level, stored, texts } = read.value;
    const moveCount = sumBy(stored, ({ moves }) => moves.length);
    this.#moves.spend(index, moveCount, board.start + 1);
    return { index, board, level: success(level), stored, texts, warnings };
  }

  /** Throws an input error if a board is open at its top or bottom, and more of it lies beyond a blank line there. */
  #rejectDividedBoard(index: number, { rows }: SokobanLevel): void {
    const { start, end } = this.#board(index);
    const sides = [
      { gap: start - 1, beyond: start - 2, y: 0 },
      { gap: end, beyond: end + 1, y: rows.length - 1 },
    ];
    for (const { gap, beyond, y } of sides) {
      const line = this.#lines.at(beyond) ?? "";
      const isOtherBoard = beyond < (this.#ends[index - 1] ?? 0) || beyond >= (this.#starts[index + 1] ?? Infinity);
      if (isOtherBoard || this.#lines.at(gap) !== "" || !/#.*#/.test(line) || !hasBoardCharacters(line)) continue;
      const { inside, width } = warehouseOf(rows);
      if (inside.subarray(y * width, (y + 1) * width).includes(1))
        throwInputError("a blank line divides the board; remove it, or put a - on it for an empty row", gap + 1);
    }
  }

  #unreadable(index: number, level: Failure): Section {
    return { index, board: this.#board(index), level, stored: [], texts: [this.#passage(index)], warnings: [] };
  }
}
