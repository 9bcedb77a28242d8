// Formats the solver's verdicts: a single one in full, or many as the rows of a table with totals.

import { describeFigures, type Figure, figuresToJson } from "../../core/contract/report.ts";
import type { MethodStep, Verdict } from "../../core/contract/skills.ts";
import { describeProof } from "../../core/solutions/measure.ts";
import { count, sumBy } from "../../core/util/lists.ts";
import { capitalise, formatNumber, plural, shorten } from "../../core/util/text.ts";
import { moveLines, variantToJson } from "./format-report.ts";
import type { LevelOutput } from "./print-levels.ts";

export interface TimedVerdict extends Verdict {
  readonly ms: number;
  /** The measure by which the solution is proved to be the shortest, if it is. */
  readonly optimalBy?: string;
}

const STATUSES = ["solved", "lost", "advised", "unsolvable", "gave-up"] as const;

const NAME_WIDTH = 32;

const secondsText = (ms: number): string => `${(ms / 1000).toFixed(2)} s`;

const measures = ({ moves, moveCount, figures = [] }: Verdict): Figure[] =>
  moves.length > 0 ? [{ key: "moveCount", label: "Moves", value: moveCount }, ...figures] : [...figures];

const row = (name: string, status: string, ms: number, rest: string): string =>
  `${shorten(name, NAME_WIDTH).padEnd(NAME_WIDTH)} ${status.padEnd(10)} ${secondsText(ms).padStart(10)}  ${rest}`.trimEnd();

/** Lists a method's steps under the names of their stages, each with its technique and its moves. */
const stepLines = (steps: readonly MethodStep[]): string[] =>
  steps.flatMap(({ stage, technique, moves }, index) => [
    ...(stage === steps[index - 1]?.stage ? [] : ["", stage]),
    `  ${technique}: ${moveLines(moves).join(", ")}`,
  ]);

/** Formats a verdict in full, or as one row of a table if `rowName` is given. */
export function describeVerdict(verdict: TimedVerdict, rowName?: string): LevelOutput {
  const { status, moves, moveCount, optimal = false, optimalBy, reason, figures, steps, ms } = verdict;
  const facts = () =>
    [describeFigures(measures(verdict)), optimalBy && describeProof(optimalBy)].filter(Boolean).join(", ");
  return {
    fields: () => ({
      status,
      moves,
      steps,
      moveCount,
      optimal,
      optimalBy,
      ms: Math.round(ms * 100) / 100,
      reason,
      solvableAs: variantToJson(verdict.solvableAs),
      ...figuresToJson(figures),
    }),
    lines() {
      if (rowName !== undefined) return [row(rowName, status, ms, facts() || (reason ?? ""))];
      const outcome = `${capitalise(status.replace("-", " "))} in ${secondsText(ms)}${reason ? `: ${reason}` : ""}`;
      return [...[outcome, facts()].filter(Boolean), ...(steps ? stepLines(steps) : moveLines(moves))];
    },
  };
}

/** Returns the lines under a table, with the totals for each status. */
export function totalLines(verdicts: readonly TimedVerdict[]): string[] {
  const rows = STATUSES.flatMap((status) => {
    const withStatus = verdicts.filter((verdict) => verdict.status === status);
    if (withStatus.length === 0) return [];
    const totals = new Map<string, number>();
    for (const { label, value } of withStatus.flatMap(measures)) {
      if (typeof value === "number") totals.set(label, (totals.get(label) ?? 0) + value);
    }
    const facts = [...totals].map(([label, total]) => `${label}: ${formatNumber(Math.round(total))}`);
    for (const measure of new Set(withStatus.flatMap(({ optimalBy }) => optimalBy ?? []))) {
      const proved = count(withStatus, ({ optimalBy }) => optimalBy === measure);
      facts.push(`${formatNumber(proved)} ${describeProof(measure)}`);
    }
    const ms = sumBy(withStatus, (verdict) => verdict.ms);
    return row(
      `${formatNumber(withStatus.length)} of ${plural(verdicts.length, "level")}`,
      status,
      ms,
      facts.join(", "),
    );
  });
  return ["", ...rows];
}
