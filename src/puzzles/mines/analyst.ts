// Analyses a position, for the `analyse` command and the app's insight. It reports each hidden cell's chance of a mine
// as figures, as a heat map and as JSON fields. If no layout fits the position, it says why.
import type { Budget } from "../../core/contract/budget.ts";
import type { Figure } from "../../core/contract/report.ts";
import type { Analyst } from "../../core/contract/skills.ts";
import { count, range, rowsOf } from "../../core/util/lists.ts";
import { formatNumber } from "../../core/util/text.ts";
import { FLAG, HIDDEN, isOpen } from "./cells.ts";
import { describeContradiction } from "./contradiction-wording.ts";
import { formatChance, markCell } from "./marks.ts";
import { ClueBoard } from "./probability/clue-board.ts";
import { MinesDeducer } from "./probability/deducer.ts";
import { ExactOdds, type Odds } from "./probability/exact-odds.ts";
import { Contradiction, computeExactOdds, computeOdds } from "./probability/odds.ts";
import type { MinesView } from "./rules.ts";

/**
 * Computes the odds with the whole budget. A limited attempt comes first, so that there is an estimate to show if the
 * full count runs out of time.
 */
function computeOddsFully(view: MinesView, budget: Budget): Odds | Contradiction {
  const board = new ClueBoard(view);
  const odds = computeOdds(new MinesDeducer(board), budget);
  if (odds instanceof ExactOdds || odds instanceof Contradiction) return odds;
  budget.reportProgress("counting layouts");
  return computeExactOdds(board, budget) ?? odds;
}

/** Writes the number of layouts, such as "1,234" or "7.9e91". */
function describeLayouts({ logLayouts }: ExactOdds): string {
  const digits = logLayouts / Math.LN10;
  if (digits < 7) return formatNumber(Math.round(Math.exp(logLayouts)));
  const exponent = Math.floor(digits + 0.003);
  return `${(10 ** (digits - exponent)).toFixed(1)}e${exponent}`;
}

export const analyst: Analyst<MinesView> = (view, budget) => {
  const { cells, width } = view;
  const odds = computeOddsFully(view, budget);
  if (odds instanceof Contradiction) return { figures: [], ...describeContradiction(view, odds, budget) };
  const exact = odds instanceof ExactOdds;
  const risks = Array.from(cells, (shown, cell) => (isOpen(shown) ? null : odds.riskOf(cell)));
  const covered = range(cells.length).filter((cell) => cells[cell] === HIDDEN || cells[cell] === FLAG);
  const lowest = covered.reduce((least, cell) => Math.min(least, odds.riskOf(cell)), 1);
  const figures: Figure[] = [
    { key: "safeCells", label: "Safe", value: count(covered, (cell) => risks[cell] === 0) },
    { key: "certainMines", label: "Certain mines", value: count(covered, (cell) => risks[cell] === 1) },
  ];
  if (lowest > 0 && lowest < 1) figures.push({ key: "lowestRisk", label: "Lowest risk", value: formatChance(lowest) });
  if (exact) figures.push({ key: "layouts", label: "Layouts", value: describeLayouts(odds), isTechnical: true });
  const kindAt = (cell: number) => (!exact ? "estimate" : odds.board.isInterior(cell) ? "interior" : "risk");
  const rows = rowsOf(risks, width);
  return {
    figures,
    overlay: covered.map((cell) => markCell(view, kindAt(cell), cell, odds.riskOf(cell))),
    fields: {
      lowestRisk: lowest,
      exact,
      ...(exact ? { probabilities: rows } : { probabilities: null, estimates: rows }),
    },
    summary: !exact
      ? "The mines could lie in too many ways to count, so the odds are estimates."
      : view.firstClick && "The mines are laid at the first click, which is always safe.",
  };
};
