// Reads the fields of a binary replay one after another, and the parts that several formats share. Numbers have their
// high byte first. Every error names the byte at which it was found, counted from 0.
import { decodeText } from "../../../core/files/encoding.ts";
import type { Source } from "../../../core/files/source.ts";
import type { Point } from "../../../core/util/geometry.ts";
import { cellAt, NO_CELL } from "../../../core/util/grid.ts";
import { attempt, throwInputError } from "../../../core/util/result.ts";
import { layoutRows } from "../cells.ts";
import { checkField, type Minefield, type MinesLevel } from "../level.ts";

const SPACE = 0x20;

export class ByteReader {
  readonly bytes: Uint8Array;
  offset = 0;
  /** The part of the file that is being read, for the message about a file that is cut short. */
  part = "the header";
  readonly #encoding: string | undefined;

  constructor({ bytes, chosenEncoding }: Source) {
    this.bytes = bytes;
    this.#encoding = chosenEncoding;
  }

  /** Decodes a name, whose encoding most files do not state. Its padding would mislead the detector. */
  decodeName(bytes: Uint8Array): string {
    const padded = bytes.map((byte) => byte || SPACE);
    const name = padded.subarray(0, padded.findLastIndex((byte) => byte !== SPACE) + 1);
    return decodeText(name, { encoding: this.#encoding }).text;
  }

  /** Throws an input error about the field that ends here and is `length` bytes long. */
  refuse(cause: string, length = 1): never {
    return throwInputError(`at byte ${Math.max(0, this.offset - length)}, ${cause}`);
  }

  refuseAsCut(): never {
    return throwInputError(`the file ends at byte ${this.bytes.length}, in ${this.part}; it may be cut short`);
  }

  take(length: number): Uint8Array {
    if (this.offset + length > this.bytes.length) this.refuseAsCut();
    this.offset += length;
    return this.bytes.subarray(this.offset - length, this.offset);
  }

  unsigned(length = 1): number {
    if (this.offset + length > this.bytes.length) this.refuseAsCut();
    let value = 0;
    for (const end = this.offset + length; this.offset < end; this.offset++)
      value = value * 256 + this.bytes[this.offset];
    return value;
  }

  signed16(): number {
    return toSigned16(this.unsigned(2));
  }

  /** Reads the bytes of a text that ends in a zero byte. */
  terminated(): Uint8Array {
    const end = this.bytes.indexOf(0, this.offset);
    return end < 0 ? this.refuseAsCut() : this.take(end + 1 - this.offset).subarray(0, -1);
  }

  /** Checks the size of a board whose fields have just been read. */
  checkField(field: Minefield): Minefield {
    const checked = attempt(() => checkField(field));
    return checked.ok ? checked.value : this.refuse(checked.problem.cause, 4);
  }

  /** Reads one position for each mine. */
  layout(field: Minefield, readPosition: () => Point): MinesLevel {
    this.checkField(field);
    this.part = "the list of mines";
    const mined = new Uint8Array(field.width * field.height);
    for (let mine = 1; mine <= field.mines; mine++) {
      const { x, y } = readPosition();
      const cell = cellAt(field, { x, y });
      if (cell === NO_CELL) this.refuse(`mine ${mine} is off the ${field.width}x${field.height} board`, 2);
      if (mined[cell]) this.refuse(`mine ${mine} is the second at ${x},${y}`, 2);
      mined[cell] = 1;
    }
    return { ...field, layout: layoutRows(field, mined) };
  }

  /** Refuses the game mode that has just been read, if RMV and EVF use its number for other rules than the usual ones. */
  requireUsualRules(mode: number, length: number): void {
    if (mode >= 11 && mode <= 16)
      this.refuse("the game has recursive chords or flags, which Fivefold cannot play", length);
  }

  /** Reads the width of a cell in pixels. */
  cellPixels(): number {
    return this.unsigned() || this.refuse("the size of a cell is 0 pixels");
  }
}

export const toSigned16 = (value: number): number => (value << 16) >> 16;

/** Gives each byte the character of the same number, so that a pattern can be searched for in binary data. */
export const bytesAsText = (bytes: Uint8Array): string =>
  Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
