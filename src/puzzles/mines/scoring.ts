// Declares how Mines games compete for high scores. Games are ranked by time. They compete only with games that have
// the same size, number of mines and kind of first click. Generated boards compete separately, by grade.

import type { Disqualifiers, Scoring } from "../../core/contract/scoring.ts";
import { HELP } from "../../core/game/record.ts";
import { plural } from "../../core/util/text.ts";
import type { MinesLevel } from "./level.ts";
import type { MinesState } from "./rules.ts";

/** The kinds of help that keep a game out of the high scores, each with the reason that the player is given. */
const disqualifiers: Disqualifiers = {
  [HELP.secondBoard]: "the mines were showing",
  [HELP.insight]: "the odds were showing",
  [HELP.undoneLoss]: "an explosion was undone",
  [HELP.restarted]: "this layout was seen before",
  [HELP.helpedBefore]: "this layout was seen before",
};

export const scoring: Scoring<MinesLevel, MinesState> = {
  measures: [["time"]],
  contestOf({ width, height, mines, opened }, mode) {
    const [key, name] = [`${width}x${height}-${mines}`, `${width}x${height}, ${plural(mines, "mine")}`];
    // A generated board comes with its first click made, and its mode is its grade.
    if (opened)
      return { key: `${key}-${mode ?? "hard"}`, name: `${name}, generated, ${mode ?? "hard"}`, disqualifiers };
    return mode
      ? { key: `${key}-${mode}`, name: `${name}, the first click opens an area`, disqualifiers }
      : { key, name, disqualifiers };
  },
  figuresOf: (_, elapsedMs) => ({ time: Math.round(elapsedMs) }),
  modeOf: ({ pending }) => (pending?.firstClick === "opening" ? "opening" : undefined),
  secretOf: ({ layout }) => layout?.join("\n"),
  charts: [
    { key: "time", label: "Time", isLowerBetter: true, format: (ms) => `${(ms / 1000).toFixed(2)} s` },
    { key: "threeBVPerSecond", label: "3BV/s", format: (speed) => speed.toFixed(2) },
    { key: "ioe", label: "Efficiency", format: (ioe) => `${Math.round(100 * ioe)}%` },
    {
      key: "needlessGuesses",
      label: "Needless guesses per game",
      includesLosses: true,
      isLowerBetter: true,
      format: (guesses) => String(Number(guesses.toFixed(2))),
    },
  ],
};
