// Works out which position of the ball a frame shows, and what is written on its pieces. The picture and the terminal
// view share it.
import { moveInProgress } from "../../../core/contract/motion.ts";
import type { Frame } from "../../../core/contract/view.ts";
import type { MasterballUiState } from "../input/ui-state.ts";
import { colourOf, flippedOf } from "../level.ts";
import { moveFields } from "../moves.ts";
import { rules } from "../rules.ts";
import { colourNumeral, initialOf, letters } from "../settings.ts";
import type { PartialMove } from "../sphere.ts";
import type { MasterballState } from "../state.ts";

type FrameParts = Pick<Frame<MasterballState, MasterballUiState>, "motion" | "ui" | "theme" | "settings">;

/** Returns the position to draw, and the move that is being animated or dragged in it, if there is one. */
export function poseOf(seen: MasterballState, { motion, ui }: FrameParts): [MasterballState, PartialMove?] {
  if (!motion) return [seen, ui?.drag];
  const { state, move, share } = moveInProgress(rules, motion);
  return [state, { move: moveFields(move), share }];
}

const hasLetters = ({ theme, settings }: FrameParts): boolean => theme.name === "mono" || letters.of(settings);

export const hasLabels = (state: MasterballState, frame: FrameParts): boolean => state.orient || hasLetters(frame);

/**
 * Returns the letter and number that are written on a piece, as seen in the north or the south. As in xmball, the
 * number is only on the side of the piece that belongs in the north.
 */
export function pieceLabel(state: MasterballState, piece: number, south: boolean, frame: FrameParts): string {
  const { settings } = frame;
  const letter = hasLetters(frame) ? initialOf(colourOf(piece), settings) : "";
  const numbered = state.orient && flippedOf(piece) === Number(south);
  return letter + (numbered ? colourNumeral(colourOf(piece), settings) : "");
}
