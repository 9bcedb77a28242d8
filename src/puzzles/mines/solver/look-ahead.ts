// Chooses a guess by the chance of surviving both it and the next few clicks. The search has two rounds. The first
// scores the candidates over two clicks, which David Hill calls secondary safety. The second scores the best few of
// them over four clicks, with `expectimax.ts`.
import { lowestBit } from "../../../search/lowest-bit.ts";
import { BIT_COUNT, UNKNOWN } from "../probability/clue-board.ts";
import type { ExactOdds } from "../probability/exact-odds.ts";
import { expectedSurvival, survivalChance } from "./expectimax.ts";
import { nextClickSafety } from "./next-click-safety.ts";

// The depth of the second round. On the same expert boards, four clicks won about 0.2 percentage points more than two.
// Three clicks won no more than two.
const CLICKS = 4;
/** At most `FINALISTS` cells reach the second round. Their scores must be within the fraction `MARGIN` of the best. */
const FINALISTS = 5;
const MARGIN = 0.03;
/**
 * The limit of work for the second round. Few expert positions need more, but on a huge board it ends the round early.
 */
const DEEP_WORK = 40_000;
/** The fraction of a cell's 50/50 influence that counts towards its score. The value is David Hill's. */
const INFLUENCE_SHARE = 0.9;

interface Candidate {
  readonly cell: number;
  readonly safety: number;
  /** A factor on the cell's score, which rewards it for the later 50/50s that it avoids. */
  readonly bonus: number;
}

/**
 * Tells whether a cell and all its neighbours are interior. Such cells differ only in how many neighbours they have, so
 * one of each kind is enough to try.
 */
function isDeepInterior({ board }: ExactOdds, cell: number): boolean {
  if (board.openAround(cell) !== 0 || board.unknownAround(cell) !== board.allAround(cell)) return false;
  for (let rest = board.allAround(cell); rest; rest &= rest - 1) {
    if (board.openAround(cell + board.offsets[lowestBit(rest)]) !== 0) return false;
  }
  return true;
}

/** Lists the candidates, sorted by the highest score that each could reach. */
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

/** Scores the candidates, and returns those within `margin` of the best, best first. Dead cells are left out. */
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

/** Returns the best of `cells` to open. `influences` comes from `findFiftyFifties`. */
export function lookAhead(odds: ExactOdds, cells: readonly number[], influences: ReadonlyMap<number, number>): number {
  const { budget } = odds.counter;
  const candidates = candidatesOf(odds, cells, influences);
  const finalists = bestCandidates(odds, candidates, MARGIN, nextClickSafety).slice(0, FINALISTS);
  if (finalists.length < 2) return (finalists[0] ?? candidates[0]).cell;
  const limit = budget.work + DEEP_WORK;
  const evaluate = (after: ExactOdds) => survivalChance(after, CLICKS - 1, limit);
  return (bestCandidates(odds, finalists, 0, evaluate)[0] ?? finalists[0]).cell;
}
