// What the pieces show and where they are, in pictures and in characters alike.
import { type Frame, midMove } from "../../../core/view.ts";
import type { MasterballHand } from "../input/hand.ts";
import { colourOf, flippedOf } from "../level.ts";
import { fieldsOf } from "../moves.ts";
import { rules } from "../rules.ts";
import { initialOf, letters, numeralOf } from "../settings.ts";
import type { Swing } from "../sphere.ts";
import type { MasterballState } from "../state.ts";

type Moment = Pick<Frame<MasterballState, MasterballHand>, "motion" | "hand" | "theme" | "settings">;

/** The position to draw, and the move that is under way in it. */
export function poseOf(seen: MasterballState, { motion, hand }: Moment): [MasterballState, Swing?] {
  if (!motion) return [seen, hand?.drag];
  const { state, move, share } = midMove(rules, motion);
  return [state, { move: fieldsOf(move), share }];
}

const hasLetters = ({ theme, settings }: Moment): boolean => theme.name === "mono" || letters.of(settings);

export const hasInscriptions = (state: MasterballState, moment: Moment): boolean => state.orient || hasLetters(moment);

/** What is written on a piece at this descent. As in xmball, the number is on the side that belongs in the north. */
export function inscription(state: MasterballState, piece: number, south: boolean, moment: Moment): string {
  const { settings } = moment;
  const letter = hasLetters(moment) ? initialOf(colourOf(piece), settings) : "";
  const numbered = state.orient && flippedOf(piece) === Number(south);
  return letter + (numbered ? numeralOf(colourOf(piece), settings) : "");
}
