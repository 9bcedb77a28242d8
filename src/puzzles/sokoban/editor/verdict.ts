// The editor's full verdict on a Sokoban draft that has passed the quick checks. It runs the deadlock tests and the
// solver, tries to prove the fewest pushes, and rates the difficulty.
import type { Judge } from "../../../core/editor/contract.ts";
import { capitalise, plural } from "../../../core/words.ts";
import { deadEndDetector } from "../dead-end-detector.ts";
import type { SokobanLevel } from "../level.ts";
import { formatPushes, isPush, spell, warehouseOf } from "../warehouse.ts";
import { difficultyOf } from "./difficulty.ts";
import type { SokobanDraft } from "./draft.ts";
import { enclosureOf } from "./enclosure.ts";
import { describeGaps, inspect } from "./inspect.ts";

/** A proof of the fewest pushes is worth a short wait, but not all the time that the verdict has. */
const WORK_TO_PROVE = 400_000;

export const computeVerdict: Judge<SokobanLevel, SokobanDraft> = async (draft, { level, budget, solve }) => {
  const { warehouse } = enclosureOf(draft);
  const inspection = inspect(draft);
  const gaps = describeGaps(draft);
  const withSummary = (sentence: string) => ({ ...inspection, summary: [sentence, gaps].filter(Boolean).join(" ") });
  const alarm = deadEndDetector(warehouse, budget);
  if (alarm)
    return { ...withSummary(alarm.reason), standing: "broken", overlay: [...inspection.overlay, ...alarm.overlay] };

  const first = await solve({ quick: true });
  if (first.status === "unsolvable")
    return { ...withSummary(`${capitalise(first.reason ?? "it cannot be solved")}.`), standing: "broken" };
  if (first.status !== "solved") return withSummary("The solver found no solution in time. There may still be one.");
  const proved = first.optimal ? first : await solve({ optimal: true }, budget.part(WORK_TO_PROVE));
  const { moves, optimal } = proved.optimal ? proved : first;
  const pushes = (spell(warehouseOf(level.rows), moves) ?? []).filter(isPush).length;
  const difficulty = gaps ? undefined : difficultyOf(warehouse, budget);
  return {
    ...withSummary(
      `Solvable in ${formatPushes(pushes)}${optimal ? ", and no fewer," : ""} with ${plural(moves.length, "move")}.`,
    ),
    standing: gaps ? "doubtful" : "sound",
    figures: difficulty ? [difficulty, ...inspection.figures] : inspection.figures,
  };
};
