// Generates Hexagons levels. A hard level is a uniformly random solvable position. An easy or a medium level is a short
// random walk away from the solved position.
import { grade } from "../../core/contract/menu.ts";
import type { LevelGenerator } from "../../core/contract/skills.ts";
import { count } from "../../core/util/lists.ts";
import { seededRandom } from "../../core/util/random.ts";
import { unwrap } from "../../core/util/result.ts";
import { logFactorial, scrambleByWalk } from "../../search/scramble.ts";
import { type HexagonsLevel, shapeOf, solved } from "./level.ts";
import { dealer } from "./menu.ts";
import { rules } from "./rules.ts";
import { HexagonsBoard } from "./solver/board.ts";

/** The natural logarithm of the effective branching factor. It was fitted to shortest solutions on 3x3. */
const GROWTH = { corners: 0.38, plain: 0.75 };

/** Estimates the number of moves that a random position needs. */
export const typicalDistance = ({ tiles, corners }: HexagonsLevel): number =>
  logFactorial(count(tiles, (tile) => tile > 0)) / GROWTH[corners ? "corners" : "plain"];

export const generator: LevelGenerator<HexagonsLevel> = (values, seed) => {
  const level = unwrap(dealer.deal(values, seed));
  const requestedGrade = grade.of(values);
  if (requestedGrade === "any" || requestedGrade === "hard") return { level, grade: "hard" };
  const board = new HexagonsBoard(shapeOf(level));
  const { moves, ...made } = scrambleByWalk(
    board,
    board.goal,
    requestedGrade,
    typicalDistance(level),
    String,
    seededRandom(seed),
  );
  const { tiles } = unwrap(rules.play(rules.start(solved(level)), moves));
  return { level: { ...level, tiles: [...tiles] }, ...made };
};
