// Says why a game of Mines was lost, and marks the cells that the words refer to. The same sentence is written with
// coordinates for the command line, and with the names of the marks for the app.
import type { Mark } from "../../../core/contract/report.ts";
import type { Size } from "../../../core/util/geometry.ts";
import { cellName } from "../../../core/util/grid.ts";
import { formatList } from "../../../core/util/text.ts";
import { formatChance, markCell, markCells } from "../marks.ts";
import { NOTABLY_SAFER, type ReviewedGuess } from "./guesses.ts";

/** The words for the cells of a fatal guess. */
interface CellWords {
  readonly exploded: string;
  readonly safest: string;
  /** The fatal chord, if the move was one. */
  readonly chord: string;
  /** The chord's wrong flags, as the start of a sentence. */
  readonly wrongFlags: string;
}

/** Tells whether the sentence on a loss mentions the safest cell. A safe cell that is wrongly flagged is not named twice. */
function namesSafest({ chord, risk, safest, lowestRisk, isNeedless, isExact }: ReviewedGuess): boolean {
  if (chord?.wrongFlags.includes(safest)) return false;
  if (lowestRisk === 0) return isNeedless;
  return !isNeedless && isExact && risk - lowestRisk >= NOTABLY_SAFER;
}

function writeLoss(fatal: ReviewedGuess, words: CellWords): string {
  const { chord, risk, lowestRisk, isNeedless, isExact } = fatal;
  const subject = chord ? words.chord : words.exploded;
  const odds = `${subject} had ${formatChance(risk)} risk`;
  const hasAlternative = namesSafest(fatal);
  const ending = chord ? `. ${words.wrongFlags} ${chord.wrongFlags.length === 1 ? "was" : "were"} wrong.` : ".";
  if (risk === 1) {
    const fault = chord ? "was certain to open a mine" : "was certainly a mine";
    return `A mistake: ${subject} ${fault}${hasAlternative ? `, and ${words.safest} was safe` : ""}${ending}`;
  }
  if (isNeedless)
    return `A mistake: ${odds}${hasAlternative ? `, while ${words.safest} was certainly safe` : ""}${ending}`;
  if (!isExact) return `By estimate ${odds}; there were too many layouts to tell whether a cell was safe${ending}`;
  if (!hasAlternative) return `Bad luck: a guess was needed, and ${odds}${ending}`;
  return `Bad luck: a guess was needed. But ${odds}, and ${words.safest} only ${formatChance(lowestRisk)}${ending}`;
}

const flagOrFlags = ({ chord }: ReviewedGuess): string => (chord?.wrongFlags.length === 1 ? "flag" : "flags");

export function describeLoss(size: Size, fatal: ReviewedGuess): string {
  const { cell, safest, chord } = fatal;
  return writeLoss(fatal, {
    exploded: cellName(size, cell),
    safest: cellName(size, safest),
    chord: `the chord at ${cellName(size, chord?.clue ?? cell)}`,
    wrongFlags: `The ${flagOrFlags(fatal)} at ${formatList(chord?.wrongFlags.map((flag) => cellName(size, flag)) ?? [])}`,
  });
}

export const captionLoss = (fatal: ReviewedGuess): string =>
  writeLoss(fatal, {
    exploded: "the cell that exploded",
    safest: fatal.lowestRisk === 0 ? "the ticked cell" : "the cell with the percentage",
    chord: "the chord on the ringed number",
    wrongFlags: `The framed ${flagOrFlags(fatal)}`,
  });

/** The marks that the sentence on a loss needs, besides the one on the guess itself. */
export function lossMarks(size: Size, fatal: ReviewedGuess): Mark[] {
  const { chord, safest, lowestRisk } = fatal;
  const alternative = lowestRisk === 0 ? markCell(size, "safe", safest) : markCell(size, "risk", safest, lowestRisk);
  return [
    ...(namesSafest(fatal) ? [alternative] : []),
    ...(chord ? [markCell(size, "clue", chord.clue), ...markCells(size, "wrong", chord.wrongFlags)] : []),
  ];
}
