// Makes Flow positions in which a technique is the next thing needed. It generates a small level, follows the hints
// through it, and stops before a hint that names the technique.
import type { Budget } from "../../../core/contract/budget.ts";
import type { Hint } from "../../../core/contract/skills.ts";
import type { GameData } from "../../../core/game/record.ts";
import type { TechniqueName } from "../../../core/teaching/explanation.ts";
import type { Practice } from "../../../core/teaching/techniques.ts";
import { throwInputError, unwrap } from "../../../core/util/result.ts";
import { hinter } from "../hinter/index.ts";
import type { FlowHintPlan } from "../hinter/plan.ts";
import type { FlowLevel } from "../level.ts";
import { type FlowState, filledCount, rules } from "../rules.ts";

/** Each technique comes up in at least about one level in ten that has its settings. */
const MOST_LEVELS = 200;
/** A practice starts with at most this fraction of the board filled, so that something is left to work out. */
const MOST_FILLED = 0.65;

/** The generator's settings for a technique's levels. */
export type LevelSettings = Readonly<Record<string, number | string | boolean>>;

/** A position on the way through a level, with the moves that led to it and its hint. */
interface HintedPosition {
  readonly state: FlowState;
  readonly moves: readonly string[];
  readonly hint: Hint<FlowHintPlan>;
}

/** Yields each position that the hints pass through, from a level's start. */
export function* followHints(level: FlowLevel, budget: Budget): Generator<HintedPosition> {
  let plan: FlowHintPlan | undefined;
  for (let state = rules.start(level), moves: string[] = []; rules.status(state) === "playing"; ) {
    const hint = hinter(state, budget, plan);
    if (hint.moves.length === 0) return;
    yield { state, moves, hint };
    [plan, moves, state] = [hint.plan, [...moves, ...hint.moves], unwrap(rules.play(state, hint.moves))];
  }
}

async function makePosition(
  technique: TechniqueName,
  settings: LevelSettings,
  seed: string,
  budget: Budget,
): Promise<GameData<FlowLevel>> {
  const { generator } = await import("../generator/index.ts");
  for (let tries = 0; tries < MOST_LEVELS && !budget.isSpent; tries++) {
    const { level } = await generator(settings, `${technique.id} ${seed} ${tries}`, budget);
    // The last such position is taken, so that the rest of the level is mostly easier than the technique.
    let found: readonly string[] | undefined;
    for (const { state, moves, hint } of followHints(level, budget)) {
      if (filledCount(state) > MOST_FILLED * state.graph.places.length) break;
      if (hint.explanation?.technique === technique) found = moves;
    }
    if (found) return { level, moves: found };
  }
  return throwInputError("no practice position was found");
}

/** Returns the practice of a technique. `advice` says how to start, and the practice is done when its level is won. */
export const practiceOf = (
  technique: TechniqueName,
  settings: LevelSettings,
  advice: string,
): Practice<FlowLevel, FlowState> => ({
  make: (seed, budget) => makePosition(technique, settings, seed, budget),
  task: () => ({ text: `Finish the level. ${advice}`, overlay: [] }),
  isDone: (seen) => rules.status(seen) === "won",
});
