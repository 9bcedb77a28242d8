// One frame of the terminal's screen, as a grid of characters with their styles. The layout, the dialogs and the
// puzzles' text views write into it, and `rows` turns it into escape sequences. It also records which cells are
// buttons.
import type { TextSpan, TextStyle, TextWriter } from "../../core/contract/text-view.ts";
import { type Box, isInBox, type Point, type Size } from "../../core/util/geometry.ts";
import { range, sumBy } from "../../core/util/lists.ts";
import type { Palette } from "./palette.ts";
import { glyphsOf, widthOf } from "./text.ts";

const PLAIN: TextStyle = {};

export const containsCell = (box: Box, { x, y }: Point): boolean => isInBox(box, { x: x + 0.5, y: y + 0.5 });

/** A part of a line in one style. If it has `run`, it is a button, and a click on it calls `run`. */
export interface LinePiece extends TextSpan {
  run?(): void;
}

export const widthOfPieces = (pieces: readonly LinePiece[]): number => sumBy(pieces, ({ text }) => widthOf(text));

export class TextCanvas implements Size {
  readonly width: number;
  readonly height: number;
  readonly palette: Palette;
  readonly #glyphs: string[];
  readonly #styles: TextStyle[];
  readonly #buttons: { box: Box; run(): void }[] = [];

  constructor({ width, height }: Size, palette: Palette) {
    this.width = width;
    this.height = height;
    this.palette = palette;
    this.#glyphs = new Array<string>(width * height).fill(" ");
    this.#styles = new Array<TextStyle>(width * height).fill(PLAIN);
  }

  /** Returns a pen that draws a sheet inside `box`. The sheet's point `corner` appears at the top left of the box. */
  pen(box: Box, corner: Point): TextWriter {
    return {
      window: { ...box, ...corner },
      write: (x, y, text, style = PLAIN) => this.#write(box, box.x + x - corner.x, box.y + y - corner.y, text, style),
    };
  }

  line(left: number, y: number, pieces: readonly LinePiece[]): void {
    let x = left;
    for (const piece of pieces) {
      const width = widthOf(piece.text);
      this.#write({ x: 0, y: 0, width: this.width, height: this.height }, x, y, piece.text, piece);
      if (piece.run) this.#buttons.push({ box: { x, y, width, height: 1 }, run: piece.run });
      x += width;
    }
  }

  centre(y: number, pieces: readonly LinePiece[]): void {
    this.line(Math.max(0, (this.width - widthOfPieces(pieces)) >> 1), y, pieces);
  }

  buttonAt(point: Point): (() => void) | undefined {
    return this.#buttons.findLast(({ box }) => containsCell(box, point))?.run;
  }

  /** Returns for each row the text and the escape sequences that draw it. */
  rows(): string[] {
    return range(this.height).map((y) => {
      let [text, code, style]: [string, string, TextStyle?] = [`\x1b[${y + 1}H`, ""];
      for (let index = y * this.width; index < (y + 1) * this.width; index++) {
        const next: string = style === this.#styles[index] ? code : this.palette.escapeCodeFor(this.#styles[index]);
        text += (next === code ? "" : next) + this.#glyphs[index];
        // Terminals disagree on the width of some characters. Placing the cursor after a wide character keeps the rest
        // of the row from shifting.
        if (this.#glyphs[index] === "") text += `\x1b[${(index % this.width) + 2}G`;
        [code, style] = [next, this.#styles[index]];
      }
      return text;
    });
  }

  #write(box: Box, left: number, y: number, text: string, style: TextStyle): void {
    if (y < Math.max(0, box.y) || y >= Math.min(this.height, box.y + box.height)) return;
    const [start, end] = [Math.max(0, box.x), Math.min(this.width, box.x + box.width)];
    const glyphs = glyphsOf(text);
    for (let x = Math.max(start, left); x < Math.min(end, left + glyphs.length); x++) {
      const isCutInHalf = x === end - 1 && glyphs[x - left + 1] === "";
      this.#glyphs[y * this.width + x] = isCutInHalf ? " " : glyphs[x - left];
      this.#styles[y * this.width + x] = style;
    }
  }
}
