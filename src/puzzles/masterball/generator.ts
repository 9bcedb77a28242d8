import { grade } from "../../core/menu.ts";
import { unwrap } from "../../core/problem.ts";
import { seededRandom } from "../../core/random.ts";
import type { Generator } from "../../core/skills.ts";
import { logOrders, scrambled } from "../../search/scramble.ts";
import { type BallShape, levelFrom, type MasterballLevel, shapeOf, solved } from "./level.ts";
import { dealer } from "./menu.ts";
import { rules } from "./rules.ts";
import { ballModel } from "./solver/model.ts";
import { pieceAt } from "./state.ts";

/** About how far a random position is: each move reaches some seven times as many positions as the one before. */
function typicalDistance({ wedges, rings, orient }: BallShape): number {
  const pair = logOrders(2 * wedges) - (orient ? 0 : wedges * Math.LN2);
  return ((rings >> 1) * pair + ((rings % 2) - (orient ? 0 : 1)) * logOrders(wedges)) / Math.log(7);
}

export const generator: Generator<MasterballLevel> = (values, seed) => {
  const level = unwrap(dealer.deal(values, seed));
  const wished = grade.of(values);
  if (wished === "any" || wished === "hard") return { level, grade: "hard" };
  const ball = ballModel(shapeOf(level));
  const textOf = (move: number) => ball.textOf(move);
  const { moves, ...made } = scrambled(ball, ball.home, wished, typicalDistance(level), textOf, seededRandom(seed));
  const state = unwrap(rules.play(rules.start(solved(level)), moves));
  return { level: levelFrom(level, (wedge, ring) => pieceAt(state, wedge, ring)), ...made };
};
