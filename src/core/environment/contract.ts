// What a puzzle declares so that agents can be trained on it: its numbered actions, its observation and its rewards.
// Observations, masks and rewards are computed from `Seen`, so they cannot give away what is hidden from the player.
import type { Values } from "../contract/settings.ts";
import type { Size } from "../util/geometry.ts";

/** The observations and actions of a batch. They are the same for all its levels. */
export interface Spaces {
  /** The dimensions of one observation, which is an array of bytes. */
  readonly shape: readonly number[];
  /** The highest value that a byte of an observation can have. */
  readonly highest: number;
  /** The number of actions. They are numbered from 0. */
  readonly actionCount: number;
  /** The number of steps after which an episode is cut short. */
  readonly maxSteps: number;
}

/** Converts positions to observations, and actions to moves, for all levels up to one size. */
export interface Encoding<Seen = unknown> extends Spaces {
  /** Writes the observation. The array holds zeros before the call, so zero is also what pads a smaller level. */
  writeObservation(seen: Seen, observation: Uint8Array): void;
  /** Writes 1 for each action that would change the position. The array holds zeros before the call. */
  writeMask(seen: Seen, mask: Uint8Array): void;
  /** Returns the moves that an action makes. It is called only for an action that the mask allows. */
  movesOf(seen: Seen, action: number): readonly string[];
  /** Returns the actions that make one move of the solver's answer for this position. */
  actionsOf(seen: Seen, move: string): number[];
}

/** The fixed parts of a reward. */
export interface Rewards {
  /** This is added at every step, even one that changes nothing. */
  readonly step: number;
  readonly win: number;
  readonly loss: number;
}

/** These suit a puzzle whose progress goes from 0 to 1. */
export const USUAL_REWARDS: Rewards = { step: -0.01, win: 1, loss: -1 };

/** A puzzle as an environment for reinforcement learning. */
export interface Environment<Level = unknown, Seen = unknown, State = unknown> {
  /** Returns a level's size as `--size` gives it. It throws an input error for a level that cannot be encoded. */
  sizeOf(level: Level): Size;
  encodingFor(size: Size): Encoding<Seen>;
  readonly rewards: Rewards;
  /** Measures how far a game has come. The change that a step makes to it is added to that step's reward. */
  progress(seen: Seen): number;
  /**
   * Makes a legal move by changing a state that only one episode holds. It is for a puzzle whose move takes much less
   * time than the copy of the state that `Rules.play` makes.
   */
  playInPlace?(state: State, move: string): void;
  /** Makes a level much faster than the generator does. It returns undefined for values that need the generator. */
  quickLevel?(values: Values, seed: string): Level | undefined;
}
