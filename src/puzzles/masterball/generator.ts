// Generates Masterball levels. A hard level is a uniformly random solvable position. An easy or a medium level is a
// short random walk away from the solved ball.
import { grade } from "../../core/contract/menu.ts";
import type { LevelGenerator } from "../../core/contract/skills.ts";
import { seededRandom } from "../../core/util/random.ts";
import { unwrap } from "../../core/util/result.ts";
import { logFactorial, scrambleByWalk } from "../../search/scramble.ts";
import { type BallShape, levelFrom, type MasterballLevel, shapeOf, solved } from "./level.ts";
import { dealer } from "./menu.ts";
import { rules } from "./rules.ts";
import { ballSpace } from "./solver/space.ts";
import { pieceAt } from "./state.ts";

/**
 * Estimates the number of moves that a random position needs, from the number of positions. Each further move reaches
 * about seven times as many of them.
 */
export function typicalDistance({ wedges, rings, orient }: BallShape): number {
  const pair = logFactorial(2 * wedges) - (orient ? 0 : wedges * Math.LN2);
  return ((rings >> 1) * pair + ((rings % 2) - (orient ? 0 : 1)) * logFactorial(wedges)) / Math.log(7);
}

export const generator: LevelGenerator<MasterballLevel> = (values, seed) => {
  const level = unwrap(dealer.deal(values, seed));
  const requestedGrade = grade.of(values);
  if (requestedGrade === "any" || requestedGrade === "hard") return { level, grade: "hard" };
  const ball = ballSpace(shapeOf(level));
  const textOf = (move: number) => ball.textOf(move);
  const { moves, ...made } = scrambleByWalk(
    ball,
    ball.goal,
    requestedGrade,
    typicalDistance(level),
    textOf,
    seededRandom(seed),
  );
  const state = unwrap(rules.play(rules.start(solved(level)), moves));
  return { level: levelFrom(level, (wedge, ring) => pieceAt(state, wedge, ring)), ...made };
};
