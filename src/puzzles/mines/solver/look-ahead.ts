// Chooses a guess by the chance of surviving it and the next few clicks.
import { firstOf, SIZE_OF_MASK, UNKNOWN } from "../engine/board.ts";
import type { Census } from "../engine/census.ts";
import { expectation, outlook } from "./outlook.ts";
import { prospects } from "./prospects.ts";

// On paired expert boards, four clicks won about 0.2 points more than two, and three no more than two.
const CLICKS = 4;
/** So many cells are searched that deep, of those within this share of the best over two clicks. */
const FINALISTS = 5;
const MARGIN = 0.03;
/** Few expert positions need more. On a huge board it ends the deep search early. */
const DEEP_WORK = 40_000;
/** How much of a forestalled coin toss counts. The figure is David Hill's. */
const STAKE_SHARE = 0.9;

interface Candidate {
  readonly cell: number;
  readonly safety: number;
  /** What its score is multiplied by, for the coin tosses that it forestalls. */
  readonly credit: number;
}

/** Whether a cell and all around it are interior. Such cells differ only in how many neighbours they have. */
function isRemote({ board }: Census, cell: number): boolean {
  if (board.openAround(cell) !== 0 || board.unknownAround(cell) !== board.allAround(cell)) return false;
  for (let rest = board.allAround(cell); rest; rest &= rest - 1) {
    if (board.openAround(cell + board.steps[firstOf(rest)]) !== 0) return false;
  }
  return true;
}

/** By the most that each could score, highest first. */
function candidatesOf(census: Census, cells: readonly number[], stakes: ReadonlyMap<number, number>): Candidate[] {
  const { board } = census;
  const candidates: Candidate[] = [];
  let remoteKinds = 0;
  for (const cell of cells) {
    const risk = census.riskOf(cell);
    if (risk === 1 || board.known[cell] !== UNKNOWN) continue;
    if (isRemote(census, cell)) {
      const kind = 1 << SIZE_OF_MASK[board.allAround(cell)];
      if (remoteKinds & kind) continue;
      remoteKinds |= kind;
    }
    const stake = Math.min(stakes.get(cell) ?? 0, risk, 1 - risk);
    candidates.push({ cell, safety: 1 - risk, credit: 1 + (STAKE_SHARE * stake) / (1 - risk) });
  }
  const neighbours = ({ cell }: Candidate) => SIZE_OF_MASK[board.unknownAround(cell)];
  return candidates.sort((a, b) => b.safety * b.credit - a.safety * a.credit || neighbours(a) - neighbours(b));
}

/** The living candidates that score within a margin of the best, best first. */
function leaders(
  census: Census,
  candidates: readonly Candidate[],
  margin: number,
  worthOf: (after: Census) => number,
): Candidate[] {
  const scored: { candidate: Candidate; score: number }[] = [];
  let floor = 0;
  for (const candidate of candidates) {
    const { cell, safety, credit } = candidate;
    if (safety * credit <= floor) continue;
    if (census.counter.budget.isSpent) break;
    const score = credit * expectation(census, cell, floor / credit, worthOf);
    if (score > 0) scored.push({ candidate, score });
    floor = Math.max(floor, score * (1 - margin));
  }
  return scored
    .filter(({ score }) => score >= floor)
    .sort((a, b) => b.score - a.score)
    .map(({ candidate }) => candidate);
}

export function lookAhead(census: Census, cells: readonly number[], stakes: ReadonlyMap<number, number>): number {
  const { budget } = census.counter;
  const candidates = candidatesOf(census, cells, stakes);
  const finalists = leaders(census, candidates, MARGIN, prospects).slice(0, FINALISTS);
  if (finalists.length < 2) return (finalists[0] ?? candidates[0]).cell;
  const limit = budget.work + DEEP_WORK;
  const worthOf = (after: Census) => outlook(after, CLICKS - 1, limit);
  return (leaders(census, finalists, 0, worthOf)[0] ?? finalists[0]).cell;
}
