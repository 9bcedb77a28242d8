// The part of a hint that teaches: which technique it uses, and an explanation in three steps. The app shows the steps
// one at a time, so that a player can stop as soon as they see the move for themselves.
import type { Overlay } from "../contract/report.ts";

/** Names a technique. A hinter and the puzzle's `TechniqueGuide` share these objects, so that they always agree. */
export interface TechniqueName {
  /** Lower-case words joined by hyphens. It is used in addresses and in stored progress, so it must never change. */
  readonly id: string;
  /** The name that is shown to people, such as "1-2-1". */
  readonly name: string;
}

/** Words about a position, and the marks that they refer to. */
export interface Caption {
  /** One or two sentences. They name what is marked, such as "the ringed 2", and never give coordinates. */
  readonly text: string;
  /** All the marks to show with the text. They replace the marks of the caption before. */
  readonly overlay: Overlay;
}

/** Explains a hint in steps. All three steps describe the position before the hint's moves. */
export interface Explanation {
  /** The technique that the hint uses. It is missing if the hint only follows a search, as the shortest line does. */
  readonly technique?: TechniqueName;
  /** The name of the stage that the player is in, as `TechniqueGuide.stages` has it. */
  readonly stage?: string;
  /** Where to look. It does not give the move away. */
  readonly look: Caption;
  /** What follows from the things that are marked. */
  readonly why: Caption;
  /** What to do. If the hint has no moves, this says what the player can do instead, such as undo. */
  readonly move: Caption;
  /**
   * For a technique of several moves: one caption for each of the hint's moves, which describes the position just
   * before that move. A hint that has these is played one move at a time, and can be paused, stepped and repeated.
   * Without them, all of a hint's moves are made at once.
   */
  readonly moveCaptions?: readonly Caption[];
}

/** The steps of an `Explanation`, in the order in which they are shown. */
export const HINT_STEPS = ["look", "why", "move"] as const;

export type HintStep = (typeof HINT_STEPS)[number];

/** Returns a line such as "Stage: Top row. Technique: Carry.", which is empty if the hint names neither. */
export const describeTechnique = (explanation: Explanation | undefined): string =>
  [
    explanation?.stage && `Stage: ${explanation.stage}.`,
    explanation?.technique && `Technique: ${explanation.technique.name}.`,
  ]
    .filter(Boolean)
    .join(" ");
