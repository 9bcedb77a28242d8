// Chooses a guess by the chance of surviving it and the next few clicks.
import { BIT_COUNT, lowestBit, UNKNOWN } from "../probability/clue-board.ts";
import type { ExactOdds } from "../probability/exact-odds.ts";
import { expectedSurvival, survivalChance } from "./expectimax.ts";
import { nextClickSafety } from "./next-click-safety.ts";

// On paired expert boards, four clicks won about 0.2 points more than two, and three no more than two.
const CLICKS = 4;
/** So many cells are searched that deep, of those within this share of the best over two clicks. */
const FINALISTS = 5;
const MARGIN = 0.03;
/** Few expert positions need more. On a huge board it ends the deep search early. */
const DEEP_WORK = 40_000;
/** How much of a forestalled coin toss counts. The figure is David Hill's. */
const INFLUENCE_SHARE = 0.9;

interface Candidate {
  readonly cell: number;
  readonly safety: number;
  /** What its score is multiplied by, for the coin tosses that it forestalls. */
  readonly bonus: number;
}

/** Whether a cell and all around it are interior. Such cells differ only in how many neighbours they have. */
function isDeepInterior({ board }: ExactOdds, cell: number): boolean {
  if (board.openAround(cell) !== 0 || board.unknownAround(cell) !== board.allAround(cell)) return false;
  for (let rest = board.allAround(cell); rest; rest &= rest - 1) {
    if (board.openAround(cell + board.offsets[lowestBit(rest)]) !== 0) return false;
  }
  return true;
}

/** By the most that each could score, highest first. */
function candidatesOf(odds: ExactOdds, cells: readonly number[], influences: ReadonlyMap<number, number>): Candidate[] {
  const { board } = odds;
  const candidates: Candidate[] = [];
  let deepInteriorKinds = 0;
  for (const cell of cells) {
    const risk = odds.riskOf(cell);
    if (risk === 1 || board.known[cell] !== UNKNOWN) continue;
    if (isDeepInterior(odds, cell)) {
      const kind = 1 << BIT_COUNT[board.allAround(cell)];
      if (deepInteriorKinds & kind) continue;
      deepInteriorKinds |= kind;
    }
    const influence = Math.min(influences.get(cell) ?? 0, risk, 1 - risk);
    candidates.push({ cell, safety: 1 - risk, bonus: 1 + (INFLUENCE_SHARE * influence) / (1 - risk) });
  }
  const neighbours = ({ cell }: Candidate) => BIT_COUNT[board.unknownAround(cell)];
  return candidates.sort((a, b) => b.safety * b.bonus - a.safety * a.bonus || neighbours(a) - neighbours(b));
}

/** The living candidates that score within a margin of the best, best first. */
function bestCandidates(
  odds: ExactOdds,
  candidates: readonly Candidate[],
  margin: number,
  evaluate: (after: ExactOdds) => number,
): Candidate[] {
  const scored: { candidate: Candidate; score: number }[] = [];
  let threshold = 0;
  for (const candidate of candidates) {
    const { cell, safety, bonus } = candidate;
    if (safety * bonus <= threshold) continue;
    if (odds.counter.budget.isSpent) break;
    const score = bonus * expectedSurvival(odds, cell, threshold / bonus, evaluate);
    if (score > 0) scored.push({ candidate, score });
    threshold = Math.max(threshold, score * (1 - margin));
  }
  return scored
    .filter(({ score }) => score >= threshold)
    .sort((a, b) => b.score - a.score)
    .map(({ candidate }) => candidate);
}

export function lookAhead(odds: ExactOdds, cells: readonly number[], influences: ReadonlyMap<number, number>): number {
  const { budget } = odds.counter;
  const candidates = candidatesOf(odds, cells, influences);
  const finalists = bestCandidates(odds, candidates, MARGIN, nextClickSafety).slice(0, FINALISTS);
  if (finalists.length < 2) return (finalists[0] ?? candidates[0]).cell;
  const limit = budget.work + DEEP_WORK;
  const evaluate = (after: ExactOdds) => survivalChance(after, CLICKS - 1, limit);
  return (bestCandidates(odds, finalists, 0, evaluate)[0] ?? finalists[0]).cell;
}
