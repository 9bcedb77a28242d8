// The names of the human method's stages and techniques, which hints, solutions and the Learn page share.
import type { TechniqueName } from "../../../core/teaching/explanation.ts";

/** The stages in order. The last three are repeated for each band. */
export const STAGES = {
  middle: "Middle ring",
  row: "North row",
  south: "South ring",
  finish: "Finish the band",
} as const;

export const TECHNIQUES = {
  insert: { id: "insert", name: "Insert" },
  lift: { id: "lift", name: "Lift" },
  drop: { id: "drop", name: "Drop" },
  swap: { id: "swap-the-spares", name: "Swap the spares" },
  lineUp: { id: "line-up", name: "Line up" },
  hop: { id: "hop", name: "Hop" },
  fourFlips: { id: "four-flips", name: "Four flips" },
  turnOver: { id: "turn-over", name: "Turn over" },
} as const satisfies Record<string, TechniqueName>;

/** Every case that the method tells apart, with its technique. */
export const CASES = {
  insert: TECHNIQUES.insert,
  lift: TECHNIQUES.lift,
  slide: TECHNIQUES.lift,
  sendDown: TECHNIQUES.lift,
  lineUpSouth: TECHNIQUES.lineUp,
  drop: TECHNIQUES.drop,
  dropAnywhere: TECHNIQUES.drop,
  swap: TECHNIQUES.swap,
  hop: TECHNIQUES.hop,
  lineUp: TECHNIQUES.lineUp,
  twoBack: TECHNIQUES.fourFlips,
  oneBack: TECHNIQUES.fourFlips,
  oddFlip: TECHNIQUES.fourFlips,
  turnOverTwo: TECHNIQUES.turnOver,
  turnOverRun: TECHNIQUES.turnOver,
  turnOverOne: TECHNIQUES.turnOver,
} as const;

export type MethodCase = keyof typeof CASES;
