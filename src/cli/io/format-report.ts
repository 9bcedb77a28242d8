// How positions, reports and moves are put into lines and fields.

import { describeFigures, fieldsOf, type Overlay, type Report } from "../../core/contract/report.ts";
import { finalState } from "../../core/files/format.ts";
import type { Problem } from "../../core/util/result.ts";
import type { ChosenLevel } from "./chosen-levels.ts";
import type { LevelOutput } from "./print-levels.ts";

export function boardLines({ puzzle: { rules, view }, game }: ChosenLevel, overlay?: Overlay): string[] {
  return view.text(rules.observe(finalState(rules, game)), overlay);
}

/** Moves of one letter run together, as people write them. Longer ones have a line each. */
export function moveLines(moves: readonly string[]): string[] {
  if (moves.length === 0) return [];
  return moves.every((move) => move.length === 1) ? [moves.join("")] : [...moves];
}

export function describeReport(report: Report, level: ChosenLevel): LevelOutput | Problem {
  const { figures, overlay, summary, examples, fields, fault } = report;
  if (fault) return { cause: fault };
  return {
    fields: () => ({ ...fieldsOf(figures), ...fields, examples, summary }),
    lines: () => [
      ...boardLines(level, overlay),
      ...[describeFigures(figures), summary ?? ""].filter(Boolean),
      ...(examples ?? []).flatMap((moves) => [
        "",
        ...boardLines({ ...level, game: { level: level.game.level, moves } }),
      ]),
    ],
  };
}
