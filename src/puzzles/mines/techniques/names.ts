// The names of the Mines techniques, which hints, reviews and the Learn page share.
import type { TechniqueName } from "../../../core/teaching/explanation.ts";

export const ALL_MINES: TechniqueName = { id: "all-mines", name: "All mines" };
export const ALL_SAFE: TechniqueName = { id: "all-safe", name: "All safe" };
export const CHECK_FLAGS: TechniqueName = { id: "check-flags", name: "Check your flags" };
export const ONE_ONE: TechniqueName = { id: "1-1", name: "1-1" };
export const ONE_TWO: TechniqueName = { id: "1-2", name: "1-2" };
export const ONE_TWO_ONE: TechniqueName = { id: "1-2-1", name: "1-2-1" };
export const ONE_TWO_TWO_ONE: TechniqueName = { id: "1-2-2-1", name: "1-2-2-1" };
export const REDUCTION: TechniqueName = { id: "reduction", name: "Reduced patterns" };
export const SHARED_CELLS: TechniqueName = { id: "shared-cells", name: "Shared cells" };
export const SUPPOSE_A_MINE: TechniqueName = { id: "suppose-a-mine", name: "Suppose a mine" };
export const MINE_COUNT: TechniqueName = { id: "mine-count", name: "Count the mines left" };
export const GUESSING: TechniqueName = { id: "guessing", name: "Guessing" };

/** All the techniques, from the first that a learner needs to the hardest. */
export const TECHNIQUE_ORDER: readonly TechniqueName[] = [
  ALL_MINES,
  ALL_SAFE,
  CHECK_FLAGS,
  ONE_ONE,
  ONE_TWO,
  ONE_TWO_ONE,
  ONE_TWO_TWO_ONE,
  REDUCTION,
  SHARED_CELLS,
  SUPPOSE_A_MINE,
  MINE_COUNT,
  GUESSING,
];

export const difficultyOf = (technique: TechniqueName): number => TECHNIQUE_ORDER.indexOf(technique);
