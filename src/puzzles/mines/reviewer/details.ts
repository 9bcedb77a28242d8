// What the app's review panel says beyond the figures: which of them matter most, what each means, and a line for each
// guess.
import type { NotableMove, ReviewDetails } from "../../../core/contract/skills.ts";
import { formatChance } from "../marks.ts";
import type { ReviewedGuess } from "./guesses.ts";

const HEADLINE = ["seconds", "threeBVPerSecond", "ioe", "guesses"];

const MEANINGS = {
  guesses: "Moves that were not certainly safe",
  estimatedSeconds: "The whole board at this speed",
  threeBV: "The fewest clicks without flags",
  threeBVPerSecond: "3BV cleared in a second",
  clicks: "Wasted ones too; a chord is one",
  clicksByButton: "The clicks by button",
  ioe: "3BV cleared, divided by the clicks",
  openings: "Connected areas of zeros",
  islands: "Groups of numbers that touch no zero",
  zini: "About the fewest clicks with flags",
};

function describeGuess({ move, chord, risk, lowestRisk, isNeedless, isFatal }: ReviewedGuess): NotableMove {
  const odds = risk === 1 ? "certainly a mine" : `${formatChance(risk)} risk`;
  const alternative = isNeedless && lowestRisk === 0 ? ", while a cell was safe" : "";
  const how = !chord ? "" : chord.wrongFlags.length > 0 ? "A chord on a wrong flag: " : "A chord: ";
  return {
    move,
    label: isNeedless ? "Needless guess" : "Guess",
    detail: `${how}${odds}${alternative}${isFatal ? "; it exploded" : ""}`,
    isMistake: isNeedless,
  };
}

export const reviewDetails = (guesses: readonly ReviewedGuess[]): ReviewDetails => ({
  headline: HEADLINE,
  meanings: MEANINGS,
  notableMoves: guesses.map(describeGuess),
});
