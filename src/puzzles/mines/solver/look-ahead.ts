import { firstOf, SIZE_OF_MASK, UNKNOWN } from "../engine/board.ts";
import type { Census } from "../engine/census.ts";
import { prospects } from "./prospects.ts";

export interface Candidate {
  readonly cell: number;
  readonly safety: number;
  /** What its score is multiplied by, for the coin tosses that it forestalls. */
  readonly credit: number;
  score: number;
}

/** Whether a cell and all around it are interior. Such cells differ only in how many neighbours they have. */
function isRemote({ board }: Census, cell: number): boolean {
  if (board.openAround(cell) !== 0 || board.unknownAround(cell) !== board.allAround(cell)) return false;
  for (let rest = board.allAround(cell); rest; rest &= rest - 1) {
    if (board.openAround(cell + board.steps[firstOf(rest)]) !== 0) return false;
  }
  return true;
}

export function candidatesOf(
  census: Census,
  cells: readonly number[],
  stakes: ReadonlyMap<number, number>,
): Candidate[] {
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
    candidates.push({ cell, safety: 1 - risk, credit: 1 + (0.9 * stake) / (1 - risk), score: 0 });
  }
  const neighbours = ({ cell }: Candidate) => SIZE_OF_MASK[board.unknownAround(cell)];
  return candidates.sort((a, b) => b.safety * b.credit - a.safety * a.credit || neighbours(a) - neighbours(b));
}

/** The mean worth of the positions that a cell leads to, or 0 if it is dead or cannot pass the floor. */
export function expectation(
  census: Census,
  { cell, safety, credit }: Candidate,
  floor: number,
  worthOf: (after: Census) => number,
  ceiling = 1,
): number {
  return census.suppose(cell, (outcomes) => {
    if (outcomes.length < 2) return 0;
    let hope = safety * credit * ceiling;
    for (const { chance, take } of outcomes) {
      hope -= chance * credit * (ceiling - worthOf(take()));
      if (hope <= floor) return 0;
    }
    return hope;
  });
}

export function rank(
  census: Census,
  candidates: Candidate[],
  margin: number,
  most = 1000,
  worthOf = prospects,
): Candidate[] {
  let best = 0;
  for (const candidate of candidates) {
    const floor = best * (1 - margin);
    if (candidate.safety * candidate.credit <= floor || census.counter.budget.isSpent) break;
    candidate.score = expectation(census, candidate, floor, worthOf);
    best = Math.max(best, candidate.score);
    if (candidate.score > 0 && --most === 0) break;
  }
  return candidates.filter(({ score }) => score > 0 && score >= best * (1 - margin)).sort((a, b) => b.score - a.score);
}

export function lookAhead(census: Census, cells: readonly number[], stakes: ReadonlyMap<number, number>): number {
  const candidates = candidatesOf(census, cells, stakes);
  return (rank(census, candidates, 0)[0] ?? candidates[0]).cell;
}
