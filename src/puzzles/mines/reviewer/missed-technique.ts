// Finds the technique that would have avoided the loss of a game, so that the app can link to its lesson.
import type { Budget } from "../../../core/contract/budget.ts";
import { finalState } from "../../../core/files/format.ts";
import type { GameData } from "../../../core/game/record.ts";
import type { TechniqueName } from "../../../core/teaching/explanation.ts";
import { maxBy } from "../../../core/util/lists.ts";
import { hasSafeCell, stepsToSafeCell } from "../hinter/deductions.ts";
import { techniqueOf } from "../hinter/step.ts";
import type { MinesLevel } from "../level.ts";
import { ClueBoard, MINED } from "../probability/clue-board.ts";
import { MinesDeducer } from "../probability/deducer.ts";
import { Contradiction, computeOdds } from "../probability/odds.ts";
import { rules } from "../rules.ts";
import { ALL_MINES, CHECK_FLAGS, difficultyOf, GUESSING } from "../techniques/names.ts";
import { NOTABLY_SAFER, type ReviewedGuess } from "./guesses.ts";

/** Returns undefined if the loss was only bad luck. */
export function missedTechnique(
  { level, moves = [] }: GameData<MinesLevel>,
  { move, cell, chord, risk, lowestRisk, isNeedless }: ReviewedGuess,
  budget: Budget,
): TechniqueName | undefined {
  if (!isNeedless) return lowestRisk > 0 && risk - lowestRisk >= NOTABLY_SAFER ? GUESSING : undefined;
  if (chord) return CHECK_FLAGS;
  const view = rules.observe(finalState(rules, { level, moves: moves.slice(0, move - 1) }));
  const deducer = new MinesDeducer(new ClueBoard(view));
  deducer.applyOneClueRule();
  if (deducer.board.known[cell] === MINED) return ALL_MINES;
  const odds = computeOdds(deducer, budget);
  if (odds instanceof Contradiction) return undefined;
  if (!hasSafeCell(view, odds)) return GUESSING;
  return maxBy(stepsToSafeCell(view, odds, budget).map(techniqueOf), difficultyOf);
}
