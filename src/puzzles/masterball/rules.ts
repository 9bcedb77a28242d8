// The rules of Masterball: how a turn or a flip rearranges the pieces, and which moves are counted.

import { levelCheck } from "../../core/contract/level-check.ts";
import { unsolvableWarning } from "../../core/contract/report.ts";
import { type MutableState, playOnCopy, type Rules } from "../../core/contract/rules.ts";
import { checkLevel, levelFrom, type MasterballLevel } from "./level.ts";
import { CLOCKWISE, flippedHalfStart, isTurn, parseMove } from "./moves.ts";
import { unsolvableReason } from "./solvability.ts";
import { isSolved, type MasterballState, pieceAt, startOf } from "./state.ts";

function turn({ pieces, wedges }: MasterballState, ring: number, clockwise: boolean): void {
  const [first, last] = [ring * wedges, ring * wedges + wedges - 1];
  const carried = pieces[clockwise ? last : first];
  if (clockwise) pieces.copyWithin(first + 1, first, last);
  else pieces.copyWithin(first, first + 1, last + 1);
  pieces[clockwise ? first : last] = carried;
}

/** Flipping reverses the half's pieces in reading order, and turns each over. */
function flip({ pieces, wedges, rings }: MasterballState, firstWedge: number): void {
  const half = wedges / 2;
  const indexOf = (place: number) => Math.floor(place / half) * wedges + ((firstWedge + (place % half)) % wedges);
  for (let near = 0, far = half * rings - 1; near <= far; near++, far--) {
    const [a, b] = [indexOf(near), indexOf(far)];
    const held = pieces[a];
    pieces[a] = pieces[b] ^ 1;
    pieces[b] = held ^ 1;
  }
}

function apply(draft: MutableState<MasterballState>, text: string): string | undefined {
  const move = parseMove(draft, text);
  if (typeof move === "string") return move;
  if (isTurn(move)) {
    const [first, last] = move.control ? [0, draft.rings - 1] : [move.ring, move.ring];
    for (let ring = first; ring <= last; ring++) turn(draft, ring, move.direction === CLOCKWISE);
  } else {
    const half = flippedHalfStart(draft.wedges, move);
    flip(draft, half);
    if (move.control) flip(draft, half + draft.wedges / 2);
  }
  if (!move.control) draft.moves++;
  return undefined;
}

export const rules: Rules<MasterballLevel, MasterballState, MasterballState> = {
  check: levelCheck(checkLevel),
  warnings: (level) => unsolvableWarning(unsolvableReason(startOf(level))),
  start: startOf,
  play: playOnCopy<MasterballState>((state) => ({ ...state, pieces: state.pieces.slice() }), apply),
  status: (state) => (isSolved(state) ? "won" : "playing"),
  moveCount: (state) => state.moves,
  observe: (state) => state,
  board: (state) => levelFrom(state, (wedge, ring) => pieceAt(state, wedge, ring)),
};
