import { grade } from "../../core/menu.ts";
import { unwrap } from "../../core/problem.ts";
import { seededRandom } from "../../core/random.ts";
import type { Generator } from "../../core/skills.ts";
import { logOrders, scrambled } from "../../search/scramble.ts";
import { type HexagonsLevel, shapeOf, solved } from "./level.ts";
import { dealer } from "./menu.ts";
import { rules } from "./rules.ts";
import { Board } from "./solver/board.ts";

/** The logarithm of how many times more positions each further move reaches; fitted to the optima of 3x3. */
const GROWTH = { corners: 0.38, plain: 0.75 };

export const generator: Generator<HexagonsLevel> = (values, seed) => {
  const level = unwrap(dealer.deal(values, seed));
  const wished = grade.of(values);
  if (wished === "any" || wished === "hard") return { level, grade: "hard" };
  const board = new Board(shapeOf(level));
  const typical = logOrders(board.tiles) / GROWTH[level.corners ? "corners" : "plain"];
  const { moves, ...made } = scrambled(board, board.home, wished, typical, String, seededRandom(seed));
  const { tiles } = unwrap(rules.play(rules.start(solved(level)), moves));
  return { level: { ...level, tiles: [...tiles] }, ...made };
};
