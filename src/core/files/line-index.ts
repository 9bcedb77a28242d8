// Gives access to the lines of a text through an index of their offsets. An array of ten million short strings would
// take eight times as much memory.

/** Lines that are read by index, from 0. An array of strings fits this interface, as long as no index is negative. */
export interface Lines {
  readonly length: number;
  at(index: number): string | undefined;
  slice(start: number, end?: number): string[];
}

/** The number of lines in a text whose lines end in LF. */
export function countLines(text: string): number {
  let count = 1;
  for (let end = text.indexOf("\n"); end >= 0; end = text.indexOf("\n", end + 1)) count++;
  return count;
}

export class LineIndex implements Lines {
  readonly length: number;
  readonly #text: string;
  /** The offset of each line, and then the offset that one more line would have. */
  readonly #starts: Uint32Array;
  readonly #convert: (line: string) => string;

  /** `convert` is applied to each line as it is read. */
  constructor(text: string, lineCount: number, convert = (line: string) => line) {
    this.length = lineCount;
    this.#text = text;
    this.#convert = convert;
    const starts = new Uint32Array(lineCount + 1);
    for (let index = 1; index < lineCount; index++) starts[index] = text.indexOf("\n", starts[index - 1]) + 1;
    starts[lineCount] = text.length + 1;
    this.#starts = starts;
  }

  /** Returns a line as it is in the text, without `convert`. */
  original(index: number): string {
    return this.#text.slice(this.#starts[index], this.#starts[index + 1] - 1);
  }

  at(index: number): string | undefined {
    return index >= 0 && index < this.length ? this.#convert(this.original(index)) : undefined;
  }

  slice(start: number, end = this.length): string[] {
    const lines: string[] = [];
    for (let index = start; index < Math.min(end, this.length); index++)
      lines.push(this.#convert(this.original(index)));
    return lines;
  }
}
