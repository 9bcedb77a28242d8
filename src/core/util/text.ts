// Formats numbers, lists and quotations for messages.

/** Writes a whole number with commas between the thousands. */
export const formatNumber = (count: number): string => String(count).replace(/\B(?=(\d{3})+$)/g, ",");

/** Writes a count and its noun, such as "1 move" or "2 moves". */
export const plural = (count: number, noun: string): string =>
  `${formatNumber(count)} ${noun}${count === 1 ? "" : "s"}`;

export const capitalise = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export const shorten = (text: string, length: number): string =>
  text.length > length ? `${text.slice(0, length - 1)}…` : text;

/** Puts a piece of the user's input in quotes, escaped and shortened for a message. */
export const quote = (text: string): string => JSON.stringify(shorten(text, 30));

/** Joins items as "a, b and c". */
export function formatList(items: readonly string[], conjunction = "and"): string {
  return items.length < 2 ? items.join("") : `${items.slice(0, -1).join(", ")} ${conjunction} ${items.at(-1)}`;
}

/** Splits a row of a table into trimmed cells. Spreadsheets may put quotes around a cell, or write the number 1 as 1.0. */
export const splitCells = (line: string, separator: string): string[] =>
  line.split(separator).map((cell) =>
    cell
      .trim()
      .replace(/^"\s*(.*?)\s*"$/, "$1")
      .replace(/^(\d+)\.0+$/, "$1"),
  );
