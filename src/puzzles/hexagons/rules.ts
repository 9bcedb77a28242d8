// The rules of Hexagons. A move is a digit from 0 to 5, which is the direction in which a tile slides.

import { levelCheck } from "../../core/contract/level-check.ts";
import { unsolvableWarning } from "../../core/contract/report.ts";
import { type MutableState, playOnCopy, type Rules } from "../../core/contract/rules.ts";
import { quote } from "../../core/util/text.ts";
import { HEX_DIRECTIONS } from "./layout.ts";
import { checkLevel, type HexagonsLevel, shapeOf } from "./level.ts";
import { copyState, type HexagonsState, isSolved, makeSlide, slideOf, startOf } from "./moves.ts";
import { unsolvableReason } from "./solvability.ts";

/** Makes a move by changing `draft`, a private copy of the state. If the move is illegal, it returns the reason. */
export function applyMove(draft: MutableState<HexagonsState>, move: string): string | undefined {
  if (!/^[0-5]$/.test(move)) return `a move is a direction from 0 to 5, not ${quote(move)}`;
  const slide = slideOf(draft, Number(move));
  if (!slide) return `blocked: no tile can move ${HEX_DIRECTIONS[Number(move)].name}`;
  makeSlide(draft, slide);
  draft.moves++;
  return undefined;
}

export const rules: Rules<HexagonsLevel, HexagonsState, HexagonsState> = {
  check: levelCheck(checkLevel),
  warnings: (level) => unsolvableWarning(unsolvableReason(startOf(level))),
  start: startOf,
  play: playOnCopy(copyState, applyMove),
  status: (state) => (isSolved(state) ? "won" : "playing"),
  moveCount: (state) => state.moves,
  observe: (state) => state,
  board: (state) => ({ ...shapeOf(state), tiles: [...state.tiles] }),
};
