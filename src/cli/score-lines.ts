import { scoreText } from "../core/high-scores.ts";
import type { HighScore } from "../core/scoring.ts";
import { shorten } from "../core/words.ts";
import { PUZZLES } from "../puzzles/index.ts";

const LONGEST_NAME = 56;

/** The local day, as 2026-12-25. */
function dayOf(at: number): string {
  const date = new Date(at);
  return [date.getFullYear(), date.getMonth() + 1, date.getDate()]
    .map((part) => String(part).padStart(2, "0"))
    .join("-");
}

/** A table of the scores for each puzzle that has any. */
export function scoreLines(scores: readonly HighScore[]): string[] {
  const tables = PUZZLES.flatMap(({ id, name }) => {
    const rows = scores
      .filter(({ puzzle }) => puzzle === id)
      .map((score) => [
        shorten(score.name, LONGEST_NAME),
        scoreText(score),
        score.holder,
        score.setAt ? dayOf(score.setAt) : "",
      ]);
    if (rows.length === 0) return [];
    const widths = [0, 1, 2].map((column) => rows.reduce((most, row) => Math.max(most, row[column].length), 0));
    const lineOf = ([contest, figure, holder, day]: string[]) =>
      ["", contest.padEnd(widths[0]), figure.padStart(widths[1]), holder.padEnd(widths[2]), day].join("  ").trimEnd();
    return ["", name, ...rows.map(lineOf)];
  });
  return tables.length > 0 ? tables.slice(1) : ["There are no records yet."];
}
