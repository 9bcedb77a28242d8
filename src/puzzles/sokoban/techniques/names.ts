// The names of Sokoban's techniques, which hints, warnings and the Learn page share.
import type { TechniqueName } from "../../../core/teaching/explanation.ts";

export const GET_BEHIND: TechniqueName = { id: "get-behind", name: "Get behind the crate" };
export const DEAD_SQUARES: TechniqueName = { id: "dead-squares", name: "Dead squares" };
export const FROZEN_CRATES: TechniqueName = { id: "frozen-crates", name: "Frozen crates" };
export const FAR_GOAL_FIRST: TechniqueName = { id: "far-goal-first", name: "Far goal first" };
export const TURN_ROUND: TechniqueName = { id: "turn-round", name: "Room to turn" };
export const OPEN_A_WAY: TechniqueName = { id: "open-a-way", name: "Open a way" };
export const PARK_A_CRATE: TechniqueName = { id: "park-a-crate", name: "Park a crate" };
