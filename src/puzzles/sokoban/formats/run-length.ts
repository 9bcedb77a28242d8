// Expands the run-length encoding of Sokoban boards and moves, in which `4#` is `####` and `2(lu)` is `lulu`.
import { attempt, throwInputError } from "../../../core/util/result.ts";
import { formatNumber } from "../../../core/util/text.ts";

const MAX_NESTING = 32;

/** Returns the line and the column in the file for an offset into the encoded text. */
export type Locate = (offset: number) => [line?: number, column?: number];

/** Expands the text. If it would grow past `maxLength`, an input error is thrown before the memory is allocated. */
export function expandRunLength(encoded: string, maxLength: number, locate: Locate = () => []): string {
  const outer: { before: string; times: number; offset: number }[] = [];
  let text = "";
  let outerLength = 0;
  for (const { 1: digits, 2: symbol, index } of encoded.matchAll(/(?=.)(\d*)(\D?)/gs)) {
    const fail = (cause: string) => throwInputError(cause, ...locate(index));
    if (digits && (symbol === "" || symbol === ")")) fail("a count has nothing to repeat");
    let [piece, times] = [symbol, Number(digits || 1)];
    if (times === 0) fail("a count cannot be zero");
    if (symbol === "(") {
      if (outer.push({ before: text, times, offset: index }) > MAX_NESTING)
        fail(`brackets nest deeper than ${MAX_NESTING}`);
      outerLength += text.length;
      text = "";
      continue;
    }
    if (symbol === ")") {
      const group = outer.pop() ?? fail("a bracket closes that was never opened");
      [piece, times, text] = [text, group.times, group.before];
      outerLength -= text.length;
    }
    if (piece === "") continue;
    if (outerLength + text.length + piece.length * times > maxLength)
      fail(`this expands past the limit of ${formatNumber(maxLength)} characters`);
    text += piece.repeat(times);
  }
  if (outer.length > 0) throwInputError("a bracket is never closed", ...locate(outer[0].offset));
  return text;
}

/** Returns true if the counts and brackets are valid, however large the expanded text would be. */
export const isWellFormed = (encoded: string): boolean =>
  attempt(() => expandRunLength(encoded.replace(/[1-9]\d*/g, "1"), encoded.length)).ok;
