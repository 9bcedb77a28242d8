// Splits the text of a board that is typed or pasted into an editor. It undoes what keyboards, chats and spreadsheets do
// to such a text.
import { splitCells } from "../util/text.ts";

const CODE_FENCE = /^\s*(```|~~~)\w*\s*$/;

/** A tab counts only between two cells, because it may also indent a plain row. */
const SEPARATORS: readonly (readonly [string, RegExp])[] = [
  ["\t", /\S *\t[\t ]*\S/],
  [";", /;/],
  [",", /,/],
  ["|", /\|/],
];

/**
 * Returns one list of cells for each line. If the text is not a table, each line is one cell, with its spaces. A phone's
 * keyboard turns three dots into … and two hyphens into —, so those are turned back.
 */
export function typedRows(text: string): { rows: string[][]; isTable: boolean } {
  const lines = text
    .replace(/^\uFEFF/, "")
    .replaceAll("…", "...")
    .replaceAll("—", "--")
    .split(/\r\n?|\n/)
    .map((line) => (CODE_FENCE.test(line) || /^sep=.$/.test(line) ? "" : line));
  const separator = SEPARATORS.find(([, pattern]) => lines.some((line) => pattern.test(line)))?.[0];
  const rows = lines.map((line) => (separator ? splitCells(line, separator) : [line]));
  return { rows, isTable: separator !== undefined };
}
