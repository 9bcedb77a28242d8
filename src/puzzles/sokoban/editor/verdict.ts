// The editor's full verdict on a Sokoban draft that has passed the quick checks. It runs the deadlock tests and the
// solver, tries to prove the fewest pushes, and rates the difficulty.
import type { VerdictFunction } from "../../../core/editor/contract.ts";
import { capitalise, plural } from "../../../core/util/text.ts";
import { deadlockWarning } from "../dead-end-detector.ts";
import type { SokobanLevel } from "../level.ts";
import { formatPushes, isPush, warehouseOf, withPushCase } from "../warehouse.ts";
import { difficultyOf } from "./difficulty.ts";
import type { SokobanDraft } from "./draft.ts";
import { enclosureOf } from "./enclosure.ts";
import { analyseDraft, describeGaps } from "./quick-analysis.ts";

/** A proof of the fewest pushes is worth a short wait, but not all the time that the verdict has. */
const WORK_TO_PROVE = 400_000;

export const computeVerdict: VerdictFunction<SokobanLevel, SokobanDraft> = async (draft, { level, budget, solve }) => {
  const { warehouse } = enclosureOf(draft);
  const inspection = analyseDraft(draft);
  const gaps = describeGaps(draft);
  const withSummary = (sentence: string) => ({ ...inspection, summary: [sentence, gaps].filter(Boolean).join(" ") });
  const alarm = deadlockWarning(warehouse, budget);
  if (alarm)
    return { ...withSummary(alarm.reason), status: "broken", overlay: [...inspection.overlay, ...alarm.overlay] };

  const first = await solve({ quick: true });
  if (first.status === "unsolvable")
    return { ...withSummary(`${capitalise(first.reason ?? "it cannot be solved")}.`), status: "broken" };
  if (first.status !== "solved") return withSummary("The solver found no solution in time. There may still be one.");
  const proved = first.optimal ? first : await solve({ optimal: true }, budget.part(WORK_TO_PROVE));
  const { moves, optimal } = proved.optimal ? proved : first;
  const pushes = (withPushCase(warehouseOf(level.rows), moves) ?? []).filter(isPush).length;
  const difficulty = gaps ? undefined : difficultyOf(warehouse, budget);
  return {
    ...withSummary(
      `Solvable in ${formatPushes(pushes)}${optimal ? ", and no fewer," : ""} with ${plural(moves.length, "move")}.`,
    ),
    status: gaps ? "doubtful" : "sound",
    figures: difficulty ? [difficulty, ...inspection.figures] : inspection.figures,
  };
};
