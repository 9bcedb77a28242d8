// The editor's quick checks of a Sokoban draft, which need no search. They find missing pieces, unequal numbers of
// crates and goals, gaps in the walls, unreachable squares and crates on dead squares.

import type { Figure } from "../../../core/contract/report.ts";
import type { DraftReport } from "../../../core/editor/contract.ts";
import { cellName, NO_CELL } from "../../../core/util/grid.ts";
import { count } from "../../../core/util/lists.ts";
import { capitalise, formatList, formatNumber, plural } from "../../../core/util/text.ts";
import { deadSquares } from "../deadlocks/dead-squares.ts";
import { DEAD, marksOn, STUCK } from "../marks.ts";
import { rules } from "../rules.ts";
import type { SokobanDraft } from "./draft.ts";
import { enclosureOf, levelOf, squaresWhere } from "./enclosure.ts";

/** The mark for a square through which the worker can leave the walls. */
export const GAP = "gap";
/** The mark for floor within the walls that the worker could not reach even if there were no crates. */
export const SHUT_OFF = "shut-off";

/** More squares than this are counted rather than named. */
const MOST_NAMED = 2;

function placesOf(draft: SokobanDraft, squares: readonly number[]): string {
  if (squares.length > MOST_NAMED) return `${formatNumber(squares.length)} marked squares`;
  return formatList(squares.map((square) => cellName(draft, square)));
}

export function describeGaps(draft: SokobanDraft): string | undefined {
  const { gaps, indoors } = enclosureOf(draft);
  if (gaps.length === 0) return undefined;
  return indoors[gaps[0]] ? `The walls are open at ${placesOf(draft, gaps)}.` : "No walls close the worker in.";
}

function describeMissing(hasWorker: boolean, crates: number, goals: number): string | undefined {
  const lacking = [!hasWorker && "the worker", crates === 0 && "a crate", goals === 0 && "a goal"];
  return lacking.some(Boolean) ? `Add ${formatList(lacking.filter((one) => one !== false))}.` : undefined;
}

export function analyseDraft(draft: SokobanDraft): DraftReport<SokobanDraft> {
  const { warehouse, indoors, gaps } = enclosureOf(draft);
  const { crates, goals, inside } = warehouse;
  const hasWorker = warehouse.worker !== NO_CELL;
  const [crateCount, goalCount] = [count(crates, Boolean), count(goals, Boolean)];
  const shutOff = hasWorker ? squaresWhere(warehouse, (square) => indoors[square] && !inside[square]) : [];
  // A crate on a goal that the worker cannot reach is only decoration, so it is not a fault.
  const walledOff = hasWorker
    ? squaresWhere(warehouse, (square) => !inside[square] && crates[square] !== goals[square])
    : [];
  const dead = hasWorker && goalCount > 0 ? deadSquares(warehouse).filter((square) => indoors[square]) : [];
  const onDeadSquares = dead.filter((square) => crates[square]);
  const figures: Figure[] = [
    { key: "crates", label: "Crates", value: crateCount },
    { key: "goals", label: "Goals", value: goalCount },
    ...(dead.length > 0 ? [{ key: "dead", label: "Dead squares", value: dead.length }] : []),
    ...(shutOff.length > 0 ? [{ key: "unreachable", label: "Unreachable", value: shutOff.length }] : []),
  ];
  const overlay = [
    ...marksOn(draft, dead, DEAD),
    ...marksOn(draft, shutOff, SHUT_OFF),
    ...marksOn(draft, gaps, GAP),
    ...marksOn(draft, [...walledOff, ...onDeadSquares], STUCK),
  ];
  const report = (status: DraftReport["status"], sentence: string) => ({
    status,
    summary: [sentence, describeGaps(draft)].filter(Boolean).join(" "),
    figures,
    overlay,
  });
  const broken = (fault: string) => ({ ...report("broken", `${capitalise(fault)}.`), fault });

  const missing = describeMissing(hasWorker, crateCount, goalCount);
  if (missing) return report("unfinished", missing);
  if (crateCount !== goalCount)
    return broken(`the board has ${plural(crateCount, "crate")} but ${plural(goalCount, "goal")}`);
  if (walledOff.length > 0) return broken(`the worker is walled off from ${placesOf(draft, walledOff)}`);
  if (onDeadSquares.length > 0) return broken(`no crate can reach a goal from ${placesOf(draft, onDeadSquares)}`);
  // A level loses its empty margins, so a path around the outside of the walls does not count.
  if (gaps.length > 0 && !rules.check(levelOf(draft)).ok) return broken("a crate can only be reached from outside");
  return report("undecided", "No solution has been found.");
}
