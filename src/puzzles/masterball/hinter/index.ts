// Hints for Masterball. They follow the human method, a whole technique at a time, and carry on from the middle of one.
// They leave the method for a repair or a short way to the end, and for good if the player asks for the shortest line.
import type { Budget } from "../../../core/contract/budget.ts";
import type { Hint, Hinter } from "../../../core/contract/skills.ts";
import type { Explanation } from "../../../core/teaching/explanation.ts";
import { range } from "../../../core/util/lists.ts";
import { capitalise, plural } from "../../../core/util/text.ts";
import type { SolutionPlan } from "../../../search/hints.ts";
import { moveMark } from "../marks.ts";
import { methodSteps, type PlannedStep, progressOf, stateAfterMoves } from "../method/index.ts";
import { CASES, TECHNIQUES } from "../method/names.ts";
import { unsolvableReason } from "../solvability.ts";
import { appearanceKey, type MasterballState } from "../state.ts";
import { captionsFor, explainStep, marksOfStep, placeAfter, sentenceOfMoves } from "./captions.ts";
import { findRepair, findShortWay } from "./detours.ts";
import { shortestHinter } from "./shortest.ts";
import { describeMove, pieceName, placeName, repeatsOfFirst } from "./words.ts";

type BallPlan = SolutionPlan<MasterballState>;
type BallHint = Hint<BallPlan>;

const allMoves = (steps: readonly PlannedStep[]): string[] => steps.flatMap(({ moves }) => moves);

/** Describes how the moves begin, for a player who cannot see them played. The next hint describes what follows. */
function describeStart(state: MasterballState, moves: readonly string[]): string {
  const times = repeatsOfFirst(moves);
  const first = describeMove(state, moves[0], times);
  return times === moves.length ? `${capitalise(first)}.` : `Of ${moves.length} moves, first ${first}.`;
}

function hintFrom(moves: readonly string[], reason: string, explanation: Explanation, plan: BallPlan): BallHint {
  return { moves, reason, explanation, certain: true, overlay: explanation.move.overlay, plan };
}

/** Makes the hint for a step of which `made` moves have already been made. */
function stepHint(step: PlannedStep, made: number, plan: BallPlan): BallHint {
  const { from, piece, target } = step;
  const [explanation, moves] = [explainStep(step), step.moves.slice(made)];
  const now = placeAfter(from, piece, step.moves.slice(0, made));
  const subject = `the ${pieceName(from, piece)} in ${placeName(from, now)}`;
  const isTurnedOver = CASES[step.case] === TECHNIQUES.turnOver;
  const aim = isTurnedOver ? `Turn over ${subject}.` : `Take ${subject} to ${placeName(from, target)}.`;
  const reason = `${made === 0 ? aim : `Finish the sequence for ${subject}.`} ${describeStart(from, moves)}`;
  if (made === 0) return hintFrom(moves, reason, explanation, plan);
  const overlay = marksOfStep(step, made);
  const rest = {
    look: { text: `You are partway through "${CASES[step.case].name}", for the ringed piece.`, overlay },
    why: { text: "Earlier work only comes back together when the whole sequence has been made.", overlay },
    move: { ...explanation.moveCaptions[made], text: sentenceOfMoves(from, moves) },
    moveCaptions: explanation.moveCaptions.slice(made),
  };
  return hintFrom(moves, reason, { ...explanation, ...rest }, plan);
}

/** Makes a hint for moves that are not part of the method. */
function detourHint(state: MasterballState, moves: readonly string[], [look, why]: string[], plan: BallPlan): BallHint {
  const explanation = {
    look: { text: look, overlay: [] },
    why: { text: why, overlay: [] },
    move: { text: sentenceOfMoves(state, moves), overlay: [moveMark(moves[0])] },
    moveCaptions: captionsFor(state, moves),
  };
  return hintFrom(moves, `${look} ${describeStart(state, moves)}`, explanation, plan);
}

function shortWayHint(state: MasterballState, moves: readonly string[], plan: BallPlan): BallHint {
  const look = `The ball is only ${plural(moves.length, "move")} from solved.`;
  return detourHint(state, moves, [look, "This is the shortest way. It is so short that it needs no technique."], plan);
}

const REPAIR_WORDS = [
  "Many pieces that were in order have come apart, as they do after a stray flip or in an unfinished sequence.",
  "Putting them back is quicker than building that part again.",
];

/** Returns the number of moves before each position of a line, by the position's appearance. */
function positionsAlong(from: MasterballState, moves: readonly string[]): Map<string, number> {
  const positions = new Map<string, number>();
  let state = from;
  for (const [made, move] of moves.entries()) {
    positions.set(appearanceKey(state), made);
    state = stateAfterMoves(state, [move]);
  }
  return positions;
}

/** Returns a function that finds a position in the method's solution from where a plan starts. */
function stepFinder(plan: BallPlan | undefined): (state: MasterballState) => [PlannedStep, number] | undefined {
  if (!plan) return () => undefined;
  const steps = methodSteps(plan.from);
  const owners = steps.flatMap((step) => range(step.moves.length).map((made): [PlannedStep, number] => [step, made]));
  const positions = positionsAlong(plan.from, allMoves(steps));
  return (state) => owners[positions.get(appearanceKey(state)) ?? owners.length];
}

/** Gives the hint of the human method for a solvable position. */
export function methodHint(state: MasterballState, budget: Budget, plan?: BallPlan): BallHint {
  const alongShortWay = plan?.optimal ? positionsAlong(plan.from, plan.moves).get(appearanceKey(state)) : undefined;
  if (plan && alongShortWay !== undefined) return shortWayHint(state, plan.moves.slice(alongShortWay), plan);
  const findStep = stepFinder(plan);
  const [planned, made] = findStep(state) ?? [];
  if (plan && planned && made) return stepHint(planned, made, plan);

  const steps = methodSteps(state);
  const moves = allMoves(steps);
  const shortWay = findShortWay(state, moves.length, budget);
  if (shortWay) return shortWayHint(state, shortWay, { from: state, moves: shortWay, optimal: true });
  if (plan && planned) return stepHint(planned, 0, plan);

  const plannedProgress = (other: MasterballState) => {
    const [step] = findStep(other) ?? [];
    return step && progressOf(step.from);
  };
  const repair = findRepair(state, plannedProgress, budget);
  if (!repair) return stepHint(steps[0], 0, { from: state, moves, optimal: false });
  const repaired = stateAfterMoves(state, repair);
  const onward = { from: state, moves: [...repair, ...allMoves(methodSteps(repaired))], optimal: false };
  return detourHint(state, repair, REPAIR_WORDS, plan && findStep(repaired) ? plan : onward);
}

export const hinter: Hinter<MasterballState, BallPlan> = (state, budget, plan, keepsPlan, wishes) =>
  // The hinter of the shortest line also says why a ball cannot be solved.
  wishes?.shortest || unsolvableReason(state)
    ? shortestHinter(state, budget, plan, keepsPlan)
    : methodHint(state, budget, plan);
