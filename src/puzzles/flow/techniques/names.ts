// The names of Flow's techniques, which the hints and the Learn page share.
import type { TechniqueName } from "../../../core/teaching/explanation.ts";

export const ONLY_WAY: TechniqueName = { id: "only-way", name: "Only one way" };
export const TWO_SIDES: TechniqueName = { id: "two-sides", name: "Two open sides" };
export const BRIDGE_LANES: TechniqueName = { id: "bridge-lanes", name: "Both lanes of a bridge" };
export const FORCED_CHAIN: TechniqueName = { id: "forced-chain", name: "Chain of forced cells" };
export const STRANDED_CELL: TechniqueName = { id: "stranded-cell", name: "Stranded cell" };
export const CUT_OFF_PAIR: TechniqueName = { id: "cut-off-pair", name: "Cut-off pair" };
export const NO_DOUBLING_BACK: TechniqueName = { id: "no-doubling-back", name: "No doubling back" };
export const NESTED_BENDS: TechniqueName = { id: "nested-bends", name: "Bends inside bends" };
export const FULL_NUMBERLINK: TechniqueName = { id: "full-numberlink", name: "Filling a Numberlink" };
export const TRY_EVERY_WAY: TechniqueName = { id: "try-every-way", name: "Try every way on" };
