// The editor's full verdict on a Mines draft, which runs in a worker. For a layout, it tells whether deduction alone
// clears the board from the chosen start, and suggests another start if not. For a view, it gives the odds, or says why
// no layout fits.

import type { Budget } from "../../../core/contract/budget.ts";
import { withoutTechnicalFigures } from "../../../core/contract/report.ts";
import type { DraftReport, VerdictFunction } from "../../../core/editor/contract.ts";
import { cellName, pointOf } from "../../../core/util/grid.ts";
import { range } from "../../../core/util/lists.ts";
import { capitalise, plural } from "../../../core/util/text.ts";
import { analyst } from "../analyst.ts";
import { minesAround, minesFromRows } from "../cells.ts";
import { DeductionRun } from "../generator/deduction-run.ts";
import { fieldOf, type Minefield, type MinesLevel } from "../level.ts";
import { OPEN } from "../probability/clue-board.ts";
import { threeBV } from "../reviewer/three-bv.ts";
import { rules } from "../rules.ts";
import { UNREACHED_MARK } from "./board.ts";
import type { MinesDraft } from "./draft.ts";
import { analyseDraft } from "./quick-analysis.ts";

type MinesReport = DraftReport<MinesDraft>;

/** Plays a layout by deduction from a start. */
function playByDeduction(field: Minefield, mined: Uint8Array, start: number, budget: Budget) {
  const run = new DeductionRun(field, mined, start);
  budget.spend(mined.length / 10);
  const isCleared = run.advance("the mine count", budget);
  const { known } = run.deducer.board;
  return { isCleared, hardest: run.hardest, isOpened: (cell: number) => known[cell] === OPEN };
}

/**
 * Finds a start from which no guess is needed. Zeros are tried first. If a start fails, the cells that it opened are
 * skipped, because they cannot get any further than it did.
 */
function findNoGuessStart(field: Minefield, mined: Uint8Array, budget: Budget): number | undefined {
  const safe = range(mined.length).filter((cell) => !mined[cell]);
  let choices = [...safe.filter((cell) => minesAround(field, mined, cell) === 0), ...safe];
  while (choices.length > 0 && !budget.isSpent) {
    const [start] = choices;
    const { isCleared, isOpened } = playByDeduction(field, mined, start, budget);
    if (isCleared) return start;
    choices = choices.filter((cell) => cell !== start && !isOpened(cell));
  }
  return undefined;
}

function layoutVerdict(draft: MinesDraft, field: Minefield, budget: Budget): MinesReport {
  const mined = minesFromRows(draft.layout);
  const figures = [{ key: "threeBV", label: "3BV", value: threeBV(draft, mined) }, ...analyseDraft(draft).figures];
  const played = draft.start === undefined ? undefined : playByDeduction(field, mined, draft.start, budget);
  if (played?.isCleared) {
    const needs = { key: "needs", label: "Hardest step", value: played.hardest };
    return {
      status: "sound",
      summary: "No guess is needed from this start.",
      figures: [...figures, needs],
      overlay: [],
    };
  }
  if (budget.isSpent)
    return { status: "undecided", summary: "It could not be played through in time.", figures, overlay: [] };
  const unreached = played ? range(mined.length).filter((cell) => !mined[cell] && !played.isOpened(cell)) : [];
  const start = findNoGuessStart(field, mined, budget);
  const elsewhere =
    start === undefined
      ? budget.isSpent
        ? ""
        : "Every start needs a guess."
      : `From ${cellName(draft, start)} it needs ${played ? "none" : "no guess"}.`;
  const here = played
    ? `From this start it needs a guess, with ${plural(unreached.length, "shaded cell")} left.`
    : "No start is chosen.";
  return {
    status: "doubtful",
    summary: `${here} ${elsewhere}`.trim(),
    figures,
    overlay: unreached.map((cell) => ({ kind: UNREACHED_MARK, ...pointOf(draft, cell) })),
    remedy: start === undefined ? undefined : { label: "Start there", draft: { ...draft, start } },
  };
}

async function viewVerdict(draft: MinesDraft, level: MinesLevel, budget: Budget): Promise<MinesReport> {
  const { fault, summary, figures, overlay } = withoutTechnicalFigures(
    await analyst(rules.observe(rules.start(level)), budget),
  );
  const shown = { figures: [...analyseDraft(draft).figures, ...figures], overlay };
  if (fault) return { ...shown, status: "broken", summary: `${capitalise(fault)}.`, fault };
  return { ...shown, status: "sound", summary: summary ?? "Each hidden cell shows its chance of a mine." };
}

export const computeVerdict: VerdictFunction<MinesLevel, MinesDraft> = (draft, { level, budget }) =>
  draft.isView ? viewVerdict(draft, level, budget) : layoutVerdict(draft, fieldOf(level), budget);
