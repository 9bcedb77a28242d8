// Formats rows as a table for the terminal. The columns stay aligned when a text has wide characters.
import { widthOf } from "../../terminal/io/text.ts";

/** Returns a line for each row. `isRightAligned` gets the index of a column. */
export function tableLines(
  rows: readonly (readonly string[])[],
  isRightAligned: (column: number) => boolean,
): string[] {
  const widths = rows[0].map((_, column) => rows.reduce((most, row) => Math.max(most, widthOf(row[column])), 0));
  const pad = (text: string, column: number) => {
    const gap = " ".repeat(widths[column] - widthOf(text));
    return isRightAligned(column) ? gap + text : text + gap;
  };
  return rows.map((row) => row.map(pad).join("  ").trimEnd());
}
