/** The kinds of mark in Flow's overlays. */
export const MARK = {
  /** An empty cell that no path can pass through. */
  cutOff: "cut-off",
  /** An end of a pair that can no longer be joined. */
  stranded: "stranded",
  /** A cell where two solutions differ. */
  ambiguous: "ambiguous",
  /** The `points` of the next stroke. `value` is the pair. */
  step: "step",
  /** The `points` of a drawn path that have to go, after the last that may stay. */
  wrong: "wrong",
  /** A cell that a reason rests on. */
  clue: "clue",
  /** A link between two `points` that follows on the way to a conclusion. */
  forced: "forced",
  /** A link between two `points` that is ruled out. */
  barred: "barred",
} as const;
