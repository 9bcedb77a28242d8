// A tokenizer for the save files of the original programs, in which any white space separates words. It tracks the line
// number for error messages.
import { requireWithin } from "../util/limits.ts";
import { throwInputError } from "../util/result.ts";
import { quote } from "../util/text.ts";

export class Scanner {
  /** The line of the word that was looked at last. */
  line = 1;
  readonly #text: string;
  #offset = 0;

  constructor(text: string) {
    this.#text = text;
  }

  get isAtEnd(): boolean {
    this.#skipSpace();
    return this.#offset === this.#text.length;
  }

  /** Consumes the next text if it matches a sticky pattern. Returns the match, or null. */
  take(pattern: RegExp): RegExpExecArray | null {
    this.#skipSpace();
    pattern.lastIndex = this.#offset;
    const match = pattern.exec(this.#text);
    if (match) this.#moveTo(pattern.lastIndex);
    return match;
  }

  /** Consumes the next text, which must match a sticky pattern. `what` names it in the error message. */
  expect(pattern: RegExp, what: string): RegExpExecArray {
    const match = this.take(pattern);
    if (match) return match;
    const found = this.take(/\S+/y);
    return throwInputError(
      found ? `expected ${what}, but found ${quote(found[0])}` : `the file ends before ${what}`,
      this.line,
    );
  }

  integer(what: string, least: number, most: number): number {
    return requireWithin(what, Number(this.expect(/[-+]?\d+(?!\S)/y, what)[0]), least, most, this.line);
  }

  /** Reads `key: 12` or `key=12`, in upper or lower case. `spellings` is a pattern for a key with several spellings. */
  field(key: string, least: number, most: number, spellings = key): number {
    this.expect(new RegExp(`(?:${spellings})[ \\t]*[:=]`, "iy"), `"${key}"`);
    return this.integer(key, least, most);
  }

  /** Skips the text before the pattern's first match, such as a title. */
  skipTo(pattern: RegExp): void {
    this.#moveTo(this.#offset + Math.max(0, this.#text.slice(this.#offset).search(pattern)));
  }

  /** Throws an input error if a second game follows. It would otherwise be ignored like any other trailing text. */
  rejectSecondGame(start: RegExp): void {
    if (!start.test(this.#text.slice(this.#offset))) return;
    this.skipTo(start);
    throwInputError("a second game starts here, but this format holds one", this.line);
  }

  #skipSpace(): void {
    const space = /\s*/y;
    space.lastIndex = this.#offset;
    space.test(this.#text);
    // At the end of the text, `line` stays at the line of the last word.
    if (space.lastIndex === this.#text.length) this.#offset = space.lastIndex;
    else this.#moveTo(space.lastIndex);
  }

  #moveTo(offset: number): void {
    for (; this.#offset < offset; this.#offset++) if (this.#text[this.#offset] === "\n") this.line++;
  }
}
