// Formats records as tables for the terminal.
import type { HighScore } from "../../../core/contract/scoring.ts";
import { formatScore } from "../../../core/game/high-scores.ts";
import { PUZZLES } from "../../../puzzles/index.ts";
import { truncate } from "../../../terminal/io/text.ts";
import { tableLines } from "../../io/format-table.ts";

const LONGEST_NAME = 56;

/** Formats the local date of a time, as in 2026-12-25. */
function dayOf(at: number): string {
  const date = new Date(at);
  return [date.getFullYear(), date.getMonth() + 1, date.getDate()]
    .map((part) => String(part).padStart(2, "0"))
    .join("-");
}

/** Returns a table of records for each puzzle that has any. */
export function scoreLines(scores: readonly HighScore[]): string[] {
  const tables = PUZZLES.flatMap(({ id, name }) => {
    const rows = scores
      .filter(({ puzzle }) => puzzle === id)
      .map((score) => [
        truncate(score.name, LONGEST_NAME),
        formatScore(score),
        score.holder,
        score.setAt ? dayOf(score.setAt) : "",
      ]);
    if (rows.length === 0) return [];
    return ["", name, ...tableLines(rows, (column) => column === 1).map((line) => `  ${line}`)];
  });
  return tables.length > 0 ? tables.slice(1) : ["There are no records yet."];
}
