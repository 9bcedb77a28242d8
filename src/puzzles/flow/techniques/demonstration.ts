// Makes the demonstrations of Flow's Learn page. Each plays the first hint on a small level that uses its technique, so
// a lesson shows the same words and marks that a learner meets in a game.
import { Budget } from "../../../core/contract/budget.ts";
import type { TechniqueName } from "../../../core/teaching/explanation.ts";
import type { Demonstration } from "../../../core/teaching/techniques.ts";
import type { FlowFeatures } from "../board/features.ts";
import { checkLevel, type FlowLevel } from "../level.ts";
import { followHints } from "./practice.ts";

/** Reads a list such as "0,0 4,4|1,0 3,1", in which each item is two cells. */
export const twoCellsList = (text: string) =>
  text.split("|").map((item) => {
    const [one, other] = item.split(" ").map((cell) => cell.split(",").map(Number));
    return [
      [one[0], one[1]],
      [other[0], other[1]],
    ] as const;
  });

export const squareLevel = (side: number, pairs: string, features: FlowFeatures = {}): FlowLevel =>
  checkLevel({ width: side, height: side, pairs: twoCellsList(pairs), ...features });

export interface Example {
  readonly title: string;
  readonly level: FlowLevel;
  /** What to remember, which is shown after the move. */
  readonly conclusion: string;
  /** The number of hints with the technique that are passed over. */
  readonly skipped?: number;
}

export function demonstrate(
  technique: TechniqueName,
  { title, level, conclusion, skipped = 0 }: Example,
): Demonstration<FlowLevel> {
  let passed = 0;
  for (const { moves, hint } of followHints(level, new Budget())) {
    if (hint.explanation?.technique !== technique || passed++ < skipped) continue;
    const { look, why, move } = hint.explanation;
    const steps = [look, why, { ...move, moves: hint.moves }, { text: conclusion, overlay: [] }];
    return { title, game: { level, moves }, steps };
  }
  throw new Error(`The example "${title}" does not use the technique ${technique.id}.`);
}
