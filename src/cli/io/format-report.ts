// Formats boards, moves and the engine's reports, as lines for a person and as JSON fields.

import { describeFigures, figuresToJson, type Overlay, type Report } from "../../core/contract/report.ts";
import { describeLegend, legendFor } from "../../core/contract/view.ts";
import { finalObservation } from "../../core/files/format.ts";
import type { VariantChoice } from "../../core/game/variants.ts";
import type { Problem } from "../../core/util/result.ts";
import type { ChosenLevel } from "./chosen-levels.ts";
import type { LevelOutput } from "./print-levels.ts";

export function boardLines({ puzzle: { rules, view }, game }: ChosenLevel, overlay?: Overlay): string[] {
  return view.text(finalObservation(rules, game), overlay);
}

/** Joins moves of one letter into one line, as people write them. Longer moves get a line each. */
export function moveLines(moves: readonly string[]): string[] {
  if (moves.length === 0) return [];
  return moves.every((move) => move.length === 1) ? [moves.join("")] : [...moves];
}

/** Formats the variant under which a level can be solved as a setting with its value, such as `{"fill": false}`. */
export const variantToJson = (choice: VariantChoice | undefined) => choice && { [choice.key]: choice.value };

/** Formats a report with its board, or returns the report's fault as a problem. */
export function describeReport(report: Report, level: ChosenLevel): LevelOutput | Problem {
  const { figures, overlay, summary, examples, fields, fault, solvableAs } = report;
  if (fault) return { cause: fault };
  return {
    fields: () => ({ ...figuresToJson(figures), ...fields, examples, summary, solvableAs: variantToJson(solvableAs) }),
    lines: () => [
      ...boardLines(level, overlay),
      ...[describeLegend(legendFor(level.puzzle.view, overlay)), describeFigures(figures), summary ?? ""].filter(
        Boolean,
      ),
      ...(examples ?? []).flatMap((moves) => [
        "",
        ...boardLines({ ...level, game: { level: level.game.level, moves } }),
      ]),
    ],
  };
}
