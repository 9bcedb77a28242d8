// Measures an ended game for the charts of the Records page. The keys are stored, and `scoring.ts` names them.
import type { Budget } from "../../core/contract/budget.ts";
import type { ScoreFigures } from "../../core/contract/scoring.ts";
import { finalState } from "../../core/files/format.ts";
import type { GameData } from "../../core/game/record.ts";
import { count } from "../../core/util/lists.ts";
import type { MinesLevel } from "./level.ts";
import { findGuesses } from "./reviewer/guesses.ts";
import { measurePlay } from "./reviewer/play-figures.ts";
import { rules } from "./rules.ts";

export function progressFigures(game: GameData<MinesLevel>, budget: Budget): ScoreFigures {
  const end = finalState(rules, game);
  if (!end.mined) return {};
  const { threeBVPerSecond, ioe } = measurePlay(game, end, end.mined);
  const { guesses, isComplete } = findGuesses(game, budget);
  return {
    ...(threeBVPerSecond !== null && { threeBVPerSecond }),
    // Without a recording the wasted clicks are unknown, so the IOE would be too high.
    ...(ioe !== null && game.recording && { ioe }),
    ...(isComplete && { needlessGuesses: count(guesses, ({ isNeedless }) => isNeedless) }),
  };
}
