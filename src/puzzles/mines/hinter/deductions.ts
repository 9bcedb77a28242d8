// Chooses the steps that lead to a safe cell. It prefers the easiest techniques, and leaves out every step that the last
// one does not depend on. A hint explains the first of the steps, and a review names the hardest.
import type { Budget } from "../../../core/contract/budget.ts";
import { FLAG, isOpen } from "../cells.ts";
import { ClueBoard, MINED, type MinesPosition, UNKNOWN } from "../probability/clue-board.ts";
import { MinesDeducer, type MinesDeduction } from "../probability/deducer.ts";
import { ExactOdds, type Odds } from "../probability/exact-odds.ts";
import { countByAdding } from "./mine-count.ts";
import { easiestPatterns } from "./patterns.ts";
import type { ReasoningStep } from "./step.ts";
import { easiestProof } from "./supposition.ts";

/** Makes the board as the player knows it. The flags that are certainly right count as known mines. */
export function flaggedBoard(view: MinesPosition, odds: Odds): ClueBoard {
  const board = new ClueBoard(view);
  for (const [cell, shown] of view.cells.entries()) {
    if (shown === FLAG && odds.riskOf(cell) === 1) board.assign(cell, MINED);
  }
  return board;
}

export const hasSafeCell = ({ cells }: MinesPosition, odds: Odds): boolean =>
  cells.some((shown, cell) => !isOpen(shown) && odds.riskOf(cell) === 0);

/** Applies single clues and patterns to the board until they prove a cell safe or find nothing more. */
function applyEasySteps(view: MinesPosition, board: ClueBoard): ReasoningStep[] {
  const deducer = new MinesDeducer(board);
  const steps: ReasoningStep[] = [];
  for (;;) {
    const log: MinesDeduction[] = [];
    deducer.log = log;
    deducer.applyOneClueRule();
    for (const { clues, safe, mines } of log) steps.push({ kind: "one clue", clues, safe, mines });
    const patterns = deducer.safe.length > 0 ? [] : easiestPatterns(view, board);
    if (patterns.length === 0) return steps;
    if (patterns[0].safe.length > 0) return [...steps, patterns[0]];
    for (const step of patterns) {
      if (step.mines.some((mine) => board.known[mine] !== UNKNOWN)) continue;
      steps.push(step);
      for (const mine of step.mines) deducer.assign(mine, MINED);
    }
  }
}

/** Returns one of the `goals` with all the steps that it depends on, in order. It prefers a goal that depends on none. */
function withPrerequisites(
  board: ClueBoard,
  steps: readonly ReasoningStep[],
  goals: readonly ReasoningStep[],
): ReasoningStep[] {
  const provedAt = new Map(steps.flatMap(({ safe, mines }, at) => [...safe, ...mines].map((cell) => [cell, at])));
  const placeOf = new Map(steps.map((step, at) => [step, at]));
  /** A step depends on the earlier steps that decided a neighbour of one of its clues. */
  const prerequisitesOf = (step: ReasoningStep): ReasoningStep[] =>
    step.clues
      .flatMap((clue) => board.cellsInMask(clue, board.allAround(clue)))
      .flatMap((cell) => provedAt.get(cell) ?? [])
      .filter((at) => at < (placeOf.get(step) ?? 0))
      .map((at) => steps[at]);
  const needed = new Set([goals.find((goal) => prerequisitesOf(goal).length === 0) ?? goals[0]]);
  for (const step of needed) for (const earlier of prerequisitesOf(step)) needed.add(earlier);
  return steps.filter((step) => needed.has(step));
}

/**
 * Finds the easiest way to a safe cell, of which there must be one. The first step can be made on `flaggedBoard`. It
 * flags mines only if a later step needs them, or if the mine count proves them.
 */
export function stepsToSafeCell(view: MinesPosition, odds: Odds, budget: Budget): ReasoningStep[] {
  const board = flaggedBoard(view, odds);
  const steps = applyEasySteps(view, board);
  const goals = steps.filter(({ safe }) => safe.length > 0);
  if (goals.length > 0) return withPrerequisites(board, steps, goals);

  const byClues = odds instanceof ExactOdds ? odds.safeByClues() : [];
  const safe = byClues.length > 0 ? byClues : board.cellsInState(UNKNOWN).filter((cell) => odds.riskOf(cell) === 0);
  const proof = easiestProof(board, safe, budget);
  if (proof.kind === "supposition") return withPrerequisites(board, [...steps, proof], [proof]);
  // The mine count depends on every mine. The hint marks those without a flag, so that the player need not flag them all.
  return [{ ...(countByAdding(board) ?? proof), unflaggedMines: steps.flatMap(({ mines }) => mines) }];
}
