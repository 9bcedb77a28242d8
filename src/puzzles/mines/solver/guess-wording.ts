// Puts a guess into words. Both the solver's advice and the hints use this text.
import type { Size } from "../../../core/util/geometry.ts";
import { cellName } from "../../../core/util/grid.ts";
import { formatChance } from "../marks.ts";
import type { MinesGuess } from "./guess.ts";

/** Returns a clause such as "the best guess is 3,0, with 21% risk of a mine". */
export function describeGuess(size: Size, { cell, risk, method, winChance = 0 }: MinesGuess): string {
  const endings = {
    forced: ", which no move elsewhere can avoid",
    endgame: ` and, with perfect play, ${formatChance(winChance)} to win`,
    "look-ahead": "",
    estimate: " by estimate, as there are too many layouts to count",
  };
  return `the best guess is ${cellName(size, cell)}, with ${formatChance(risk)} risk of a mine${endings[method]}`;
}
