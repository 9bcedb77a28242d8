// What the pieces show and where they are, in pictures and in characters alike.
import { type Frame, midMove } from "../../../core/view.ts";
import type { MasterballHand } from "../input/ui-state.ts";
import { colourOf, flippedOf } from "../level.ts";
import { moveFields } from "../moves.ts";
import { rules } from "../rules.ts";
import { initialOf, letters, numeralOf } from "../settings.ts";
import type { PartialMove } from "../sphere.ts";
import type { MasterballState } from "../state.ts";

type FrameParts = Pick<Frame<MasterballState, MasterballHand>, "motion" | "hand" | "theme" | "settings">;

/** The position to draw, and the move that is under way in it. */
export function poseOf(seen: MasterballState, { motion, hand }: FrameParts): [MasterballState, PartialMove?] {
  if (!motion) return [seen, hand?.drag];
  const { state, move, share } = midMove(rules, motion);
  return [state, { move: moveFields(move), share }];
}

const hasLetters = ({ theme, settings }: FrameParts): boolean => theme.name === "mono" || letters.of(settings);

export const hasLabels = (state: MasterballState, frame: FrameParts): boolean => state.orient || hasLetters(frame);

/** What is written on a piece at this descent. As in xmball, the number is on the side that belongs in the north. */
export function labelOf(state: MasterballState, piece: number, south: boolean, frame: FrameParts): string {
  const { settings } = frame;
  const letter = hasLetters(frame) ? initialOf(colourOf(piece), settings) : "";
  const numbered = state.orient && flippedOf(piece) === Number(south);
  return letter + (numbered ? numeralOf(colourOf(piece), settings) : "");
}
