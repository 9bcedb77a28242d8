// Finds the proof of a next step that is easiest for a player to follow. A step is proved by a chain of forced links
// that ends in it, or by refuting every other way. Proofs from the rules alone come before those that assume more.
import type { Budget } from "../../../core/contract/budget.ts";
import { maxBy, sumBy } from "../../../core/util/lists.ts";
import { type DeducedLink, Deduction, type Premises, withCauses } from "./deduction.ts";
import type { PartialSolution, PathHead } from "./partial-solution.ts";
import { type Refutation, refuteAll } from "./refutation.ts";

interface Proof {
  readonly head: PathHead;
  readonly premises: Premises;
  /** How hard the proof is to follow, in links. */
  readonly cost: number;
}

/** A proof by forced links. `step` is the head's next step, and `links` are those that lead to it. */
export interface ChainProof extends Proof {
  readonly step: DeducedLink;
  readonly links: readonly DeducedLink[];
}

/** A proof that refutes each of the head's other ways. */
export interface TrialProof extends Proof {
  readonly refutations: readonly Refutation[];
}

export type StepProof = ChainProof | TrialProof;

/** The work allowed for each depth of forks. A reason that takes longer to find would be too long to help a player. */
const WORK_PER_DEPTH = 150_000;
export const MOST_FORKS = 2;
/** Two ways that are drawn at once are harder to read than one, so each further way counts as this many links. */
const COST_OF_FURTHER_WAY = 4;
/**
 * A proof that assumes more is taken only if it saves this many links. Pictures of longer proofs cover most of a 10x10
 * board.
 */
export const COST_OF_PREMISE = 14;

function chainProofs({ heads }: PartialSolution, deduction: Deduction, budget: Budget): StepProof[] {
  const { premises } = deduction;
  // A chain's picture could not show where a U-turn is avoided, so such steps are left to refutations.
  if (premises.hasNoUTurn) return [];
  deduction.propagate(0, budget);
  const proofs = heads.flatMap((head) =>
    deduction.linksAt(head.ahead[0]).map((step) => {
      const links = withCauses(step.causes);
      return { head, premises, step, links, cost: links.length };
    }),
  );
  deduction.undo(0);
  return proofs;
}

function trialProofs(partial: PartialSolution, deduction: Deduction, forks: number, budget: Budget): StepProof[] {
  return partial.heads.flatMap((head) => {
    const [tip, right] = head.ahead;
    const others = partial.choices(head).filter((next) => next !== right);
    const refutations = refuteAll(deduction, tip, others, forks, budget);
    if (!refutations) return [];
    const cost = sumBy(refutations, ({ length }) => length + 1) + COST_OF_FURTHER_WAY * (refutations.length - 1);
    return { head, premises: deduction.premises, refutations, cost };
  });
}

/** Returns the simplest proof of any head's next step. `allowed` lists the premises from the fewest to the most. */
export function proveStep(
  partial: PartialSolution,
  allowed: readonly Premises[],
  whole: Budget,
): StepProof | undefined {
  const { level, paths } = partial.state;
  const deductions = allowed.map((premises) => new Deduction(level, paths, premises));
  for (let forks = 0; forks <= MOST_FORKS; forks++) {
    let best: StepProof | undefined;
    // With forks, a search is slow, and the most premises give the shortest proofs.
    for (const deduction of forks === 0 ? deductions : deductions.slice(-1)) {
      if (best && best.cost <= COST_OF_PREMISE) break;
      const budget = whole.part(WORK_PER_DEPTH);
      const chains = forks === 0 ? chainProofs(partial, deduction, budget) : [];
      const proofs = [...chains, ...trialProofs(partial, deduction, forks, budget)];
      const simplest = proofs.length > 0 && maxBy(proofs, ({ cost }) => -cost);
      if (simplest && (!best || simplest.cost + COST_OF_PREMISE < best.cost)) best = simplest;
    }
    if (best) return best;
  }
  return undefined;
}
