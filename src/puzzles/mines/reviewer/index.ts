// Reviews a finished Mines game. It reports the guesses, whether a loss was bad luck or a mistake, and the player's
// figures. The words for a loss are in `loss-wording.ts`.

import type { Reviewer } from "../../../core/contract/skills.ts";
import { finalState } from "../../../core/files/format.ts";
import { pointOf } from "../../../core/util/grid.ts";
import { count } from "../../../core/util/lists.ts";
import type { MinesLevel } from "../level.ts";
import { formatChance, markCell } from "../marks.ts";
import { type MinesState, rules } from "../rules.ts";
import { reviewDetails } from "./details.ts";
import { findGuesses, type ReviewedGuess } from "./guesses.ts";
import { captionLoss, describeLoss, lossMarks } from "./loss-wording.ts";
import { missedTechnique } from "./missed-technique.ts";
import { playFigures } from "./play-figures.ts";

/** How a game ended. A loss is `unknown` if the moves do not include it, or if its layouts could not be counted. */
type MinesOutcome = "won" | "luck" | "mistake" | "unknown";

function outcomeOf(end: MinesState, fatal: ReviewedGuess | undefined): MinesOutcome {
  if (!end.exploded) return "won";
  if (fatal?.isNeedless) return "mistake";
  return fatal?.isExact ? "luck" : "unknown";
}

function describeWin(guesses: readonly ReviewedGuess[]): string {
  if (guesses.length === 0) return "Won without a guess.";
  const chance = guesses.reduce((product, { risk }) => Math.max(Number.MIN_VALUE, product * (1 - risk)), 1);
  return `The chance of surviving ${guesses.length === 1 ? "that guess" : "those guesses"} was ${formatChance(chance)}.`;
}

export const reviewer: Reviewer<MinesLevel> = (game, budget) => {
  const end = finalState(rules, game);
  const { guesses, isComplete } = findGuesses(game, budget);
  const fatal = guesses.find(({ isFatal }) => isFatal);
  const outcome = outcomeOf(end, fatal);
  const needless = count(guesses, ({ isNeedless }) => isNeedless);
  const { figures, fields } = playFigures(game, end);
  const ending = fatal
    ? describeLoss(end, fatal)
    : end.exploded
      ? "The game was lost before these moves."
      : describeWin(guesses);
  return {
    figures: [
      {
        key: "guesses",
        label: "Guesses",
        value: needless > 0 ? `${guesses.length} (${needless} needless)` : guesses.length,
      },
      ...figures,
    ],
    overlay: [
      ...guesses.map(({ cell, risk, isNeedless }) => markCell(end, isNeedless ? "needless" : "guessed", cell, risk)),
      ...(fatal ? lossMarks(end, fatal) : []),
    ],
    summary: isComplete ? ending : "There was no time to look at every move.",
    blame: outcome === "luck" || outcome === "mistake" ? outcome : undefined,
    caption: fatal && captionLoss(fatal),
    technique: fatal && missedTechnique(game, fatal, budget),
    details: reviewDetails(guesses),
    fields: {
      outcome,
      guesses: guesses.map(({ move, cell, chord, risk, lowestRisk, isNeedless, isFatal }) => ({
        move,
        ...pointOf(end, cell),
        risk,
        lowestRisk,
        safeExisted: lowestRisk === 0,
        needless: isNeedless,
        fatal: isFatal,
        ...(chord && {
          chord: pointOf(end, chord.clue),
          wrongFlags: chord.wrongFlags.map((flag) => pointOf(end, flag)),
        }),
      })),
      ...fields,
    },
  };
};
